//! What a game must provide. [`Puzzle`](crate::Puzzle) offers it to users, and documents most of it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::catalogue::{Code, Entry};
use crate::feature::Feature;
use crate::frames::{Illustrated, Parting, Story};
use crate::input::Input;
use crate::lang::Text;
use crate::rng::Rng;

/// What is fixed about a game.
pub struct Facts {
    pub number: &'static str,
    pub slug: &'static str,
    pub title: Text,
    /// What CodeTree calls the same problem: in Korean, and in its addresses and file names.
    pub codetree_titles: &'static [&'static str],
    /// What the site allowed a C++ program.
    pub time_limit: Duration,
    /// An input to try.
    pub example: &'static str,
    pub catalogue: &'static [Entry],
    /// The ids of the mistakes that change no answer unless another joins them.
    pub harmless: &'static [&'static str],
    /// The ids of the mistakes that change one entry of a typed-in board. Any number can join.
    pub entries: &'static [&'static str],
    /// The two files that `stored` reads.
    pub suite: &'static str,
    pub figures: &'static str,
    /// How many inputs there are, if few enough to try them all.
    pub input_count: Option<u32>,
    /// The sizes of board and the numbers of pieces, if an input chooses them.
    pub shapes: Option<[RangeInclusive<u8>; 2]>,
    /// The answer to a game that never ends, on which a program may never stop.
    pub answer_if_endless: Option<i32>,
    /// Whether a piece that is carried never moves by itself.
    pub riders_rest: bool,
    pub advice: &'static Advice,
}

/// What the command says differently for each game.
pub struct Advice {
    pub what_to_type: Text,
    pub possible_answers: Text,
    /// Where to look when an output is wrong and no known mistake explains it.
    pub when_too_low: Text,
    pub when_too_high: Text,
    /// The same two, for a page, which has no commands.
    pub in_page: [Text; 2],
    /// How to spell the parameters of mistakes, if any has them.
    pub parameters: Option<Text>,
}

/// What is fixed about a random input. It must lie within `Facts::shapes`.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// The side of the board.
    pub size: Option<u8>,
    /// How many pieces there are.
    pub pieces: Option<u8>,
}

/// Why [`Puzzle::with_answer`](crate::Puzzle::with_answer) has no case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotFound {
    /// No input has that answer.
    Impossible,
    /// The search was stopped.
    GaveUp,
}

pub trait Rulebook: Copy + Send + Sync {
    type Input: Input + Clone + Eq + Hash + Send + Sync + Debug + Display;
    /// What a view needs that does not change during a game, and what does.
    type Board;
    type Scene;

    fn facts(self) -> &'static Facts;

    fn answer(self, case: &Self::Input) -> i32;
    fn answers(self, cases: &[Self::Input]) -> Vec<i32>;
    fn mistaken_answer(self, mistakes: &[Code], case: &Self::Input) -> i32;

    /// A test of whether the mistakes predict an output. What it prepares serves many outputs.
    fn predicts(self, mistakes: &[Code]) -> impl Fn(&(Self::Input, i32)) -> bool {
        move |(case, output)| self.mistaken_answer(mistakes, case) == *output
    }

    /// How many of all inputs the mistakes get wrong, where [`Facts::input_count`] allows.
    fn count_wrong(self, _mistakes: &[Code]) -> u32 {
        0
    }

    /// How many moves a program plays, where that is all its work and so runs are short.
    fn moves_to_play(self, _: &Self::Input) -> Option<u64> {
        None
    }

    /// The input and the answer of the game that stops after so many dice, where runs are long.
    fn opening(self, _: &Self::Input, _dice: usize) -> Option<(String, i32)> {
        None
    }

    /// What the true game has in it, the simplest first.
    fn features(self, case: &Self::Input) -> Vec<Feature>;

    fn board(self, case: &Self::Input) -> Self::Board;
    fn story(self, case: &Self::Input) -> Story<Self::Scene>;
    fn mistaken_story(
        self,
        mistakes: &[Code],
        case: &Self::Input,
        truth: &Story<Self::Scene>,
    ) -> (Story<Self::Scene>, Parting);
    /// The game in which these pieces are chosen, and the frame to open it at. None if the
    /// game has no choices, or they are not these.
    fn claimed_story(self, _: &Self::Input, _pieces: &[u8]) -> Option<(Story<Self::Scene>, usize)> {
        None
    }
    fn illustrated_rules(self) -> Vec<Illustrated<Self::Input, Self::Scene>>;

    fn random_case(self, shape: Shape, rng: &mut Rng) -> Self::Input;
    /// Fresh cases for the judge, on which rare faults show more often than on random ones.
    fn aimed_cases(self, count: usize, suite: &[Self::Input], rng: &mut Rng) -> Vec<Self::Input>;
    /// Cases of the least size, roughly the easiest first. None if all cases have one size.
    fn smallest_cases(self, _count: usize, _: &mut Rng) -> Vec<Self::Input> {
        Vec::new()
    }
    /// The case with one small change.
    fn neighbour(self, case: &Self::Input, rng: &mut Rng) -> Self::Input;
    fn simpler_cases(self, case: &Self::Input) -> Vec<Self::Input>;
    fn effort_to_follow(self, case: &Self::Input) -> u32;
    fn case_with_answer(
        self,
        answer: i32,
        shape: Shape,
        rng: &mut Rng,
        go_on: impl FnMut(u64) -> bool,
    ) -> Result<Self::Input, NotFound>;

    /// A function that finds, for a rival set of mistakes, up to so many cases on which it
    /// answers differently from `mistakes`. None of them is among `used`.
    fn telling_apart(
        self,
        mistakes: &[Code],
        used: &[Self::Input],
    ) -> impl Fn(&[Code], usize, &mut Rng) -> Vec<Self::Input>;
}
