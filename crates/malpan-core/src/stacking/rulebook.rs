//! Joins the parts of the stacking games to the rest of malpan.

use std::time::Duration;

use super::board::{Colour, LAST_TURN, NO_END};
use super::case::{Case, PIECE_COUNTS, SIZES};
use super::fate::{self, Ending, Fate};
use super::mistakes::{CATALOGUE, MistakenRules};
use super::play::Turns;
use super::rules::Variant;
use super::scene::StackingScene;
use super::{aim, climb, fast, features, generate, replay, shrink, wording};
use crate::catalogue::Code;
use crate::feature::Feature;
use crate::frames::{Illustrated, Parting, Story};
use crate::lang::Text;
use crate::rng::Rng;
use crate::rulebook::{Facts, NotFound, Rulebook, Shape};

const fn facts(
    variant: Variant,
    number: &'static str,
    slug: &'static str,
    title: Text,
    harmless: &'static [&'static str],
    [suite, figures]: [&'static str; 2],
) -> Facts {
    Facts {
        number,
        slug,
        title,
        codetree_titles: match variant {
            Variant::NewGame => &[],
            Variant::NewGame2 => &["이상한 윷놀이", "odd woodstick game"],
        },
        time_limit: Duration::from_millis(500),
        example: "4 4\n2 2 0 0\n0 2 0 1\n0 1 0 0\n2 1 1 1\n3 3 2\n4 2 2\n4 4 4\n3 4 1\n",
        catalogue: CATALOGUE,
        harmless,
        entries: &[],
        suite,
        figures,
        input_count: None,
        shapes: Some([SIZES, PIECE_COUNTS]),
        answer_if_endless: Some(NO_END),
        riders_rest: matches!(variant, Variant::NewGame),
        advice: &wording::ADVICE,
    }
}

static NEW_GAME: Facts = facts(
    Variant::NewGame,
    "17780",
    "new-game",
    wording::NEW_GAME,
    // Stacks never split here, so a stuck piece stays stuck, and a stack stays to be counted.
    &["stuck-keeps-direction", "check-at-turn-end"],
    [
        include_str!("../../data/17780-suite.txt"),
        include_str!("../../data/17780-mistakes.txt"),
    ],
);
static NEW_GAME_2: Facts = facts(
    Variant::NewGame2,
    "17837",
    "new-game-2",
    wording::NEW_GAME_2,
    &[],
    [
        include_str!("../../data/17837-suite.txt"),
        include_str!("../../data/17837-mistakes.txt"),
    ],
);

impl Variant {
    /// The reason for the answer: the stack that ends the game. `None` is the answer -1.
    pub fn ending(self, case: &Case) -> Option<Ending> {
        Fate::of(Turns::new(self, case), LAST_TURN).ending()
    }
}

impl Rulebook for Variant {
    type Input = Case;
    type Board = Vec<Vec<Colour>>;
    type Scene = StackingScene;

    fn facts(self) -> &'static Facts {
        match self {
            Self::NewGame => &NEW_GAME,
            Self::NewGame2 => &NEW_GAME_2,
        }
    }

    fn answer(self, case: &Case) -> i32 {
        fate::answer(Turns::new(self, case))
    }

    fn answers(self, cases: &[Case]) -> Vec<i32> {
        match cases.len() < fast::WORTH_IT {
            true => cases.iter().map(|case| self.answer(case)).collect(),
            false => fast::solve_all(self, cases),
        }
    }

    fn mistaken_answer(self, mistakes: &[Code], case: &Case) -> i32 {
        fate::answer(Turns::new(MistakenRules::new(self, mistakes), case))
    }

    fn moves_to_play(self, case: &Case) -> Option<u64> {
        let turns = self.ending(case).map_or(LAST_TURN, |ending| ending.turn);
        Some(u64::from(turns) * case.pieces().len() as u64)
    }

    fn features(self, case: &Case) -> Vec<Feature> {
        features::of(self, case)
    }

    fn board(self, case: &Case) -> Self::Board {
        let colours = Vec::from_iter(case.cells().map(|cell| case.colour(cell)));
        colours
            .chunks(case.size().into())
            .map(<[_]>::to_vec)
            .collect()
    }

    fn story(self, case: &Case) -> Story<StackingScene> {
        replay::story(Turns::new(self, case))
    }

    fn mistaken_story(
        self,
        mistakes: &[Code],
        case: &Case,
        truth: &Story<StackingScene>,
    ) -> (Story<StackingScene>, Parting) {
        let story = replay::story(Turns::new(MistakenRules::new(self, mistakes), case));
        let parting = replay::parting(truth, &story);
        (story, parting)
    }

    fn illustrated_rules(self) -> Vec<Illustrated<Case, StackingScene>> {
        replay::illustrated_rules(self)
    }

    fn random_case(self, shape: Shape, rng: &mut Rng) -> Case {
        generate::random(shape, rng)
    }

    fn aimed_cases(self, count: usize, suite: &[Case], rng: &mut Rng) -> Vec<Case> {
        aim::aimed(self, count, suite, rng)
    }

    fn smallest_cases(self, count: usize, rng: &mut Rng) -> Vec<Case> {
        shrink::smallest(self, count, rng)
    }

    fn neighbour(self, case: &Case, rng: &mut Rng) -> Case {
        generate::vary(case, rng)
    }

    fn simpler_cases(self, case: &Case) -> Vec<Case> {
        shrink::smaller(case)
    }

    fn effort_to_follow(self, case: &Case) -> u32 {
        shrink::effort(self, case)
    }

    fn case_with_answer(
        self,
        answer: i32,
        shape: Shape,
        rng: &mut Rng,
        go_on: impl FnMut(u64) -> bool,
    ) -> Result<Case, NotFound> {
        if answer != NO_END && !(1..=LAST_TURN as i32).contains(&answer) {
            return Err(NotFound::Impossible);
        }
        climb::climb(
            answer,
            rng,
            |rng| generate::random(shape, rng),
            |cases| self.answers(cases),
            go_on,
        )
        .ok_or(NotFound::GaveUp)
    }

    fn telling_apart(
        self,
        mistakes: &[Code],
        used: &[Case],
    ) -> impl Fn(&[Code], usize, &mut Rng) -> Vec<Case> {
        move |rival, wanted, rng| {
            let differs = |case: &Case| {
                self.mistaken_answer(mistakes, case) != self.mistaken_answer(rival, case)
            };
            let long = |case: &Case| self.mistaken_answer(mistakes, case) >= LAST_TURN as i32;
            generate::fresh_cases(differs, long, wanted, used, rng)
        }
    }
}
