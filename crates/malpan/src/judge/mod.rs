//! Judges a program. Nothing here names a game.
//!
//! ```text
//! program -> language -> runner -> search -> explain (naming, shrink) -> report
//! ```

mod explain;
mod keep;
mod language;
mod naming;
mod own_file;
mod process;
mod program;
mod progress;
mod report;
mod run;
mod runner;
mod search;
mod session;
mod shrink;

use std::time::Duration;

use malpan_core::{Puzzle, Rng};

pub use language::{Language, Tool};
pub use process::{Ending, Limit, MEGABYTE, crash_name, is_interrupted, prepare};
pub use program::Program;
pub use progress::{Progress, Stage};
pub use report::{Cause, Finding, Note, Outcome, Problem, Report, Verdict};
pub use run::{Fault, Run, Trial};

use language::{Source, Workshop};
use process::{Invocation, Limits};
use program::Opened;
use runner::Runner;
use search::Search;
use session::Session;

pub struct Options<C> {
    /// How long fresh inputs are tried after the suite.
    pub budget: Duration,
    pub seed: u64,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// The one input to run, in place of a search.
    pub only: Option<C>,
    pub wants_pypy: bool,
    pub withholds_cause: bool,
}

/// Call [`prepare`] first.
pub fn judge<P: Puzzle + 'static>(
    puzzle: P,
    program: &Program,
    options: &Options<P::Case>,
    progress: &Progress,
) -> Report<P::Case> {
    let opened = program.open();
    let language = match &opened {
        Ok(Opened::Source(language, _)) => Some(language.settled(options.wants_pypy)),
        _ => None,
    };
    let usual = language::limits(language, puzzle.game());
    let mut report = Report {
        program: program.name(),
        language,
        limits: Limits {
            cpu: options.time_limit.unwrap_or(usual.cpu),
            memory: options.memory_limit.unwrap_or(usual.memory),
        },
        runs: 0,
        checked: Default::default(),
        peak: Default::default(),
        outcome: Outcome::Passed,
        notes: Vec::new(),
    };
    progress.enter(Stage::Building);
    let built = opened.and_then(|opened| build(program, opened, &mut report));
    report.outcome = match built {
        Ok((shop, invocation)) => {
            let is_command = matches!(program, Program::Command(_));
            let runner = Runner::new(&shop, invocation, is_command, progress);
            let mut session = Session::new(puzzle, runner, report.limits, progress);
            let outcome = examine(&mut session, options, &mut report);
            (report.runs, report.peak) = (session.runner.started(), session.peak);
            outcome
        }
        // An interrupted question to a tool looks like a missing tool.
        Err(_) if is_interrupted() => Outcome::Unfinished(Problem::Interrupted),
        Err(problem) => Outcome::Unfinished(problem),
    };
    report
}

fn build<C>(
    program: &Program,
    opened: Opened,
    report: &mut Report<C>,
) -> Result<(Workshop, Invocation), Problem> {
    let workshop = |source| Workshop::new(program.file_name(), source).map_err(Problem::Scratch);
    match opened {
        _ if is_interrupted() => Err(Problem::Interrupted),
        Opened::Ready(invocation) => Ok((workshop(Source::default())?, invocation)),
        Opened::Source(language, source) => {
            let mut shop = workshop(source)?;
            let built = (report.language.unwrap_or(language)).build(&mut shop, report.limits);
            report.notes.append(&mut shop.notes);
            Ok((shop, built?))
        }
    }
}

fn examine<P: Puzzle + 'static>(
    session: &mut Session<P>,
    options: &Options<P::Case>,
    report: &mut Report<P::Case>,
) -> Outcome<P::Case> {
    let (mut search, mut rng) = (Search::new(), Rng::new(options.seed));
    let mut result = match &options.only {
        Some(case) => search.given(session, case.clone()),
        None => search.suite_then_fresh(session, &mut rng, options.budget),
    };
    report.checked = search.checked;

    let (file_note, unfed) = search.own_file.take().unzip();
    let is_fed = session.runner.input_file.is_some();
    let is_unfed = file_note.is_some() && !is_fed;
    report.notes.extend(file_note);
    let worst = session.worst().cloned();
    let is_right_with_file = is_fed && worst.is_none();
    if is_right_with_file && result.is_ok() && !is_interrupted() {
        report.notes.push(Note::RightWithFile);
    }
    let Some(trial) = worst.or(unfed) else {
        return match result {
            Err(problem) => Outcome::Unfinished(problem),
            Ok(()) if is_interrupted() => Outcome::Unfinished(Problem::Interrupted),
            Ok(()) => Outcome::Passed,
        };
    };

    let mut finding = Finding {
        trial,
        cause: Cause::Unsought,
        kept: None,
    };
    if result.is_ok() && options.only.is_none() && !is_unfed && !is_right_with_file {
        result = explain::explain(session, &mut finding, &rng);
    }
    if result.is_err() || is_interrupted() {
        report.notes.push(Note::CutShort);
    }
    if options.withholds_cause && matches!(finding.cause, Cause::Named(_) | Cause::Unknown) {
        finding.cause = Cause::Unsought;
    }

    if !is_unfed && !matches!(finding.cause, Cause::Varies(_)) {
        report
            .notes
            .extend(other_faults(session, &finding.trial).map(Note::Also));
    }
    if let Some((_, first)) = session.answers.first()
        && session.answers.len() >= 20
        && session.answers.iter().all(|(_, answer)| answer == first)
    {
        report.notes.push(Note::AlwaysPrints(*first));
    }
    let run = &mut finding.trial.run;
    run.errors = session.runner.shop.in_learners_terms(&run.errors);
    finding.kept = keep::input(session.puzzle.game(), &finding.trial.case.to_string()).ok();
    Outcome::Failed(Box::new(finding))
}

/// The faults that other inputs showed, and `reported` does not.
fn other_faults<P: Puzzle>(
    session: &Session<P>,
    reported: &Trial<P::Case>,
) -> impl Iterator<Item = Fault> {
    let limit = session.limits.cpu;
    // Of the time-outs, only one was confirmed.
    let faults = (session.failures.iter().filter_map(|trial| trial.fault))
        .filter(|fault| !fault.is_time_out())
        .chain(session.time_out.as_ref().map(|_| Fault::Slow));
    faults.filter(move |&fault| !reported.shows(fault, limit))
}
