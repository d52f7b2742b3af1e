//! The sentences on what stands around a program's logic, and on what has changed since last time.

malpan_core::sentences! {
    test_count(line) = "Line {line} reads a count of tests, but the input has none.",
        "{line}번째 줄에서 테스트 케이스 수를 읽는데, 입력에는 그 수가 없습니다.";
    debug_print(line) = "Line {line} prints more than the answer.", "{line}번째 줄에서 답 말고 다른 것을 출력합니다.";
    debug_prints(lines) = "Lines {lines} print more than the answer.", "{lines}번째 줄에서 답 말고 다른 것을 출력합니다.";
    label(line) = "Line {line} prints something before the answer, which must stand alone.",
        "{line}번째 줄에서 답 앞에 다른 것을 붙여 출력합니다. 답만 출력해야 합니다.";
    bad_exit(line) = "Line {line} ends the program with an exit status other than 0.",
        "{line}번째 줄에서 0이 아닌 종료 코드로 끝납니다.";
    FIRST_CHANGE = "Change that first. The rest of this report is about your program with these changes:",
        "먼저 이렇게 고치세요. 아래 내용은 이렇게 고친 프로그램을 채점한 결과입니다.";
    TEST_COUNT_IN_BRIEF = "reads a count of tests", "테스트 케이스 수를 읽음";

    HAS_NO_PRINT = "It has no statement that prints.", "코드에 출력문이 없습니다.";
    REACHES_NO_PRINT = "It never reaches a statement that prints.", "출력문이 한 번도 실행되지 않습니다.";
    REACHES_A_PRINT = "It reaches a statement that prints, but nothing comes out. If that writes to a buffer, flush it.",
        "출력문은 실행되지만 아무것도 나오지 않습니다. 버퍼에 썼다면 flush해야 합니다.";
    NEVER_REACHED = "never reached", "실행되지 않는 곳";
    REACHED = "reached", "실행된 곳";

    outside(index, array, size) = "Index {index} is outside `{array}`, whose length is {size}.",
        "크기가 {size}인 `{array}`에 인덱스 {index}(으)로 접근합니다.";
    no_such_key(key, array) = "`{array}` has no key {key}.", "`{array}`에 없는 키로 접근합니다: {key}";
    out_of_bounds(index) = "index {index} is out of bounds", "인덱스 {index}, 범위 밖";

    gone(ids) = "`{ids}` is gone.", "지난번의 `{ids}` 실수는 고쳐졌습니다.";
    ONE_LEFT = "One mistake is left.", "실수 하나가 남았습니다.";
    TWO_LEFT = "Two mistakes are left.", "실수 두 개가 남았습니다.";
    PASSES_NOW = "The input that failed last time passes now.", "지난번에 틀린 입력은 이제 맞습니다.";
    STILL_FAILS = "The input that failed last time still fails.", "지난번에 틀린 입력에서 여전히 틀립니다.";
}
