//! Looks for a failure: in the suite, and then among fresh inputs.

pub mod own_file;
pub mod shrink;
pub mod tidy;
pub mod warm;

use std::collections::VecDeque;
use std::time::Duration;

use log::debug;
use malpan_core::Rng;

use crate::problem::{Case, Problem};
use crate::run::host::{Host, Stage};
use crate::run::runner::Runner;
use crate::run::trial::Trial;
use own_file::OwnFiles;

/// How many fresh inputs are made at a time, if each gets a process.
const COLD_BATCH: usize = 512;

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
    pub async fn whole<P: Problem, H: Host>(
        &mut self,
        runner: &mut Runner<'_, P, H>,
        budget: Duration,
        rng: &mut Rng,
    ) {
        let (host, problem) = (runner.context.host, runner.context.problem);
        let suite = problem.suite().await;
        host.announce(Stage::Suite(suite.len()));
        let untried = suite.iter().filter(|case| !runner.tally().has_tried(case));
        self.try_cold(runner, untried.cloned().collect(), None)
            .await;
        self.from_suite = suite
            .iter()
            .filter(|case| runner.tally().has_tried(case))
            .count();
        if budget.is_zero() || self.is_over(runner) {
            return;
        }
        let is_warm = self.is_warm(runner).await;
        let size = if is_warm { H::WARM_BATCH } else { COLD_BATCH };
        host.announce(Stage::Fresh(budget));
        // On a busy machine, making the first batch could use up the whole budget.
        let first = problem.fresh(size, rng).await;
        let end = runner.end.min(host.now() + budget);
        self.try_quickly(runner, first, end).await;
        while !self.is_over(runner) && host.now() < end {
            let cases = problem.fresh(size, rng).await;
            self.try_quickly(runner, cases, end).await;
        }
    }

    /// Runs those of the cases that are new, until `end`: warm, if the program allows it.
    pub async fn try_quickly(
        &mut self,
        runner: &mut Runner<'_, impl Problem, impl Host>,
        mut cases: Vec<Case>,
        end: Duration,
    ) {
        loop {
            cases.retain(|case| !runner.tally().has_tried(case));
            if cases.is_empty() || self.is_over(runner) || runner.now() >= end {
                return;
            } else if !self.is_warm(runner).await {
                return self.try_cold(runner, cases.into(), Some(end)).await;
            }
            // A warm run can differ from a real one, so it may only nominate an input.
            let nominated = warm::nominate(runner, &cases, end).await;
            self.false_alarms += nominated.len();
            self.try_cold(runner, nominated, None).await;
        }
    }

    /// Gives each case a process, until the search is over.
    pub async fn try_cold(
        &mut self,
        runner: &mut Runner<'_, impl Problem, impl Host>,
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

    async fn is_warm(&self, runner: &mut Runner<'_, impl Problem, impl Host>) -> bool {
        let is_faultless = runner.tally().failures.is_empty() && self.own_files.is_none();
        is_faultless && self.false_alarms < MOST_FALSE_ALARMS && runner.can_run_warm().await
    }

    fn is_over(&self, runner: &Runner<'_, impl Problem, impl Host>) -> bool {
        runner.hindrance().is_some()
            || runner.tally().failures.iter().any(Trial::is_decisive)
            || self.has_stopped_early(runner)
            || end_of_patience(runner).is_some_and(|end| runner.now() >= end)
    }

    pub fn has_stopped_early(&self, runner: &Runner<'_, impl Problem, impl Host>) -> bool {
        let is_untidy =
            self.own_files.is_some() || runner.tally().failures.iter().any(Trial::is_untidy);
        self.stops_early && is_untidy
    }
}

/// Until when to look for a wrong answer, if the program has timed out.
fn end_of_patience(runner: &Runner<'_, impl Problem, impl Host>) -> Option<Duration> {
    let (slow, since) = runner.tally().time_out.as_ref()?;
    let has_answered = runner.tally().answers().next().is_some();
    let patience = (runner.context.limits).patience(slow.answer.is_some(), has_answered);
    Some(*since + patience)
}
