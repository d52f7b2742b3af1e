//! Finds out whether a program that has failed was written for another of the games.

use std::time::Duration;

use malpan_core::{Game, Rng};

use crate::games::identify::game_played;
use crate::problem::Case;
use crate::run::context::Context;
use crate::run::host::{Host, Limits};
use crate::run::runner::Runner;
use crate::run::trial::Trial;
use crate::search::Search;

#[derive(Clone, Copy)]
pub struct OtherGame {
    pub game: Game,
    pub passes: bool,
    /// If so, its program has misread a rule. If not, it cannot even read this game's inputs.
    pub has_same_inputs: bool,
}

/// The game whose answers the program gives, if that is not the one that it is judged as.
pub async fn suspect(
    runner: &mut Runner<'_, impl Host>,
    own: Game,
    failure: &Trial,
    is_explained: bool,
    limits: impl Fn(Game) -> Limits,
) -> Option<OtherGame> {
    let (context, tally) = (runner.context, runner.tally());
    let gives_its_answers = |other: &Game| {
        let right = |case: &Case| Some(other.solve(&case.input).ok()?.to_string());
        let agrees = |(case, answer)| right(case).as_deref() == Some(answer);
        failure.is_wrong_answer() && tally.answers().all(agrees)
    };
    let endless = own.facts().answer_if_endless;
    let right =
        (tally.answers()).filter(|(case, own)| case.right == *own && own.parse().ok() != endless);
    let is_no_better_than_chance = 10 * right.count() <= tally.counts()[1];
    let mut game = Game::ALL.into_iter().find(gives_its_answers);
    if game.is_none() && !is_explained && is_no_better_than_chance {
        let played = game_played(context.host, runner.built, limits, context.runs);
        game = runner.unless_hindered(played.await);
    }
    let game = game.filter(|&game| game != own)?;
    Some(OtherGame {
        game,
        passes: false,
        has_same_inputs: game.solve(&failure.case.input).is_ok(),
    })
}

/// Whether the program passes a whole judging as another game.
pub async fn passes_as(
    runner: &Runner<'_, impl Host>,
    game: Game,
    limits: Limits,
    budget: Duration,
    seed: u64,
) -> bool {
    let context = Context::new(runner.context.host, &game, limits, runner.context.runs);
    let mut other = Runner::new(&context, runner.built, runner.source, runner.end);
    let mut search = Search::default();
    search.whole(&mut other, budget, &mut Rng::new(seed)).await;
    other.hindrance().is_none() && other.tally().worst().is_none() && search.own_files.is_none()
}
