//! Each stage here takes a failure, and returns a finding of its own type or says nothing.

pub mod board;
pub mod design;
pub mod line;
pub mod moves;
pub mod naming;
pub mod other_game;
pub mod overrun;
pub mod shared;
pub mod short_games;
pub mod slowness;

use crate::problem::Case;
use crate::program::source::SourceCode;
use crate::run::context::inputs_of;
use crate::run::host::{Batch, Execution, Host, Limits, Stage};
use crate::run::runner::Runner;
use crate::run::trial::Trial;

/// What a copy that needs no setting writes to its trace on one case.
async fn trace_of(
    runner: &Runner<'_, impl Host>,
    copy: &SourceCode,
    case: &Case,
    limits: Limits,
) -> Option<String> {
    let (context, inputs) = (runner.context, inputs_of([case]));
    let built = context.build(copy).await.ok()?;
    let batch =
        Batch::new(&inputs, limits).with_files(runner.files().watching(vec![String::new()]));
    Some(context.run(&built, &batch).await.ok()?.pop()?.trace)
}

/// Another run of the failing input that goes differently. It is tried more often if that is cheap.
pub async fn differing_run(runner: &mut Runner<'_, impl Host>, trial: &Trial) -> Option<Execution> {
    runner.context.host.announce(Stage::Naming);
    let repeats = (300 / (trial.run.usage.cpu.as_millis() + 1)).clamp(2, 12) as usize;
    let again = (runner.try_all(&vec![trial.case.clone(); repeats], None)).await;
    let differs = |other: &Trial| !other.was_stopped() && other.answer != trial.answer;
    again.into_iter().find(differs).map(|other| other.run)
}
