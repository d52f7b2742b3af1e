//! The one value that the terminal, the page, JSON and CSV all draw.

mod compose;
mod earlier;
mod failure;
mod faults;
mod findings;
mod fix;
mod line;
mod moves;
mod outcome;
mod record;
mod slowness;
mod subject;
mod tidied;
mod types;

pub(crate) use compose::compose;
pub(crate) use findings::{Cause, Failure, Findings};
pub use findings::{Earlier, Options, Program};
pub use subject::{OtherProblem, Subject};
pub(crate) use tidied::around;
pub use types::{Audience, Block, DiffRow, Difference, Line, Record, Report, excerpt, replay_of};
