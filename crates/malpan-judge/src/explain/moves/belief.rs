//! Decides which of the proposed views a program really goes by.

use std::cmp::Reverse;

use super::propose::{self, Start};
use super::recording::Recording;
use super::view::{Entry, Fact, View};
use crate::games::stacking::truth::Truth;
use crate::program::record::trace::Clock;

/// A view that the start says little about must follow this many changes.
const CHANGES_TO_BELIEVE: usize = 4;

/// How well a view follows the games.
pub struct Score {
    pub view: View,
    /// The ticks at which it was right, before it first was wrong.
    pub ticks: usize,
    /// Whether it was right before the first move of every game.
    starts_right: bool,
    /// How many ticks came after a change, and after a move from a stack of several.
    pub changes: usize,
    lifts: usize,
    /// Of the games that the program got right, in how many it went wrong.
    misses: usize,
    /// For each game, after how many moves it was first wrong.
    wrong_after: Vec<Option<usize>>,
    /// Whether it was ever given a wrong value, rather than left as it was.
    is_miswritten: bool,
}

/// A game, with the steps at which the clock ticks.
type Ticking<'a> = (&'a Recording, Vec<usize>);

pub fn believed(games: &[Recording], clock: Clock) -> Vec<Score> {
    let ticking = games.iter().map(|game| (game, game.trace.ticks(clock)));
    let ticking = Vec::from_iter(ticking.filter(|(_, ticks)| !ticks.is_empty()));
    if 2 * ticking.len() < games.len() {
        return Vec::new();
    }
    let mut scores = best_readings(proposed(&ticking));

    // A slip is often harmless, too. So a view that is wrong in most of the games that end rightly
    // is kept if it plainly is the state and some games fail, or if it may be and most games fail.
    let passed = ticking.iter().filter(|(game, _)| game.has_passed()).count();
    let is_plain =
        |score: &Score| score.changes >= CHANGES_TO_BELIEVE && !is_vague(score.view.fact);
    let astray = first_wrong_places(&scores, ticking.len());
    let is_excused = |score: &Score| {
        is_plain(score) && passed < ticking.len()
            || score.view.fact == Fact::Direction && steers(&score.view, &astray, &ticking)
            || (score.changes > 0 || score.is_miswritten || counts_cells(&score.view))
                && 2 * passed < ticking.len()
    };
    // But a second copy of a fact, beside one that is sound, may simply be out of use.
    let is_sound = |score: &Score| passed < 3 || 2 * score.misses <= passed;
    let sound = scores.iter().filter(|own| is_sound(own) && is_plain(own));
    let known = Vec::from_iter(sound.map(|score| score.view.fact));
    scores.retain(|own| is_sound(own) || is_excused(own) && !known.contains(&own.view.fact));

    // A copy of the input never changes. But nor does a variable whose update is missing.
    let changing = scores.iter().filter(|score| score.changes > 0);
    let followed = Vec::from_iter(changing.map(|score| score.view.fact));
    scores.retain(|score| score.changes > 0 || !followed.contains(&score.view.fact));
    scores
}

/// For each game, the first move that leaves a piece in the wrong place.
fn first_wrong_places(scores: &[Score], games: usize) -> Vec<Option<usize>> {
    let shows_places = |score: &&Score| {
        let fact = score.view.fact;
        score.changes >= CHANGES_TO_BELIEVE && (fact.is_place() || fact == Fact::Identity)
    };
    let in_game = |game: usize| {
        let places = scores.iter().filter(shows_places);
        places.filter_map(|score| score.wrong_after[game]).min()
    };
    (0..games).map(in_game).collect()
}

