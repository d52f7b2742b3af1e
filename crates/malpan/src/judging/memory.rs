//! Remembers each program's last outcome, so that a class is judged again only where it has changed.

use std::fs;
use std::path::{Path, PathBuf};

use malpan_core::Game;
use malpan_judge::Verdict;
use serde::{Deserialize, Serialize};

use super::{Candidate, Outcome, Settings};
use crate::cache::{self, hash};
use crate::host;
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
    /// The compiler or interpreter, and malpan itself.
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
        class: &[(Submission, Game)],
        settings: &'a Settings,
        follows_moves: bool,
        is_bypassed: bool,
    ) -> Self {
        let files = Vec::from_iter(
            class
                .iter()
                .filter_map(|(program, game)| file_for(program, *game, settings)),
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
        game: Game,
        prefix: String,
    ) -> (Outcome, News) {
        let candidate = Candidate::open(submission, self.settings, prefix);
        let judge = |candidate: Candidate| {
            Outcome::of(candidate.judge(game, self.settings, self.follows_moves))
        };
        // An executable may depend on any other file, so only a source is remembered.
        let (Some(code), Some(file)) = (
            &candidate.program.source,
            file_for(submission, game, self.settings),
        ) else {
            return (judge(candidate), News::Judged);
        };
        let (source, tools) = (hash(&code.text), hash(host::toolchain(code.language)));
        let is_enough = |last: &Entry| {
            let is_full = last.follows_moves || last.outcome.record.verdict == Verdict::Passed;
            (last.source, last.tools) == (source, tools)
                && (is_full || !self.follows_moves)
                && last.outcome.would_repeat
        };
        let last = match read(&file) {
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

    /// The first line is a hash of the rest, so that any damage shows.
    fn write(&mut self, file: &Path, entry: &Entry) {
        let json = serde_json::json!(entry).to_string();
        if let Err(error) = cache::write(file, &format!("{}\n{json}", hash(&json)))
            && !std::mem::replace(&mut self.has_failed_to_write, true)
        {
            message::note(errors::cannot_remember(
                file.display(),
                errors::reason(&error),
            ));
        }
    }
}

fn read(file: &Path) -> Option<Entry> {
    let text = fs::read_to_string(file).ok()?;
    let (sum, json) = text.split_once('\n')?;
    serde_json::from_str(json)
        .ok()
        .filter(|_| sum.parse() == Ok(hash(json)))
}

/// Each choice of options has a file of its own, so that taking turns between two loses nothing.
fn file_for(submission: &Submission, game: Game, settings: &Settings) -> Option<PathBuf> {
    let key = hash((submission.path()?.canonicalize().ok()?, game, settings));
    Some(cache::folder()?.join("results").join(format!("{key:016x}")))
}
