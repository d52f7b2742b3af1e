//! Picks the statements that may begin once for each move, by how often they begin.

use std::collections::{BTreeMap, BTreeSet};

use super::recording::Recording;
use crate::program::record::trace::Clock;

/// How many clocks of each kind are tried.
const MOST: usize = 24;

/// The clocks that count the moves of the games, and the others to try. A program that often
/// crashes or plays on gives few counts to go by, so all its statements are tried.
pub fn candidates(games: &[Recording]) -> (Vec<Clock>, Vec<Clock>) {
    let mut seen = BTreeSet::from([0]);
    let steps = games.iter().flat_map(|game| &game.trace.steps);
    let statements = steps.map(|step| step.statement);
    let statements = Vec::from_iter(statements.filter(|&statement| seen.insert(statement)));
    let clock = |statement, again| Clock { statement, again };
    let mut others = Vec::from_iter(statements.iter().map(|&own| clock(own, None)));
    let [most, half] = [games.len() - games.len() / 5, games.len().div_ceil(2)];
    // A game that a program plays to the turn limit is not recorded to its end.
    let ended = games.iter().filter(|game| game.printed > Some(0)).count();
    let is_by_turn = games.iter().any(|game| game.truth.is_by_turn);
    let least = if is_by_turn {
        half.min(ended.max(2))
    } else {
        half
    };
    let mut counting = best_counting(games, &others, least);
    // Many programs turn a piece round, and then give it its move again.
    let mut repeating = Vec::new();
    for (index, &statement) in statements.iter().enumerate() {
        if counting.iter().all(|clock| clock.statement != statement) {
            let later = statements[index + 1..].iter();
            repeating.extend(later.map(|&again| clock(statement, Some(again))));
        }
    }
    counting.truncate(MOST);
    let repeating = best_counting(games, &repeating, most);
    counting.extend(repeating.into_iter().take(MOST));
    let is_settled = !best_counting(games, &counting, games.len().saturating_sub(1)).is_empty();
    others.retain(|clock| !is_settled && !counting.contains(clock));
    (counting, others)
}

/// Those that count the moves of about the most games, if that is at least `least` games.
fn best_counting(games: &[Recording], clocks: &[Clock], least: usize) -> Vec<Clock> {
    let tallies = Vec::from_iter(games.iter().map(tally));
    let games_counted = |clock: &Clock| {
        let is_counted = |(game, tally): &(&Recording, &BTreeMap<u32, usize>)| {
            let times = |statement: u32| tally.get(&statement).copied().unwrap_or(0);
            let moves = times(clock.statement).saturating_sub(clock.again.map_or(0, times));
            let turns = game.truth.frame_of(moves).div_ceil(game.truth.pieces) as i32;
            turns == game.truth.answer() || Some(turns) == game.printed
        };
        games.iter().zip(&tallies).filter(is_counted).count()
    };
    let best = clocks.iter().map(games_counted).max().unwrap_or(0);
    let is_good = |clock: &Clock| best >= least && games_counted(clock) + 1 >= best;
    clocks.iter().copied().filter(is_good).collect()
}

/// How often each statement began.
fn tally(game: &Recording) -> BTreeMap<u32, usize> {
    let mut tally = BTreeMap::new();
    for step in &game.trace.steps {
        *tally.entry(step.statement).or_default() += 1;
    }
    tally
}
