//! Exact facts about mistaken rules, from their answers to every input.

use super::kernel::AnyRules;
use super::rules::Rules;
use super::table::{self, Table};
use super::{Case, INPUTS, Slip, TABLE};
use crate::Rng;
use crate::mistakes::{Mistake, Model};

/// Gives `visit` a model's answers to all inputs in order, a run at a time, with the rank of
/// the run's first input.
pub fn all_answers(model: &Model, visit: impl FnMut(usize, &[i16])) {
    table::all_answers(&AnyRules::new(&Rules::of(model)), visit);
}

/// The input at this place in the order of [`all_answers`].
pub fn case_with_rank(rank: usize) -> Case {
    Case::with_rank(rank)
}

/// Every family member that a diagnosis considers.
pub fn all_slips() -> Vec<Mistake> {
    Slip::all().map(Mistake::from_slip).collect()
}

/// Every score off by one, every landing off by a step, and every pair of colliding cells.
pub fn small_slips() -> Vec<Mistake> {
    Slip::all()
        .filter(|slip| slip.is_small())
        .map(Mistake::from_slip)
        .collect()
}

pub(crate) fn wrong_answers(model: &Model) -> u32 {
    let truth = TABLE.get_or_init(Table::new);
    let mut wrong = 0;
    all_answers(model, |first, answers| {
        wrong += (first..)
            .zip(answers)
            .filter(|&(rank, &answer)| truth.answer(rank) != i32::from(answer))
            .count();
    });
    wrong as u32
}

/// For each rival, a random sample of all the unused inputs on which it differs from `model`.
pub(super) fn telling_apart(
    model: &Model,
    rivals: &[(Model, usize)],
    used: &[Case],
    rng: &mut Rng,
) -> Vec<Vec<Case>> {
    let mut ours = Vec::with_capacity(INPUTS);
    all_answers(model, |_, answers| ours.extend_from_slice(answers));
    let mut used: Vec<usize> = used.iter().map(Case::rank).collect();
    used.sort_unstable();

    let sample = |(rival, wanted): &(Model, usize)| {
        let (mut sample, mut seen) = (Vec::new(), 0);
        all_answers(rival, |first, answers| {
            let ours = &ours[first..][..answers.len()];
            if ours == answers {
                return;
            }
            for (rank, _) in (first..)
                .zip(ours.iter().zip(answers))
                .filter(|(_, (ours, theirs))| ours != theirs)
            {
                // Reservoir sampling.
                seen += 1;
                let slot = if sample.len() < *wanted {
                    sample.len()
                } else {
                    rng.below(seen)
                };
                if slot < *wanted && used.binary_search(&rank).is_err() {
                    match sample.get_mut(slot) {
                        Some(old) => *old = Case::with_rank(rank),
                        None => sample.push(Case::with_rank(rank)),
                    }
                }
            }
        });
        sample
    };
    rivals.iter().map(sample).collect()
}
