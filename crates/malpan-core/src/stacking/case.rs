//! A valid input of the stacking games.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use tinyvec::ArrayVec;

use super::board::{CELLS, Cell, Colour, Direction, MOST_PIECES, Piece};
use crate::input::{self, Cause, Field, Flaw, Format, Input, Shape};

pub(super) const SIZES: RangeInclusive<u8> = 4..=12;
pub(super) const PIECE_COUNTS: RangeInclusive<u8> = 4..=MOST_PIECES as u8;

/// A board and its pieces. Get one with [`str::parse`] or an [`input::Reader`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Case {
    size: u8,
    /// Colour codes by cell number. All that is off the board is blue.
    colours: [u8; CELLS],
    pieces: ArrayVec<[Piece; MOST_PIECES]>,
}

impl Case {
    /// N: the number of rows, and of columns.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Where the pieces start. Piece 1 is at index 0.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Every cell of the board, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (1..=size).flat_map(move |row| (1..=size).map(move |column| Cell::at(row, column)))
    }

    /// The colour of a cell. Off the board counts as blue.
    pub fn colour(&self, cell: Cell) -> Colour {
        match self.colours[cell.index()] {
            0 => Colour::White,
            1 => Colour::Red,
            _ => Colour::Blue,
        }
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        [cell.row(), cell.column()]
            .iter()
            .all(|place| (1..=self.size).contains(place))
    }

    pub(super) fn colour_codes(&self) -> &[u8; CELLS] {
        &self.colours
    }

    /// A case from its parts, if they make a valid one.
    pub(super) fn assemble(
        size: u8,
        mut colour: impl FnMut(u8, u8) -> Colour,
        pieces: &[Piece],
    ) -> Option<Self> {
        let mut numbers = vec![size, pieces.len() as u8];
        for row in 1..=size {
            numbers.extend((1..=size).map(|column| colour(row, column) as u8));
        }
        for Piece { cell, direction } in pieces {
            numbers.extend([cell.row(), cell.column(), *direction as u8]);
        }
        Self::from_numbers(&numbers).ok()
    }

    fn paint(&mut self, numbers: &[u8]) -> Result<(), Flaw> {
        let size = usize::from(self.size);
        let codes = &numbers[2..numbers.len().min(2 + size * size)];
        // The maximum is found with vector instructions; the search is for bad input only.
        if codes.len() < size * size || codes.iter().fold(0, |top, &code| top.max(code)) > 2 {
            let fine = codes.iter().take_while(|&&code| code <= 2).count();
            let (row, column) = ((fine / size + 1) as u8, (fine % size + 1) as u8);
            return Err(Flaw::of(numbers, 2 + fine, Field::Colour { row, column }));
        }
        for (row, codes) in (1..).zip(codes.chunks_exact(size)) {
            self.colours[Cell::at(row, 1).index()..][..size].copy_from_slice(codes);
        }
        Ok(())
    }

    fn place(&mut self, numbers: &[u8], count: u8) -> Result<(), Flaw> {
        let size = self.size;
        let mut occupant = [0; CELLS];
        let mut at = 2 + usize::from(size * size);
        for piece in 1..=count {
            let row = Field::Row { piece, size }.read(numbers, at, 1..=size)?;
            let column = Field::Column { piece, size }.read(numbers, at + 1, 1..=size)?;
            let direction = Field::Direction { piece }.read(numbers, at + 2, 1..=4)?;
            let cell = Cell::at(row, column);
            let other = std::mem::replace(&mut occupant[cell.index()], piece);
            if other != 0 {
                let cause = Cause::SharedCell { piece, other, cell };
                return Err(Flaw { at, cause });
            }
            let direction = Direction::ALL[usize::from(direction - 1)];
            self.pieces.push(Piece { cell, direction });
            at += 3;
        }
        Ok(())
    }
}

impl Input for Case {}

impl Format for Case {
    const SHAPE: Shape = Shape::Board;
    const HEAD: usize = 2;

    fn length(head: &[u8]) -> usize {
        match *head {
            [size, count] if SIZES.contains(&size) && PIECE_COUNTS.contains(&count) => {
                2 + usize::from(size * size + 3 * count)
            }
            _ => Self::HEAD,
        }
    }

    fn from_numbers(numbers: &[u8]) -> Result<Self, Flaw> {
        let size = Field::BoardSize.read(numbers, 0, SIZES)?;
        let count = Field::PieceCount.read(numbers, 1, PIECE_COUNTS)?;
        let mut case = Self {
            size,
            colours: [Colour::Blue as u8; CELLS],
            pieces: ArrayVec::new(),
        };
        case.paint(numbers)?;
        case.place(numbers, count)?;
        Ok(case)
    }
}

impl FromStr for Case {
    type Err = input::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        input::parse(text.as_bytes())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size, self.pieces.len())?;
        for cell in self.cells() {
            let end = if cell.column() == self.size {
                '\n'
            } else {
                ' '
            };
            write!(f, "{}{end}", self.colour(cell) as u8)?;
        }
        for Piece { cell, direction } in self.pieces {
            writeln!(f, "{} {} {}", cell.row(), cell.column(), direction as u8)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Case({:?})", self.to_string())
    }
}
