//! All that is known about a program so far.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Duration;

use malpan_core::diagnosis::Diagnosis;
use malpan_core::mistakes::Mistake;

use crate::explain::moves::{Account, Silence};
use crate::explain::other_game::OtherGame;
use crate::explain::shared::Shared;
use crate::fix::Repair;
use crate::host::{Execution, Files, Hindrance, Usage};
use crate::note::Note;
use crate::source::FileName;
use crate::trial::Trial;

/// How many right answers are remembered, so that a long search stays in bounded memory.
const MOST_REMEMBERED: usize = 20_000;

pub struct Evidence<C> {
    pub notes: Vec<Note>,
    pub is_confined: bool,
    /// Why edited copies may not run.
    pub risk: Option<malpan_core::Text>,
    pub has_skipped_fix: bool,
    /// How many times the program was started.
    pub runs: u64,
    /// The hashes of the inputs that it was given, warm or not, and of those that it failed.
    pub tried: HashSet<u64>,
    pub failed: HashSet<u64>,
    /// How many of them the search took from the suite.
    pub from_suite: usize,
    /// Each case that was answered, with the program's number.
    pub answers: Vec<(C, i32)>,
    /// The same for the cases of the suite that were only run warm.
    pub previewed: Vec<(C, i32)>,
    /// The most that any run used and still answered.
    pub peak: Usage,
    /// The first failure of each kind, in the order of finding.
    pub failures: Vec<Trial<C>>,
    /// The first time-out that a second run confirmed, and the time by then.
    pub time_out: Option<(Trial<C>, Duration)>,
    pub own_files: Option<OwnFiles<C>>,
    pub has_looked_for_files: bool,
    /// Whether the program can run warm, once that has been tried.
    pub runs_warm: Option<bool>,
    /// The failure to report.
    pub finding: Option<Finding<C>>,
    /// The game that the program turned out to be written for, if it is not this one.
    pub other_game: Option<OtherGame>,
    /// What the recording of that failure showed, if one was tried.
    pub account: Option<Result<Account, Silence>>,
    /// The lines that seem to hold the wrong entries of a typed-in board.
    pub wrong_entries: Vec<usize>,
    /// The line that a traceback names.
    pub crash_line: Option<usize>,
    pub repair: Option<Repair>,
    /// What the failing games have in common.
    pub shared: Option<Shared>,
    /// Once there is one, nothing more is run.
    pub hindrance: Option<Hindrance>,
}

/// The files that the program uses in place of the standard streams.
pub struct OwnFiles<C> {
    pub read: Option<FileName>,
    pub written: Option<FileName>,
    /// Whether later runs go through them.
    pub is_supplied: bool,
    /// How the program failed without them.
    pub failure: Trial<C>,
}

pub struct Finding<C> {
    pub trial: Trial<C>,
    pub explanation: Explanation,
}

pub enum Explanation {
    /// Nobody has looked, or the run speaks for itself.
    Unsought,
    /// The file that the program reads is the whole reason.
    OwnFile,
    /// The answers are wrong, but no known mistake predicts them.
    Unknown,
    Named(Diagnosis),
    /// More entries of a typed-in board are wrong than a model can hold.
    Board(Vec<Mistake>),
    /// Another run of the same input, which went differently.
    Varies(Execution),
}

impl<C: Clone> Evidence<C> {
    pub fn new() -> Self {
        Self {
            notes: Vec::new(),
            is_confined: false,
            risk: None,
            has_skipped_fix: false,
            runs: 0,
            from_suite: 0,
            tried: HashSet::new(),
            failed: HashSet::new(),
            answers: Vec::new(),
            previewed: Vec::new(),
            peak: Usage::default(),
            failures: Vec::new(),
            time_out: None,
            own_files: None,
            has_looked_for_files: false,
            runs_warm: None,
            finding: None,
            other_game: None,
            account: None,
            wrong_entries: Vec::new(),
            crash_line: None,
            repair: None,
            shared: None,
            hindrance: None,
        }
    }

    pub fn supplied_files(&self) -> Files {
        let files = self.own_files.as_ref().filter(|files| files.is_supplied);
        files.map_or(Files::default(), |files| {
            Files::of(files.read.as_ref(), files.written.as_ref())
        })
    }

    /// Chooses the failure to report: a decisive one, or else the first.
    pub fn with_finding(mut self) -> Self {
        let decisive = self.failures.iter().find(|trial| trial.is_decisive());
        let worst = decisive.or(self.failures.first());
        let (trial, explanation) = match &self.own_files {
            Some(file) if !file.is_supplied || worst.is_none() => {
                (worst.or(Some(&file.failure)), Explanation::OwnFile)
            }
            _ => (worst, Explanation::Unsought),
        };
        self.finding = trial.cloned().map(|trial| Finding { trial, explanation });
        self
    }

    /// The failure to report, while nothing explains it and there is hope of that.
    pub fn unexplained(&self) -> Option<Trial<C>> {
        let finding = self.finding.as_ref().filter(|_| self.hindrance.is_none())?;
        matches!(
            finding.explanation,
            Explanation::Unsought | Explanation::Unknown
        )
        .then(|| finding.trial.clone())
    }

    /// The failure to report, if it comes the same way each time and from the program's own logic.
    pub fn traceable(&self) -> Option<Trial<C>> {
        let finding = self.finding.as_ref().filter(|_| self.hindrance.is_none())?;
        let is_settled = matches!(
            finding.explanation,
            Explanation::Varies(_) | Explanation::OwnFile
        );
        (!is_settled).then(|| finding.trial.clone())
    }

    /// Whether the program is for a game with other inputs, so that there is no more to explain.
    pub fn reads_other_inputs(&self) -> bool {
        self.other_game.is_some_and(|other| !other.has_same_inputs)
    }

    /// The mistakes that explain the failure.
    pub fn mistakes(&self) -> &[Mistake] {
        match self.finding.as_ref().map(|finding| &finding.explanation) {
            Some(Explanation::Named(diagnosis)) => diagnosis.model.mistakes(),
            Some(Explanation::Board(entries)) => entries,
            _ => &[],
        }
    }

    pub fn concluding(mut self, trial: Trial<C>, explanation: Explanation) -> Self {
        self.finding = Some(Finding { trial, explanation });
        self
    }
}

impl<C: Clone + Hash> Evidence<C> {
    pub fn record(&mut self, trial: &Trial<C>) {
        self.count(&trial.case, trial.fault.is_some());
        if trial.fault.is_some() && self.failures.iter().all(|known| known.fault != trial.fault) {
            self.failures.push(trial.clone());
        }
        if let Some(answer) = trial.answer() {
            self.peak = self.peak.max(trial.run.usage);
            if answer != trial.expected || self.answers.len() < MOST_REMEMBERED {
                self.answers.push((trial.case.clone(), answer));
            }
        }
    }

    pub fn count(&mut self, case: &C, has_failed: bool) {
        self.tried.insert(hash(case));
        self.failed.extend(has_failed.then(|| hash(case)));
    }

    pub fn has_tried(&self, case: &C) -> bool {
        self.tried.contains(&hash(case))
    }
}

fn hash(case: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(case)
}
