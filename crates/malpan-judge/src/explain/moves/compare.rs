//! Compares the recording of the failing game with the true game.

use super::recording::{Recording, State};
use super::table::{self, Row};
use super::view::{Entry, View};
use crate::program::record::trace::STEPS;
use crate::program::record::value::Value;
use crate::run::trial::Fault;

/// No move takes this many statements.
const ENDLESS_MOVE: usize = 2000;

/// The first thing that goes wrong.
pub enum FirstDifference {
    /// After the move, these places are wrong.
    State {
        rows: Vec<Row>,
        /// False if an earlier slip could lie in a variable that was not found.
        is_first: bool,
        /// Whether a piece changed its cell in a move in which none should.
        has_moved_wrongly: bool,
    },
    /// The state is right up to here, and then the program ends the game in this move,
    Stops,
    /// or plays on after the last move,
    GoesOn,
    /// or stops in the right turn but prints something else,
    Number,
    /// or crashes or loops in this move.
    Breaks,
    /// It crashes or loops, and its moves could not be followed.
    BreaksSomewhere,
}

/// The first difference, and the number of its move.
pub fn difference(
    state: Option<&State>,
    game: &Recording,
    fault: Option<Fault>,
) -> Option<(FirstDifference, usize)> {
    let Recording { truth, trace, .. } = game;
    let is_stopped = matches!(fault, Some(Fault::Exceeded(_)));
    let is_broken = is_stopped || fault == Some(Fault::Crash);
    let Some(state) = state else {
        return (is_broken && !is_stopped).then_some((FirstDifference::BreaksSomewhere, 0));
    };
    let ticks = trace.ticks(state.clock);
    let Some(&start) = ticks.first() else {
        return is_broken.then_some((FirstDifference::Breaks, 0));
    };
    let wrong_at = |step: usize, number| {
        let mut entries = game.all_entries(state, [start, step], number);
        entries.retain(|(_, entry)| entry.is_wrong());
        entries
    };
    let wrong_state = |wrong: Vec<(&View, Entry)>, number: usize| {
        let before = ticks[number.saturating_sub(1)];
        let has_changed = |view: &View, entry: &Entry| {
            let mut earlier = game.entries(view, [start, before], number).into_iter();
            earlier.any(|old| old.path == entry.path && old.actual != entry.actual)
        };
        let is_stale = |view, entry| number > 0 && !has_changed(view, entry);
        let (stays, all) = (truth.leaves(number) == Some(false), wrong.iter());
        let difference = FirstDifference::State {
            is_first: state.sees_all_before(truth, number),
            has_moved_wrongly: stays && wrong.iter().any(|(view, _)| view.fact.is_place()),
            rows: table::rows(all.map(|(view, entry)| (*view, entry, is_stale(*view, entry)))),
        };
        Some((difference, number))
    };

    // The last turn is not played to its end.
    let whole = truth.moves() + usize::from(!truth.is_by_turn);
    for (number, &step) in ticks.iter().enumerate().take(whole) {
        let wrong = wrong_at(step, number);
        let is_lost = |view: &View| {
            step > trace.last_seen(&view.variable)
                || *trace.value(&view.variable, step) == Value::Nothing
        };
        if wrong.iter().any(|(view, _)| is_lost(view)) {
            return None;
        } else if !wrong.is_empty() {
            return wrong_state(wrong, number);
        }
    }
    if truth.is_by_turn {
        return (fault == Some(Fault::Crash)).then_some((FirstDifference::BreaksSomewhere, 0));
    }
    let (begun, last_step) = (ticks.len(), trace.steps.len() - 1);
    let turn = |number| truth.turn_and_piece(number).0;
    let plays_on = turn(begun) > turn(truth.moves());
    // What follows says that the moves so far are right, except where it only places a crash.
    if !state.sees_all_before(truth, begun.min(truth.moves())) && (plays_on || !is_broken) {
        return (fault == Some(Fault::Crash)).then_some((FirstDifference::BreaksSomewhere, 0));
    }
    if plays_on {
        return Some((FirstDifference::GoesOn, truth.moves()));
    } else if fault == Some(Fault::Crash) && game.printed.is_some() {
        // It may have played its game to the end, and then have read on.
        return Some((FirstDifference::BreaksSomewhere, 0));
    } else if is_broken {
        // A program that is merely slow was stopped in no move in particular.
        let is_in_this_move =
            !is_stopped || last_step < STEPS && last_step - ticks[begun - 1] > ENDLESS_MOVE;
        return is_in_this_move.then_some((FirstDifference::Breaks, begun));
    } else if begun >= truth.moves() {
        return Some((FirstDifference::Number, truth.moves()));
    }
    // A program may see the end coming, and stop with the move half made.
    let unlike_before = wrong_at(last_step, begun - 1);
    let mut wrong = wrong_at(last_step, begun);
    wrong.retain(|(view, entry)| {
        (unlike_before.iter()).any(|(other, old)| other == view && old.path == entry.path)
    });
    match wrong.is_empty() {
        true => Some((FirstDifference::Stops, begun)),
        false => wrong_state(wrong, begun),
    }
}
