//! Every sentence of a report.

pub mod fix;
pub mod habits;
mod interface;
pub mod line;
pub mod moves;
pub mod text;

use std::time::Duration;

use malpan_core::Text;

use crate::run::host::{Gap, Stage};
use crate::run::trial::Verdict;
pub use interface::Interface;

malpan_core::sentences! {
    ONE_RUN = "1 run", "1회 실행";
    runs(count) = "{count} runs", "{count}회 실행";
    INPUT = "Input", "입력";
    RIGHT_ANSWER = "Right answer", "정답";
    YOUR_OUTPUT = "Your output", "내 출력";
    STANDARD_ERROR = "Standard error", "오류 출력";
    ANOTHER_RUN = "Another run", "다시 실행한 결과";
    COMPILER_MESSAGE = "Message", "오류 메시지";
    MOST_USED = "Most used", "최대 사용량";
    NOTE = "Note", "참고";

    ONE_INPUT_RIGHT = "The answer to this one input is right. Judge again without --input to try the others.",
        "이 입력 하나에 대한 답은 맞습니다. 다른 입력도 확인하려면 --input 없이 다시 채점하세요.";
    suite_right(suite) = "Every answer was right on the {suite} inputs of the suite.",
        "테스트 모음의 입력 {suite}개에서 모두 맞았습니다.";
    usage(time, time_limit, memory, memory_limit) =
        "{time} s of CPU time (limit {time_limit} s) and {memory} MB (limit {memory_limit} MB)",
        "CPU 시간 {time}초(제한 {time_limit}초), 메모리 {memory} MB(제한 {memory_limit} MB)";

    compiler_stopped(time, memory) = "The compiler crashed, or took more than {time} s or {memory} MB.",
        "컴파일러가 비정상 종료했거나 제한({time}초, {memory} MB)을 넘겼습니다.";
    INTERRUPTED = "The judge was interrupted.", "채점이 중단되었습니다.";
    interrupted_after(count) = "The judge was interrupted after input {count}, with no failure so far.",
        "입력 {count}개를 확인하고 중단되었습니다. 여기까지는 틀린 것이 없었습니다.";
    OUT_OF_TIME = "The time for judging (--max-time) ran out before the suite was finished.",
        "테스트 모음을 끝내기 전에 채점에 쓸 시간(--max-time)이 다 되었습니다.";
    right_so_far(count) = "Inputs tried so far: {count}, with no failure. Without --max-time, the suite is always finished.",
        "지금까지 확인한 입력 {count}개는 모두 맞았습니다. --max-time 없이 채점하면 테스트 모음을 끝까지 확인합니다.";
    broken_toolchain(language) = "Even a one-line {language} program fails on this computer, so yours was not judged.",
        "이 컴퓨터에서는 한 줄짜리 {language} 프로그램도 실행되지 않아 채점하지 못했습니다.";
    toolchain_said(message) = "The message was: {message}", "오류 메시지: {message}";
    too_old(needed, installed, line) = "Line {line} needs {needed}, and this computer has {installed}, so the program was not judged.",
        "{line}번째 줄에는 {needed} 이상이 필요한데 이 컴퓨터에는 {installed} 버전이 있어 채점하지 못했습니다.";
    INSTALL_NEWER = "Install a newer version, and judge it again.", "더 새로운 버전을 설치한 뒤 다시 채점하세요.";
    not_known_harmless(why, line, code) = "Line {line} has `{code}`, which is not known to be harmless, and this computer cannot confine programs. {why}",
        "{line}번째 줄의 `{code}` 부분이 안전한지 알 수 없는데, 이 컴퓨터에서는 프로그램을 격리할 수 없습니다. {why}";
    cannot_be_checked(why) = "malpan cannot check whether this source is harmless, and this computer cannot confine programs. {why}",
        "이 소스가 안전한지 확인할 수 없는데, 이 컴퓨터에서는 프로그램을 격리할 수 없습니다. {why}";
    not_run(risk) = "It was not run. {risk}", "실행하지 않았습니다. {risk}";
    NAME_IT = "Read it. If you trust it, name the file itself, or add --no-sandbox.",
        "코드를 읽어 보고 믿을 수 있다면 파일을 직접 지정하거나 --no-sandbox를 붙이세요.";
    no_edits_run(risk) = "No fix was looked for, since an edit could switch on code that never runs now. {risk}",
        "코드를 고쳐 보면 지금은 실행되지 않는 부분이 실행될 수 있어서 고칠 곳은 찾지 않았습니다. {risk}";
    LOST_STAGE = "A part of the explanation is missing, through a fault in malpan. The verdict stands.",
        "malpan의 오류로 설명의 일부가 빠졌습니다. 채점 결과는 그대로 믿어도 됩니다.";
    CUT_SHORT = "The judge was cut short. A full run may find a smaller input, or the cause.",
        "채점이 도중에 끝났습니다. 끝까지 실행하면 더 작은 입력이나 원인을 찾을 수도 있습니다.";

    passes_as(own, other, title) = "This program fails as {own}, but passes as {other} ({title}).",
        "이 프로그램은 {own}번으로는 틀리지만 {other}번({title})으로는 통과합니다.";
    written_for(other, title) = "This program seems to be written for {other} ({title}). Judge it as that game.",
        "{other}번({title})의 풀이로 보입니다. 그 번호로 채점해 보세요.";
    BEHAVES_AS_IF = "Your program behaves as if it had this mistake", "출력으로 미루어 본 원인";
    RARER_ONE_TOO = "It has a rarer one too", "가끔만 드러나는 또 다른 원인";
    ON_THIS_INPUT = "On this input it behaves as if it had this mistake", "이 입력에서 틀린 원인으로 보이는 것";
    MAYBE_MORE = "Not all of its other answers fit that mistake, so there may be more to it.",
        "이 실수와 맞지 않는 출력도 있어서, 다른 원인이 더 있을 수 있습니다.";
    AT_ONCE = "Your program seems to move all the pieces at the same moment (pieces-move-at-once). They move one at a time, in the order of their numbers, and each sees the moves before it.",
        "모든 말을 한꺼번에 옮기고 있는 것으로 보입니다(pieces-move-at-once). 말은 번호 순서대로 하나씩 움직이고, 뒤의 말은 앞의 말이 움직인 뒤의 판에서 움직입니다.";
    AT_ONCE_IN_BRIEF = "moves all pieces at once", "모든 말을 한꺼번에 옮김";
    FITS_AS_WELL = "Fits as well", "다른 가능성";
    RARE = "It shows so rarely that online judges have accepted programs with it.",
        "아주 드물게 드러나는 실수라, 이 실수가 있는 코드가 온라인 채점을 통과한 사례도 있습니다.";
    rare_exactly(wrong, all) =
        "It shows on only {wrong} of the {all} inputs: so rarely that online judges have accepted programs with it.",
        "입력 {all}개 중 {wrong}개에서만 드러나는 드문 실수라, 이 실수가 있는 코드가 온라인 채점을 통과한 사례도 있습니다.";
    SUSPECTS = "There was no time to confirm a cause. Each of these would give the outputs that were seen:",
        "원인을 확인할 시간이 부족했습니다. 지금까지의 출력과 맞는 실수는 다음과 같습니다.";
    suspect(ids, titles) = "- {ids}: {titles}", "- {titles}({ids})";
    UNKNOWN = "No known mistake gives the same outputs as your program.",
        "알려진 실수 중에는 이 프로그램과 똑같은 출력을 내는 것이 없습니다.";
    VARIES = "The program gives different results for the same input. Look for an uninitialised variable, an index out of range, the order of a set, or random numbers.",
        "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, set의 순서, 난수가 있는지 확인하세요.";

    over_time(limit) = "The program took longer than the limit of {limit} s of CPU time, and did so again when run alone. It is too slow, or it loops for ever.",
        "CPU 시간 제한 {limit}초를 넘겼고, 단독으로 다시 실행해도 마찬가지였습니다. 너무 느리거나 무한 루프에 빠졌습니다.";
    stopped_at(limit) = "The program took longer than the limit of {limit} s of CPU time, and did so again when run alone.",
        "CPU 시간 제한 {limit}초를 넘겼고, 단독으로 다시 실행해도 마찬가지였습니다.";
    kept_waiting(limit) = "The program was still waiting after the limit of {limit} s, and again when run alone. It sleeps, or waits for something that never comes.",
        "시간 제한 {limit}초가 지나도록 기다리기만 했고, 단독으로 다시 실행해도 마찬가지였습니다. sleep 중이거나 오지 않는 것을 기다리고 있습니다.";
    over_memory(limit) = "The program needed more than the limit of {limit} MB of memory. Look for endless recursion, or a collection that keeps growing.",
        "메모리 제한 {limit} MB를 넘겼습니다. 재귀가 끝나지 않거나 자료 구조가 계속 커지는지 확인하세요.";
    over_output(size) = "The program printed {size} MB and was stopped. Look for a print inside a loop.",
        "{size} MB를 출력해서 멈췄습니다. 반복문 안에 출력이 있는지 확인하세요.";
    over_files(size) = "The program wrote more than {size} MB to files and was stopped. Look for a log that is written inside a loop.",
        "파일에 {size} MB 넘게 써서 멈췄습니다. 반복문 안에서 로그를 남기는지 확인하세요.";
    too_slow(used, limit) = "The run took {used} s of CPU time, and the limit is {limit} s.",
        "CPU 시간을 {used}초 썼습니다. 제한은 {limit}초입니다.";

    PRINTED_NOTHING = "The program printed nothing.", "아무것도 출력하지 않았습니다.";
    NO_NUMBER = "The output does not end in a whole number. Print the answer and nothing else.",
        "출력이 정수로 끝나지 않습니다. 답만 출력하세요.";
    DEBUG_THEN_RIGHT = "The last line has the right answer, but other lines come before it. Remove the debug prints.",
        "마지막 줄의 답은 맞지만 그 앞에 다른 출력이 있습니다. 디버그 출력을 지우세요.";
    DEBUG_THEN_WRONG = "Other lines come before the answer: remove the debug prints. The last line is wrong too.",
        "답 앞에 다른 출력이 있으니 디버그 출력을 지우세요. 마지막 줄의 답도 틀렸습니다.";
    RIGHT_BUT_NOT_ALONE = "The number is right, but it must stand alone, with not even a space or an empty line before it.",
        "숫자는 맞지만 숫자만 출력해야 합니다. 앞에 공백이나 빈 줄도 없어야 합니다.";
    WRONG_AND_NOT_ALONE = "The number is wrong, and it must also stand alone, with nothing before it.",
        "답이 틀렸습니다. 또한 다른 내용 없이 숫자만 출력해야 합니다.";

    RIGHT_BUT_STATUS = "The answer is right, but a run must also end with exit status 0.", "답은 맞지만 종료 코드도 0이어야 합니다.";
    NEEDS_STATUS_0 = "A run must end with exit status 0.", "종료 코드는 0이어야 합니다.";
    exited(status) = "The program ended with exit status {status}.", "프로그램의 종료 코드는 {status}입니다.";
    STOPPED = "The program was stopped.", "프로그램을 강제로 멈췄습니다.";
    crashed(signal) = "The program crashed ({signal}).", "프로그램이 비정상 종료했습니다({signal}).";
    OR_BAD_INDEX = "In C and C++, an index out of range can cause this too.", "C와 C++에서는 배열 범위를 벗어나도 이렇게 될 수 있습니다.";
    LOOK_FOR_BAD_INDEX = "Look for an index out of range, or endless recursion.",
        "배열 범위를 벗어났거나 재귀가 끝나지 않는지 확인하세요.";
    LOOK_FOR_DIVISION = "Look for a division by zero.", "0으로 나누는 곳이 있는지 확인하세요.";
    LOOK_FOR_RETURN = "Look for a function that should return a value and does not.",
        "값을 반환해야 하는데 return이 빠진 함수가 있는지 확인하세요.";

    reads_file(name) = "The program reads the file {name}. The input comes on standard input: read that instead.",
        "프로그램이 {name} 파일을 읽습니다. 입력은 표준 입력으로 주어지니 표준 입력을 읽도록 고치세요.";
    reads_file_on(name, line) = "The program reads the file {name} (line {line}). The input comes on standard input: read that instead.",
        "프로그램이 {name} 파일({line}번째 줄)을 읽습니다. 입력은 표준 입력으로 주어지니 표준 입력을 읽도록 고치세요.";
    KEPT_FROM_FILE = "It ran in a temporary folder and could not reach your files, so none of them was read or changed.",
        "프로그램은 임시 폴더에 격리되어 실행되었으므로, 내 파일을 실제로 읽거나 바꾸지는 못했습니다.";
    RIGHT_WITH_FILE = "With the input put in that file, every answer was right.", "그 파일에 입력을 넣어 주었을 때는 답이 모두 맞았습니다.";
    writes_file(name, line) = "The program writes to the file {name} (line {line}). Print the answer on standard output instead.",
        "프로그램이 {name} 파일({line}번째 줄)에 출력합니다. 답은 표준 출력으로 내보내세요.";
    RIGHT_THROUGH_FILES = "Judged through its files, every answer was right.", "그 파일을 통해 채점했을 때는 답이 모두 맞았습니다.";
    second_public_class(class) = "The site would not compile this: only Main may be a public class. Remove `public` before {class}.",
        "채점 사이트에서는 컴파일되지 않습니다. public 클래스는 Main 하나여야 하니 {class} 앞의 public을 지우세요.";
    newer_java(message) = "This needs a newer Java than Java 11, so the site may not compile it. As Java 11: {message}",
        "Java 11보다 새로운 기능을 써서 채점 사이트에서는 컴파일되지 않을 수 있습니다. Java 11의 오류: {message}";
    needs_version(version) = "This compiles as {version}, but not as C++17. Choose {version} when you submit it.",
        "C++17로는 컴파일되지 않습니다. 제출할 때 언어는 {version} 버전을 고르세요.";
    narrowing(message) = "The site would not compile this, because a number does not fit the type that it initialises: {message}",
        "초기화하는 값이 자료형에 맞지 않아 채점 사이트에서는 컴파일되지 않습니다: {message}";
    missing_return(message) = "A function ends without a `return`, which can make a C++ program crash or loop. The compiler warns: {message}",
        "return 없이 끝나는 함수가 있습니다. C++에서는 이 때문에 비정상 종료하거나 무한 루프에 빠질 수 있습니다. 컴파일러의 경고: {message}";
    always_prints(number) = "The program printed {number} for every input.", "모든 입력에서 출력이 {number}입니다.";
    IS_INPUT_READ = "Check that it reads standard input.", "표준 입력을 읽고 있는지 확인하세요.";
    rename_class(class) = "Before you submit, rename the class {class} to Main.", "제출하기 전에 {class} 클래스의 이름을 Main으로 바꾸세요.";
    REMOVE_PACKAGE = "Before you submit, remove the package line: the site starts plain Main.",
        "채점 사이트는 패키지 없는 Main을 실행하므로, 제출하기 전에 package 줄을 지우세요.";
    visual_studio_only(name) = "Only Visual Studio has {name}. malpan used a substitute, but the site would not compile it.",
        "{name}은(는) Visual Studio에만 있습니다. 여기서는 대체해서 실행했지만 채점 사이트에서는 컴파일되지 않습니다.";

    ALSO_EXTRA_OUTPUT = "On another input the program printed more than the answer. Remove the debug prints.",
        "다른 입력에서는 답 말고 다른 것도 출력했습니다. 디버그 출력을 지우세요.";
    ALSO_BAD_EXIT = "On another input the program answered, but did not end with exit status 0.",
        "다른 입력에서는 답을 출력한 뒤 0이 아닌 종료 코드로 끝났습니다.";
    ALSO_WRONG = "On another input the program gave a wrong answer. Judge it again once this is fixed.",
        "다른 입력에서는 틀린 답을 냈습니다. 이것을 고친 뒤 다시 채점하세요.";
    ALSO_CRASHED = "On another input the program crashed. Judge it again once this is fixed.",
        "다른 입력에서는 런타임 에러가 났습니다. 이것을 고친 뒤 다시 채점하세요.";
    ALSO_NO_NUMBER = "On another input the program printed no answer.", "다른 입력에서는 답을 출력하지 않았습니다.";
    ALSO_OVER_LIMIT = "On another input the program went over the limit on memory or output.",
        "다른 입력에서는 메모리나 출력 제한을 넘겼습니다.";
    also_slow(limit) = "On another input the program also took longer than the time limit of {limit} s.",
        "다른 입력에서는 시간 제한 {limit}초도 넘겼습니다.";

    lacks_header(message) = "This compiles here only with more headers than it includes. The site may need them too: {message}",
        "여기서는 헤더를 더 넣어야 컴파일됩니다. 채점 사이트에서도 #include가 더 필요할 수 있습니다: {message}";

    NO_EXCEPTIONS = "The C++ in this page has no `try` or `throw`.", "이 페이지의 C++에서는 `try`와 `throw`를 쓸 수 없습니다.";
    NO_THREADS = "The compiler in this page has no threads.", "이 페이지의 컴파일러에서는 스레드를 쓸 수 없습니다.";
    NO_SUCH_HEADER = "The compiler here does not have a header that the program includes. Check its spelling, or remove it if it is not needed.",
        "프로그램이 include하는 헤더가 이 컴파일러에 없습니다. 철자를 확인하고, 필요 없는 헤더라면 지우세요.";
    NO_SUCH_FUNCTION = "The program could not be linked. It may use a function that a browser does not have, or one that it never defines.",
        "링크하지 못했습니다. 브라우저에 없는 함수나, 선언만 하고 정의하지 않은 함수를 쓰는지 확인하세요.";
    NAME_IS_TAKEN = "A name in the program is also a name in this compiler's standard library. Rename it, and judge again.",
        "프로그램에서 쓴 이름이 이 컴파일러의 표준 라이브러리에도 있습니다. 이름을 바꾼 뒤 다시 채점하세요.";
    ONLY_GCC = "The program uses something that only GCC has, and the compiler here is another one.",
        "GCC에만 있는 기능을 썼는데, 여기서는 다른 컴파일러를 씁니다.";
    OTHER_LIBRARY = "The standard library here refuses the way that the program uses it. The site's library may not.",
        "이 컴파일러의 표준 라이브러리에서는 컴파일되지 않습니다. 채점 사이트의 라이브러리에서는 될 수도 있습니다.";

    passes_as_in_brief(game) = "passes as {game}", "{game}번으로는 통과";
    written_for_in_brief(game) = "seems written for {game}", "{game}번 풀이로 보임";
    reads_in_brief(name) = "reads {name}", "{name} 파일을 읽음";
    writes_in_brief(name) = "writes {name}", "{name} 파일에 출력함";
    refused_in_brief(name) = "was refused {name}", "{name} 파일 접근이 차단됨";
    exit_status(status) = "exit status {status}", "종료 코드 {status}";
    UNKNOWN_IN_BRIEF = "no known mistake fits", "알려진 실수와 다름";
    WRONG_START_IN_BRIEF = "wrong before the first move", "첫 이동 전부터 틀림";
    wrong_turn_in_brief(turn) = "first wrong on turn {turn}", "{turn}번째 턴에서 처음 틀림";
    wrong_move_in_brief(turn, piece) = "first wrong on turn {turn} at piece {piece}", "{turn}번째 턴의 {piece}번 말에서 처음 틀림";
    wrong_die_in_brief(die) = "first wrong on die {die}", "{die}번째 주사위에서 처음 틀림";
    VARIES_IN_BRIEF = "answers vary", "실행할 때마다 답이 다름";
    NO_NUMBER_IN_BRIEF = "prints no answer", "답을 출력하지 않음";
    EXTRA_OUTPUT_IN_BRIEF = "extra output", "불필요한 출력";
    SLOW_IN_BRIEF = "too slow", "너무 느림";
}

