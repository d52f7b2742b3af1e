//! The judge's reasoning: what to run next, and what the outputs mean.
//!
//! It knows no process, thread, clock or file. A [`Host`] runs the program, and the result is one
//! [`Report`]. This crate serves malpan itself: any release may change it.

// Each group may import only the groups below it. `tests/layers.rs` checks that.

mod stages;

mod report;
mod wording;

mod explain;
mod fix;

mod games;

mod search;

mod run;

mod program;

mod problem;

use std::cell::Cell;
use std::time::Duration;

use malpan_core::{Game, Rng};

pub use games::identify::game_played;
pub use program::edit::{Change, spliced};
pub use program::syntax::{Kind, Node, Tree};
pub use program::{language::Language, source::Purpose, source::SourceCode};
pub use report::{Audience, Block, DiffRow, Difference, Line, Options, Program, Record, Report};
use report::{Cause, Failure, Findings, compose};
pub use report::{excerpt, replay_of};
pub use run::{
    c_build, host::*, note::Note, times::on_site, toolchain::broken_tools, trial::Verdict,
};
use run::{context::Context, runner::Runner, tally::Tally, toolchain::distrust};
use stages::*;
pub use wording::Interface;

pub async fn judge<H>(host: &H, game: Game, program: &Program, options: &Options) -> Report
where
    H: Host + Audience,
{
    let mut findings = Findings::new(game, program, options, host.confinement());
    let (source, runs) = (program.source.as_ref(), Cell::new(0));
    let context = Context::new(host, &game, findings.limits(game), &runs);
    let end = (options.max_time).map_or(Duration::MAX, |time| host.now() + time + options.budget);
    host.announce(Stage::Building);
    let unnamed = source.filter(|_| !program.is_named);
    let built = match unnamed.and_then(|source| distrust(host, source)) {
        Some(distrust) => Err(Hindrance::Untrusted(distrust)),
        None => (host.build(source, context.limits, &mut findings.notes)).await,
    };
    let mut tally = Tally::default();
    match built {
        Ok(built) => {
            let mut runner = Runner::new(&context, &built, source, end);
            examine(&mut runner, &mut findings).await;
            (findings.hindrance, tally) = (runner.hindrance(), runner.into_tally());
        }
        Err(hindrance) => findings.hindrance = Some(hindrance),
    }
    if let Some(excuse) = excuse(host, &findings, &tally).await {
        findings = Findings::new(game, program, options, host.confinement());
        (findings.hindrance, tally) = (Some(excuse), Tally::default());
    }
    // An interrupted question to a compiler looks like a missing compiler.
    if host.is_interrupted() {
        findings.hindrance = Some(Hindrance::Interrupted);
    }
    compose(&findings, &tally, runs.get())
}

/// The stages, in order.
async fn examine(runner: &mut Runner<'_, Game, impl Host + Audience>, findings: &mut Findings<'_>) {
    let (&Context { host, runs, .. }, options) = (runner.context, findings.options);
    let rng = &mut Rng::new(options.seed);
    findings.failure = find_failure(runner, findings, rng).await;
    if findings.failure.is_some() {
        host.show_failure(&compose(findings, runner.tally(), runs.get()));
    }
    // Runs a stage if it is wanted and can help. Should it panic, only its own finding is lost.
    macro_rules! stage {
        ($failure:ident if $is_wanted:expr => $work:expr) => {
            if let Some(mut $failure) = findings.failure.take() {
                if $failure.is_of_logic() && runner.hindrance().is_none() && $is_wanted {
                    $failure.has_lost_stage |= panics(async { $work }).await;
                }
                findings.failure = Some($failure);
            }
        };
    }
    let (searches, tells) = (options.only.is_none(), !options.withholds_cause);
    let has_dice = findings.game == Game::DiceYutnori;
    let is_wrong = |failure: &Failure| searches && failure.trial.is_wrong_or_broken();
    stage!(it if is_wrong(&it) => repeat(runner, &mut it).await);
    stage!(it if searches && has_dice && is_slow(runner) => name_by_short_games(runner, &mut it, rng).await);
    let is_unnamed = |failure: &Failure| !matches!(failure.cause, Cause::Named(_));
    stage!(it if searches && it.trial.is_wrong_answer() && is_unnamed(&it) => name(runner, &mut it, rng).await);
    stage!(it if has_dice && matches!(it.cause, Cause::Unknown) => name_design(runner, &mut it, tells).await);
    stage!(it if is_wrong(&it) => try_other_games(runner, &mut it, findings).await);
    stage!(it if matches!(it.cause, Cause::Unknown) => read_board(runner, &mut it, rng).await);
    stage!(it if searches && it.is_unexplained() => shrink(runner, &mut it, rng).await);
    stage!(it if tells && options.follows_moves => follow_moves(runner, &mut it).await);
    let follows = tells && options.follows_moves && has_dice;
    stage!(it if follows && it.trial.is_wrong_answer() && it.followed.is_none() => follow_line(runner, &mut it).await);
    stage!(it if follows => time_lines(runner, &mut it).await);
    stage!(it if tells && searches => point_at_lines(runner.source, &mut it));
    let has_time = !options.fix_time.is_zero() && findings.search.own_files.is_none();
    let could_fix = |it: &Failure| {
        it.is_of_logic()
            && !matches!(it.cause, Cause::Design(_))
            && fix::could_help(runner, &it.trial)
    };
    if tells && searches && has_time && findings.failure.as_ref().is_some_and(could_fix) {
        host.show_draft(&compose(findings, runner.tally(), runs.get()));
        stage!(it if true => find_fix(runner, &mut it, options).await);
    }
    let compares = tells && options.follows_moves && runner.tally().time_out.is_none();
    stage!(it if compares && is_wrong(&it) && !it.is_told() => compare(runner, &mut it, rng).await);
}
