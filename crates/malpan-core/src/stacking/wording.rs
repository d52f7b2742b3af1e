//! The sentences of a stacking replay. Lists of pieces run from the bottom up.

use std::cmp::Ordering;

use super::{Action, Case, Cell, Colour, Direction, ENDING_HEIGHT, Ending, Go, Obstacle, Play};
use crate::lang::text;
use crate::replay::{Frame, OutcomeKind};
use crate::{Lang, Text, say};

pub(super) fn start() -> Text {
    text!(
        "The pieces are on their starting cells.",
        "말들이 처음 위치에 놓여 있습니다."
    )
}

pub(super) fn go(go: &Go, case: &Case, before: &Play<'_>, after: &Play<'_>, lang: Lang) -> String {
    let piece = go.piece;
    let index = usize::from(piece - 1);
    let facing = direction(after.pieces()[index].direction, lang);
    let others = before.pieces().iter().zip(after.pieces()).enumerate();
    let riders_turned = others
        .into_iter()
        .any(|(other, (was, is))| other != index && was.direction != is.direction);
    let too = if riders_turned {
        lang.pick(" with its riders", "업힌 말들과 함께 ")
    } else {
        ""
    };
    let turned = direction(before.pieces()[index].direction.opposite(), lang);
    let met = go.turned_by.map_or("", |met| obstacle(met, lang));

    match go.action {
        Action::Rides => {
            let bottom = before.stack(go.from).pieces()[0];
            say!(
                lang,
                "Piece {piece} does not go: piece {bottom} is at the bottom of its stack.",
                "{piece}번 말은 맨 아래에 {bottom}번 말이 있어서 움직이지 않습니다."
            )
        }
        Action::OnlyTurns => say!(
            lang,
            "Piece {piece} meets {met}, turns {turned}{too}, and does not move.",
            "{piece}번 말이 {met}을 만나 {too}{turned}으로 돌아서기만 하고 이동하지 않습니다."
        ),
        Action::Stuck(second) => {
            let second = obstacle(second, lang);
            let stays = say!(
                lang,
                "Piece {piece} meets {met}, turns {turned}{too}, meets {second} there, and stays, facing {facing}",
                "{piece}번 말이 {met}을 만나 {too}{turned}으로 돌아서지만 그쪽도 {second}이라, {facing}을 본 채 제자리에"
            );
            let stack = after.stack(go.from);
            let order = list(stack.pieces());
            match stack == before.stack(go.from) {
                true => say!(lang, "{stays}.", "{stays} 있습니다."),
                false => say!(
                    lang,
                    "{stays}; the stack becomes {order}.",
                    "{stays} 있고, 순서가 아래부터 {order}번이 됩니다."
                ),
            }
        }
        Action::Moves { to, lifted, landed } => {
            let turn = match go.turned_by {
                Some(_) => say!(
                    lang,
                    "meets {met}, turns {turned}{too}, and ",
                    "{met}을 만나 {too}{turned}으로 돌아선 뒤, "
                ),
                None => String::new(),
            };
            let way = if go.turned_by.is_some() {
                String::new()
            } else {
                format!("{facing} ")
            };
            let riders = list(&lifted.pieces()[1..]);
            let travel = match lifted.height() {
                1 => say!(lang, "moves {way}", "{way}"),
                _ => say!(lang, "carries {riders} {way}", "{riders}번 말을 업고 {way}"),
            };
            let is_red = case.colour(to) == Colour::Red;
            let colour = if is_red {
                lang.pick("red", "빨간색")
            } else {
                lang.pick("white", "흰색")
            };
            let order = (is_red && lifted.height() > 1).then(|| list(landed.pieces()));
            let landing = landing(to, landed.pieces(), order, before, after, lang);
            say!(
                lang,
                "Piece {piece} {turn}{travel}onto {colour} {to}{landing}.",
                "{piece}번 말이 {turn}{travel}{colour} 칸 {to}에 {landing}."
            )
        }
    }
}

/// The end of a move's sentence. `order` is given where red has had its say.
fn landing(
    to: Cell,
    landed: &[u8],
    order: Option<String>,
    before: &Play<'_>,
    after: &Play<'_>,
    lang: Lang,
) -> String {
    let (there, stack) = (before.stack(to), after.stack(to));
    let (below, whole) = (list(there.pieces()), list(stack.pieces()));
    if stack.pieces() != [there.pieces(), landed].concat() {
        return say!(
            lang,
            ": the stack there becomes {whole}",
            "도착해, 그 칸의 순서가 아래부터 {whole}번이 됩니다"
        );
    }
    match (order, there.height()) {
        (None, 0) => say!(lang, "", "도착합니다"),
        (None, _) => say!(
            lang,
            ", on top of {below}",
            "도착해 {below}번 말 위에 올라갑니다"
        ),
        (Some(order), 0) => say!(
            lang,
            ": they land as {order}",
            "도착해 아래부터 {order}번 순서로 놓입니다"
        ),
        (Some(order), _) => say!(
            lang,
            ": they land as {order}, on top of {below}",
            "도착해 {below}번 말 위에 {order}번 순서로 올라갑니다"
        ),
    }
}

