//! What can be wrong with an input, as data. `wording` puts it into sentences.

use std::fmt;

use super::{Field, Place, Shape};
use crate::Lang;
use crate::stacking::Cell;

/// An input that cannot be read: the cause, the place, and what to do about it.
///
/// It displays as one line of English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(super) Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Details {
    pub(super) cause: Cause,
    pub(super) place: Option<Place>,
    pub(super) input_number: Option<u64>,
    pub(super) origin: Option<Error>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    TooLarge,
    NotText,
    NotANumber,
    OutOfRange {
        field: Field,
        value: u8,
    },
    SharedCell {
        piece: u8,
        other: u8,
        cell: Cell,
    },
    EndsBefore(Field),
    LineLength {
        line: Line,
        found: usize,
        wanted: usize,
    },
    RowCount {
        found: usize,
        wanted: usize,
    },
    LeftOver,
    /// The input has this shape, and the game wants the other.
    OtherGame(Shape),
}

/// A line of an input in its usual layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Sizes,
    Row(u8),
    Piece(u8),
    Dice,
}

impl Error {
    pub(super) fn new(cause: Cause, place: Option<Place>) -> Self {
        Self(Box::new(Details {
            cause,
            place,
            input_number: None,
            origin: None,
        }))
    }

    /// Where the fault is. An empty or oversized input has no place.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// Which input of a batch is at fault, from 1.
    pub fn input_number(&self) -> Option<u64> {
        self.0.input_number
    }

    /// In a batch, an earlier line of the wrong length that probably led to this error.
    /// Its input was valid as a sequence, but took numbers from the next one or left some.
    pub fn origin(&self) -> Option<&Self> {
        self.0.origin.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
