//! Finds which index leaves which array on the failing input.

use super::trace_of;
use crate::program::crash;
use crate::program::source::SourceCode;
use crate::program::switch::line_named_in;
use crate::program::syntax::{Kind, Node};
use crate::run::host::Host;
use crate::run::runner::Runner;
use crate::run::sanitizer;
use crate::run::trial::Trial;

const MOST: usize = 3;

#[derive(PartialEq)]
pub struct Overrun {
    pub line: usize,
    /// As the source writes it.
    pub array: String,
    pub index: String,
    /// A dictionary has none.
    pub size: Option<usize>,
}

/// One for each line. None if that cannot be told. Java's own message tells as much.
pub async fn find(runner: &Runner<'_, impl Host>, trial: &Trial) -> Option<Vec<Overrun>> {
    let (context, source) = (runner.context, runner.source?);
    if matches!(trial.run.error_name(), Some("IndexError" | "KeyError")) {
        let trace = trace_of(runner, &crash::copy(source)?, &trial.case, context.limits).await?;
        let [line, array, index, size] = Vec::from_iter(trace.lines()).try_into().ok()?;
        let line = line
            .parse()
            .ok()
            .filter(|&own| Some(own) == trial.run.crash_line())?;
        return Some(vec![Overrun {
            line,
            array: array.into(),
            index: index.into(),
            size: size.parse().ok(),
        }]);
    }
    let run = sanitizer::runs(context, source, std::slice::from_ref(&trial.case))
        .await?
        .pop()?;
    let mut found = Vec::<Overrun>::new();
    for overrun in run
        .errors
        .lines()
        .filter_map(|report| reported(source, report))
    {
        found.extend(
            (found.len() < MOST && found.iter().all(|own| own.line != overrun.line))
                .then_some(overrun),
        );
    }
    // Of some accesses, the sanitizer does not tell the line.
    Some(found).filter(|found| !found.is_empty() || run.errors.is_empty())
}

/// Reads `a.cpp:30:13: runtime error: index 12 out of bounds for type 'int [12][12]'`.
fn reported(source: &SourceCode, report: &str) -> Option<Overrun> {
    let (place, rest) = report.split_once(": runtime error: index ")?;
    let (line, column) = (
        line_named_in(report)?,
        place.rsplit(':').next()?.parse::<usize>().ok()?,
    );
    let size = rest
        .rsplit_once(" [")
        .or(rest.split_once('['))?
        .1
        .split(']')
        .next()?
        .parse()
        .ok();
    let above = source.text.split_inclusive('\n').take(line.checked_sub(1)?);
    let offset = above.map(str::len).sum::<usize>() + column.checked_sub(1)?;
    let holds_it = |own: &Node<'_>| own.range().contains(&offset) && own.line() == line;
    let array = *source
        .tree()?
        .all(Kind::Index)
        .filter(holds_it)
        .last()?
        .parts()
        .first()?;
    let index = rest.split(' ').next()?.into();
    Some(Overrun {
        line,
        array: array.text().into(),
        index,
        size: Some(size?),
    })
}
