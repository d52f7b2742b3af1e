//! The suite of 17825: few inputs that catch every fault, chosen from all 9,765,625.

use malpan_core::mistakes::{Mistake, Model};
use malpan_core::yut::unstable::{all_answers, all_slips, case_with_rank};
use malpan_core::yut::{self, Case, Cell, DiceYutnori, Position};
use malpan_core::{Game, Puzzle};

use crate::{Data, claims};

/// Inputs on which a second finishing piece must be seen to stay where it is.
const TWO_FINISH_CASES: usize = 3;

/// How many times the faults are packed again in another order.
const PACKINGS: usize = 60;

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
    is_named: bool,
    wrong_on: Inputs,
    count: usize,
}

/// Faults, by index, and the inputs that catch all of them.
struct Group {
    faults: Vec<usize>,
    ranks: Vec<u32>,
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
        let count = wrong_on
            .0
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum();
        let is_named = matches!(model.mistakes(), [only] if only.parameters().is_empty());
        (count > 0).then(|| Fault {
            name: model.to_string(),
            is_named,
            wrong_on,
            count,
        })
    };
    // The inputs for the small slips catch most larger ones too. The rest join the next round.
    let mut missed = claims::faults(Game::DiceYutnori);
    let mut others: Vec<Model> = all_slips()
        .into_iter()
        .map(Model::from)
        .filter(|slip| !missed.contains(slip))
        .collect();
    let (mut faults, mut groups, mut suite) = (Vec::new(), Vec::new(), Vec::new());
    while !missed.is_empty() {
        faults.extend(missed.into_iter().filter_map(fault));
        groups = pack(&faults, groups);
        suite = best_first(&faults, &groups, &efforts);
        eprintln!(
            "17825: {} inputs catch {} faults",
            suite.len(),
            faults.len()
        );
        let answers: Vec<_> = suite
            .iter()
            .map(|(_, case)| (case, DiceYutnori.solve(case)))
            .collect();
        let is_missed = |slip: &mut Model| {
            answers
                .iter()
                .all(|(case, answer)| DiceYutnori.predict(slip, case) == *answer)
        };
        missed = others.extract_if(.., is_missed).collect();
    }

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

/// Puts each fault into the first group that still has an input for it. Packing again group
/// by group, in any order, never needs more groups and sometimes needs fewer.
fn pack(faults: &[Fault], mut groups: Vec<Group>) -> Vec<Group> {
    let mut new: Vec<usize> =
        (groups.iter().map(|group| group.faults.len()).sum()..faults.len()).collect();
    new.sort_by_key(|&fault| faults[fault].count);
    for packing in 0..PACKINGS {
        match packing % 3 {
            0 => groups.reverse(),
            1 => groups.sort_by_key(|group| group.ranks.len()),
            _ => groups.sort_by_key(|group| group.faults.iter().sum::<usize>() * packing % 101),
        }
        groups
            .iter_mut()
            .for_each(|group| group.faults.sort_by_key(|&fault| faults[fault].count));
        let order: Vec<usize> = groups
            .drain(..)
            .flat_map(|group| group.faults)
            .chain(new.drain(..))
            .collect();
        for fault in order {
            let wrong_on = &faults[fault].wrong_on;
            let catches = |rank: &u32| wrong_on.contains(*rank as usize);
            match groups
                .iter_mut()
                .find(|group| group.ranks.iter().any(catches))
            {
                Some(group) => {
                    group.ranks.retain(catches);
                    group.faults.push(fault);
                }
                None => groups.push(Group {
                    faults: vec![fault],
                    ranks: wrong_on.ranks().map(|rank| rank as u32).collect(),
                }),
            }
        }
    }
    groups
}

/// Each group's easiest input, ordered by what it adds: named mistakes, then other faults.
fn best_first(faults: &[Fault], groups: &[Group], efforts: &[u8]) -> Vec<(String, Case)> {
    let easiest = |group: &Group| {
        group
            .ranks
            .iter()
            .map(|&rank| rank as usize)
            .min_by_key(|&rank| efforts[rank])
    };
    let mut ranks: Vec<usize> = groups.iter().filter_map(easiest).collect();
    let mut open: Vec<&Fault> = faults.iter().collect();
    let mut suite = Vec::new();
    while !open.is_empty() {
        ranks.sort_by_cached_key(|&rank| {
            let caught = || open.iter().filter(|fault| fault.wrong_on.contains(rank));
            (
                caught().filter(|fault| fault.is_named).count(),
                caught().count(),
                u8::MAX - efforts[rank],
            )
        });
        let best = ranks.pop().expect("every fault is in a group");
        let caught = open.extract_if(.., |fault| fault.wrong_on.contains(best));
        let rarest = caught
            .min_by_key(|fault| (!fault.is_named, fault.count))
            .expect("it catches most");
        suite.push((rarest.name.clone(), case_with_rank(best)));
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
