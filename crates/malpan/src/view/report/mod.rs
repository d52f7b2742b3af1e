//! The judge's report on one program, for a terminal and as JSON.

mod paste;
pub mod progress;
pub mod terminal;
