//! Finds accesses out of bounds in C and C++, where the host has a sanitizer. Right programs have
//! them too, so one is never a verdict.

use std::collections::BTreeSet;
use std::time::Duration;

use super::context::{Context, inputs_of};
use super::host::{Batch, Execution, Host};
use crate::problem::Case;
use crate::program::source::{Purpose, SourceCode};
use crate::program::switch::line_named_in;
use crate::program::syntax::{Kind, Node};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Access {
    /// The code of its line, where the sanitizer tells the line.
    pub code: Option<String>,
    pub is_write: bool,
}

/// None for a language that needs none.
pub fn copy(source: &SourceCode) -> Option<SourceCode> {
    source.tree().filter(|tree| tree.syntax.is_unchecked())?;
    Some(source.copy(&source.text, Purpose::Sanitizing))
}

/// Runs whose standard error tells each access out of bounds. None where nothing can tell.
pub async fn runs(
    context: &Context<'_, impl Host>,
    source: &SourceCode,
    cases: &[Case],
) -> Option<Vec<Execution>> {
    let (built, inputs) = (context.build(&copy(source)?).await.ok()?, inputs_of(cases));
    let limits = context.limits.with_grace();
    let is_slow = |_, run: &Execution| run.is_time_out(limits.cpu);
    let batch = Batch::new(&inputs, limits).until(Duration::MAX, &is_slow);
    context.run(&built, &batch).await.ok()
}

/// Those that the program makes on these cases.
pub async fn out_of_bounds(
    context: &Context<'_, impl Host>,
    source: &SourceCode,
    cases: &[Case],
) -> Option<BTreeSet<Access>> {
    let (runs, tree) = (runs(context, source, cases).await?, source.tree()?);
    let access = |report: &str| {
        let line = line_named_in(report).filter(|_| report.contains("runtime error: index"));
        let is_there = |place: Node<'_>| place.is(Kind::Index) && Some(place.line()) == line;
        let is_write = report.starts_with("WRITE of size") || tree.root().changed().any(is_there);
        let code = line.and_then(|line| Some(source.text.lines().nth(line - 1)?.trim().into()));
        let is_access = is_write || line.is_some() || report.starts_with("READ of size");
        is_access.then_some(Access { code, is_write })
    };
    let reports = runs.iter().flat_map(|run| run.errors.lines());
    Some(reports.filter_map(access).collect())
}
