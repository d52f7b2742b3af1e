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

use crate::mistakes::{Mistake, Model};
use crate::{Puzzle, Rng};

/// Fresh inputs on which a name must hold against the truth, and against each rival.
const CONFIRMATIONS: usize = 5;

/// There are thousands of family members, so one can fit by luck, and must pass more.
const MEMBER_CONFIRMATIONS: usize = 12;

/// Inputs next to failing ones, where a slip that only resembles a mistake shows itself.
const NEIGHBOURS: usize = 8;

/// Telling a rival apart can take 0.1 s, and one round's inputs usually rule out the rest.
const RIVALS_A_ROUND: usize = 16;
const MOST_ROUNDS: usize = 8;

/// An explanation of every output seen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The smallest set of mistakes that predicts them. The one that bites most is first.
    pub model: Model,
    /// Equally good sets, which no input that was found tells from `model`.
    pub alternatives: Vec<Model>,
    /// On how many fresh inputs the program gave the wrong answer that `model` foretold.
    pub confirmations: usize,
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
    let mut evidence = Evidence {
        puzzle,
        tried: outputs.iter().map(|(case, _)| case.clone()).collect(),
        outputs,
    };
    evidence.gather(
        puzzle.suite().into_iter().map(|entry| entry.case).collect(),
        &mut run,
    );
    let failing = evidence.failing();
    if failing.is_empty() {
        return None;
    }
    let neighbours = (0..NEIGHBOURS)
        .map(|_| puzzle.neighbour(rng.pick(&failing), rng))
        .collect();
    evidence.gather(neighbours, &mut run);

    let mut suspects = Suspects::default();
    let mut trial: Option<Trial> = None;
    for _ in 0..MOST_ROUNDS {
        let (leader, peers, others) = suspects.rank(&evidence)?;
        let trial = match &mut trial {
            Some(trial) if trial.leader == leader => trial,
            other => other.insert(Trial {
                leader,
                heard: Vec::new(),
                alike: Vec::new(),
                confirmations: 0,
            }),
        };
        let rivals = [Model::default()]
            .into_iter()
            .chain(peers.iter().cloned())
            .chain(others);
        let rivals: Vec<Model> = rivals
            .filter(|rival| !trial.heard.contains(rival))
            .take(RIVALS_A_ROUND)
            .collect();
        if rivals.is_empty() {
            return Some(Diagnosis {
                model: trial.leader.clone().commonest_first(),
                alternatives: peers
                    .into_iter()
                    .filter(|peer| trial.alike.contains(peer))
                    .collect(),
                confirmations: trial.confirmations,
            });
        }
        trial.hear(rivals, &mut evidence, rng, &mut run)?;
    }
    None
}

struct Evidence<P: Puzzle> {
    puzzle: P,
    /// Wrong answers first: they rule out most suspects.
    outputs: Vec<(P::Case, i32)>,
    tried: Vec<P::Case>,
}

impl<P: Puzzle> Evidence<P> {
    fn gather(
        &mut self,
        cases: Vec<P::Case>,
        run: &mut impl FnMut(&[P::Case]) -> Vec<Option<i32>>,
    ) {
        let known = self.tried.len();
        for case in cases {
            if !self.tried.contains(&case) {
                self.tried.push(case);
            }
        }
        let fresh = &self.tried[known..];
        if !fresh.is_empty() {
            let outputs = fresh.iter().zip(run(fresh));
            self.outputs
                .extend(outputs.filter_map(|(case, output)| Some((case.clone(), output?))));
        }
        self.outputs
            .sort_by_cached_key(|(case, output)| self.puzzle.solve(case) == *output);
    }

    fn failing(&self) -> Vec<P::Case> {
        let wrong = self
            .outputs
            .iter()
            .take_while(|(case, output)| self.puzzle.solve(case) != *output);
        wrong.map(|(case, _)| case.clone()).collect()
    }

    fn has_output(&self, case: &P::Case) -> bool {
        self.outputs.iter().any(|(known, _)| known == case)
    }

