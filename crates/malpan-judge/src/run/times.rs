//! Every time limit of the judge. Those on a run all derive from what the site allowed it.

use std::time::Duration;

use super::host::{Limits, MEGABYTE};
use crate::program::language::Language;

const SECOND: Duration = Duration::from_secs(1);

/// What C++ is allowed for the one-line program that tests a language's tools.
pub const ONE_LINE: Duration = Duration::from_secs(2);
/// Another game's input may send a program into an endless loop, which is not worth waiting for.
pub const OTHER_GAME: Duration = SECOND;
/// For a warm run of the suite. What it does not reach is run for real.
pub const PREVIEW: Duration = Duration::from_secs(5);
/// For the rest of the suite, when a mistake is being named. A slow program must have time left.
pub const REST_OF_SUITE: Duration = Duration::from_secs(15);
/// For fitting a typed-in board to the answers.
pub const BOARD: Duration = Duration::from_secs(4);
/// For trying the smallest cases, and then for shrinking a failure that is quick or slow to show.
pub const SMALLEST: Duration = Duration::from_millis(500);
pub const SHRINKING: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(3)];
/// No short game takes as long to record, so a program that does is in an endless loop.
pub const RECORDING: Duration = Duration::from_secs(2);
/// After this, no further input is followed in order to find the wrong die, and to find what is
/// wrong on it.
pub const FOLLOWING: [Duration; 2] = [Duration::from_secs(8), Duration::from_secs(3)];
/// Unless the user has chosen a time: for all that comes after the suite, which is always finished.
pub const AFTER_SUITE: Duration = Duration::from_secs(90);
/// A program that takes longer than this for an input is slow: first, and then too slow for the
/// usual naming of its mistake.
pub const SLOW: [Duration; 2] = [Duration::from_millis(50), Duration::from_secs(2)];
/// For the short games that name a slow program's mistake, for a whole game that confirms it, and
/// for the whole games that a short one nominates.
pub const SHORT_GAMES: Duration = Duration::from_secs(12);
pub const SLOW_GAME: Duration = Duration::from_secs(45);
pub const NOMINATED: Duration = Duration::from_secs(10);
/// For one round of looking for what failures share.
pub const COMPARING: Duration = Duration::from_millis(400);
/// A program that takes longer than this for an input gains too little from a warm suite.
pub const WORTH_WARMING: Duration = Duration::from_millis(700);
/// Where runs are long, a batch of edits takes about this much CPU time.
pub const BATCH_OF_EDITS: Duration = Duration::from_secs(4);
/// The CPU time of the runs that show how many inputs one version of a program fails.
pub const MEASURING: Duration = Duration::from_secs(8);
/// For explaining what is still wrong after edits that only help.
pub const REMAINING: Duration = Duration::from_secs(25);
/// For the search for a fix, if the program has crashed on every input.
pub const HOPELESS: Duration = Duration::from_secs(8);
/// For an edit that has done well just as the search's time runs out.
pub const OVERTIME: Duration = Duration::from_secs(3);

/// For the fresh inputs that a fix is tried on. It gets some even with `--budget 0`.
pub fn for_a_fix(budget: Duration) -> Duration {
    (budget / 6).max(SECOND / 2)
}

/// What the site allowed a program for one of the games, given the time that it allowed C++.
pub fn on_site(language: Option<Language>, cpu: Duration) -> Limits {
    let memory = 512 * MEGABYTE;
    Limits { cpu, memory }.for_language(language)
}

impl Limits {
    /// With what the site added for a language, if these are the limits for C++.
    pub fn for_language(self, language: Option<Language>) -> Self {
        let [[times, seconds], [sizes, megabytes]] =
            language.unwrap_or(Language::MOST_ALLOWED).facts().allowance;
        Self {
            cpu: self.cpu * times + SECOND * seconds,
            memory: self.memory * u64::from(sizes) + u64::from(megabytes) * MEGABYTE,
        }
    }

    pub(crate) fn with_cpu(self, cpu: Duration) -> Self {
        Self { cpu, ..self }
    }

    /// With extra time for a slow program to show whether its answer is right.
    pub(crate) fn with_grace(self) -> Self {
        self.with_cpu(self.cpu + (3 * SECOND).max(self.cpu / 2))
    }

    /// For a program that may loop for ever: what an ordinary run needs, given the slowest so far.
    pub(crate) fn for_ordinary_run(self, peak: Duration) -> Self {
        self.with_cpu((peak * 3).max(SECOND / 2).min(self.cpu))
    }

    /// A warm run that is stopped is run again for real, so it is not waited for as long.
    pub(crate) fn for_warm_run(self, peak: Duration) -> Self {
        self.with_cpu((peak * 4).max(SECOND).min(self.cpu))
    }

    /// A warm process also spends time on its own upkeep, such as collecting earlier runs' garbage.
    pub(crate) fn with_upkeep(self) -> Self {
        self.with_cpu(self.cpu + SECOND / 4)
    }

    /// For an edited program. The likeliest edits get all the time that they could need.
    pub(crate) fn for_edit(self, peak: Duration, is_likely: bool) -> Self {
        let share = if is_likely || peak.is_zero() { 4 } else { 30 };
        self.with_cpu((peak * 3).max(self.cpu / share).min(self.cpu))
    }

    /// How long to go on looking for a wrong answer after a time-out.
    pub(crate) fn patience(self, has_answered_late: bool, has_ever_answered: bool) -> Duration {
        match (has_answered_late, has_ever_answered) {
            (true, _) => (self.cpu * 4).max(20 * SECOND),
            (false, true) => 5 * SECOND,
            (false, false) => SECOND,
        }
    }
}

/// For one batch of the inputs that test a diagnosis, given the slowest run so far.
pub fn testing_a_name(peak: Duration) -> Duration {
    (25 * SECOND).max(peak * 10)
}

/// For a run that follows its totals, given the slowest run so far. None if that is too long to wait.
pub fn following(peak: Duration) -> Option<Duration> {
    (peak < 8 * SECOND).then(|| (peak * 6).clamp(5 * SECOND, 25 * SECOND))
}

#[test]
fn limits_are_the_sites() {
    for (language, time, seconds, megabytes) in [
        (Language::Cpp, SECOND / 2, 0.5, 512),
        (Language::Java, SECOND / 2, 2.0, 1040),
        (Language::Python, 2 * SECOND, 8.0, 1056),
    ] {
        let Limits { cpu, memory } = on_site(Some(language), time);
        assert_eq!((cpu.as_secs_f64(), memory / MEGABYTE), (seconds, megabytes));
    }
}
