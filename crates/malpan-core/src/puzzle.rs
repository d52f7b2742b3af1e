//! What the games have in common, so that one piece of code can serve all three.

use std::fmt;

use crate::input::Input;
use crate::mistakes::{Mistake, Model};
use crate::replay::{Lesson, Replay};
use crate::{Game, Rng, SuiteCase, stored};

/// A game as a question with an answer.
///
/// It is implemented by [`stacking::Variant`](crate::stacking::Variant) and
/// [`yut::DiceYutnori`](crate::yut::DiceYutnori), and sealed so that it can grow.
pub trait Puzzle: Copy + Send + Sync + Internals<<Self as Puzzle>::Case> {
    /// One input. It is always valid, and displays in the problem's own format.
    type Case: Input + Clone + Eq + Send + Sync + fmt::Debug + fmt::Display;

    /// Which game this is.
    fn game(self) -> Game;

    /// The number that a right program prints.
    fn solve(self, case: &Self::Case) -> i32;

    /// The answers to many cases, in order. For thousands of cases this is many times
    /// faster than [`solve`](Self::solve) in a loop.
    fn solve_all(self, cases: &[Self::Case]) -> Vec<i32>;

    /// The number that a program with the model's mistakes prints. Mistakes of another
    /// kind of game have no effect.
    fn predict(self, model: &Model, case: &Self::Case) -> i32;

    /// The game move by move, and beside it the game as a model plays it.
    fn replay(self, case: &Self::Case, model: Option<&Model>) -> Replay;

    /// The rules in words, with pictures that the engine makes.
    fn lessons(self) -> Vec<Lesson>;

    /// A random case. A seed gives the same cases on every platform.
    fn random(self, rng: &mut Rng) -> Self::Case;

    /// Searches for a case with this answer, for as long as `go_on` agrees. That is asked
    /// now and then, with the number of cases tried.
    fn with_answer(
        self,
        answer: i32,
        rng: &mut Rng,
        go_on: impl FnMut(u64) -> bool,
    ) -> Result<Self::Case, NotFound>;

    /// Cases that are like this one but simpler, big cuts first. Repeating it always ends.
    fn smaller(self, case: &Self::Case) -> Vec<Self::Case>;

    /// How hard a case is to follow by hand. Only the order of the values means anything.
    fn effort(self, case: &Self::Case) -> u32;

    /// The test suite: the cases that catch most, and are easiest to read, come first.
    fn suite(self) -> Vec<SuiteCase<Self::Case>> {
        stored::suite(self.game())
    }

    /// A small case on which this mistake alone gives a wrong answer, if there is any.
    fn example(self, mistake: Mistake) -> Option<Self::Case> {
        let model = Model::from(mistake);
        let shows = |case: &Self::Case| self.predict(&model, case) != self.solve(case);
        let suite = || self.suite().into_iter().map(|entry| entry.case);
        (stored::example(mistake).filter(shows))
            .or_else(|| suite().filter(shows).min_by_key(|case| self.effort(case)))
            .or_else(|| {
                self.telling_apart(&model, &[(Model::default(), 1)], &[], &mut Rng::new(0))
                    .concat()
                    .pop()
            })
    }
}

/// Why [`Puzzle::with_answer`] has no case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotFound {
    /// No input has that answer.
    Impossible,
    /// The search was stopped.
    GaveUp,
}

/// What a diagnosis needs of a game. Being private, it also seals [`Puzzle`].
pub trait Internals<Case> {
    /// The case with one small change.
    fn neighbour(self, case: &Case, rng: &mut Rng) -> Case;

    /// Whether the model predicts every one of these outputs.
    fn fits(self, model: &Model, outputs: &[(Case, i32)]) -> bool;

    /// For each rival, up to that many cases, not among `used`, where it and `model` differ.
    fn telling_apart(
        self,
        model: &Model,
        rivals: &[(Model, usize)],
        used: &[Case],
        rng: &mut Rng,
    ) -> Vec<Vec<Case>>;
}
