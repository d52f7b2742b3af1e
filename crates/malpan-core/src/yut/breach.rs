//! The first move of one game's best line that another game's rules do not allow as it is.

use super::board::{Cell, PIECES};
use super::mistakes::MistakenRules;
use super::position::{Move, Position, Refusal};
use super::search::Step;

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
    pub fn first(line: &[Step], rules: &MistakenRules) -> Option<Self> {
        let mut position = Position::START;
        for (roll, &Step { chosen, .. }) in (1..).zip(line) {
            match rules.play(position, chosen.piece, chosen.die) {
                Ok(same) if (same.to, same.points) == (chosen.to, chosen.points) => {
                    position = same.after
                }
                other => {
                    return Some(Self {
                        roll,
                        cells: position.0.map(|cell| rules.shown(cell)),
                        step: chosen,
                        other: other.and_then(|other| other.wasted.map_or(Ok(other), Err)),
                    });
                }
            }
        }
        None
    }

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
