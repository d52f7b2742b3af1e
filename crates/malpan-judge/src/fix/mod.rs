//! Looks for a small change with which the program passes. The learner's file is never touched.

mod calibrate;
mod clues;
mod edit;
mod edits;
mod rehearsal;
mod screen;
mod search;
mod shorten;
mod switch;
pub mod syntax;
#[cfg(all(test, feature = "parsers"))]
mod tests;
mod verify;

use std::time::Duration;

use malpan_core::{Puzzle, Rng};

use crate::Options;
use crate::evidence::Evidence;
use crate::explain::moves::Lapse;
use crate::host::{Host, Stage};
use crate::runner::Runner;
use crate::trial::{Fault, Trial};
use clues::Clues;
pub use edit::Change;
use edit::Draft;
use screen::Screen;
use search::{Found, Search, Start};
use syntax::Tree;
pub use verify::Fix;
use verify::Verifier;

/// Several times what a plain program takes for a move, in lines or tests.
const STEPS_A_MOVE: u64 = 200;
/// A fix is always tried on fresh inputs, even with `--budget 0`.
const LEAST_BUDGET: Duration = Duration::from_millis(500);

/// How a search for a fix has ended.
pub enum Repair {
    Verified(Fix),
    NotFound {
        edits: usize,
        /// Whether the time ran out before the edits did.
        is_cut_short: bool,
        lead: Option<Lead>,
    },
}

/// The line of an edit that did well, though it is no verified fix.
#[derive(Clone, Copy)]
pub enum Lead {
    /// It mended many failures, but not all.
    Partial(usize),
    /// It had failed nothing when the time for judging it ran out.
    Unfinished(usize),
}

/// Finds the line of a crash, and the wrong entries of a typed-in board. That takes no run.
pub fn point_at_lines<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    mut evidence: Evidence<P::Case>,
) -> Evidence<P::Case> {
    let crash = (evidence.traceable()).filter(|trial| trial.fault == Some(Fault::Crash));
    evidence.crash_line = crash.and_then(|trial| trial.run.crash_line());
    let clues = clues(&evidence);
    let has_entries = clues
        .mistakes
        .iter()
        .any(|mistake| !mistake.parameters().is_empty());
    if let Some(tree) = runner.source.filter(|_| has_entries).and_then(Tree::parse) {
        evidence.wrong_entries = clues.entries(&tree);
    }
    evidence
}

/// The failure to fix, if a small edit could be all that the program needs.
pub fn hopeful<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: &Evidence<P::Case>,
) -> Option<Trial<P::Case>> {
    let trial = evidence.traceable()?;
    let is_quick = runner.puzzle.moves_to_play(&trial.case).is_some();
    let is_of_logic = |trial: &Trial<P::Case>| match trial.fault {
        Some(Fault::WrongNumber) => trial.run.is_bare(),
        Some(Fault::NoNumber | Fault::Crash) => true,
        // Where runs are long, every edit but the right one would use up the time limit too.
        Some(Fault::Exceeded(_)) => is_quick,
        _ => false,
    };
    let is_hopeful = evidence.failures.iter().all(is_of_logic) && evidence.own_files.is_none();
    (is_hopeful && runner.source.and_then(Tree::parse).is_some()).then_some(trial)
}

pub async fn find<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    mut evidence: Evidence<P::Case>,
    trial: Trial<P::Case>,
    options: &Options<P::Case>,
) -> Evidence<P::Case> {
    let (
        Runner {
            host,
            puzzle,
            limits,
            ..
        },
        Some(source),
    ) = (runner, runner.source)
    else {
        return evidence;
    };
    host.announce(Stage::Fixing);
    let (began, is_quick) = (host.now(), puzzle.moves_to_play(&trial.case).is_some());
    let mut search = Search {
        screen: Screen {
            runner,
            steps_a_move: is_quick.then_some(STEPS_A_MOVE),
            dice: None,
            cpu: limits.cpu.min((limits.cpu / 4).max(evidence.peak.cpu * 3)),
            end: began + options.fix_time,
        },
        verifier: Verifier {
            rng: Rng::new(!options.seed),
            budget: options.budget.max(LEAST_BUDGET),
            end: runner.end + options.fix_time,
        },
        tried: 0,
        lead: None,
    };
    let answers = evidence.answers.iter().chain(&evidence.previewed);
    let (passing, failing): (Vec<_>, Vec<_>) =
        answers.partition(|(case, answer)| puzzle.solve(case) == *answer);
    let shortest_first = |known: Vec<&(P::Case, i32)>| {
        let mut cases = Vec::<P::Case>::new();
        for (case, _) in known.into_iter().take(400) {
            cases.extend((*case != trial.case && !cases.contains(case)).then(|| case.clone()));
        }
        // A game of a few moves shows little, so those count as longer.
        cases.sort_by_cached_key(|case| {
            puzzle
                .moves_to_play(case)
                .map(|moves| moves.abs_diff(40) / 30)
        });
        cases
    };
    let start = Start {
        draft: Draft::new(&source.text),
        clues: clues(&evidence),
        failing: [vec![trial.case.clone()], shortest_first(failing)].concat(),
        passing: shortest_first(passing),
    };
    let mut found = search
        .one_edit(&mut evidence, &start, began + options.fix_time / 2)
        .await;
    if let Found::Help(start) = &found {
        found = search.one_edit(&mut evidence, start, Duration::MAX).await;
    }
    let is_cut_short = search.screen.is_over();
    evidence.repair = match found {
        Found::Fix(fix) => Some(Repair::Verified(fix)),
        _ => (!host.is_interrupted() && (search.tried > 0 || is_cut_short)).then_some(
            Repair::NotFound {
                edits: search.tried,
                is_cut_short,
                lead: search.lead,
            },
        ),
    };
    evidence
}

fn clues<C: Clone>(evidence: &Evidence<C>) -> Clues {
    let account = evidence
        .account
        .as_ref()
        .and_then(|account| account.as_ref().ok());
    let hints = account.iter().flat_map(|account| &account.hints);
    let is_stopped = |trial: &Trial<C>| matches!(trial.fault, Some(Fault::Exceeded(_)));
    Clues {
        mistakes: evidence.mistakes().to_vec(),
        lines: Vec::from_iter(hints.map(|hint| hint.line).chain(evidence.crash_line)),
        plays_on: evidence.failures.iter().any(is_stopped)
            || account.is_some_and(|account| {
                account.turn >= 998 && !matches!(account.lapse, Lapse::State { .. })
            }),
    }
}
