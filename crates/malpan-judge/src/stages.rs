//! Hands each stage what it needs, and puts what it returns among the findings.

use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::task::Poll;
use std::time::Duration;

use malpan_core::yut::unstable::Lapse;
use malpan_core::{Game, Rng, with_puzzle};

use crate::explain::design::Design;
use crate::explain::short_games::{self, Named};
use crate::explain::{
    self, board, design, line, moves, naming, other_game, overrun, shared, slowness,
};
use crate::games::{clues::Clues, stacking::turn_limit, yut::tables::Tables};
use crate::program::{guide::Unguided, record::recording_copy, source::SourceCode};
use crate::report::{Cause, Failure, Findings, Options};
use crate::run::host::{Hindrance, Host};
use crate::run::toolchain::{broken_tools, distrust, too_old};
use crate::run::{runner::Runner, tally::Tally, times, trial::Trial};
use crate::search::{self, tidy};
use crate::{fix, wording::Interface};

pub async fn panics(work: impl Future<Output = ()>) -> bool {
    let mut work = pin!(work);
    let step = poll_fn(|waker| {
        let polled = catch_unwind(AssertUnwindSafe(|| work.as_mut().poll(waker)));
        polled.map_or(Poll::Ready(true), |poll| poll.map(|()| false))
    });
    step.await
}

pub async fn find_failure(
    runner: &mut Runner<'_, impl Host>,
    findings: &mut Findings<'_>,
    budget: Duration,
    rng: &mut Rng,
) -> Option<Failure> {
    let Findings {
        subject,
        options,
        ref mut search,
        ..
    } = *findings;
    let problem = runner.context.problem;
    let given = options
        .only
        .as_ref()
        .map_or(&options.earlier.inputs[..], std::slice::from_ref);
    let mut given = Vec::from_iter(given.iter().filter_map(|input| problem.case(input)));
    given.retain(|case| !runner.tally().has_tried(case));
    search.try_cold(runner, given.into(), None).await;
    if options.only.is_none() {
        search.whole(runner, budget, rng).await;
    }
    let has_passed = runner.tally().worst().is_none() && runner.hindrance().is_none();
    let is_slow =
        subject.game() == Some(Game::DiceYutnori) && runner.tally().peak.cpu > times::SLOW[0];
    if has_passed && is_slow && options.only.is_none() && search.own_files.is_none() {
        let end = runner.end.min(runner.now() + budget);
        findings.short_games = short_games::nominate(runner, end, rng).await.unwrap_or(0);
    }
    let (trial, cause) = match (runner.tally().worst(), &search.own_files) {
        (None, Some(files)) => (&files.failure, Cause::OwnFile),
        (Some(worst), Some(files)) if !files.is_supplied => (worst, Cause::OwnFile),
        (worst, _) => (worst?, Cause::Unsought),
    };
    Some(Failure::new(trial.clone(), cause))
}

/// Has the copy built that will be followed, while the mistake is being named.
pub fn foresee_copy(runner: &Runner<'_, impl Host>, game: Game, failure: &Failure) {
    let copy = |source| match game {
        Game::DiceYutnori if failure.trial.is_wrong_answer() => line::copy(source),
        Game::DiceYutnori => None,
        Game::NewGame | Game::NewGame2 => recording_copy(source),
    };
    runner.context.foresee(runner.source.and_then(copy));
}

pub async fn repeat(runner: &mut Runner<'_, impl Host>, failure: &mut Failure) {
    if let Some(other) = explain::differing_run(runner, &failure.trial).await {
        failure.cause = Cause::Varies(other);
    }
}

pub async fn name(
    runner: &mut Runner<'_, impl Host>,
    game: Game,
    failure: &mut Failure,
    rng: &Rng,
) {
    let trial = &failure.trial;
    if let Some((found, small)) =
        with_puzzle!(game, |game| naming::name(runner, game, trial, rng).await)
    {
        return (failure.cause, failure.trial) = (Cause::Named(found), small);
    }
    let is_hurried = runner.hindrance() == Some(Hindrance::OutOfTime) || is_slow(runner);
    let suspects = is_hurried
        .then(|| with_puzzle!(game, |game| naming::suspects(runner.tally(), game, trial)));
    match suspects.filter(|models| !models.is_empty()) {
        Some(models) => failure.cause = Cause::Suspected(models),
        None if runner.hindrance().is_none() => failure.cause = Cause::Unknown,
        None => {}
    }
}

pub fn is_slow(runner: &Runner<'_, impl Host>) -> bool {
    runner.tally().time_out.is_some() || runner.tally().peak.cpu > times::SLOW[1]
}

pub async fn name_by_short_games(
    runner: &mut Runner<'_, impl Host>,
    failure: &mut Failure,
    rng: &mut Rng,
) {
    match short_games::name(runner, rng).await {
        Some(Named::Confirmed(found, trial)) => {
            (failure.cause, failure.trial) = (Cause::Named(found), *trial)
        }
        Some(Named::Suspected(models)) => failure.cause = Cause::Suspected(models),
        None => {}
    }
}

