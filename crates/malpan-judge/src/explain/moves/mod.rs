//! Finds the first wrong move in the program's own variables. It knows no language.

mod belief;
mod calibrate;
mod clock;
mod compare;
mod hints;
mod propose;
mod reach;
mod recording;
mod table;
mod taking;
mod view;

use log::debug;
use malpan_core::{Puzzle, Text};

use crate::games::cases::typed;
use crate::games::stacking::truth::Truth;
use crate::problem::Case;
use crate::program::record::recording_copy;
use crate::program::record::trace::{self, Clock};
use crate::program::source::SourceCode;
use crate::run::host::{Host, Stage};
use crate::run::runner::Runner;
use crate::run::tally::Tally;
use crate::run::trial::{Fault, Trial};
pub use compare::FirstDifference;
pub use hints::{Hint, Role};
pub use reach::Moves;
use recording::State;
pub use table::{Row, Sheet};
use taking::{GAMES, MOVES, calibrated, record, recording};

/// What the recording of the failing game shows.
pub struct Traced {
    pub difference: FirstDifference,
    /// The move that it belongs to. Before the first, all three are 0.
    pub number: usize,
    pub turn: u32,
    pub piece: u8,
    /// Whether only the ends of turns were compared.
    pub is_by_turn: bool,
    /// Whether the replay has that move.
    pub is_shown: bool,
    /// What truly happens in it.
    pub true_move: Text,
    pub hints: Vec<Hint>,
    pub sheet: Sheet,
}

impl Traced {
    pub fn is_of_state(&self) -> bool {
        matches!(self.difference, FirstDifference::State { .. })
    }

    /// Whether it tells a move after which the variables are wrong.
    pub fn names_a_move(&self) -> bool {
        matches!(self.difference, FirstDifference::State { is_first, .. } if is_first)
    }
}

/// Why a recording showed nothing.
#[derive(Clone, Copy, Debug)]
pub enum Untraced {
    NoCopy,
    NoState,
    EndsDifferently,
}

/// None where there is nothing to record: in a game without stacks, say.
pub async fn first_wrong<P: Puzzle>(
    runner: &Runner<'_, impl Host>,
    puzzle: P,
    trial: &Trial,
    moves_at_once: bool,
) -> Option<Result<Traced, Untraced>> {
    let is_wrong = !trial.is_right() && trial.fault != Some(Fault::Slow);
    let source = runner.source.filter(|_| is_wrong)?;
    let mut truth = Truth::new(puzzle.replay(&typed(puzzle, &trial.case), None))?;
    // Such a program builds a new board aside, so the old one is no guide during a turn.
    truth.is_by_turn = moves_at_once;
    let copy = recording_copy(source).filter(|_| runner.now() < runner.end)?;
    runner.context.host.announce(Stage::Recording);
    let (built, games) = (
        runner.context.build(&copy).await,
        short_games(puzzle, runner.tally()),
    );
    let traced = match built.inspect_err(|error| debug!("no recording copy: {error:?}")) {
        Ok(built) => trace(runner, &built, source, (trial, truth), games).await,
        Err(_) => Err(Untraced::NoCopy),
    };
    (!runner.context.host.is_interrupted()).then_some(traced)
}

async fn trace<H: Host>(
    runner: &Runner<'_, H>,
    built: &H::Built,
    source: &SourceCode,
    (trial, mut truth): (&Trial, Truth),
    (cases, truths): (Vec<Case>, Vec<Truth>),
) -> Result<Traced, Untraced> {
    let (games, state) = calibrated(runner, built, cases, truths, truth.is_by_turn).await;
    truth.is_by_turn = state.is_some() && games[0].truth.is_by_turn;
    let watch = match &state {
        Some(State { clock, views }) => {
            (views.iter()).for_each(|view| debug!("{} holds {:?}", view.variable, view.fact));
            let names = views.iter().map(|view| view.variable.as_str());
            trace::watch(*clock, truth.moves() + 2 * truth.pieces, names)
        }
        // The line of a crash can be told all the same.
        None if trial.answer.is_none() => trace::watch(Clock::default(), 0, ["-"]),
        None => return Err(Untraced::NoState),
    };
    let mut runs = record(
        runner,
        built,
        [(&trial.case, None)],
        &watch,
        runner.context.limits,
    )
    .await;
    let run = runs.pop().filter(|run| trial.ends_like(run));
    let failing = recording(runner, truth, &run.ok_or(Untraced::EndsDifferently)?);
    let (state, truth, fault) = (state.as_ref(), &failing.truth, trial.fault);
    let (first, number) = compare::difference(state, &failing, fault).ok_or(Untraced::NoState)?;
    let turn_and_piece = (number > 0).then(|| truth.turn_and_piece(number));
    let (turn, piece) = turn_and_piece.unwrap_or_default();
    let is_of_state = matches!(first, FirstDifference::State { .. });
    Ok(Traced {
        hints: hints::lines(source, state, &games, &failing, (&first, number), fault),
        sheet: match truth.is_by_turn {
            true => Sheet::of_source(source, Some(truth.frame_of(number))),
            false => table::sheet(source, state, &failing, number, is_of_state),
        },
        is_by_turn: truth.is_by_turn,
        is_shown: truth.is_shown(number),
        true_move: truth.frame(number).text.clone(),
        difference: first,
        number,
        turn,
        piece,
    })
}

/// Games that the program gets right show what it may leave stale, and those that it gets wrong
/// show that a wrong value can matter. So a few of each come first.
fn short_games<P: Puzzle>(puzzle: P, tally: &Tally) -> (Vec<Case>, Vec<Truth>) {
    let short = (puzzle.suite().into_iter().rev()).filter(|own| (2..=15).contains(&own.answer));
    let mut games = Vec::from_iter(short.filter_map(|entry| {
        let truth = Truth::new(puzzle.replay(&entry.case, None))?;
        (MOVES.contains(&truth.moves())).then(|| (Case::new(entry.case, entry.answer), truth))
    }));
    let (mut right, mut wrong) = (0..4, 0..2);
    let answered = tally.seen.iter().filter(|seen| seen.answer.is_some());
    games.sort_by_cached_key(
        |(case, _)| match answered.clone().find(|own| own.case == *case) {
            Some(seen) if seen.is_right() => right.next().is_none(),
            Some(_) => wrong.next().is_none(),
            None => true,
        },
    );
    games.into_iter().take(GAMES).unzip()
}
