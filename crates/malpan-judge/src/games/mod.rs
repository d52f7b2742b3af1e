//! What the judge knows of the particular games. A game is a problem that also has replays,
//! mistakes and clues.

pub mod cases;
pub mod clues;
pub mod identify;
pub mod stacking;
pub mod yut;
