//! Runs edits on a few cases, to find those that are worth a whole judging.

use std::collections::HashMap;
use std::time::Duration;

use malpan_core::Puzzle;

use super::edit::{Draft, Edit};
use super::switch;
use super::syntax::Tree;
use crate::evidence::Evidence;
use crate::host::{Batch, Hindrance, Host, Limits, WarmCase};
use crate::runner::Runner;
use crate::source::SourceCode;

/// How often a copy is compiled again without the edits that the compiler refused.
const MOST_COMPILES: usize = 4;
/// An edit that hangs where no step is counted holds up a warm process for about this long.
const SLICE: Duration = Duration::from_millis(700);

/// A case, and whether the program passes it as it is.
#[derive(Clone)]
pub struct Probe<C> {
    pub case: C,
    pub is_passed: bool,
}

/// How the edits of one program are run.
pub struct Screen<'a, P: Puzzle, H: Host> {
    pub runner: &'a Runner<'a, P, H>,
    /// How many steps a move may take. None where runs are long, and only time limits them.
    pub steps_a_move: Option<u64>,
    /// How many dice of each case are played, if the program has been shortened to fewer than all.
    pub dice: Option<usize>,
    pub cpu: Duration,
    pub end: Duration,
}

/// A built copy, and the edits that it holds.
pub struct Lot<H: Host> {
    built: H::Built,
    pub edits: Vec<Edit>,
    is_warm: bool,
}

/// Whether a run was right, and its CPU time if it had a process of its own.
pub type Outcome = (bool, Duration);

