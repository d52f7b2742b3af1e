//! 17825: the highest score that four pieces can make with ten dice.
//!
//! ```
//! use malpan_core::yut::{self, Case};
//!
//! let dice: Case = "4 5 3 1 1 2 1 1 1 1".parse()?;
//! let line = yut::best_line(&dice);
//! let cells: Vec<_> = line.iter().map(|step| step.to.score()).collect();
//! assert_eq!(cells, [8, 18, 24, 26, 28, 32, 34, 36, 38, 40]);
//! # Ok::<(), malpan_core::input::Error>(())
//! ```

mod board;
mod case;
mod census;
mod kernel;
mod lessons;
mod mistakes;
mod replay;
mod rules;
mod search;
mod slip;
mod table;
mod wording;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use board::Cell;
pub use case::{Case, Die};
pub(crate) use census::wrong_answers;
pub(crate) use mistakes::CATALOGUE;
pub use rules::{Move, Position, Refusal};
pub(crate) use slip::Slip;

use crate::mistakes::Model;
use crate::puzzle::Internals;
use crate::replay::{Lesson, Replay};
use crate::{Game, NotFound, Puzzle, Rng};
use kernel::{AnyRules, Kernel, TrueRules};
use rules::Rules;
use table::Table;

/// What the playground and the program that builds the suites need. Not part of the stable
/// interface.
#[doc(hidden)]
pub mod unstable {
    pub use super::census::{all_answers, all_slips, case_with_rank, small_slips};

    /// The line that begins with these pieces (as far as they may be chosen) and goes on at its best.
    pub fn run_beginning_with(case: &super::Case, pieces: &[u8]) -> crate::replay::Run {
        let rules = &super::Rules::TRUE;
        super::replay::run(rules, &super::search::line(rules, case, pieces))
    }
}

const DICE: usize = 10;
const PIECES: usize = 4;
pub(crate) const INPUTS: usize = Die::ALL.len().pow(DICE as u32);

/// How many random inputs are tried for an answer before all are looked through.
const GUESSES: usize = 50_000;

static TABLE: OnceLock<Table> = OnceLock::new();

/// The game, as a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiceYutnori;

/// The reason for the answer: ten moves whose points add up to it.
///
/// Where several lines are best, the lowest-numbered piece moves.
pub fn best_line(case: &Case) -> Vec<Move> {
    let steps = search::best_line(&Rules::TRUE, case);
    steps.into_iter().map(|step| step.chosen).collect()
}

impl Internals<Case> for DiceYutnori {
    fn neighbour(self, case: &Case, rng: &mut Rng) -> Case {
        let mut dice = *case.dice();
        dice[rng.below(DICE)] = *rng.pick(&Die::ALL);
        dice.into()
    }

    fn fits(self, model: &Model, outputs: &[(Case, i32)]) -> bool {
        let kernel = AnyRules::new(&Rules::of(model));
        outputs
            .iter()
            .all(|(case, output)| search::has_answer(&kernel, case.dice(), *output))
    }

    fn telling_apart(
        self,
        model: &Model,
        rivals: &[(Model, usize)],
        used: &[Case],
        rng: &mut Rng,
    ) -> Vec<Vec<Case>> {
        census::telling_apart(model, rivals, used, rng)
    }
}

impl Puzzle for DiceYutnori {
    type Case = Case;

    fn game(self) -> Game {
        Game::DiceYutnori
    }

    fn solve(self, case: &Case) -> i32 {
        search::best_score(&TrueRules, TrueRules.start(), case.dice()).unwrap_or(0)
    }

    fn solve_all(self, cases: &[Case]) -> Vec<i32> {
        static SEARCHED: AtomicUsize = AtomicUsize::new(0);
        // A stream may come in small chunks, so it is the running total that counts.
        if TABLE.get().is_none()
            && SEARCHED.fetch_add(cases.len(), Relaxed) + cases.len() < table::WORTH_IT
        {
            return cases.iter().map(|case| self.solve(case)).collect();
        }
        TABLE.get_or_init(Table::new).answers(cases)
    }

    fn predict(self, model: &Model, case: &Case) -> i32 {
        let kernel = AnyRules::new(&Rules::of(model));
        search::best_score(&kernel, kernel.start(), case.dice()).unwrap_or(0)
    }

    fn replay(self, case: &Case, model: Option<&Model>) -> Replay {
        replay::replay(case, model)
    }

    fn lessons(self) -> Vec<Lesson> {
        lessons::lessons()
    }

    fn random(self, rng: &mut Rng) -> Case {
        Case::with_rank(rng.below(INPUTS))
    }

    fn with_answer(
        self,
        answer: i32,
        rng: &mut Rng,
        _: impl FnMut(u64) -> bool,
    ) -> Result<Case, NotFound> {
        let table = TABLE.get_or_init(Table::new);
        let has_answer = |&rank: &usize| table.answer(rank) == answer;
        // Either way, every such input is equally likely.
        let guessed = (0..GUESSES).map(|_| rng.below(INPUTS)).find(has_answer);
        let listed = || {
            let ranks: Vec<usize> = (0..INPUTS).filter(has_answer).collect();
            (!ranks.is_empty()).then(|| *rng.pick(&ranks))
        };
        guessed
            .or_else(listed)
            .map(Case::with_rank)
            .ok_or(NotFound::Impossible)
    }

    fn smaller(self, case: &Case) -> Vec<Case> {
        let lowered = Die::ALL
            .into_iter()
            .flat_map(|die| (0..DICE).rev().map(move |roll| (roll, die)));
        let with = |(roll, die): (usize, Die)| {
            let mut dice = *case.dice();
            (std::mem::replace(&mut dice[roll], die) > die).then(|| dice.into())
        };
        lowered.filter_map(with).collect()
    }

    fn effort(self, case: &Case) -> u32 {
        case.dice().iter().map(|die| u32::from(die.steps())).sum()
    }
}
