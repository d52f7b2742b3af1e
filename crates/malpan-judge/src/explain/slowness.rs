//! Finds how slow a program for 17825 is, and what it spends its time on.

use std::time::Duration;

use malpan_core::Game::DiceYutnori as GAME;
use malpan_core::yut::DiceYutnori;

use super::line::{Follower, PLAYS_EACH_LINE, SURVEYED};
use super::trace_of;
use crate::games::cases::{given, opening, typed};
use crate::games::yut::shorten::shortened;
use crate::problem::Case;
use crate::program::profile;
use crate::program::source::SourceCode;
use crate::program::totals::Table;
use crate::run::context::inputs_of;
use crate::run::host::{Batch, Host, Stage};
use crate::run::runner::Runner;
use crate::run::times;
use crate::run::trial::Trial;

/// The copy whose totals are counted plays so many dice.
const DICE: usize = 6;

#[derive(Default)]
pub struct Slowness {
    /// How long the input would take, if its run was stopped.
    pub estimate: Option<Duration>,
    /// The slowest first.
    pub lines: Vec<usize>,
    /// Whether one of those calls `deepcopy`.
    pub copies_deeply: bool,
    pub plays_each_line: bool,
    /// Whether it makes the first move with each of the four pieces.
    pub tells_pieces_apart: bool,
}

/// None unless a copy that plays fewer dice ends, since otherwise the program may be in an endless loop.
pub async fn find(runner: &Runner<'_, impl Host>, slow: &Trial) -> Option<Slowness> {
    let source = runner.source?;
    runner.context.host.announce(Stage::Timing);
    let mut slowness = Slowness::default();
    if slow.answer.is_none() {
        slowness.estimate = Some(estimate(runner, source, &slow.case).await?);
    }
    slowness.lines = slowest_lines(runner, source, &slow.case)
        .await
        .unwrap_or_default();
    let code = |&line: &usize| source.text.lines().nth(line.checked_sub(1)?);
    slowness.copies_deeply = slowness
        .lines
        .iter()
        .filter_map(code)
        .any(|own| own.contains("deepcopy("));
    if let Some(count) = first_moves(runner, source).await {
        slowness.plays_each_line = count >= PLAYS_EACH_LINE;
        slowness.tells_pieces_apart = count == 4 || count == 4u64.pow(DICE as u32);
    }
    Some(slowness)
}

/// Each further die multiplies the time that the last one added.
async fn estimate(
    runner: &Runner<'_, impl Host>,
    source: &SourceCode,
    case: &Case,
) -> Option<Duration> {
    let (context, mut seconds) = (runner.context, Vec::new());
    for dice in 5..10 {
        let built = context
            .build(&shortened(source, source.small_tree()?, dice).source)
            .await
            .ok()?;
        let short = opening(DiceYutnori, &typed(DiceYutnori, case), dice);
        let inputs = inputs_of([&short]);
        let batch =
            Batch::new(&inputs, context.limits.with_grace()).with_files(runner.files().clone());
        let trial = context.trial(&short, context.run(&built, &batch).await.ok()?.pop()?);
        seconds.push(trial.answer.map(|_| trial.run.usage.cpu.as_secs_f64())?);
        if let [.., first, second, last] = seconds[..]
            && (last > context.limits.cpu.as_secs_f64() / 12.0 || dice == 9)
        {
            let growth = ((last - second) / (second - first).max(0.001)).clamp(3.0, 4.5);
            let rest: f64 = (1..=10 - dice as i32).map(|more| growth.powi(more)).sum();
            let total = Duration::try_from_secs_f64(last + (last - second) * rest).ok();
            return total.filter(|&total| total > context.limits.cpu);
        }
    }
    None
}

async fn slowest_lines(
    runner: &Runner<'_, impl Host>,
    source: &SourceCode,
    case: &Case,
) -> Option<Vec<usize>> {
    let limits = runner.context.limits.with_grace();
    let trace = trace_of(runner, &profile::copy(source)?, case, limits).await?;
    Some(profile::slowest_lines(&trace))
}

/// How often a short game's first move is scored, rounded down to a power of two.
async fn first_moves(runner: &Runner<'_, impl Host>, source: &SourceCode) -> Option<u64> {
    let copy = shortened(source, source.small_tree()?, DICE).source;
    let dice = typed(DiceYutnori, &given(GAME, SURVEYED));
    let case = opening(DiceYutnori, &dice, DICE);
    let follower = Follower::new(
        runner.context,
        &copy,
        runner.files(),
        &case,
        times::RECORDING,
    )
    .await?;
    let run = follower.run([(&case, None, i64::MAX as u64)]).await.pop()?;
    let table = Table::parse(&run.trace);
    table.printed(
        runner
            .context
            .problem
            .answer_in(&run.output)?
            .parse()
            .ok()?,
    )?;
    // A total that is kept for each piece, or added up backwards, begins with other scores too.
    let first = table.entries.first().map(Table::points);
    let mut beginnings = table.entries.iter().filter(|entry| entry.total == 0);
    beginnings
        .all(|entry| Some(Table::points(entry)) == first)
        .then_some(table.beginnings)
}
