//! Why a program could not be judged, and what to do about it.

use malpan_core::{Lang, say};

use crate::failure::reason;
use crate::judge::{Outcome, Problem, Report, Tool};
use crate::view::message;

/// Tells on standard error why the request could not be carried out, if it could not.
pub fn complain<C>(report: &Report<C>, lang: Lang) {
    let Outcome::Unfinished(problem) = &report.outcome else {
        return;
    };
    if !matches!(
        problem,
        Problem::Compile(_) | Problem::CompilerStopped | Problem::Interrupted
    ) {
        let (program, cause) = (&report.program, cause(problem, lang));
        message::error(&format!("{program}: {cause}"), lang);
        if let Some(text) = advice(problem, lang) {
            message::advice(&text, lang);
        }
    }
}

pub fn cause(problem: &Problem, lang: Lang) -> String {
    match problem {
        Problem::Compile(message) => {
            let mut lines = message.lines().map(str::trim);
            let blame = (lines.clone()).find(|line| line.contains("rror"));
            blame.or(lines.next()).unwrap_or_default().to_owned()
        }
        Problem::CompilerStopped => say!(
            lang,
            "The compiler crashed, or took too much time or memory.",
            "컴파일러가 비정상 종료했거나 시간이나 메모리를 너무 많이 썼습니다."
        ),
        Problem::Missing(tool) => {
            let name = tool.names()[0];
            say!(
                lang,
                "This needs {name}, which is not installed or not on the PATH.",
                "{name} 명령이 필요한데, 설치되어 있지 않거나 PATH에 없습니다."
            )
        }
        Problem::Unreadable(error) => {
            let why = reason(error, lang);
            say!(
                lang,
                "It cannot be read: {why}.",
                "읽을 수 없습니다: {why}."
            )
        }
        Problem::UnknownKind => say!(
            lang,
            "This is neither an executable nor a source file in a known language.",
            "실행 파일도 아니고, 지원하는 언어의 소스 파일도 아닙니다."
        ),
        Problem::EmptyFolder => say!(
            lang,
            "There is no program in this folder.",
            "이 폴더에는 프로그램이 없습니다."
        ),
        Problem::Start(error) => {
            let why = reason(error, lang);
            say!(
                lang,
                "It cannot be started: {why}.",
                "실행할 수 없습니다: {why}."
            )
        }
        Problem::Scratch(error) => {
            let why = reason(error, lang);
            say!(
                lang,
                "The temporary folder cannot be written: {why}.",
                "임시 폴더에 쓸 수 없습니다: {why}."
            )
        }
        Problem::Interrupted => say!(lang, "The judge was interrupted.", "채점이 중단되었습니다."),
    }
}

fn advice(problem: &Problem, lang: Lang) -> Option<String> {
    Some(match problem {
        Problem::Missing(tool) => {
            let how = installation(*tool);
            say!(
                lang,
                "One way to get it: {how}",
                "이렇게 설치할 수 있습니다: {how}"
            )
        }
        Problem::UnknownKind | Problem::EmptyFolder => say!(
            lang,
            "Source files end in .c, .cpp, .py, .java, .js, .rs, .kt or .go. For anything else, put its command after --.",
            "소스 파일의 확장자는 .c, .cpp, .py, .java, .js, .rs, .kt, .go입니다. 그 밖의 프로그램은 -- 뒤에 실행 명령을 적으세요."
        ),
        _ => return None,
    })
}

fn installation(tool: Tool) -> &'static str {
    let [windows, macos, debian] = match tool {
        Tool::C | Tool::Cpp => [
            "https://www.msys2.org (pacman -S mingw-w64-ucrt-x86_64-gcc)",
            "xcode-select --install",
            "sudo apt install g++",
        ],
        Tool::Python => [
            "https://www.python.org/downloads/",
            "brew install python",
            "sudo apt install python3",
        ],
        Tool::PyPy => [
            "https://pypy.org/download.html",
            "brew install pypy3",
            "sudo apt install pypy3",
        ],
        Tool::Javac | Tool::Java => [
            "https://adoptium.net",
            "brew install --cask temurin",
            "sudo apt install default-jdk",
        ],
        Tool::Node => [
            "https://nodejs.org",
            "brew install node",
            "sudo apt install nodejs",
        ],
        Tool::Kotlin => ["https://kotlinlang.org/docs/command-line.html"; 3],
        Tool::Rust => ["https://rustup.rs"; 3],
        Tool::Go => ["https://go.dev/dl/"; 3],
    };
    if cfg!(windows) {
        windows
    } else if cfg!(target_os = "macos") {
        macos
    } else {
        debian
    }
}
