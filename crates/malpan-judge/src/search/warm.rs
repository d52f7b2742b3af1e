//! Runs many cases in one process. That can differ from a real run, so no failure rests on it.

use std::collections::VecDeque;
use std::time::Duration;

use log::debug;

use crate::problem::Case;
use crate::program::harmless;
use crate::program::source::SourceCode;
use crate::run::host::Host;
use crate::run::runner::Runner;
use crate::run::tally::Origin;
use crate::run::trial::Trial;

/// The fewest cases that are worth a preview.
const FEWEST: usize = 24;

/// How many cases with known answers check the warm runs.
const CHECKS: usize = 3;

/// What warm runs have shown.
#[derive(Default)]
pub struct Nominated {
    pub failing: VecDeque<Case>,
    /// The other cases, each with the time that it took.
    pub passed: Vec<(Duration, Case)>,
}

/// Whether a right answer in a warm run can stand for a real one. A program needs more than what
/// solutions use in order to tell the two apart, except that in C any stray read can.
pub fn is_faithful(source: &SourceCode) -> bool {
    source
        .tree()
        .is_some_and(|tree| !tree.syntax.is_unchecked())
        && harmless::risk(source).is_none()
}

/// Runs cases until `end` or one that goes wrong, and counts those that go right.
pub async fn nominate(
    runner: &mut Runner<'_, impl Host>,
    cases: &[Case],
    end: Duration,
    origin: Origin,
) -> Nominated {
    let (mut nominated, fails) = (Nominated::default(), |own: &Trial| own.fault.is_some());
    for trial in runner.try_warm(cases, end, &fails).await {
        if fails(&trial) {
            nominated.failing.push_back(trial.case);
        } else {
            nominated
                .passed
                .push((trial.run.usage.cpu, trial.case.clone()));
            runner.count_warm(trial, origin);
        }
    }
    nominated
}

/// Runs the cases of a program that is known to fail, to learn about that failure: warm, if warm runs
/// repeat what real ones did. Stops as [`Runner::try_until`] does.
pub async fn try_until(
    runner: &mut Runner<'_, impl Host>,
    queue: &mut VecDeque<Case>,
    end: Duration,
    is_enough: &(dyn Fn(&Trial) -> bool + Sync),
) -> Vec<Trial> {
    let mut trials = Vec::new();
    if !queue.is_empty() && runner.now() < end && repeats_real_runs(runner).await {
        let stops = |own: &Trial| is_enough(own) || !is_orderly(own);
        trials = runner.try_warm(queue.make_contiguous(), end, &stops).await;
        if let Some(count) = trials.iter().position(|own| !is_orderly(own)) {
            runner.stop_running_warm();
            trials.truncate(count);
        }
        queue.drain(..trials.len());
        (trials.iter()).for_each(|trial| runner.count_warm(trial.clone(), Origin::Warm));
    }
    if !trials.iter().any(is_enough) {
        trials.extend(runner.try_until(queue, Some(end), is_enough).await);
    }
    trials
}

/// What warm runs alone answer for some of the cases.
pub async fn preview(
    runner: &mut Runner<'_, impl Host>,
    cases: &[Case],
    time: Duration,
) -> Vec<(Case, String)> {
    if cases.len() < FEWEST || !repeats_real_runs(runner).await {
        return Vec::new();
    }
    let is_odd = |own: &Trial| !is_orderly(own);
    let mut trials = runner.try_warm(cases, runner.now() + time, &is_odd).await;
    // A real run must show a crash, since the report then tells of it.
    trials.retain(|own| own.fault.is_none() || own.is_wrong_answer());
    let answer = |own: &Trial| Some((own.case.clone(), own.answer.clone()?));
    let answers = trials.iter().filter_map(answer).collect();
    (trials.into_iter()).for_each(|trial| runner.count_warm(trial, Origin::Warm));
    answers
}

/// Only real runs tell of limits and of untidy output.
fn is_orderly(trial: &Trial) -> bool {
    trial.fault.is_none() || trial.is_wrong_or_broken()
}

/// Whether warm runs end as the known failures did, and give some of the known answers. That is
/// tried once, and twice over, since what a program remembers cannot show in its first run.
async fn repeats_real_runs(runner: &mut Runner<'_, impl Host>) -> bool {
    let failures = runner.tally().failures.clone();
    if !failures.iter().all(is_orderly)
        || runner.hindrance().is_some()
        || !runner.can_run_warm().await
    {
        return false;
    } else if std::mem::replace(&mut runner.has_checked_warm, true) {
        return true;
    }
    let answers = runner.tally().answers().take(CHECKS);
    let mut known = Vec::from_iter(answers.map(|(case, own)| (case.clone(), Some(own.to_owned()))));
    known.extend(
        failures
            .iter()
            .map(|own| (own.case.clone(), own.answer.clone())),
    );
    let known = [&known[..], &known].concat();
    let cases = Vec::from_iter(known.iter().map(|own| own.0.clone()));
    let trials = runner
        .try_warm(&cases, runner.end, &|own| !is_orderly(own))
        .await;
    let is_alike = |(trial, (case, answer)): (&Trial, &(Case, _))| {
        let failure = failures.iter().find(|own| own.case == *case);
        trial.answer == *answer && failure.is_none_or(|own| own.fails_like(trial))
    };
    let repeats = trials.len() == known.len() && trials.iter().zip(&known).all(is_alike);
    if !repeats {
        debug!("warm runs did not repeat what real runs did");
        runner.stop_running_warm();
    }
    repeats
}
