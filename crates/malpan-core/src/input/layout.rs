//! Uses line breaks to find the line at fault, once the numbers are known to be wrong.
//!
//! A short row shifts every later number, so the sequence goes wrong somewhere else.

use std::ops::Range;

use super::error::Line;
use super::{Cause, Format, Shape};
use crate::{stacking, yut};

/// The numbers of an input, from its first, and how they are split into whole lines.
pub(super) struct Layout<'a> {
    pub(super) numbers: &'a [u8],
    /// Ranges of `numbers`. Lines without a number are left out.
    pub(super) lines: &'a [Range<usize>],
}

impl Layout<'_> {
    /// Whether this is plainly an input of `shape`.
    pub(super) fn looks_like(&self, shape: Shape) -> bool {
        match shape {
            Shape::Dice => {
                let dice = yut::Case::HEAD;
                let all_dice = self.numbers.iter().all(|die| (1..=5).contains(die));
                let lines_of_ten = self.lines.iter().all(|line| line.len() == dice);
                all_dice && (self.numbers.len() == dice || !self.lines.is_empty() && lines_of_ten)
            }
            Shape::Board => match stacking::Case::from_numbers(self.board_numbers()) {
                Ok(_) => true,
                Err(flaw) => {
                    self.length_of(0) == 2 && self.has_first_row() && flaw.at >= self.lines[1].end
                }
            },
        }
    }

    /// The first line whose length does not suit its place, and what is wrong with it.
    pub(super) fn odd_line(&self, shape: Shape) -> Option<(Range<usize>, Cause)> {
        match shape {
            Shape::Dice => self.odd_dice_line(),
            Shape::Board => self.odd_row_count().or_else(|| self.odd_board_line()),
        }
    }

    fn odd_dice_line(&self) -> Option<(Range<usize>, Cause)> {
        let (found, wanted) = (self.length_of(0), yut::Case::HEAD);
        let cause = Cause::LineLength {
            line: Line::Dice,
            found,
            wanted,
        };
        (found % wanted != 0 && self.length_of(1) == wanted).then_some((0..found, cause))
    }

    /// Whole rows and then piece lines, but too few rows or too many.
    fn odd_row_count(&self) -> Option<(Range<usize>, Cause)> {
        let (size, pieces) = self.sizes()?;
        let wanted = usize::from(size);
        let run = |first, length| {
            (first..)
                .take_while(|&line| self.length_of(line) == length)
                .count()
        };
        let found = run(1, wanted);
        let odd =
            self.length_of(0) == 2 && found != wanted && run(found + 1, 3) == usize::from(pieces);
        odd.then(|| {
            (
                self.lines[found.min(wanted) + 1].clone(),
                Cause::RowCount { found, wanted },
            )
        })
    }

    fn odd_board_line(&self) -> Option<(Range<usize>, Cause)> {
        if self.length_of(0) != 2 && !self.has_first_row() {
            return None;
        }
        let usual = self.usual_lines();
        let mut lines = self.lines.iter();
        while let Some(line) = lines.next() {
            let (kind, wanted) = usual.iter().find(|(_, usual)| usual.start == line.start)?;
            let joins_whole_lines = usual.iter().any(|(_, usual)| usual.end == line.end);
            let is_wrapped = (lines.clone().next())
                .is_some_and(|next| next.end == wanted.end && next.len() != 3);
            if is_wrapped {
                lines.next();
            } else if !joins_whole_lines {
                let (found, wanted) = (line.len(), wanted.len());
                return Some((
                    line.clone(),
                    Cause::LineLength {
                        line: *kind,
                        found,
                        wanted,
                    },
                ));
            }
        }
        None
    }

    /// The lines that a board with this head has in the problem's own layout.
    fn usual_lines(&self) -> Vec<(Line, Range<usize>)> {
        let (size, pieces) = self.sizes().unwrap_or((0, 0));
        let rows = (1..=size).map(|row| (Line::Row(row), usize::from(size)));
        let pieces = (1..=pieces).map(|piece| (Line::Piece(piece), 3));
        let mut end = 0;
        let next = |(line, length)| {
            end += length;
            (line, end - length..end)
        };
        [(Line::Sizes, 2)]
            .into_iter()
            .chain(rows)
            .chain(pieces)
            .map(next)
            .collect()
    }

    /// N and K, if they are valid.
    fn sizes(&self) -> Option<(u8, u8)> {
        let &[size, pieces] = self.numbers.first_chunk()?;
        (stacking::Case::length(&[size, pieces]) > 2).then_some((size, pieces))
    }

    fn board_numbers(&self) -> &[u8] {
        let length = stacking::Case::length(self.numbers.get(..2).unwrap_or(&[]));
        &self.numbers[..length.min(self.numbers.len())]
    }

    fn has_first_row(&self) -> bool {
        self.length_of(1) >= 4 && self.length_of(1) == usize::from(self.numbers[0])
    }

    fn length_of(&self, line: usize) -> usize {
        self.lines.get(line).map_or(0, Range::len)
    }
}
