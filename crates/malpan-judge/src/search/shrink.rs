//! Makes a failing input small enough to follow by hand, keeping the same failure.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use malpan_core::Rng;

use super::warm;
use crate::run::host::{Host, Stage};
use crate::run::runner::Runner;
use crate::run::times;
use crate::run::trial::Trial;

/// How many of the smallest cases are tried.
const SMALLEST: usize = 1000;

/// A real failure like this one on a smaller input, if one turns up in time.
pub async fn smaller(
    runner: &mut Runner<'_, impl Host>,
    trial: &Trial,
    rng: &mut Rng,
) -> Option<Trial> {
    // A program that never answers fails as well on this input as on a smaller one.
    let is_excess = trial.was_stopped() && runner.tally().answers().next().is_some();
    if !is_excess && !trial.is_wrong_or_broken() {
        return None;
    }
    runner.context.host.announce(Stage::Shrinking);
    loop {
        let was_warm = runner.can_run_warm().await && !is_excess;
        let small = among_smallest(runner, trial, rng).await;
        let time = times::SHRINKING[usize::from(is_excess)];
        let smaller = step_by_step(runner, small.unwrap_or(trial.clone()), time).await;
        if smaller.case == trial.case {
            return None;
        }
        // It must fail in a real process, and go over a limit with nothing beside it.
        let alone = runner.try_alone(&smaller.case, runner.context.limits).await;
        match alone.filter(|alone| alone.fails_like(trial)) {
            None if was_warm => runner.distrust_warm(),
            alone => return alone,
        }
    }
}

/// Taking parts away from a case often cannot lead to the cases that are as small as can be.
async fn among_smallest(
    runner: &mut Runner<'_, impl Host>,
    best: &Trial,
    rng: &mut Rng,
) -> Option<Trial> {
    let problem = runner.context.problem;
    let mut cases = problem.smallest(SMALLEST, rng);
    let effort = problem.effort(&best.case);
    cases.retain(|case| problem.effort(case) < effort);
    let is_alike = |trial: &Trial| trial.fails_like(best);
    let end = runner.now() + times::SMALLEST;
    let trials = warm::try_until(runner, &mut cases.into(), end, &is_alike).await;
    trials.into_iter().find(is_alike)
}

async fn step_by_step(
    runner: &mut Runner<'_, impl Host>,
    mut best: Trial,
    time: Duration,
) -> Trial {
    let (problem, deadline) = (runner.context.problem, runner.now() + time);
    let mut tried = HashSet::from([best.case.clone()]);
    let (mut part, mut has_gained) = (0, false);
    while runner.now() < deadline && runner.hindrance().is_none() {
        let Some(cases) = problem.smaller(&best.case, part) else {
            // The last cuts may have made room for the first again.
            if !std::mem::take(&mut has_gained) {
                break;
            }
            part = 0;
            continue;
        };
        let mut queue = VecDeque::from_iter(cases.into_iter().filter(|own| !tried.contains(own)));
        let (is_alike, mut smaller) = (|trial: &Trial| trial.fails_like(&best), None);
        while smaller.is_none() {
            let trials = warm::try_until(runner, &mut queue, deadline, &is_alike).await;
            if trials.is_empty() {
                break;
            }
            tried.extend(trials.iter().map(|trial| trial.case.clone()));
            smaller = trials.into_iter().find(is_alike);
        }
        match smaller {
            Some(smaller) => (best, has_gained) = (smaller, true),
            None => part += 1,
        }
    }
    best
}
