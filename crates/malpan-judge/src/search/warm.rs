//! Runs many cases in one process. That can differ from a real run, so it never decides a verdict.

use std::collections::VecDeque;
use std::time::Duration;

use log::debug;

use crate::problem::{Case, Problem};
use crate::run::host::Host;
use crate::run::runner::Runner;
use crate::run::trial::Trial;

/// The fewest cases that are worth a preview.
const FEWEST: usize = 24;

/// How many cases with known outputs check a preview, and how many others come before them.
/// What a program remembers from case to case cannot show in the first.
const CHECKS: usize = 6;
const BEFORE_CHECKS: usize = 16;

/// Runs cases until `end`, and returns those that seemed to go wrong.
pub async fn nominate(
    runner: &mut Runner<'_, impl Problem, impl Host>,
    cases: &[Case],
    end: Duration,
) -> VecDeque<Case> {
    let mut failing = VecDeque::new();
    for (index, answer) in runner.try_warm(cases, true, end).await {
        match answer {
            Some(answer) => runner.count_warm(cases[index].clone(), answer),
            None => failing.push_back(cases[index].clone()),
        }
    }
    failing
}

/// What a program that is known to give wrong answers gives for some of the cases. There is
/// nothing unless it also repeats what it gave in real runs.
pub async fn preview(
    runner: &mut Runner<'_, impl Problem, impl Host>,
    cases: &[Case],
    time: Duration,
) -> Vec<(Case, String)> {
    let is_orderly = runner.tally().failures.iter().all(Trial::is_wrong_answer);
    let is_worth_it = cases.len() >= FEWEST && is_orderly && runner.hindrance().is_none();
    if !is_worth_it || !runner.can_run_warm().await {
        return Vec::new();
    }
    let mut answers = (runner.tally().answers()).map(|(case, own)| (case.clone(), own.to_owned()));
    let last = answers.next_back();
    let (known, printed): (Vec<_>, Vec<_>) = answers.take(CHECKS - 1).chain(last).unzip();
    let checks = BEFORE_CHECKS..BEFORE_CHECKS + known.len();
    let all = [&cases[..BEFORE_CHECKS], &known, &cases[BEFORE_CHECKS..]].concat();
    let mut outcomes = runner.try_warm(&all, false, runner.now() + time).await;
    let mut expected = checks.clone().zip(printed.into_iter().map(Some));
    if !expected.all(|outcome| outcomes.contains(&outcome)) {
        debug!("warm runs did not repeat what real runs printed");
        runner.stop_running_warm();
        return Vec::new();
    }
    outcomes.retain(|(index, _)| !checks.contains(index));
    let answers =
        (outcomes.into_iter()).filter_map(|(index, own)| Some((all[index].clone(), own?)));
    let answers = answers.inspect(|(case, answer)| runner.count_warm(case.clone(), answer.clone()));
    answers.collect()
}
