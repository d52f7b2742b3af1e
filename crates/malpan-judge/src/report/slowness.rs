//! Words what makes a program slow.

use std::time::Duration;

use super::types::{Block, paragraph};
use crate::explain::slowness::Slowness;
use crate::program::source::SourceCode;
use crate::wording::line as say;

pub fn blocks(slowness: &Slowness, limit: Duration, source: Option<&SourceCode>) -> Vec<Block> {
    let estimate = slowness.estimate.map(|time| {
        let rough = |number: f64| format!("{number:.*}", usize::from(number < 10.0));
        say::would_take(
            rough(time.as_secs_f64()),
            rough(time.div_duration_f64(limit)),
        )
    });
    let remarks = [say::SLOWEST]
        .into_iter()
        .chain(std::iter::repeat(say::SLOW_TOO));
    let lines = Block::lines(source, slowness.lines.iter().copied().zip(remarks));
    let advice = [
        slowness.plays_each_line.then_some(say::PLAYS_EACH_LINE),
        slowness.copies_deeply.then_some(say::COPIES_DEEPLY),
        slowness.tells_pieces_apart.then_some(say::PIECES_ARE_ALIKE),
    ];
    let advice = advice.into_iter().flatten().map(paragraph);
    estimate
        .map(paragraph)
        .into_iter()
        .chain(lines)
        .chain(advice)
        .collect()
}
