//! Looks for a failure: in the suite, and then among fresh inputs.

pub mod own_file;
pub mod shrink;
pub mod tidy;
pub mod warm;

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::time::Duration;

use log::debug;
use malpan_core::Rng;

use crate::problem::Case;
use crate::run::host::{Host, Stage};
use crate::run::runner::Runner;
use crate::run::{tally::Origin, times, trial::Trial};
use own_file::OwnFiles;

/// How many fresh inputs are made at a time.
const BATCH: usize = 512;

/// How many inputs of a warm suite get a real process: the first so many, and the slowest so many.
const FIRST: usize = 2;
const HEAVIEST: usize = 4;

/// After this many warm failures that a real run did not repeat, the program is run cold.
const MOST_FALSE_ALARMS: usize = 2;

/// The failures that it finds are in the runner's tally.
#[derive(Default)]
pub struct Search {
    pub own_files: Option<OwnFiles>,
    /// How many inputs of the suite were tried.
    pub from_suite: usize,
    /// Whether any failure ends it, since the next step may be to judge a tidier copy.
    pub stops_early: bool,
    has_looked_for_files: bool,
    false_alarms: usize,
}

impl Search {
    /// Runs the suite, and then fresh inputs for as long as `budget` allows.
    pub async fn whole<H: Host>(
        &mut self,
        runner: &mut Runner<'_, H>,
        budget: Duration,
        rng: &mut Rng,
    ) {
        let (host, problem) = (runner.context.host, runner.context.problem);
        let suite = problem.suite();
        host.announce(Stage::Suite(suite.len()));
        if runner.source.is_some_and(warm::is_faithful) {
            self.try_suite_warm(runner, &suite).await;
        }
        self.try_cold(runner, untried(runner, &suite).into(), None)
            .await;
        self.from_suite = suite
            .iter()
            .filter(|case| runner.tally().has_tried(case))
            .count();
        if budget.is_zero() || self.is_over(runner) {
            return;
        }
        self.is_warm(runner).await;
        host.announce(Stage::Fresh(budget));
        // On a busy machine, making the first batch could use up the whole budget.
        let first = problem.fresh(BATCH, rng);
        let end = runner.end.min(host.now() + budget);
        self.try_quickly(runner, first, end).await;
        while !self.is_over(runner) && host.now() < end {
            let cases = problem.fresh(BATCH, rng);
            if cases.is_empty() {
                break;
            }
            self.try_quickly(runner, cases, end).await;
        }
    }

    /// Runs those of the cases that are new, until `end`: warm, if the program allows it.
    pub async fn try_quickly(
        &mut self,
        runner: &mut Runner<'_, impl Host>,
        cases: Vec<Case>,
        end: Duration,
    ) {
        self.try_warm(runner, &cases, end, Origin::Warm).await;
        self.try_cold(runner, untried(runner, &cases).into(), Some(end))
            .await;
    }

    /// Real processes show the exit status, time and memory. If they cast any doubt on the warm
    /// runs, those are forgotten.
    async fn try_suite_warm(&mut self, runner: &mut Runner<'_, impl Host>, suite: &[Case]) {
        let first = untried(runner, &suite[..FIRST.min(suite.len())]);
        self.try_cold(runner, first.into(), None).await;
        if runner.tally().peak.cpu > times::WORTH_WARMING {
            return;
        }
        let mut passed = (self.try_warm(runner, suite, runner.end, Origin::InPlaceOfReal)).await;
        if passed.is_empty() || self.is_over(runner) {
            return;
        }
        passed.sort_by_key(|own| Reverse(own.0));
        let heaviest = passed.into_iter().take(HEAVIEST).map(|own| own.1);
        self.try_cold(runner, heaviest.collect(), None).await;
        let (peak, limits) = (runner.tally().peak, runner.context.limits);
        let is_near_limit = 2 * peak.cpu > limits.cpu || 2 * peak.memory > limits.memory;
        if is_near_limit || !runner.tally().failures.is_empty() {
            debug!("the suite is run again in real processes");
            runner.distrust_warm();
        }
    }

    /// Goes on for as long as the program can run warm. Returns the cases that went right so.
    async fn try_warm(
        &mut self,
        runner: &mut Runner<'_, impl Host>,
        cases: &[Case],
        end: Duration,
        origin: Origin,
    ) -> Vec<(Duration, Case)> {
        let mut passed = Vec::new();
        loop {
            let cases = untried(runner, cases);
            let is_done = cases.is_empty() || self.is_over(runner) || runner.now() >= end;
            if is_done || !self.is_warm(runner).await {
                return passed;
            }
            let nominated = warm::nominate(runner, &cases, end, origin).await;
            passed.extend(nominated.passed);
            let (count, peak) = (nominated.failing.len(), runner.tally().peak.cpu);
            self.try_cold(runner, nominated.failing, None).await;
            // A run that was stopped for being slower than all before it was no false alarm.
            self.false_alarms += count * usize::from(runner.tally().peak.cpu < 2 * peak);
        }
    }

    /// Gives each case a process, until the search is over.
    pub async fn try_cold(
        &mut self,
        runner: &mut Runner<'_, impl Host>,
        mut queue: VecDeque<Case>,
        deadline: Option<Duration>,
    ) {
        while !self.is_over(runner) {
            let end = deadline.into_iter().chain(end_of_patience(runner)).min();
            let stops_early = self.stops_early;
            let is_enough = |trial: &Trial| trial.is_decisive() || stops_early && trial.is_untidy();
            let trials = runner.try_until(&mut queue, end, &is_enough).await;
            if trials.is_empty() {
                break;
            } else if let Some(failure) = trials.iter().find(|trial| !trial.is_right())
                && !std::mem::replace(&mut self.has_looked_for_files, true)
            {
                debug!("first {:?} on {:?}", failure.fault, failure.case.input);
                self.own_files = own_file::recognise(runner, failure).await;
                if let Some(files) = self.own_files.as_ref().filter(|files| files.is_supplied) {
                    runner.supply(files.paths());
                    (trials.into_iter().rev()).for_each(|trial| queue.push_front(trial.case));
                }
            }
        }
    }

    async fn is_warm(&self, runner: &mut Runner<'_, impl Host>) -> bool {
        let is_faultless = runner.tally().failures.is_empty() && self.own_files.is_none();
        is_faultless && self.false_alarms < MOST_FALSE_ALARMS && runner.can_run_warm().await
    }

    fn is_over(&self, runner: &Runner<'_, impl Host>) -> bool {
        runner.hindrance().is_some()
            || runner.tally().failures.iter().any(Trial::is_decisive)
            || self.has_stopped_early(runner)
            || end_of_patience(runner).is_some_and(|end| runner.now() >= end)
    }

    pub fn has_stopped_early(&self, runner: &Runner<'_, impl Host>) -> bool {
        let is_untidy =
            self.own_files.is_some() || runner.tally().failures.iter().any(Trial::is_untidy);
        self.stops_early && is_untidy
    }
}

fn untried(runner: &Runner<'_, impl Host>, cases: &[Case]) -> Vec<Case> {
    let new = cases.iter().filter(|case| !runner.tally().has_tried(case));
    new.cloned().collect()
}

/// Until when to look for a wrong answer, if the program has timed out.
fn end_of_patience(runner: &Runner<'_, impl Host>) -> Option<Duration> {
    let (slow, since) = runner.tally().time_out.as_ref()?;
    let has_answered = runner.tally().answers().next().is_some();
    let patience = (runner.context.limits).patience(slow.answer.is_some(), has_answered);
    Some(*since + patience)
}
