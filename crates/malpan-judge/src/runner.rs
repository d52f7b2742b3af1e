//! Has the host run cases, and believes a time-out only if it comes twice.

use std::collections::VecDeque;
use std::time::Duration;

use malpan_core::Puzzle;

use crate::evidence::Evidence;
use crate::host::{Batch, Ending, Execution, Files, Hindrance, Host, Limit, Limits, Stage};
use crate::source::SourceCode;
use crate::trial::Trial;

/// The least extra time that a slow program gets, to show whether its answer is right.
const GRACE: Duration = Duration::from_secs(3);
/// The least time that is taken for an ordinary run.
const ORDINARY: Duration = Duration::from_millis(500);

/// A built program, and the means to try it. It never changes: what is learned is [`Evidence`].
pub struct Runner<'a, P, H: Host> {
    pub host: &'a H,
    pub built: &'a H::Built,
    pub puzzle: P,
    pub source: Option<&'a SourceCode>,
    pub limits: Limits,
    /// When the time for the whole judging runs out.
    pub end: Duration,
}

impl<P: Puzzle, H: Host> Runner<'_, P, H> {
    /// Takes cases from the front of `queue` and runs them. Stops at a trial that `is_enough`,
    /// at the deadline, at a hindrance, and at the first confirmed time-out.
    pub async fn try_until(
        &self,
        evidence: &mut Evidence<P::Case>,
        queue: &mut VecDeque<P::Case>,
        deadline: Option<Duration>,
        is_enough: &(dyn Fn(&Trial<P::Case>) -> bool + Sync),
    ) -> Vec<Trial<P::Case>> {
        let (puzzle, limit, is_in_doubt) =
            (self.puzzle, self.limits.cpu, evidence.time_out.is_none());
        let trial = |case: &P::Case, run| Trial::new(case.clone(), puzzle.solve(case), run, limit);
        let is_doubtful = |run: &Execution| is_in_doubt && run.is_time_out(limit);
        let mut trials = Vec::new();
        while !queue.is_empty()
            && evidence.hindrance.is_none()
            && deadline.is_none_or(|end| self.host.now() < end)
        {
            if self.host.now() >= self.end {
                evidence.hindrance = Some(Hindrance::OutOfTime);
                break;
            }
            let cases = &*queue.make_contiguous();
            let batch = Batch {
                inputs: &Vec::from_iter(cases.iter().map(ToString::to_string)),
                limits: self.allowed(evidence),
                files: evidence.supplied_files(),
                withholds_stdin: false,
                deadline: Some(deadline.unwrap_or(self.end).min(self.end)),
                is_enough: &|index, run| {
                    is_doubtful(run) || is_enough(&trial(&cases[index], run.clone()))
                },
            };
            let runs = self.run(evidence, &batch).await;
            let ran = queue.drain(..runs.len()).zip(runs);
            let (mut doubtful, settled): (VecDeque<_>, VecDeque<_>) =
                ran.partition(|(_, run)| is_doubtful(run));
            trials.extend(
                settled
                    .into_iter()
                    .map(|(case, run)| trial(&case, run))
                    .inspect(|trial| evidence.record(trial)),
            );
            // One is confirmed now. The others wait their turn again.
            if let Some((case, run)) = doubtful.pop_front() {
                doubtful
                    .into_iter()
                    .rev()
                    .for_each(|(case, _)| queue.push_front(case));
                trials.extend(self.confirm(evidence, case, &run).await);
            }
            if is_in_doubt && evidence.time_out.is_some() || trials.iter().any(is_enough) {
                break;
            }
        }
        trials
    }

    /// Runs every case that there is time for. The trials may be in another order.
    pub async fn try_all(
        &self,
        evidence: &mut Evidence<P::Case>,
        cases: &[P::Case],
        deadline: Option<Duration>,
    ) -> Vec<Trial<P::Case>> {
        let (mut queue, mut trials) = (cases.iter().cloned().collect(), Vec::new());
        loop {
            match self
                .try_until(evidence, &mut queue, deadline, &|_| false)
                .await
            {
                more if more.is_empty() => return trials,
                more => trials.extend(more),
            }
        }
    }

    /// Runs a case with nothing beside it.
    pub async fn try_alone(
        &self,
        evidence: &mut Evidence<P::Case>,
        case: P::Case,
        limits: Limits,
    ) -> Option<Trial<P::Case>> {
        let run = self
            .experiment(evidence, &case, limits, evidence.supplied_files(), false)
            .await?;
        let trial = Trial::new(case.clone(), self.puzzle.solve(&case), run, self.limits.cpu);
        evidence.record(&trial);
        Some(trial)
    }

    /// One run that is not held against the program.
    pub async fn experiment(
        &self,
        evidence: &mut Evidence<P::Case>,
        case: &P::Case,
        limits: Limits,
        files: Files,
        withholds_stdin: bool,
    ) -> Option<Execution> {
        let inputs = &[case.to_string()];
        let batch = Batch {
            inputs,
            limits,
            files,
            withholds_stdin,
            deadline: None,
            is_enough: &|_, _| true,
        };
        evidence.count(case, false);
        self.run(evidence, &batch).await.pop()
    }

    async fn run(&self, evidence: &mut Evidence<P::Case>, batch: &Batch<'_>) -> Vec<Execution> {
        let runs = self.unless_hindered(evidence, self.host.run(self.built, batch).await);
        evidence.runs += runs.len() as u64;
        runs
    }

    pub fn unless_hindered<T: Default>(
        &self,
        evidence: &mut Evidence<P::Case>,
        result: Result<T, Hindrance>,
    ) -> T {
        let interruption = self.host.is_interrupted().then_some(Hindrance::Interrupted);
        evidence.hindrance = interruption
            .or(result.as_ref().err().cloned())
            .or(evidence.hindrance.take());
        result.unwrap_or_default()
    }

    /// Slow first starts and busy machines cause time-outs that do not come again.
    async fn confirm(
        &self,
        evidence: &mut Evidence<P::Case>,
        case: P::Case,
        first: &Execution,
    ) -> Option<Trial<P::Case>> {
        let is_idle = first.ending == Ending::Exceeded(Limit::Waiting);
        self.host
            .warn_of_time_out(&case.to_string(), self.limits.cpu);
        self.host.announce(Stage::ConfirmingTimeOut);
        let trial = self
            .try_alone(
                evidence,
                case,
                if is_idle { self.limits } else { self.patient() },
            )
            .await?;
        if trial.run.is_time_out(self.limits.cpu) {
            evidence.time_out = Some((trial.clone(), self.host.now()));
        }
        Some(trial)
    }

    /// When runs are stopped. Once a time-out is confirmed, the question is only whether some
    /// answer is wrong too.
    fn allowed(&self, evidence: &Evidence<P::Case>) -> Limits {
        match &evidence.time_out {
            None => self.limits,
            Some((slow, _)) if slow.answer().is_some() => self.patient(),
            // It may loop for ever, so it gets only what an ordinary run needs.
            Some(_) => Limits {
                cpu: (evidence.peak.cpu * 3).max(ORDINARY).min(self.limits.cpu),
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
}
