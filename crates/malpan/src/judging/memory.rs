//! Remembers each program's last outcome, so that a class is judged again only where it has changed.

use std::path::{Path, PathBuf};

use malpan_judge::Verdict;
use serde::{Deserialize, Serialize};

use super::news::{Changes, News};
use super::{Candidate, Outcome, Settings};
use crate::cache::{self, hash};
use crate::host;
use crate::problems::Task;
use crate::programs::Submission;
use crate::view::message;
use crate::wording::errors;

#[derive(Serialize, Deserialize)]
struct Entry {
    source: u64,
    /// The compiler or interpreter, malpan itself, and the problem's files.
    tools: u64,
    follows_moves: bool,
    outcome: Outcome,
}

pub struct Memory<'a> {
    settings: &'a Settings,
    follows_moves: bool,
    is_bypassed: bool,
    changes: Changes,
    has_failed_to_write: bool,
}

impl<'a> Memory<'a> {
    pub fn new(
        class: &[(Submission, Task)],
        settings: &'a Settings,
        follows_moves: bool,
        is_bypassed: bool,
    ) -> Self {
        Self {
            changes: Changes::new(class),
            settings,
            follows_moves,
            is_bypassed,
            has_failed_to_write: false,
        }
    }

    pub fn recall_or_judge(
        &mut self,
        submission: &Submission,
        task: &Task,
        prefix: String,
    ) -> (Outcome, News) {
        let candidate = Candidate::open(submission, self.settings, prefix);
        let judge = |candidate: Candidate| {
            Outcome::of(candidate.judge(task, self.settings, self.follows_moves))
        };
        // An executable may depend on any other file, so only a source is remembered.
        let (Some(code), Some(file)) = (
            &candidate.program.source,
            file_for(submission, task, self.settings),
        ) else {
            return (judge(candidate), News::default());
        };
        let stamp = match task {
            Task::Game(_) => None,
            Task::Folder(folder) => Some(folder.stamp()),
        };
        let (source, tools) = (
            hash(&code.text),
            hash((host::toolchain(code.language), stamp)),
        );
        let is_enough = |last: &Entry| {
            let is_full = last.follows_moves || last.outcome.record.verdict == Verdict::Passed;
            (last.source, last.tools) == (source, tools)
                && (is_full || !self.follows_moves)
                && last.outcome.would_repeat
        };
        let news = |outcome: &Outcome, is_remembered| News {
            is_remembered,
            change: (self.changes).note(submission, task, (source, outcome.record.verdict)),
        };
        if let Some(mut last) =
            cache::load(&file).filter(|last| !self.is_bypassed && is_enough(last))
        {
            last.outcome.rename(submission.name());
            cache::keep_input(&mut last.outcome.record);
            let news = news(&last.outcome, true);
            return (last.outcome, news);
        }
        let outcome = judge(candidate);
        if outcome.obstacle.is_some() || host::is_interrupted() {
            return (outcome, News::default());
        }
        let news = news(&outcome, false);
        let entry = Entry {
            source,
            tools,
            follows_moves: self.follows_moves,
            outcome,
        };
        self.write(&file, &entry);
        (entry.outcome, news)
    }

    fn write(&mut self, file: &Path, entry: &Entry) {
        if let Err(error) = cache::store(file, entry)
            && !std::mem::replace(&mut self.has_failed_to_write, true)
        {
            message::note(errors::cannot_remember(
                file.display(),
                errors::reason(&error),
            ));
        }
    }
}

/// Each choice of options has a file of its own, so that taking turns between two loses nothing.
fn file_for(submission: &Submission, task: &Task, settings: &Settings) -> Option<PathBuf> {
    let key = hash((submission.path()?.canonicalize().ok()?, task, settings));
    Some(cache::folder()?.join("results").join(format!("{key:016x}")))
}
