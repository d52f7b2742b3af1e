//! 17825: the highest score that four pieces can make with ten dice.
//!
//! ```
//! use malpan_core::yut::{self, Case};
//!
//! let dice: Case = "4 5 3 1 1 2 1 1 1 1".parse()?;
//! let line = yut::best_line(&dice);
//! let cells: Vec<_> = line.iter().map(|step| step.to.score()).collect();
//! assert_eq!(cells, [8, 18, 24, 26, 28, 32, 34, 36, 38, 40]);
//! # Ok::<(), malpan_core::input::Error>(())
//! ```

mod board;
mod breach;
mod case;
mod census;
mod claim;
mod families;
mod features;
mod followed;
mod kernel;
mod mistakes;
mod mistyped;
mod position;
mod replay;
mod routes;
mod rulebook;
mod rules;
pub(crate) mod scene;
mod search;
mod table;
mod wording;

pub use board::{Cell, Die};
pub use case::Case;
pub use position::{Move, Position, Refusal};
pub use replay::best_line;
pub use rules::DiceYutnori;

/// What the judge, the playground and the program that builds the suites need. Any release may change it.
#[doc(hidden)]
pub mod unstable {
    pub use super::census::all_answers;
    pub use super::followed::*;
    pub use super::mistyped::opening_answers;
    pub use super::replay::story_beginning_with;
}
