//! The grid for many problems: a row for each, and a few letters for each verdict.

use malpan_core::unstable::shortened;
use malpan_judge::Verdict;

use super::grid::plain;
use super::{Row, cell};
use crate::problems::Task;
use crate::view::report::terminal::in_colour_of;
use crate::view::text::{bold, fill, join_lines, pad, width};
use crate::wording::{class as say, local};

const GAP: usize = 2;
const WIDEST_HEADING: usize = 26;

/// Members who do not fit go on in another table below.
pub fn grid(members: &[String], tasks: &[Task], rows: &[Row], columns: usize) -> String {
    let heading = |task: &Task| {
        let text = plain(&local(task.heading()));
        let mut cuts = (0..=WIDEST_HEADING)
            .rev()
            .map(|length| shortened(&text, length));
        cuts.find(|own| width(own) <= WIDEST_HEADING)
            .unwrap_or_default()
    };
    let first = padded(bold(&local(say::PROBLEM)), tasks.iter().map(heading));
    let mut tables = Vec::<Vec<String>>::new();
    for member in members {
        let marks = |task| {
            let marks = Vec::from_iter(
                cell(rows, member, task)
                    .into_iter()
                    .map(|(row, _)| mark(row)),
            );
            if marks.is_empty() {
                "-".into()
            } else {
                marks.join(",")
            }
        };
        let column = padded(bold(&plain(member)), tasks.iter().map(marks));
        if tables
            .last()
            .is_none_or(|own| width(&own[0]) + width(&column[0]) > columns + GAP)
        {
            tables.push(first.clone());
        }
        let lines = tables.last_mut().into_iter().flatten();
        lines.zip(column).for_each(|(line, cell)| *line += &cell);
    }
    let mut verdicts = Vec::from_iter(rows.iter().map(|row| row.verdict));
    verdicts.sort();
    verdicts.dedup();
    let key = verdicts
        .into_iter()
        .map(|own| format!("{}: {}", letters(own), local(own.title())));
    let lines = tables
        .iter()
        .flat_map(|table| table.iter().map(|line| line.trim_end()).chain([""]));
    join_lines(&Vec::from_iter(
        lines.map(String::from).chain(fill("", key, "   ", columns)),
    ))
}

/// The grid has no room for these.
pub fn paths(rows: &[Row]) -> String {
    let line = |row: &Row| format!("{} {}", pad(&mark(row), 4), plain(&row.program));
    format!("\n{}", join_lines(&Vec::from_iter(rows.iter().map(line))))
}

fn padded(heading: String, cells: impl Iterator<Item = String>) -> Vec<String> {
    let cells = Vec::from_iter([heading].into_iter().chain(cells));
    let widest = cells.iter().map(|own| width(own)).max().unwrap_or(0);
    cells.iter().map(|own| pad(own, widest + GAP)).collect()
}

fn mark(row: &Row) -> String {
    in_colour_of(row.verdict, letters(row.verdict)) + if row.change().is_some() { "*" } else { "" }
}

/// As online judges shorten them.
fn letters(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "OK",
        Verdict::WrongAnswer => "WA",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
        Verdict::RuntimeError => "RE",
        Verdict::CompileError => "CE",
        Verdict::NotJudged => "?",
    }
}
