//! The one value that the terminal, the page, JSON and CSV all draw.

mod compose;
mod failure;
mod faults;
mod fix;
mod moves;
mod outcome;
mod types;

pub(crate) use compose::compose;
pub use types::{Block, DiffRow, Difference, Line, Record, Report, Verdict, excerpt, replay_of};
