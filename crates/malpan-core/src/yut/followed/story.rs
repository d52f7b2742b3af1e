//! Tells a finding in words, and as a game beside the best one.

use super::finding::{Finding, Lapse, Played};
use crate::frames::{Moment, Outcome, OutcomeKind, Parting, Story};
use crate::lang::Text;
use crate::yut::board::{Cell, Die};
use crate::yut::case::Case;
use crate::yut::position::{Position, Refusal};
use crate::yut::replay::story_beginning_with;
use crate::yut::scene::YutScene;
use crate::yut::wording::followed as say;
use crate::yut::wording::replay::{self as told, name};

impl Finding {
    /// What goes wrong, in a sentence or two.
    pub fn text(&self, case: &Case) -> Text {
        let (die, roll) = (self.die, case.dice()[self.die - 1]);
        let best = || story_beginning_with(case, &self.best);
        let own = self.own[..die - 1].iter();
        let before = own.fold(Position::START, |position, own| own.after(position));
        match self.lapse {
            Lapse::Collides { on } => {
                let by = (1..).zip(before.0).find(|own| own.1 == on);
                say::collides(die, name(on), by.map_or(0, |own| own.0))
            }
            Lapse::Wastes => {
                let refusals = (1..).zip(before.choices(roll));
                let mut reasons = Vec::from_iter(refusals.filter_map(|(piece, choice)| {
                    Some((choice.err()? != Refusal::Finished, piece, choice.err()?))
                }));
                reasons.sort_by_key(|own| own.0);
                let reason = reasons
                    .first()
                    .map(|own| told::refused(own.1, own.2, &before.0));
                Text::join(
                    [say::wastes(die, roll.steps())].into_iter().chain(reason),
                    " ",
                )
            }
            Lapse::Scores { on, points } => say::scores(die, points, name(on), on.score()),
            Lapse::Lands {
                from: Cell::FINISH,
                to,
            } => say::comes_back(die, name(to)),
            Lapse::Lands { from, to } => {
                let right = from.landing(roll);
                say::lands(die, name(from), name(to), roll.steps(), name(right))
            }
            Lapse::Unclear { points: 0 } => say::adds_nothing(die),
            Lapse::Unclear { points } => say::unclear(die, points),
            Lapse::Omitted { from, to, instead } => {
                let omitted = say::omits(die, self.best[die - 1], name(from), name(to));
                Text::join(
                    [omitted].into_iter().chain(instead.map(say::adds_instead)),
                    " ",
                )
            }
            Lapse::Unkept => say::unkept(best().answer),
            Lapse::Greedy => {
                let (best, taken) = (best(), self.own[die - 1].points);
                let points = best.moments[die].scene.score - best.moments[die - 1].scene.score;
                let pieces = Vec::from_iter(self.own[..die].iter().filter_map(|own| own.piece));
                let reach = story_beginning_with(case, &pieces).answer;
                say::greedy(die, taken, reach, points, best.answer)
            }
        }
    }

    /// The scores of the best line, up to the die at which the program leaves it.
    pub fn best_scores(&self, case: &Case) -> Vec<i32> {
        let moments = story_beginning_with(case, &self.best).moments;
        let pairs = moments.windows(2).take(self.die);
        pairs
            .map(|own| own[1].scene.score - own[0].scene.score)
            .collect()
    }

    /// The best game, the program's, and where they part.
    pub fn stories(&self, case: &Case, printed: i32) -> ([Story<YutScene>; 2], Parting) {
        let best = story_beginning_with(case, &self.best);
        let (mut position, mut moments) = (Position::START, best.moments[..1].to_vec());
        for (&played, &die) in self.own.iter().zip(case.dice()) {
            moments.push(moment(&moments[moments.len() - 1], position, played, die));
            position = played.after(position);
        }
        let outcome = Outcome {
            kind: OutcomeKind::BestLine,
            text: say::own_line(printed),
        };
        let disputed = match self.lapse {
            Lapse::Collides { on } | Lapse::Scores { on, .. } => vec![on],
            Lapse::Lands { to, .. } | Lapse::Omitted { to, .. } => vec![to],
            _ => Vec::new(),
        };
        let parting = Parting {
            at: Some(self.die),
            text: Some(self.text(case)),
            shows_in_mistaken: !matches!(self.lapse, Lapse::Omitted { .. } | Lapse::Unkept),
            disputed: disputed.iter().map(Cell::to_string).collect(),
        };
        let answer = printed;
        (
            [
                best,
                Story {
                    answer,
                    outcome,
                    moments,
                },
            ],
            parting,
        )
    }
}

fn moment(
    last: &Moment<YutScene>,
    position: Position,
    played: Played,
    die: Die,
) -> Moment<YutScene> {
    let (score, Played { piece, to, points }) = (last.scene.score + played.points, played);
    let (text, path) = match piece.map(|piece| (piece, position.cell_of(piece))) {
        None => (say::throws_away(die.steps(), score), Vec::new()),
        Some((piece, from)) => {
            let steps = Vec::from_iter(from.path(die));
            // A wrong landing has no steps: the piece jumps.
            let steps = if steps.last() == Some(&to) {
                steps
            } else {
                vec![to]
            };
            let text = told::moves(piece, die.steps(), name(from), name(to), points, score);
            (text, [vec![from], steps].concat())
        }
    };
    let (cells, choices) = (played.after(position).0.to_vec(), Vec::new());
    Moment {
        turn: last.turn + 1,
        piece,
        text,
        scene: YutScene {
            cells,
            score,
            path,
            choices,
        },
    }
}
