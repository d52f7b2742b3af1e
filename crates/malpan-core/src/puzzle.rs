//! What the games have in common, so that one piece of code can serve them all.

use std::fmt;

use crate::game::Game;
use crate::game::drawing::Drawn;
use crate::input::{self, Input};
use crate::mistakes::{Mistake, Model};
use crate::replay::{Lesson, Replay, Run};
use crate::rng::Rng;
use crate::rulebook::{NotFound, Shape};
use crate::stored::{self, SuiteCase};

/// A game as a question with an answer.
///
/// It is implemented by [`stacking::Variant`](crate::stacking::Variant) and
/// [`yut::DiceYutnori`](crate::yut::DiceYutnori), and sealed so that it can grow.
pub trait Puzzle: Copy + Send + Sync + Drawn<Input = <Self as Puzzle>::Case> {
    /// One input. It is always valid, and displays in the problem's own format.
    type Case: Input + Clone + Eq + std::hash::Hash + Send + Sync + fmt::Debug + fmt::Display;

    /// Which game this is.
    fn game(self) -> Game {
        Game::named(self.facts().number).expect("every game is listed")
    }

    /// The number that a right program prints.
    fn solve(self, case: &Self::Case) -> i32 {
        self.answer(case)
    }

    /// The answers to many cases, in order. For thousands of cases this is many times
    /// faster than [`solve`](Self::solve) in a loop.
    fn solve_all(self, cases: &[Self::Case]) -> Vec<i32> {
        self.answers(cases)
    }

    /// The number that a program with the model's mistakes prints. Mistakes of another
    /// kind of game have no effect.
    fn predict(self, model: &Model, case: &Self::Case) -> i32 {
        self.mistaken_answer(&model.codes(self.game()), case)
    }

    /// The game move by move, and beside it the game as a model plays it.
    fn replay(self, case: &Self::Case, model: Option<&Model>) -> Replay {
        Replay::new(self, self.game(), case, model)
    }

    /// The rules in words, with pictures that the engine makes.
    fn lessons(self) -> Vec<Lesson> {
        Lesson::all(self)
    }

    /// A random case. A seed gives the same cases on every platform.
    fn random(self, rng: &mut Rng) -> Self::Case {
        self.random_case(Shape::default(), rng)
    }

    /// Searches for a case with this answer, for as long as `go_on` agrees. That is asked
    /// now and then, with the number of cases tried.
    fn with_answer(
        self,
        answer: i32,
        rng: &mut Rng,
        go_on: impl FnMut(u64) -> bool,
    ) -> Result<Self::Case, NotFound> {
        self.case_with_answer(answer, Shape::default(), rng, go_on)
    }

    /// Cases that are like this one but simpler, big cuts first. Repeating it always ends.
    fn smaller(self, case: &Self::Case) -> Vec<Self::Case> {
        self.simpler_cases(case)
    }

    /// How hard a case is to follow by hand. Only the order of the values means anything.
    fn effort(self, case: &Self::Case) -> u32 {
        self.effort_to_follow(case)
    }

    /// The test suite: the cases that catch most, and are easiest to read, come first.
    fn suite(self) -> Vec<SuiteCase<Self::Case>> {
        stored::suite(self.facts().suite)
    }

    /// A small case on which this mistake alone gives a wrong answer, if there is any.
    fn example(self, mistake: Mistake) -> Option<Self::Case> {
        let codes = Model::from(mistake).codes(self.game());
        let shows = |case: &Self::Case| self.mistaken_answer(&codes, case) != self.solve(case);
        let stored = stored::figures(mistake.game().facts().figures, &mistake.to_string());
        let suite = || self.suite().into_iter().map(|entry| entry.case);
        (stored.and_then(|(.., example)| input::parse_text(example).ok()))
            .filter(shows)
            .or_else(|| suite().filter(shows).min_by_key(|case| self.effort(case)))
            .or_else(|| self.telling_apart(&codes, &[])(&[], 1, &mut Rng::new(0)).pop())
    }
}

impl<R: Drawn> Puzzle for R {
    type Case = R::Input;
}

impl Replay {
    /// The game in which these pieces are chosen, and the frame to open it at.
    #[doc(hidden)]
    pub fn claimed<P: Puzzle>(puzzle: P, case: &P::Case, pieces: &[u8]) -> Option<(Self, usize)> {
        let (story, frame) = puzzle.claimed_story(case, pieces)?;
        let mut replay = puzzle.replay(case, None);
        replay.last_turn = story.moments.len() as u32 - 1;
        replay.run = Run::new::<P>(story);
        Some((replay, frame))
    }
}

impl Model {
    /// The mistakes that would print `output` here, for someone who has only a wrong number.
    /// Those with parameters come last, and at most two of each kind. If no single mistake would
    /// print it, the pairs of named ones that would. None explains the right answer.
    pub fn printing<P: Puzzle>(puzzle: P, case: &P::Case, output: i32) -> Vec<Self> {
        if puzzle.solve(case) == output {
            return Vec::new();
        }
        let game = puzzle.game();
        let prints = |model: &Self| puzzle.predict(model, case) == output;
        let mut listed = Mistake::catalogue(game);
        listed.retain(|mistake| mistake.is_member());
        // The examples that the catalogue shows come first among their kinds.
        let singles = Mistake::named(game)
            .chain(listed)
            .chain(Mistake::members(game));
        let mut found = Vec::<Mistake>::new();
        for mistake in singles {
            let alike = found.iter().filter(|other| other.id() == mistake.id());
            if alike.count() < 2 && !found.contains(&mistake) && prints(&mistake.into()) {
                found.push(mistake);
            }
        }
        match found.is_empty() {
            true => Self::named_pairs(game).into_iter().filter(prints).collect(),
            false => found.into_iter().map(Self::from).collect(),
        }
    }
}