    fn keep_fitting(&self, models: &mut Vec<Model>) {
        models.retain(|model| self.puzzle.fits(model, &self.outputs));
    }
}

/// The models that still fit, in order of preference: a named mistake, a family member, two
/// named ones, and a member with a named one.
#[derive(Default)]
struct Suspects(Vec<Vec<Model>>);

impl Suspects {
    /// The best model, those that are as good, and the other ones worth testing it against.
    fn rank<P: Puzzle>(
        &mut self,
        evidence: &Evidence<P>,
    ) -> Option<(Model, Vec<Model>, Vec<Model>)> {
        let game = evidence.puzzle.game();
        let with_named =
            |member| Mistake::named(game).filter_map(move |named| Model::pair(named, member));
        if self.0.is_empty() {
            self.0.push(Mistake::named(game).map(Model::from).collect());
            self.0.push(
                Mistake::members(game)
                    .into_iter()
                    .map(Model::from)
                    .collect(),
            );
            self.0.push(Model::named_pairs(game));
        }
        self.0
            .iter_mut()
            .for_each(|models| evidence.keep_fitting(models));
        // The last kind is by far the largest, so it waits until nothing simpler is left.
        if self.0.len() == 3 && self.0.iter().all(Vec::is_empty) {
            let pairs = Mistake::members(game).into_iter().flat_map(with_named);
            self.0.push(
                pairs
                    .filter(|model| evidence.puzzle.fits(model, &evidence.outputs))
                    .collect(),
            );
        }

        let mut kinds = self.0.iter().skip_while(|models| models.is_empty());
        let (leader, peers) = kinds.next()?.split_first()?;
        let mut others: Vec<Model> = kinds.flatten().cloned().collect();
        if let [member] = *leader.mistakes()
            && member.is_member()
        {
            let mut hiding: Vec<Model> = with_named(member).collect();
            evidence.keep_fitting(&mut hiding);
            others.extend(hiding);
        }
        Some((leader.clone(), peers.to_vec(), others))
    }
}

/// The testing of one model against the truth and its rivals.
struct Trial {
    leader: Model,
    heard: Vec<Model>,
    /// The rivals that no input tells from the leader.
    alike: Vec<Model>,
    confirmations: usize,
}

impl Trial {
    /// Runs the program where the leader and each rival differ. `None` if too little came of it.
    fn hear<P: Puzzle>(
        &mut self,
        rivals: Vec<Model>,
        evidence: &mut Evidence<P>,
        rng: &mut Rng,
        run: &mut impl FnMut(&[P::Case]) -> Vec<Option<i32>>,
    ) -> Option<()> {
        let has_member = self
            .leader
            .mistakes()
            .iter()
            .any(|mistake| mistake.is_member());
        let proof = if has_member {
            MEMBER_CONFIRMATIONS
        } else {
            CONFIRMATIONS
        };
        let with_count = |rival: Model| match rival.mistakes() {
            [] => (rival, proof),
            _ => (rival, CONFIRMATIONS),
        };
        let mut rivals: Vec<_> = rivals.into_iter().map(with_count).collect();
        // Each half of a pair must be seen to matter.
        if let (&[first, second], true) = (self.leader.mistakes(), self.heard.is_empty()) {
            rivals.extend([first, second].map(|half| (half.into(), proof)));
        }

        let tests = evidence
            .puzzle
            .telling_apart(&self.leader, &rivals, &evidence.tried, rng);
        evidence.gather(tests.concat(), run);
        for ((rival, _), cases) in rivals.into_iter().zip(tests) {
            let answered = cases
                .iter()
                .filter(|case| evidence.has_output(case))
                .count();
            if answered < cases.len().min(CONFIRMATIONS) {
                return None;
            }
            if rival.mistakes().is_empty() {
                self.confirmations = answered;
            } else if cases.is_empty() {
                self.alike.push(rival.clone());
            }
            self.heard.push(rival);
        }
        Some(())
    }
}
