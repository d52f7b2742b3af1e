//! The sentences for a problem whose answer is any text.

malpan_core::sentences! {
    all_right(count) = "Every output was right (inputs tried: {count}).", "입력 {count}개에서 모두 맞았습니다.";
    MAY_STILL_FAIL = "Other inputs could still fail, and the site's may be larger.", "다른 입력이나 더 큰 입력에서는 틀릴 수도 있습니다.";
    MEANING_OF_PASS = "Other inputs could still fail, and the site's may be larger. A longer --budget tries more of them.",
        "다른 입력이나 더 큰 입력에서는 틀릴 수도 있습니다. 더 확인하려면 --budget을 늘리세요.";
    part_of_input(bytes) = "Part of the input ({bytes} bytes in all)", "입력의 일부 (전체 {bytes}바이트)";
    differ_on(line) = "The outputs first differ on line {line}.", "출력의 {line}번째 줄에서 처음으로 다릅니다.";
    HAS_ENDED = "(it has ended)", "(출력이 끝남)";
    ONLY_SPACES = "The outputs differ only in white space.", "두 출력은 공백만 다릅니다.";
    ONE_RIGHT_ANSWER = "One right answer", "정답의 한 예";
    CHECKER = "The checker says", "채점기의 메시지";
}
