//! The judge's reasoning: what to run next, and what the outputs mean.
//!
//! It knows no process, thread, clock or file, and no particular game. A [`Host`] runs the
//! program, and the result is one [`Report`]. This crate serves malpan itself: any release may
//! change it.

pub mod c_build;
mod evidence;
mod explain;
mod fix;
mod harmless;
mod host;
mod identify;
mod language;
mod newer;
mod note;
mod own_file;
mod record;
mod report;
mod runner;
mod search;
mod shrink;
mod source;
mod toolchain;
mod trial;
mod venue;
mod warm;
mod wording;

use std::time::Duration;

use malpan_core::{Game, Puzzle, Rng};

use evidence::Evidence;
pub use fix::Change;
pub use host::{
    Batch, Confinement, Ending, Execution, Files, Hindrance, Host, Limit, Limits, MEGABYTE,
    ROOM_FOR_FILES, Stage, Usage, WarmCase, WarmRuns,
};
pub use identify::game_played;
pub use language::{Language, limits};
pub use note::Note;
pub use report::{Block, DiffRow, Difference, Line, Record, Report, Verdict, excerpt, replay_of};
use runner::Runner;
pub use source::{Purpose, SourceCode};
pub use toolchain::tools_work;
pub use venue::Venue;

/// What there is to judge.
pub struct Program {
    /// As the user gave it.
    pub name: String,
    /// An executable or a command has none.
    pub source: Option<SourceCode>,
    /// False if it was only found in a folder.
    pub is_named: bool,
}

pub struct Options<C> {
    /// How long fresh inputs are tried after the suite.
    pub budget: Duration,
    /// How long all else may take. No run is started after that.
    pub max_time: Duration,
    pub seed: u64,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// The one input to run, in place of a search.
    pub only: Option<C>,
    pub withholds_cause: bool,
    /// Whether to look for the first wrong move, and for what the failures share. A table has no
    /// room for them.
    pub follows_moves: bool,
    /// How long a fix is searched for.
    pub fix_time: Duration,
    pub venue: Venue,
}

impl<C> Options<C> {
    fn limits(&self, source: Option<&SourceCode>, game: Game) -> Limits {
        let usual = limits(source.map(|source| source.language), game);
        Limits {
            cpu: self.time_limit.unwrap_or(usual.cpu),
            memory: self.memory_limit.unwrap_or(usual.memory),
        }
    }
}

pub async fn judge<P: Puzzle>(
    host: &impl Host,
    puzzle: P,
    program: &Program,
    options: &Options<P::Case>,
) -> Report {
    let source = program.source.as_ref();
    let limits = options.limits(source, puzzle.game());
    let end = host.now() + options.max_time + options.budget;
    host.announce(Stage::Building);
    let mut evidence = Evidence::new();
    evidence.is_confined = host.confinement() == Confinement::Proven;
    let risk = source.and_then(|source| risk(host, source));
    let built = match risk.clone().filter(|_| !program.is_named) {
        Some(risk) => Err(Hindrance::Host {
            reason: wording::not_run(risk),
            advice: Some(wording::NAME_IT),
        }),
        None => host.build(source, limits, &mut evidence.notes).await,
    };
    evidence.risk = risk;
    match built {
        Ok(built) => {
            let runner = Runner {
                host,
                built: &built,
                puzzle,
                source,
                limits,
                end,
            };
            evidence = examine(&runner, evidence, options).await;
            if options.only.is_none() && !options.withholds_cause && !evidence.reads_other_inputs()
            {
                let draft =
                    |evidence: &_| report::compose(puzzle, program, options, limits, evidence);
                evidence = look_further(&runner, evidence, options, draft).await;
            }
        }
        Err(hindrance) => evidence.hindrance = Some(hindrance),
    }
    // A page brings its own compilers.
    if let Some(source) = source.filter(|_| options.venue == Venue::Command) {
        evidence = toolchain::check(host, source, puzzle.game(), evidence).await;
    }
    // An interrupted question to a compiler looks like a missing compiler.
    if host.is_interrupted() {
        evidence.hindrance = Some(Hindrance::Interrupted);
    }
    report::compose(puzzle, program, options, limits, &evidence)
}

/// Why a source cannot be trusted on a computer that does not confine it.
fn risk(host: &impl Host, source: &SourceCode) -> Option<malpan_core::Text> {
    let Confinement::Unproven(why) = host.confinement() else {
        return None;
    };
    let Some(tree) = fix::syntax::Tree::parse(source) else {
        return Some(wording::cannot_be_checked(why));
    };
    let words = match source.language {
        Language::C | Language::Cpp => &harmless::C,
        Language::Java => &harmless::JAVA,
        _ => &harmless::PYTHON,
    };
    let risk = harmless::first_risk(&tree, words)?;
    let code = excerpt(&malpan_core::unstable::shortened(risk.text(), 40), 1, 0);
    Some(wording::not_known_harmless(why, risk.line(), code))
}

/// Each stage takes what is known, and gives it back with more.
async fn examine<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: Evidence<P::Case>,
    options: &Options<P::Case>,
) -> Evidence<P::Case> {
    let rng = &mut Rng::new(options.seed);
    let evidence = if let Some(case) = &options.only {
        let evidence = search::one_input(runner, evidence, case).await;
        explain::choose(runner, evidence)
    } else {
        let evidence = search::suite(runner, evidence).await;
        let evidence = search::fresh_inputs(runner, evidence, options.budget, rng).await;
        let evidence = explain::repeat(runner, explain::choose(runner, evidence)).await;
        let evidence = explain::name(runner, evidence, rng).await;
        let evidence = explain::other_game::find(runner, evidence, options).await;
        if evidence.reads_other_inputs() {
            return evidence;
        }
        let evidence = explain::board::infer(runner, evidence, rng).await;
        explain::shrink(runner, evidence, rng).await
    };
    match options.follows_moves && !options.withholds_cause {
        true => explain::moves::first_wrong(runner, evidence).await,
        false => evidence,
    }
}

/// The stages that take long, and so come after a first report.
async fn look_further<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: Evidence<P::Case>,
    options: &Options<P::Case>,
    draft: impl Fn(&Evidence<P::Case>) -> Report,
) -> Evidence<P::Case> {
    let mut evidence = fix::point_at_lines(runner, evidence);
    if !options.fix_time.is_zero()
        && let Some(trial) = fix::hopeful(runner, &evidence)
    {
        if evidence.risk.is_some() {
            evidence.has_skipped_fix = true;
        } else {
            runner.host.show_draft(&draft(&evidence));
            evidence = fix::find(runner, evidence, trial, options).await;
        }
    }
    let has_move = matches!(&evidence.account, Some(Ok(account)) if account.names_a_move());
    if options.follows_moves
        && !has_move
        && !matches!(evidence.repair, Some(fix::Repair::Verified(_)))
    {
        evidence = explain::shared::find(
            runner,
            evidence,
            &mut Rng::new(options.seed.wrapping_add(1)),
        )
        .await;
    }
    evidence
}
