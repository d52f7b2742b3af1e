//! Finds out whether a program that has failed was written for another of the games.

use malpan_core::{Game, Puzzle, Rng, with_puzzle};

use crate::evidence::{Evidence, Explanation};
use crate::host::Host;
use crate::identify::game_played;
use crate::runner::Runner;
use crate::{Options, search};

#[derive(Clone, Copy)]
pub struct OtherGame {
    pub game: Game,
    pub passes: bool,
    /// If so, its program has misread a rule. If not, it cannot even read this game's inputs.
    pub has_same_inputs: bool,
}

pub async fn find<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    mut evidence: Evidence<P::Case>,
    options: &Options<P::Case>,
) -> Evidence<P::Case> {
    let Some(failure) = evidence.traceable().filter(super::is_wrong_or_broken) else {
        return evidence;
    };
    let (own, limits) = (runner.puzzle.game(), |game| {
        options.limits(runner.source, game)
    });
    let gives_its_answers = |other: &Game| {
        let agrees =
            |(case, answer): &(P::Case, i32)| other.solve(&case.to_string()) == Ok(*answer);
        failure.is_wrong_number() && evidence.answers.iter().all(agrees)
    };
    let game = match Game::ALL.into_iter().find(gives_its_answers) {
        None if is_hopeless(runner.puzzle, &evidence) => {
            let played = game_played(runner.host, runner.built, limits, &mut evidence.runs).await;
            runner.unless_hindered(&mut evidence, played)
        }
        found => found,
    };
    let Some(game) = game.filter(|&game| game != own) else {
        return evidence;
    };
    let has_same_inputs = game.solve(&failure.case.to_string()).is_ok();
    if has_same_inputs && options.withholds_cause {
        return evidence;
    }
    let passes = with_puzzle!(game, |puzzle| {
        let runner = Runner {
            host: runner.host,
            built: runner.built,
            puzzle,
            source: runner.source,
            limits: limits(game),
            end: runner.end,
        };
        let other = search::suite(&runner, Evidence::new()).await;
        let rng = &mut Rng::new(options.seed);
        let other = search::fresh_inputs(&runner, other, options.budget, rng).await;
        evidence.runs += other.runs;
        other.hindrance.is_none() && other.with_finding().finding.is_none()
    });
    evidence.other_game = Some(OtherGame {
        game,
        passes,
        has_same_inputs,
    });
    match has_same_inputs {
        true => evidence,
        false => evidence.concluding(failure, Explanation::Unsought),
    }
}

/// Whether nothing explains the failure, and no more answers were right than chance would give.
fn is_hopeless<P: Puzzle>(puzzle: P, evidence: &Evidence<P::Case>) -> bool {
    let endless = puzzle.game().facts().answer_if_endless;
    let right = (evidence.answers.iter())
        .filter(|(case, answer)| Some(*answer) != endless && puzzle.solve(case) == *answer);
    evidence.unexplained().is_some() && 10 * right.count() <= evidence.tried.len()
}
