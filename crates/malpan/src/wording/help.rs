//! The texts of `--help` and of the manual page.

malpan_core::sentences! {
    ABOUT = "Solve, replay and judge Baekjoon 17780, 17837 and 17825", "백준 17780, 17837, 17825번을 풀고, 재생하고, 채점합니다";
    USAGE = "Usage", "사용법";
    COMMANDS = "Commands", "명령";
    ARGUMENTS = "Arguments", "인자";
    OPTIONS = "Options", "옵션";
    HELP = "Show this help", "이 도움말을 보여 줍니다";
    VERSION = "Show the version", "버전을 보여 줍니다";
    LANG = "Language (default: the system's)", "언어 (기본값: 시스템 언어)";
    COLOR = "When to use colour (auto obeys NO_COLOR)", "색 사용 여부 (auto는 NO_COLOR를 따릅니다)";
    game(number, slug, title) = "{number} or {slug}: {title}", "{number} 또는 {slug}: {title}";
    FILE = "The input. Without it, or with -, standard input", "입력 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다";

    JUDGE = "Find a small input on which a program fails, and name the mistake",
        "프로그램이 틀리는 작은 입력을 찾고 어떤 실수인지 알려 줍니다";
    PROGRAM = "Source files, executables, or folders. Without GAME, the judge works it out",
        "소스 파일, 실행 파일, 또는 폴더. GAME을 생략하면 어느 문제인지 알아서 찾습니다";
    COMMAND = "After --, any command. It is run without a shell", "-- 뒤에 적는 임의의 명령. 셸 없이 실행합니다";
    HINT = "Give the failing input, but not the cause", "틀리는 입력만 알려 주고 원인은 숨깁니다";
    VERBOSE = "Show the whole report, and every file that is left out", "결과와 채점하지 않은 파일을 줄이지 않고 모두 보여 줍니다";
    AT = "Open at this move, as in 3:2 for turn 3, piece 2", "이 이동부터 보여 줍니다 (예: 3턴의 2번 말은 3:2)";
    PROBLEM = "Judge against another problem's folder", "다른 문제의 폴더를 기준으로 채점합니다";
    PROBLEMS = "Look numbers up in a tree of such folders (or set MALPAN_PROBLEMS)", "이 폴더 안에서 문제 번호를 찾습니다 (MALPAN_PROBLEMS로도 지정)";
    REFERENCE = "Judge against this right solution", "이 정답 코드를 기준으로 채점합니다";
    GENERATOR = "Make its inputs with this program, which gets a seed", "시드를 인자로 받아 입력을 출력하는 프로그램";
    MEMBER_LEVEL = "How deep in the folder the members' names are (the top is 1)", "이름이 폴더의 몇 번째 단계에 있는지 (맨 위가 1)";
    ONLY_INPUT = "Run just this input, to check a fix", "이 입력만 실행합니다 (고친 뒤 확인용)";
    JUDGE_BUDGET = "Time for fresh inputs after the suite (default: 3)", "테스트 모음 다음에 새 입력을 시험할 시간 (기본값: 3초)";
    WATCH = "Judge one program again each time that it is saved", "프로그램 하나를 저장할 때마다 다시 채점";
    MAX_TIME = "Time for the rest of judging one program (default: the whole suite, then 90)", "프로그램 하나를 채점하는 최대 시간, --budget과 --fix-time은 별도 (기본값: 테스트 모음을 끝낸 뒤 90초)";
    FIX_TIME = "Time to look for a fix (default: 20, or 0 for several programs)", "고칠 곳을 찾는 데 쓸 시간 (기본값: 20초, 프로그램이 여러 개면 0초)";
    PLAY = "Check a line of 17825: the piece for each die, as in 1,1,2", "17825번의 이동 순서를 확인합니다. 주사위마다 고른 말을 적습니다 (예: 1,1,2)";
    JUDGE_SEED = "Generate the same inputs each time", "생성할 입력을 고정합니다";
    TIME_LIMIT = "CPU time for one run (default: the site's)", "한 번 실행의 CPU 시간 제한 (기본값: 채점 사이트와 같음)";
    MEMORY_LIMIT = "Memory for one run (default: the site's)", "한 번 실행의 메모리 제한 (기본값: 채점 사이트와 같음)";
    PYPY = "Run Python with PyPy", "파이썬을 PyPy로 실행합니다";
    NO_CACHE = "Judge a class's unchanged programs again too", "여러 프로그램을 채점할 때 바뀌지 않은 것도 다시 채점합니다";
    NO_SANDBOX = "Let programs use your files and the network", "프로그램이 내 파일과 네트워크를 쓸 수 있게 합니다";
    JUDGE_JSON = "Print one line of JSON for each program", "프로그램마다 JSON 한 줄을 출력합니다";
    JUDGE_HTML = "Save the report as a page; with OUT/, an index and a page each",
        "결과를 웹 페이지로 저장합니다. OUT/ 폴더에는 전체 표와 프로그램별 페이지";
    CSV = "Save the table of verdicts for a spreadsheet", "결과 표를 엑셀에서 열 수 있게 저장합니다";
    JUDGE_FORCE = "Let --html and --csv replace a file", "--html과 --csv가 기존 파일을 덮어쓰게 합니다";

    SOLVE = "Print the answer to an input", "입력의 정답을 출력합니다";
    BATCH = "Read inputs back to back; print one answer a line", "여러 입력을 이어서 읽고 한 줄에 하나씩 답을 출력합니다";
    JOBS = "Threads for --batch (default: all cores)", "--batch에 쓸 스레드 수 (기본값: 모든 코어)";

    REPLAY = "Show every move and the rule behind it", "모든 이동과 그 이유가 되는 규칙을 보여 줍니다";
    TURNS = "Only these turns (17825: dice): 3..7, 3.., ..7 or 3", "이 턴(17825번은 주사위)만 보여 줍니다: 3..7, 3.., ..7, 3";
    MISTAKE = "Show the game with this mistake too; twice for a pair", "이 실수를 한 게임도 함께 보여 줍니다 (두 번까지)";
    GOT = "List the mistakes that would print N", "N을 출력하게 만드는 실수를 찾습니다";
    TEXT = "Plain text, even in a terminal", "터미널에서도 일반 텍스트로 출력합니다";
    STATES = "Only the state after each move, to compare with your own", "이동마다 상태만 한 줄씩 출력합니다 (내 출력과 비교할 때)";
    REPLAY_JSON = "Print JSON", "JSON으로 출력합니다";
    REPLAY_HTML = "Save a web page that works offline", "인터넷 없이 열리는 웹 페이지로 저장합니다";
    REPLAY_FORCE = "Replace OUT if it exists", "OUT이 이미 있으면 덮어씁니다";

    RULES = "Explain a game and its input, with pictures", "게임의 규칙과 입력을 그림과 함께 설명합니다";
    MISTAKES = "List the known mistakes, and explain each with an input", "알려진 실수의 목록과, 그 실수가 드러나는 입력을 보여 줍니다";
    ID = "Explain this mistake", "이 실수를 자세히 설명합니다";
    ALL_MISTAKES = "Explain every mistake", "모든 실수를 자세히 설명합니다";
    EXAMPLE = "Print only its input, to pipe into replay or a program", "예시 입력만 출력합니다 (replay나 내 프로그램에 넣을 때)";

    GENERATE = "Print valid random inputs", "조건에 맞는 입력을 무작위로 만듭니다";
    COUNT = "How many (default: 1)", "만들 개수 (기본값: 1)";
    GENERATE_SEED = "The same seed gives the same inputs (default: a new one)", "같은 시드는 같은 입력을 만듭니다 (기본값: 매번 다름)";
    SIZE = "The size of the board, in 17780 and 17837", "게임판의 크기 (17780번, 17837번)";
    PIECES = "The number of pieces, in 17780 and 17837", "말의 개수 (17780번, 17837번)";
    ANSWER = "Only inputs whose answer is A", "정답이 A인 입력만 만듭니다";
    GENERATE_BUDGET = "How long to search for each (default: 30)", "하나를 찾는 데 쓸 시간(초) (기본값: 30)";

    EXPORT = "Write the test suite as NAME.in and NAME.out files", "테스트 모음을 NAME.in, NAME.out 파일로 저장합니다";
    DIR = "The folder. It is made if need be; nothing is overwritten", "저장할 폴더. 없으면 만들고, 있는 파일은 덮어쓰지 않습니다";
    NUMBERED = "Name the files 001, 002 and so on, which gives no trap away", "함정이 드러나지 않게 파일 이름을 001, 002처럼 번호로 붙입니다";
    COMPLETIONS = "Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다";
    SHELL = "bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell, elvish 중 하나";

    MAN = "Print the manual page, for man to show", "man으로 볼 수 있는 설명서를 출력합니다";
    NAME = "Name", "이름";
    SYNOPSIS = "Synopsis", "사용법";
    EXIT_STATUS = "Exit status", "종료 코드";
    DONE = "Done; every judged program passed", "완료. 채점한 프로그램이 모두 통과함";
    FAILED = "A judged program failed", "채점한 프로그램이 틀림";
    REFUSED = "Bad usage, bad input or a missing compiler", "잘못된 사용법이나 입력, 또는 컴파일러 없음";
    INTERRUPTED = "Interrupted", "중단됨";
}
