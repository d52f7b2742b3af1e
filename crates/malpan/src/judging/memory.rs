//! Remembers each program's last outcome, so that a class is judged again only where it has changed.

use std::path::{Path, PathBuf};

use malpan_judge::Verdict;
use serde::{Deserialize, Serialize};

use super::{Candidate, Outcome, Settings};
use crate::cache::{self, hash};
use crate::host;
use crate::problems::Task;
use crate::programs::Submission;
use crate::view::message;
use crate::wording::errors;

/// How a program compares with the last time.
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    /// It was not judged again.
    Remembered,
    /// It was judged, and there is nothing to tell.
    Judged,
    /// Others of its class were there last time, and it was not.
    New,
    /// Its source or its verdict is different. This is the verdict that it had.
    Changed(Verdict),
}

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
    knows_class: bool,
    has_failed_to_write: bool,
}

impl<'a> Memory<'a> {
    pub fn new(
        class: &[(Submission, Task)],
        settings: &'a Settings,
        follows_moves: bool,
        is_bypassed: bool,
    ) -> Self {
        let files = Vec::from_iter(
            class
                .iter()
                .filter_map(|(program, task)| file_for(program, task, settings)),
        );
        let knows_class = files.iter().any(|file| file.is_file());
        // If the first judging is interrupted, those whom it did not reach are not new next time.
        for file in files.iter().filter(|_| !knows_class) {
            let _ = cache::write(file, "");
        }
        Self {
            knows_class,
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
            return (judge(candidate), News::Judged);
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
        let last = match cache::load::<Entry>(&file) {
            Some(mut last) if !self.is_bypassed && is_enough(&last) => {
                last.outcome.rename(submission.name());
                cache::keep_input(&mut last.outcome.record);
                return (last.outcome, News::Remembered);
            }
            last => last.map(|last| (last.source, last.outcome.record.verdict)),
        };
        let outcome = judge(candidate);
        if outcome.obstacle.is_some() || host::is_interrupted() {
            return (outcome, News::Judged);
        }
        let news = match last {
            Some(last) if last != (source, outcome.record.verdict) => News::Changed(last.1),
            None if self.knows_class && !file.exists() => News::New,
            _ => News::Judged,
        };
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
