//! Finds the first wrong move in the program's own variables. It knows no language.

mod belief;
mod calibrate;
mod clock;
mod compare;
mod hints;
mod propose;
mod table;
mod truth;
mod view;

use std::time::Duration;

use malpan_core::Puzzle;

use crate::evidence::Evidence;
use crate::host::{Batch, Execution, Files, Host, Limits, Stage};
use crate::record::recording_copy;
use crate::record::trace::{self, Clock, Trace};
use crate::runner::Runner;
use crate::trial::{Fault, Trial};
use calibrate::{Recording, State, calibrate};
pub use compare::Lapse;
pub use hints::{Hint, Role};
pub use table::{Row, Sheet};
use truth::Truth;

/// How many games show where the program keeps its state, and how many moves each has.
const GAMES: usize = 10;
const MOVES: std::ops::RangeInclusive<usize> = 16..=60;

/// None of those games takes as long, so a program that does is in an endless loop.
const SHORT_GAME: Duration = Duration::from_secs(2);

/// What the recording of the failing game shows.
pub struct Account {
    pub lapse: Lapse,
    /// The move that the lapse belongs to. Before the first, all three are 0.
    pub number: usize,
    pub turn: u32,
    pub piece: u8,
    /// Whether the replay has that move.
    pub is_shown: bool,
    /// What truly happens in it.
    pub true_move: malpan_core::Text,
    pub hints: Vec<Hint>,
    pub sheet: Sheet,
}

impl Account {
    /// Whether it tells a move after which the variables are wrong.
    pub fn names_a_move(&self) -> bool {
        matches!(self.lapse, Lapse::State { is_first: true, .. })
    }
}

/// Why there is no account.
#[derive(Clone, Copy)]
pub enum Silence {
    NoCopy,
    NoState,
    EndsDifferently,
}

pub async fn first_wrong<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    mut evidence: Evidence<P::Case>,
) -> Evidence<P::Case> {
    let is_about_moves = |trial: &Trial<P::Case>| {
        trial.answer() != Some(trial.expected) && trial.fault != Some(Fault::Slow)
    };
    if let Some(trial) = evidence.traceable().filter(is_about_moves)
        && let Some(copy) = runner.source.and_then(recording_copy)
        && let Some(truth) = Truth::new(runner.puzzle.replay(&trial.case, None))
        && runner.host.now() < runner.end
    {
        runner.host.announce(Stage::Recording);
        let built = runner
            .host
            .build(Some(&copy), runner.limits, &mut Vec::new())
            .await;
        let account = match built {
            Ok(built) => account(runner, &mut evidence, &built, &trial, truth).await,
            Err(_) => Err(Silence::NoCopy),
        };
        evidence.account = (!runner.host.is_interrupted()).then_some(account);
    }
    evidence
}

async fn account<P: Puzzle, H: Host>(
    runner: &Runner<'_, P, H>,
    evidence: &mut Evidence<P::Case>,
    built: &H::Built,
    trial: &Trial<P::Case>,
    truth: Truth,
) -> Result<Account, Silence> {
    let (cases, truths): (Vec<_>, Vec<_>) =
        short_games(runner.puzzle, evidence).into_iter().unzip();
    let mut record = async |cases: &[P::Case], watch: String, limits: Limits| {
        let batch = Batch {
            inputs: &Vec::from_iter(cases.iter().map(ToString::to_string)),
            limits,
            files: Files {
                watches: vec![watch; cases.len()],
                ..evidence.supplied_files()
            },
            withholds_stdin: false,
            deadline: Some(runner.end),
            is_enough: &|_, _| false,
        };
        let runs = runner.host.run(built, &batch).await.unwrap_or_default();
        evidence.runs += runs.len() as u64;
        runs
    };
    let recording = |(truth, run): (Truth, Execution)| Recording {
        truth,
        trace: Trace::parse(&run.trace),
        printed: run.last_number(),
    };
    let limits = Limits {
        cpu: runner.limits.cpu.min(SHORT_GAME),
        ..runner.limits
    };
    let runs = record(&cases, trace::watch(Clock::default(), 0, []), limits).await;
    let mut games = Vec::from_iter(truths.into_iter().zip(runs).map(recording));
    let state = calibrate(&games).or_else(|| {
        // The slip may lie in reading some of the inputs.
        games.retain(Recording::has_passed);
        calibrate(&games).filter(|_| games.len() >= 3)
    });

    let watch = match &state {
        Some(State { clock, views }) => {
            let ticks = truth.moves() + 2 * truth.pieces;
            trace::watch(
                *clock,
                ticks,
                views.iter().map(|view| view.variable.as_str()),
            )
        }
        // The line of a crash can be told all the same.
        None if trial.answer().is_none() => trace::watch(Clock::default(), 0, ["-"]),
        None => return Err(Silence::NoState),
    };
    let run = record(std::slice::from_ref(&trial.case), watch, runner.limits)
        .await
        .pop();
    let run = run
        .filter(|run| trial.ends_like(run))
        .ok_or(Silence::EndsDifferently)?;
    let failing = recording((truth, run));
    let (lapse, number) =
        compare::lapse(state.as_ref(), &failing, trial.fault).ok_or(Silence::NoState)?;
    let (turn, piece) = if number == 0 {
        (0, 0)
    } else {
        failing.truth.turn_and_piece(number)
    };
    let source = runner.source.expect("it has been copied");
    Ok(Account {
        hints: hints::lines(
            source,
            state.as_ref(),
            &games,
            &failing,
            (&lapse, number),
            trial.fault,
        ),
        sheet: table::sheet(
            source,
            state.as_ref(),
            &failing,
            number,
            matches!(lapse, Lapse::State { .. }),
        ),
        is_shown: failing.truth.is_shown(number),
        true_move: failing.truth.frame(number).text.clone(),
        lapse,
        number,
        turn,
        piece,
    })
}

/// Games that the program gets right show what it may leave stale, and those that it gets wrong
/// show that a wrong value can matter. So a few of each come first.
fn short_games<P: Puzzle>(puzzle: P, evidence: &Evidence<P::Case>) -> Vec<(P::Case, Truth)> {
    let short = puzzle
        .suite()
        .into_iter()
        .rev()
        .filter(|entry| (2..=15).contains(&entry.answer));
    let games = short.filter_map(|entry| {
        let truth = Truth::new(puzzle.replay(&entry.case, None))?;
        MOVES
            .contains(&truth.moves())
            .then_some((entry.case, truth))
    });
    let mut games = Vec::from_iter(games);
    let (mut right, mut wrong) = (0..4, 0..2);
    games.sort_by_cached_key(|(case, truth)| {
        let mut known = evidence.answers.iter().chain(&evidence.previewed);
        match known.find(|(tried, _)| tried == case) {
            Some((_, answer)) if *answer == truth.answer() => right.next().is_none(),
            Some(_) => wrong.next().is_none(),
            None => true,
        }
    });
    games.truncate(GAMES);
    games
}
