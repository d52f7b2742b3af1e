//! The rules of 17825, written to be read.

use super::{Cell, Die, PIECES};

/// Where the four pieces are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position([Cell; PIECES]);

/// A move that the rules allow. It scores `to.score()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The piece's number, from 1.
    pub piece: u8,
    /// The die that it uses.
    pub die: Die,
    /// Where the piece was.
    pub from: Cell,
    /// Where it ends.
    pub to: Cell,
    /// The position that follows.
    pub after: Position,
}

/// Why a piece cannot be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It has finished.
    Finished,
    /// Its move would end on another piece.
    Blocked {
        /// Where the move would end.
        on: Cell,
        /// The number of the piece that is there.
        by: u8,
    },
}

impl Position {
    /// All four pieces on Start.
    pub const START: Self = Self([Cell::START; PIECES]);

    /// The pieces' cells. Piece 1 is at index 0.
    pub fn cells(self) -> [Cell; PIECES] {
        self.0
    }

    /// What choosing each of the four pieces would do with this die.
    ///
    /// ```
    /// use malpan_core::yut::{Die, Position, Refusal};
    ///
    /// let one = Die::ALL[0];
    /// let position = Position::START.choices(one)[0].expect("the board is empty").after;
    /// assert!(matches!(position.choices(one)[1], Err(Refusal::Blocked { by: 1, .. })));
    /// ```
    pub fn choices(self, die: Die) -> [Result<Move, Refusal>; PIECES] {
        std::array::from_fn(|index| self.choose(index, die))
    }

    /// The [choices](Self::choices) that are allowed.
    pub fn moves(self, die: Die) -> impl Iterator<Item = Move> {
        self.choices(die).into_iter().flatten()
    }

    fn choose(self, index: usize, die: Die) -> Result<Move, Refusal> {
        let from = self.0[index];
        if from == Cell::FINISH {
            return Err(Refusal::Finished);
        }

        // A move may pass other pieces, but only on Finish may it end on one.
        let to = from.landing(die);
        if to != Cell::FINISH
            && let Some((by, _)) = (1..).zip(self.0).find(|&(_, cell)| cell == to)
        {
            return Err(Refusal::Blocked { on: to, by });
        }

        let mut after = self;
        after.0[index] = to;
        let piece = index as u8 + 1;
        Ok(Move {
            piece,
            die,
            from,
            to,
            after,
        })
    }
}
