//! Which mistakes predict a program's outputs. The caller runs the program.
//!
//! ```
//! use malpan_core::{Game, Puzzle, Rng, diagnosis, mistakes::Model, stacking::Variant};
//!
//! let puzzle = Variant::NewGame2;
//! let secret = Model::parse(Game::NewGame2, ["exactly-four"])?;
//! let program = |cases: &[_]| cases.iter().map(|case| Some(puzzle.predict(&secret, case))).collect();
//! let found = diagnosis::diagnose(puzzle, Vec::new(), &mut Rng::new(1), program);
//! assert_eq!(found.map(|found| found.model), Some(secret));
//! # Ok::<(), malpan_core::mistakes::Error>(())
//! ```

use std::task::{Context, Poll, Waker};

use crate::mistakes::{Mistake, Model};
use crate::puzzle::Puzzle;
use crate::rng::Rng;

/// Fresh inputs on which a name must hold against the truth, and against each rival.
const CONFIRMATIONS: usize = 5;

/// Mistakes with parameters come in thousands, so one can fit by luck, and must pass more.
const MEMBER_CONFIRMATIONS: usize = 12;

/// Inputs next to failing ones, where a fault that only resembles a mistake shows itself.
const NEIGHBOURS: usize = 8;

/// Telling a rival apart can take 0.1 s, and one round's inputs usually rule out the rest.
const RIVALS_A_ROUND: usize = 16;
const MOST_ROUNDS: usize = 8;

/// A mistake with parameters is seen to act alone if it explains one of so many wrong outputs.
const GLANCE: usize = 3;

/// An explanation of every output seen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The smallest set of mistakes that predicts them. The one that causes more wrong answers is first.
    pub model: Model,
    /// Equally good sets, which no input that was found tells from `model`.
    pub alternatives: Vec<Model>,
    /// On how many fresh inputs the program gave the wrong answer that `model` foretold.
    pub confirmations: usize,
}

impl Diagnosis {
    #[doc(hidden)]
    pub fn new(model: Model, alternatives: Vec<Model>, confirmations: usize) -> Self {
        let model = model.commonest_first();
        Self {
            model,
            alternatives,
            confirmations,
        }
    }
}

/// Names the mistakes of a program, or nothing: a wrong name is worse than none.
///
/// `outputs` are the numbers that the program has printed so far. `run` runs it on more
/// cases: the rest of the suite, then fresh ones that test the explanation. It gives an
/// output for each, or `None` where there is none to be had (say, no time is left).
pub fn diagnose<P: Puzzle>(
    puzzle: P,
    outputs: Vec<(P::Case, i32)>,
    rng: &mut Rng,
    mut run: impl FnMut(&[P::Case]) -> Vec<Option<i32>>,
) -> Option<Diagnosis> {
    let at_once = async |cases: &[P::Case]| run(cases);
    let diagnosis = std::pin::pin!(diagnose_until(puzzle, outputs, rng, at_once, &|| false));
    match diagnosis.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(diagnosis) => diagnosis,
        Poll::Pending => unreachable!("nothing waits"),
    }
}

