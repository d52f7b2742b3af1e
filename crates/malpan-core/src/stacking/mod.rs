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
mod climb;
mod fast;
mod fate;
mod generate;
mod lessons;
mod mistakes;
mod replay;
mod rules;
mod shrink;
mod wording;

pub use board::{Cell, Colour, Direction, Piece, Stack};
pub use case::Case;
pub use fate::Ending;
pub(crate) use mistakes::CATALOGUE;
pub use rules::{Action, Go, Obstacle, Play};

use crate::mistakes::Model;
use crate::puzzle::Internals;
use crate::replay::{Lesson, Replay};
use crate::{Game, NotFound, Puzzle, Rng};
use fate::Fate;
use mistakes::Misreadings;

/// What the program that builds the suites needs. Not part of the stable interface.
#[doc(hidden)]
pub mod unstable {
    pub use super::climb::climb;
    pub use super::generate::{random_of_size, vary};
}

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
        Fate::of(Play::new(self, case), LAST_TURN).ending()
    }
}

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

    fn predict(self, model: &Model, case: &Case) -> i32 {
        let misreadings = Misreadings::of(model);
        let fate = Fate::of(
            Play::mistaken(self, misreadings, case),
            misreadings.last_turn(),
        );
        fate.ending().map_or(NO_END, |end| end.turn as i32)
    }

    fn replay(self, case: &Case, model: Option<&Model>) -> Replay {
        replay::replay(self, case, model)
    }

    fn lessons(self) -> Vec<Lesson> {
        lessons::lessons(self)
    }

    fn random(self, rng: &mut Rng) -> Case {
        generate::random(rng)
    }

    fn with_answer(
        self,
        answer: i32,
        rng: &mut Rng,
        go_on: impl FnMut(u64) -> bool,
    ) -> Result<Case, NotFound> {
        if answer != NO_END && !(1..=LAST_TURN as i32).contains(&answer) {
            return Err(NotFound::Impossible);
        }
        let solve = |cases: &[Case]| self.solve_all(cases);
        climb::climb(answer, rng, generate::random, solve, go_on).ok_or(NotFound::GaveUp)
    }

    fn smaller(self, case: &Case) -> Vec<Case> {
        shrink::smaller(case)
    }

    fn effort(self, case: &Case) -> u32 {
        shrink::effort(self, case)
    }
}

impl Internals<Case> for Variant {
    fn neighbour(self, case: &Case, rng: &mut Rng) -> Case {
        generate::vary(case, rng)
    }

    fn fits(self, model: &Model, outputs: &[(Case, i32)]) -> bool {
        outputs
            .iter()
            .all(|(case, output)| self.predict(model, case) == *output)
    }

    fn telling_apart(
        self,
        model: &Model,
        rivals: &[(Model, usize)],
        used: &[Case],
        rng: &mut Rng,
    ) -> Vec<Vec<Case>> {
        let find = |(rival, wanted): &(Model, usize)| {
            let differs = |case: &Case| self.predict(model, case) != self.predict(rival, case);
            generate::fresh_cases(differs, *wanted, used, rng)
        };
        rivals.iter().map(find).collect()
    }
}
