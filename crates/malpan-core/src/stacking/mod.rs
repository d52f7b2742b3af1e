//! 17780 and 17837: pieces that move, stack and carry each other until four meet.
//!
//! ```
//! use malpan_core::stacking::{Case, Variant};
//!
//! let case: Case = "4 4
//!                   0 0 0 1
//!                   0 0 0 0
//!                   0 2 0 0
//!                   0 0 0 0
//!                   1 1 1
//!                   1 2 1
//!                   1 3 1
//!                   1 4 4".parse()?;
//! let ending = Variant::NewGame2.ending(&case).expect("four pieces meet");
//! assert_eq!(ending.turn, 1);
//! assert_eq!((ending.cell.row(), ending.cell.column()), (1, 4));
//! assert_eq!(ending.stack.pieces(), [4, 1, 2, 3]);
//! # Ok::<(), malpan_core::input::Error>(())
//! ```

mod aim;
mod at_once;
mod blunder;
mod board;
mod case;
mod climb;
mod fast;
mod fate;
mod features;
mod generate;
mod mistakes;
mod play;
mod position;
mod replay;
mod rulebook;
mod rules;
pub(crate) mod scene;
mod shrink;
mod situation;
mod wording;

pub use board::{Cell, Colour, Direction, LAST_TURN, Obstacle, Piece, Stack};
pub use case::Case;
pub use fate::Ending;
pub use play::Play;
pub use position::{Action, Go};
pub use rules::Variant;

/// What the judge and the program that builds the suites need. Any release may change it.
#[doc(hidden)]
pub mod unstable {
    pub use super::aim::short_games;
    pub use super::at_once::answers_if_all_move_at_once;
    pub use super::blunder::Blunder;
    pub use super::climb::climb;
    pub use super::generate::{random_of_size, vary};
    pub use super::situation::{Sight, Situation};
}
