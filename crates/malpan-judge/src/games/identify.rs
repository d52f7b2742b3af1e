//! Tells from a program's answers which game it was written for.

use std::cell::Cell;
use std::collections::HashSet;

use malpan_core::mistakes::{Mistake, Model};
use malpan_core::{Game, Puzzle, with_puzzle};

use crate::problem::Problem;
use crate::run::host::{Batch, Execution, Files, Hindrance, Host, Limits};
use crate::run::{context::Context, times};

/// How many inputs of each game are tried, and how many right answers cannot be chance.
const PROBES: usize = 8;
const CONVINCING: usize = 2;

/// None unless the program answers one game's inputs clearly better than the others', or just
/// as one of its known mistakes would.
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
    Ok(winner(&scores).or_else(|| {
        probed.retain(|(game, inputs, outputs)| is_known_mistake(*game, inputs, outputs));
        match probed[..] {
            [(game, ..)] => Some(game),
            _ => None,
        }
    }))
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
