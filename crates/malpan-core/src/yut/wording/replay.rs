//! The sentences of a yutnori replay.

use crate::lang::Text;
use crate::yut::board::Cell;
use crate::yut::breach::Breach;
use crate::yut::position::{Move, Refusal};

crate::sentences! {
    // In Korean each name ends in 칸, so one particle suits them all.
    START_CELL = "Start", "시작 칸";
    FINISH_CELL = "Finish", "도착 칸";
    inner(score) = "the inner {score}", "안쪽 {score}점 칸";
    outer(score) = "the outer {score}", "바깥쪽 {score}점 칸";
    only(score) = "{score}", "{score}점 칸";

    START = "All the pieces are on Start.", "말이 모두 시작 칸에 있습니다.";
    moves(piece, die, from, to, points, total) =
        "Piece {piece} takes a {die} from {from} to {to}, and scores {points}: {total} in all.",
        "{piece}번 말이 {from}에서 {die}칸 이동해 {to}에 멈추고 {points}점을 얻습니다(합계 {total}점).";
    cuts_across(piece, die, from, to, points, total) =
        "Piece {piece} takes a {die} from {from} by the shortcut to {to}, and scores {points}: {total} in all.",
        "{piece}번 말이 {from}에서 지름길로 {die}칸 이동해 {to}에 멈추고 {points}점을 얻습니다(합계 {total}점).";
    chosen_anyway(die, total) = "It is chosen all the same, and the {die} is thrown away: {total} in all.",
        "그런데도 이 말을 골라, 눈이 {die}인 주사위를 버립니다(합계 {total}점).";

    finished(piece) = "Piece {piece} cannot move: it has finished.", "{piece}번 말은 이미 도착해서 움직일 수 없습니다.";
    blocked(piece, by, on) = "Piece {piece} cannot move: piece {by} blocks {on}.",
        "{piece}번 말은 {by}번 말이 {on}을 막고 있어 움직일 수 없습니다.";
    blocked_from_afar(piece, by, there, on) = "Piece {piece} cannot move: piece {by} is on {there}, which is taken for {on}.",
        "{piece}번 말은 움직일 수 없습니다. {by}번 말이 있는 {there}을 {on}과 같은 칸으로 보기 때문입니다.";
    stuck_on_40(piece) = "Piece {piece} cannot move: it is on 40.", "{piece}번 말은 40점 칸에 있어서 움직일 수 없습니다.";
    absent(piece) = "There is no piece {piece}.", "{piece}번 말이 게임에 없습니다.";
    would_reach(piece, to, total) = "Piece {piece} goes to {to}: {total} at best.",
        "{piece}번 말이 {to}으로 가면 최고 {total}점입니다.";
    would_waste(piece, total) = "Piece {piece} throws the die away: {total} at best.",
        "{piece}번 말로 주사위를 버리면 최고 {total}점입니다.";
    dead_end(piece) = "After choosing piece {piece}, the other dice cannot all be used.",
        "{piece}번 말을 고르면 남은 주사위를 다 쓸 수 없습니다.";

    best_line(answer) = "No choice of moves scores more than {answer}, so that is the answer.",
        "{answer}점보다 높은 점수를 내는 방법은 없으므로 답은 {answer}입니다.";
    NO_LINE = "No choice of moves uses all ten dice, so the answer is 0.",
        "주사위 10개를 모두 쓰는 방법이 없어서 답은 0입니다.";

    illegal(die) = "The move on die {die} is illegal.", "{die}번째 주사위의 이동은 규칙에 어긋납니다.";
    gives_up(die, piece, points, better, best) =
        "On die {die}, choosing piece {piece} lowers the best total by {points}: with piece {better}, {best} is within reach.",
        "{die}번째 주사위에서 {piece}번 말을 고르면 {points}점을 손해 봅니다. {better}번 말을 고르면 {best}점까지 낼 수 있습니다.";
    line_is_best(answer) = "These moves are legal and score {answer}, which is the answer.",
        "이 이동 순서는 규칙에 맞고, 정답인 {answer}점을 냅니다.";
    line_falls_short(total, answer) = "These moves are legal and score {total}, but the answer is {answer}.",
        "이 이동 순서는 규칙에 맞지만 {total}점이고, 정답은 {answer}점입니다.";
    line_can_reach(total, answer) = "These moves are legal, and after them {total} is within reach. The answer is {answer}.",
        "여기까지는 규칙에 맞고, 이어서 최고 {total}점을 낼 수 있습니다. 정답은 {answer}점입니다.";

    ONLY_THE_CHOICES = "This checks only which pieces were chosen. If your program puts a piece on another cell than this replay does, or scores it differently, the fault is there instead.",
        "여기서는 어느 말을 골랐는지만 확인합니다. 프로그램이 말을 이 재생과 다른 칸에 놓거나 점수를 다르게 준다면, 원인은 그쪽에 있습니다.";

    MISTAKEN_GAME = "the mistaken game", "실수한 게임";
    TRUE_GAME = "the true game", "올바른 게임";
    game_moves(roll, game, piece, from, to, points) =
        "On die {roll}, {game} moves piece {piece} from {from} to {to} for {points}.",
        "{roll}번째 주사위에서 {game}은 {piece}번 말을 {from}에서 {to}으로 옮겨 {points}점을 얻습니다.";
    game_wastes(roll, game, piece) = "On die {roll}, {game} throws the die away on piece {piece}.",
        "{roll}번째 주사위에서 {game}은 {piece}번 말을 골라 주사위를 버립니다.";
    game_forbids(game) = "The rules of {game} forbid that.", "{game}의 규칙에서는 그럴 수 없습니다.";
    game_scores(game, points) = "By the rules of {game}, that move scores {points}.",
        "{game}의 규칙에서는 그 이동으로 {points}점을 얻습니다.";
    game_lands(game, to) = "By the rules of {game}, that move ends on {to}.",
        "{game}의 규칙에서는 그 이동이 {to}에서 끝납니다.";
    EARLIER_MOVES_DIFFER = "Each game plays its own best moves, so earlier moves differ too.",
        "각자 최선의 이동 순서를 따르므로 앞부분도 다릅니다.";
}

