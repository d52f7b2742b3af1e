//! Rules engines and exact solvers for three board-game problems: Baekjoon
//! [17780](https://www.acmicpc.net/problem/17780) (New Game),
//! [17837](https://www.acmicpc.net/problem/17837) (New Game 2) and
//! [17825](https://www.acmicpc.net/problem/17825) (Dice Yutnori).
//!
//! ```
//! use malpan_core::{Puzzle, yut};
//!
//! let dice: yut::Case = "5 5 5 5 5 5 5 5 4 3".parse()?;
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

pub mod diagnosis;
mod game;
pub mod input;
mod lang;
pub mod mistakes;
mod puzzle;
pub mod replay;
mod rng;
pub mod stacking;
mod stored;
mod vectors;
pub mod yut;

pub use game::Game;
pub use lang::{Lang, Text};
pub use puzzle::{NotFound, Puzzle};
pub use rng::Rng;
pub use stored::SuiteCase;
