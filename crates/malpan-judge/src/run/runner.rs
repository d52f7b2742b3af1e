//! Has the host run cases, and believes a time-out only if it comes twice.

use std::collections::VecDeque;
use std::time::Duration;

use super::context::{Context, inputs_of};
use super::host::{Batch, Ending, Execution, Files, Hindrance, Host, Limit, Limits, Stage};
use super::tally::{Origin, Seen, Tally};
use super::trial::Trial;
use crate::problem::Case;
use crate::program::source::SourceCode;

/// A built program, and the means to try it.
pub struct Runner<'a, H: Host> {
    pub context: &'a Context<'a, H>,
    pub built: &'a H::Built,
    pub source: Option<&'a SourceCode>,
    /// When the time for judging it runs out.
    pub end: Duration,
    tally: Tally,
    files: Files,
    /// Whether the program can run warm, once that has been tried.
    runs_warm: Option<bool>,
    /// Whether its warm runs have been compared with its real failures.
    pub has_checked_warm: bool,
    hindrance: Option<Hindrance>,
}

impl<'a, H: Host> Runner<'a, H> {
    pub fn new(
        context: &'a Context<'a, H>,
        built: &'a H::Built,
        source: Option<&'a SourceCode>,
        end: Duration,
    ) -> Self {
        Self {
            context,
            built,
            source,
            end,
            tally: Tally::default(),
            files: Files::default(),
            runs_warm: None,
            has_checked_warm: false,
            hindrance: None,
        }
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn into_tally(self) -> Tally {
        self.tally
    }

    /// Those that the program is given in place of the standard streams.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// Once there is one, nothing more is run.
    pub fn hindrance(&self) -> Option<Hindrance> {
        let interruption = (self.context.host.is_interrupted()).then_some(Hindrance::Interrupted);
        interruption.or(self.hindrance.clone())
    }

    pub fn now(&self) -> Duration {
        self.context.host.now()
    }

    /// Whether there is time left and no hindrance. If the time has run out, that is one from now on.
    pub fn may_go_on(&mut self) -> bool {
        if self.now() >= self.end {
            self.hindrance.get_or_insert(Hindrance::OutOfTime);
        }
        self.hindrance().is_none()
    }

    /// Gives the program these files from now on. What it did without them says nothing about its logic.
    pub fn supply(&mut self, files: Files) {
        (self.files, self.tally, self.runs_warm) = (files, Tally::default(), Some(false));
    }

    /// Takes cases from the front of `queue` and runs them. Stops at a trial that `is_enough`,
    /// at the deadline, at a hindrance, and at the first confirmed time-out.
    pub async fn try_until(
        &mut self,
        queue: &mut VecDeque<Case>,
        deadline: Option<Duration>,
        is_enough: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Vec<Trial> {
        let (context, problem, limit) =
            (self.context, self.context.problem, self.context.limits.cpu);
        let (is_in_doubt, end) = (self.tally.time_out.is_none(), deadline.unwrap_or(self.end));
        let is_doubtful = |run: &Execution| is_in_doubt && run.is_time_out(limit);
        let mut trials = Vec::new();
        while !queue.is_empty() && deadline.is_none_or(|end| self.now() < end) && self.may_go_on() {
            let (cases, inputs) = (&*queue, inputs_of(&*queue));
            let stops = |index: usize, run: &Execution| {
                is_doubtful(run)
                    || is_enough(&Trial::new(problem, &cases[index], run.clone(), limit))
            };
            let batch = Batch::new(&inputs, self.allowed()).with_files(self.files.clone());
            let runs = self
                .experiment(batch.until(end.min(self.end), &stops))
                .await;
            let ran = queue.drain(..runs.len()).zip(runs);
            let (doubtful, settled): (Vec<_>, Vec<_>) = ran.partition(|(_, run)| is_doubtful(run));
            let settled = (settled.into_iter()).map(|(case, run)| context.trial(&case, run));
            trials.extend(settled.inspect(|trial| self.tally.record(trial)));
            // One is confirmed now. The others wait their turn again.
            if let [(case, run), others @ ..] = &doubtful[..] {
                (others.iter().rev()).for_each(|(case, _)| queue.push_front(case.clone()));
                trials.extend(self.confirm(case, run).await);
            }
            if is_in_doubt && self.tally.time_out.is_some() || trials.iter().any(is_enough) {
                break;
            }
        }
        trials
    }

    /// Runs every case that there is time for. The trials may be in another order.
    pub async fn try_all(&mut self, cases: &[Case], deadline: Option<Duration>) -> Vec<Trial> {
        let (mut queue, mut trials) = (cases.iter().cloned().collect(), Vec::new());
        loop {
            match self.try_until(&mut queue, deadline, &|_| false).await {
                more if more.is_empty() => return trials,
                more => trials.extend(more),
            }
        }
    }

    /// Runs a case with nothing beside it.
    pub async fn try_alone(&mut self, case: &Case, limits: Limits) -> Option<Trial> {
        let inputs = inputs_of([case]);
        let batch = Batch::new(&inputs, limits).with_files(self.files.clone());
        let run = self.experiment(batch).await.pop()?;
        Some(self.context.trial(case, run)).inspect(|trial| self.tally.record(trial))
    }

    /// Runs that are not held against the program.
    pub async fn experiment(&mut self, batch: Batch<'_>) -> Vec<Execution> {
        self.unless_hindered(self.context.run(self.built, &batch).await)
    }

    pub async fn can_run_warm(&mut self) -> bool {
        if self.runs_warm.is_none() {
            self.runs_warm = Some(self.context.host.warm_up(self.built).await);
        }
        self.runs_warm == Some(true)
    }

    pub fn stop_running_warm(&mut self) {
        self.runs_warm = Some(false);
    }

    /// Forgets what warm runs have answered, too.
    pub fn distrust_warm(&mut self) {
        self.stop_running_warm();
        self.tally.forget_warm();
    }

    /// Runs the first so many cases warm: until `end`, or a trial that `is_enough`. None is counted.
    pub async fn try_warm(
        &mut self,
        cases: &[Case],
        end: Duration,
        is_enough: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Vec<Trial> {
        let Context {
            problem, limits, ..
        } = *self.context;
        let trial = |index: usize, run| Trial::new(problem, &cases[index], run, limits.cpu);
        let stops = |index, run: &Execution| is_enough(&trial(index, run.clone()));
        let inputs = inputs_of(cases);
        let batch = Batch::new(&inputs, limits.for_warm_run(self.tally.peak.cpu)).warm(true);
        let runs = self
            .experiment(batch.until(end.min(self.end), &stops))
            .await;
        (0..)
            .zip(runs)
            .map(|(index, run)| trial(index, run))
            .collect()
    }

    /// Holds the run of an experiment against the program after all.
    pub fn count(&mut self, trial: &Trial) {
        self.tally.record(trial);
    }

    /// Counts a warm run's answer, once there is reason to trust it.
    pub fn count_warm(&mut self, trial: Trial, origin: Origin) {
        self.tally.count(Seen::of(trial, origin));
    }

    pub fn unless_hindered<T: Default>(&mut self, result: Result<T, Hindrance>) -> T {
        result.unwrap_or_else(|hindrance| {
            self.hindrance = Some(hindrance);
            T::default()
        })
    }

    /// Slow first starts and busy machines cause time-outs that do not come again.
    async fn confirm(&mut self, case: &Case, first: &Execution) -> Option<Trial> {
        let Context { host, limits, .. } = *self.context;
        host.warn_of_time_out(&case.input, limits.cpu);
        host.announce(Stage::ConfirmingTimeOut);
        let is_idle = first.ending == Ending::Exceeded(Limit::Waiting);
        let allowed = if is_idle { limits } else { limits.with_grace() };
        let trial = self.try_alone(case, allowed).await?;
        if trial.run.is_time_out(limits.cpu) {
            self.tally.time_out = Some((trial.clone(), host.now()));
        }
        Some(trial)
    }

    /// When runs are stopped. Once a time-out is confirmed, the question is only whether some
    /// answer is wrong too.
    fn allowed(&self) -> Limits {
        let limits = self.context.limits;
        match &self.tally.time_out {
            None => limits,
            Some((slow, _)) if slow.answer.is_some() => limits.with_grace(),
            Some(_) => limits.for_ordinary_run(self.tally.peak.cpu),
        }
    }
}
