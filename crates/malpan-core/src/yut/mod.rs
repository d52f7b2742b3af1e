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
mod case;
mod rules;
mod search;
mod table;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use board::Cell;
pub use case::{Case, Die};
pub use rules::{Move, Position, Refusal};

use crate::game::Sealed;
use crate::{Game, Puzzle};
use search::Occupied;
use table::Table;

const DICE: usize = 10;
const PIECES: usize = 4;

/// The game, as a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiceYutnori;

/// The reason for the answer: ten moves whose scores add up to it.
///
/// Where several lines are best, the lowest-numbered piece moves.
pub fn best_line(case: &Case) -> Vec<Move> {
    let mut position = Position::START;
    let mut line = Vec::with_capacity(DICE);
    for (roll, &die) in case.dice().iter().enumerate() {
        let later = &case.dice()[roll + 1..];
        let total = |step: &Move| step.to.score() + best_score(step.after, later);
        let best = (position.moves(die))
            .min_by_key(|step| -total(step))
            .expect("some piece can always move");
        position = best.after;
        line.push(best);
    }
    line
}

/// The most that `dice` can still score from a position in a game.
fn best_score(position: Position, dice: &[Die]) -> i32 {
    search::best_score(Occupied::from(position), dice)
}

impl Sealed for DiceYutnori {}

impl Puzzle for DiceYutnori {
    type Case = Case;

    fn game(self) -> Game {
        Game::DiceYutnori
    }

    fn solve(self, case: &Case) -> i32 {
        best_score(Position::START, case.dice())
    }

    fn solve_all(self, cases: &[Case]) -> Vec<i32> {
        static TABLE: OnceLock<Table> = OnceLock::new();
        static SEARCHED: AtomicUsize = AtomicUsize::new(0);
        // A stream may come in small chunks, so it is the running total that counts.
        if TABLE.get().is_none()
            && SEARCHED.fetch_add(cases.len(), Relaxed) + cases.len() < table::WORTH_IT
        {
            return cases.iter().map(|case| self.solve(case)).collect();
        }
        TABLE.get_or_init(Table::new).answers(cases)
    }
}
