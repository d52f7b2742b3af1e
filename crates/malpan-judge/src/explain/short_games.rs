//! Learns about a slow program for 17825 from a copy of it that plays only the first few dice.
//! Such a copy may only suggest: whatever is reported has been seen in whole games.

use std::collections::HashSet;
use std::time::Duration;

use log::debug;
use malpan_core::Game::DiceYutnori as GAME;
use malpan_core::diagnosis::Diagnosis;
use malpan_core::mistakes::{Mistake, Model};
use malpan_core::yut::unstable::opening_answers;
use malpan_core::yut::{self, DiceYutnori, Die};
use malpan_core::{Puzzle, Rng};

use super::naming::keep_fitting;
use crate::games::cases::{opening, solved, suite_of};
use crate::games::yut::shorten::shortened;
use crate::problem::Case;
use crate::run::context::inputs_of;
use crate::run::host::{Batch, Host, Stage};
use crate::run::runner::Runner;
use crate::run::tally::Origin;
use crate::run::times;
use crate::run::trial::Trial;
use crate::search::warm;

/// The fewest dice with which most mistakes show.
const DICE: usize = 6;
/// How many short games tell each named mistake from the truth, and how many are looked through for them.
const TELLING: usize = 5;
const POOL: usize = 3000;
/// So many short games must fail before a mistake is suspected.
const FEWEST_WRONG: usize = 3;
/// How many whole games test a name, and how many begin with each short game that fails.
const CONFIRMATIONS: usize = 2;
const CONTINUATIONS: usize = 12;

pub enum Named {
    /// With a whole game that the program has failed as foretold.
    Confirmed(Diagnosis, Box<Trial>),
    /// No whole game ended in time.
    Suspected(Vec<Model>),
}

/// Has a copy play every game of four dice, then of five and so on, until `end`. Whole games that
/// begin like one that it fails are run. Returns how many short games were right.
pub async fn nominate(
    runner: &mut Runner<'_, impl Host>,
    end: Duration,
    rng: &mut Rng,
) -> Option<usize> {
    let (context, source, mut right) = (runner.context, runner.source?, 0);
    let tree = source.small_tree().filter(|tree| tree.is_python())?;
    for dice in (4..=DICE).take_while(|_| !context.is_past(end)) {
        let copy = shortened(source, tree, dice).source;
        let built = context
            .build(&copy)
            .await
            .ok()
            .filter(|_| copy.text != source.text)?;
        let mut short = Runner::new(context, &built, Some(&copy), end);
        short.can_run_warm().await.then_some(())?;
        let [games, endings] = [dice, 10 - dice].map(|count| Die::ALL.len().pow(count as u32));
        let cut = |rank| opening(DiceYutnori, &yut::Case::with_rank(rank * endings), dice);
        let cases = Vec::from_iter((0..games).map(cut));
        let failing = (warm::nominate(&mut short, &cases, end, Origin::Warm).await).failing;
        let ranks = failing
            .iter()
            .filter_map(|own| cases.iter().position(|case| case == own));
        let whole = ranks
            .flat_map(|rank| [(); CONTINUATIONS].map(|()| rank * endings + rng.below(endings)));
        let whole = solved(
            DiceYutnori,
            &Vec::from_iter(whole.map(yut::Case::with_rank)),
        );
        if !whole.is_empty() {
            let end = Some(runner.now() + times::NOMINATED);
            runner
                .try_until(&mut whole.into(), end, &Trial::is_decisive)
                .await;
            return None;
        }
        right += short.tally().counts()[1];
    }
    Some(right)
}

