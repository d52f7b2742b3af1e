//! Tries edits, the likeliest first, until one passes the whole judge.

use std::collections::VecDeque;
use std::time::Duration;

use malpan_core::Puzzle;

use super::Lead;
use super::clues::Clues;
use super::edit::{Draft, Edit, Site};
use super::rehearsal::Rehearsal;
use super::screen::{Lot, Probe, Screen};
use super::syntax::Tree;
use super::verify::{Fix, Verifier};
use crate::evidence::Evidence;
use crate::host::Host;
use crate::source::SourceCode;

/// How many edits the first copy holds, with short runs and with long. It often has the fix.
const FIRST_LOT: usize = 400;
const FIRST_SLOW_LOT: usize = 16;
/// A failing game of so many moves takes too long for a large first lot.
pub const LONG_GAME: u64 = 1000;
/// How many edits that need a build of their own are tried for each lot.
const ALONE_A_LOT: usize = 3;
const COST_OF_A_BUILD: i32 = 20;
/// The extra time for the edits that have passed all probes just as the time runs out.
const OVERTIME: Duration = Duration::from_secs(3);

/// The state of a search. Its time is in `screen`.
pub struct Search<'a, P: Puzzle, H: Host> {
    pub screen: Screen<'a, P, H>,
    pub verifier: Verifier,
    /// How many edits have been run.
    pub tried: usize,
    /// From the first edit that clearly helped.
    pub lead: Option<Lead>,
}

/// The program as it stands, and what is known about it.
pub struct Start<C> {
    pub draft: Draft,
    pub clues: Clues,
    /// Cases that it fails, the reported one first.
    pub failing: Vec<C>,
    pub passing: Vec<C>,
}

pub enum Found<C> {
    Fix(Fix),
    /// An edit that clearly helps has been made, and a second one is needed.
    Help(Start<C>),
    Nothing,
}

