//! Rules engines and exact solvers for three board-game problems: Baekjoon
//! [17780](https://www.acmicpc.net/problem/17780) (New Game),
//! [17837](https://www.acmicpc.net/problem/17837) (New Game 2) and
//! [17825](https://www.acmicpc.net/problem/17825) (Dice Yutnori).
//!
//! ```
//! use malpan_core::{Game, Puzzle, yut};
//!
//! assert_eq!(Game::DiceYutnori.solve("5 5 5 5 5 5 5 5 4 3")?, 142);
//!
//! let dice = yut::Case::from_numbers(&[5, 5, 5, 5, 5, 5, 5, 5, 4, 3])?;
//! assert_eq!(yut::DiceYutnori.solve(&dice), 142);
//!
//! // The reason for the answer: one best line of play.
//! let line = yut::best_line(&dice);
//! assert_eq!(line.iter().map(|step| step.to.score()).sum::<i32>(), 142);
//! # Ok::<(), malpan_core::input::Error>(())
//! ```
//!
//! - [`stacking`] is 17780 and 17837, and [`yut`] is 17825.
//! - [`Puzzle`] is what the games have in common.
//! - [`input`] reads text as people bring it, and explains what is wrong with it.
//! - [`replay`] tells a game move by move.
//! - [`mistakes`] models misread rules, and [`diagnosis`] finds them from a program's outputs.
//!
//! The crate does no I/O and starts no thread, so it also runs as WebAssembly.

// Each group may import only the groups below it. `tests/layers.rs` checks that.

// The interface, which serves any game.
pub mod diagnosis;
pub mod mistakes;
mod puzzle;
pub mod replay;
mod wording;

// The list of games.
mod game;

// The games.
pub mod stacking;
pub mod yut;

// What the games are built from.
mod catalogue;
mod feature;
mod frames;
pub mod input;
mod lang;
mod rng;
mod rulebook;
mod stored;
mod text;
mod vectors;

pub use game::Game;
pub use lang::{Lang, Text};
pub use puzzle::Puzzle;
pub use rng::Rng;
pub use rulebook::NotFound;
pub use stored::SuiteCase;

/// What malpan's other crates need. Any release may change it.
#[doc(hidden)]
pub mod unstable {
    pub use crate::catalogue::Code;
    pub use crate::feature::Feature;
    pub use crate::game::mention::{games_mentioned, header_of, titles_of};
    pub use crate::lang::Word;
    pub use crate::rulebook::Shape;
    pub use crate::text::{composed, decode, grouped, printable, shortened};
}
