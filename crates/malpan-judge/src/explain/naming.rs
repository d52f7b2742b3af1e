//! Names the mistakes behind a wrong answer, and picks the input that shows them best.

use std::time::Duration;

use malpan_core::diagnosis::diagnose_until;
use malpan_core::mistakes::Model;
use malpan_core::{Puzzle, Rng};

use crate::evidence::{Evidence, Explanation};
use crate::host::{Hindrance, Host};
use crate::runner::Runner;
use crate::shrink;
use crate::trial::{Fault, Trial};
use crate::warm;

/// The time for one batch of inputs that test a diagnosis.
const BATCH: Duration = Duration::from_secs(25);
/// The time for the rest of the suite. A slow program must have some left for those tests.
const REST_OF_SUITE: Duration = Duration::from_secs(15);
/// The time for a warm run of the suite. What it does not reach is run for real.
const PREVIEW: Duration = Duration::from_secs(5);

/// If a model predicts every output, the finding becomes a small input that the program was
/// seen to fail as foretold.
pub async fn name<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    mut evidence: Evidence<P::Case>,
    rng: &Rng,
) -> Evidence<P::Case> {
    let Some(failure) = evidence.unexplained().filter(Trial::is_wrong_number) else {
        return evidence;
    };
    let (puzzle, is_stopped) = (runner.puzzle, || {
        runner.host.is_interrupted() || runner.host.now() >= runner.end
    });
    let mut suite = Vec::from_iter(puzzle.suite().into_iter().map(|entry| entry.case));
    suite.retain(|case| evidence.answers.iter().all(|(known, _)| known != case));
    // A slower program would not reach the cases that check the preview.
    if evidence.peak.cpu * 10 < PREVIEW {
        evidence.previewed = warm::preview(runner, &mut evidence, &suite, PREVIEW).await;
    }
    // The small input is one more test, and may send the diagnosis back to work.
    for _ in 0..2 {
        let outputs = [&evidence.answers[..], &evidence.previewed].concat();
        let run = async |cases: &[P::Case]| {
            let time = match cases.iter().all(|case| suite.contains(case)) {
                true => REST_OF_SUITE,
                false => BATCH.max(evidence.peak.cpu * 10),
            };
            let deadline = runner.host.now() + time;
            let trials = runner.try_all(&mut evidence, cases, Some(deadline)).await;
            let answer = |case: &P::Case| {
                trials
                    .iter()
                    .find(|trial| trial.case == *case)
                    .and_then(|trial| output(puzzle, trial))
            };
            cases.iter().map(answer).collect()
        };
        let found = diagnose_until(puzzle, outputs, &mut rng.clone(), run, &is_stopped).await;
        if runner.host.now() >= runner.end {
            evidence.hindrance.get_or_insert(Hindrance::OutOfTime);
        }
        if is_stopped() || evidence.hindrance.is_some() {
            // A diagnosis that was cut short has seen too little.
            return evidence;
        }
        let Some(diagnosis) = found else { break };
        let small =
            showing(puzzle, &evidence.answers, &diagnosis.model).unwrap_or(failure.case.clone());
        let trial = runner.try_all(&mut evidence, &[small], None).await.pop();
        if evidence
            .answers
            .iter()
            .all(|(case, answer)| puzzle.predict(&diagnosis.model, case) == *answer)
        {
            let trial = trial.filter(Trial::is_wrong_number).unwrap_or(failure);
            return evidence.concluding(trial, Explanation::Named(diagnosis));
        }
    }
    evidence.concluding(failure, Explanation::Unknown)
}

/// A program that is still playing a game which never ends has not disagreed with its answer.
fn output<P: Puzzle>(puzzle: P, trial: &Trial<P::Case>) -> Option<i32> {
    let is_still_playing = trial.fault.is_some_and(Fault::is_time_out);
    let endless = puzzle.game().facts().answer_if_endless;
    trial
        .answer()
        .or(endless.filter(|&answer| is_still_playing && answer == trial.expected))
}

/// A small case that the model gets wrong: if possible, one that its first mistake explains
/// alone, so that the picture shows what the report tells first.
fn showing<P: Puzzle>(puzzle: P, seen: &[(P::Case, i32)], model: &Model) -> Option<P::Case> {
    let first = *model.mistakes().first()?;
    let fails = |case: &P::Case| puzzle.predict(model, case) != puzzle.solve(case);
    let fails_by_first = |case: &P::Case| {
        fails(case) && puzzle.predict(model, case) == puzzle.predict(&first.into(), case)
    };
    let shrunk = |fails: &dyn Fn(&P::Case) -> bool| {
        let failing = seen.iter().map(|(case, _)| case).filter(|case| fails(case));
        Some(shrink::by_prediction(
            puzzle,
            failing.min_by_key(|case| puzzle.effort(case))?.clone(),
            fails,
        ))
    };
    (puzzle.example(first).filter(fails_by_first))
        .or_else(|| shrunk(&fails_by_first))
        .or_else(|| shrunk(&fails))
}