impl Verdict {
    pub fn title(self) -> Text {
        match self {
            Self::Passed => Text::fixed("passed", "통과"),
            Self::WrongAnswer => Text::fixed("wrong answer", "틀렸습니다"),
            Self::TimeLimit => Text::fixed("time limit", "시간 초과"),
            Self::MemoryLimit => Text::fixed("memory limit", "메모리 초과"),
            Self::OutputLimit => Text::fixed("output limit", "출력 초과"),
            Self::RuntimeError => Text::fixed("runtime error", "런타임 에러"),
            Self::CompileError => Text::fixed("compile error", "컴파일 에러"),
            Self::NotJudged => Text::fixed("not judged", "채점 못 함"),
        }
    }
}

impl Stage {
    pub fn title(self) -> Text {
        let (english, korean) = match self {
            Self::Building => ("Building", "빌드 중"),
            Self::Suite(_) => ("Suite", "테스트 모음"),
            Self::Fresh(_) => ("Fresh inputs", "새 입력"),
            Self::ConfirmingTimeOut => {
                ("Checking a time-out again", "시간 초과를 다시 확인하는 중")
            }
            Self::Naming => ("Looking for the cause", "원인을 찾는 중"),
            Self::Shrinking => ("Making the input smaller", "입력을 줄이는 중"),
            Self::Recording => (
                "Following your program's moves",
                "프로그램의 이동을 따라가는 중",
            ),
            Self::Timing => (
                "Timing the lines of your program",
                "시간이 걸리는 곳을 찾는 중",
            ),
            Self::Fixing => ("Looking for a fix", "고칠 곳을 찾는 중"),
            Self::Verifying => ("Judging a possible fix", "고친 코드를 채점하는 중"),
            Self::Comparing => (
                "Looking for what the failing games share",
                "틀리는 게임의 공통점을 찾는 중",
            ),
        };
        Text::fixed(english, korean)
    }
}

pub fn gap(gap: Gap) -> Text {
    match gap {
        Gap::Exceptions => NO_EXCEPTIONS,
        Gap::Threads => NO_THREADS,
        Gap::Function => NO_SUCH_FUNCTION,
        Gap::Header => NO_SUCH_HEADER,
        Gap::NameIsTaken => NAME_IS_TAKEN,
        Gap::OnlyGcc => ONLY_GCC,
        Gap::OtherLibrary => OTHER_LIBRARY,
    }
}

pub fn run_count(count: u64) -> Text {
    if count == 1 { ONE_RUN } else { runs(count) }
}

/// To the millisecond, with no zeros at the end.
pub fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}

pub fn count(number: usize) -> String {
    malpan_core::unstable::grouped(number as u64)
}

/// As one paragraph.
pub fn together(first: Text, others: impl IntoIterator<Item = Text>) -> Text {
    Text::join([first].into_iter().chain(others), " ")
}
