//! Runs many cases in one process. That can differ from a real run, so it never decides a verdict.

use std::collections::VecDeque;
use std::time::Duration;

use malpan_core::Puzzle;

use crate::evidence::Evidence;
use crate::host::{Host, WarmCase};
use crate::runner::Runner;
use crate::trial::Trial;

/// The fewest cases that are worth a preview.
const FEWEST: usize = 24;

/// How many cases with known outputs check a preview, and how many others come before them.
/// What a program remembers from case to case cannot show in the first.
const CHECKS: usize = 6;
const BEFORE_CHECKS: usize = 16;

pub async fn is_ready<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: &mut Evidence<P::Case>,
) -> bool {
    if evidence.runs_warm.is_none() {
        evidence.runs_warm = Some(runner.host.warm_up(runner.built).await);
    }
    evidence.runs_warm == Some(true)
}

/// Runs cases until `end`, and returns those that seemed to go wrong.
pub async fn nominate<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: &mut Evidence<P::Case>,
    cases: Vec<P::Case>,
    end: Duration,
) -> VecDeque<P::Case> {
    let answers = runner.puzzle.solve_all(&cases).into_iter().map(Some);
    let inputs = Vec::from_iter(
        cases
            .iter()
            .zip(answers)
            .map(|(case, answer)| warm_case(case, answer)),
    );
    let outcomes = run(runner, evidence, &inputs, end).await;
    for &(index, _) in &outcomes {
        evidence.count(&cases[index], false);
    }
    let failing = outcomes.into_iter().filter(|(_, number)| number.is_none());
    failing.map(|(index, _)| cases[index].clone()).collect()
}

/// What a program that is known to print wrong numbers prints for some of the cases. There is
/// nothing unless it also repeats what it printed in real runs.
pub async fn preview<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: &mut Evidence<P::Case>,
    cases: &[P::Case],
    time: Duration,
) -> Vec<(P::Case, i32)> {
    let is_orderly = evidence.failures.iter().all(Trial::is_wrong_number)
        && evidence.own_files.is_none()
        && evidence.hindrance.is_none();
    if cases.len() < FEWEST || !is_orderly || !is_ready(runner, evidence).await {
        return Vec::new();
    }
    let (first, last) = (
        evidence.answers.iter().take(CHECKS - 1),
        evidence.answers.last(),
    );
    let known = Vec::from_iter(first.chain(last).cloned());
    let checks = BEFORE_CHECKS..BEFORE_CHECKS + known.len();
    let mut all = cases.to_vec();
    all.splice(
        checks.start..checks.start,
        known.iter().map(|(case, _)| case.clone()),
    );
    let inputs = Vec::from_iter(all.iter().map(|case| warm_case(case, None)));
    let end = runner.end.min(runner.host.now() + time);
    let outcomes = run(runner, evidence, &inputs, end).await;

    let repeats =
        |(index, (_, number)): (usize, &(_, i32))| outcomes.contains(&(index, Some(*number)));
    if !checks.clone().zip(&known).all(repeats) {
        evidence.runs_warm = Some(false);
        return Vec::new();
    }
    let news = outcomes.iter().filter(|(index, _)| !checks.contains(index));
    let answers =
        Vec::from_iter(news.filter_map(|&(index, number)| Some((all[index].clone(), number?))));
    for (case, number) in &answers {
        evidence.count(case, runner.puzzle.solve(case) != *number);
    }
    answers
}

fn warm_case(case: &impl ToString, answer: Option<i32>) -> WarmCase {
    WarmCase {
        input: case.to_string(),
        answer,
        setting: None,
    }
}

async fn run<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: &mut Evidence<P::Case>,
    inputs: &[WarmCase],
    end: Duration,
) -> Vec<(usize, Option<i32>)> {
    let Runner {
        host,
        built,
        limits,
        ..
    } = runner;
    let runs = host.run_warm(built, inputs, *limits, end.saturating_sub(host.now()));
    let runs = runner.unless_hindered(evidence, runs.await);
    evidence.runs += runs.processes;
    runs.outcomes
}