/// A cell in a sentence.
pub fn name(cell: Cell) -> Text {
    match cell {
        Cell::START => START_CELL,
        Cell::FINISH => FINISH_CELL,
        _ if cell.is_second_of_two() => inner(cell.score()),
        _ if cell.shares_its_number() => outer(cell.score()),
        _ => only(cell.score()),
    }
}

/// Here and below, `cells` are where the pieces stand before the move.
pub fn played(step: &Move, cells: &[Cell], takes_shortcut: bool, total: i32) -> Text {
    let (piece, die, from, to) = (step.piece, step.die.steps(), name(step.from), name(step.to));
    match step.wasted {
        Some(refusal) => Text::join(
            [refused(piece, refusal, cells), chosen_anyway(die, total)],
            " ",
        ),
        None if takes_shortcut => cuts_across(piece, die, from, to, step.points, total),
        None => moves(piece, die, from, to, step.points, total),
    }
}

/// What choosing a piece does, with the best total that can follow.
pub fn choice(piece: u8, cells: &[Cell], prospect: Result<(Move, Option<i32>), Refusal>) -> Text {
    match prospect {
        Err(refusal) => refused(piece, refusal, cells),
        Ok((_, None)) => dead_end(piece),
        Ok((step, Some(total))) if step.wasted.is_some() => would_waste(piece, total),
        Ok((step, Some(total))) => would_reach(piece, name(step.to), total),
    }
}

pub fn refused(piece: u8, refusal: Refusal, cells: &[Cell]) -> Text {
    match refusal {
        Refusal::Finished => finished(piece),
        Refusal::Blocked { on, by } => match cells[usize::from(by - 1)] {
            there if there == on => blocked(piece, by, name(on)),
            there => blocked_from_afar(piece, by, name(there), name(on)),
        },
        Refusal::StuckOn40 => stuck_on_40(piece),
        Refusal::Absent => absent(piece),
    }
}

pub fn parting(breach: &Breach, is_mistaken: bool) -> Text {
    let Breach {
        roll,
        ref cells,
        step,
        other,
    } = *breach;
    let (game, other_game) = if is_mistaken {
        (MISTAKEN_GAME, TRUE_GAME)
    } else {
        (TRUE_GAME, MISTAKEN_GAME)
    };
    let mut told = vec![match step.wasted {
        Some(_) => game_wastes(roll, game, step.piece),
        None => game_moves(
            roll,
            game,
            step.piece,
            name(step.from),
            name(step.to),
            step.points,
        ),
    }];
    match other {
        Err(refusal) => told.extend([
            game_forbids(other_game),
            refused(step.piece, refusal, cells),
        ]),
        Ok(other) if other.to == step.to => told.push(game_scores(other_game, other.points)),
        Ok(other) => told.push(game_lands(other_game, name(other.to))),
    }
    Text::join(told, " ")
}
