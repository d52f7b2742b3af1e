//! The sentences on a search for 17825: where it goes wrong, and what makes it slow.

malpan_core::sentences! {
    comes_from(printed, scores) = "Your {printed} comes from this line of play: {scores}",
        "내 출력 {printed}점은 다음 점수를 차례로 더한 값입니다: {scores}";
    begins(printed, scores) = "Your {printed} comes from a line of play that begins: {scores}",
        "내 출력 {printed}점은 이렇게 시작하는 이동에서 나왔습니다: {scores}";
    best_begins(scores) = "A best line of play begins with these scores: {scores}",
        "최고 점수를 내는 이동은 이 점수들로 시작합니다: {scores}";
    LETS_THROUGH = "this test let it through", "이 검사에 걸리지 않음";
    TURNS_AWAY = "turned away here", "여기서 걸러짐";
    adds(points) = "adds the {points}", "{points}점을 더한 곳";
    CHOOSES = "may this piece move?", "움직일 수 있는 말인지 확인할 곳";
    ADDS_NOTHING = "goes on with no score", "점수 없이 넘어가는 곳";

    GREEDY = "Your program takes the highest score with each die (greedy). That can lose more later, so try every choice of piece.",
        "주사위마다 당장 점수가 가장 높은 말을 고르고 있습니다(greedy). 나중에 더 크게 손해 볼 수 있으니 모든 경우를 탐색해야 합니다.";
    GREEDY_IN_BRIEF = "takes the best move of each die (greedy)", "매번 가장 높은 점수만 고름(greedy)";

    would_take(seconds, times) = "Going by shorter games, this input would take about {seconds} s, or {times} times the limit.",
        "주사위를 줄여서 재 보니 이 입력은 약 {seconds}초, 제한의 {times}배쯤 걸립니다.";
    SLOWEST = "takes the most time", "가장 오래 걸리는 곳";
    SLOW_TOO = "also slow", "역시 오래 걸리는 곳";
    PLAYS_EACH_LINE = "It plays every choice of pieces again from the first die. A recursive search plays each beginning once, and stops at the first illegal move.",
        "말을 고르는 순서마다 첫 주사위부터 다시 계산합니다. 재귀로 탐색하면 같은 앞부분은 한 번만 계산하고, 불가능한 이동에서 바로 멈출 수 있습니다.";
    COPIES_DEEPLY = "`deepcopy` is slow. Build the list anew, or undo the move after trying it.",
        "`deepcopy`는 느립니다. 리스트를 새로 만들거나, 말을 옮겨 본 뒤 되돌리세요.";
    PIECES_ARE_ALIKE = "It tries each of the pieces on Start. They are alike, so one is enough, and that saves most of the work.",
        "시작 칸에 있는 말을 하나하나 모두 시도합니다. 어느 것을 골라도 같으니 하나만 시도하면 계산이 크게 줄어듭니다.";
    short_games(count) = "A copy that plays only the first few dice was right on {count} short games too.",
        "앞의 주사위 몇 개만 쓰도록 줄인 사본도 짧은 게임 {count}개를 모두 맞혔습니다.";
}
