//! Tells from a program's answers which game it was written for.

use std::cell::Cell;
use std::collections::HashSet;

use malpan_core::mistakes::{Mistake, Model};
use malpan_core::{Game, Puzzle, Rng, with_puzzle};

use crate::problem::Problem;
use crate::run::host::{Batch, Execution, Files, Hindrance, Host, Limits};
use crate::run::{context::Context, times};

/// How many inputs of each game are tried, and how many right answers cannot be chance.
const PROBES: usize = 8;
const CONVINCING: usize = 2;
/// What a search of 17825 prints, be it right or not.
const SCORES: std::ops::Range<i32> = 50..500;

/// None unless the program answers one game's inputs clearly better than the others', or just
/// as one of its known mistakes would, or can read only that game's.
/// `started` counts the runs.
pub async fn game_played<H: Host>(
    host: &H,
    built: &H::Built,
    limits: impl Fn(Game) -> Limits,
    started: &Cell<u64>,
) -> Result<Option<Game>, Hindrance> {
    let (mut scores, mut probed) = (Vec::new(), Vec::new());
    for game in Game::ALL {
        // A slow game is not worth trying once a quick one has been recognised.
        let is_quicker = |other: Game| other.facts().time_limit < game.facts().time_limit;
        if winner(&scores).is_some_and(is_quicker) {
            continue;
        }
        let (inputs, answers): (Vec<_>, Vec<_>) = probes(game).into_iter().unzip();
        let mut limits = limits(game);
        if game.facts().answer_if_endless.is_some() {
            limits.cpu = limits.cpu.min(times::OTHER_GAME);
        }
        let mut files = Files::default();
        files.read.replace("input.txt".into());
        let is_slow = |_, run: &Execution| run.is_time_out(limits.cpu);
        let batch = Batch::new(&inputs, limits).until(host.now() + 4 * limits.cpu, &is_slow);
        let (batch, context) = (
            batch.with_files(files),
            Context::new(host, &game, limits, started),
        );
        let number = |run: Execution| game.answer_in(&run.output)?.parse().ok();
        let outputs = Vec::from_iter(context.run(built, &batch).await?.into_iter().map(number));
        if host.is_interrupted() {
            return Err(Hindrance::Interrupted);
        }
        let pairs = outputs.iter().zip(answers.into_iter().map(Some));
        scores.push((game, pairs.filter(|(own, right)| *own == right).count()));
        probed.push((game, inputs, outputs));
    }
    let known = probed
        .iter()
        .filter(|(game, inputs, outputs)| is_known_mistake(*game, inputs, outputs));
    let known = <[_; 1]>::try_from(Vec::from_iter(known))
        .ok()
        .map(|[own]| own.0);
    if let Some(game) = winner(&scores).or(known) {
        return Ok(Some(game));
    }
    // A program that is always wrong still shows that it has read ten dice, by printing scores.
    let of_dice = probed.iter().filter(|own| own.0 == Game::DiceYutnori);
    let scores = of_dice
        .flat_map(|own| own.2.iter().flatten())
        .filter(|own| SCORES.contains(own));
    match HashSet::<_>::from_iter(scores).len() > CONVINCING {
        true => Ok(Some(Game::DiceYutnori)),
        false => nearer_stacking_game(host, built, limits(Game::NewGame), started).await,
    }
}

/// 17780 and 17837 have the same inputs, so more answers must tell them apart.
async fn nearer_stacking_game<H: Host>(
    host: &H,
    built: &H::Built,
    limits: Limits,
    started: &Cell<u64>,
) -> Result<Option<Game>, Hindrance> {
    const GAMES: [Game; 2] = [Game::NewGame, Game::NewGame2];
    let answers = |input: &String| GAMES.map(|game| game.solve(input).ok());
    let is_telling =
        |input: &String| matches!(answers(input), [Some(a @ 1..20), Some(b @ 1..20)] if a != b);
    let cases = Game::NewGame
        .fresh(40 * PROBES, &mut Rng::new(0))
        .into_iter();
    let inputs = Vec::from_iter(
        cases
            .map(|own| own.input)
            .filter(is_telling)
            .take(5 * PROBES),
    );
    let limits = limits.with_cpu(limits.cpu.min(times::OTHER_GAME));
    let is_slow = |_, run: &Execution| run.is_time_out(limits.cpu);
    let mut batch = Batch::new(&inputs, limits).until(host.now() + 4 * times::OTHER_GAME, &is_slow);
    batch.files.read = Some("input.txt".into());
    let runs = Context::new(host, &GAMES[0], limits, started)
        .run(built, &batch)
        .await?;
    let numbers = Vec::from_iter(
        runs.iter()
            .map(|run| GAMES[0].answer_in(&run.output)?.parse().ok()),
    );
    let score = |at: usize| {
        inputs
            .iter()
            .zip(&numbers)
            .filter(|(input, own)| answers(input)[at] == **own)
            .count()
    };
    // One game tends to end sooner than the other, so any small constant would favour it.
    let is_varied = HashSet::<_>::from_iter(&numbers).len() > 2 * CONVINCING;
    let best = winner(&[0, 1].map(|at| (GAMES[at], score(at))));
    Ok(best.filter(|_| is_varied && score(0).max(score(1)) >= PROBES))
}

/// Whether one of the game's mistakes gives all these outputs, and they are too varied for chance.
fn is_known_mistake(game: Game, inputs: &[String], outputs: &[Option<i32>]) -> bool {
    let explains = |mistake: Mistake| {
        let model = Model::from(mistake);
        let predict = |input: &String| {
            with_puzzle!(game, |it| Some(it.predict(&model, &input.parse().ok()?)))
        };
        inputs.iter().map(predict).eq(outputs.iter().copied())
    };
    // Playing another game is a known mistake too, but it is no sign of this game.
    let gives = |other: Game| {
        (inputs.iter().map(|input| other.solve(input).ok())).eq(outputs.iter().copied())
    };
    HashSet::<_>::from_iter(outputs).len() > 1
        && !Game::ALL.into_iter().any(gives)
        && Mistake::catalogue(game).into_iter().any(explains)
}

fn winner(scores: &[(Game, usize)]) -> Option<Game> {
    let &(game, best) = scores.iter().max_by_key(|(_, score)| score)?;
    let is_clear = |&(other, score): &(Game, usize)| other == game || 2 * score < best;
    (best >= CONVINCING && scores.iter().all(is_clear)).then_some(game)
}

/// Easy inputs with answers that differ from each other, and from those of any other game.
fn probes(game: Game) -> Vec<(String, i32)> {
    let mut cases = with_puzzle!(game, |puzzle| {
        let mut suite = puzzle.suite();
        suite.sort_by_cached_key(|entry| puzzle.effort(&entry.case));
        Vec::from_iter((suite.iter()).map(|entry| (entry.case.to_string(), entry.answer)))
    });
    let mut taken = Vec::from_iter(game.facts().answer_if_endless);
    cases.retain(|(input, answer)| {
        let agrees = |other: Game| other != game && other.solve(input).ok() == Some(*answer);
        let is_telling = !taken.contains(answer) && !Game::ALL.into_iter().any(agrees);
        taken.extend(is_telling.then_some(*answer));
        is_telling
    });
    cases.truncate(PROBES);
    cases
}
