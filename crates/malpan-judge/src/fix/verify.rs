//! Judges an edited source as any other program is judged, and then some.

use std::time::Duration;

use log::debug;
use malpan_core::Rng;

use super::screen::Probe;
use crate::problem::Case;
use crate::program::edit::{Change, Draft, Edit};
use crate::program::source::{Purpose, SourceCode};
use crate::program::syntax::Kind;
use crate::run::context::{Context, inputs_of};
use crate::run::host::{Batch, Host, Stage};
use crate::run::runner::Runner;
use crate::run::sanitizer::{self, out_of_bounds};
use crate::search::Search;

/// The program as it stands, and cases on which it is known. It fails the first.
pub struct Start {
    pub draft: Draft,
    pub probes: Vec<Probe>,
}

/// Changes with which the program has passed.
pub struct Fix {
    pub changes: Vec<Change>,
    /// On how many inputs.
    pub tried: usize,
}

#[derive(Debug)]
pub enum Refusal {
    /// It does not compile, or fails one of the first inputs that the program fails.
    FailsAsBefore,
    FailsAnother(Case),
    OutOfBounds,
    OutOfTime,
    /// The host broke down, or the user has asked to stop.
    Hindered,
}

pub struct Verifier<'a, H> {
    pub context: &'a Context<'a, H>,
    pub original: &'a SourceCode,
    /// Every input that the program has failed.
    pub failed: Vec<Case>,
    /// No other stage draws from it, so its inputs are ones that the search never saw.
    pub rng: Rng,
    pub budget: Duration,
    /// When the time for the whole judging runs out.
    pub end: Duration,
}

impl<H: Host> Verifier<'_, H> {
    pub async fn verify(&mut self, start: &Start, edit: &Edit) -> Result<Fix, Refusal> {
        let (context, draft) = (self.context, start.draft.with(edit));
        let source = self.original.copy(&draft.text(), Purpose::Verdict);
        // Most edits fail at once, and their time-outs need no second run.
        let failing = start.probes.iter().filter(|probe| !probe.is_passed());
        let first = Vec::from_iter(failing.take(2).map(|probe| probe.case.clone()));
        let built = self
            .passing(&source, &first)
            .await
            .ok_or(Refusal::FailsAsBefore)?;
        context.host.announce(Stage::Verifying);
        context.foresee(sanitizer::copy(&source));
        let mut runner = Runner::new(context, &built, Some(&source), self.end);
        let mut result = self.judge(&mut runner).await;
        if result.is_ok() && self.relies_on_luck(&source, edit, first).await == Some(true) {
            result = Err(Refusal::OutOfBounds);
        }
        context.host.announce(Stage::Fixing);
        let changes = draft.changes();
        result.map(|tried| Fix { changes, tried })
    }

    /// Whether an edited source, built as usual, really passes cases that its copy has passed.
    pub async fn holds(&self, source: &SourceCode, edit: &Edit, cases: Vec<Case>) -> bool {
        self.passing(source, &cases).await.is_some()
            && self.relies_on_luck(source, edit, cases).await != Some(true)
    }

    async fn passing(&self, source: &SourceCode, cases: &[Case]) -> Option<H::Built> {
        let (context, inputs) = (self.context, inputs_of(cases));
        let built = context.build(source).await.ok()?;
        let runs = context
            .run(&built, &Batch::new(&inputs, context.limits))
            .await
            .ok()?;
        let is_right = |(case, run)| context.trial(case, run).fault.is_none();
        (runs.len() == cases.len() && cases.iter().zip(runs).all(is_right)).then_some(built)
    }

    /// Gives the number of inputs that it has passed.
    async fn judge(&mut self, runner: &mut Runner<'_, H>) -> Result<usize, Refusal> {
        let (suite, mut search) = (self.context.problem.suite(), Search::default());
        let others = self.failed.iter().filter(|case| !suite.contains(case));
        (search.try_quickly(runner, others.cloned().collect(), self.end)).await;
        search.whole(runner, self.budget, &mut self.rng).await;
        let ([_, tried], files) = (runner.tally().counts(), search.own_files.as_ref());
        match runner.tally().worst().or(files.map(|own| &own.failure)) {
            Some(trial) => Err(Refusal::FailsAnother(trial.case.clone())),
            None if runner.hindrance().is_none()
                && (tried > search.from_suite || runner.now() < self.end) =>
            {
                Ok(tried)
            }
            None if runner.now() >= self.end => Err(Refusal::OutOfTime),
            None => Err(Refusal::Hindered),
        }
    }

    /// Whether the edited program goes out of bounds, other than by a read that the original makes too.
    async fn relies_on_luck(
        &self,
        edited: &SourceCode,
        edit: &Edit,
        mut cases: Vec<Case>,
    ) -> Option<bool> {
        let (context, suite) = (self.context, self.context.problem.suite());
        let most = context.problem.rounds(cases.first()?).map_or(4, |_| 120);
        let others = self.failed.iter().take(most / 4).chain(&suite);
        cases.extend(others.take(most).cloned());
        let accesses = out_of_bounds(context, edited, &cases).await;
        debug!("out of bounds: {accesses:?}");
        let accesses = accesses.filter(|accesses| !accesses.is_empty())?;
        let is_of_size = (edited.tree()?.all(Kind::Dimension)).any(|own| own.line() == edit.line());
        let is_harmful = is_of_size || accesses.iter().any(|access| access.is_write);
        Some(
            is_harmful
                || !accesses.is_subset(&out_of_bounds(context, self.original, &cases).await?),
        )
    }
}
