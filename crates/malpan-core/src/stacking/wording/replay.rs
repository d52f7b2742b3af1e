//! The sentences of a stacking replay. Lists of pieces run from the bottom up.

use std::cmp::Ordering;

use crate::lang::Text;
use crate::stacking::board::{Direction, ENDING_HEIGHT, Obstacle};
use crate::stacking::fate::Ending;
use crate::stacking::position::{Action, Go, Position};

crate::sentences! {
    RIGHT = "right", "오른쪽";
    LEFT = "left", "왼쪽";
    UP = "up", "위쪽";
    DOWN = "down", "아래쪽";
    WHITE = "white", "흰색 칸";
    RED = "red", "빨간색 칸";
    BLUE = "blue", "파란색 칸";
    EDGE = "the edge", "체스판 끝";

    START = "The pieces are on their starting cells.", "말들이 처음 위치에 놓여 있습니다.";
    rides(piece, bottom) = "Piece {piece} does not move: piece {bottom} is at the bottom of its stack.",
        "{piece}번 말은 맨 아래에 {bottom}번 말이 있어서 움직이지 않습니다.";
    moves(piece, way, colour, to) = "Piece {piece} moves {way} onto {colour} {to}.",
        "{piece}번 말이 {way} {colour} {to}에 도착합니다.";
    carries(piece, riders, way, colour, to) = "Piece {piece} moves {way} onto {colour} {to}, carrying {riders}.",
        "{piece}번 말이 {riders}번 말을 업고 {way} {colour} {to}에 도착합니다.";
    turns(piece, met, way) = "Piece {piece} meets {met} and turns {way}.",
        "{piece}번 말이 {met}을 만나 {way}으로 돌아섭니다.";
    RIDERS_TURN = "The pieces on top of it turn round too.", "업힌 말들도 함께 돌아섭니다.";
    ONLY_TURNS = "It does not move.", "이동은 하지 않습니다.";
    stuck(met, way) = "It meets {met} there, so it stays, facing {way}.",
        "그쪽은 {met}이라 {way}을 본 채 제자리에 있습니다.";
    then_moves(colour, to) = "It moves onto {colour} {to}.", "그리고 {colour} {to}에 도착합니다.";
    then_carries(riders, colour, to) = "It carries {riders} onto {colour} {to}.",
        "그리고 {riders}번 말을 업고 {colour} {to}에 도착합니다.";
    lands_on(below) = "It lands on top of {below}.", "{below}번 말 위에 올라갑니다.";
    land_as(order) = "They land as {order}.", "아래부터 {order}번 순서로 놓입니다.";
    land_as_on(order, below) = "They land as {order}, on top of {below}.",
        "{below}번 말 위에 {order}번 순서로 올라갑니다.";
    becomes(order) = "The stack there becomes {order}.", "그 칸의 순서가 아래부터 {order}번이 됩니다.";

    ends(turn, pieces, cell) = "On turn {turn}, pieces {pieces} stand together on {cell}, so the answer is {turn}.",
        "{turn}턴에 {cell}에 {pieces}번 말이 쌓여 게임이 끝나므로 답은 {turn}입니다.";
    ends_without_four(turn) = "The game is ended on turn {turn}, though no four pieces have met, so the answer is {turn}.",
        "말 4개가 쌓이지 않았는데도 {turn}턴에 게임을 끝내므로 답은 {turn}입니다.";
    ends_late(turn, last) = "It would end on turn {turn}, but turn {last} is the last that counts, so the answer is -1.",
        "게임은 {turn}턴에 끝나지만 {last}턴까지만 인정되므로 답은 -1입니다.";
    repeats_every_turn(turn) = "From turn {turn} the game repeats every turn, so it never ends: the answer is -1.",
        "{turn}턴부터 매 턴 같은 상태가 반복되어 게임이 끝나지 않으므로 답은 -1입니다.";
    repeats(turn, period) = "From turn {turn} the game repeats every {period} turns, so it never ends: the answer is -1.",
        "{turn}턴부터 {period}턴마다 같은 상태가 반복되어 게임이 끝나지 않으므로 답은 -1입니다.";
    undecided(turns) = "The game neither ends nor repeats itself within {turns} turns, so the answer is -1.",
        "{turns}턴 안에는 게임이 끝나지도, 같은 상태가 반복되지도 않으므로 답은 -1입니다.";

    DIFFER_AT_START = "The two games differ from the start.", "두 게임은 처음부터 다릅니다.";
    differ_at(turn, piece) = "The two games first differ on turn {turn}, when piece {piece} moves.",
        "두 게임은 {turn}턴, {piece}번 말의 차례에서 갈라집니다.";
    same_until(turn, piece) = "The moves are the same up to turn {turn}, piece {piece}.",
        "{turn}턴, {piece}번 말까지는 이동이 같습니다.";
    TRUE_ONE_STOPS = "There the true game stops, but the mistaken one goes on.",
        "여기서 올바른 게임은 멈추지만 실수한 게임은 계속됩니다.";
    MISTAKEN_ONE_STOPS = "There the mistaken game stops, but the true one goes on.",
        "여기서 실수한 게임은 멈추지만 올바른 게임은 계속됩니다.";
    BOTH_STOP = "There both stop, but for different reasons.", "여기서 두 게임이 서로 다른 이유로 멈춥니다.";
}