/// Whether a view holds directions that the program goes by though they are wrong. A piece with a
/// wrong one then goes astray in the moves that depend on it.
fn steers(view: &View, astray: &[Option<usize>], games: &[Ticking<'_>]) -> bool {
    let (mut strays, mut goes_rightly) = (0, 0);
    for ((game, steps), &astray) in games.iter().zip(astray) {
        let last = astray.unwrap_or(game.truth.moves().min(steps.len()) - 1);
        for number in 1..=last {
            let mover = Some(game.truth.turn_and_piece(number).1);
            let is_wrong = || {
                let entries = game.entries(view, [steps[0], steps[number - 1]], number - 1);
                (entries.iter()).any(|entry| entry.piece == mover && entry.is_wrong())
            };
            if game.truth.shows_direction(number) && is_wrong() {
                match astray == Some(number) {
                    true => strays += 1,
                    false => goes_rightly += 1,
                }
            }
        }
    }
    strays >= 3 && strays > goes_rightly
}

fn proposed(games: &[Ticking<'_>]) -> Vec<Score> {
    let pieces = Vec::from_iter(games.iter().map(|(game, _)| game.truth.after(0)));
    let of_variable = |name| {
        let starts = (games.iter().zip(&pieces)).map(|((game, ticks), pieces)| Start {
            value: game.trace.value(name, ticks[0]),
            truth: &game.truth,
            pieces,
        });
        propose::views(name, &Vec::from_iter(starts))
    };
    let views = games[0].0.trace.names().flat_map(of_variable);
    views.map(|view| score(view, games)).collect()
}

/// Keeps one reading of each place.
fn best_readings(mut scores: Vec<Score>) -> Vec<Score> {
    // Keeping the top first looks just like putting pieces underneath, until a stack is lifted.
    let is_top_first =
        |view: &View| matches!(&view.stack, Some((layout, _)) if layout.is_top_first);
    scores.retain(|score| !is_top_first(&score.view) || score.lifts >= 2);
    let is_telling = |view: &View| !is_vague(view.fact) || counts_cells(view);
    scores.retain(|score| {
        score.starts_right && (is_telling(&score.view) || score.changes >= CHANGES_TO_BELIEVE)
    });
    scores.sort_by_key(|score| {
        let is_whole_stack = score.view.stack.is_some() && score.changes > 0;
        Reverse((is_whole_stack, score.ticks))
    });
    let mut best: Vec<Score> = Vec::new();
    for score in scores {
        if !best.iter().any(|better| covers(&better.view, &score.view)) {
            best.push(score);
        }
    }
    best
}

/// Before the first move, these are the same for all pieces, or the same as the piece's number.
fn is_vague(fact: Fact) -> bool {
    !fact.is_place() && !matches!(fact, Fact::Direction | Fact::Identity)
}

fn counts_cells(view: &View) -> bool {
    view.fact == Fact::Height && view.is_by_cell()
}

/// Whether a view reads the place that another does.
fn covers(view: &View, other: &View) -> bool {
    let is_direction = |view: &View| view.fact == Fact::Direction;
    let further = other.after.strip_prefix(&view.after[..]);
    (&view.variable, &view.before, view.slot) == (&other.variable, &other.before, other.slot)
        && match (&view.stack, &other.stack, further) {
            (_, None, Some([])) => true,
            (Some(_), Some(_), Some([])) => is_direction(view) == is_direction(other),
            (Some((layout, _)), None, Some([index, ..])) => {
                index.number() >= Some(layout.fixed_from.unwrap_or(0) as i64)
            }
            _ => false,
        }
}

fn score(view: View, games: &[Ticking<'_>]) -> Score {
    let ([mut ticks, mut changes, mut lifts, mut misses], mut starts_right) = ([0; 4], true);
    let mut is_miswritten = false;
    let mut wrong_after = vec![None; games.len()];
    for ((game, steps), wrong_after) in games.iter().zip(&mut wrong_after) {
        let mut last: Vec<Entry> = Vec::new();
        // A right program may leave the last move unfinished.
        for (moves, &step) in steps.iter().enumerate().take(game.truth.moves()) {
            let entries = game.entries(&view, [steps[0], step], moves);
            let earlier = steps[moves.saturating_sub(1)];
            let [before, now] = [earlier, step].map(|step| game.trace.value(&view.variable, step));
            let is_written = |entry: &Entry| before.at(&entry.path) != now.at(&entry.path);
            if entries.iter().any(Entry::is_wrong) {
                misses += usize::from(game.has_passed());
                starts_right &= moves > 0;
                *wrong_after = Some(moves);
                is_miswritten |= entries.iter().any(|own| own.is_wrong() && is_written(own));
                break;
            }
            let has_changed = |entry: &Entry| {
                let is_same =
                    |old: &Entry| old.path == entry.path && old.expected == entry.expected;
                // A direction that only travels with its piece has not changed.
                let has_turned =
                    |old: &Entry| old.piece == entry.piece && old.expected != entry.expected;
                is_written(entry)
                    && match view.fact {
                        Fact::Direction => last.iter().any(has_turned),
                        _ => !last.iter().any(is_same),
                    }
            };
            ticks += 1;
            changes += usize::from(entries.iter().any(has_changed));
            lifts += usize::from(moves > 0 && lifts_from_a_stack(&game.truth, moves));
            last = entries;
        }
    }
    Score {
        view,
        ticks,
        starts_right,
        changes,
        lifts,
        misses,
        wrong_after,
        is_miswritten,
    }
}

fn lifts_from_a_stack(truth: &Truth, number: usize) -> bool {
    let piece = truth.after(number - 1)[usize::from(truth.turn_and_piece(number).1 - 1)];
    piece.stack.len() > 1 && truth.leaves(number) == Some(true)
}
