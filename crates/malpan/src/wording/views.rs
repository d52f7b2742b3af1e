//! The labels and sentences of the terminal's views.

malpan_core::sentences! {
    STACKING_LEGEND = ". white  () red  ## blue  3> 1^: 3 faces right, 1 is on it  +: more on top",
        ". 흰색  () 빨간색  ## 파란색  3> 1^: 3번(오른쪽) 위에 1번  +: 위에 더 있음";
    YUT_LEGEND = "(10) blue  > ^ < shortcut  [1] piece 1  * left or passed", "(10) 파란색 칸  > ^ < 지름길  [1] 1번 말  * 떠나거나 지나간 칸";
    START_CELL = "Start", "시작";
    FINISH_CELL = "Finish", "도착";
    BEFORE = "Before", "이동 전";
    AFTER = "After", "이동 후";
    TRUE_GAME = "True game", "올바른 게임";
    MISTAKEN_GAME = "Mistaken game", "실수한 게임";
    dice(dice) = "Dice: {dice}", "주사위: {dice}";
    path(cells) = "Path: {cells}", "경로: {cells}";
    FEWER_TURNS = "--turns A..B shows only some turns.", "--turns A..B를 붙이면 일부 턴만 볼 수 있습니다.";

    TOO_SMALL = "Window too small: some is cut off", "창이 작아 일부가 잘렸습니다";
    AT_START = "start", "시작";
    at_turn(turn, last, piece) = "turn {turn} of {last}, piece {piece}", "{turn}/{last}턴, {piece}번 말";
    at_die(die, last) = "die {die} of {last}", "주사위 {die}/{last}";
    answer(answer) = "answer {answer}", "정답 {answer}";
    PLAYING = "playing", "재생 중";
    dice_and_score(dice, score) = "Dice {dice}  Score {score}", "주사위 {dice}  점수 {score}";
    go_to_turn(typed) = "Go to turn: {typed}_   Enter go  Esc cancel", "이동할 턴: {typed}_   Enter 이동  Esc 취소";
    KEY_QUIT = "quit", "끝내기";
    KEY_MOVE = "move", "한 수";
    KEY_TURN = "turn", "한 턴";
    KEY_PLAY = "play/pause", "재생/멈춤";
    KEY_SPEED = "speed", "속도";
    KEY_JUMP = "go to turn", "턴 지정";
    KEY_ENDS = "first/last", "처음/끝";
    KEY_OTHER = "other game", "다른 게임";
    KEY_DIFFERENCE = "difference", "갈라지는 곳";

    MISTAKE = "Mistake", "실수";
    TRUE_RULE = "True rule", "올바른 규칙";
    CHECK = "Check", "확인할 곳";
    HOW_OFTEN = "How often", "빈도";
    EXAMPLE = "Example", "예시";
    HARMLESS = "Alone, this mistake changes no answer.", "이 실수만으로는 어떤 답도 달라지지 않습니다.";
    harmless_here(ids, game) = "These mistakes change no answer of {game} unless another joins them: {ids}.",
        "다음 실수는 다른 실수와 겹치지 않는 한 {game}번의 답을 바꾸지 않습니다: {ids}.";
    of_all(wrong, all, share) = "Wrong on {wrong} of all {all} inputs{share}.", "전체 입력 {all}개 중 {wrong}개{share}에서 틀립니다.";
    of_sample(wrong, all, share) = "Wrong on {wrong} of {all} random inputs{share}.", "무작위 입력 {all}개 중 {wrong}개{share}에서 틀립니다.";
    ACCEPTED = "Online judges have accepted it.", "온라인 채점을 통과한 사례가 있습니다.";
    example_answers(right, wrong) = "The answer is {right}; with the mistake, {wrong}.", "정답은 {right}, 이 실수로는 {wrong}입니다.";
    more_on_mistakes(game) = "More on one: malpan mistakes {game} ID    On all: add --verbose",
        "하나만 자세히: malpan mistakes {game} ID    모두 자세히: --verbose";
    TO_WATCH = "To watch it go wrong:", "어디서 갈라지는지 보려면:";
    got_right(got) = "{got} is the right answer.", "출력한 값({got})이 정답입니다.";
    right_answer(right) = "The right answer is {right}.", "정답은 {right}입니다.";
    none_prints(got) = "No known mistake, and no pair of named ones, prints {got} here.",
        "알려진 실수 하나 또는 둘의 조합으로는 이 값({got})이 나오지 않습니다.";
    these_print(got) = "These mistakes would print {got} here, and so would many that have no name:",
        "이 값({got})을 내는 실수는 다음과 같습니다. 목록에 없는 실수로도 같은 값이 나올 수 있습니다.";
    pairs_print(got, count) = "No single known mistake prints {got}. Some pairs would ({count}), but there are so many pairs that this is probably chance.",
        "알려진 실수 하나로는 이 값({got})이 나오지 않습니다. 두 가지가 겹치면 나오는 경우가 {count}가지 있지만, 조합이 워낙 많아 우연일 가능성이 큽니다.";
    IN_PLACE_OF_GOT = "To see one at work, put this in place of --got:", "어디서 갈라지는지 보려면 --got 대신 다음을 쓰세요:";
    PROVES_LITTLE = "One number proves little. To find the real cause, have your program judged:",
        "숫자 하나로는 단정할 수 없습니다. 진짜 원인은 프로그램을 채점해서 찾으세요.";
    judge_command(game) = "malpan judge {game} PROGRAM", "malpan judge {game} 프로그램";

    REPLAY = "Replay", "재생";
    JUDGE_AGAIN = "Judge it again", "다시 채점";
    CHECK_FIX = "Check your fix", "고친 뒤 확인";
    rate_and_more(failed, tried) = "(fails {failed} of {tried}; more with --verbose)", "({tried}개 중 {failed}개 실패, 자세히: --verbose)";

    found(verdict) = "Verdict: {verdict}, on this input:", "결과: {verdict}. 틀리는 입력은 다음과 같습니다.";
    WATCHING = "Waiting for the next save. Ctrl-C stops.", "파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.";
    may_be_stopped(stage) = "{stage}; Ctrl-C keeps this report", "{stage}. Ctrl-C를 누르면 찾기를 멈춥니다";
}

/// A mistake in a table. Ids are English, so Korean readers get the title first.
pub fn listed(
    id: impl std::fmt::Display,
    mistake: malpan_core::mistakes::Mistake,
) -> malpan_core::Text {
    malpan_core::Text::new(|lang| {
        lang.pick(
            id.to_string(),
            format!("{}({id})", mistake.title().get(lang)),
        )
    })
}
