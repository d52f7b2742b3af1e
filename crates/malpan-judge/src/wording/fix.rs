//! The sentences on a fix, on a typed-in board, and on what the failures share.

malpan_core::sentences! {
    one_way(count) = "With this change your program passes all {count} inputs tried (one way to pass):",
        "이렇게 고치면 시험한 입력 {count}개를 모두 통과합니다(고치는 방법 중 하나).";
    no_fix(count) = "No small edit made the program pass (edits tried: {count}).",
        "작은 수정 {count}가지를 시험했지만 통과하는 것은 없었습니다.";
    out_of_time(count) = "Time ran out before a fix was found (edits tried: {count}). Raise --fix-time.",
        "수정 {count}가지를 시험하다 시간이 다 됐습니다. --fix-time을 늘려 보세요.";

    WRONG_ENTRIES = "Your program behaves as if its board had these faults together:",
        "출력으로 미루어 보면 게임판에 다음 오류가 함께 있습니다.";
    instead(behaviour, rule) = "- {behaviour} By the rules: {rule}", "- {behaviour} 규칙대로라면 {rule}";
    MAYBE_THE_ENTRY = "is the entry here?", "그 값으로 보이는 곳";
    NONE_TRIED = "The time for finding a fix was over before any edit had been tried.", "수정을 하나도 시험해 보기 전에 시간이 다 됐습니다.";
    progress(before, after, tried) = "This is not enough, but your program then fails {after} of {tried} inputs, down from {before}:",
        "이렇게 고치면 아직 통과하지는 못하지만, 입력 {tried}개 중 틀리는 것이 {before}개에서 {after}개로 줄어듭니다.";
    gets_further(after, tried) = "This is not enough. Your program still fails {after} of {tried} inputs, but its first wrong move comes later:",
        "이렇게 고쳐도 입력 {tried}개 중 {after}개에서 틀리지만, 처음 틀리는 이동이 더 뒤로 갑니다.";
    removes(line, count) = "The change on line {line} removes {count} of the failures.", "{line}번째 줄을 고치면 {count}개가 줄어듭니다.";
    STILL_WRONG = "After that, it still fails this input", "그렇게 고친 뒤에도 틀리는 입력";
    PASSES_SO_FAR = "an edit here passed until time ran out", "여기를 고치니 시험한 입력은 모두 맞았습니다";
    BOARD_IN_BRIEF = "several wrong entries in the board", "게임판의 값 여러 개가 틀림";

    fails(failed, tried) = "fails {failed} of {tried} inputs tried", "입력 {tried}개 중 {failed}개 실패";
    EVERY_INPUT = "Your program fails every input that was tried, so look at what it does in every game.",
        "시험한 모든 입력에서 틀립니다. 어느 게임에서나 실행되는 부분을 확인하세요.";
    in_common(sentence) = "What the failing games share: {sentence}", "틀리는 게임의 공통점: {sentence}";
    only_those(failed, all, others) = "Your program fails {failed} of the {all} games with that, and none of the other {others}.",
        "그런 게임 {all}개 중 {failed}개에서 틀리고, 나머지 {others}개는 모두 맞습니다.";
    mostly_those(failed, all, others_failed, others) = "Your program fails {failed} of the {all} games with that, and only {others_failed} of the other {others}.",
        "그런 게임 {all}개 중 {failed}개에서 틀리고, 나머지 {others}개 중에서는 {others_failed}개만 틀립니다.";
}