impl<P: Puzzle, H: Host> Search<'_, P, H> {
    /// After `settles_at`, an edit that helps is enough.
    pub async fn one_edit(
        &mut self,
        evidence: &mut Evidence<P::Case>,
        start: &Start<P::Case>,
        settles_at: Duration,
    ) -> Found<P::Case> {
        let runner = self.screen.runner;
        let source = SourceCode::new(
            &start.draft.text(),
            runner.source.expect("it is being edited").language,
        );
        let Some(tree) = Tree::parse(&source) else {
            return Found::Nothing;
        };
        let is_fixed = |edit: &Edit| edit.splices.iter().any(|splice| splice.site == Site::Fixed);
        let (mut alone, mut switched): (VecDeque<_>, VecDeque<_>) =
            start.clues.edits(&tree).into_iter().partition(is_fixed);
        let is_short = runner
            .puzzle
            .moves_to_play(&start.failing[0])
            .is_some_and(|moves| moves < LONG_GAME);
        let (mut probes, mut size) = (
            Vec::new(),
            if is_short { FIRST_LOT } else { FIRST_SLOW_LOT },
        );
        // The edit that leaves the fewest probes failing, and those probes.
        let mut help: Option<(Edit, Vec<P::Case>)> = None;
        let (mut rehearsal, mut has_been_sure, tried_before) = (None, false, self.tried);
        while !(self.screen.is_over()
            || alone.is_empty() && switched.is_empty()
            || help.is_some() && runner.host.now() >= settles_at)
        {
            let is_first = probes.is_empty();
            // Where the evidence points to some edits, they are tried without more ado.
            let mut firsts = switched.front().into_iter().chain(alone.front());
            let is_pointed_to = is_first && firsts.any(|edit| edit.cost < 0);
            let (mut edits, mut is_sure) = (Vec::new(), false);
            if !is_pointed_to {
                let rehearsal = rehearsal.get_or_insert_with(|| Rehearsal::new(&switched));
                (edits, is_sure) =
                    (rehearsal.next(&self.screen, evidence, &tree, start, size)).await;
                switched.retain(|edit| edits.iter().all(|own| own.splices != edit.splices));
            }
            // Such an edit is nearly always the fix, so it is spared a copy that plays whole games.
            if is_sure
                && !std::mem::replace(&mut has_been_sure, true)
                && let Ok(fix) = self.verify(evidence, &start.draft, &edits[0]).await
            {
                return Found::Fix(fix);
            }
            if edits.is_empty() {
                edits.extend(switched.drain(..size.min(switched.len())));
            }
            let reach = edits.last().map_or(i32::MAX, |edit| edit.cost);
            let mut lot = match edits.is_empty() {
                true => None,
                false => self.screen.switched(&tree, edits.clone()).await,
            };
            if is_first {
                let (own, next_size) = self.screen.calibrate(evidence, lot.as_ref(), start).await;
                (probes, size) = (own, next_size.unwrap_or(0));
                // The copy does not behave like the program, so each edit needs its own build.
                if next_size.is_none() {
                    (lot, switched) = (None, VecDeque::new());
                    alone.extend(edits);
                    alone
                        .make_contiguous()
                        .sort_by_key(|edit| (!is_fixed(edit), edit.cost));
                }
            }
            let due = alone
                .iter()
                .take(ALONE_A_LOT)
                .take_while(|edit| edit.cost < 0 || edit.cost + COST_OF_A_BUILD <= reach)
                .count();
            let mut singles = Vec::from_iter(alone.drain(..due)).into_iter();
            loop {
                if let Some(lot) = lot.take()
                    && let Some(fix) = self
                        .try_lot(evidence, &lot, &start.draft, &mut probes, &mut help)
                        .await
                {
                    return Found::Fix(fix);
                }
                match singles.next().filter(|_| !self.screen.is_over()) {
                    Some(edit) => lot = self.screen.alone(&source, edit).await,
                    None => break,
                }
            }
            // The likeliest edits have had all the time that they could need. Endless loops among the others get less.
            if is_first && self.screen.steps_a_move.is_none() && !evidence.peak.cpu.is_zero() {
                self.screen.cpu = self
                    .screen
                    .cpu
                    .min((evidence.peak.cpu * 4).max(runner.limits.cpu / 30));
            }
        }
        // The same edits are run on short games and on whole ones.
        let rehearsed = rehearsal.map_or(0, |rehearsal| rehearsal.tried);
        self.tried = self.tried.max(tried_before + rehearsed);
        help.map_or(Found::Nothing, |(edit, failing)| {
            let others = probes.into_iter().map(|probe| probe.case);
            self.lead.get_or_insert(Lead::Partial(edit.line()));
            Found::Help(Start {
                draft: start.draft.with(&edit),
                clues: start.clues.clone(),
                passing: others.filter(|case| !failing.contains(case)).collect(),
                failing,
            })
        })
    }

    async fn try_lot(
        &mut self,
        evidence: &mut Evidence<P::Case>,
        lot: &Lot<H>,
        draft: &Draft,
        probes: &mut Vec<Probe<P::Case>>,
        help: &mut Option<(Edit, Vec<P::Case>)>,
    ) -> Option<Fix> {
        let mut survivors = self.screen.survivors(evidence, lot, probes).await;
        self.tried += if self.screen.is_over() {
            0
        } else {
            lot.edits.len()
        };
        survivors.sort_by_key(|&(index, left)| (left, lot.edits[index].cost));
        let suite = Vec::from_iter(
            self.screen
                .runner
                .puzzle
                .suite()
                .into_iter()
                .map(|entry| entry.case),
        );
        // Cases that earlier survivors failed. The later ones meet those first.
        let mut traps: Vec<P::Case> = Vec::new();
        let end = self.screen.end + OVERTIME;
        for (index, left) in survivors {
            let mut failed = Vec::new();
            // Few edits come this far, and a right one must not be stopped.
            let screen = Screen {
                steps_a_move: self.screen.steps_a_move.map(|steps| steps * 8),
                end: end.max(self.screen.end),
                ..self.screen
            };
            let known = Vec::from_iter(
                probes
                    .iter()
                    .filter(|probe| left > 0 && !probe.is_passed)
                    .map(|probe| probe.case.clone()),
            );
            let rest = if self.screen.steps_a_move.is_some() {
                &suite[..]
            } else {
                &[]
            };
            for cases in [&known[..], &traps, rest] {
                if failed.is_empty() {
                    let jobs = Vec::from_iter(cases.iter().map(|case| (Some(index), case)));
                    let outcomes = screen.run(evidence, lot, &jobs).await;
                    failed.extend(
                        cases
                            .iter()
                            .zip(outcomes)
                            .filter(|(_, outcome)| !outcome.0)
                            .map(|(case, _)| case.clone()),
                    );
                }
            }
            if screen.is_over() && !failed.is_empty() || left > 0 && failed.is_empty() {
                return None;
            } else if failed.is_empty() {
                match self.verify(evidence, draft, &lot.edits[index]).await {
                    Ok(fix) => return Some(fix),
                    Err(case) => failed.extend(case),
                }
            }
            failed.sort_by_cached_key(|case| self.screen.runner.puzzle.moves_to_play(case));
            if left == 0 {
                traps.extend(failed.first().filter(|case| !traps.contains(case)).cloned());
            }
            if !failed.is_empty()
                && help
                    .as_ref()
                    .is_none_or(|(_, old)| failed.len() < old.len())
            {
                *help = Some((lot.edits[index].clone(), failed));
            }
            if left > 0 || self.screen.is_over() {
                break;
            }
        }
        probes.extend(traps.into_iter().map(|case| Probe {
            case,
            is_passed: false,
        }));
        None
    }

    /// The error has the case that the edited program fails, unless it was not judged.
    async fn verify(
        &mut self,
        evidence: &mut Evidence<P::Case>,
        draft: &Draft,
        edit: &Edit,
    ) -> Result<Fix, Option<P::Case>> {
        let runner = self.screen.runner;
        let began = runner.host.now();
        let result = (self.verifier.verify(runner, evidence, &draft.with(edit))).await;
        let (now, end) = (runner.host.now(), self.verifier.end);
        // It has mended every probe, but the program is too slow to be judged in time.
        if matches!(result, Err(None)) && now >= end {
            self.lead.get_or_insert(Lead::Unfinished(edit.line()));
        }
        // Half of a judging counts as search, so that several in a row come to an end.
        self.screen.end = end.min(self.screen.end + (now - began) / 2);
        result
    }
}
