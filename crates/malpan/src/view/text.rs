//! Measures text, and lays it out for a terminal.

use anstream::adapter::strip_str;
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

/// The width that text is laid out for when it may go to a pipe.
pub const PAGE_WIDTH: usize = 80;

/// The columns that styled text takes. Hangul takes two a character.
pub fn width(text: &str) -> usize {
    strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Breaks text at spaces, but not inside a cell's `(row, column)`. Later lines are indented
/// as far as `lead` is wide.
pub fn wrap(lead: &str, text: &str, columns: usize) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match words.last_mut() {
            Some(last) if last.starts_with('(') && last.ends_with(',') && !last.contains(')') => {
                *last = format!("{last} {word}")
            }
            _ => words.push(word.to_owned()),
        }
    }
    fill(lead, words, " ", columns)
}

/// Breaks plain text at spaces, and anywhere in a word that is too long. Empty text has no lines.
pub fn fold(text: &str, columns: usize) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let mut piece = String::new();
        for letter in word.chars() {
            if width(&format!("{piece}{letter}")) > columns {
                pieces.push(std::mem::take(&mut piece));
            }
            piece.push(letter);
        }
        pieces.push(piece);
    }
    fill("", pieces, " ", columns)
}

/// Joins items with `gap`, and starts a new line where the next would not fit.
pub fn fill(
    lead: &str,
    items: impl IntoIterator<Item = String>,
    gap: &str,
    columns: usize,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            None => lines.push(format!("{lead}{item}")),
            Some(line) if width(line) + width(gap) + width(&item) <= columns => {
                *line = format!("{line}{gap}{item}")
            }
            Some(_) => lines.push(pad("", width(lead)) + &item),
        }
    }
    lines
}

/// Blocks of lines beside each other, if they fit.
pub fn side_by_side(blocks: &[Vec<String>], columns: usize) -> Option<Vec<String>> {
    const GAP: usize = 4;
    let widths: Vec<usize> = blocks
        .iter()
        .map(|block| block.iter().map(|line| width(line)).max().unwrap_or(0) + GAP)
        .collect();
    let row = |row: usize| {
        let cells = blocks
            .iter()
            .zip(&widths)
            .map(|(block, &wide)| pad(block.get(row).map_or("", String::as_str), wide));
        cells.collect::<String>().trim_end().to_owned()
    };
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    (widths.iter().sum::<usize>() <= columns + GAP).then(|| (0..height).map(row).collect())
}

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn bold(text: &str) -> String {
    paint(Style::new().bold(), text)
}

pub fn join_lines(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
