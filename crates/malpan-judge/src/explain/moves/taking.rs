//! Runs a recording copy.

use super::calibrate::calibrate;
use super::recording::{Recording, State};
use crate::games::stacking::truth::Truth;
use crate::problem::Case;
use crate::program::record::trace::{self, Clock, Trace};
use crate::program::switch;
use crate::run::context::inputs_of;
use crate::run::host::{Batch, Execution, Host, Limits};
use crate::run::{runner::Runner, times};

/// How many games show where the program keeps its state, and how many moves each has.
pub const GAMES: usize = 10;
pub const MOVES: std::ops::RangeInclusive<usize> = 16..=60;
/// Only the first moves of an edited program are wanted.
const STEPS_OF_AN_EDIT: u64 = 20_000;

/// Runs each case with its edit, if the copy holds any.
pub async fn record<H: Host>(
    runner: &Runner<'_, H>,
    built: &H::Built,
    jobs: impl IntoIterator<Item = (&Case, Option<usize>)>,
    watch: &str,
    limits: Limits,
) -> Vec<Execution> {
    let setting = |edit: Option<usize>| switch::setting(edit, edit.map_or(0, |_| STEPS_OF_AN_EDIT));
    let jobs = Vec::from_iter(jobs);
    // These runs only nominate edits.
    let has_edits = jobs.iter().any(|(_, edit)| edit.is_some());
    let is_warm = has_edits && runner.context.host.warm_up(built).await;
    let jobs = jobs
        .into_iter()
        .map(|(case, edit)| (case, format!("{} {watch}", setting(edit))));
    let (cases, watches): (Vec<_>, _) = jobs.unzip();
    let (inputs, files) = (inputs_of(cases), runner.files().watching(watches));
    let batch = Batch::new(&inputs, limits)
        .warm(is_warm)
        .until(runner.end, &|_, _| false);
    (runner.context.run(built, &batch.with_files(files)).await).unwrap_or_default()
}

pub fn recording(runner: &Runner<'_, impl Host>, truth: Truth, run: &Execution) -> Recording {
    Recording {
        truth,
        trace: Trace::parse(&run.trace),
        printed: (runner.context.problem.answer_in(&run.output)).and_then(|own| own.parse().ok()),
    }
}

/// Records short games, and finds from them where the program keeps its state.
pub async fn calibrated<H: Host>(
    runner: &Runner<'_, H>,
    built: &H::Built,
    cases: Vec<Case>,
    truths: Vec<Truth>,
    moves_at_once: bool,
) -> (Vec<Recording>, Option<State>) {
    let limits = runner.context.limits;
    let brief = limits.with_cpu(limits.cpu.min(times::RECORDING));
    let runs = record(
        runner,
        built,
        cases.iter().map(|case| (case, None)),
        &trace::watch(Clock::default(), 0, []),
        brief,
    )
    .await;
    let mut games =
        Vec::from_iter((truths.into_iter().zip(&runs)).map(|own| recording(runner, own.0, own.1)));
    for is_by_turn in [false, true]
        .into_iter()
        .filter(|&own| !runs.is_empty() && (own || !moves_at_once))
    {
        (games.iter_mut()).for_each(|game| game.truth.is_by_turn = is_by_turn);
        let state = calibrate(&games).or_else(|| {
            // The slip may lie in reading some of the inputs.
            games.sort_by_key(|game| !game.has_passed());
            let passed = games.partition_point(Recording::has_passed);
            let state = (passed >= 3).then(|| calibrate(&games[..passed]));
            state.flatten().inspect(|_| games.truncate(passed))
        });
        if state.is_some() {
            return (games, state);
        }
    }
    (games, None)
}
