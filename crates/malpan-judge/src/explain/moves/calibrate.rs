//! Finds where a program keeps the game, from recordings of several short games.
//!
//! The *clock* is a statement that begins once for each move, before anything has moved. A view
//! is believed if it follows the true game from tick to tick.

use super::belief::{Score, believed};
use super::clock;
use super::recording::{Recording, State};

/// How many statements are tried as the clock.
const MOST_CLOCKS: usize = 36;

/// A program that crashes within a few moves is believed once a view has followed this many changes.
const CHANGES_TO_FOLLOW: usize = 8;

pub fn calibrate(games: &[Recording]) -> Option<State> {
    let (counting, others) = clock::candidates(games);
    let scored = [&counting, &others].into_iter().flat_map(|clocks| {
        let scored = clocks.iter().map(|&clock| (clock, believed(games, clock)));
        (scored.filter(|(_, scores)| !scores.is_empty())).take(MOST_CLOCKS)
    });
    let mut scored = Vec::from_iter(scored);
    // Of equals, the first is taken.
    scored.reverse();
    let worth = |scores: &Vec<Score>| scores.iter().map(|score| score.ticks).sum::<usize>();
    let (clock, scores) = scored.into_iter().max_by_key(|(_, scores)| worth(scores))?;
    let has_followed =
        |own: &Score| own.ticks >= 3 * games.len() || own.changes >= CHANGES_TO_FOLLOW;
    let is_sure =
        counting.contains(&clock) && clock.again.is_none() || scores.iter().any(has_followed);
    let views = scores.into_iter().map(|score| score.view).collect();
    Some(State { clock, views }).filter(|state| is_sure && state.knows_places())
}
