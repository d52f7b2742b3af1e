//! Builds one copy of a program that holds many edits, and runs it with any of them.

use std::time::Duration;

use log::debug;

use crate::problem::{Case, Problem};
use crate::program::{edit::Edit, source::SourceCode, switch};
use crate::run::context::{Context, inputs_of};
use crate::run::host::{Batch, Execution, Hindrance, Host, Limits, WarmCase};
use crate::run::times;

/// How often a copy is compiled again without the edits that the compiler refused.
const MOST_COMPILES: usize = 4;

/// The answer of a run that went well, and its CPU time if it had a process of its own.
pub type Outcome = (Option<String>, Duration);

pub struct Copy<'a, P, H: Host> {
    context: &'a Context<'a, P, H>,
    built: H::Built,
    edits: Vec<Edit>,
    is_warm: bool,
}

impl<'a, P: Problem, H: Host> Copy<'a, P, H> {
    /// It holds those of the edits that compile.
    pub async fn build(
        context: &'a Context<'a, P, H>,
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
                    let is_warm = counts_steps && context.host.warm_up(&built).await;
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
        let (context, mut outcomes) = (self.context, vec![None; jobs.len()]);
        while !context.is_past(end) && outcomes.contains(&None) {
            let waiting = Vec::from_iter((0..jobs.len()).filter(|&at| outcomes[at].is_none()));
            let (cases, settings): (Vec<_>, Vec<_>) =
                waiting.iter().map(|&at| jobs[at].clone()).unzip();
            let (inputs, mut ran) = (inputs_of(cases.clone()), Vec::new());
            if self.is_warm {
                let case = |(input, own)| WarmCase {
                    input,
                    answer: None,
                    setting: Some(own),
                };
                let cases = Vec::from_iter(inputs.into_iter().zip(settings).map(case));
                let answers = context.run_warm(&self.built, &cases, limits, times::WARM_EDITS);
                let answers = answers.await.into_iter().flatten();
                ran.extend(answers.map(|(at, answer)| (at, (answer, Duration::ZERO))));
            } else {
                let mut batch = Batch::new(&inputs, limits).until(end, &|_, _| false);
                batch.files.watches = settings;
                let outcome = |(run, case): (Execution, _)| {
                    let (cpu, trial) = (run.usage.cpu, context.trial(case, run));
                    (trial.answer.clone().filter(|_| trial.is_bare()), cpu)
                };
                let runs = context.run(&self.built, &batch).await.into_iter().flatten();
                ran.extend(runs.zip(cases).map(outcome).enumerate());
            }
            if ran.is_empty() {
                break;
            }
            (ran.into_iter()).for_each(|(at, outcome)| outcomes[waiting[at]] = Some(outcome));
        }
        Vec::from_iter(outcomes.into_iter().map(Option::unwrap_or_default))
    }
}
