//! Checks a line of play that a program claims: which move is illegal, or where points were lost.

use super::board::DICE;
use super::case::Case;
use super::replay::story_beginning_with;
use super::scene::YutScene;
use super::wording::replay as say;
use crate::frames::{Outcome, OutcomeKind, Story};
use crate::lang::Text;

/// The moves of these pieces as far as they are legal, and the frame that is most worth seeing.
pub(super) fn story(case: &Case, pieces: &[u8]) -> (Story<YutScene>, usize) {
    let Story { mut moments, .. } = story_beginning_with(case, pieces);
    let legal = (moments[1..].iter().zip(pieces))
        .take_while(|(moment, piece)| moment.piece == Some(**piece))
        .count();
    let best_total = |scene: &YutScene| {
        scene
            .choices
            .iter()
            .filter_map(|choice| Some((choice.best_total?, choice.piece)))
            .min_by_key(|&(total, _)| -total)
    };
    let (answer, reachable) = (
        best_total(&moments[1].scene).map_or(0, |best| best.0),
        moments[DICE].scene.score,
    );

    let mut losses = Vec::new();
    for (die, &piece) in (1..=legal).zip(pieces) {
        let scene = &moments[die].scene;
        if let (Some((best, better)), Some(total)) = (
            best_total(scene),
            scene.choices[usize::from(piece - 1)].best_total,
        ) && total < best
        {
            let loss = say::gives_up(die, piece, best - total, better, best);
            moments[die].text = Text::join([moments[die].text.clone(), loss.clone()], " ");
            losses.push((die, loss));
        }
    }
    let (kind, told) = match pieces.get(legal) {
        Some(&piece) => {
            let reason = moments[legal + 1].scene.choices[usize::from(piece - 1)]
                .text
                .clone();
            (
                OutcomeKind::IllegalMove {
                    turn: legal as u32 + 1,
                },
                vec![say::illegal(legal + 1), reason],
            )
        }
        None => {
            let summary = match (legal == DICE, reachable == answer) {
                (true, true) => say::line_is_best(answer),
                (true, false) => say::line_falls_short(reachable, answer),
                (false, _) => say::line_can_reach(reachable, answer),
            };
            (
                OutcomeKind::LegalMoves,
                [summary]
                    .into_iter()
                    .chain(losses.first().map(|(_, loss)| loss.clone()))
                    .collect(),
            )
        }
    };
    let frame = losses
        .first()
        .filter(|_| legal == pieces.len())
        .map_or(legal, |(die, _)| *die);
    moments.truncate(legal + 1);
    let outcome = Outcome {
        kind,
        text: Text::join(told.into_iter().chain([say::ONLY_THE_CHOICES]), " "),
    };
    (
        Story {
            answer,
            outcome,
            moments,
        },
        frame,
    )
}
