//! The rules of the stacking games, written to be read.
//!
//! Each `misread` test marks a decision that some programs get wrong. Under the true rules
//! all of them are false.

use tinyvec::ArrayVec;

use super::board::{CELLS, Cell, Colour, MOST_PIECES, Piece, Stack};
use super::mistakes::{Misreading, Misreadings};
use super::{Case, ENDING_HEIGHT, Variant};

/// What makes a piece turn round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    /// A blue cell.
    Blue,
    /// The edge of the board.
    Edge,
}

/// What one piece did when its number came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Go {
    /// The turn, from 1.
    pub turn: u32,
    /// The piece's number, from 1.
    pub piece: u8,
    /// The cell that it was on.
    pub from: Cell,
    /// What it met ahead, if it turned round.
    pub turned_by: Option<Obstacle>,
    /// What came of the go.
    pub action: Action,
}

/// What came of a [`Go`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It is not at the bottom of its stack, so it has no go (17780 only).
    Rides,
    /// It turned round and met this second obstacle, so nothing moved.
    Stuck(Obstacle),
    /// It turned round, and that was all. Only a mistaken game has this.
    OnlyTurns,
    /// It moved, with all that was above it.
    #[non_exhaustive]
    Moves {
        /// Where the group landed.
        to: Cell,
        /// The group as it was lifted.
        lifted: Stack,
        /// The group as it landed: upside down on red.
        landed: Stack,
    },
}

/// A game in progress. As an iterator it makes one [`Go`] at a time until four pieces
/// meet, which may be never: the turn limit is the caller's.
///
/// ```
/// use malpan_core::stacking::{Action, Case, Play, Variant};
///
/// let case: Case = "4 4  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  1 1 1  1 2 4  3 3 3  4 4 2".parse()?;
/// let mut play = Play::new(Variant::NewGame, &case);
/// let Some(Action::Moves { to, .. }) = play.next().map(|go| go.action) else { panic!() };
/// assert_eq!(play.stack(to).pieces(), [2, 1]);
/// # Ok::<(), malpan_core::input::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play<'a> {
    variant: Variant,
    misreadings: Misreadings,
    case: &'a Case,
    pieces: ArrayVec<[Piece; MOST_PIECES]>,
    stacks: [Stack; CELLS],
    turn: u32,
    next_piece: u8,
    moved_this_turn: bool,
    ended_on: Option<Cell>,
}

impl<'a> Play<'a> {
    /// The game before its first go.
    pub fn new(variant: Variant, case: &'a Case) -> Self {
        Self::mistaken(variant, Misreadings::NONE, case)
    }

    pub(super) fn mistaken(variant: Variant, misreadings: Misreadings, case: &'a Case) -> Self {
        let mut stacks = [Stack::default(); CELLS];
        for (number, piece) in (1..).zip(case.pieces()) {
            stacks[piece.cell.index()] = Stack::of(number);
        }
        Self {
            variant: misreadings.variant(variant),
            misreadings,
            case,
            pieces: case
                .pieces()
                .iter()
                .map(|&piece| misreadings.piece(piece))
                .collect(),
            stacks,
            turn: 1,
            next_piece: 1,
            moved_this_turn: false,
            ended_on: None,
        }
    }

    /// Where the pieces are now. Piece 1 is at index 0.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The pieces on a cell.
    pub fn stack(&self, cell: Cell) -> Stack {
        self.stacks[cell.index()]
    }

    /// The cell on which four pieces met, once they have.
    pub fn ended_on(&self) -> Option<Cell> {
        self.ended_on
    }

    fn go(&mut self, piece: u8) -> Go {
        let from = self.piece(piece).cell;
        let mut go = Go {
            turn: self.turn,
            piece,
            from,
            turned_by: None,
            action: Action::Rides,
        };

        // Rule 1: in 17780 only the bottom piece goes.
        if self.variant == Variant::NewGame && self.stack(from).pieces()[0] != piece {
            return go;
        }

        // Rule 3: a blocked piece turns round, alone, and looks again.
        go.turned_by = self.obstacle(self.ahead_of(piece));
        if go.turned_by.is_some() {
            self.turn_round(piece);
            if self.misread(Misreading::BounceTurnsRiders) {
                let group = self.stack(from).lift(piece);
                group.pieces()[1..]
                    .iter()
                    .for_each(|&rider| self.turn_round(rider));
            }
        }
        let to = self.ahead_of(piece);
        go.action = match self.obstacle(to) {
            Some(obstacle) => self.stay(piece, from, obstacle),
            None if go.turned_by.is_some() && self.misread(Misreading::BounceStays) => {
                Action::OnlyTurns
            }
            None => self.carry(piece, from, to, go.turned_by),
        };
        go
    }

