//! Makes a copy of a Python program that times its own lines for a moment.
//!
//! It writes `LINE MICROSECONDS` to the file `malpan-trace` for each line. A line's time includes
//! that of the libraries which it calls.

use std::cmp::Reverse;

use super::source::SourceCode;

/// A line is worth a look if it takes one of so many parts of the time.
const PARTS: u64 = 6;

/// None for another language.
pub fn copy(source: &SourceCode) -> Option<SourceCode> {
    source.run_by(include_str!("profile.py"))
}

/// The slowest first.
pub fn slowest_lines(trace: &str) -> Vec<usize> {
    let row = |row: &str| {
        let (line, time) = row.split_once(' ')?;
        Some((Reverse(time.parse::<u32>().ok()?), line.parse().ok()?))
    };
    let mut rows = Vec::from_iter(trace.lines().filter_map(row));
    rows.sort_unstable();
    let total: u64 = rows.iter().map(|own| u64::from(own.0.0)).sum();
    let slow = rows
        .iter()
        .enumerate()
        .filter(|(at, own)| *at == 0 || u64::from(own.0.0) * PARTS >= total);
    slow.map(|(_, own)| own.1).take(3).collect()
}
