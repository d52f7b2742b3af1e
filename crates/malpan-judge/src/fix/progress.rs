//! Measures whether an edit that is no fix makes the program fail clearly fewer inputs.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use log::debug;
use malpan_core::Rng;

use super::copy::Copy;
use super::screen::{LONG, Probe, STEPS_A_ROUND};
use crate::problem::Case;
use crate::program::source::SourceCode;
use crate::program::switch;
use crate::run::{context::Context, host::Host, times};

/// How many inputs are taken from those that failed, the suite, the smallest and the fresh ones.
const SHARES: [usize; 4] = [30, 70, 40, 60];
/// Long games are slow to run, but an edit must not break them unseen.
const LONG_GAMES: usize = 6;
/// Fewer inputs than these tell nothing.
const FEWEST: usize = 16;

/// The inputs on which every version of a program is measured.
pub struct Gauge<'a, H> {
    context: &'a Context<'a, H>,
    cases: Vec<Case>,
    /// Those that no search for an edit has seen.
    fresh: HashSet<Case>,
}

/// What one version prints for each of them.
pub type Answers = Vec<Option<String>>;

impl<'a, H: Host> Gauge<'a, H> {
    /// `peak` is the time of the program's slowest answer.
    pub fn new(
        context: &'a Context<'a, H>,
        failed: &[Case],
        peak: Duration,
        rng: &mut Rng,
    ) -> Self {
        let problem = context.problem;
        let (small, fresh) = (
            problem.smallest(SHARES[2], rng),
            problem.fresh(SHARES[3], rng),
        );
        let kinds = [failed.to_vec(), problem.suite(), small, fresh.clone()];
        let spread = |(all, share): (&Vec<Case>, usize)| {
            Vec::from_iter(
                all.iter()
                    .step_by((all.len() / share).max(1))
                    .take(share)
                    .cloned(),
            )
        };
        let kinds = Vec::from_iter(kinds.iter().zip(SHARES).map(spread));
        let in_turn = (0..SHARES[1]).flat_map(|at| kinds.iter().filter_map(move |own| own.get(at)));
        let (mut seen, mut long) = (HashSet::new(), 0..LONG_GAMES);
        let is_wanted = |case: &&Case| {
            seen.insert(case.input.clone())
                && (problem.rounds(case).is_none_or(|own| own < LONG) || long.next().is_some())
        };
        let is_quick =
            problem.is_familiar() && failed.iter().all(|case| problem.rounds(case).is_some());
        let most = times::MEASURING.div_duration_f64(peak.max(Duration::from_millis(1))) as usize;
        let cases = in_turn
            .filter(is_wanted)
            .take(if is_quick { usize::MAX } else { most });
        Self {
            context,
            cases: cases.cloned().collect(),
            fresh: fresh.into_iter().collect(),
        }
    }

    /// None if it does not compile, or there was no time.
    pub async fn answers(&self, source: &SourceCode) -> Option<Answers> {
        let (context, first) = (self.context, self.cases.get(FEWEST - 1)?);
        let (end, counts) = (
            context.host.now() + 2 * times::MEASURING,
            context.problem.is_familiar() && context.problem.rounds(first).is_some(),
        );
        let copy = Copy::build(context, source, Vec::new(), counts, end).await?;
        let steps = |case| {
            let rounds = context.problem.rounds(case).filter(|_| counts);
            rounds.map_or(0, |own| 64 * STEPS_A_ROUND * (own + 20))
        };
        let jobs = self
            .cases
            .iter()
            .map(|case| (case, switch::setting(None, steps(case))));
        let outcomes = copy.run(&Vec::from_iter(jobs), context.limits, end).await;
        (!context.is_past(end)).then(|| outcomes.into_iter().map(|own| own.0).collect())
    }

    pub fn failing<'s>(&'s self, answers: &'s Answers) -> impl Iterator<Item = &'s Case> + Clone {
        let pairs = self.cases.iter().zip(answers);
        pairs
            .filter(|(case, own)| own.as_ref() != Some(&case.right))
            .map(|own| own.0)
    }

    pub fn size(&self) -> usize {
        self.cases.len()
    }

    /// The inputs that the second version passes and the first does not.
    pub fn mended<'s>(&'s self, before: &'s Answers, after: &'s Answers) -> Vec<&'s Case> {
        let left = HashSet::<&Case>::from_iter(self.failing(after));
        self.failing(before)
            .filter(|case| !left.contains(case))
            .collect()
    }

    /// An edit that only makes a program print some common answer more often is no progress.
    pub fn is_progress(&self, before: &Answers, after: &Answers) -> bool {
        let (mended, broken) = (self.mended(before, after), self.mended(after, before).len());
        let mut by_answer = BTreeMap::<&str, usize>::new();
        mended
            .iter()
            .for_each(|case| *by_answer.entry(&case.right).or_default() += 1);
        let commonest = by_answer.into_values().max().unwrap_or(0);
        let (count, failing) = (mended.len(), self.failing(before).count());
        let is_fresh = |case: &&Case| self.fresh.contains(case);
        let shows_afresh =
            mended.iter().any(is_fresh) || self.failing(before).filter(is_fresh).count() < 4;
        debug!(
            "of {failing} failures, {count} are mended ({commonest} with one answer) and {broken} are new"
        );
        let is_varied = 4 * commonest <= 3 * count || 3 * count >= 2 * failing;
        count >= 3.max(failing / 8) && 12 * broken <= count && is_varied && shows_afresh
    }

    /// Those that fail come first, and of those the easiest, which is likeliest to show one fault alone.
    pub fn probes(&self, answers: &Answers) -> Vec<Probe> {
        let pairs = self.cases.iter().zip(answers);
        let mut probes = Vec::from_iter(pairs.map(|(case, own)| Probe::new(case, own.clone())));
        probes.sort_by_cached_key(|own| (own.is_passed(), self.context.problem.effort(&own.case)));
        probes
    }
}
