//! The trials of one program: runs cases, confirms time-outs, and remembers what was seen.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use malpan_core::Puzzle;

use super::process::{Ending, Limit, Limits, Usage, is_interrupted};
use super::progress::{Progress, Stage};
use super::report::Problem;
use super::run::{Run, Trial};
use super::runner::Runner;

/// How many right answers are remembered, so that a long search stays in bounded memory.
const MOST_REMEMBERED: usize = 20_000;
/// The least extra time that a slow program gets, to show whether its answer is right.
const GRACE: Duration = Duration::from_secs(3);
/// The least time that is taken for an ordinary run.
const ORDINARY: Duration = Duration::from_millis(500);

pub struct Session<'a, P: Puzzle> {
    pub puzzle: P,
    pub runner: Runner<'a>,
    pub progress: &'a Progress,
    pub limits: Limits,
    /// Each case that was answered, with the program's number.
    pub answers: Vec<(P::Case, i32)>,
    /// The first failure of each kind, in the order of finding.
    pub failures: Vec<Trial<P::Case>>,
    /// The first time-out that a second run confirmed.
    pub time_out: Option<Trial<P::Case>>,
    /// The most that any run used and still answered.
    pub peak: Usage,
}

impl<'a, P: Puzzle> Session<'a, P> {
    pub fn new(puzzle: P, runner: Runner<'a>, limits: Limits, progress: &'a Progress) -> Self {
        Self {
            puzzle,
            runner,
            progress,
            limits,
            failures: Vec::new(),
            answers: Vec::new(),
            time_out: None,
            peak: Usage::default(),
        }
    }

    /// Takes cases from the front of `queue` and runs them. Stops at a trial that `is_enough`,
    /// at the deadline, at Ctrl-C, and at the first confirmed time-out.
    pub fn try_until(
        &mut self,
        queue: &mut VecDeque<P::Case>,
        deadline: Option<Instant>,
        is_enough: &(dyn Fn(&Trial<P::Case>) -> bool + Sync),
    ) -> Result<Vec<Trial<P::Case>>, Problem> {
        let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let is_in_doubt = self.time_out.is_none();
        let is_doubtful = |run: &Run, limit| is_in_doubt && run.is_time_out(limit);
        let mut trials = Vec::new();
        while !queue.is_empty() && !is_late() && !is_interrupted() {
            let cases = &*queue.make_contiguous();
            let inputs: Vec<_> = cases.iter().map(ToString::to_string).collect();
            let (puzzle, limit) = (self.puzzle, self.limits.cpu);
            let runs = self
                .runner
                .run_until(&inputs, self.allowed(), &|index, run| {
                    is_doubtful(run, limit)
                        || is_late()
                        || is_enough(&trial(puzzle, cases[index].clone(), run.clone(), limit))
                })?;

            let mut doubtful = VecDeque::new();
            for (case, run) in queue.drain(..runs.len()).zip(runs) {
                if is_doubtful(&run, limit) {
                    doubtful.push_back((case, run));
                } else {
                    trials.push(self.record(case, run));
                }
            }
            // One is confirmed now. The others wait their turn again.
            let first = doubtful.pop_front();
            (doubtful.into_iter().rev()).for_each(|(case, _)| queue.push_front(case));
            if let Some((case, run)) = first {
                match self.confirm(case, &run) {
                    Err(Problem::Interrupted) => break,
                    confirmed => trials.push(confirmed?),
                }
            }
            if is_in_doubt && self.time_out.is_some() || trials.iter().any(is_enough) {
                break;
            }
        }
        Ok(trials)
    }

    /// Runs every case, unless Ctrl-C comes first. The trials may be in another order.
    pub fn try_all(&mut self, cases: &[P::Case]) -> Result<Vec<Trial<P::Case>>, Problem> {
        let (mut queue, mut trials) = (cases.iter().cloned().collect::<VecDeque<_>>(), Vec::new());
        while !queue.is_empty() && !is_interrupted() {
            trials.extend(self.try_until(&mut queue, None, &|_| false)?);
        }
        Ok(trials)
    }

    /// Runs a case with nothing beside it, to the limit itself.
    pub fn try_alone(&mut self, case: P::Case) -> Result<Trial<P::Case>, Problem> {
        let run = self.runner.alone(&case.to_string(), self.limits)?;
        Ok(self.record(case, run))
    }

    /// The failure to report: a decisive one, or else the first.
    pub fn worst(&self) -> Option<&Trial<P::Case>> {
        let decisive = self.failures.iter().find(|trial| trial.is_decisive());
        decisive.or(self.failures.first())
    }

    /// Forgets every trial so far.
    pub fn start_afresh(&mut self) {
        (self.answers, self.failures, self.time_out) = Default::default();
    }

    /// When runs are stopped. Once a time-out is confirmed, the question is only whether some
    /// answer is wrong too.
    fn allowed(&self) -> Limits {
        match &self.time_out {
            None => self.limits,
            Some(slow) if slow.answer().is_some() => self.patient(),
            // It may loop for ever, so it gets only what an ordinary run needs.
            Some(_) => Limits {
                cpu: (self.peak.cpu * 3).max(ORDINARY).min(self.limits.cpu),
                ..self.limits
            },
        }
    }

    fn patient(&self) -> Limits {
        Limits {
            cpu: self.limits.cpu + GRACE.max(self.limits.cpu / 2),
            ..self.limits
        }
    }

    /// Slow first starts and busy machines cause time-outs that do not come again.
    fn confirm(&mut self, case: P::Case, first: &Run) -> Result<Trial<P::Case>, Problem> {
        let limits = match first.ending {
            Ending::Exceeded(Limit::Waiting) => self.limits,
            _ => self.patient(),
        };
        let again = || self.runner.alone(&case.to_string(), limits);
        let run = self.progress.aside(Stage::Confirming, again)?;
        let trial = self.record(case, run);
        if trial.run.is_time_out(self.limits.cpu) {
            self.time_out = Some(trial.clone());
        }
        Ok(trial)
    }

    fn record(&mut self, case: P::Case, run: Run) -> Trial<P::Case> {
        let trial = trial(self.puzzle, case, run, self.limits.cpu);
        let is_known = |known: &Trial<P::Case>| known.fault == trial.fault;
        if trial.fault.is_some() && !self.failures.iter().any(is_known) {
            self.failures.push(trial.clone());
        }
        if let Some(answer) = trial.answer() {
            self.peak.cpu = self.peak.cpu.max(trial.run.usage.cpu);
            self.peak.memory = self.peak.memory.max(trial.run.usage.memory);
            if answer != trial.expected || self.answers.len() < MOST_REMEMBERED {
                self.answers.push((trial.case.clone(), answer));
            }
        }
        trial
    }
}

fn trial<P: Puzzle>(puzzle: P, case: P::Case, run: Run, limit: Duration) -> Trial<P::Case> {
    let expected = puzzle.solve(&case);
    Trial {
        fault: run.fault(expected, limit),
        case,
        expected,
        run,
    }
}
