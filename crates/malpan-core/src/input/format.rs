//! What a game tells the reader about its inputs.

use std::ops::RangeInclusive;

use super::Cause;

/// A game's case, as something that can be read. Sealed.
pub trait Input: Format {}

/// The most numbers in any input: a 12x12 board with ten pieces.
pub(super) const MOST_NUMBERS: usize = 2 + 12 * 12 + 3 * 10;

pub trait Format: Sized {
    const SHAPE: Shape;

    /// How many numbers it takes to know an input's length.
    const HEAD: usize;

    /// How many numbers an input with this head has. A bad head is all there is.
    fn length(head: &[u8]) -> usize;

    /// The one step from raw numbers to a trusted case. It is given at most
    /// [`length`](Self::length) numbers, and reports the first that is wrong or missing.
    fn from_numbers(numbers: &[u8]) -> Result<Self, Flaw>;
}

/// The two kinds of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Board,
    Dice,
}

/// What a number stands for. Everything counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    BoardSize,
    PieceCount,
    Colour { row: u8, column: u8 },
    Row { piece: u8, size: u8 },
    Column { piece: u8, size: u8 },
    Direction { piece: u8 },
    Die { die: u8 },
}

impl Field {
    #[inline]
    pub(crate) fn read(
        self,
        numbers: &[u8],
        at: usize,
        allowed: RangeInclusive<u8>,
    ) -> Result<u8, Flaw> {
        match numbers.get(at) {
            Some(number) if allowed.contains(number) => Ok(*number),
            _ => Err(Flaw::of(numbers, at, self)),
        }
    }
}

/// What is wrong with a sequence of numbers, and the index of the number at fault.
#[derive(Debug)]
pub struct Flaw {
    pub(crate) at: usize,
    pub(crate) cause: Cause,
}

impl Flaw {
    /// The number at this index is out of range, or is not there.
    #[cold]
    pub(crate) fn of(numbers: &[u8], at: usize, field: Field) -> Self {
        let cause = match numbers.get(at) {
            Some(&value) => Cause::OutOfRange { field, value },
            None => Cause::EndsBefore(field),
        };
        Self { at, cause }
    }
}
