//! Looks for a small change with which the program passes. The learner's file is never touched.

mod chain;
mod copy;
mod progress;
mod queue;
mod rules;
mod screen;
mod search;
#[cfg(test)]
mod tests;
mod verify;

use std::collections::HashSet;
use std::time::Duration;

use malpan_core::Rng;

use crate::program::edit::Draft;
use crate::program::guide::{Guide, Observer};
use crate::run::host::{Host, Stage};
use crate::run::runner::Runner;
use crate::run::times;
use crate::run::trial::Trial;
pub use chain::Partial;
use screen::Probe;
use search::Search;
pub use verify::Fix;
use verify::{Start, Verifier};

const SMALLEST: usize = 140;

/// How a search for a fix has ended.
pub type Repair = Result<Fix, NoFix>;

pub struct NoFix {
    /// How many were tried.
    pub edits: usize,
    /// Whether the time ran out before the edits did.
    pub is_cut_short: bool,
    /// The line of an edit that had failed nothing when the time for judging it ran out.
    pub unfinished: Option<usize>,
    pub partial: Option<Partial>,
}

pub struct Plan {
    /// For the search. Judging an edited source takes time on top of that.
    pub time: Duration,
    /// What the program itself had for fresh inputs.
    pub budget: Duration,
    pub seed: u64,
}

/// Whether a small edit could be all that the program needs.
pub fn could_help(runner: &Runner<'_, impl Host>, reported: &Trial) -> bool {
    // Where runs are long, every edit but the right one would use up the time limit too.
    let problem = runner.context.problem;
    let is_quick = problem.rounds(&reported.case).is_some();
    let is_of_logic = |trial: &Trial| match trial.answer {
        Some(_) => trial.is_wrong_answer() && trial.is_bare(),
        None => is_quick || !trial.was_stopped(),
    };
    let tree = runner.source.and_then(|source| source.small_tree());
    // On a few fixed inputs, a wrong edit would pass too easily.
    let has_more = || !problem.fresh(1, &mut Rng::new(0)).is_empty();
    runner.tally().failures.iter().all(is_of_logic) && tree.is_some() && has_more()
}

/// None if there is nothing to tell.
pub async fn find(
    runner: &Runner<'_, impl Host>,
    reported: &Trial,
    guide: &impl Guide,
    observer: &impl Observer,
    plan: Plan,
) -> Option<Repair> {
    let (context, source, tally) = (runner.context, runner.source?, runner.tally());
    let began = runner.now();
    context.host.announce(Stage::Fixing);
    let failed = tally.seen.iter().filter(|seen| seen.has_failed);
    let verifier = Verifier {
        context,
        original: source,
        failed: failed.map(|seen| seen.case.clone()).collect(),
        rng: Rng::new(!plan.seed),
        budget: times::for_a_fix(plan.budget),
        end: runner.end + plan.time,
    };
    let mut search = Search {
        context,
        guide,
        verifier,
        peak: tally.peak.cpu,
        end: began + plan.time,
        tried: HashSet::new(),
        is_cut_short: false,
        unfinished: None,
    };
    let (draft, mut probes) = (Draft::new(&source.text), probes(runner, reported));
    // A program that fails most inputs may have several faults, and the smallest cases show one each.
    let [failed, tried] = tally.counts();
    if 2 * failed > tried && context.problem.rounds(&reported.case).is_some() {
        let small = context.problem.smallest(SMALLEST, &mut Rng::new(plan.seed));
        let small = small
            .iter()
            .step_by(SMALLEST / 14)
            .map(|case| Probe::new(case, None));
        probes.splice(1..1, small);
    }
    let start = Start { draft, probes };
    let found = chain::follow(&mut search, observer, start, plan.time).await;
    let (edits, is_cut_short, unfinished) =
        (search.tried.len(), search.is_cut_short, search.unfinished);
    match found {
        Ok(fix) => Some(Ok(fix)),
        Err(None) if context.host.is_interrupted() || edits == 0 && !is_cut_short => None,
        Err(partial) => Some(Err(NoFix {
            edits,
            is_cut_short,
            unfinished,
            partial,
        })),
    }
}

/// The reported case, and then the cheapest of the others that the program has answered.
fn probes(runner: &Runner<'_, impl Host>, reported: &Trial) -> Vec<Probe> {
    let (seen, mut known) = (runner.tally().seen.iter(), HashSet::from([&reported.case]));
    let others = seen.filter(|seen| seen.answer.is_some() && known.insert(&seen.case));
    let (right, wrong): (Vec<_>, Vec<_>) = others.partition(|seen| seen.is_right());
    let others = wrong.iter().take(400).chain(right.iter().take(400));
    let mut probes = Vec::from_iter(others.map(|seen| Probe::new(&seen.case, seen.answer.clone())));
    // A case of a few rounds shows little, so those count as longer.
    let rounds = |probe: &Probe| runner.context.problem.rounds(&probe.case);
    probes.sort_by_cached_key(|probe| rounds(probe).map(|rounds| rounds.abs_diff(40) / 30));
    probes.insert(0, Probe::new(&reported.case, reported.answer.clone()));
    probes
}
