//! Every sentence about 17825.

pub mod features;
pub mod followed;
pub mod lessons;
pub mod mistakes;
pub mod replay;

use crate::input::Complaint;
use crate::rulebook::Advice;

crate::sentences! {
    TITLE = "Dice Yutnori", "주사위 윷놀이";
    bad_die(die, roll) = "Die {die} is {roll}, but a die shows 1 to 5.",
        "{die}번째 주사위의 눈이 {roll}입니다. 주사위의 눈은 1 이상 5 이하여야 합니다.";
    dice_count(found) = "A line of dice needs 10 numbers, but this one has {found}.",
        "주사위는 한 줄에 10개여야 하는데 이 줄은 {found}개입니다.";
    LOOKS_LIKE_DICE = "This looks like the ten dice of 17825.", "17825번의 주사위 10개처럼 보입니다.";
    NAME_THE_GAME = "Give 17825 as the game.", "게임을 17825로 지정해 보세요.";

    WHAT_TO_TYPE = "Type or paste ten dice (1 to 5), then press Enter.",
        "주사위 눈 10개(1~5)를 입력하거나 붙여 넣고 Enter를 누르세요.";
    POSSIBLE_ANSWERS = "The answers are 113 to 284, except 115, 279, 281 and 283.",
        "가능한 답은 113부터 284까지이고, 그중 115, 279, 281, 283은 나오지 않습니다.";
    TOO_LOW = "Your score is too low, so your search misses the moves of the replay, or gives them too few points. Make it follow those moves, and find the one that it does not make.",
        "출력이 정답보다 작습니다. 재생에 나오는 이동 순서를 놓치거나 점수를 덜 주고 있다는 뜻입니다. 그 순서를 따라가게 해서 어느 이동이 다른지 찾아보세요.";
    TOO_HIGH_IN_PAGE = "Your score is too high, so your search allows a move that the rules forbid, or gives a move too many points. Print which piece each die moves on the way to your score, and try those moves in “Explore the games”.",
        "출력이 정답보다 큽니다. 규칙에 어긋나는 이동을 허용하거나 점수를 더 주고 있다는 뜻입니다. 그 점수가 나올 때 주사위마다 고른 말을 출력해서 “게임 살펴보기”에서 직접 해 보세요.";
    TOO_HIGH = "Your score is too high, so your search allows a move that the rules forbid, or gives a move too many points. Print which piece each die moves on the way to your score, and check them with `malpan replay --play`.",
        "출력이 정답보다 큽니다. 규칙에 어긋나는 이동을 허용하거나 점수를 더 주고 있다는 뜻입니다. 그 점수가 나올 때 주사위마다 고른 말을 출력해서 `malpan replay --play`로 확인해 보세요.";
    PARAMETERS = "A mistake with colons in its id is one example of its kind, and you can write other cells and numbers there. A cell is start, finish or its number. Where two cells share a number, the inner one has inner- before it. A route is outer, 10, 20 or 30.",
        "이름에 콜론(:)이 있는 실수는 한 가지 예일 뿐이며, 다른 칸이나 수를 넣을 수 있습니다. 칸은 start, finish 또는 적힌 수로 쓰고, 같은 수의 안쪽 칸에는 inner-를 붙입니다. 경로는 outer, 10, 20, 30으로 씁니다.";
}

pub static GIVEN_TO_ANOTHER_GAME: Complaint = Complaint {
    message: LOOKS_LIKE_DICE,
    advice: Some(const { &NAME_THE_GAME }),
};

pub static ADVICE: Advice = Advice {
    what_to_type: WHAT_TO_TYPE,
    possible_answers: POSSIBLE_ANSWERS,
    when_too_low: TOO_LOW,
    when_too_high: TOO_HIGH,
    in_page: [TOO_LOW, TOO_HIGH_IN_PAGE],
    parameters: Some(PARAMETERS),
};
