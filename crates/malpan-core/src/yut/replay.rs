//! Turns a line of play into frames.

use super::board::CELLS;
use super::rules::Rules;
use super::search::{self, Step};
use super::{Case, Cell, Move, Position, Refusal, wording};
use crate::mistakes::Model;
use crate::replay::{
    Board, Choice, Frame, Mistaken, Outcome, OutcomeKind, Replay, Run, Scene, YutCell, YutScene,
    answers_compared, games_alike,
};
use crate::{Game, Text};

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

pub(super) fn replay(case: &Case, model: Option<&Model>) -> Replay {
    let line = search::best_line(&Rules::TRUE, case);
    let truth = run(&Rules::TRUE, &line);
    let mistaken = model.map(|model| compare(case, &line, truth.answer, model));
    Replay::new(
        Game::DiceYutnori,
        case.to_string(),
        board(case),
        truth,
        mistaken,
    )
}

pub(super) fn board(case: &Case) -> Board {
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
    Board::Yut {
        dice: case.dice().map(|die| die.steps()).into(),
        cells: Cell::all().zip(PLACES).map(cell).collect(),
    }
}

pub(super) fn run(rules: &Rules, line: &[Step]) -> Run {
    let cells = |position: Position| position.cells()[..rules.pieces].to_vec();
    let start = YutScene {
        cells: cells(Position::START),
        score: 0,
        path: Vec::new(),
        choices: Vec::new(),
    };
    let mut frames = vec![Frame {
        turn: 0,
        piece: None,
        text: wording::start(),
        scene: Scene::Yut(start),
    }];
    let mut score = 0;
    for (turn, step) in (1..).zip(line) {
        let choice = |(piece, prospect): (u8, &search::Prospect)| Choice {
            piece,
            to: prospect.ok().map(|(step, _)| step.to),
            best_total: prospect.ok().and_then(|(_, worth)| Some(score + worth?)),
            text: Text::new(|lang| wording::choice(piece, prospect, score, lang)),
        };
        let choices = (1..)
            .zip(&step.prospects[..rules.pieces])
            .map(choice)
            .collect();
        score += step.chosen.points;
        let path = path(rules, step);
        let takes_shortcut = path
            .windows(2)
            .any(|pair| pair[1] != pair[0].next() && pair[1].shortcut_number().is_some());
        frames.push(Frame {
            turn,
            piece: Some(step.chosen.piece),
            text: Text::new(|lang| wording::played(&step.chosen, takes_shortcut, score, lang)),
            scene: Scene::Yut(YutScene {
                cells: cells(step.chosen.after),
                score,
                path,
                choices,
            }),
        });
    }
    let outcome = match line.is_empty() {
        false => Outcome {
            kind: OutcomeKind::BestLine,
            text: wording::best_line(score),
        },
        true => Outcome {
            kind: OutcomeKind::NoLine,
            text: wording::no_line(),
        },
    };
    Run {
        answer: score,
        outcome,
        frames,
    }
}

/// A mistyped landing has no steps: the piece jumps.
fn path(rules: &Rules, Step { before, chosen, .. }: &Step) -> Vec<Cell> {
    let from = before.0[usize::from(chosen.piece - 1)];
    let steps: Vec<Cell> = rules.path(from, chosen.die).map(|spot| spot.cell).collect();
    match chosen.wasted {
        Some(_) => vec![chosen.from],
        None if steps.last() == Some(&chosen.to) => [vec![chosen.from], steps].concat(),
        None => vec![chosen.from, chosen.to],
    }
}

/// The higher of the two lines must break the other's rules somewhere, or both would score it.
fn compare(case: &Case, true_line: &[Step], right: i32, model: &Model) -> Mistaken {
    let rules = Rules::of(model);
    // Where the mistake changes nothing, both games show the true line.
    let pieces: Vec<u8> = true_line.iter().map(|step| step.chosen.piece).collect();
    let mut line = search::best_line(&rules, case);
    let points = |line: &[Step]| line.iter().map(|step| step.chosen.points).sum::<i32>();
    if points(&line) == right && first_breach(true_line, &rules).is_none() {
        line = search::line(&rules, case, &pieces);
    }
    let run = run(&rules, &line);
    let shows_in_mistaken = run.answer > right;
    let breach = match shows_in_mistaken {
        true => first_breach(&line, &Rules::TRUE),
        false => first_breach(true_line, &rules),
    };
    let earlier = breach.map_or(0, |(roll, ..)| roll - 1);
    let differ_earlier = line
        .iter()
        .zip(true_line)
        .take(earlier)
        .any(|(a, b)| a.chosen.after.cells() != b.chosen.after.cells());
    let parting = Text::new(|lang| {
        let mut answers = answers_compared(right, run.answer, lang);
        if differ_earlier {
            answers += lang.pick(
                " Each plays its own best line, so earlier moves differ too.",
                " 각자 최선의 수순을 따르므로 앞부분도 다릅니다.",
            );
        }
        match &breach {
            Some((roll, step, other)) => format!(
                "{} {answers}",
                wording::parting(*roll, step, other, shows_in_mistaken, lang)
            ),
            None => format!("{} {answers}", games_alike(lang)),
        }
    });
    Mistaken {
        mistakes: model.mistakes().to_vec(),
        parts_at: breach.map(|(roll, ..)| roll),
        parting,
        shows_in_mistaken,
        run,
    }
}

/// The first move of `line` that `rules` forbid or play differently: its die (from 1), the
/// move, and what they make of it.
fn first_breach(line: &[Step], rules: &Rules) -> Option<(usize, Move, Result<Move, Refusal>)> {
    let mut position = Position::START;
    for (roll, Step { chosen, .. }) in (1..).zip(line) {
        match rules.choose(position, usize::from(chosen.piece - 1), chosen.die) {
            Ok(same) if (same.to, same.points) == (chosen.to, chosen.points) => {
                position = same.after
            }
            other => return Some((roll, *chosen, other)),
        }
    }
    None
}