pub async fn name_design(
    runner: &mut Runner<'_, impl Host>,
    game: Game,
    failure: &mut Failure,
    tells: bool,
) {
    if let Some((design, trial)) = design::recognise(runner, game).await {
        failure.followed = (tells && design == Design::Greedy)
            .then(|| design::greedy_line(&trial))
            .flatten();
        (failure.cause, failure.trial) = (Cause::Design(design), trial);
    }
}

pub fn name_for_this_input(runner: &Runner<'_, impl Host>, game: Game, failure: &mut Failure) {
    let traced = failure
        .trace()
        .filter(|own| own.names_a_move() && !own.is_by_turn);
    let parts_at = traced.map(|own| own.number);
    let trial = &failure.trial;
    failure.on_this_input = with_puzzle!(game, |game| naming::on_one_input(
        runner.tally(),
        game,
        trial,
        parts_at
    ));
}

pub async fn find_overruns(runner: &Runner<'_, impl Host>, failure: &mut Failure) {
    let found = overrun::find(runner, &failure.trial).await;
    failure.is_in_bounds = found.as_ref().is_some_and(Vec::is_empty);
    failure.overruns = found.unwrap_or_default();
    if let Some(Ok(traced)) = &mut failure.traced {
        let is_told = |line| failure.overruns.iter().any(|own| own.line == line);
        (traced.hints).retain(|&(line, role)| role != moves::Role::Crashes || !is_told(line));
    }
}

pub async fn follow_prints(runner: &Runner<'_, impl Host>, failure: &mut Failure) {
    failure.prints = tidy::prints_reached(runner, &failure.trial.case).await;
}

/// Whether the program fails a few more inputs in just the same way, with no answer to any.
pub async fn always_breaks(runner: &mut Runner<'_, impl Host>, failure: &Failure) -> bool {
    if runner.tally().answers().next().is_some() || !failure.trial.is_wrong_or_broken() {
        return false;
    }
    let suite = runner.context.problem.suite();
    let mut others = suite
        .iter()
        .step_by((suite.len() / 8).max(1))
        .cloned()
        .collect();
    let is_other = |trial: &Trial| !trial.fails_like(&failure.trial);
    let trials = runner.try_until(&mut others, None, &is_other).await;
    !trials.iter().any(is_other)
}

pub async fn follow_line(runner: &mut Runner<'_, impl Host>, failure: &mut Failure) {
    if let Some((followed, trial)) = line::follow(runner, &failure.trial).await {
        (failure.followed, failure.trial) = (Some(followed), trial);
    }
}

pub async fn time_lines(runner: &Runner<'_, impl Host>, failure: &mut Failure) {
    let is_late = |trial: &&Trial| trial.run.is_time_out(runner.context.limits.cpu);
    if let Some(slow) = Some(&failure.trial).filter(is_late) {
        failure.slowness = slowness::find(runner, slow).await;
    }
}

pub async fn try_other_games(
    runner: &mut Runner<'_, impl Host>,
    game: Game,
    failure: &mut Failure,
    findings: &Findings<'_>,
) {
    let (limits, Options { budget, seed, .. }) = (
        |game: Game| findings.limits_as(game.into()),
        findings.options,
    );
    let is_explained = !failure.is_unexplained();
    let other = other_game::suspect(runner, game, &failure.trial, is_explained, limits).await;
    // That it plays by the other game's rules would give the cause away.
    let may_tell = !findings.options.withholds_cause;
    failure.other_game = other.filter(|other| may_tell || !other.has_same_inputs);
    if let Some(other) = &mut failure.other_game {
        let limits = limits(other.game);
        other.passes = other_game::passes_as(runner, other.game, limits, *budget, *seed).await;
        if !other.has_same_inputs {
            failure.cause = Cause::Unsought;
        }
    }
}

pub async fn read_board(
    runner: &mut Runner<'_, impl Host>,
    game: Game,
    failure: &mut Failure,
    rng: &mut Rng,
) {
    if let Some(entries) = with_puzzle!(game, |game| board::infer(runner, game, rng).await) {
        failure.cause = Cause::Board(entries);
    }
}

pub async fn shrink(runner: &mut Runner<'_, impl Host>, failure: &mut Failure, rng: &mut Rng) {
    if let Some(smaller) = search::shrink::smaller(runner, &failure.trial, rng).await {
        failure.trial = smaller;
        if failure.trial.is_wrong_or_broken() {
            repeat(runner, failure).await;
        }
    }
}

pub async fn follow_moves(runner: &Runner<'_, impl Host>, game: Game, failure: &mut Failure) {
    let trial = &failure.trial;
    let at_once = matches!(failure.cause, Cause::Design(Design::PiecesMoveAtOnce));
    failure.traced = with_puzzle!(game, |game| moves::first_wrong(
        runner, game, trial, at_once
    )
    .await);
}

