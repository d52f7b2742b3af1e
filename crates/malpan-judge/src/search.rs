//! Looks for a failure: in the suite, and then among fresh inputs.

use std::collections::VecDeque;
use std::time::Duration;

use malpan_core::{Puzzle, Rng};

use crate::evidence::Evidence;
use crate::host::{Host, Stage};
use crate::own_file;
use crate::runner::Runner;
use crate::trial::Trial;
use crate::warm;

const SECOND: Duration = Duration::from_secs(1);

/// How many fresh inputs are made at a time.
const COLD_LOT: usize = 512;

/// After this many warm failures that a real run did not repeat, the program is run cold.
const MOST_FALSE_ALARMS: usize = 2;

pub async fn one_input<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    mut evidence: Evidence<P::Case>,
    case: &P::Case,
) -> Evidence<P::Case> {
    try_cases(runner, &mut evidence, [case.clone()].into(), None).await;
    evidence
}

pub async fn suite<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    mut evidence: Evidence<P::Case>,
) -> Evidence<P::Case> {
    let suite = VecDeque::from_iter(runner.puzzle.suite().into_iter().map(|entry| entry.case));
    runner.host.announce(Stage::Suite(suite.len()));
    try_cases(runner, &mut evidence, suite, None).await;
    evidence.from_suite = evidence.tried.len();
    evidence
}

pub async fn fresh_inputs<P: Puzzle, H: Host>(
    runner: &Runner<'_, P, H>,
    mut evidence: Evidence<P::Case>,
    budget: Duration,
    rng: &mut Rng,
) -> Evidence<P::Case> {
    let Runner { host, puzzle, .. } = *runner;
    let is_faultless = evidence.failures.is_empty() && evidence.own_files.is_none();
    let may_be_warm = is_faultless && !budget.is_zero() && !is_over(runner, &evidence);
    let mut alarms_left = if may_be_warm && warm::is_ready(runner, &mut evidence).await {
        MOST_FALSE_ALARMS
    } else {
        0
    };
    let suite = Vec::from_iter(puzzle.suite().into_iter().map(|entry| entry.case));
    let end = runner.end.min(host.now() + budget);
    host.announce(Stage::Fresh(budget));
    while !is_over(runner, &evidence) && host.now() < end {
        let mut cases = puzzle.aimed_cases(
            if alarms_left > 0 {
                H::WARM_LOT
            } else {
                COLD_LOT
            },
            &suite,
            rng,
        );
        cases.retain(|case| !evidence.has_tried(case));
        if alarms_left == 0 {
            try_cases(runner, &mut evidence, cases.into(), Some(end)).await;
        } else {
            // A warm run can differ from a real one, so it may only nominate an input.
            let nominated = warm::nominate(runner, &mut evidence, cases, end).await;
            alarms_left = alarms_left.saturating_sub(nominated.len());
            try_cases(runner, &mut evidence, nominated, None).await;
        }
    }
    evidence
}

/// Runs cases until the search is over.
async fn try_cases<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: &mut Evidence<P::Case>,
    mut queue: VecDeque<P::Case>,
    deadline: Option<Duration>,
) {
    while !is_over(runner, evidence) {
        let end = deadline
            .into_iter()
            .chain(end_of_patience(runner, evidence))
            .min();
        let trials = runner
            .try_until(evidence, &mut queue, end, &Trial::is_decisive)
            .await;
        let failure = trials
            .iter()
            .find(|trial| trial.answer() != Some(trial.expected));
        if trials.is_empty() {
            break;
        } else if let Some(failure) = failure
            && !std::mem::replace(&mut evidence.has_looked_for_files, true)
        {
            evidence.own_files = own_file::recognise(runner, evidence, failure).await;
            if evidence
                .own_files
                .as_ref()
                .is_some_and(|files| files.is_supplied)
            {
                // What it did without its files says nothing about its logic.
                (evidence.answers, evidence.failures, evidence.time_out) = Default::default();
                trials
                    .into_iter()
                    .rev()
                    .for_each(|trial| queue.push_front(trial.case));
            }
        }
    }
}

fn is_over<P: Puzzle>(runner: &Runner<'_, P, impl Host>, evidence: &Evidence<P::Case>) -> bool {
    evidence.hindrance.is_some()
        || evidence.failures.iter().any(Trial::is_decisive)
        || end_of_patience(runner, evidence).is_some_and(|end| runner.host.now() >= end)
}

/// Until when to look for a wrong answer, if the program has timed out.
fn end_of_patience<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: &Evidence<P::Case>,
) -> Option<Duration> {
    let (slow, since) = evidence.time_out.as_ref()?;
    Some(match slow.answer() {
        Some(_) => *since + (runner.limits.cpu * 4).max(20 * SECOND),
        None if evidence.answers.is_empty() => *since + SECOND,
        None => *since + 5 * SECOND,
    })
}
