//! Turns the engine's moves into a story.

use super::board::NO_END;
use super::case::Case;
use super::fate::{self, Fate};
use super::play::Turns;
use super::position::{Action, Go, Position};
use super::rules::{Rules, Variant};
use super::scene::{GoSummary, PlacedStack, StackingScene};
use super::wording::{lessons, replay as wording};
use crate::frames::{Illustrated, Moment, Outcome, OutcomeKind, Parting, Story};

/// Every end or repeat within this many turns is found.
const LOOK_AHEAD: u32 = 100_000;

/// Only a game with no turn limit goes on for longer.
const MOST_SHOWN: u32 = 2000;

pub(super) fn story(play: Turns<'_, impl Rules>) -> Story<StackingScene> {
    let last_turn = play.rules.last_turn();
    // Brent's method may need three times the turns to notice a repeat.
    let (kind, text, turns) = match Fate::of(play.clone(), 3 * LOOK_AHEAD) {
        Fate::Ends(end) if end.turn <= last_turn => (
            OutcomeKind::Ends { turn: end.turn },
            wording::ending(end),
            end.turn,
        ),
        Fate::Ends(end) => {
            let text = wording::ends_late(end.turn, last_turn);
            (OutcomeKind::EndsLate { turn: end.turn }, text, last_turn)
        }
        Fate::Loops { period } => {
            let from_turn = fate::loop_start(play.clone(), period);
            let turns = last_turn.min(from_turn + period - 1);
            (
                OutcomeKind::Loops { from_turn, period },
                wording::looping(from_turn, period),
                turns,
            )
        }
        Fate::Unknown => (
            OutcomeKind::Undecided { within: LOOK_AHEAD },
            wording::undecided(LOOK_AHEAD),
            last_turn,
        ),
    };
    let moves = turns.min(MOST_SHOWN) as usize * play.position.pieces.len();
    Story {
        answer: if let OutcomeKind::Ends { turn } = kind {
            turn as i32
        } else {
            NO_END
        },
        outcome: Outcome { kind, text },
        moments: moments(play, moves),
    }
}

/// The start, and the state after each of up to so many moves.
fn moments(mut play: Turns<'_, impl Rules>, moves: usize) -> Vec<Moment<StackingScene>> {
    let mut moments = vec![Moment {
        turn: 0,
        piece: None,
        text: wording::START,
        scene: scene(&play.position, None),
    }];
    for _ in 0..moves {
        let before = play.position.clone();
        let Some(go) = play.next() else { break };
        moments.push(Moment {
            turn: go.turn,
            piece: Some(go.piece),
            text: wording::one_move(&go, &before, &play.position),
            scene: scene(&play.position, Some(go)),
        });
    }
    moments
}

fn scene(position: &Position<'_>, go: Option<Go>) -> StackingScene {
    let mut cells = Vec::from_iter(position.pieces.iter().map(|piece| piece.cell));
    cells.sort();
    cells.dedup();
    let placed = |cell| PlacedStack {
        cell,
        pieces: position.stack(cell).pieces().to_vec(),
    };
    let summary = |go: Go| GoSummary {
        action: match go.action {
            Action::Rides => "rides",
            Action::Stuck(_) => "stuck",
            Action::OnlyTurns => "only-turns",
            Action::Moves { .. } => "moves",
        },
        from: go.from,
        to: position.piece(go.piece).cell,
        turned_by: go.turned_by,
    };
    StackingScene {
        go: go.map(summary),
        stacks: cells.into_iter().map(placed).collect(),
        directions: position
            .pieces
            .iter()
            .map(|piece| piece.direction)
            .collect(),
    }
}

pub(super) fn parting(truth: &Story<StackingScene>, mistaken: &Story<StackingScene>) -> Parting {
    let (right, wrong) = (&truth.moments, &mistaken.moments);
    let in_play = (right.iter().zip(wrong)).position(|(a, b)| {
        a.scene.stacks != b.scene.stacks || a.scene.directions != b.scene.directions
    });
    // With the same moves, they can still disagree on when the game is over.
    let at_end = (truth.answer != mistaken.answer || right.len() != wrong.len())
        .then(|| right.len().min(wrong.len()) - 1);
    let (at, lengths) = (
        in_play.or(at_end),
        in_play.is_none().then(|| right.len().cmp(&wrong.len())),
    );
    Parting {
        at,
        text: at.map(|at| wording::parting(right[at].turn, right[at].piece, lengths)),
        shows_in_mistaken: true,
        disputed: Vec::new(),
    }
}

pub(super) fn illustrated_rules(variant: Variant) -> Vec<Illustrated<Case, StackingScene>> {
    let draw = |(top_row, pieces, moves): lessons::Picture| {
        let case: Case = format!("4 4 {top_row} {} {pieces}", "0 ".repeat(12))
            .parse()
            .ok()?;
        let moments = moments(Turns::new(variant, &case), moves)
            .last_chunk()?
            .clone();
        Some((case, moments))
    };
    let lessons = lessons::lessons(variant).into_iter();
    lessons
        .map(|(title, text, picture)| (title, text, picture.and_then(draw)))
        .collect()
}
