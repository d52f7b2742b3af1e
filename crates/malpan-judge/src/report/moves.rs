//! Words what the recording of the failing game shows.

use malpan_core::Text;

use super::types::{Block, Difference};
use crate::explain::moves::{FirstDifference, Hint, Role, Row, Traced, Untraced};
use crate::program::source::SourceCode;
use crate::run::trial::{Fault, Trial};
use crate::wording::{moves as say, together};

pub fn untraced(why: Untraced) -> Text {
    match why {
        Untraced::NoCopy => say::NO_COPY,
        Untraced::NoState => say::NO_STATE,
        Untraced::EndsDifferently => say::ENDS_DIFFERENTLY,
    }
}

pub fn blocks(traced: &Traced, trial: &Trial, source: Option<&SourceCode>) -> Vec<Block> {
    use FirstDifference::*;
    let (turn, piece, number) = (traced.turn, traced.piece, traced.number);
    let crashes = trial.fault == Some(Fault::Crash);
    let ends = !trial.case.right.starts_with('-');
    let heading = match traced.difference {
        State { .. } if number == 0 => Some(say::WRONG_AT_START),
        State { .. } if traced.is_by_turn => Some(say::wrong_after(turn)),
        State { is_first: true, .. } => Some(say::first_wrong(turn, piece)),
        State { .. } => Some(say::wrong_by(turn, piece)),
        Stops => Some(say::stops(turn, piece)),
        GoesOn if ends => Some(say::misses_the_end(turn, piece)),
        GoesOn => Some(say::passes_the_limit(turn)),
        Number => Some(say::only_the_number(turn)),
        Breaks if number == 0 && crashes => Some(say::CRASHES_AT_START),
        Breaks if number == 0 => Some(say::LOOPS_AT_START),
        Breaks if crashes => Some(say::crashes(turn, piece)),
        Breaks => Some(say::loops(turn, piece)),
        BreaksSomewhere => None,
    };
    let mut blocks = Vec::from_iter(heading.map(|text| Block::Paragraph { text }));
    let tells_the_move = match traced.difference {
        State { .. } | Stops | Breaks => number > 0 && !traced.is_by_turn,
        GoesOn => ends,
        Number | BreaksSomewhere => false,
    };
    let stays = matches!(traced.difference, State { has_moved_wrongly, .. } if has_moved_wrongly);
    let by_the_rules = say::by_the_rules(traced.true_move.clone());
    let text = together(by_the_rules, stays.then_some(say::BUT_IT_MOVED));
    blocks.extend(tells_the_move.then_some(Block::TrueMove { text }));
    if let State { rows, .. } = &traced.difference {
        let differences = rows.iter().map(difference).collect();
        blocks.push(Block::Differences { differences });
        let has_objects = rows.iter().any(|row| row.expected.contains('#'));
        blocks.extend(has_objects.then_some(Block::Remark {
            text: say::OBJECT_NAMES,
        }));
    }
    blocks.extend(Block::lines(source, traced.hints.iter().map(remark)));
    blocks
}

fn difference(row: &Row) -> Difference {
    let ways = [say::RIGHT, say::LEFT, say::UP, say::DOWN];
    let value = |text: &str, side: usize| match row.directions.and_then(|meanings| meanings[side]) {
        Some(way) => say::direction(text, ways[way as usize].clone()),
        None => Text::new(|_| text),
    };
    let is = if row.is_stale { say::still_is } else { say::is };
    Difference {
        place: row.place.clone(),
        actual: is(value(&row.actual, 0)),
        expected: say::should_be(value(&row.expected, 1)),
    }
}

fn remark(&(line, role): &Hint) -> (usize, Text) {
    let remark = match role {
        Role::LastChanged => say::LAST_CHANGED,
        Role::UsuallyChanged => say::USUALLY_CHANGED,
        Role::Skips => say::SKIPPED_HERE,
        Role::Crashes => say::CRASHES_HERE,
        Role::Loops => say::LOOPS_HERE,
        Role::TurnLimit => say::MAYBE_THE_LIMIT,
        Role::CountsPieces => say::MAYBE_THE_COUNT,
        Role::Prints => say::PRINTED_HERE,
    };
    (line, remark)
}
