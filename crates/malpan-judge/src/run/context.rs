//! What all runs of one judging share, be they of the program or of its copies.

use std::cell::Cell;
use std::time::Duration;

use super::host::{Batch, Execution, Hindrance, Host, Limits, Runs};
use super::trial::Trial;
use crate::problem::{Case, Problem};
use crate::program::source::SourceCode;

pub struct Context<'a, H> {
    pub host: &'a H,
    pub problem: &'a dyn Problem,
    pub limits: Limits,
    /// How many processes have been started. A batch of warm runs counts as one.
    pub runs: &'a Cell<u64>,
}

impl<'a, H: Host> Context<'a, H> {
    pub fn new(host: &'a H, problem: &'a dyn Problem, limits: Limits, runs: &'a Cell<u64>) -> Self {
        Self {
            host,
            problem,
            limits,
            runs,
        }
    }

    pub async fn build(&self, copy: &SourceCode) -> Result<H::Built, Hindrance> {
        (self.host.build(Some(copy), self.limits, &mut Vec::new())).await
    }

    pub fn foresee(&self, copy: Option<SourceCode>) {
        (copy.into_iter()).for_each(|copy| self.host.foresee(copy, self.limits));
    }

    pub async fn run(&self, built: &H::Built, batch: &Batch<'_>) -> Runs {
        let runs = self.host.run(built, batch).await?;
        let started = if batch.is_warm { 1 } else { runs.len() };
        self.runs.update(|count| count + started as u64);
        Ok(runs)
    }

    pub fn trial(&self, case: &Case, run: Execution) -> Trial {
        Trial::new(self.problem, case, run, self.limits.cpu)
    }

    /// Whether this time has come, or the user has asked to stop.
    pub fn is_past(&self, end: Duration) -> bool {
        self.host.now() >= end || self.host.is_interrupted()
    }
}

pub fn inputs_of<'a>(cases: impl IntoIterator<Item = &'a Case>) -> Vec<String> {
    cases.into_iter().map(|case| case.input.clone()).collect()
}
