//! Programs are run as people wrote them, with the real toolchains.

mod support;

use std::fs;

use serde_json::{Value, json};
use support::is_installed;
use support::judge::{Workspace, assert_has, names, parsed, program};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Clone, Copy)]
enum Saved {
    Cp949,
    Utf8WithMark,
}

fn habit(file: &str) -> String {
    fs::read_to_string(program(&format!("habits/{file}"))).unwrap()
}

/// Judges the habit on one input, saved with CRLF, under a path with Hangul and odd spaces.
fn judged(file: &str, saved: Saved, flags: &str) -> Value {
    let text = habit(file).replace('\n', "\r\n");
    let bytes = match saved {
        Saved::Cp949 => encoding_rs::EUC_KR.encode(&text).0.into_owned(),
        Saved::Utf8WithMark => format!("\u{FEFF}{text}").into_bytes(),
    };
    let (workspace, folder) = (Workspace::new(), "백준\u{2005}풀이 (1)");
    let name = format!("-내 {file}");
    let path = format!("{folder}/{name}");
    workspace.write(&path, &bytes);
    let mut command = workspace.command(&format!("--json --input ../dice {flags}"));
    let line = parsed(&workspace.finish(command.arg(&path)));
    assert_eq!(names(&workspace.path("")), [folder]);
    assert_eq!(names(&workspace.path(folder)), [name]);
    assert_eq!(fs::read(workspace.path(&path)).unwrap(), bytes);
    line
}

#[track_caller]
fn passes(tool: &str, file: &str, saved: Saved, notes: &[&str]) {
    if is_installed(tool) {
        let line = judged(file, saved, if tool == "pypy3" { "--pypy" } else { "" });
        assert_eq!(
            (&line["verdict"], &line["notes"]),
            (&json!("passed"), &json!(notes)),
            "{line}"
        );
    }
}

/// The verdict and the English report on a program given as text.
fn report(file: &str, source: &str) -> String {
    let workspace = Workspace::new();
    workspace.write(file, source);
    let ran = workspace.judge(&format!("{file} --input ../dice"));
    assert_eq!(ran.status, 1, "{ran:?}");
    for ours in ["solution", "malpan-", "Main.java", "$u"] {
        assert!(!ran.out.contains(ours), "{}", ran.out);
    }
    ran.out
}

#[test]
fn c_and_cpp() {
    passes("gcc", "old_style.c", Saved::Cp949, &[]);
    passes("g++", "every_header.cpp", Saved::Utf8WithMark, &[]);
    passes(
        "g++",
        "visual_studio.cpp",
        Saved::Cp949,
        &["visual-studio-only"],
    );
}

/// Apple's compiler is this one: clang with libc++.
#[cfg(target_os = "linux")]
#[test]
fn a_library_without_the_every_header() {
    use std::os::unix::fs::PermissionsExt;

    if support::has_libcxx() {
        let workspace = Workspace::new();
        workspace.write("a.cpp", habit("every_header.cpp"));
        workspace.write("bin/g++", "#!/bin/sh\nexec clang++ -stdlib=libc++ \"$@\"\n");
        fs::set_permissions(workspace.path("bin/g++"), fs::Permissions::from_mode(0o755)).unwrap();
        let path = format!(
            "{}:{}",
            workspace.path("bin").display(),
            std::env::var("PATH").unwrap()
        );
        let ran = workspace.finish(workspace.command("a.cpp --input ../dice").env("PATH", path));
        assert_eq!(ran.status, 0, "{ran:?}");
    }
}

#[test]
fn python_and_pypy() {
    passes(PYTHON, "open_zero.py", Saved::Cp949, &[]);
    passes("pypy3", "open_zero.py", Saved::Utf8WithMark, &[]);
}

#[test]
fn java() {
    passes(
        "javac",
        "named_class.java",
        Saved::Cp949,
        &["java-needs-main"],
    );
    if is_installed("javac") {
        let crash = report("풀이.java", &habit("crash.java"));
        assert_has(
            &crash,
            &[
                "runtime error",
                "at 풀이.main(풀이.java:4)",
                "class 풀이 to Main",
            ],
        );
    }
}

#[test]
fn javascript() {
    passes("node", "dev_stdin.js", Saved::Cp949, &[]);
    passes("node", "module.js", Saved::Utf8WithMark, &[]);
}

#[test]
fn rust() {
    passes("rustc", "plain.rs", Saved::Utf8WithMark, &[]);
}