pub(in crate::stacking) fn one_move(go: &Go, before: &Position<'_>, after: &Position<'_>) -> Text {
    let (piece, faced) = (go.piece, before.piece(go.piece).direction);
    let facing = way(after.piece(piece).direction);
    let mut told = Vec::from_iter(
        go.turned_by
            .map(|met| turns(piece, obstacle(met), way(faced.opposite()))),
    );
    let has_turned =
        |other| other != piece && before.piece(other).direction != after.piece(other).direction;
    told.extend(
        (1..=before.pieces.len() as u8)
            .any(has_turned)
            .then_some(RIDERS_TURN),
    );

    let cell = after.piece(piece).cell;
    let (there, stack) = (before.stack(cell), after.stack(cell));
    match go.action {
        Action::Rides => told.push(rides(piece, there.pieces()[0])),
        Action::OnlyTurns => told.push(ONLY_TURNS),
        Action::Stuck(met) => {
            told.push(stuck(obstacle(met), facing));
            told.extend((stack != there).then(|| becomes(list(stack.pieces()))));
        }
        Action::Moves { to, lifted, landed } => {
            let (colour, riders) = (
                if after.is_red(to) { RED } else { WHITE },
                list(&lifted.pieces()[1..]),
            );
            told.push(match (go.turned_by, lifted.height()) {
                (None, 1) => moves(piece, facing, colour, to),
                (None, _) => carries(piece, riders, facing, colour, to),
                (Some(_), 1) => then_moves(colour, to),
                (Some(_), _) => then_carries(riders, colour, to),
            });
            let (order, below) = (list(landed.pieces()), list(there.pieces()));
            let is_on_top = stack.pieces() == [there.pieces(), landed.pieces()].concat();
            told.extend(
                match (after.is_red(to) && lifted.height() > 1, there.height()) {
                    _ if !is_on_top => Some(becomes(list(stack.pieces()))),
                    (false, 0) => None,
                    (false, _) => Some(lands_on(below)),
                    (true, 0) => Some(land_as(order)),
                    (true, _) => Some(land_as_on(order, below)),
                },
            );
        }
    }
    Text::join(told, " ")
}

pub fn ending(Ending { turn, cell, stack }: Ending) -> Text {
    match stack.height() >= ENDING_HEIGHT {
        true => ends(turn, list(stack.pieces()), cell),
        false => ends_without_four(turn),
    }
}

pub fn looping(from_turn: u32, period: u32) -> Text {
    if period == 1 {
        repeats_every_turn(from_turn)
    } else {
        repeats(from_turn, period)
    }
}

/// `lengths` compares the true game with the mistaken one, if they part by stopping and not by a move.
pub fn parting(turn: u32, piece: Option<u8>, lengths: Option<Ordering>) -> Text {
    let Some(piece) = piece else {
        return DIFFER_AT_START;
    };
    let stop = match lengths {
        None => return differ_at(turn, piece),
        Some(Ordering::Less) => TRUE_ONE_STOPS,
        Some(Ordering::Greater) => MISTAKEN_ONE_STOPS,
        Some(Ordering::Equal) => BOTH_STOP,
    };
    Text::join([same_until(turn, piece), stop], " ")
}

fn list(pieces: &[u8]) -> String {
    Vec::from_iter(pieces.iter().map(u8::to_string)).join(", ")
}

fn way(direction: Direction) -> Text {
    [RIGHT, LEFT, UP, DOWN][direction as usize - 1].clone()
}

fn obstacle(obstacle: Obstacle) -> Text {
    if obstacle == Obstacle::Blue {
        BLUE
    } else {
        EDGE
    }
}
