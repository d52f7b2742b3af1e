//! The rules of 17825, written to be read.
//!
//! [`Rules`] lists the decisions that some programs get wrong. [`Rules::TRUE`] makes them all
//! rightly.

use super::{Cell, Die, PIECES, Slip};

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(super) pieces: usize,
    pub(super) centre: Centre,
    pub(super) blocking: Blocking,
    pub(super) finish_holds_one: bool,
    pub(super) stuck_on_40: bool,
    pub(super) inner_30_is_blue: bool,
    pub(super) turns_when_passing: bool,
    pub(super) finished_piece_uses_die: bool,
    pub(super) blocked_move_uses_die: bool,
    pub(super) slip: Option<Slip>,
}

/// Which of 25, 30, 35 and 40 the routes share.
#[derive(Clone, Copy)]
pub(super) enum Centre {
    Shared,
    NoneShared,
    Only40Shared,
    AllBut40Shared,
}

/// Which cells block each other.
#[derive(Clone, Copy)]
pub(super) enum Blocking {
    SameCell,
    AlsoTheTwo30s,
    SameNumber,
    Never,
}

/// Where a program thinks that a piece is. Under the true rules there is one copy of each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    pub(super) cell: Cell,
    pub(super) copy: u8,
}

/// Where the four pieces are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) [Spot; PIECES]);

/// A move that the rules allow.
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
    /// What it scores.
    pub points: i32,
    /// The position that follows.
    pub after: Position,
    /// Under a mistake, why the piece stays and the die is thrown away.
    pub(super) wasted: Option<Refusal>,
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
    /// It is on 40. Only a mistaken game has this.
    StuckOn40,
    /// There is no such piece. Only a mistaken game has this.
    Absent,
}

impl Position {
    /// All four pieces on Start.
    pub const START: Self = Self(
        [Spot {
            cell: Cell::START,
            copy: 0,
        }; PIECES],
    );

    /// The pieces' cells. Piece 1 is at index 0.
    pub fn cells(self) -> [Cell; PIECES] {
        self.0.map(|spot| spot.cell)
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
        std::array::from_fn(|index| Rules::TRUE.choose(self, index, die))
    }

    /// The [choices](Self::choices) that are allowed.
    pub fn moves(self, die: Die) -> impl Iterator<Item = Move> {
        self.choices(die).into_iter().flatten()
    }
}

impl Rules {
    pub(super) const TRUE: Self = Self {
        pieces: PIECES,
        centre: Centre::Shared,
        blocking: Blocking::SameCell,
        finish_holds_one: false,
        stuck_on_40: false,
        inner_30_is_blue: false,
        turns_when_passing: false,
        finished_piece_uses_die: false,
        blocked_move_uses_die: false,
        slip: None,
    };

    pub(super) fn choose(
        &self,
        position: Position,
        index: usize,
        die: Die,
    ) -> Result<Move, Refusal> {
        let from = position.0[index];
        let stay = Move {
            piece: index as u8 + 1,
            die,
            from: from.cell,
            to: from.cell,
            points: 0,
            after: position,
            wasted: None,
        };
        let refuse = |refusal, uses_die| match uses_die {
            false => Err(refusal),
            true => Ok(Move {
                wasted: Some(refusal),
                ..stay
            }),
        };
        if index >= self.pieces {
            return Err(Refusal::Absent);
        }
        if from.cell == Cell::FINISH {
            return refuse(Refusal::Finished, self.finished_piece_uses_die);
        }
        if self.stuck_on_40 && from.cell == Cell::FORTY {
            return Err(Refusal::StuckOn40);
        }

        // A move may pass other pieces, but not end on one.
        let to = self.landing(from, die);
        let mut others = (1..)
            .zip(&position.0[..self.pieces])
            .filter(|&(piece, _)| piece != stay.piece);
        if let Some((by, _)) = others.find(|&(_, &there)| self.blocks(there, to)) {
            return refuse(
                Refusal::Blocked { on: to.cell, by },
                self.blocked_move_uses_die,
            );
        }

        let mut after = position;
        after.0[index] = to;
        Ok(Move {
            to: to.cell,
            points: self.score(to.cell),
            after,
            ..stay
        })
    }

    /// The spots that a move steps on. Reaching Finish ends it, whatever is left of the die.
    pub(super) fn path(&self, from: Spot, die: Die) -> impl Iterator<Item = Spot> {
        let onward = |&spot: &Spot| {
            (spot.cell != Cell::FINISH).then(|| self.step(spot, self.turns_when_passing))
        };
        std::iter::successors(Some(self.step(from, true)), onward).take(die.steps().into())
    }

    pub(super) fn landing(&self, from: Spot, die: Die) -> Spot {
        match self.slip {
            Some(Slip::Landing {
                from: cell,
                die: roll,
                to,
            }) if (cell, roll) == (from.cell, die) => self.arrive(self.step(from, true), to),
            _ => self.path(from, die).fold(from, |_, spot| spot),
        }
    }

    /// Only a move that begins on a blue cell takes its shortcut.
    fn step(&self, from: Spot, may_turn: bool) -> Spot {
        let shortcut = match from.cell {
            Cell::INNER_30 if self.inner_30_is_blue => Cell::OUTER_30.shortcut(),
            cell => cell.shortcut(),
        };
        self.arrive(
            from,
            shortcut.filter(|_| may_turn).unwrap_or(from.cell.next()),
        )
    }

    /// All routes share one 25, one inner 30, one 35 and one 40.
    fn arrive(&self, from: Spot, cell: Cell) -> Spot {
        let route = from.cell.shortcut_number().unwrap_or(from.copy);
        let is_from_inside = from.cell > Cell::FORTY;
        let copy = match (self.centre, cell.place_on_centre_line(), cell) {
            (Centre::Shared, ..) | (_, None, _) | (Centre::Only40Shared, _, Cell::FORTY) => 0,
            (Centre::NoneShared | Centre::Only40Shared, ..) => route,
            (Centre::AllBut40Shared, ..) => u8::from(cell == Cell::FORTY && is_from_inside),
        };
        Spot { cell, copy }
    }

    /// Whether a piece `there` keeps a move from ending on `to`. Finish holds any number.
    pub(super) fn blocks(&self, there: Spot, to: Spot) -> bool {
        let is_pair = |a, b| [(a, b), (b, a)].contains(&(there.cell, to.cell));
        if to.cell == Cell::FINISH || there.cell == Cell::FINISH {
            return self.finish_holds_one && there == to;
        }
        if let Some(Slip::Collide(a, b)) = self.slip
            && is_pair(a, b)
        {
            return true;
        }
        match self.blocking {
            Blocking::SameCell => there == to,
            Blocking::AlsoTheTwo30s => there == to || is_pair(Cell::OUTER_30, Cell::INNER_30),
            Blocking::SameNumber => self.score(there.cell) == self.score(to.cell),
            Blocking::Never => false,
        }
    }

    pub(super) fn score(&self, cell: Cell) -> i32 {
        match self.slip {
            Some(Slip::Score { cell: wrong, score }) if wrong == cell => score.into(),
            _ => cell.score(),
        }
    }
}
