//! Members by problems, in a terminal. Rows are printed as they come, so the widths are settled
//! beforehand, and what does not fit goes on in the next line.

use anstyle::Style;
use malpan_core::unstable::{composed, printable};

use super::{Row, cell};
use crate::problems::Task;
use crate::view::report::terminal::verdict;
use crate::view::text::{bold, fold, join_lines, pad, paint, width};
use crate::wording::{class as say, local};

/// With more problems than this, `brief.rs` draws the grid.
pub const MOST_COLUMNS: usize = 3;
const GAP: usize = 2;
/// The longest verdict in either language, with a mark and a gap.
const VERDICT_WIDTH: usize = 17;
/// Enough for any game's heading.
const NARROWEST_CELL: usize = 19;
const WIDEST_CELL: usize = 100;
const WIDEST_NAME: usize = 32;

pub struct Grid {
    tasks: Vec<Task>,
    name_width: usize,
    cell_width: usize,
    shows_paths: bool,
}

impl Grid {
    pub fn new(members: &[String], tasks: &[Task], columns: usize, shows_paths: bool) -> Self {
        let widest = members.iter().map(|name| width(&plain(name))).max();
        let room = columns.saturating_sub(tasks.len() * (NARROWEST_CELL + GAP));
        let name_width = widest
            .unwrap_or(0)
            .min(room)
            .clamp(width(&local(say::MEMBER)), WIDEST_NAME);
        let share = columns.saturating_sub(name_width) / tasks.len().max(1);
        Self {
            tasks: tasks.to_vec(),
            name_width,
            cell_width: share.saturating_sub(GAP).clamp(NARROWEST_CELL, WIDEST_CELL),
            shows_paths,
        }
    }

    pub fn header(&self) -> String {
        let headings = self.tasks.iter().map(|task| {
            fold(&local(task.heading()), self.cell_width)
                .iter()
                .map(|line| bold(line))
                .collect()
        });
        self.lines(vec![bold(&local(say::MEMBER))], headings.collect())
    }

    pub fn row(&self, member: &str, rows: &[Row]) -> String {
        let of_task = |task: &Task| {
            let programs = cell(rows, member, task).into_iter();
            let lines = Vec::from_iter(programs.flat_map(|(row, label)| self.entry(row, label)));
            if lines.is_empty() {
                vec!["-".to_owned()]
            } else {
                lines
            }
        };
        self.lines(
            fold(&plain(member), self.name_width),
            self.tasks.iter().map(of_task).collect(),
        )
    }

    fn entry(&self, row: &Row, label: Option<String>) -> Vec<String> {
        let dim = |text: &str, room| {
            Vec::from_iter(
                fold(&plain(text), room)
                    .iter()
                    .map(|line| paint(Style::new().dimmed(), line)),
            )
        };
        let label = self.shows_paths.then(|| row.program.clone()).or(label);
        let change = row.change().map(|change| format!("({})", local(change)));
        let head = verdict(row.verdict) + if change.is_some() { " *" } else { "" };
        // A wide cell has the cause beside the verdict, and a narrow one has it below.
        let indent = if self.cell_width >= 3 * VERDICT_WIDTH - GAP {
            VERDICT_WIDTH
        } else {
            0
        };
        let room = self.cell_width - indent;
        let mut told = [
            fold(&plain(&local(row.cause())), room),
            dim(&change.unwrap_or_default(), room),
        ]
        .concat();
        if indent == 0 || told.is_empty() {
            told.insert(0, String::new());
        }
        let mut lines = dim(&label.unwrap_or_default(), self.cell_width);
        let leads = [head].into_iter().chain(std::iter::repeat(String::new()));
        lines.extend(
            leads
                .zip(told)
                .map(|(lead, line)| pad(&lead, indent) + &line),
        );
        lines
    }

    fn lines(&self, name: Vec<String>, cells: Vec<Vec<String>>) -> String {
        let height = cells.iter().chain([&name]).map(Vec::len).max().unwrap_or(0);
        let line = |index: usize| {
            let part = |lines: &Vec<String>, room| {
                pad(lines.get(index).map_or("", String::as_str), room + GAP)
            };
            let cells = String::from_iter(cells.iter().map(|cell| part(cell, self.cell_width)));
            (part(&name, self.name_width) + &cells)
                .trim_end()
                .to_owned()
        };
        join_lines(&Vec::from_iter((0..height).map(line)))
    }
}

/// Terminals disagree about the width of unusual spaces, and of Hangul that is spelled out.
pub fn plain(text: &str) -> String {
    composed(&printable(text)).replace(char::is_whitespace, " ")
}
