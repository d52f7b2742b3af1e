//! The sentences about a class or a study group.

use malpan_core::Text;

use crate::programs::Reason;

malpan_core::sentences! {
    MEMBER = "Member", "이름";
    PROBLEM = "Problem", "문제";
    ONE_PROGRAM = "1 program", "프로그램 1개";
    programs(count) = "{count} programs", "프로그램 {count}개";
    tally(count, verdict) = "{count} {verdict}", "{verdict} {count}개";
    BY_MISTAKE = "The most common mistakes", "많이 한 실수";
    true_rule(rule) = "True rule: {rule}", "올바른 규칙: {rule}";
    FULL_REPORT = "One program in full", "하나만 자세히 보기";
    ABOUT_PAGES = "Each verdict links to a page that shows nothing of the others, so you can send that file to its author.",
        "결과를 누르면 그 프로그램의 페이지가 열립니다. 다른 사람의 내용은 들어 있지 않으니 그 파일만 본인에게 보내면 됩니다.";

    WRONG_ANSWERS = "wrong answer", "오답";
    old_pages(names) = "These pages are not from this run, and were left as they are: {names}",
        "다음 페이지는 이번에 만든 것이 아니며 그대로 두었습니다: {names}";

    NEW = "new", "새 파일";
    EDITED = "edited", "수정됨";
    was(verdict) = "was {verdict}", "이전: {verdict}";
    changed(count) = "Changed since last time (*): {count}", "지난번과 달라진 것(*): {count}개";
    remembered(count) = "Unchanged, and so not judged again: {count} (--no-cache judges all)",
        "바뀌지 않아 건너뛴 프로그램: {count}개 (모두 채점하려면 --no-cache)";
    GOES_ON = "The judging was interrupted, and no file was saved. Run the same command to go on where it stopped.",
        "채점이 중단되어 파일은 저장하지 않았습니다. 같은 명령을 다시 실행하면 멈춘 곳부터 이어서 채점합니다.";
    unmarked(count, game) = "Files that name no problem are judged as {game} too ({count}). To skip them, leave out the game.",
        "문제 번호나 제목이 없는 파일 {count}개도 {game}번으로 채점합니다. 건너뛰려면 번호를 빼고 실행하세요.";

    NOT_JUDGED = "Left out", "채점하지 않은 파일";
    LEFT_OUT = "These were left out.", "다음은 채점하지 않았습니다.";
    counted(reason, count) = "{reason} ({count})", "{reason} ({count}개)";
    and_more(count) = "and {count} more (--verbose lists them)", "외 {count}개 (모두 보려면 --verbose)";
}

pub fn reason(reason: Reason) -> Text {
    let (english, korean) = match reason {
        Reason::NoProgram => ("No program to judge in", "채점할 프로그램이 없는 폴더"),
        Reason::Misnamed => (
            "Has a second extension; rename it",
            "확장자가 하나 더 붙음, 이름을 바꾸세요",
        ),
        Reason::Archive => ("An archive; unpack it", "압축 파일, 압축을 푸세요"),
        Reason::UnknownKind => (
            "Not a source file in a known language",
            "지원하는 언어의 소스 파일이 아님",
        ),
        Reason::Unreadable => ("Cannot be read", "읽을 수 없음"),
        Reason::Executable => (
            "An executable or a script; name the file to judge it",
            "실행 파일이나 스크립트, 채점하려면 파일을 직접 지정하세요",
        ),
        Reason::Link => (
            "A link that does not lead to a source file in this folder",
            "이 폴더 안의 소스 파일을 가리키지 않는 링크",
        ),
        Reason::SeveralGames => (
            "Names several games; give the game to judge it",
            "여러 문제가 적혀 있음, 채점하려면 번호를 지정하세요",
        ),
        Reason::MaybeDay => (
            "Its number may be a date; give the problem's number to judge it",
            "번호가 날짜일 수 있음, 채점하려면 문제 번호를 지정하세요",
        ),
        Reason::Unmarked => ("Names no problem", "문제의 번호나 제목이 없음"),
        Reason::Helper => (
            "A script that looks after the folder",
            "폴더 관리용 스크립트",
        ),
        Reason::ProblemOrDay => (
            "Its number may be another problem's; name the file to judge it",
            "다른 문제의 번호일 수 있음, 채점하려면 파일을 직접 지정하세요",
        ),
        Reason::OtherProblem => ("For another problem", "다른 문제의 파일"),
        Reason::NotCode => ("Notes, pictures and data", "문서, 그림, 데이터"),
        Reason::MadeByTools => (
            "Hidden, or made by a tool",
            "숨김 파일이거나 도구가 만든 파일",
        ),
    };
    Text::fixed(english, korean)
}