pub(super) fn outcome(
    kind: OutcomeKind,
    ending: Option<Ending>,
    last_turn: u32,
    lang: Lang,
) -> String {
    match (kind, ending) {
        (OutcomeKind::Ends { turn }, Some(Ending { cell, stack, .. }))
            if stack.height() >= ENDING_HEIGHT =>
        {
            let pieces = list(stack.pieces());
            say!(
                lang,
                "On turn {turn}, pieces {pieces} stand together on {cell}, so the answer is {turn}.",
                "{turn}번째 턴에 {cell}에 {pieces}번 말이 쌓여 게임이 끝나므로 답은 {turn}입니다."
            )
        }
        (OutcomeKind::Ends { turn }, _) => say!(
            lang,
            "Nothing moves on turn {turn}, so the answer is {turn}.",
            "{turn}번째 턴에 아무 말도 움직이지 않으므로 답은 {turn}입니다."
        ),
        (OutcomeKind::EndsLate { turn }, _) => say!(
            lang,
            "It would end on turn {turn}, but turn {last_turn} is the last that counts, so the answer is -1.",
            "게임은 {turn}번째 턴에 끝나지만 {last_turn}번째 턴까지만 인정되므로 답은 -1입니다."
        ),
        (
            OutcomeKind::Loops {
                from_turn,
                period: 1,
            },
            _,
        ) => say!(
            lang,
            "From turn {from_turn} the game repeats every turn, so it never ends: the answer is -1.",
            "{from_turn}번째 턴부터 매 턴 같은 상태가 반복되어 게임이 끝나지 않으므로 답은 -1입니다."
        ),
        (OutcomeKind::Loops { from_turn, period }, _) => say!(
            lang,
            "From turn {from_turn} the game repeats every {period} turns, so it never ends: the answer is -1.",
            "{from_turn}번째 턴부터 {period}턴마다 같은 상태가 반복되어 게임이 끝나지 않으므로 답은 -1입니다."
        ),
        (OutcomeKind::Undecided { within }, _) => say!(
            lang,
            "The game neither ends nor repeats itself within {within} turns, so the answer is -1.",
            "{within}턴 안에는 게임이 끝나지도, 같은 상태가 반복되지도 않으므로 답은 -1입니다."
        ),
        (OutcomeKind::BestLine | OutcomeKind::NoLine, _) => {
            unreachable!("only 17825 has lines of play")
        }
    }
}

/// `stops_first` compares the true game's length with the mistaken one's, where they part by
/// stopping and not by a move.
pub(super) fn parting(
    frame: Option<&Frame>,
    stops_first: Option<Ordering>,
    [right, wrong]: [i32; 2],
    lang: Lang,
) -> String {
    let place = match frame.map(|frame| (frame.turn, frame.piece)) {
        None => crate::replay::games_alike(lang).to_owned(),
        Some((_, None)) => say!(
            lang,
            "The two games differ from the start.",
            "두 게임은 처음부터 다릅니다."
        ),
        Some((turn, Some(piece))) if stops_first.is_none() => say!(
            lang,
            "The two games part on turn {turn}, on piece {piece}'s go.",
            "두 게임은 {turn}번째 턴, {piece}번 말의 차례에서 갈라집니다."
        ),
        Some((turn, Some(piece))) => {
            let then = match stops_first {
                Some(Ordering::Less) => lang.pick(
                    "the true game stops, but the mistaken one goes on",
                    "올바른 게임은 멈추지만 실수한 게임은 계속됩니다",
                ),
                Some(Ordering::Greater) => lang.pick(
                    "the mistaken game stops, but the true one goes on",
                    "실수한 게임은 멈추지만 올바른 게임은 계속됩니다",
                ),
                _ => lang.pick(
                    "both stop, but for different reasons",
                    "두 게임이 서로 다른 이유로 멈춥니다",
                ),
            };
            say!(
                lang,
                "The moves are the same up to turn {turn}, piece {piece}. There {then}.",
                "{turn}번째 턴, {piece}번 말까지는 이동이 같습니다. 여기서 {then}."
            )
        }
    };
    format!(
        "{place} {}",
        crate::replay::answers_compared(right, wrong, lang)
    )
}

fn list(pieces: &[u8]) -> String {
    pieces
        .iter()
        .map(u8::to_string)
        .collect::<Vec<_>>()
        .join(", ")
}

fn direction(direction: Direction, lang: Lang) -> &'static str {
    match direction {
        Direction::Right => lang.pick("right", "오른쪽"),
        Direction::Left => lang.pick("left", "왼쪽"),
        Direction::Up => lang.pick("up", "위쪽"),
        Direction::Down => lang.pick("down", "아래쪽"),
    }
}

fn obstacle(obstacle: Obstacle, lang: Lang) -> &'static str {
    match obstacle {
        Obstacle::Blue => lang.pick("blue", "파란색 칸"),
        Obstacle::Edge => lang.pick("the edge", "체스판 끝"),
    }
}