/// [`diagnose`] for the judge, whose runs are awaited. It gives up soon after `is_stopped`.
#[doc(hidden)]
pub async fn diagnose_until<P: Puzzle>(
    puzzle: P,
    outputs: Vec<(P::Case, i32)>,
    rng: &mut Rng,
    run: impl AsyncFnMut(&[P::Case]) -> Vec<Option<i32>>,
    is_stopped: &dyn Fn() -> bool,
) -> Option<Diagnosis> {
    let mut record = Record {
        puzzle,
        run,
        is_stopped,
        tried: outputs.iter().map(|(case, _)| case.clone()).collect(),
        outputs,
    };
    record
        .gather(puzzle.suite().into_iter().map(|entry| entry.case).collect())
        .await;
    let failing = record.failing();
    if failing.is_empty() {
        return None;
    }
    let neighbours = (0..NEIGHBOURS).map(|_| puzzle.neighbour(rng.pick(&failing), rng));
    record.gather(neighbours.collect()).await;

    let (mut suspects, mut best) = (Suspects::new(puzzle), Hypothesis::default());
    for _ in 0..MOST_ROUNDS {
        let (leader, peers, others) =
            suspects.rank(puzzle, &|model| record.fits(model), &|| {
                record.fitting_mixed_pairs()
            })?;
        if best.model != leader {
            best = Hypothesis {
                model: leader,
                ..Hypothesis::default()
            };
        }
        let truth = [Model::default()];
        let rivals = truth.iter().chain(&peers).chain(&others);
        let untested = rivals.filter(|rival| !best.tested.contains(rival));
        let rivals = Vec::from_iter(untested.take(RIVALS_A_ROUND).cloned());
        if is_stopped() {
            return None;
        } else if rivals.is_empty() {
            return Some(Diagnosis {
                alternatives: peers
                    .into_iter()
                    .filter(|peer| best.alike.contains(peer))
                    .collect(),
                model: best.model.commonest_first(),
                confirmations: best.confirmations,
            });
        }
        record.test(&mut best, rivals, rng).await?;
    }
    None
}

/// A model, and how it has fared against the truth and its rivals.
#[derive(Default)]
struct Hypothesis {
    model: Model,
    tested: Vec<Model>,
    /// The rivals that no input tells from the model.
    alike: Vec<Model>,
    confirmations: usize,
}

/// What the program has printed, and the means to run it again.
struct Record<'a, P: Puzzle, F> {
    puzzle: P,
    run: F,
    is_stopped: &'a dyn Fn() -> bool,
    /// Wrong answers first: they rule out most suspects.
    outputs: Vec<(P::Case, i32)>,
    tried: Vec<P::Case>,
}

