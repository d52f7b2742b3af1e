//! Tries edits of a program for 17825 on games of a few dice, which are hundreds of times
//! quicker. That only decides which edits are tried first on whole games.

use std::collections::{HashSet, VecDeque};

use malpan_core::Puzzle;

use super::edit::Edit;
use super::screen::{Lot, Probe, Screen};
use super::search::Start;
use super::shorten::{Shortened, shortened};
use super::syntax::Tree;
use crate::evidence::Evidence;
use crate::host::Host;

/// For each line of play. Some programs play every line from its start.
const STEPS_A_LINE: u64 = 400;
/// How many edits one copy holds.
const LOT: usize = 450;
/// How many short games are run to find some that fail.
const GAMES: usize = 100;
/// How many failing games an edit must mend, and how many passing ones it must leave so.
const PROBES: usize = 12;
/// If no short game fails, the edits that change nothing are many, and each runs every probe.
const PROBES_IF_NONE_FAILS: usize = 3;
/// The first of the edits that mend short games is nearly always the fix.
const MOST_AT_ONCE: usize = 3;

pub struct Rehearsal<C, H: Host> {
    waiting: VecDeque<Edit>,
    /// Each with how many of the short games it leaves failing.
    promising: VecDeque<(Edit, usize)>,
    setting: Option<Setting<C, H>>,
    /// How many edits have been run.
    pub tried: usize,
}

/// A shortened program, and short games with a known outcome.
struct Setting<C, H: Host> {
    dice: usize,
    program: Shortened,
    probes: Vec<Probe<C>>,
    /// The copy that told those outcomes, until its edits have been run.
    first_lot: Option<Lot<H>>,
}

impl<C: Clone, H: Host> Rehearsal<C, H> {
    pub fn new(edits: &VecDeque<Edit>) -> Self {
        Self {
            waiting: edits.clone(),
            promising: VecDeque::new(),
            setting: None,
            tried: 0,
        }
    }

    /// Up to `count` more edits that do well on short games, and whether the first has mended all
    /// that failed. There are none once it has no more to offer.
    pub async fn next<P: Puzzle<Case = C>>(
        &mut self,
        whole: &Screen<'_, P, H>,
        evidence: &mut Evidence<C>,
        tree: &Tree<'_>,
        start: &Start<C>,
        count: usize,
    ) -> (Vec<Edit>, bool) {
        if self.setting.is_none() && !self.waiting.is_empty() {
            self.setting = Setting::find(whole, evidence, tree, start, &mut self.waiting).await;
        }
        let Some(Setting {
            dice,
            program,
            probes,
            first_lot,
        }) = &mut self.setting
        else {
            self.waiting.clear();
            return (Vec::new(), false);
        };
        let (screen, tree) = (short(whole, *dice), Tree::parse(&program.source));
        while let Some(tree) = &tree
            && self.promising.is_empty()
            && !(self.waiting.is_empty() && first_lot.is_none() || screen.is_over())
        {
            let mut lot = first_lot.take();
            if lot.is_none() {
                let edits = self.waiting.drain(..LOT.min(self.waiting.len()));
                lot = screen.switched(tree, edits.collect()).await;
            }
            let Some(lot) = lot else { continue };
            let mut survivors = screen.survivors(evidence, &lot, probes).await;
            survivors.sort_by_key(|&(index, left)| (left, lot.edits[index].cost));
            let with_edit = |&(index, left): &(usize, usize)| (lot.edits[index].clone(), left);
            self.promising.extend(survivors.iter().map(with_edit));
            self.tried += if screen.is_over() { 0 } else { lot.edits.len() };
        }
        let has_failed = !probes[0].is_passed;
        let most = count.min(if has_failed { MOST_AT_ONCE } else { count });
        let has_mended = has_failed && matches!(self.promising.front(), Some((_, 0)));
        let offered = self.promising.drain(..most.min(self.promising.len()));
        (offered.map(|(edit, _)| edit).collect(), has_mended)
    }
}

impl<C: Clone, H: Host> Setting<C, H> {
    /// The fewest dice with which the program fails, or else the most. Its first lot is taken from `waiting`.
    async fn find<P: Puzzle<Case = C>>(
        whole: &Screen<'_, P, H>,
        evidence: &mut Evidence<C>,
        tree: &Tree<'_>,
        start: &Start<C>,
        waiting: &mut VecDeque<Edit>,
    ) -> Option<Self> {
        let (puzzle, mut found) = (whole.runner.puzzle, None);
        // A run of C costs little more than its process, and a build far more.
        let counts: &[usize] = match () {
            _ if tree.is_python() => &[4, 6],
            _ if tree.is_java() => &[5, 7],
            _ => &[7],
        };
        for &dice in counts {
            puzzle.opening(&start.failing[0], dice)?;
            let mut seen = HashSet::new();
            let suite = puzzle.suite().into_iter().map(|entry| entry.case);
            let cases = start.failing.iter().cloned().chain(suite);
            let cases = cases.filter(|case| seen.insert(puzzle.opening(case, dice)));
            let cases = Vec::from_iter(cases.take(GAMES));

            let (screen, program) = (short(whole, dice), shortened(tree, dice));
            waiting.retain(|edit| edit.splices.iter().all(|splice| program.takes(splice)));
            let edits = waiting.iter().take(LOT).cloned().collect();
            let lot = screen
                .switched(&Tree::parse(&program.source)?, edits)
                .await?;
            let jobs = Vec::from_iter(cases.iter().map(|case| (None, case)));
            let outcomes = screen.run(evidence, &lot, &jobs).await;
            let probe = |(case, (is_passed, _))| Probe { case, is_passed };
            let probes = cases.into_iter().zip(outcomes).map(probe);
            let (mut passing, failing): (Vec<_>, Vec<_>) = probes.partition(|one| one.is_passed);
            // Then it is the shortening that has broken the program.
            if passing.is_empty() && !start.passing.is_empty() {
                break;
            }
            if failing.is_empty() {
                passing.truncate(PROBES_IF_NONE_FAILS);
            }
            let in_turn = (0..PROBES).flat_map(|index| [failing.get(index), passing.get(index)]);
            let probes = in_turn.flatten().cloned().collect();
            found = Some(Self {
                dice,
                program,
                probes,
                first_lot: Some(lot),
            });
            if !failing.is_empty() {
                break;
            }
        }
        waiting.drain(..LOT.min(waiting.len()));
        found
    }
}

fn short<'a, P: Puzzle, H: Host>(whole: &Screen<'a, P, H>, dice: usize) -> Screen<'a, P, H> {
    Screen {
        steps_a_move: Some(STEPS_A_LINE),
        dice: Some(dice),
        ..*whole
    }
}