impl<P: Puzzle, H: Host> Screen<'_, P, H> {
    pub fn is_over(&self) -> bool {
        self.runner.host.now() >= self.end || self.runner.host.is_interrupted()
    }

    /// One copy for all the edits that compile.
    pub async fn switched(&self, tree: &Tree<'_>, mut edits: Vec<Edit>) -> Option<Lot<H>> {
        let Runner { host, limits, .. } = self.runner;
        edits.sort_by_key(|edit| edit.splices[0].range.start);
        for _ in 0..MOST_COMPILES {
            let copy = switch::copy(tree, &edits, self.steps_a_move.is_some());
            match host.build(Some(&copy), *limits, &mut Vec::new()).await {
                Ok(built) => {
                    let is_warm = self.steps_a_move.is_some() && host.warm_up(&built).await;
                    return Some(Lot {
                        built,
                        edits,
                        is_warm,
                    });
                }
                Err(Hindrance::DoesNotCompile(message)) if !self.is_over() && !edits.is_empty() => {
                    let blamed = switch::blamed(&copy, &message);
                    let kept = edits.len()
                        - if blamed.is_empty() {
                            edits.len().div_ceil(2)
                        } else {
                            0
                        };
                    let indexed = edits.into_iter().take(kept).enumerate();
                    edits = indexed
                        .filter(|(index, _)| !blamed.contains(index))
                        .map(|(_, edit)| edit)
                        .collect();
                }
                Err(_) => break,
            }
        }
        None
    }

    /// The program with one edit made, for an edit that no switch can choose.
    pub async fn alone(&self, source: &SourceCode, edit: Edit) -> Option<Lot<H>> {
        let edited = SourceCode::new(
            &Draft::new(&source.text).with(&edit).text(),
            source.language,
        );
        let Runner { host, limits, .. } = self.runner;
        Some(Lot {
            built: host
                .build(Some(&edited), *limits, &mut Vec::new())
                .await
                .ok()?,
            edits: vec![edit],
            is_warm: false,
        })
    }

    /// How many steps a run may take, or 0 for any number.
    fn steps_for(&self, case: &P::Case) -> u64 {
        let lines_of_play = self.dice.map(|dice| 4u64.pow(dice as u32));
        let moves = lines_of_play.or_else(|| self.runner.puzzle.moves_to_play(case));
        // Reading the input takes as long as some moves.
        (self.steps_a_move.zip(moves)).map_or(0, |(steps, moves)| steps * (moves + 20))
    }

    /// Runs each edit (or none) on its case. A run that there was no time for is not right.
    pub async fn run(
        &self,
        evidence: &mut Evidence<P::Case>,
        lot: &Lot<H>,
        jobs: &[(Option<usize>, &P::Case)],
    ) -> Vec<Outcome> {
        let solve = |case: &P::Case| self.runner.puzzle.solve(case);
        self.run_expecting(evidence, lot, jobs, solve).await
    }

    pub async fn run_expecting(
        &self,
        evidence: &mut Evidence<P::Case>,
        lot: &Lot<H>,
        jobs: &[(Option<usize>, &P::Case)],
        expected: impl Fn(&P::Case) -> i32,
    ) -> Vec<Outcome> {
        let Runner {
            host,
            puzzle,
            limits,
            ..
        } = *self.runner;
        let limits = Limits {
            cpu: self.cpu,
            ..limits
        };
        let mut known = HashMap::new();
        let mut cases = Vec::new();
        for &(edit, case) in jobs {
            let (input, answer, steps) = known.entry(case).or_insert_with(|| {
                let opening = self.dice.and_then(|dice| puzzle.opening(case, dice));
                let (input, answer) = opening.unwrap_or_else(|| (case.to_string(), expected(case)));
                (input, answer, self.steps_for(case))
            });
            cases.push(WarmCase {
                input: input.clone(),
                answer: Some(*answer),
                setting: Some(switch::setting(edit, *steps)),
            });
        }

        let mut outcomes = vec![None; jobs.len()];
        while !self.is_over() && outcomes.contains(&None) {
            let waiting =
                Vec::from_iter((0..jobs.len()).filter(|&index| outcomes[index].is_none()));
            let cases = Vec::from_iter(waiting.iter().map(|&index| cases[index].clone()));
            let ran = if lot.is_warm {
                let runs = host
                    .run_warm(&lot.built, &cases, limits, SLICE)
                    .await
                    .unwrap_or_default();
                evidence.runs += runs.processes;
                Vec::from_iter(
                    runs.outcomes
                        .into_iter()
                        .map(|(index, number)| (index, (number.is_some(), Duration::ZERO))),
                )
            } else {
                let (inputs, files) = WarmCase::inputs_and_files(&cases);
                let batch = Batch {
                    inputs: &inputs,
                    limits,
                    files,
                    withholds_stdin: false,
                    deadline: Some(self.end),
                    is_enough: &|_, _| false,
                };
                let runs = host.run(&lot.built, &batch).await.unwrap_or_default();
                evidence.runs += runs.len() as u64;
                let outcome = |(run, case): (crate::Execution, &WarmCase)| {
                    (
                        case.answer
                            .is_some_and(|answer| run.fault(answer, Duration::MAX).is_none()),
                        run.usage.cpu,
                    )
                };
                runs.into_iter()
                    .zip(&cases)
                    .map(outcome)
                    .enumerate()
                    .collect()
            };
            if ran.is_empty() {
                break;
            }
            ran.into_iter()
                .for_each(|(index, outcome)| outcomes[waiting[index]] = Some(outcome));
        }
        outcomes
            .into_iter()
            .map(Option::unwrap_or_default)
            .collect()
    }

    /// The edits that break none of the probes and mend at least half of the failing ones, each with how many
    /// it leaves failing. Most edits fail the first probe, so the rounds begin small.
    pub async fn survivors(
        &self,
        evidence: &mut Evidence<P::Case>,
        lot: &Lot<H>,
        probes: &[Probe<P::Case>],
    ) -> Vec<(usize, usize)> {
        let mut alive = Vec::from_iter((0..lot.edits.len()).map(|edit| (edit, 0)));
        let (mut done, growth) = (0, if self.steps_a_move.is_some() { 4 } else { 2 });
        while done < probes.len() && !alive.is_empty() {
            let round = &probes[done..(done * growth).clamp(1, probes.len())];
            let jobs = round.iter().flat_map(|probe| {
                alive
                    .iter()
                    .map(move |&(edit, _)| (Some(edit), &probe.case))
            });
            let outcomes = self.run(evidence, lot, &Vec::from_iter(jobs)).await;
            done += round.len();
            let (failing, count) = (
                probes[..done]
                    .iter()
                    .filter(|probe| !probe.is_passed)
                    .count(),
                alive.len(),
            );
            let goes_on = |(place, (edit, left)): (usize, (usize, usize))| {
                let wrong = Vec::from_iter(
                    round
                        .iter()
                        .zip(outcomes[place..].iter().step_by(count))
                        .filter(|(_, outcome)| !outcome.0),
                );
                let left = left + wrong.len();
                (wrong.iter().all(|(probe, _)| !probe.is_passed) && 2 * left <= failing)
                    .then_some((edit, left))
            };
            alive = alive.into_iter().enumerate().filter_map(goes_on).collect();
        }
        alive
    }
}
