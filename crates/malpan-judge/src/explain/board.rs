//! Reads a typed-in board from a program's answers, where several of its entries are wrong.

use malpan_core::mistakes::{Mistake, Model};
use malpan_core::unstable::Code;
use malpan_core::{Puzzle, Rng};

use crate::games::cases::{numbers, solved};
use crate::run::host::Host;
use crate::run::runner::Runner;
use crate::run::times;

const MOST_ENTRIES: usize = 4;
/// How many boards are followed up at each step.
const BEAM: usize = 3;
/// An entry is worth a closer look if it explains one of so many wrong answers.
const GLANCE: usize = 5;
/// Fresh inputs on which each entry must be seen to matter.
const CONFIRMATIONS: usize = 6;
/// More answers than these add little but time.
const MOST_ANSWERS: usize = 400;

/// The wrong entries of a board that predicts every answer, even on inputs that are chosen to test it.
pub async fn infer<P: Puzzle>(
    runner: &mut Runner<'_, impl Host>,
    puzzle: P,
    rng: &mut Rng,
) -> Option<Vec<Mistake>> {
    let mut entries = Mistake::catalogue(puzzle.game());
    entries.retain(|own| own.parameters().is_empty());
    entries.extend(Mistake::members(puzzle.game()));
    entries.retain(|own| puzzle.facts().entries.contains(&own.id()));
    // A wrong guess leaves more answers to go by.
    for _ in (0..2).filter(|_| !entries.is_empty()) {
        let seen = runner.tally().seen.iter();
        let seen = seen.filter_map(|seen| Some((&seen.case, seen.answer.as_deref()?)));
        let mut answers = numbers(puzzle, seen);
        answers.sort_by_cached_key(|(case, answer)| puzzle.solve(case) == *answer);
        let end = runner.end.min(runner.now() + times::BOARD);
        let sample = &answers[..answers.len().min(MOST_ANSWERS)];
        let board = fit(puzzle, &entries, sample, &|| runner.context.is_past(end))?;
        let used = Vec::from_iter(answers.iter().map(|(case, _)| case.clone()));
        let whole = codes(puzzle, &board);
        let telling_apart = puzzle.telling_apart(&whole, &used);
        let without = |entry| Vec::from_iter(whole.iter().filter(|own| *own != entry).copied());
        let tests = (whole.iter()).flat_map(|own| telling_apart(&without(own), CONFIRMATIONS, rng));
        let tests = solved(puzzle, &Vec::from_iter(tests));
        let trials = runner.try_all(&tests, None).await;
        let tested = (trials.iter()).filter_map(|own| Some((&own.case, own.answer.as_deref()?)));
        let tested = numbers(puzzle, tested);
        let is_right = answers.iter().chain(&tested).all(puzzle.predicts(&whole));
        if is_right && tested.len() == CONFIRMATIONS * board.len() {
            return Some(board);
        }
    }
    None
}

fn codes(puzzle: impl Puzzle, board: &[Mistake]) -> Vec<Code> {
    let codes = |&entry| Model::from(entry).codes(puzzle.game());
    board.iter().flat_map(codes).collect()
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
        (answers.iter())
            .map(move |(case, answer)| (puzzle.mistaken_answer(&codes, case) - answer).abs())
    };
    let penalty = |error: i32| if error == 0 { 0 } else { 10 + error.min(10) };
    let mut beam = vec![(errors(&[]).map(penalty).sum::<i32>(), Vec::new())];
    for _ in 0..MOST_ENTRIES {
        let mut better: Vec<(i32, Vec<Mistake>)> = Vec::new();
        for (loss, board) in &beam {
            let wrong = (answers.iter().zip(errors(board))).filter(|(_, error)| *error != 0);
            let wrong = Vec::from_iter(wrong.map(|(answer, _)| answer.clone()));
            let glance = wrong.iter().step_by(wrong.len().div_ceil(GLANCE).max(1));
            let others = entries.iter().filter(|entry| !board.contains(entry));
            for &entry in others.take_while(|_| !is_stopped()) {
                let larger = [&board[..], &[entry]].concat();
                let is_known =
                    |(_, known): &(_, Vec<_>)| larger.iter().all(|it| known.contains(it));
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
