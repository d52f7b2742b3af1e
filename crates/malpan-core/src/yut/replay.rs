//! Turns a line of play into a story.

use super::board::{CELLS, Cell, DICE};
use super::breach::Breach;
use super::case::Case;
use super::mistakes::MistakenRules;
use super::position::{Move, Position};
use super::rules::Rules;
use super::scene::{Choice, YutCell, YutScene};
use super::search::{self, Prospect, Step};
use super::wording::{lessons, replay as wording};
use crate::frames::{Illustrated, Moment, Outcome, OutcomeKind, Parting, Story};
use crate::lang::Text;

/// Where each cell is drawn, in the layout that learners know.
#[rustfmt::skip]
const PLACES: [(u8, u8); CELLS] = [
    (0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5),
    (4, 6), (10, 7), (18, 8), (28, 9), (40, 9),
    (52, 9), (62, 8), (70, 7), (76, 6), (80, 5),
    (76, 4), (70, 3), (62, 2), (52, 1), (40, 1),
    (10, 5), (20, 5), (30, 5),
    (40, 7), (40, 6),
    (70, 5), (60, 5), (50, 5),
    (40, 5), (40, 3), (40, 2),
    (40, 0),
];

const TRUTH: &MistakenRules = &MistakenRules::NONE;

/// The reason for the answer: ten moves whose points add up to it.
///
/// Where several lines are best, the lowest-numbered piece moves.
pub fn best_line(case: &Case) -> Vec<Move> {
    search::line(TRUTH, case, &[])
        .iter()
        .map(|step| step.chosen)
        .collect()
}

/// The game that begins with these pieces (as far as they may be chosen) and goes on at its best.
pub fn story_beginning_with(case: &Case, pieces: &[u8]) -> Story<YutScene> {
    story(TRUTH, &search::line(TRUTH, case, pieces))
}

pub(super) fn cells() -> Vec<YutCell> {
    let cell = |(id, (x, y)): (Cell, _)| {
        let next = (id != Cell::FINISH).then(|| id.next());
        YutCell {
            id,
            score: id.score(),
            x,
            y,
            next,
            shortcut: id.shortcut(),
        }
    };
    Cell::all().zip(PLACES).map(cell).collect()
}

fn story(rules: &MistakenRules, line: &[Step]) -> Story<YutScene> {
    let count = rules.piece_count().into();
    let cells = |position: Position| position.0.map(|cell| rules.shown(cell))[..count].to_vec();
    let scene = YutScene {
        cells: cells(Position::START),
        score: 0,
        path: Vec::new(),
        choices: Vec::new(),
    };
    let mut moments = vec![Moment {
        turn: 0,
        piece: None,
        text: wording::START,
        scene,
    }];
    let mut score = 0;
    for (turn, step) in (1..).zip(line) {
        let before = cells(step.before);
        let choice = |(piece, prospect): (u8, &Prospect)| {
            let prospect = prospect.map(|(step, worth)| (step, worth.map(|worth| score + worth)));
            Choice {
                piece,
                to: prospect.ok().map(|(step, _)| step.to),
                best_total: prospect.ok().and_then(|(_, total)| total),
                text: wording::choice(piece, &before, prospect),
            }
        };
        let choices = (1..).zip(&step.prospects[..count]).map(choice).collect();
        score += step.chosen.points;
        let path = path(rules, step);
        let takes_shortcut = (path.windows(2))
            .any(|pair| pair[1] != pair[0].next() && pair[1].shortcut_number().is_some());
        moments.push(Moment {
            turn,
            piece: Some(step.chosen.piece),
            text: wording::played(&step.chosen, &before, takes_shortcut, score),
            scene: YutScene {
                cells: cells(step.chosen.after),
                score,
                path,
                choices,
            },
        });
    }
    let (kind, text) = match line.is_empty() {
        false => (OutcomeKind::BestLine, wording::best_line(score)),
        true => (OutcomeKind::NoLine, wording::NO_LINE),
    };
    Story {
        answer: score,
        outcome: Outcome { kind, text },
        moments,
    }
}

/// A mistyped landing has no steps: the piece jumps.
fn path(rules: &MistakenRules, Step { before, chosen, .. }: &Step) -> Vec<Cell> {
    let steps = Vec::from_iter(
        rules
            .path(before.cell_of(chosen.piece), chosen.die)
            .map(|cell| rules.shown(cell)),
    );
    match chosen.wasted {
        Some(_) => vec![chosen.from],
        None if steps.last() == Some(&chosen.to) => [vec![chosen.from], steps].concat(),
        None => vec![chosen.from, chosen.to],
    }
}

/// The higher of the two lines must break the other's rules somewhere, or both would score it.
pub(super) fn mistaken_story(
    rules: &MistakenRules,
    case: &Case,
    right: i32,
) -> (Story<YutScene>, Parting) {
    let (true_line, mut line) = (
        search::line(TRUTH, case, &[]),
        search::line(rules, case, &[]),
    );
    let wrong: i32 = line.iter().map(|step| step.chosen.points).sum();
    let shows_in_mistaken = wrong > right;
    let breach = match shows_in_mistaken {
        true => first_breach(&line, TRUTH),
        false => first_breach(&true_line, rules),
    };
    // Where the mistake changes nothing, both games show the true line.
    if breach.is_none() {
        line = search::line(
            rules,
            case,
            &Vec::from_iter(true_line.iter().map(|step| step.chosen.piece)),
        );
    }
    let text = breach.as_ref().map(|breach| {
        let mut earlier = line.iter().zip(&true_line).take(breach.roll - 1);
        let differ = earlier
            .any(|(a, b)| a.chosen.after.0.map(|cell| rules.shown(cell)) != b.chosen.after.0);
        let told = [wording::parting(breach, shows_in_mistaken)].into_iter();
        Text::join(
            told.chain(differ.then_some(wording::EARLIER_MOVES_DIFFER)),
            " ",
        )
    });
    let at = breach.as_ref().map(|breach| breach.roll);
    let disputed = breach.iter().flat_map(Breach::disputed);
    (
        story(rules, &line),
        Parting {
            at,
            text,
            shows_in_mistaken,
            disputed: disputed.map(|cell| cell.to_string()).collect(),
        },
    )
}

pub(super) fn illustrated_rules() -> Vec<Illustrated<Case, YutScene>> {
    let draw = |(dice, pieces): lessons::Picture| {
        let case: Case = format!("{dice}{}", " 1".repeat(DICE - pieces.len()))
            .parse()
            .ok()?;
        Some((
            case,
            story_beginning_with(&case, pieces).moments[..=pieces.len()]
                .last_chunk()?
                .clone(),
        ))
    };
    let lessons = lessons::lessons().into_iter();
    lessons
        .map(|(title, text, picture)| (title, text, picture.and_then(draw)))
        .collect()
}

fn first_breach(line: &[Step], rules: &MistakenRules) -> Option<Breach> {
    let mut position = Position::START;
    for (roll, &Step { chosen, .. }) in (1..).zip(line) {
        match rules.play(position, chosen.piece, chosen.die) {
            Ok(same) if (same.to, same.points) == (chosen.to, chosen.points) => {
                position = same.after
            }
            other => {
                return Some(Breach {
                    roll,
                    cells: position.0.map(|cell| rules.shown(cell)),
                    step: chosen,
                    other: other.and_then(|other| other.wasted.map_or(Ok(other), Err)),
                });
            }
        }
    }
    None
}