/// Names the mistakes that fit the short games and every whole one.
pub async fn name(runner: &mut Runner<'_, impl Host>, rng: &mut Rng) -> Option<Named> {
    let (context, source) = (runner.context, runner.source?);
    context.host.announce(Stage::Naming);
    let copy = shortened(source, source.small_tree()?, DICE).source;
    let built = context
        .build(&copy)
        .await
        .ok()
        .filter(|_| copy.text != source.text)?;
    let games = telling(rng);
    let cases = Vec::from_iter(games.iter().map(|own| opening(DiceYutnori, own, DICE)));
    let mut short = Runner::new(
        context,
        &built,
        Some(&copy),
        runner.now() + times::SHORT_GAMES,
    );
    short.supply(runner.files().clone());
    short
        .try_until(&mut cases.clone().into(), None, &Trial::was_stopped)
        .await;
    let answer = |case| {
        short
            .tally()
            .answers()
            .find(|own| own.0 == case)?
            .1
            .parse::<i32>()
            .ok()
    };
    let mut answers = Vec::from_iter(games.iter().zip(&cases).filter_map(|(game, case)| {
        let answer = answer(case)?;
        Some((
            answer.to_string() == case.right,
            &game.dice()[..DICE],
            answer,
        ))
    }));
    answers.sort_by_key(|own| own.0);
    let wrong = answers.iter().filter(|own| !own.0).count();
    debug!("the copy fails {wrong} of {} short games", answers.len());
    let fits_short = |model: &Model| {
        let predict = opening_answers(&model.codes(GAME));
        answers
            .iter()
            .all(|&(_, dice, answer)| predict(dice) == answer)
    };
    let singles = Mistake::catalogue(GAME)
        .into_iter()
        .filter(|own| own.parameters().is_empty());
    let kinds = [
        singles.map(Model::from).collect(),
        Model::named_pairs(GAME),
        Vec::from_iter(Mistake::members(GAME).into_iter().map(Model::from)),
    ];
    let fitting = |models: Vec<Model>| Vec::from_iter(models.into_iter().filter(fits_short));
    let mut kinds = kinds
        .into_iter()
        .filter(|_| wrong >= FEWEST_WRONG)
        .map(fitting);
    let simplest = kinds.find(|models| !models.is_empty())?;
    confirm(runner, simplest).await
}

/// Games whose first dice tell each named mistake from the truth, in turn, and then those of the suite.
fn telling(rng: &mut Rng) -> Vec<yut::Case> {
    let pool = Vec::from_iter(
        (0..POOL).map(|_| yut::Case::from([(); 10].map(|()| Die::ALL[rng.below(Die::ALL.len())]))),
    );
    let truth = opening_answers(&[]);
    let right = Vec::from_iter(pool.iter().map(|own| truth(&own.dice()[..DICE])));
    let shown = |mistake: Mistake| {
        let predict = opening_answers(&Model::from(mistake).codes(GAME));
        let differing = pool
            .iter()
            .zip(&right)
            .filter(|(own, right)| predict(&own.dice()[..DICE]) != **right);
        Vec::from_iter(differing.map(|own| *own.0).take(TELLING))
    };
    let each = Vec::from_iter(Mistake::catalogue(GAME).into_iter().map(shown));
    let in_turn =
        (0..TELLING).flat_map(|at| each.iter().filter_map(move |own| own.get(at).copied()));
    let mut seen = HashSet::new();
    let games = in_turn.chain(suite_of(DiceYutnori).into_iter().take(40));
    games
        .filter(|own| seen.insert(own.dice()[..DICE].to_vec()))
        .collect()
}

async fn confirm(runner: &mut Runner<'_, impl Host>, mut models: Vec<Model>) -> Option<Named> {
    let context = runner.context;
    keep_fitting(&mut models, DiceYutnori, runner.tally());
    let leader = models.first()?.clone();
    // The best tests are those that each half of a pair changes, and on which the rivals disagree.
    let mut tests = suite_of(DiceYutnori);
    tests.retain(|case| DiceYutnori.predict(&leader, case) != DiceYutnori.solve(case));
    tests.sort_by_cached_key(|case| {
        let halves = leader.mistakes().iter().map(|&own| Model::from(own));
        let rivals = models.iter().take(20).cloned().chain(halves);
        rivals
            .filter(|own| DiceYutnori.predict(own, case) == DiceYutnori.predict(&leader, case))
            .count()
    });
    let tests: Vec<Case> = solved(DiceYutnori, &tests[..CONFIRMATIONS.min(tests.len())]);
    let (inputs, limits) = (inputs_of(&tests), context.limits.with_cpu(times::SLOW_GAME));
    let batch = Batch::new(&inputs, limits).with_files(runner.files().clone());
    let runs = runner.experiment(batch).await;
    let mut trials = Vec::from_iter(
        tests
            .iter()
            .zip(runs)
            .map(|(case, run)| context.trial(case, run)),
    );
    trials.retain(|trial| !trial.was_stopped());
    trials.iter().for_each(|trial| runner.count(trial));
    keep_fitting(&mut models, DiceYutnori, runner.tally());
    let (model, others) = models.split_first()?;
    let count = trials
        .iter()
        .filter(|trial| trial.is_wrong_answer())
        .count();
    Some(
        match trials.into_iter().next().filter(|_| count == CONFIRMATIONS) {
            Some(trial) => Named::Confirmed(
                Diagnosis::new(model.clone(), others.to_vec(), count),
                trial.into(),
            ),
            None => Named::Suspected(models),
        },
    )
}