impl<P: Puzzle, F: AsyncFnMut(&[P::Case]) -> Vec<Option<i32>>> Record<'_, P, F> {
    async fn gather(&mut self, cases: Vec<P::Case>) {
        let known = self.tried.len();
        for case in cases {
            if !self.tried.contains(&case) {
                self.tried.push(case);
            }
        }
        let fresh = &self.tried[known..];
        if !fresh.is_empty() {
            let outputs = fresh.iter().zip((self.run)(fresh).await);
            (self.outputs)
                .extend(outputs.filter_map(|(case, output)| Some((case.clone(), output?))));
        }
        (self.outputs).sort_by_cached_key(|(case, output)| self.puzzle.solve(case) == *output);
    }

    fn failing(&self) -> Vec<P::Case> {
        let wrong =
            (self.outputs.iter()).take_while(|(case, output)| self.puzzle.solve(case) != *output);
        wrong.map(|(case, _)| case.clone()).collect()
    }

    fn fits(&self, model: &Model) -> bool {
        let codes = model.codes(self.puzzle.game());
        !(self.is_stopped)() && self.outputs.iter().all(self.puzzle.predicts(&codes))
    }

    /// The pairs of a named mistake and one with parameters that fit. There are 100,000, so
    /// only those are tried of which one half has been seen to act alone.
    fn fitting_mixed_pairs(&self) -> Vec<Model> {
        let (puzzle, game) = (self.puzzle, self.puzzle.game());
        let (mut seen, mut possible) = (Vec::new(), Vec::new());
        for named in Mistake::named(game) {
            let (mut shows, mut explained, mut right) = (0, 0, 0);
            for (case, output) in &self.outputs {
                let (answer, predicted) = (puzzle.solve(case), puzzle.predict(&named.into(), case));
                if predicted != answer {
                    shows += 1;
                    explained += usize::from(*output == predicted);
                    right += usize::from(*output == answer);
                }
            }
            // A second mistake could undo the first on a few inputs, but not on nearly all.
            if 3 * explained >= shows {
                seen.push(named);
            } else if shows < 2 || 4 * right <= 3 * shows {
                possible.push(named);
            }
        }
        let wrong = &self.outputs[..self.failing().len()];
        let glance = wrong.iter().step_by(wrong.len().div_ceil(GLANCE).max(1));
        let pairs = |member: Mistake| {
            let codes = Model::from(member).codes(game);
            let is_seen = !possible.is_empty()
                && !(self.is_stopped)()
                && glance.clone().any(puzzle.predicts(&codes));
            let named = seen.iter().chain(possible.iter().filter(move |_| is_seen));
            named.filter_map(move |&named| Model::pair(named, member))
        };
        let members = Mistake::members(game).into_iter();
        members
            .flat_map(pairs)
            .filter(|pair| self.fits(pair))
            .collect()
    }

    /// Runs the program where `best` and each rival differ. `None` if too little came of it.
    async fn test(
        &mut self,
        best: &mut Hypothesis,
        rivals: Vec<Model>,
        rng: &mut Rng,
    ) -> Option<()> {
        let (game, mistakes) = (self.puzzle.game(), best.model.mistakes());
        let proof = match mistakes.iter().any(|mistake| mistake.is_member()) {
            true => MEMBER_CONFIRMATIONS,
            false => CONFIRMATIONS,
        };
        let with_count = |rival: Model| match rival.mistakes() {
            [] => (rival, proof),
            _ => (rival, CONFIRMATIONS),
        };
        let mut rivals = Vec::from_iter(rivals.into_iter().map(with_count));
        // Each half of a pair must be seen to matter.
        if let (&[first, second], true) = (mistakes, best.tested.is_empty()) {
            rivals.extend([first, second].map(|half| (half.into(), proof)));
        }

        let tests: Vec<_> = {
            let codes = best.model.codes(game);
            let find = self.puzzle.telling_apart(&codes, &self.tried);
            let cases = |(rival, count): &(Model, usize)| {
                (!(self.is_stopped)()).then(|| find(&rival.codes(game), *count, rng))
            };
            rivals.iter().map(cases).collect::<Option<_>>()?
        };
        self.gather(tests.concat()).await;
        for ((rival, _), cases) in rivals.into_iter().zip(tests) {
            let is_answered =
                |case: &&P::Case| self.outputs.iter().any(|(known, _)| known == *case);
            let answered = cases.iter().filter(is_answered).count();
            if answered < cases.len().min(CONFIRMATIONS) {
                return None;
            } else if rival.mistakes().is_empty() {
                best.confirmations = answered;
            } else if cases.is_empty() {
                best.alike.push(rival.clone());
            }
            best.tested.push(rival);
        }
        Some(())
    }
}

/// The models that still fit, in order of preference: a named mistake, one with parameters,
/// two named ones, and one of each.
struct Suspects(Vec<Vec<Model>>);

impl Suspects {
    fn new(puzzle: impl Puzzle) -> Self {
        let game = puzzle.game();
        Self(vec![
            Mistake::named(game).map(Model::from).collect(),
            Mistake::members(game)
                .into_iter()
                .map(Model::from)
                .collect(),
            Model::named_pairs(game),
        ])
    }

    /// The best model, those that are as good, and the other ones worth testing it against.
    fn rank(
        &mut self,
        puzzle: impl Puzzle,
        fits: &dyn Fn(&Model) -> bool,
        mixed_pairs: &dyn Fn() -> Vec<Model>,
    ) -> Option<(Model, Vec<Model>, Vec<Model>)> {
        let game = puzzle.game();
        let with_named =
            |member| Mistake::named(game).filter_map(move |named| Model::pair(named, member));
        self.0.iter_mut().for_each(|models| models.retain(fits));
        // The last kind is by far the largest, so it waits until nothing simpler is left.
        if self.0.len() == 3 && self.0.iter().all(Vec::is_empty) {
            self.0.push(mixed_pairs());
        }

        let mut kinds = self.0.iter().skip_while(|models| models.is_empty());
        let (leader, peers) = kinds.next()?.split_first()?;
        let mut others: Vec<Model> = kinds.flatten().cloned().collect();
        if let [member] = *leader.mistakes()
            && member.is_member()
        {
            others.extend(with_named(member).filter(fits));
        }
        Some((leader.clone(), peers.to_vec(), others))
    }
}