    /// Blocked twice: nothing moves or reverses, and the piece keeps its new direction.
    fn stay(&mut self, piece: u8, cell: Cell, obstacle: Obstacle) -> Action {
        if self.misread(Misreading::StuckKeepsDirection) {
            self.turn_round(piece);
        }
        if self.misread(Misreading::StuckOnRedReverses) && self.is_red(cell) {
            let mut group = self.stacks[cell.index()].lift(piece);
            group.turn_upside_down();
            self.stacks[cell.index()].put_on_top(group);
        }
        Action::Stuck(obstacle)
    }

    fn carry(&mut self, piece: u8, from: Cell, to: Cell, turned_by: Option<Obstacle>) -> Action {
        // Rule 2: all that is above the piece goes along.
        let lifted = self.stacks[from.index()].lift(piece);
        for &moved in lifted.pieces() {
            self.piece_mut(moved).cell = to;
        }
        self.moved_this_turn = true;

        // Rule 4: the group lands on top, and on red it is first turned upside down.
        let mut landed = lifted;
        let overlooks_red = turned_by.is_some() && self.misread(Misreading::BounceIgnoresRed);
        if self.is_red(to) && !overlooks_red {
            landed.turn_upside_down();
            self.stacks[to.index()] = self.misreadings.land_on_red(self.stack(to), landed);
        } else {
            self.stacks[to.index()].put_on_top(landed);
        }

        // Rule 5: the game ends the moment a cell holds four or more.
        let overlooks_stack = self.misread(Misreading::CheckAtTurnEnd)
            || turned_by == Some(Obstacle::Edge) && self.misread(Misreading::NoCheckAfterWall);
        if self.is_high_enough(to) && !overlooks_stack {
            self.ended_on = Some(to);
        }
        Action::Moves { to, lifted, landed }
    }

    /// The true rules do nothing between turns.
    fn end_turn(&mut self) {
        if self.misread(Misreading::CheckAtTurnEnd) {
            let mut cells = self.pieces.iter().map(|piece| piece.cell);
            self.ended_on = cells.find(|&cell| self.is_high_enough(cell));
        }
        if self.misread(Misreading::StandstillEndsGame) && !self.moved_this_turn {
            self.ended_on.get_or_insert(self.pieces[0].cell);
        }
        self.moved_this_turn = false;
    }

    fn is_high_enough(&self, cell: Cell) -> bool {
        match self.misread(Misreading::ExactlyFour) {
            false => self.stack(cell).height() >= ENDING_HEIGHT,
            true => self.stack(cell).height() == ENDING_HEIGHT,
        }
    }

    fn is_red(&self, cell: Cell) -> bool {
        self.case.colour(cell) == Colour::Red && !self.misread(Misreading::RedIgnored)
    }

    fn misread(&self, misreading: Misreading) -> bool {
        self.misreadings.has(misreading)
    }

    fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        match self.case.colour(cell) {
            Colour::White | Colour::Red => None,
            Colour::Blue if self.case.contains(cell) => Some(Obstacle::Blue),
            Colour::Blue => Some(Obstacle::Edge),
        }
    }

    fn ahead_of(&self, piece: u8) -> Cell {
        let Piece { cell, direction } = self.piece(piece);
        cell.towards(direction)
    }

    fn turn_round(&mut self, piece: u8) {
        let direction = &mut self.piece_mut(piece).direction;
        *direction = direction.opposite();
    }

    fn piece(&self, number: u8) -> Piece {
        self.pieces[usize::from(number - 1)]
    }

    fn piece_mut(&mut self, number: u8) -> &mut Piece {
        &mut self.pieces[usize::from(number - 1)]
    }
}

impl Iterator for Play<'_> {
    type Item = Go;

    #[inline]
    fn next(&mut self) -> Option<Go> {
        if self.ended_on.is_some() {
            return None;
        }
        let go = self.go(self.next_piece);
        if usize::from(self.next_piece) == self.pieces.len() {
            self.end_turn();
            self.turn = self.turn.saturating_add(1);
            self.next_piece = 1;
        } else {
            self.next_piece += 1;
        }
        Some(go)
    }
}
