//! Many programs at once: the grid, the CSV, the index page, and the files that were left out.

pub mod csv;
pub mod grid;
pub mod index;
pub mod left_out;
pub mod summary;

use std::path::{Path, PathBuf};

use malpan_core::mistakes::Model;
use malpan_core::{Game, Text};
use malpan_judge::{Verdict, excerpt};

use crate::judging::{News, Outcome};
use crate::wording::class as say;

/// What is kept of a judged program. It is small, since a class may have hundreds.
pub struct Row {
    pub member: String,
    pub program: String,
    pub game: Game,
    pub verdict: Verdict,
    pub model: Model,
    pub causes: Vec<Text>,
    pub news: News,
    pub runs: u64,
    pub input: Option<String>,
    pub expected: Option<i32>,
    pub output: String,
}

impl Row {
    pub fn new(member: String, outcome: Outcome, news: News) -> Self {
        let (model, record) = (outcome.model(), outcome.record);
        Self {
            member,
            program: record.program,
            game: record.game,
            verdict: record.verdict,
            model,
            causes: outcome.causes,
            news,
            runs: record.runs,
            input: record.input,
            expected: record.expected,
            output: excerpt(&record.output.unwrap_or_default(), 2, 3),
        }
    }

    /// The mistakes and all else that is wrong, in words.
    fn cause(&self) -> Text {
        let titles = self.model.mistakes().iter().map(|mistake| mistake.title());
        Text::join(titles.chain(self.causes.clone()), ", ")
    }

    fn change(&self) -> Option<Text> {
        match self.news {
            News::Remembered | News::Judged => None,
            News::New => Some(say::NEW),
            News::Changed(before) if before == self.verdict => Some(say::EDITED),
            News::Changed(before) => Some(say::was(before.title())),
        }
    }
}

/// A member's programs for a game. If there are several, each has the end of its path.
fn cell<'a>(rows: &'a [Row], member: &str, game: Game) -> Vec<(&'a Row, Option<String>)> {
    let own = Vec::from_iter(
        rows.iter()
            .filter(|row| row.member == member && row.game == game),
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

fn heading(game: Game) -> Text {
    Text::new(|lang| format!("{game} {}", game.title(lang)))
}
