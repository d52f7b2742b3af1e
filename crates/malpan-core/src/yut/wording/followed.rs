//! The sentences on the die at which a program's search goes wrong.

crate::sentences! {
    collides(die, on, by) = "On die {die} it lands on {on}, where piece {by} stands.",
        "{die}번째 주사위에서 {by}번 말이 서 있는 {on}에 다른 말을 놓습니다.";
    wastes(die, steps) = "On die {die} no piece moves, and the {steps} is thrown away.",
        "{die}번째 주사위(눈 {steps})에서 어느 말도 움직이지 않고 주사위를 버립니다.";
    scores(die, points, on, right) = "On die {die} it adds {points} for a move to {on}, which scores {right}.",
        "{die}번째 주사위에서 {on}에 멈추고 {points}점을 더합니다. {right}점을 더해야 합니다.";
    lands(die, from, to, steps, right) = "On die {die} it takes a piece from {from} to {to}, but a {steps} from there ends on {right}.",
        "{die}번째 주사위에서 {from}의 말을 {to}으로 옮깁니다. 거기서 {steps}칸 가면 {right}에 멈춰야 합니다.";
    comes_back(die, to) = "On die {die} a piece that has finished moves again, to {to}.",
        "{die}번째 주사위에서 이미 도착한 말을 다시 {to}으로 옮깁니다.";
    unclear(die, points) = "On die {die} it adds {points}, and the rules do not allow that move.",
        "{die}번째 주사위에서 규칙에 맞지 않는 이동으로 {points}점을 더합니다.";
    adds_nothing(die) = "On die {die} it adds nothing, and the rules do not allow that move.",
        "{die}번째 주사위에서 규칙에 맞지 않게 점수를 더하지 않고 넘어갑니다.";
    omits(die, piece, from, to) = "Your search never makes this legal move: die {die} takes piece {piece} from {from} to {to}.",
        "{die}번째 주사위로 {piece}번 말을 {from}에서 {to}으로 옮길 수 있는데, 프로그램은 이 이동을 탐색하지 않습니다.";
    adds_instead(points) = "It adds {points} there, which no legal move scores.",
        "그 자리에서 {points}점을 더하는데, 그런 점수를 얻는 이동은 없습니다.";
    unkept(answer) = "Your program adds this line up to {answer}, but does not keep it as the best.",
        "프로그램은 이 순서대로 {answer}점까지 더하고도 최고 점수로 남기지 않습니다.";
    greedy(die, taken, reach, points, best) =
        "On die {die} it takes {taken} points, after which only {reach} is within reach. Another move scores {points} now, and leads to {best}.",
        "{die}번째 주사위에서 {taken}점을 얻으면 그 뒤로는 잘해야 {reach}점입니다. 지금 {points}점을 얻는 다른 이동을 고르면 {best}점까지 낼 수 있습니다.";

    throws_away(die, total) = "No piece moves, and the {die} is thrown away: {total} in all.",
        "어느 말도 움직이지 않고 눈이 {die}인 주사위를 버립니다(합계 {total}점).";
    own_line(printed) = "These are the program's moves, as far as its scores show them. It prints {printed}.",
        "프로그램이 더한 점수로 알아낸 이동입니다. 출력은 {printed}입니다.";
}
