//! Reads a typed-in board from a program's answers, where several of its entries are wrong.

use std::time::Duration;

use malpan_core::mistakes::{Mistake, Model};
use malpan_core::unstable::Code;
use malpan_core::{Puzzle, Rng};

use crate::evidence::{Evidence, Explanation};
use crate::host::Host;
use crate::runner::Runner;
use crate::trial::Trial;

const MOST_ENTRIES: usize = 4;
/// How many boards are followed up at each step.
const BEAM: usize = 3;
/// An entry is worth a closer look if it explains one of so many wrong answers.
const GLANCE: usize = 5;
/// Fresh inputs on which each entry must be seen to matter.
const CONFIRMATIONS: usize = 6;
const TIME: Duration = Duration::from_secs(4);

/// If a board predicts every answer, even on inputs that are chosen to test it, it is the explanation.
pub async fn infer<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    mut evidence: Evidence<P::Case>,
    rng: &mut Rng,
) -> Evidence<P::Case> {
    let (puzzle, host) = (runner.puzzle, runner.host);
    let is_entry = |mistake: &Mistake| puzzle.facts().entries.contains(&mistake.id());
    let Some(trial) = evidence
        .unexplained()
        .filter(Trial::is_wrong_number)
        .filter(|_| !puzzle.facts().entries.is_empty())
    else {
        return evidence;
    };
    let named = Mistake::catalogue(puzzle.game())
        .into_iter()
        .filter(|mistake| mistake.parameters().is_empty());
    let entries = Vec::from_iter(
        named
            .chain(Mistake::members(puzzle.game()))
            .filter(is_entry),
    );
    // A wrong guess leaves more answers to go by.
    for _ in 0..2 {
        let mut answers = [&evidence.answers[..], &evidence.previewed].concat();
        answers.sort_by_cached_key(|(case, answer)| puzzle.solve(case) == *answer);
        let end = runner.end.min(host.now() + TIME);
        let Some(board) = fit(puzzle, &entries, &answers, &|| {
            host.now() >= end || host.is_interrupted()
        }) else {
            break;
        };
        let used = Vec::from_iter(answers.into_iter().map(|(case, _)| case));
        let tests = {
            let whole = codes(puzzle, &board);
            let telling_apart = puzzle.telling_apart(&whole, &used);
            let without = |entry: &Code| {
                Vec::from_iter(whole.iter().filter(|other| *other != entry).copied())
            };
            Vec::from_iter(
                whole
                    .iter()
                    .flat_map(|entry| telling_apart(&without(entry), CONFIRMATIONS, rng)),
            )
        };
        let trials = runner.try_all(&mut evidence, &tests, None).await;
        let is_foretold = |trial: &Trial<P::Case>| {
            trial.answer() == Some(puzzle.mistaken_answer(&codes(puzzle, &board), &trial.case))
        };
        if trials.len() == CONFIRMATIONS * board.len() && trials.iter().all(is_foretold) {
            return evidence.concluding(trial, Explanation::Board(board));
        }
    }
    evidence
}

fn codes(puzzle: impl Puzzle, board: &[Mistake]) -> Vec<Code> {
    board
        .iter()
        .flat_map(|&entry| Model::from(entry).codes(puzzle.game()))
        .collect()
}

/// Adds one entry at a time, each time those that bring the predictions nearest to the answers.
fn fit<P: Puzzle>(
    puzzle: P,
    entries: &[Mistake],
    answers: &[(P::Case, i32)],
    is_stopped: &dyn Fn() -> bool,
) -> Option<Vec<Mistake>> {
    let errors = |board: &[Mistake]| {
        let codes = codes(puzzle, board);
        answers
            .iter()
            .map(move |(case, answer)| (puzzle.mistaken_answer(&codes, case) - answer).abs())
    };
    let penalty = |error: i32| if error == 0 { 0 } else { 10 + error.min(10) };
    let mut beam = vec![(errors(&[]).map(penalty).sum::<i32>(), Vec::new())];
    for _ in 0..MOST_ENTRIES {
        let mut better: Vec<(i32, Vec<Mistake>)> = Vec::new();
        for (loss, board) in &beam {
            let wrong = answers
                .iter()
                .zip(errors(board))
                .filter(|(_, error)| *error != 0);
            let wrong = Vec::from_iter(wrong.map(|(answer, _)| answer.clone()));
            let glance = wrong.iter().step_by(wrong.len().div_ceil(GLANCE).max(1));
            for &entry in entries
                .iter()
                .filter(|entry| !board.contains(entry))
                .take_while(|_| !is_stopped())
            {
                let larger = [&board[..], &[entry]].concat();
                let is_known = |(_, other): &(i32, Vec<Mistake>)| {
                    larger.iter().all(|entry| other.contains(entry))
                };
                if better.iter().any(is_known)
                    || !glance.clone().any(puzzle.predicts(&codes(puzzle, &larger)))
                {
                    continue;
                }
                // An entry that explains little is luck.
                let bound = better.get(BEAM - 1).map_or(loss * 5 / 6, |worst| worst.0);
                let total = errors(&larger).try_fold(0, |total, error| {
                    Some(total + penalty(error)).filter(|total| *total < bound)
                });
                better.extend(total.map(|total| (total, larger)));
                better.sort_by_key(|(total, _)| *total);
                better.truncate(BEAM);
            }
        }
        if better.first()?.0 == 0 {
            return Some(better.swap_remove(0).1).filter(|board| board.len() > 1);
        }
        beam = better;
    }
    None
}
