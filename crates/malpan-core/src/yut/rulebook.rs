//! Joins the parts of 17825 to the rest of malpan.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::board::{DICE, Die, PIECES};
use super::case::{Case, INPUTS};
use super::kernel::{Kernel, TrueRules};
use super::mistakes::{CATALOGUE, MistakenRules};
use super::rules::DiceYutnori;
use super::scene::{YutCell, YutScene};
use super::table::{self, TABLE, Table};
use super::{census, claim, features, mistyped, replay, search, wording};
use crate::catalogue::Code;
use crate::feature::Feature;
use crate::frames::{Illustrated, Parting, Story};
use crate::rng::Rng;
use crate::rulebook::{Facts, NotFound, Rulebook, Shape};

/// How many random inputs are tried for an answer before all are looked through.
const GUESSES: usize = 50_000;

static FACTS: Facts = Facts {
    number: "17825",
    slug: "dice-yutnori",
    title: wording::TITLE,
    codetree_titles: &["윷놀이 사기단", "woodstick fraud"],
    time_limit: Duration::from_secs(2),
    example: "3 1 4 1 5 2 2 5 3 4\n",
    catalogue: CATALOGUE,
    harmless: &[],
    entries: mistyped::ENTRIES,
    suite: include_str!("../../data/17825-suite.txt"),
    figures: include_str!("../../data/17825-mistakes.txt"),
    input_count: Some(INPUTS as u32),
    shapes: None,
    answer_if_endless: None,
    riders_rest: false,
    advice: &wording::ADVICE,
};

impl Rulebook for DiceYutnori {
    type Input = Case;
    type Board = (Vec<u8>, Vec<YutCell>);
    type Scene = YutScene;

    fn facts(self) -> &'static Facts {
        &FACTS
    }

    fn answer(self, case: &Case) -> i32 {
        search::best_score(&TrueRules, TrueRules.start(), case.dice()).unwrap_or(0)
    }

    fn answers(self, cases: &[Case]) -> Vec<i32> {
        static SEARCHED: AtomicUsize = AtomicUsize::new(0);
        // A stream may come in small chunks, so it is the running total that counts.
        if TABLE.get().is_none()
            && SEARCHED.fetch_add(cases.len(), Relaxed) + cases.len() < table::WORTH_IT
        {
            return cases.iter().map(|case| self.answer(case)).collect();
        }
        Table::get().answers(cases)
    }

    fn mistaken_answer(self, mistakes: &[Code], case: &Case) -> i32 {
        let kernel = mistyped::kernel(mistakes);
        search::best_score(&kernel, kernel.start(), case.dice()).unwrap_or(0)
    }

    fn predicts(self, mistakes: &[Code]) -> impl Fn(&(Case, i32)) -> bool {
        let kernel = mistyped::kernel(mistakes);
        move |(case, output)| search::has_answer(&kernel, case.dice(), *output)
    }

    fn count_wrong(self, mistakes: &[Code]) -> u32 {
        census::count_wrong(mistakes)
    }

    fn opening(self, case: &Case, dice: usize) -> Option<(String, i32)> {
        let dice = case.dice().get(..dice)?;
        let rolls = Vec::from_iter(dice.iter().map(|die| die.steps().to_string()));
        let answer = search::best_score(&TrueRules, TrueRules.start(), dice)?;
        Some((rolls.join(" ") + "\n", answer))
    }

    fn features(self, case: &Case) -> Vec<Feature> {
        features::of(case)
    }

    fn board(self, case: &Case) -> Self::Board {
        (case.dice().map(Die::steps).into(), replay::cells())
    }

    fn story(self, case: &Case) -> Story<YutScene> {
        replay::story_beginning_with(case, &[])
    }

    fn mistaken_story(
        self,
        mistakes: &[Code],
        case: &Case,
        truth: &Story<YutScene>,
    ) -> (Story<YutScene>, Parting) {
        replay::mistaken_story(&MistakenRules::new(mistakes), case, truth.answer)
    }

    fn claimed_story(self, case: &Case, pieces: &[u8]) -> Option<(Story<YutScene>, usize)> {
        let are_pieces = pieces
            .iter()
            .all(|piece| (1..=PIECES as u8).contains(piece));
        (are_pieces && pieces.len() <= DICE).then(|| claim::story(case, pieces))
    }

    fn illustrated_rules(self) -> Vec<Illustrated<Case, YutScene>> {
        replay::illustrated_rules()
    }

    fn random_case(self, _: Shape, rng: &mut Rng) -> Case {
        Case::with_rank(rng.below(INPUTS))
    }

    fn aimed_cases(self, count: usize, suite: &[Case], rng: &mut Rng) -> Vec<Case> {
        let case = |index| match index % 3 {
            // Each case of the suite was chosen for something rare, which a small change often keeps.
            0 => self.neighbour(&self.neighbour(rng.pick(suite), rng), rng),
            // Dice that are much alike make pieces meet, or finish, more often.
            1 => {
                let faces = [(); 3].map(|()| *rng.pick(&Die::ALL));
                self.neighbour(&[(); DICE].map(|()| *rng.pick(&faces)).into(), rng)
            }
            _ => self.random_case(Shape::default(), rng),
        };
        (0..count).map(case).collect()
    }

    fn neighbour(self, case: &Case, rng: &mut Rng) -> Case {
        let mut dice = *case.dice();
        dice[rng.below(DICE)] = *rng.pick(&Die::ALL);
        dice.into()
    }

    fn simpler_cases(self, case: &Case) -> Vec<Case> {
        let lowered = Die::ALL
            .into_iter()
            .flat_map(|die| (0..DICE).rev().map(move |roll| (roll, die)));
        let with = |(roll, die): (usize, Die)| {
            let mut dice = *case.dice();
            (std::mem::replace(&mut dice[roll], die) > die).then(|| dice.into())
        };
        lowered.filter_map(with).collect()
    }

    fn effort_to_follow(self, case: &Case) -> u32 {
        case.dice().iter().map(|die| u32::from(die.steps())).sum()
    }

    fn case_with_answer(
        self,
        answer: i32,
        _: Shape,
        rng: &mut Rng,
        _: impl FnMut(u64) -> bool,
    ) -> Result<Case, NotFound> {
        let table = Table::get();
        let has_answer = |&rank: &usize| table.answer(rank) == answer;
        // Either way, every such input is equally likely.
        let guessed = (0..GUESSES).map(|_| rng.below(INPUTS)).find(has_answer);
        let listed = || {
            let ranks = Vec::from_iter((0..INPUTS).filter(has_answer));
            (!ranks.is_empty()).then(|| *rng.pick(&ranks))
        };
        guessed
            .or_else(listed)
            .map(Case::with_rank)
            .ok_or(NotFound::Impossible)
    }

    fn telling_apart(
        self,
        mistakes: &[Code],
        used: &[Case],
    ) -> impl Fn(&[Code], usize, &mut Rng) -> Vec<Case> {
        census::telling_apart(mistakes, used)
    }
}

#[test]
fn an_opening_scores_only_its_own_dice() {
    let case = "5 5 1 1 1 1 1 1 1 1".parse().unwrap();
    // The piece lands on 10, and then on the inner 30.
    assert_eq!(DiceYutnori.opening(&case, 2), Some(("5 5\n".into(), 40)));
}
