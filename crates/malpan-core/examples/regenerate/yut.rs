//! The suite of 17825: a greedy cover of every fault, over all 9,765,625 inputs.

use malpan_core::mistakes::{Mistake, Model};
use malpan_core::yut::unstable::{all_answers, all_slips, case_with_rank};
use malpan_core::yut::{self, Case, Cell, DiceYutnori, Position};
use malpan_core::{Game, Puzzle};

use crate::{Data, claims};

/// Inputs on which a second finishing piece must be seen to stay where it is.
const TWO_FINISH_CASES: usize = 3;

/// A set of inputs, a bit for each rank.
struct Inputs(Vec<u64>);

impl Inputs {
    fn wrong_under(model: &Model, truth: &[i16]) -> Self {
        let mut bits = vec![0; truth.len().div_ceil(64)];
        all_answers(model, |first, answers| {
            if truth[first..][..answers.len()] != *answers {
                for (rank, &answer) in (first..).zip(answers) {
                    bits[rank / 64] |= u64::from(truth[rank] != answer) << (rank % 64);
                }
            }
        });
        Self(bits)
    }

    fn contains(&self, rank: usize) -> bool {
        self.0[rank / 64] >> (rank % 64) & 1 == 1
    }

    fn ranks(&self) -> impl Iterator<Item = usize> {
        (self.0.iter().enumerate()).flat_map(|(index, &word)| {
            let words = std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
            words
                .take_while(|&word| word != 0)
                .map(move |word| 64 * index + word.trailing_zeros() as usize)
        })
    }
}

struct Fault {
    name: String,
    weight: u32,
    wrong_on: Inputs,
}

pub fn build() -> Data<Case> {
    let mut truth = Vec::new();
    all_answers(&Model::default(), |_, answers| {
        truth.extend_from_slice(answers)
    });
    let efforts: Vec<u8> = (0..truth.len())
        .map(|rank| DiceYutnori.effort(&case_with_rank(rank)) as u8)
        .collect();

    let fault = |model: Model| {
        let wrong_on = Inputs::wrong_under(&model, &truth);
        let is_named = matches!(model.mistakes(), [only] if only.parameters().is_empty());
        // Common faults are caught in passing, so the rare ones should steer the choice.
        let weight = match wrong_on.ranks().take(50_000).count() {
            0 => return None,
            _ if is_named => 1000,
            50_000 => 1,
            _ => 4,
        };
        Some(Fault {
            name: model.to_string(),
            weight,
            wrong_on,
        })
    };
    let faults = claims::faults(Game::DiceYutnori)
        .into_iter()
        .filter_map(fault)
        .collect();
    let mut suite = cover(faults, &efforts);

    let extremes = [
        ("lowest", truth.iter().min()),
        ("highest", truth.iter().max()),
    ];
    for (name, answer) in extremes {
        let rank = truth
            .iter()
            .position(|other| Some(other) == answer)
            .expect("there are inputs");
        suite.push((name.to_owned(), case_with_rank(rank)));
    }
    let spread = (0..truth.len()).step_by(997).map(case_with_rank);
    let two_finish =
        spread.filter(|case| claims::two_could_finish(case) && gains_by_finishing_together(case));
    suite.extend(
        two_finish
            .take(TWO_FINISH_CASES)
            .map(|case| ("two could finish".to_owned(), case)),
    );

    // The small slips' inputs catch nearly all the larger ones too. These are the rest.
    let is_missed = |model: &Model| {
        suite
            .iter()
            .all(|(_, case)| DiceYutnori.predict(model, case) == DiceYutnori.solve(case))
    };
    let missed = all_slips().into_iter().map(Model::from).filter(is_missed);
    let missed = missed.filter_map(fault).collect();
    suite.extend(cover(missed, &efforts));

    let figures = |mistake: Mistake| {
        let wrong_on = Inputs::wrong_under(&mistake.into(), &truth);
        let easiest = wrong_on
            .ranks()
            .min_by_key(|&rank| efforts[rank])
            .expect("the mistake bites");
        (
            mistake,
            wrong_on.ranks().count(),
            truth.len(),
            case_with_rank(easiest),
        )
    };
    Data {
        suite,
        mistakes: Mistake::catalogue(Game::DiceYutnori)
            .into_iter()
            .map(figures)
            .collect(),
    }
}

fn cover(mut open: Vec<Fault>, efforts: &[u8]) -> Vec<(String, Case)> {
    eprintln!("17825: {} faults change an answer", open.len());
    let mut weights = vec![0; efforts.len()];
    for fault in &open {
        fault
            .wrong_on
            .ranks()
            .for_each(|rank| weights[rank] += fault.weight);
    }
    let mut suite = Vec::new();
    while !open.is_empty() {
        let worth = |&rank: &usize| (weights[rank], u8::MAX - efforts[rank]);
        let best = (0..efforts.len())
            .max_by_key(worth)
            .expect("there are inputs");
        let mut caught: Vec<Fault> = open
            .extract_if(.., |fault| fault.wrong_on.contains(best))
            .collect();
        for fault in &caught {
            fault
                .wrong_on
                .ranks()
                .for_each(|rank| weights[rank] -= fault.weight);
        }
        caught.sort_by_key(|fault| u32::MAX - fault.weight);
        suite.push((caught.swap_remove(0).name, case_with_rank(best)));
    }
    suite
}

/// Whether the answer changes for a program that lets one die finish every piece that it could.
/// An input on which two could finish tests nothing unless it does.
fn gains_by_finishing_together(case: &Case) -> bool {
    fn best(cells: [Cell; 4], dice: &[yut::Die]) -> i32 {
        let Some((&die, later)) = dice.split_first() else {
            return 0;
        };
        let landing = |cell: Cell| cell.path(die).last().unwrap_or(cell);
        let play = |piece: usize| {
            let (from, to) = (cells[piece], landing(cells[piece]));
            let mut after = cells;
            match to {
                _ if from == Cell::FINISH || cells[..piece].contains(&from) => return None,
                Cell::FINISH => {
                    after = cells.map(|cell| if landing(cell) == to { to } else { cell })
                }
                _ if cells.contains(&to) => return None,
                _ => after[piece] = to,
            }
            Some(to.score() + best(after, later))
        };
        (0..4).filter_map(play).max().unwrap_or(i32::MIN / 2)
    }
    best(Position::START.cells(), case.dice()) != DiceYutnori.solve(case)
}
