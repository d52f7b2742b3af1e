//! Many programs at once: the grid, the CSV, the index page, and the files that were left out.

pub mod brief;
pub mod csv;
pub mod grid;
pub mod index;
pub mod left_out;
pub mod summary;

use std::path::{Path, PathBuf};

use malpan_core::Text;
use malpan_core::mistakes::Model;
use malpan_judge::{Verdict, excerpt};

use crate::judging::{Change, News, Outcome};
use crate::problems::Task;
use crate::wording::class as say;

/// A spreadsheet's cell holds little more.
const LONGEST_INPUT: usize = 16 << 10;

/// What is kept of a judged program. It is small, since a class may have hundreds.
pub struct Row {
    pub member: String,
    pub program: String,
    pub task: Task,
    pub verdict: Verdict,
    pub model: Model,
    pub causes: Vec<Text>,
    pub news: News,
    pub runs: u64,
    pub input: Option<String>,
    pub expected: String,
    pub output: String,
}

impl Row {
    pub fn new(member: String, task: Task, outcome: Outcome, news: News) -> Self {
        let (model, record) = (outcome.model(), outcome.record);
        Self {
            member,
            program: record.program,
            task,
            verdict: record.verdict,
            model,
            causes: outcome.causes,
            news,
            runs: record.runs,
            input: record.input.map(|own| {
                if own.len() > LONGEST_INPUT {
                    excerpt(&own, 6, 2)
                } else {
                    own
                }
            }),
            expected: record.expected.map_or(
                excerpt(&record.expected_output.unwrap_or_default(), 2, 3),
                |own| own.to_string(),
            ),
            output: excerpt(&record.output.unwrap_or_default(), 2, 3),
        }
    }

    /// The mistakes and all else that is wrong, in words.
    fn cause(&self) -> Text {
        let titles = self.model.mistakes().iter().map(|mistake| mistake.title());
        Text::join(titles.chain(self.causes.clone()), ", ")
    }

    fn change(&self) -> Option<Text> {
        self.news.change.map(|change| match change {
            Change::New => say::NEW,
            Change::From(before) if before == self.verdict => say::EDITED,
            Change::From(before) => say::was(before.title()),
        })
    }
}

/// A member's programs for a game. If there are several, each has the end of its path.
fn cell<'a>(rows: &'a [Row], member: &str, task: &Task) -> Vec<(&'a Row, Option<String>)> {
    let own = Vec::from_iter(
        rows.iter()
            .filter(|row| row.member == member && row.task == *task),
    );
    let is_shared = |folder: &&Path| {
        own.iter()
            .all(|row| Path::new(&row.program).starts_with(folder))
    };
    let label = |row: &Row| {
        let path = PathBuf::from(&row.program);
        let shared = path
            .ancestors()
            .skip(1)
            .find(is_shared)
            .unwrap_or(Path::new(""));
        path.strip_prefix(shared)
            .unwrap_or(&path)
            .display()
            .to_string()
    };
    own.iter()
        .map(|&row| (row, (own.len() > 1).then(|| label(row))))
        .collect()
}
