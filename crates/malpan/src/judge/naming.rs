//! Names the mistakes behind a wrong answer, and picks the input that shows them best.

use std::collections::VecDeque;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use malpan_core::diagnosis::{Diagnosis, diagnose};
use malpan_core::mistakes::Model;
use malpan_core::{Puzzle, Rng};

use super::process::is_interrupted;
use super::report::Problem;
use super::run::Trial;
use super::session::Session;
use super::shrink;

/// The time for one batch of a diagnosis. Only the rest of the suite comes near it.
const BATCH: Duration = Duration::from_secs(25);

/// If a model predicts every output, replaces `failure` with a small one that the program
/// was seen to fail as foretold.
pub fn name<P: Puzzle + 'static>(
    session: &mut Session<P>,
    failure: &mut Trial<P::Case>,
    rng: &Rng,
) -> Result<Option<Diagnosis>, Problem> {
    let puzzle = session.puzzle;
    // The small input is one more test, and may send the diagnosis back to work.
    for _ in 0..2 {
        let Some(diagnosis) = diagnose_aside(session, rng)? else {
            break;
        };
        let small = showing(session, &diagnosis.model).unwrap_or(failure.case.clone());
        let trial = session.try_all(&[small])?.pop();
        let foretold =
            |(case, answer): &(P::Case, i32)| puzzle.predict(&diagnosis.model, case) == *answer;
        if session.answers.iter().all(foretold) {
            if let Some(trial) = trial.filter(Trial::is_wrong_number) {
                *failure = trial;
            }
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}

/// A diagnosis can compute for seconds between two batches. It gets a thread of its own, which
/// Ctrl-C abandons, while this one runs the batches that it asks for.
fn diagnose_aside<P: Puzzle + 'static>(
    session: &mut Session<P>,
    rng: &Rng,
) -> Result<Option<Diagnosis>, Problem> {
    let (puzzle, outputs, mut rng) = (session.puzzle, session.answers.clone(), rng.clone());
    let ((ask, batches), (reply, replies)) = (channel(), channel());
    let thinker = thread::spawn(move || {
        diagnose(puzzle, outputs, &mut rng, |cases| {
            let _ = ask.send(cases.to_vec());
            replies.recv().unwrap_or_else(|_| vec![None; cases.len()])
        })
    });
    loop {
        let batch = batches.recv_timeout(Duration::from_millis(20));
        match batch {
            // A diagnosis that was cut short has seen too little.
            _ if is_interrupted() => return Err(Problem::Interrupted),
            Ok(cases) => _ = reply.send(answers(session, &cases)?),
            Err(RecvTimeoutError::Timeout) => {}
            // Should it have panicked, the failure is still worth reporting, without a name.
            Err(RecvTimeoutError::Disconnected) => return Ok(thinker.join().ok().flatten()),
        }
    }
}

fn answers<P: Puzzle>(
    session: &mut Session<P>,
    cases: &[P::Case],
) -> Result<Vec<Option<i32>>, Problem> {
    let deadline = Instant::now() + BATCH.max(session.peak.cpu * 10);
    let mut queue: VecDeque<_> = cases.iter().cloned().collect();
    let mut answers = vec![None; cases.len()];
    loop {
        let trials = session.try_until(&mut queue, Some(deadline), &|_| false)?;
        if trials.is_empty() {
            return Ok(answers);
        }
        for trial in trials {
            if let Some(index) = cases.iter().position(|case| *case == trial.case) {
                answers[index] = trial.answer();
            }
        }
    }
}

/// A small case that the model gets wrong: if possible, one that its first mistake explains
/// alone, so that the picture shows what the report tells first.
fn showing<P: Puzzle>(session: &Session<P>, model: &Model) -> Option<P::Case> {
    let (puzzle, first) = (session.puzzle, *model.mistakes().first()?);
    let fails = |case: &P::Case| puzzle.predict(model, case) != puzzle.solve(case);
    let fails_by_first = |case: &P::Case| {
        fails(case) && puzzle.predict(model, case) == puzzle.predict(&first.into(), case)
    };
    let shrunk = |fails: &dyn Fn(&P::Case) -> bool| {
        let seen = session.answers.iter().map(|(case, _)| case);
        let easiest = (seen.filter(|case| fails(case))).min_by_key(|case| puzzle.effort(case))?;
        Some(shrink::by_prediction(puzzle, easiest.clone(), fails))
    };
    (puzzle.example(first).filter(fails_by_first))
        .or_else(|| shrunk(&fails_by_first))
        .or_else(|| shrunk(&fails))
}
