//! The part of a stream that is still needed, and places in it.

use std::ops::Range;

/// How many characters of a line a [`Place`] keeps on each side, and of the mark itself.
const CONTEXT: usize = 36;

/// A place in an input, with the part of its line that is needed to show it.
///
/// The strings are the user's own text, cut with `…` where long. They may hold control
/// characters: escape them for wherever they are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: u64,
    /// The column, in characters from 1.
    pub column: u64,
    /// The line before the place.
    pub before: String,
    /// The text at fault. Empty where something is missing.
    pub marked: String,
    /// The line after the place.
    pub after: String,
}

#[derive(Default)]
pub(super) struct Text {
    pub(super) kept: String,
    lines_dropped: u64,
    /// Characters dropped from the line that `kept` begins in.
    columns_dropped: u64,
}

impl Text {
    /// Forgets the text well before `needed`, and returns by how much offsets shrink.
    pub(super) fn drop_before(&mut self, needed: usize) -> usize {
        let Some((cut, _)) = self.kept[..needed].char_indices().nth_back(2 * CONTEXT) else {
            return 0;
        };
        (self.lines_dropped, self.columns_dropped) = self.count_before(cut);
        self.kept.drain(..cut);
        cut
    }

    /// The place of `span`, cut at the end of its first line.
    pub(super) fn place(&self, span: Range<usize>) -> Place {
        let (lines, columns) = self.count_before(span.start);
        let before = self.kept[..span.start].rsplit('\n').next().unwrap_or("");
        let rest = self.kept[span.start..].split('\n').next().unwrap_or("");
        let (marked, after) = rest.split_at(span.len().min(rest.len()));
        Place {
            line: lines + 1,
            column: columns + 1,
            before: tail(before),
            marked: head(marked),
            after: head(after),
        }
    }

    /// The whole lines before an offset, and the characters before it on its own line.
    fn count_before(&self, offset: usize) -> (u64, u64) {
        let before = &self.kept[..offset];
        let lines = memchr::memchr_iter(b'\n', before.as_bytes()).count() as u64;
        let columns = match before.rsplit_once('\n') {
            Some((_, line)) => line.chars().count() as u64,
            None => self.columns_dropped + before.chars().count() as u64,
        };
        (self.lines_dropped + lines, columns)
    }
}

fn head(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

fn tail(text: &str) -> String {
    match text.char_indices().nth_back(CONTEXT) {
        Some((cut, dropped)) => format!("…{}", &text[cut + dropped.len_utf8()..]),
        None => text.to_owned(),
    }
}
