//! Makes a failing input small enough to follow by hand, keeping the same failure.

use std::collections::{HashSet, VecDeque};
use std::time::{Duration, Instant};

use malpan_core::Puzzle;

use super::process::is_interrupted;
use super::report::Problem;
use super::run::{Fault, Trial};
use super::session::Session;

/// Shrinks by running the program, for a bounded time. `best` always holds a real failure.
pub fn by_running<P: Puzzle>(
    session: &mut Session<P>,
    best: &mut Trial<P::Case>,
) -> Result<(), Problem> {
    let puzzle = session.puzzle;
    let is_costly = matches!(best.fault, Some(Fault::Exceeded(_)));
    let deadline = Instant::now() + Duration::from_secs(if is_costly { 3 } else { 10 });
    let mut tried = HashSet::from([best.case.to_string()]);
    'smaller: loop {
        let effort = puzzle.effort(&best.case);
        let mut queue: VecDeque<_> = (puzzle.smaller(&best.case).into_iter())
            .filter(|case| puzzle.effort(case) <= effort && !tried.contains(&case.to_string()))
            .collect();
        loop {
            let is_alike = |trial: &Trial<P::Case>| trial.fails_like(best);
            let trials = session.try_until(&mut queue, Some(deadline), &is_alike)?;
            if trials.is_empty() {
                return Ok(());
            }
            tried.extend(trials.iter().map(|trial| trial.case.to_string()));
            if let Some(smaller) = trials.into_iter().find(is_alike) {
                *best = smaller;
                continue 'smaller;
            }
        }
    }
}

/// Shrinks without the program, when `fails` can say what it would do.
pub fn by_prediction<P: Puzzle>(
    puzzle: P,
    mut best: P::Case,
    fails: impl Fn(&P::Case) -> bool,
) -> P::Case {
    while !is_interrupted() {
        let effort = puzzle.effort(&best);
        let mut candidates = puzzle.smaller(&best).into_iter();
        match candidates.find(|case| puzzle.effort(case) <= effort && fails(case)) {
            Some(smaller) => best = smaller,
            None => break,
        }
    }
    best
}
