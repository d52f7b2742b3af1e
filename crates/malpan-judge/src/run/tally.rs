//! What a program has done so far. Only its runner writes here.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use super::host::Usage;
use super::trial::Trial;
use crate::problem::Case;

/// How many right answers are remembered, and how much text, so that a long search stays in bounded memory.
const MOST_REMEMBERED: usize = 20_000;
const MOST_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Tally {
    /// The hashes of the inputs that it was given, warm or not, and of those that it failed.
    tried: HashSet<u64>,
    failed: HashSet<u64>,
    pub seen: Vec<Seen>,
    bytes: usize,
    /// The most that any run used and still answered.
    pub peak: Usage,
    /// The first failure of each kind, in the order of finding.
    pub failures: Vec<Trial>,
    /// The first time-out that a second run confirmed, and the time by then.
    pub time_out: Option<(Trial, Duration)>,
}

#[derive(Clone)]
pub struct Seen {
    pub case: Case,
    pub answer: Option<String>,
    pub has_failed: bool,
    pub origin: Origin,
}

/// What kind of run gave an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Real,
    /// A warm run of the suite that went right, by a program that cannot tell it from a real one.
    InPlaceOfReal,
    Warm,
}

impl Seen {
    pub(super) fn of(trial: Trial, origin: Origin) -> Self {
        Self {
            has_failed: trial.fault.is_some(),
            case: trial.case,
            answer: trial.answer,
            origin,
        }
    }

    pub fn is_right(&self) -> bool {
        self.answer.as_ref() == Some(&self.case.right)
    }
}

impl Tally {
    pub(super) fn record(&mut self, trial: &Trial) {
        if trial.fault.is_some() && self.failures.iter().all(|known| known.fault != trial.fault) {
            self.failures.push(trial.clone());
        }
        if trial.answer.is_some() {
            self.peak = self.peak.max(trial.run.usage);
        }
        self.count(Seen::of(trial.clone(), Origin::Real));
    }

    pub(super) fn forget_warm(&mut self) {
        self.seen.retain(|seen| seen.origin == Origin::Real);
        self.tried = self.seen.iter().map(|seen| hash(&seen.case)).collect();
    }

    pub(super) fn count(&mut self, seen: Seen) {
        let input = hash(&seen.case);
        self.tried.insert(input);
        self.failed.extend(seen.has_failed.then_some(input));
        let bytes = self.bytes + seen.case.input.len() + seen.case.right.len();
        if seen.has_failed || self.seen.len() < MOST_REMEMBERED && bytes < MOST_BYTES {
            self.bytes = bytes;
            self.seen.push(seen);
        }
    }

    pub fn has_tried(&self, case: &Case) -> bool {
        self.tried.contains(&hash(case))
    }

    /// How many different inputs it has failed, and how many it was given.
    pub fn counts(&self) -> [usize; 2] {
        [self.failed.len(), self.tried.len()]
    }

    /// Each case that a real run answered, or one in its place, with that answer.
    pub fn answers(&self) -> impl DoubleEndedIterator<Item = (&Case, &str)> + Clone {
        let real = self.seen.iter().filter(|seen| seen.origin != Origin::Warm);
        real.filter_map(|seen| Some((&seen.case, seen.answer.as_deref()?)))
    }

    /// The answers to the first so many cases, warm or not.
    pub fn first_answers(&self, count: usize) -> impl Iterator<Item = (&Case, &str)> {
        let first = self.seen.iter().take(count);
        first.filter_map(|seen| Some((&seen.case, seen.answer.as_deref()?)))
    }

    /// The failure to report: a decisive one, or else the first.
    pub fn worst(&self) -> Option<&Trial> {
        let decisive = self.failures.iter().find(|trial| trial.is_decisive());
        decisive.or(self.failures.first())
    }
}

fn hash(case: &Case) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(&case.input)
}
