//! The nouns of the stacking games.

use std::fmt;

use serde::{Serialize, Serializer};

/// The last turn that counts. A game that ends later answers -1.
pub const LAST_TURN: u32 = 1000;

/// The answer to a game that has not ended by [`LAST_TURN`].
pub(super) const NO_END: i32 = -1;

/// A stack of this many pieces, or more, ends the game.
pub(super) const ENDING_HEIGHT: usize = 4;

pub(super) const MOST_PIECES: usize = 10;

/// Cells are numbered `16 * row + column`, with a rim around the largest board, so
/// that a cell is one byte and a step never leaves the array.
pub(super) const ROW_STRIDE: usize = 16;
pub(super) const CELLS: usize = ROW_STRIDE * 14;

/// The colour of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Colour {
    /// 0 in the input. A group lands as it is.
    White = 0,
    /// 1 in the input. A group lands upside down.
    Red = 1,
    /// 2 in the input. Nothing enters it.
    Blue = 2,
}

/// What makes a piece turn round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Obstacle {
    /// A blue cell.
    Blue,
    /// The edge of the board.
    Edge,
}

/// The way that a piece faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Direction {
    /// 1 in the input.
    #[default]
    Right = 1,
    /// 2 in the input.
    Left = 2,
    /// 3 in the input.
    Up = 3,
    /// 4 in the input.
    Down = 4,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Up, Self::Down];

    /// The direction after turning round.
    pub fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// What a step adds to a cell's number, modulo 256.
    #[inline(always)]
    pub(super) const fn offset(self) -> u8 {
        match self {
            Self::Right => 1,
            Self::Left => 1u8.wrapping_neg(),
            Self::Up => (ROW_STRIDE as u8).wrapping_neg(),
            Self::Down => ROW_STRIDE as u8,
        }
    }
}

/// A place on the board. It displays as `(row, column)`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(type = "[number, number]")
)]
pub struct Cell(u8);

impl Cell {
    pub(super) fn at(row: u8, column: u8) -> Self {
        Self(row * ROW_STRIDE as u8 + column)
    }

    /// The row, from 1 at the top.
    pub fn row(self) -> u8 {
        self.0 / ROW_STRIDE as u8
    }

    /// The column, from 1 at the left.
    pub fn column(self) -> u8 {
        self.0 % ROW_STRIDE as u8
    }

    /// The neighbour, which may be on the rim.
    pub(super) fn towards(self, direction: Direction) -> Self {
        Self(self.0.wrapping_add(direction.offset()))
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row(), self.column())
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row(), self.column()].serialize(serializer)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Where a piece is, and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// The cell that it is on.
    pub cell: Cell,
    /// The way that it faces.
    pub direction: Direction,
}

/// Pieces on top of each other.
// A byte a piece, bottom first, then zeros. Read as one number, it moves with shifts.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Stack([u8; 16]);

impl Stack {
    /// The pieces' numbers (from 1), bottom first.
    pub fn pieces(&self) -> &[u8] {
        &self.0[..self.height()]
    }

    pub(super) fn of(piece: u8) -> Self {
        Self::from_bits(piece.into())
    }

    pub(super) fn height(&self) -> usize {
        self.0.len() - self.bits().leading_zeros() as usize / 8
    }

    /// Takes off `piece` and all that is above it.
    pub(super) fn lift(&mut self, piece: u8) -> Self {
        let below = 8 * self.0.iter().take_while(|&&other| other != piece).count();
        let group = self.bits() >> below;
        *self = Self::from_bits(self.bits() ^ group << below);
        Self::from_bits(group)
    }

    pub(super) fn upside_down(self) -> Self {
        let empty = 8 * (self.0.len() - self.height()) as u32;
        Self::from_bits(self.bits().swap_bytes().unbounded_shr(empty))
    }

    pub(super) fn put_on_top(&mut self, group: Self) {
        *self = Self::from_bits(self.bits() | group.bits() << (8 * self.height()));
    }

    fn bits(self) -> u128 {
        u128::from_le_bytes(self.0)
    }

    fn from_bits(bits: u128) -> Self {
        Self(bits.to_le_bytes())
    }
}

impl fmt::Debug for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().fmt(f)
    }
}
