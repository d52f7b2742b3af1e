//! Tells the search for a fix how far a version of the program gets before its variables go wrong.

use log::debug;
use malpan_core::{Game, Puzzle, Rng, with_puzzle};

use super::hints;
use super::recording::{Recording, State};
use super::taking::{GAMES, MOVES, calibrated, record, recording};
use crate::games::cases::{solved, suite_of, typed};
use crate::games::stacking::truth::Truth;
use crate::problem::Case;
use crate::program::edit::Edit;
use crate::program::guide::{Observer, Reach};
use crate::program::record::{self, trace};
use crate::program::source::SourceCode;
use crate::program::switch;
use crate::run::host::{Hindrance, Host};
use crate::run::{runner::Runner, times};

const MOST_COMPILES: usize = 3;

pub struct Moves<'a, H: Host> {
    runner: &'a Runner<'a, H>,
    game: Game,
    /// Fresh short games. There are none if the program's moves could not be followed.
    cases: Vec<Case>,
}

impl<'a, H: Host> Moves<'a, H> {
    pub fn new(runner: &'a Runner<'a, H>, game: Game, is_followed: bool, seed: u64) -> Self {
        let mut cases = Vec::new();
        if is_followed {
            cases = with_puzzle!(game, |puzzle| fresh(puzzle, seed));
        }
        let is_short = |case: &Case| {
            let truth = (case.right.len() == 1)
                .then(|| truth_of(game, case))
                .flatten();
            truth.is_some_and(|own| (MOVES.start() / 2..=*MOVES.end()).contains(&own.moves()))
        };
        Self {
            cases: cases.into_iter().filter(is_short).take(GAMES + 4).collect(),
            runner,
            game,
        }
    }

    async fn calibrate(&self, built: &H::Built, count: usize) -> Option<(Vec<Recording>, State)> {
        let cases = &self.cases[..count.min(self.cases.len())];
        let truths = cases
            .iter()
            .filter_map(|case| truth_of(self.game, case))
            .collect();
        let (games, state) = calibrated(self.runner, built, cases.to_vec(), truths, false).await;
        Some((games, state?))
    }
}

impl<H: Host> Observer for Moves<'_, H> {
    async fn reach(&self, source: &SourceCode) -> Option<Reach> {
        let copy = record::recording_copy(source).filter(|_| !self.cases.is_empty())?;
        let (games, state) = self
            .calibrate(&self.runner.context.build(&copy).await.ok()?, usize::MAX)
            .await?;
        let wrong = wrong_games(&games, &state);
        let hints = wrong
            .iter()
            .map(|&(number, game)| hints::writes(&state, &games, game, number));
        let hints = Vec::from_iter(hints);
        let right = |game: &Recording| {
            (
                game.truth.input().to_owned(),
                game.truth.frame_of(right_moves(game, &state)),
            )
        };
        Some(Reach {
            moves: games.iter().map(right).collect(),
            variables: state.views.len(),
            lines: hints.iter().take(3).flatten().map(|own| own.0).collect(),
            culprits: hints
                .iter()
                .filter_map(|own| Some(own.first()?.0))
                .collect(),
        })
    }

    async fn furthering(&self, source: &SourceCode, mut edits: Vec<Edit>) -> Option<Vec<Edit>> {
        let (runner, mut built) = (self.runner, None);
        edits.sort_by_key(|edit| edit.splices[0].range.start);
        for _ in (0..MOST_COMPILES).take_while(|_| !runner.context.host.is_interrupted()) {
            let (copy, code) = record::with_edits(source, &edits)?;
            match runner.context.build(&copy).await {
                Err(Hindrance::DoesNotCompile(why)) => {
                    edits = switch::without_refused(&edits, &code, &why)
                }
                other => {
                    built = other.ok();
                    break;
                }
            }
        }
        let built = built?;
        let (games, state) = self.calibrate(&built, GAMES).await?;
        let wrong = wrong_games(&games, &state);
        let mut alive = Vec::from_iter(0..edits.len());
        let limits = runner.context.limits.with_cpu(times::RECORDING);
        // An edit must mend the earliest wrong move. Those that mend others too come first.
        let mut gains = vec![0; edits.len()];
        for (round, &(number, game)) in wrong.iter().take(3).enumerate() {
            let case = self
                .cases
                .iter()
                .find(|case| case.input == game.truth.input())?;
            let names = state.views.iter().map(|view| view.variable.as_str());
            let watch = trace::brief_watch(game.trace.ticks(state.clock)[number] * 2 + 300, names);
            let runs = record(
                runner,
                &built,
                alive.iter().map(|&edit| (case, Some(edit))),
                &watch,
                limits,
            )
            .await;
            for (&edit, run) in alive.iter().zip(&runs) {
                let mut truth = truth_of(self.game, case)?;
                truth.is_by_turn = game.truth.is_by_turn;
                gains[edit] +=
                    usize::from(right_moves(&recording(runner, truth, run), &state) > number);
            }
            alive.retain(|&edit| round > 0 || gains[edit] > 0);
        }
        debug!(
            "{} of {} edits mend the first wrong move",
            alive.len(),
            edits.len()
        );
        alive.sort_by_key(|&edit| (std::cmp::Reverse(gains[edit]), edits[edit].cost));
        Some(
            alive
                .into_iter()
                .filter(|&edit| gains[edit] > 0)
                .map(|edit| edits[edit].clone())
                .collect(),
        )
    }
}

fn fresh<P: Puzzle>(puzzle: P, seed: u64) -> Vec<Case> {
    solved(
        puzzle,
        &puzzle.aimed_cases(GAMES * 20, &suite_of(puzzle), &mut Rng::new(seed)),
    )
}

fn truth_of(game: Game, case: &Case) -> Option<Truth> {
    with_puzzle!(game, |puzzle| Truth::new(
        puzzle.replay(&typed(puzzle, case), None)
    ))
}

/// At how many ticks the variables are right, from the start on.
fn right_moves(game: &Recording, state: &State) -> usize {
    let ticks = game.trace.ticks(state.clock);
    let is_right = |&(number, &step): &(usize, &usize)| {
        (game.all_entries(state, [ticks[0], step], number).iter()).all(|own| !own.1.is_wrong())
    };
    ticks
        .iter()
        .enumerate()
        .take(game.truth.moves())
        .take_while(is_right)
        .count()
}

/// Each with its first wrong move, the earliest first.
fn wrong_games<'a>(games: &'a [Recording], state: &State) -> Vec<(usize, &'a Recording)> {
    let numbered = |game| Some((first_wrong(game, state)?, game));
    let mut wrong = Vec::from_iter(games.iter().filter_map(numbered));
    wrong.sort_by_key(|own| own.0);
    wrong
}

fn first_wrong(game: &Recording, state: &State) -> Option<usize> {
    let seen = game.trace.ticks(state.clock).len().min(game.truth.moves());
    Some(right_moves(game, state)).filter(|&right| right < seen)
}
