#![allow(dead_code)]

pub mod judge;
pub mod slipped;
#[cfg(unix)]
pub mod terminal;

use std::io::Write;
use std::process::{Command, Stdio};

pub const MALPAN: &str = env!("CARGO_BIN_EXE_malpan");

/// Four pieces meet on turn 1.
pub const BOARD: &str = "4 4\n0 0 0 1\n0 0 0 0\n0 2 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 4\n";
/// The answer is 142.
pub const DICE: &str = "5 5 5 5 5 5 5 5 4 3\n";

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn malpan(arguments: &str) -> Command {
    let mut command = Command::new(MALPAN);
    command
        .args(arguments.split_whitespace())
        .env("LC_ALL", "C")
        .env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut malpan(arguments), input)
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// Holds `actual` to a checked-in file. `UPDATE=1 cargo test` rewrites the file instead.
#[track_caller]
pub fn matches_file(path: &str, actual: &str) {
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, actual).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == actual,
        "{path} is out of date; see UPDATE=1 cargo test\n{actual}"
    );
}

/// Whether the command works. If not, says that a test is skipped, or under `CI=true` fails.
pub fn is_installed(command: &str) -> bool {
    let question = match command {
        "javac" | "java" | "kotlinc" => "-version",
        "go" => "version",
        _ => "--version",
    };
    let answers = |path| {
        Command::new(path)
            .arg(question)
            .stdin(Stdio::null())
            .output()
    };
    let works = which::which(command)
        .is_ok_and(|path| answers(path).is_ok_and(|said| said.status.success()));
    is_there(command, works)
}

/// Whether Clang has the library that it has on a Mac.
pub fn has_libcxx() -> bool {
    let flags = "-stdlib=libc++ -x c++ -fsyntax-only -include vector -";
    let mut clang = Command::new("clang++");
    let said = clang.args(flags.split(' ')).stdin(Stdio::null()).output();
    is_there(
        "clang++ with libc++",
        said.is_ok_and(|said| said.status.success()),
    )
}

fn is_there(name: &str, works: bool) -> bool {
    if !works {
        let is_ci = std::env::var("CI").is_ok_and(|value| value == "true");
        assert!(!is_ci, "{name} is not installed");
        // The test harness would hide `eprintln!`.
        let _ = writeln!(std::io::stderr(), "skipped a test: {name} is not installed");
    }
    works
}
