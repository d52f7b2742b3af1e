//! The sentences of a yutnori replay.

use super::search::Prospect;
use super::{Cell, Move, Refusal};
use crate::lang::text;
use crate::{Lang, Text, say};

/// A cell in a sentence. In Korean it ends in 칸, so one particle suits them all.
pub(super) fn name(cell: Cell, lang: Lang) -> String {
    let number = cell.score();
    match cell {
        Cell::START => say!(lang, "Start", "시작 칸"),
        Cell::FINISH => say!(lang, "Finish", "도착 칸"),
        _ if cell.is_second_of_two() => say!(lang, "the inner {number}", "안쪽 {number}점 칸"),
        _ if cell.shares_its_number() => say!(lang, "the outer {number}", "바깥쪽 {number}점 칸"),
        _ => say!(lang, "{number}", "{number}점 칸"),
    }
}

pub(super) fn start() -> Text {
    text!(
        "All the pieces are on Start.",
        "말이 모두 시작 칸에 있습니다."
    )
}

pub(super) fn played(step: &Move, takes_shortcut: bool, total: i32, lang: Lang) -> String {
    let Move { piece, points, .. } = *step;
    let (die, from, to) = (step.die.steps(), name(step.from, lang), name(step.to, lang));
    if let Some(refusal) = step.wasted {
        let why = refused(refusal, lang);
        return say!(
            lang,
            "Piece {piece} is chosen although {why}, and the {die} is thrown away: {total} in all.",
            "{piece}번 말은 {why} 움직이지 못하는데도 선택되어, 눈이 {die}인 주사위가 버려집니다(합계 {total}점)."
        );
    }
    let way = if takes_shortcut {
        lang.pick(" by the shortcut", "지름길로 ")
    } else {
        ""
    };
    say!(
        lang,
        "Piece {piece} takes a {die} from {from}{way} to {to}, and scores {points}: {total} in all.",
        "{piece}번 말이 {from}에서 {way}{die}칸 이동해 {to}에 멈추고 {points}점을 얻습니다(합계 {total}점)."
    )
}

/// `score` is the score before this die.
pub(super) fn choice(piece: u8, prospect: &Prospect, score: i32, lang: Lang) -> String {
    let (step, worth) = match *prospect {
        Ok(prospect) => prospect,
        Err(refusal) => {
            let why = refused(refusal, lang);
            return say!(
                lang,
                "Piece {piece} cannot be chosen: {why}.",
                "{piece}번 말: {why} 고를 수 없습니다."
            );
        }
    };
    let to = name(step.to, lang);
    let does = match step.wasted {
        Some(_) => say!(
            lang,
            "Piece {piece} throws the die away",
            "{piece}번 말로 주사위를 버리면"
        ),
        None => say!(
            lang,
            "Piece {piece} goes to {to}",
            "{piece}번 말이 {to}으로 가면"
        ),
    };
    match worth.map(|worth| score + worth) {
        Some(total) => say!(
            lang,
            "{does}: {total} at best.",
            "{does} 최고 {total}점입니다."
        ),
        None => say!(
            lang,
            "{does}: the other dice cannot all be used.",
            "{does} 남은 주사위를 다 쓸 수 없습니다."
        ),
    }
}

/// A reason, as a clause.
fn refused(refusal: Refusal, lang: Lang) -> String {
    match refusal {
        Refusal::Finished => say!(lang, "it has finished", "이미 도착해서"),
        Refusal::Blocked { on, by } => {
            let on = name(on, lang);
            say!(lang, "piece {by} blocks {on}", "{on}에 {by}번 말이 있어서")
        }
        Refusal::StuckOn40 => say!(lang, "it is on 40", "40점 칸에 있어서"),
        Refusal::Absent => say!(lang, "there is no such piece", "게임에 없어서"),
    }
}

pub(super) fn best_line(answer: i32) -> Text {
    text!(
        "No line of play scores more than {answer}, so that is the answer.",
        "{answer}점보다 높은 점수를 내는 방법은 없으므로 답은 {answer}입니다."
    )
}

pub(super) fn no_line() -> Text {
    text!(
        "No line of play uses all ten dice, so the answer is 0.",
        "주사위 10개를 모두 쓰는 방법이 없어서 답은 0입니다."
    )
}

/// A move of one game's best line, and what the other game's rules make of it.
pub(super) fn parting(
    roll: usize,
    step: &Move,
    other: &Result<Move, Refusal>,
    in_mistaken: bool,
    lang: Lang,
) -> String {
    let (line, rules) = match in_mistaken {
        true => (
            lang.pick("the mistaken line", "실수한 쪽"),
            lang.pick("by the true rules", "올바른 규칙에서는"),
        ),
        false => (
            lang.pick("the best line", "정답 쪽"),
            lang.pick("under the mistake", "실수한 규칙에서는"),
        ),
    };
    let (piece, points) = (step.piece, step.points);
    let (from, to) = (name(step.from, lang), name(step.to, lang));
    let does = match step.wasted {
        Some(_) => say!(
            lang,
            "throws the die away on piece {piece}",
            "{piece}번 말을 골라 주사위를 버리지만"
        ),
        None => say!(
            lang,
            "moves piece {piece} from {from} to {to} for {points}",
            "{piece}번 말을 {from}에서 {to}으로 옮겨 {points}점을 얻지만"
        ),
    };
    let instead = match *other {
        Err(refusal)
        | Ok(Move {
            wasted: Some(refusal),
            ..
        }) => {
            let why = refused(refusal, lang);
            say!(lang, "it cannot move: {why}", "{why} 움직일 수 없습니다")
        }
        Ok(Move { to, points, .. }) if to == step.to => {
            say!(lang, "that scores {points}", "{points}점입니다")
        }
        Ok(Move { to, .. }) => {
            let to = name(to, lang);
            say!(lang, "it goes to {to}", "{to}으로 갑니다")
        }
    };
    say!(
        lang,
        "On die {roll}, {line} {does}, but {rules} {instead}.",
        "{roll}번째 주사위에서 {line}은 {does}, {rules} {instead}."
    )
}
