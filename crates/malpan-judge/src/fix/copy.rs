//! Builds one copy of a program that holds many edits, and runs it with any of them.

use std::time::Duration;

use log::debug;

use crate::problem::Case;
use crate::program::{edit::Edit, source::SourceCode, switch};
use crate::run::context::{Context, inputs_of};
use crate::run::host::{Batch, Ending, Execution, Hindrance, Host, Limits};

/// How often a copy is compiled again without the edits that the compiler refused.
const MOST_COMPILES: usize = 4;

/// The answer of a run that went well, and its time.
pub type Outcome = (Option<String>, Duration);

pub struct Copy<'a, H: Host> {
    context: &'a Context<'a, H>,
    built: H::Built,
    edits: Vec<Edit>,
    is_warm: bool,
}

impl<'a, H: Host> Copy<'a, H> {
    /// It holds those of the edits that compile.
    pub async fn build(
        context: &'a Context<'a, H>,
        source: &SourceCode,
        mut edits: Vec<Edit>,
        counts_steps: bool,
        end: Duration,
    ) -> Option<Self> {
        edits.sort_by_key(|edit| edit.splices[0].range.start);
        for _ in 0..MOST_COMPILES {
            let copy = switch::copy(source, &edits, counts_steps)?;
            match context.build(&copy).await {
                Ok(built) => {
                    let is_warm = context.host.warm_up(&built).await;
                    return Some(Self {
                        context,
                        built,
                        edits,
                        is_warm,
                    });
                }
                Err(Hindrance::DoesNotCompile(why))
                    if !context.is_past(end) && !edits.is_empty() =>
                {
                    edits = switch::without_refused(&edits, &copy.text, &why);
                    debug!("{} edits are left after this:\n{why}", edits.len());
                }
                Err(_) => break,
            }
        }
        None
    }

    pub fn index_of(&self, edit: &Edit) -> Option<usize> {
        (self.edits.iter()).position(|held| held.splices == edit.splices)
    }

    /// Runs each case with its [setting](switch::setting).
    pub async fn run(
        &self,
        jobs: &[(&Case, String)],
        limits: Limits,
        end: Duration,
    ) -> Vec<Outcome> {
        let context = self.context;
        let (cases, settings): (Vec<_>, Vec<_>) = jobs.iter().cloned().unzip();
        let inputs = inputs_of(cases.clone());
        let limits = if self.is_warm {
            limits.with_upkeep()
        } else {
            limits
        };
        let mut batch = Batch::new(&inputs, limits)
            .warm(self.is_warm)
            .until(end, &|_, _| false);
        batch.files.watches = settings;
        let outcome = |(run, case): (Execution, _)| {
            let (cpu, trial) = (run.usage.cpu, context.trial(case, run));
            let is_clean = trial.is_bare() && trial.run.ending == Ending::Exited(0);
            (trial.answer.filter(|_| is_clean), cpu)
        };
        let mut outcomes = Vec::new();
        if !context.is_past(end) && !jobs.is_empty() {
            let runs = context.run(&self.built, &batch).await.into_iter().flatten();
            outcomes.extend(runs.zip(cases).map(outcome));
        }
        outcomes.resize(jobs.len(), Outcome::default());
        outcomes
    }
}
