//! What a class has in common.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use malpan_core::Text;
use malpan_core::mistakes::Mistake;
use malpan_core::unstable::printable;
use malpan_judge::Verdict;

use super::Row;
use crate::view::text::{PAGE_WIDTH, bold, join_lines, wrap};
use crate::wording::{class as say, local};

/// How many programs got each verdict.
pub fn verdicts(rows: &[Row]) -> Text {
    let mut counts = BTreeMap::<Verdict, usize>::new();
    rows.iter()
        .for_each(|row| *counts.entry(row.verdict).or_default() += 1);
    // The Korean verdict is a sentence, which cannot be counted.
    let noun = |verdict: Verdict| match verdict {
        Verdict::WrongAnswer => say::WRONG_ANSWERS,
        other => other.title(),
    };
    let tallies = counts
        .into_iter()
        .map(|(verdict, count)| say::tally(count, noun(verdict)));
    let total = if rows.len() == 1 {
        say::ONE_PROGRAM
    } else {
        say::programs(rows.len())
    };
    Text::join([total, Text::join(tallies, ", ")], ": ")
}

/// Each mistake with the programs that have it, the commonest first.
pub fn mistakes(rows: &[Row]) -> Vec<(Mistake, Vec<&Row>)> {
    let mut by_id = BTreeMap::new();
    for row in rows {
        for &mistake in row.model.mistakes() {
            by_id
                .entry(mistake.id())
                .or_insert((mistake, Vec::new()))
                .1
                .push(row);
        }
    }
    let mut mistakes = Vec::from_iter(by_id.into_values());
    mistakes.sort_by_key(|(_, rows)| Reverse(rows.len()));
    mistakes
}

/// What follows the grid.
pub fn text(rows: &[Row]) -> String {
    let mut lines = vec![String::new()];
    let changed = rows.iter().filter(|row| row.change().is_some()).count();
    let remembered = rows.iter().filter(|row| row.news.is_remembered).count();
    let sentences = [
        Some(verdicts(rows)),
        (changed > 0).then(|| say::changed(changed)),
        (remembered > 0).then(|| say::remembered(remembered)),
    ];
    lines.extend(
        sentences
            .iter()
            .flatten()
            .flat_map(|text| wrap("", &local(text), PAGE_WIDTH)),
    );
    let mistakes = mistakes(rows);
    if !mistakes.is_empty() {
        lines.extend([String::new(), bold(&(local(say::BY_MISTAKE) + ":"))]);
    }
    for (mistake, rows) in mistakes {
        lines.push(format!(
            "{:4}  {} ({})",
            rows.len(),
            local(mistake.title()),
            mistake.id()
        ));
    }
    join_lines(&lines)
}

/// `command` gives one program's full report.
pub fn for_one(command: &str) -> String {
    format!(
        "\n{} {}\n",
        bold(&(local(say::FULL_REPORT) + ":")),
        printable(command)
    )
}
