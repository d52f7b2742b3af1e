//! The first move of one game's best line that another game's rules do not allow as it is.

use super::board::{Cell, PIECES};
use super::position::{Move, Refusal};

pub(super) struct Breach {
    /// Its die, from 1.
    pub roll: usize,
    /// Where the pieces stand before it.
    pub cells: [Cell; PIECES],
    pub step: Move,
    /// What the other rules make of it.
    pub other: Result<Move, Refusal>,
}

impl Breach {
    /// The cells that the two games disagree about.
    pub fn disputed(&self) -> Vec<Cell> {
        let mut cells = match self.other {
            Ok(other) => vec![self.step.to, other.to],
            Err(Refusal::Blocked { on, by }) => {
                vec![self.step.to, on, self.cells[usize::from(by - 1)]]
            }
            Err(_) => vec![self.step.from],
        };
        cells.dedup();
        cells
    }
}
