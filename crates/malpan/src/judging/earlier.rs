//! Remembers how one program failed, for the next time that the same file is judged.

use std::fs;
use std::path::PathBuf;

use malpan_judge::{Earlier, Record, Verdict};
use serde::{Deserialize, Serialize};

use super::{Candidate, Settings};
use crate::cache::{self, hash};
use crate::problems::Task;
use crate::programs::Submission;

const MOST_INPUTS: usize = 4;
const LONGEST_INPUT: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Entry {
    source: u64,
    earlier: Earlier,
}

pub struct Rounds {
    file: PathBuf,
    source: u64,
    last: Option<Entry>,
}

impl Rounds {
    /// None for a program that has no source, or is given only one input.
    pub fn of(
        submission: &Submission,
        candidate: &Candidate,
        task: &Task,
        settings: &Settings,
    ) -> Option<Self> {
        let source = candidate
            .program
            .source
            .as_ref()
            .filter(|_| settings.only.is_none())?;
        let key = hash((submission.path()?.canonicalize().ok()?, task.words()));
        let file = cache::folder()?.join("rounds").join(format!("{key:016x}"));
        let last = fs::read(&file)
            .ok()
            .and_then(|own| serde_json::from_slice(&own).ok());
        Some(Self {
            file,
            source: hash(&source.text),
            last,
        })
    }

    /// With a seed, the same source must get the same report.
    pub fn earlier(&self, settings: &Settings) -> Option<Earlier> {
        let last = self.last.as_ref()?;
        let has_changed = last.source != self.source;
        (has_changed || settings.seed.is_none()).then(|| Earlier {
            has_changed,
            ..last.earlier.clone()
        })
    }

    /// It is only a convenience, so a cache that cannot be written is no error.
    pub fn remember(self, record: &Record) {
        if record.verdict == Verdict::Passed {
            _ = fs::remove_file(&self.file);
        } else if let Some(input) = record
            .input
            .as_ref()
            .filter(|own| own.len() <= LONGEST_INPUT)
        {
            let older = self.last.into_iter().flat_map(|last| last.earlier.inputs);
            let inputs = [input.clone()]
                .into_iter()
                .chain(older.filter(|own| own != input));
            let earlier = Earlier {
                inputs: inputs.take(MOST_INPUTS).collect(),
                mistakes: record
                    .mistakes
                    .iter()
                    .chain(&record.on_this_input)
                    .cloned()
                    .collect(),
                has_changed: false,
            };
            let entry = Entry {
                source: self.source,
                earlier,
            };
            _ = cache::write(&self.file, &serde_json::json!(entry).to_string());
        }
    }
}
