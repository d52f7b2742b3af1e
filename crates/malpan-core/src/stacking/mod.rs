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

mod board;
mod case;
mod fast;
mod fate;
mod rules;

pub use board::{Cell, Colour, Direction, Piece, Stack};
pub use case::Case;
pub use fate::Ending;
pub use rules::{Action, Go, Obstacle, Play};

use crate::game::Sealed;
use crate::{Game, Puzzle};

/// The last turn that counts. A game that ends later answers -1.
pub const LAST_TURN: u32 = 1000;

/// The answer to a game that has not ended by [`LAST_TURN`].
const NO_END: i32 = -1;

/// A stack of this many pieces, or more, ends the game.
const ENDING_HEIGHT: usize = 4;

/// The two stacking games. They differ only in which pieces go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// 17780: a piece goes only from the bottom of its stack.
    NewGame,
    /// 17837: every piece goes.
    NewGame2,
}

impl Variant {
    /// The reason for the answer: the stack that ends the game. `None` is the answer -1.
    pub fn ending(self, case: &Case) -> Option<Ending> {
        fate::ending(Play::new(self, case), LAST_TURN)
    }
}

impl Sealed for Variant {}

impl Puzzle for Variant {
    type Case = Case;

    fn game(self) -> Game {
        match self {
            Self::NewGame => Game::NewGame,
            Self::NewGame2 => Game::NewGame2,
        }
    }

    fn solve(self, case: &Case) -> i32 {
        self.ending(case).map_or(NO_END, |end| end.turn as i32)
    }

    fn solve_all(self, cases: &[Case]) -> Vec<i32> {
        if cases.len() < fast::WORTH_IT {
            cases.iter().map(|case| self.solve(case)).collect()
        } else {
            fast::solve_all(self, cases)
        }
    }
}
