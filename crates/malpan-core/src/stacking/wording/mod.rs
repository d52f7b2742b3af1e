//! Every sentence about the stacking games.

pub mod features;
pub mod input;
pub mod lessons;
pub mod mistakes;
pub mod replay;

use crate::rulebook::Advice;

crate::sentences! {
    NEW_GAME = "New Game", "새로운 게임";
    NEW_GAME_2 = "New Game 2", "새로운 게임 2";
    WHAT_TO_TYPE = "Type or paste N and K, then N rows of colours, then K lines: row column direction.",
        "N K, 체스판 N줄, 말 K줄(행 열 방향)을 입력하거나 붙여 넣으세요.";
    POSSIBLE_ANSWERS = "The answers are 1 to 1000, and -1.", "가능한 답은 1부터 1000까지와 -1입니다.";
    FOLLOW_REPLAY = "Print your stacks after each piece's move, and compare them with the replay below.",
        "말을 하나 움직일 때마다 상태를 출력해서 아래의 재생과 비교해 보세요.";
    COMPARE_STATES = "Print your stacks to standard error after each piece's move, and compare them with what `malpan replay --states` prints.",
        "말을 하나 움직일 때마다 상태를 표준 에러로 출력해서 `malpan replay --states`의 출력과 비교해 보세요.";
}

pub static ADVICE: Advice = Advice {
    what_to_type: WHAT_TO_TYPE,
    possible_answers: POSSIBLE_ANSWERS,
    when_too_low: COMPARE_STATES,
    when_too_high: COMPARE_STATES,
    in_page: [FOLLOW_REPLAY, FOLLOW_REPLAY],
    parameters: None,
};
