//! The stages that lead from a failure to a small one with a cause. Each leaves a finding
//! that can be reported, should the next be cut short.

pub mod board;
pub mod moves;
mod naming;
pub mod other_game;
pub mod shared;

use std::time::Duration;

use malpan_core::{Puzzle, Rng};

use crate::evidence::{Evidence, Explanation, Finding};
use crate::host::{Host, Stage};
use crate::runner::Runner;
use crate::shrink;
use crate::trial::{Fault, Trial};
pub use naming::name;

/// Chooses the failure to report, and shows it at once, since explaining it takes a while.
pub fn choose<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: Evidence<P::Case>,
) -> Evidence<P::Case> {
    let evidence = evidence.with_finding();
    if let Some(Finding { trial, .. }) = &evidence.finding {
        (runner.host).show_failure(trial.verdict(), &trial.case.to_string());
    }
    evidence
}

/// Runs the failing input again, more often if that is cheap, to see whether the result varies.
pub async fn repeat<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    mut evidence: Evidence<P::Case>,
) -> Evidence<P::Case> {
    let Some(trial) = evidence.unexplained().filter(is_wrong_or_broken) else {
        return evidence;
    };
    runner.host.announce(Stage::Naming);
    let repeats = (1000 / (trial.run.usage.cpu.as_millis() + 1)).clamp(2, 12) as usize;
    let again = runner
        .try_all(&mut evidence, &vec![trial.case.clone(); repeats], None)
        .await;
    let differs = |other: &Trial<P::Case>| {
        !matches!(other.fault, Some(Fault::Exceeded(_))) && other.answer() != trial.answer()
    };
    match again.into_iter().find(differs) {
        Some(other) => evidence.concluding(trial, Explanation::Varies(other.run)),
        None => evidence,
    }
}

/// Shrinks a failure that has no name.
pub async fn shrink<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    mut evidence: Evidence<P::Case>,
    rng: &mut Rng,
) -> Evidence<P::Case> {
    let Some(trial) = evidence.unexplained() else {
        return evidence;
    };
    // A program that never answers fails as well on this input as on a smaller one.
    let is_excess = matches!(trial.fault, Some(Fault::Exceeded(_))) && !evidence.answers.is_empty();
    if !is_excess && !is_wrong_or_broken(&trial) {
        return evidence;
    }
    runner.host.announce(Stage::Shrinking);
    let time = Duration::from_secs(if is_excess { 3 } else { 10 });
    let small = shrink::among_smallest(runner, &mut evidence, trial.clone(), rng).await;
    let smaller = shrink::by_running(runner, &mut evidence, small, time).await;
    if smaller.case == trial.case {
        evidence
    } else if is_excess {
        // It must go over the limit with nothing beside it, too.
        let alone = runner
            .try_alone(&mut evidence, smaller.case, runner.limits)
            .await;
        evidence.concluding(
            alone
                .filter(|alone| alone.fails_like(&trial))
                .unwrap_or(trial),
            Explanation::Unsought,
        )
    } else {
        evidence
            .finding
            .iter_mut()
            .for_each(|finding| finding.trial = smaller.clone());
        repeat(runner, evidence).await
    }
}

fn is_wrong_or_broken<C>(trial: &Trial<C>) -> bool {
    matches!(
        trial.fault,
        Some(Fault::WrongNumber | Fault::NoNumber | Fault::Crash)
    )
}
