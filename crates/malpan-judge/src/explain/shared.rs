//! Finds what the games that a program fails have in common. It needs only their verdicts.

use std::collections::BTreeMap;

use malpan_core::unstable::Feature;
use malpan_core::{Puzzle, Rng};

use crate::games::cases::{solved, suite_of, typed};
use crate::problem::Case;
use crate::run::host::{Host, Stage};
use crate::run::runner::Runner;
use crate::run::times;
use crate::run::trial::Trial;
use crate::search::warm;

/// How many inputs are made for one round of runs.
const BATCH: usize = 400;
/// A slow program gets this many runs a round all the same.
const FEWEST: usize = 24;
const MOST_ROUNDS: usize = 4;
/// So unlikely must it be that the failures fell on the games with a feature by chance.
const CHANCE: f64 = 1e-3;

pub enum Shared {
    EveryInput,
    Feature(Feature, Counts),
}

/// The games with a feature and the others: how many failed, and how many there were.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub with: [usize; 2],
    pub without: [usize; 2],
}

/// For each input that was tried, its case, whether the program failed it, and its features.
type Verdicts<C> = BTreeMap<String, (C, bool, Vec<Feature>)>;

pub async fn find<P: Puzzle>(
    runner: &mut Runner<'_, impl Host>,
    puzzle: P,
    reported: &Trial,
    rng: &mut Rng,
) -> Option<Shared> {
    runner.context.host.announce(Stage::Comparing);
    let candidates = puzzle.features(&typed(puzzle, &reported.case));
    let (mut verdicts, mut counted, mut suspect) = (Verdicts::new(), 0, None::<&Feature>);
    for round in 0..=MOST_ROUNDS {
        // They are taken from the tally, so that these counts add up to the report's.
        let fresh = &runner.tally().seen[counted..];
        counted += fresh.len();
        for seen in fresh {
            let case = typed(puzzle, &seen.case);
            let blank = || (case.clone(), false, puzzle.features(&case));
            let entry = verdicts.entry(seen.case.input.clone());
            entry.or_insert_with(blank).1 |= seen.has_failed;
        }
        if runner.hindrance().is_some() || runner.tally().time_out.is_some() {
            break;
        } else if round > 0 && fresh.len() >= FEWEST && verdicts.values().all(|own| own.1) {
            return Some(Shared::EveryInput);
        }
        // Of equals, the first is the simplest.
        let separating = candidates.iter().map(|own| (own, counts(&verdicts, own)));
        let separating = separating.filter(|(_, counts)| round > 0 && counts.separates());
        let best = separating.min_by_key(|(_, counts)| counts.with[1] + 20 * counts.without[0]);
        if let Some((feature, counts)) = best
            && suspect.is_some_and(|suspect| suspect.id == feature.id)
            && counts.is_no_chance()
            && (fresh.iter())
                .any(|own| own.has_failed && has(&verdicts[&own.case.input].2, feature))
        {
            return Some(Shared::Feature(feature.clone(), counts));
        } else if round < MOST_ROUNDS {
            suspect = best.map(|(feature, _)| feature);
            let cases = solved(puzzle, &tests(puzzle, &verdicts, suspect, rng));
            run(runner, cases).await;
        }
    }
    None
}

async fn run(runner: &mut Runner<'_, impl Host>, mut cases: Vec<Case>) {
    cases.retain(|case| !runner.tally().has_tried(case));
    let later = cases.split_off(FEWEST.min(cases.len()));
    warm::try_until(runner, &mut cases.into(), runner.end, &|_| false).await;
    let end = runner.now() + times::COMPARING;
    warm::try_until(runner, &mut later.into(), end, &|_| false).await;
}

fn has(features: &[Feature], feature: &Feature) -> bool {
    features.iter().any(|own| own.id == feature.id)
}

fn counts<C>(verdicts: &Verdicts<C>, feature: &Feature) -> Counts {
    let [with, without] = [true, false].map(|is_wanted| {
        let games = (verdicts.values()).filter(|(.., own)| has(own, feature) == is_wanted);
        [games.clone().filter(|own| own.1).count(), games.count()]
    });
    Counts { with, without }
}

/// Cases with the suspect feature and without it, in turn. Half are failing cases with a small
/// change, since those are the likeliest to fail without it.
fn tests<P: Puzzle>(
    puzzle: P,
    verdicts: &Verdicts<P::Case>,
    suspect: Option<&Feature>,
    rng: &mut Rng,
) -> Vec<P::Case> {
    let failing = Vec::from_iter(verdicts.values().filter(|(_, fails, _)| *fails));
    let mut others = puzzle.smallest_cases(BATCH / 4, rng);
    others.extend(puzzle.aimed_cases(BATCH / 2, &suite_of(puzzle), rng));
    let mut cases = Vec::new();
    while !others.is_empty() {
        cases.push(puzzle.neighbour(&failing[rng.below(failing.len())].0, rng));
        cases.push(others.swap_remove(rng.below(others.len())));
    }
    let Some(suspect) = suspect else { return cases };
    let has_it = |case: &P::Case| has(&puzzle.features(case), suspect);
    let (with, without): (Vec<_>, Vec<_>) = cases.into_iter().partition(has_it);
    let in_turn = (0..2 * BATCH).flat_map(|index| [with.get(index), without.get(index)]);
    in_turn.flatten().cloned().collect()
}

impl Counts {
    /// How many games failed, and how many there were.
    pub fn total(self) -> [usize; 2] {
        [0, 1].map(|index| self.with[index] + self.without[index])
    }

    /// Nearly all failures have the feature, and it is far likelier to fail with it.
    fn separates(self) -> bool {
        let Self { with, without } = self;
        without[1] >= 10
            && 30 * without[0] <= with[0]
            && 10 * without[0] * with[1] <= with[0] * without[1]
    }

    fn is_no_chance(self) -> bool {
        let share = self.with[1] as f64 / (self.with[1] + self.without[1]) as f64;
        share.powi((self.with[0] - self.without[0]) as i32) < CHANCE
    }
}
