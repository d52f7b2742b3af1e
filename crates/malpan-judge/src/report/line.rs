//! Words the die on which a search for 17825 goes wrong.

use malpan_core::mistakes::Model;
use malpan_core::replay::Replay;
use malpan_core::yut::DiceYutnori;
use malpan_core::yut::unstable::Lapse;
use malpan_core::{Game, Text};

use super::types::{Block, paragraph};
use crate::explain::line::{Blame, Followed};
use crate::games::cases::typed;
use crate::program::source::SourceCode;
use crate::run::trial::Trial;
use crate::wording::line as say;

pub fn blocks(followed: &Followed, trial: &Trial, source: Option<&SourceCode>) -> Vec<Block> {
    let (
        Followed {
            finding,
            scores,
            hints,
            ..
        },
        case,
    ) = (followed, typed(DiceYutnori, &trial.case));
    let listed = |scores: &[i32]| Vec::from_iter(scores.iter().map(i32::to_string)).join(", ");
    let printed = trial.answer.as_deref().unwrap_or_default();
    let line = match finding.lapse {
        Lapse::Omitted { .. } | Lapse::Unkept => {
            say::best_begins(listed(&finding.best_scores(&case)))
        }
        _ if scores.iter().sum::<i32>().to_string() == printed => {
            say::comes_from(printed, listed(scores))
        }
        _ => say::begins(printed, listed(scores)),
    };
    let told = [line, finding.text(&case)].map(paragraph);
    told.into_iter()
        .chain(Block::lines(source, hints.iter().map(remark)))
        .collect()
}

fn remark(&(line, blame): &(usize, Blame)) -> (usize, Text) {
    let remark = match blame {
        Blame::LetsThrough => say::LETS_THROUGH,
        Blame::TurnsAway => say::TURNS_AWAY,
        Blame::Adds(points) => say::adds(points),
        Blame::Chooses => say::CHOOSES,
        Blame::AddsNothing => say::ADDS_NOTHING,
    };
    (line, remark)
}

/// The program's line beside the best one.
pub fn replay(followed: &Followed, trial: &Trial, model: &Model) -> Option<Replay> {
    let (case, printed) = (
        typed(DiceYutnori, &trial.case),
        trial.answer.as_ref()?.parse().ok()?,
    );
    let ([best, own], parting) = followed.finding.stories(&case, printed);
    let beside = Some((model, (own, parting)));
    Some(Replay::of_stories(
        DiceYutnori,
        Game::DiceYutnori,
        &case,
        best,
        beside,
    ))
}

/// The pieces with which `replay --play` comes to that die.
pub fn pieces(Followed { finding, .. }: &Followed) -> Vec<u8> {
    match finding.lapse {
        Lapse::Omitted { .. } | Lapse::Unkept => finding.best[..finding.die].to_vec(),
        _ => finding
            .own
            .iter()
            .take(finding.die)
            .map_while(|own| own.piece)
            .collect(),
    }
}