#[test]
fn go() {
    passes("go", "plain.go", Saved::Utf8WithMark, &[]);
}

#[test]
fn kotlin() {
    passes("kotlinc", "plain.kt", Saved::Utf8WithMark, &[]);
}

#[test]
fn errors_name_the_learners_file_and_line() {
    let failures = [
        (
            "g++",
            "내.cpp",
            "\nint main() { x; }",
            "compile error",
            "내.cpp:2",
        ),
        (
            "javac",
            "내.java",
            "class A {\nint x = y; }",
            "compile error",
            "내.java:2",
        ),
        (
            "rustc",
            "내.rs",
            "\nfn main() { x; }",
            "compile error",
            "내.rs:2",
        ),
        ("node", "내.js", "\nlet 1;", "compile error", "내.js:2"),
        ("node", "내.js", "\nnull.x;", "runtime error", "내.js:2"),
        (
            PYTHON,
            "내.py",
            "\nif x",
            "compile error",
            "\"내.py\", line 2",
        ),
        (
            PYTHON,
            "내.py",
            "\n[][1]",
            "runtime error",
            "\"내.py\", line 2",
        ),
    ];
    for (tool, file, source, verdict, place) in failures {
        if is_installed(tool) {
            assert_has(&report(file, source), &[verdict, place]);
        }
    }
}

#[test]
fn reading_a_file_is_named() {
    let opening = |name: &str| format!("print(sum(map(int, open({name}).read().split())) + 95)");
    let fed = "every answer was right";
    if is_installed("gcc") {
        let text = report("a.c", &habit("reads_file.c"));
        assert_has(
            &text,
            &["wrong answer", "reads the file input.txt (line 5)", fed],
        );
        let absolute = habit("reads_file.c").replace("input.txt", "/no/such/input.txt");
        assert_has(
            &report("a.c", &absolute),
            &["reads the file /no/such/input.txt"],
        );
    }
    if is_installed(PYTHON) {
        let text = report("a.py", &opening("'data/예제'"));
        assert_has(
            &text,
            &["runtime error", "reads the file data/예제 (line 1)", fed],
        );
        let text = report("a.py", &opening("'../../outside.txt'"));
        assert_has(&text, &["reads the file ../../outside.txt"]);
        assert!(!text.contains(fed));
        let elsewhere = Workspace::new();
        elsewhere.write("input.txt", "1 1");
        let text = report(
            "a.py",
            &opening(&format!("{:?}", elsewhere.path("input.txt"))),
        );
        assert_has(&text, &["runtime error", "reads the file"]);
    }
}

#[test]
fn a_file_that_is_not_read_is_no_cause() {
    if is_installed(PYTHON) {
        for source in [
            "# open('input.txt')\nprint(1)",
            "if 0: open('input.txt')\nprint(1)",
        ] {
            let workspace = Workspace::new();
            workspace.write("a.py", source);
            let line = workspace.json("a.py --input ../dice");
            assert_eq!(
                json!([line["verdict"], line["notes"]]),
                json!(["wrong-answer", []])
            );
        }
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let workspace = Workspace::new();
    for (file, tool) in [
        ("a.cpp", "g++"),
        ("a.py", PYTHON),
        ("a.java", "javac"),
        ("a.go", "go"),
    ] {
        workspace.write(file, "");
        let mut command = workspace.command(&format!("{file} --json"));
        let ran = workspace.finish(
            command
                .env("PATH", workspace.path(""))
                .env_remove("JAVA_HOME"),
        );
        assert_eq!(parsed(&ran)["verdict"], "not-judged");
        assert_has(&ran.err, &[&format!("needs {tool},"), "One way to get it"]);
    }
}

/// As the Microsoft Store's `python` is, and `javac` on a Mac without Java.
#[cfg(unix)]
#[test]
fn a_stub_is_a_missing_compiler() {
    use std::os::unix::fs::PermissionsExt;

    let workspace = Workspace::new();
    for (file, stub) in [("a.py", "python3"), ("a.java", "javac")] {
        workspace.write(file, "");
        workspace.write(stub, "#!/bin/sh\necho Install it first. >&2\nexit 1\n");
        fs::set_permissions(workspace.path(stub), fs::Permissions::from_mode(0o755)).unwrap();
        let ran = workspace.finish(workspace.command(file).env("PATH", workspace.path("")));
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert_has(&ran.err, &[&format!("needs {stub},")]);
    }
}
