//! Reads a bad input again, slowly, to name the cause and point at it.

use std::ops::Range;

use super::format::MOST_NUMBERS;
use super::layout::Layout;
use super::scan::{Scanner, Stop, is_blank};
use super::text::Text;
use super::{Cause, Error, Flaw, Format, Shape};

/// Enough numbers for the longest input and a few lines more.
const NUMBERS_STUDIED: usize = MOST_NUMBERS + 40;

/// The numbers from the start of one input on, with their places.
pub(super) struct Study<'a> {
    text: &'a Text,
    numbers: Vec<u8>,
    spans: Vec<Range<usize>>,
    /// Only whole lines: none at all if the input begins in the middle of one.
    lines: Vec<Range<usize>>,
    stop: Stop,
}

impl<'a> Study<'a> {
    pub(super) fn new(text: &'a Text, start: usize, complete: bool) -> Self {
        let mut scanner = Scanner::new(&text.kept, start, complete);
        let (mut numbers, mut spans, mut lines) = (Vec::new(), Vec::new(), Vec::new());
        let mut line_start = 0;
        let stop = loop {
            match scanner.number() {
                Ok(_) if numbers.len() == NUMBERS_STUDIED => break Stop::NeedsMore,
                Err(stop) => break stop,
                Ok(number) => {
                    let rest = &text.kept[number.span.end..];
                    numbers.push(number.value);
                    spans.push(number.span);
                    if at_line_end(rest) {
                        lines.push(line_start..numbers.len());
                        line_start = numbers.len();
                    }
                }
            }
        };
        if stop == Stop::End && line_start < numbers.len() {
            lines.push(line_start..numbers.len());
        }
        if start > 0 && !at_line_end(&text.kept[start..]) {
            lines.clear();
        }
        Self {
            text,
            numbers,
            spans,
            lines,
            stop,
        }
    }

    /// Why this is not a `C`, or if it is one, why it is not the only thing here.
    pub(super) fn error<C: Format>(&self) -> Error {
        let length = C::length(self.numbers.get(..C::HEAD).unwrap_or(&[]));
        let flaw = match C::from_numbers(&self.numbers[..length.min(self.numbers.len())]) {
            Ok(_) => Flaw {
                at: length,
                cause: Cause::LeftOver,
            },
            Err(flaw) => flaw,
        };
        let other = match C::SHAPE {
            Shape::Board => Shape::Dice,
            Shape::Dice => Shape::Board,
        };
        let has_right_count = self.numbers.len() == length && self.stop == Stop::End;
        let odd_line = self.layout().odd_line(C::SHAPE).filter(|(line, _)| {
            let only_runs_over = flaw.at == length && line.start + 3 >= length;
            C::SHAPE == Shape::Board && line.start <= flaw.at && !has_right_count && !only_runs_over
        });

        if let (Stop::Stray(span), true) = (&self.stop, flaw.at == self.numbers.len()) {
            self.stray(span.clone())
        } else if self.numbers.is_empty() {
            Error::new(Cause::Empty, None)
        } else if self.layout().looks_like(other) {
            self.at(
                self.lines.first().cloned().unwrap_or(0..1),
                Cause::OtherGame(other),
            )
        } else if let Some((line, cause)) = odd_line {
            self.at(line, cause)
        } else {
            self.in_sequence(flaw)
        }
    }

    /// A line of the wrong length in an input that is valid as a sequence.
    pub(super) fn odd_line(&self, shape: Shape) -> Option<Error> {
        let (line, cause) = self.layout().odd_line(shape)?;
        Some(self.at(line, cause))
    }

    fn in_sequence(&self, Flaw { at, cause }: Flaw) -> Error {
        match cause {
            Cause::EndsBefore(_) => {
                let end = self.spans[at - 1].end;
                Error::new(cause, Some(self.text.place(end..end)))
            }
            Cause::SharedCell { .. } => self.at(at..at + 2, cause),
            Cause::LeftOver => {
                let line = self.lines.iter().find(|line| line.contains(&at));
                self.at(at..line.map_or(at + 1, |line| line.end), cause)
            }
            _ => self.at(at..at + 1, cause),
        }
    }

    fn stray(&self, span: Range<usize>) -> Error {
        let is_binary = |c: char| c == char::REPLACEMENT_CHARACTER || c == '\0';
        let cause = match self.text.kept[span.clone()].contains(is_binary) {
            true => Cause::NotText,
            false => Cause::NotANumber,
        };
        Error::new(cause, Some(self.text.place(span)))
    }

    fn at(&self, numbers: Range<usize>, cause: Cause) -> Error {
        let span = self.spans[numbers.start].start..self.spans[numbers.end - 1].end;
        Error::new(cause, Some(self.text.place(span)))
    }

    fn layout(&self) -> Layout<'_> {
        Layout {
            numbers: &self.numbers,
            lines: &self.lines,
        }
    }
}

/// Whether only separators come before the next line break.
#[inline]
pub(super) fn at_line_end(rest: &str) -> bool {
    rest.starts_with('\n')
        || rest
            .trim_start_matches(|c| c != '\n' && is_blank(c))
            .starts_with('\n')
}
