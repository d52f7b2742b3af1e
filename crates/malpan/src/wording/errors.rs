//! What the command says on standard error: refusals, advice and notes.

use std::io::{self, ErrorKind};

use malpan_core::Text;

malpan_core::sentences! {
    ERROR = "error", "오류";
    NOTE = "note", "참고";
    HELP = "help", "힌트";

    no_such_command(name) = "There is no command \"{name}\".", "없는 명령입니다: \"{name}\"";
    unexpected(argument) = "\"{argument}\" is not expected here.", "여기에 쓸 수 없는 인자입니다: \"{argument}\"";
    missing(argument) = "This is missing: {argument}", "필요한 인자가 빠졌습니다: {argument}";
    needs_value(argument) = "{argument} needs a value.", "{argument}에 값이 필요합니다.";
    bad_value(argument, value) = "{argument} cannot be \"{value}\".", "{argument}에 쓸 수 없는 값입니다: \"{value}\"";
    conflict(argument, other) = "{argument} cannot be used with {other}.", "함께 쓸 수 없습니다: {argument}, {other}";
    ARGUMENT_NOT_TEXT = "An argument is not valid text.", "글자로 읽을 수 없는 인자가 있습니다.";
    NOT_UNDERSTOOD = "The arguments are not understood.", "인자를 이해할 수 없습니다.";
    choose(valid) = "Choose one of {valid}.", "다음 중에서 고르세요: {valid}";
    name_the_game(games) = "Name the game: {games}.", "게임을 지정하세요: {games}";
    name_the_game_as_in(games, command) = "Name the game ({games}), as in: {command}", "문제 번호({games})를 지정하세요. 예: {command}";
    did_you_mean(command) = "Did you mean: {command}", "혹시 이 명령인가요? {command}";
    not_an_input(name) = "{name} is a program, and this command takes an input.", "이 명령은 입력을 받는데, 주어진 것은 프로그램입니다: {name}";
    not_a_program(name) = "There is no file \"{name}\". The judge takes the source file, or a whole command after --.",
        "없는 파일입니다: \"{name}\". 소스 파일만 적거나, 실행 명령 전체를 -- 뒤에 적으세요.";
    no_such_game(name) = "\"{name}\" is neither a game nor a file.", "세 게임의 번호도, 파일도 아닙니다: \"{name}\"";
    of_other_game(game) = "It is a mistake of {game}.", "{game}번의 실수입니다.";
    INPUT_IN_FILE = "Put the input in a file, or leave it out and paste it when asked.",
        "입력은 파일로 주거나, 파일 없이 실행한 뒤 붙여 넣으세요.";
    SEE_HELP = "Add --help to see how it is used.", "--help를 붙이면 사용법을 볼 수 있습니다.";
    WHOLE_NUMBER = "Give a whole number.", "정수를 지정하세요.";
    at_least(least) = "Give a whole number, {least} or more.", "{least} 이상의 정수를 지정하세요.";
    seconds(least) = "Give a number of seconds from {least} to 86400.", "{least} 이상 86400 이하의 초를 지정하세요.";
    ANY_SECONDS = "Give a number of seconds, such as 30 or 0.5.", "30이나 0.5처럼 초를 지정하세요.";
    out_of_range(flag, value, least, most) = "{flag} cannot be {value}: the problem allows {least} to {most}.",
        "{flag}에 쓸 수 없는 값입니다: {value}. 문제의 조건은 {least} 이상 {most} 이하입니다.";
    no_shape(flag, game) = "{flag} is not for {game}, which always has the same board and pieces.", "{game}번은 게임판과 말의 수가 정해져 있어 {flag} 옵션을 쓸 수 없습니다.";
    TURN_AND_PIECE = "write a turn and a piece, as in 3:2", "3:2처럼 턴과 말의 번호를 쓰세요";
    no_such_move(turn, piece) = "The replay has no move of piece {piece} on turn {turn}.", "{turn}턴에는 {piece}번 말의 이동이 없습니다.";
    PIECES_TO_PLAY = "Give up to ten pieces, numbered 1 to 4 or 0 to 3, as in 1,1,2,1.", "1~4나 0~3으로 번호를 매긴 말을 10개까지 적으세요. 예: 1,1,2,1";
    PIECES_FROM_ZERO = "Your pieces are numbered from 0, so your piece 0 is piece 1 here.", "말 번호가 0부터 시작하므로, 0번 말을 여기서는 1번 말이라고 부릅니다.";
    NO_CHOICES = "--play is for 17825. In this game the moves are not chosen.", "--play는 17825번에만 씁니다. 이 게임에서는 움직일 말을 고르지 않습니다.";
    TURN_RANGE = "Give the first and the last turn, as in 3..7.", "3..7처럼 처음 턴과 마지막 턴을 지정하세요.";
    replay_stops(turn) = "This replay stops after turn {turn}.", "이 재생은 {turn}턴까지만 있습니다.";
    see_mistakes(game) = "`malpan mistakes {game}` lists them.", "`malpan mistakes {game}`로 목록을 볼 수 있습니다.";

    STANDARD_INPUT = "standard input", "표준 입력";
    place(source, line, column) = "{source}: line {line}, column {column}", "{source}: {line}번째 줄, {column}번째 글자";
    place_in_batch(source, input, line, column) = "{source}: input {input}, line {line}, column {column}",
        "{source}: {input}번째 입력, {line}번째 줄, {column}번째 글자";
    skipped(line, text) = "Skipped line {line}, a title or comment: {text}", "{line}번째 줄은 제목이나 주석으로 보고 건너뛰었습니다: {text}";
    skipped_more(count) = "More title or comment lines skipped: {count}", "제목이나 주석 {count}줄을 더 건너뛰었습니다.";
    STILL_WAITING = "Still waiting for more; Ctrl-C stops.", "나머지 입력을 기다립니다. 그만두려면 Ctrl-C를 누르세요.";
    PASTE_IGNORED = "The rest of what was pasted is ignored.", "붙여 넣은 내용의 나머지는 무시했습니다.";
    end_batch(keys) = "To end the batch, press {keys}.", "끝내려면 {keys} 키를 누르세요.";

    cannot_print(why) = "Cannot print the result: {why}.", "결과를 출력할 수 없습니다: {why}.";
    cannot_read(name, why) = "Cannot read {name}: {why}.", "입력을 읽을 수 없습니다: {name} ({why})";
    cannot_write(name, why) = "Cannot write {name}: {why}.", "{name}에 쓸 수 없습니다: {why}.";
    exists(name) = "{name} already exists.", "이미 있는 파일입니다: {name}";
    is_source(name) = "{name} is a program, so it was not replaced.", "소스 파일은 덮어쓰지 않습니다: {name}";
    SHAPE_FLAGS = "Give numbers with --size, --pieces, --count or --answer.", "숫자는 --size, --pieces, --count, --answer 뒤에 적으세요.";
    USE_FORCE = "Choose another name, or add --force to replace it.", "다른 이름을 쓰거나, 덮어쓰려면 --force를 붙이세요.";
    in_use(name) = "{name} is also an input or another output of this command, so it was not replaced.",
        "이 명령의 입력이거나 다른 출력이기도 한 파일이라 덮어쓰지 않았습니다: {name}";
    OTHER_NAME = "Choose another name.", "다른 이름을 쓰세요.";
    kept_old(name) = "The judging was interrupted, so {name} was left as it was.", "채점이 중단되어 {name} 파일은 그대로 두었습니다.";
    export_exists(name) = "{name} already exists, so nothing was written.", "이미 있는 파일이 있어 아무것도 저장하지 않았습니다: {name}";
    USE_EMPTY_FOLDER = "Choose a new or empty folder.", "새 폴더나 빈 폴더를 지정하세요.";
    exported(count, name) = "Wrote {count} inputs and their answers to {name}.", "입력 {count}개와 정답을 {name}에 저장했습니다.";
    saved(name) = "Saved {name}.", "{name}에 저장했습니다.";
    saved_page(name) = "Saved {name}. Open it in a browser.", "{name}에 저장했습니다. 브라우저로 열어 보세요.";

    searching(answer, tried) = "Searching for the answer {answer}: {tried} inputs tried", "정답이 {answer}인 입력을 찾는 중: {tried}개 시도";
    not_found(answer, seconds) = "No input with the answer {answer} was found in {seconds} s (--budget).",
        "{seconds}초(--budget) 안에 정답이 {answer}인 입력을 찾지 못했습니다.";
    SEARCH_LONGER = "Try a larger --budget or another --seed.", "--budget을 늘리거나 --seed를 바꿔 보세요.";
    impossible(game, answer) = "No input of {game} has the answer {answer}.", "{game}번에는 정답이 {answer}인 입력이 없습니다.";
    inputs_repeat(count) = "Only {count} different inputs with this answer were found, so the rest repeat.",
        "이 답이 나오는 서로 다른 입력을 {count}개만 찾아서, 나머지는 중복됩니다.";

    ONE_PAGE = "There are several programs, and each gets a page of its own.", "프로그램이 여러 개라 페이지도 여러 개입니다.";
    use_folder(name) = "Give a folder: --html {name}", "폴더를 지정하세요: --html {name}";
    NOTHING_FOUND = "No program says in its path or its header that it is for one of the three games.",
        "경로나 첫머리 주석에 세 문제의 번호나 제목이 있는 프로그램이 없습니다.";
    GAME_UNKNOWN = "Neither its name, its header nor its answers tell which game it is for.",
        "파일 이름과 주석으로도, 실행해 본 결과로도 어느 문제의 풀이인지 알 수 없습니다.";
    GAME_UNKNOWN_UNBUILT = "It names no game and does not compile, so its game cannot be told. With a game, the report shows the compiler's message.",
        "문제 번호가 적혀 있지 않고 컴파일도 되지 않아 어느 문제의 풀이인지 알 수 없습니다. 번호를 지정하면 컴파일 오류를 보여 줍니다.";
    WATCH_NEEDS_ONE = "--watch needs the file of one program.", "--watch에는 프로그램 파일 하나만 지정해야 합니다.";
    INPUT_NEEDS_GAME = "--input is an input of one game, and that game is not known.", "--input이 어느 문제의 입력인지 알 수 없습니다.";
    cannot_remember(name, why) = "The results will not be remembered, because {name} cannot be written: {why}.",
        "{name}에 쓸 수 없어 결과를 기억해 두지 못합니다: {why}.";
    probable_time_out(limit) = "Probably a time-out: the program took longer than {limit} s on this input. It is being run again to make sure.",
        "시간 초과로 보입니다. 다음 입력에서 {limit}초를 넘겼습니다. 확실히 하기 위해 다시 실행합니다.";
    EMPTY_FOLDER = "There is no program for this game in this folder.", "이 폴더에는 이 문제의 프로그램이 없습니다.";
    UNKNOWN_KIND = "This is neither an executable nor a source file in a known language.",
        "실행 파일도 아니고, 지원하는 언어의 소스 파일도 아닙니다.";
    known_kinds(extensions) = "Source files end in one of {extensions}. For anything else, put its command after --.",
        "소스 파일의 확장자는 {extensions}입니다. 그 밖의 프로그램은 -- 뒤에 실행 명령을 적으세요.";
    unreadable(why) = "Cannot read it: {why}.", "읽을 수 없습니다: {why}.";
    cannot_start(why) = "It cannot be started: {why}.", "실행할 수 없습니다: {why}.";
    DISGUISED_LINK = "It is a link to another kind of file, so it was not read.", "소스가 아닌 다른 종류의 파일을 가리키는 링크라서 읽지 않았습니다.";
    source_too_large(most) = "It is larger than {most} MB, the limit for a source file.", "소스 파일의 크기 제한({most} MB)을 넘습니다.";
    no_scratch(name, why) = "The temporary folder {name} cannot be written: {why}.", "임시 폴더 {name}에 쓸 수 없습니다: {why}.";
    choose_scratch(variable) = "Set the variable {variable} to a folder that can be written.", "환경 변수 {variable}에 쓸 수 있는 폴더를 지정하세요.";
    check_tools(tools, folder) = "Check {tools}, and the temporary folder {folder}.", "{tools}의 설치 상태와 임시 폴더({folder})를 확인하세요.";
    check_variables(names) = "These variables are set, and may be the cause: {names}.", "다음 환경 변수가 원인일 수도 있습니다: {names}.";
    missing_tool(name) = "This needs {name}, which is not installed or not on the PATH.",
        "{name} 명령이 필요한데, 설치되어 있지 않거나 PATH에 없습니다.";
    TOO_BUSY = "The computer was too busy to run it.", "컴퓨터가 너무 바빠서 실행하지 못했습니다.";
    TRY_LATER = "Judge it again when less is running.", "다른 작업이 줄어든 뒤에 다시 채점하세요.";
    TOOL_KILLED = "The system ended the compiler, as it does when memory runs out.", "시스템이 컴파일러를 종료했습니다. 메모리가 부족할 때 생기는 일입니다.";
    tool_fails(path) = "{path} does not start.", "{path} 파일이 실행되지 않습니다.";
    install(how) = "One way to get it: {how}", "이렇게 설치할 수 있습니다: {how}";
}

/// The usual system errors.
pub fn reason(error: &io::Error) -> Text {
    match error.kind() {
        ErrorKind::NotFound => Text::fixed(
            "there is no such file or folder",
            "그런 파일이나 폴더가 없습니다",
        ),
        ErrorKind::IsADirectory => {
            Text::fixed("it is a folder, not a file", "파일이 아니라 폴더입니다")
        }
        ErrorKind::NotADirectory => Text::fixed(
            "a file stands where a folder is needed",
            "폴더가 있어야 할 자리에 파일이 있습니다",
        ),
        ErrorKind::AlreadyExists => Text::fixed("it already exists", "이미 있습니다"),
        ErrorKind::PermissionDenied => Text::fixed("permission is denied", "권한이 없습니다"),
        ErrorKind::StorageFull => Text::fixed("the disk is full", "디스크에 남은 공간이 없습니다"),
        _ => Text::new(|_| error.to_string()),
    }
}
