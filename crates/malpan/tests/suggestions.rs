//! A command that is nearly right gets the right one in reply, and a refusal names what is at fault.

mod support;

use support::is_installed;
use support::judge::{Workspace, assert_has};

#[test]
fn the_command_that_was_meant_is_spelled_out() {
    let workspace = Workspace::new();
    workspace.write("main.py", "print(input())");
    workspace.write("board.txt", "");
    for (typed, meant) in [
        ("solve main.py", "judge main.py"),
        ("solve 17837 main.py", "judge 17837 main.py"),
        ("replay 17837 python3 main.py", "judge 17837 main.py"),
        ("solve board.txt", "solve 17837 board.txt"),
        ("judge 17837 python3 main.py", "judge 17837 main.py"),
        (
            "judge pypy3 -u main.py --hint",
            "judge --pypy main.py --hint",
        ),
        ("judge 17837 java Main", "judge 17837 -- java Main"),
        ("judge 17873 main.py", "judge 17837 main.py"),
        ("judge 새로운게임2 main.py", "judge 17837 main.py"),
        ("main.py", "judge main.py"),
        ("17837 judge main.py", "judge 17837 main.py"),
        ("jugde 17837 main.py", "judge 17837 main.py"),
        ("test 17837 main.py", "judge 17837 main.py"),
        ("채점 main.py", "judge main.py"),
        ("judge main.py -hint", "judge main.py --hint"),
        ("judge mian.py", "judge main.py"),
        ("judge 17837 main", "judge 17837 main.py"),
        ("gen 17825", "generate 17825"),
        (
            "judge main.py --timelimit=3",
            "judge main.py --time-limit 3",
        ),
        ("rules 1785", "rules 17825"),
        ("mistakes two-40s", "mistakes 17825 two-40s"),
        ("mistakes 17837 red-ignore", "mistakes 17837 red-ignored"),
        (
            "replay 17825 --mistake wrong-scor:2:9",
            "replay 17825 --mistake wrong-score:2:9",
        ),
    ] {
        let ran = workspace.finish(&mut workspace.malpan(typed));
        assert_eq!((ran.status, &*ran.out), (2, ""), "{typed}");
        assert!(
            ran.err.ends_with(&format!(": malpan {meant}\n")),
            "{typed}: {}",
            ran.err
        );
    }
}

#[test]
fn a_refusal_names_the_limit_the_path_or_the_variable() {
    let workspace = Workspace::new();
    workspace.write("huge.py", vec![b'#'; (8 << 20) + 1]);
    workspace.write("main.py", "print(142)");
    assert_has(&workspace.judge("huge.py").err, &["huge.py", "8 MB"]);
    if cfg!(unix) {
        let mut command = workspace.command("main.py");
        let ran = workspace.finish(command.env("TMPDIR", "/no/such/folder"));
        assert_has(&ran.err, &["/no/such/folder", "TMPDIR"]);
    }
    if is_installed("go") {
        workspace.write("main.go", "package main\nfunc main() {}");
        let mut command = workspace.command("main.go");
        let ran = workspace.finish(command.env("GOROOT", "/no/such/folder"));
        assert_has(&ran.err, &["GOROOT"]);
    }
}

#[test]
fn options_that_a_run_does_not_get_cannot_hide_its_tool() {
    if is_installed("node") {
        let workspace = Workspace::new();
        workspace.write("main.js", "console.log(142)");
        let mut command = workspace.command("main.js --input ../dice");
        let ran = workspace.finish(command.env("NODE_OPTIONS", "--require=./absent"));
        assert_has(&ran.out, &["passed"]);
    }
}

#[test]
fn a_suggested_command_has_only_the_flags_that_apply() {
    if is_installed("cc") {
        let workspace = Workspace::new();
        workspace.write("main.c", "int main() { return 0; }");
        let ran = workspace.judge("main.c --pypy --time-limit 3 --input ../dice");
        assert!(ran.out.ends_with(".txt --time-limit 3 main.c\n"), "{ran:?}");
    }
}
