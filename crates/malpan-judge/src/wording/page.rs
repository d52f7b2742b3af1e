//! The sentences that a page has in place of those that name a flag.

malpan_core::sentences! {
    all_right(all, suite, fresh) =
        "Every answer was right on {all} inputs: {suite} from the suite, and {fresh} newly generated.",
        "입력 {all}개에서 모두 맞았습니다. 테스트 모음에서 {suite}개, 새로 만든 것이 {fresh}개입니다.";
    MEANING_OF_PASS = "That rules out every mistake that malpan knows. Other inputs could still fail; judging again tries new ones.",
        "알려진 실수는 발견되지 않았습니다. 다른 입력에서는 틀릴 수도 있습니다. 다시 채점하면 새 입력으로 확인합니다.";
    TRY_BY_HAND = "Try this input by hand.", "이 입력을 손으로 따라가 보세요.";
    TRY_PYPY = "If it is only slow, submit it as PyPy3, which often runs the same code several times faster.",
        "느리기만 한 것이라면 PyPy3로 제출해 보세요. 같은 코드를 몇 배 빠르게 실행하기도 합니다.";
    no_time_for_fix(count) = "Time ran out before a fix was found (edits tried: {count}).",
        "수정 {count}가지를 시험하다 시간이 다 됐습니다.";
}