pub fn point_at_lines(source: Option<&SourceCode>, failure: &mut Failure) {
    let Trial { run, answer, .. } = &failure.trial;
    failure.crash_line = run.crash_line().filter(|_| answer.is_none());
    if let Some(tree) = source.and_then(SourceCode::small_tree) {
        let (tables, named) = (Tables::of(tree), failure.cause.mistakes());
        failure.wrong_entries = match &failure.followed {
            Some(followed) if named.is_empty() => {
                Vec::from_iter(tables.surest_line(&followed.suspects))
            }
            _ => tables.lines_of(named),
        };
    }
    // The line that adds a wrong score is innocent if the entry is known.
    if let Some(followed) = failure
        .followed
        .as_mut()
        .filter(|_| !failure.wrong_entries.is_empty())
    {
        followed
            .hints
            .retain(|own| !matches!(own.1, line::Blame::Adds(_)));
    }
}

pub async fn find_fix(
    runner: &Runner<'_, impl Host>,
    game: Option<Game>,
    failure: &mut Failure,
    options: &Options,
    time: Duration,
) {
    if let Some(why) = (runner.source).and_then(|source| distrust(runner.context.host, source)) {
        return failure.repair = Some(Err(why));
    }
    let plan = fix::Plan {
        time,
        budget: options.budget,
        seed: options.seed,
    };
    let lines = Vec::from_iter(failure.hinted_lines().chain(failure.crash_line));
    let Some(game) = game else {
        let guide = Unguided(lines);
        return failure.repair = fix::find(runner, &failure.trial, &guide, &guide, plan)
            .await
            .map(Ok);
    };
    let is_at_end = |own: &moves::Traced| {
        let gives_up = matches!(own.difference, moves::FirstDifference::Stops)
            && failure.trial.side().is_some_and(|side| side.1);
        gives_up || !own.is_of_state() && turn_limit::is_near(own.turn)
    };
    let is_endless = runner.tally().failures.iter().any(Trial::was_stopped);
    let sizes = Vec::from_iter(failure.overruns.iter().filter_map(|own| own.size));
    let clues = Clues {
        game,
        mistakes: &[failure.cause.mistakes(), failure.on_this_input.as_slice()].concat(),
        suspects: failure.followed.as_ref().map_or(&[], |own| &own.suspects),
        overrun: (failure.is_in_bounds || !sizes.is_empty()).then_some(sizes),
        throws_die_away: (failure.followed.iter()).any(|own| own.finding.lapse == Lapse::Wastes),
        lines,
        written: failure
            .trace()
            .filter(|own| own.is_of_state())
            .and_then(|own| Some(own.hints.first()?.0)),
        is_about_last_turn: is_endless || failure.trace().is_some_and(is_at_end),
    };
    let is_followed = failure.trace().is_some();
    let observer = moves::Moves::new(runner, game, is_followed, options.seed);
    let repair = fix::find(runner, &failure.trial, &clues, &observer, plan).await;
    failure.repair = repair.map(Ok);
}

pub async fn compare(
    runner: &mut Runner<'_, impl Host>,
    game: Game,
    failure: &mut Failure,
    rng: &mut Rng,
) {
    let trial = &failure.trial;
    failure.shared = with_puzzle!(game, |game| shared::find(runner, game, trial, rng).await);
}

/// Why the failure is the computer's and not the program's, if it is. A page brings its own tools.
pub async fn excuse(host: &impl Host, findings: &Findings<'_>, tally: &Tally) -> Option<Hindrance> {
    if let (Ok(problem), Some(Failure { trial, .. })) =
        (findings.subject.problem(), &findings.failure)
        && let Some(reason) = problem
            .doubt(&trial.case, &trial.run.output)
            .filter(|_| trial.is_wrong_answer())
    {
        return Some(Hindrance::Host {
            reason,
            advice: None,
        });
    }
    let is_command = findings.options.interface == Interface::Command;
    let source = findings.source().filter(|_| is_command)?;
    let (error, line, has_worked) = match (&findings.failure, &findings.hindrance) {
        (None, Some(Hindrance::DoesNotCompile(message))) => (&**message, None, false),
        (None, Some(Hindrance::CompilerStopped(_))) => ("", None, false),
        (Some(Failure { trial, .. }), None) => {
            let ([failed, tried], files) = (tally.counts(), findings.search.own_files.as_ref());
            let has_answered = trial.is_bare() || files.is_some_and(|own| own.is_supplied);
            let has_worked = has_answered || tried > failed;
            (&*trial.run.errors, trial.run.crash_line(), has_worked)
        }
        _ => return None,
    };
    match too_old(host, source, error, line) {
        None if !has_worked => broken_tools(host, source.language).await,
        excuse => excuse,
    }
}
