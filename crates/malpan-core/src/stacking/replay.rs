//! Turns the engine's goes into frames.

use super::fate::{self, Fate};
use super::mistakes::Misreadings;
use super::{Action, Case, Go, NO_END, Play, Variant, wording};
use crate::mistakes::Model;
use crate::replay::{
    Board, Frame, GoSummary, Mistaken, Outcome, OutcomeKind, PlacedStack, Replay, Run, Scene,
    StackingScene,
};
use crate::{Puzzle, Text};

/// Every end or repeat within this many turns is found.
const LOOK_AHEAD: u32 = 100_000;

pub(super) fn replay(variant: Variant, case: &Case, model: Option<&Model>) -> Replay {
    let truth = run(variant, Misreadings::NONE, case);
    let mistaken =
        model.map(|model| compare(&truth, run(variant, Misreadings::of(model), case), model));
    Replay::new(
        variant.game(),
        case.to_string(),
        board(case),
        truth,
        mistaken,
    )
}

pub(super) fn board(case: &Case) -> Board {
    let colours: Vec<_> = case.cells().map(|cell| case.colour(cell)).collect();
    Board::Stacking {
        colours: colours
            .chunks(case.size().into())
            .map(<[_]>::to_vec)
            .collect(),
    }
}

fn run(variant: Variant, misreadings: Misreadings, case: &Case) -> Run {
    let play = Play::mistaken(variant, misreadings, case);
    let last_turn = misreadings.last_turn();
    // Brent's method may need three times the turns to notice a repeat.
    let fate = Fate::of(play.clone(), 3 * LOOK_AHEAD);
    let (kind, turns) = match fate {
        Fate::Ends(end) if end.turn <= last_turn => {
            (OutcomeKind::Ends { turn: end.turn }, end.turn)
        }
        Fate::Ends(end) => (OutcomeKind::EndsLate { turn: end.turn }, last_turn),
        Fate::Loops { period } => {
            let from_turn = fate::loop_start(play.clone(), period);
            (
                OutcomeKind::Loops { from_turn, period },
                last_turn.min(from_turn + period - 1),
            )
        }
        Fate::Unknown => (OutcomeKind::Undecided { within: LOOK_AHEAD }, last_turn),
    };
    let text = Text::new(|lang| wording::outcome(kind, fate.ending(), last_turn, lang));
    Run {
        answer: match kind {
            OutcomeKind::Ends { turn } => turn as i32,
            _ => NO_END,
        },
        outcome: Outcome { kind, text },
        frames: frames(play, case, turns as usize * case.pieces().len()),
    }
}

/// The start, and up to `goes` frames more.
pub(super) fn frames(mut play: Play<'_>, case: &Case, goes: usize) -> Vec<Frame> {
    let start = Frame {
        turn: 0,
        piece: None,
        text: wording::start(),
        scene: scene(&play, None),
    };
    let mut frames = vec![start];
    for _ in 0..goes {
        let before = play.clone();
        let Some(go) = play.next() else { break };
        let text = Text::new(|lang| wording::go(&go, case, &before, &play, lang));
        frames.push(Frame {
            turn: go.turn,
            piece: Some(go.piece),
            text,
            scene: scene(&play, Some(go)),
        });
    }
    frames
}

fn scene(play: &Play<'_>, go: Option<Go>) -> Scene {
    let mut cells: Vec<_> = play.pieces().iter().map(|piece| piece.cell).collect();
    cells.sort();
    cells.dedup();
    let placed = |cell| PlacedStack {
        cell,
        pieces: play.stack(cell).pieces().to_vec(),
    };
    let summary = |go: Go| {
        let (action, to) = match go.action {
            Action::Rides => ("rides", go.from),
            Action::Stuck(_) => ("stuck", go.from),
            Action::OnlyTurns => ("only-turns", go.from),
            Action::Moves { to, .. } => ("moves", to),
        };
        GoSummary {
            action,
            from: go.from,
            to,
            turned_by: go.turned_by,
        }
    };
    Scene::Stacking(StackingScene {
        go: go.map(summary),
        stacks: cells.into_iter().map(placed).collect(),
        directions: play.pieces().iter().map(|piece| piece.direction).collect(),
    })
}

fn compare(truth: &Run, run: Run, model: &Model) -> Mistaken {
    let differ = |(true_frame, frame): (&Frame, &Frame)| match (&true_frame.scene, &frame.scene) {
        (Scene::Stacking(a), Scene::Stacking(b)) => {
            a.stacks != b.stacks || a.directions != b.directions
        }
        _ => true,
    };
    let in_play = truth.frames.iter().zip(&run.frames).position(differ);
    // With the same moves, they can still disagree on when the game is over.
    let at_end = (truth.answer != run.answer || truth.frames.len() != run.frames.len())
        .then(|| truth.frames.len().min(run.frames.len()) - 1);
    let parts_at = in_play.or(at_end);
    let stops_first = in_play
        .is_none()
        .then(|| truth.frames.len().cmp(&run.frames.len()));
    let frame = parts_at.map(|at| &truth.frames[at]);
    let parting =
        Text::new(|lang| wording::parting(frame, stops_first, [truth.answer, run.answer], lang));
    Mistaken {
        mistakes: model.mistakes().to_vec(),
        parts_at,
        parting,
        shows_in_mistaken: true,
        run,
    }
}
