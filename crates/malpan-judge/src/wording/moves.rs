//! The sentences on the first wrong move.

malpan_core::sentences! {
    NO_COPY = "The moves could not be checked: the copy of your program that records them did not compile.",
        "이동을 기록하려고 만든 사본이 컴파일되지 않아 이동을 하나씩 확인하지는 못했습니다.";
    NO_STATE = "The moves could not be checked: malpan could not tell how your variables hold the game.",
        "변수에 게임 상태가 어떻게 담겨 있는지 알아내지 못해 이동을 하나씩 확인하지는 못했습니다.";
    ENDS_DIFFERENTLY = "The moves could not be checked: your program ended differently when they were recorded.",
        "이동을 기록하며 실행하니 결과가 달라져서 이동을 하나씩 확인하지는 못했습니다.";

    WRONG_AT_START = "Your variables are already wrong before the first move.", "첫 이동을 하기 전부터 변수의 값이 틀려 있습니다.";
    first_wrong(turn, piece) = "Your program first goes wrong on turn {turn}, at the move of piece {piece}.",
        "{turn}턴, {piece}번 말의 차례에서 처음 틀립니다.";
    wrong_by(turn, piece) = "Your program has gone wrong by turn {turn}, at the move of piece {piece} or earlier.",
        "{turn}턴, {piece}번 말의 차례가 끝났을 때는 이미 틀려 있습니다.";
    wrong_after(turn) = "After turn {turn}, your variables are wrong.", "{turn}턴이 끝난 뒤 변수의 값이 틀려 있습니다.";
    stops(turn, piece) = "Your program ends the game too soon, on turn {turn} at piece {piece}. Every move before that is right.",
        "{turn}턴, {piece}번 말의 차례에서 게임을 너무 일찍 끝냅니다. 그 전까지의 이동은 모두 맞습니다.";
    misses_the_end(turn, piece) = "Every move is right, but your program plays on after piece {piece} ends the game on turn {turn}.",
        "이동은 모두 맞지만, {turn}턴에 {piece}번 말이 게임을 끝낸 뒤에도 계속 진행합니다.";
    passes_the_limit(turn) = "Every move is right, but your program plays on after turn {turn}.",
        "이동은 모두 맞지만, {turn}턴이 지난 뒤에도 계속 진행합니다.";
    only_the_number(turn) = "Your program plays rightly up to the last move, on turn {turn}, but then does not print the answer.",
        "{turn}턴의 마지막 이동까지는 맞게 진행하지만, 그 뒤에 정답을 출력하지 않습니다.";
    CRASHES_AT_START = "Your program crashes before the first move.", "첫 이동을 하기 전에 비정상 종료합니다.";
    LOOPS_AT_START = "Your program never gets to the first move.", "첫 이동을 시작하지 못합니다.";
    crashes(turn, piece) = "Your program crashes on turn {turn}, after it starts on piece {piece}.",
        "{turn}턴, {piece}번 말의 차례를 시작한 뒤에 비정상 종료합니다.";
    loops(turn, piece) = "Your program gets stuck on turn {turn}, after it starts on piece {piece}.",
        "{turn}턴, {piece}번 말의 차례를 시작한 뒤로 더 나아가지 못합니다.";
    by_the_rules(sentences) = "By the rules: {sentences}", "규칙대로라면 {sentences}";
    BUT_IT_MOVED = "But your program moved a piece.", "그런데 프로그램은 말을 옮겼습니다.";

    is(value) = "is {value}", "현재 {value}";
    still_is(value) = "is still {value}", "여전히 {value}";
    should_be(value) = "should be {value}", "올바른 값 {value}";
    direction(value, way) = "{value} ({way})", "{value}({way})";
    RIGHT = "right", "오른쪽";
    LEFT = "left", "왼쪽";
    UP = "up", "위쪽";
    DOWN = "down", "아래쪽";
    OBJECT_NAMES = "#1 stands for your object for piece 1, and so on.", "#1은 1번 말의 객체를 뜻합니다.";

    LAST_CHANGED = "last changed here", "마지막으로 바뀐 곳";
    USUALLY_CHANGED = "other moves change it here", "이 값을 바꾸는 곳";
    SKIPPED_HERE = "the move is skipped here", "이동을 건너뛴 곳";
    CRASHES_HERE = "crashes here", "비정상 종료한 곳";
    LOOPS_HERE = "keeps coming here", "계속 반복되는 곳";
    MAYBE_THE_LIMIT = "is this the turn limit?", "턴 제한으로 보이는 곳";
    MAYBE_THE_COUNT = "is this the test for four?", "종료 검사로 보이는 곳";
    PRINTED_HERE = "printed here", "출력한 곳";
}
