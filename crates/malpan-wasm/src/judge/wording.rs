//! What the judge says only in a page.

malpan_core::sentences! {
    RECOGNISING = "Finding out which game it plays", "어느 문제의 풀이인지 확인하는 중";
    found(verdict) = "Verdict: {verdict}, on this input:", "결과: {verdict}. 틀리는 입력은 다음과 같습니다.";
    probable_time_out(limit) = "This input took longer than {limit} s. It is being run again, to be sure.",
        "이 입력에서 {limit}초를 넘겼습니다. 확실히 하려고 다시 실행하는 중입니다.";
    TRYING_OTHER_WAYS = "It does not compile as it stands. Other versions of C++ are being tried.",
        "그대로는 컴파일되지 않아 다른 C++ 버전으로도 시도하는 중입니다.";

    rough_time(times) = "A browser is slower than the site, so this limit is {times} times the site's. On a slow or busy device, even a right program can exceed it.",
        "브라우저는 채점 사이트보다 느려서 시간 제한을 {times}배로 늘려 적용했습니다. 기기가 느리거나 바쁘면 맞는 프로그램도 제한을 넘길 수 있습니다.";
    OTHER_COMPILER = "This page compiles with Clang. The site used GCC, which takes a few things that Clang does not.",
        "이 페이지는 Clang으로 컴파일합니다. 채점 사이트의 GCC와는 드물게 결과가 다를 수 있습니다.";
    OTHER_MEMORY = "If the program goes outside an array or reads a variable that has no value, it may fail differently on the site.",
        "배열 범위를 벗어나거나 초기화하지 않은 변수를 읽는 프로그램이라면 채점 사이트에서는 다르게 동작할 수 있습니다.";

    MESSAGE = "Message", "오류 메시지";
    USE_THE_COMMAND = "This does not mean that the program is wrong. The `malpan judge` command has no such limit.",
        "프로그램이 틀렸다는 뜻은 아닙니다. `malpan judge` 명령에는 이런 제약이 없습니다.";
    BROKEN = "This browser could not run the compiler or the program. Close other tabs or update the browser, and try again.",
        "이 브라우저에서 컴파일러나 프로그램을 실행하지 못했습니다. 다른 탭을 닫거나 브라우저를 업데이트한 뒤 다시 시도하세요.";
    TOO_DEEP = "The program's calls went deeper than a browser allows. Its recursion may be endless, or only deep.",
        "함수 호출이 브라우저가 허용하는 깊이를 넘었습니다. 재귀가 끝나지 않는 것일 수도, 그저 깊은 것일 수도 있습니다.";
    python_lacks(name) = "The Python in this page does not have `{name}`.", "이 페이지의 Python에서는 `{name}`을(를) 쓸 수 없습니다.";
}
