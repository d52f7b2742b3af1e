//! Problems that are not games, and come with a right solution and a generator.

#![cfg(unix)]

mod support;

use std::fs;

use serde_json::{Value, json};
use support::judge::{Workspace, assert_has, names, page_data, parsed};
use support::{Ran, is_installed};

const RIGHT: &str = "input()\nprint(max(map(int, input().split())))\n";
const WRONG: &str = include_str!("../../../examples/largest.py");

/// The example's folder is there as problem 1000 of a tree.
fn with_tree() -> Option<Workspace> {
    (is_installed("python3") && is_installed("g++")).then(|| {
        let workspace = Workspace::new();
        copy_example(&workspace, "1000");
        workspace.write("right.py", RIGHT);
        workspace.write("wrong.py", WRONG);
        workspace
    })
}

fn copy_example(workspace: &Workspace, number: &str) {
    for file in fs::read_dir("../../examples/largest").unwrap().flatten() {
        let name = format!("tree/testcase/boj/{number}/{}", file.file_name().display());
        workspace.write(&name, fs::read(file.path()).unwrap());
    }
    let solution = "#include <stdio.h>\nint main() { int n, x, best = -101; scanf(\"%d\", &n);\n\
        while (n-- && scanf(\"%d\", &x)) if (x > best) best = x; printf(\"%d\\n\", best); }";
    workspace.write(&format!("tree/testcase/boj/{number}/correct.c"), solution);
}

fn put(workspace: &Workspace, name: &str, text: &str) {
    workspace.write(&format!("tree/testcase/boj/1000/{name}"), text);
}

fn remove(workspace: &Workspace, name: &str) {
    fs::remove_file(workspace.path(&format!("tree/testcase/boj/1000/{name}"))).unwrap();
}

fn judge(workspace: &Workspace, arguments: &str) -> Ran {
    let arguments = format!("judge --budget 0 --fix-time 0 --no-cache {arguments}");
    workspace.finish(workspace.malpan(&arguments).env("MALPAN_PROBLEMS", "tree"))
}

fn json(workspace: &Workspace, arguments: &str) -> Value {
    parsed(&judge(workspace, &format!("{arguments} --json")))
}

#[test]
fn a_wrong_program_gets_a_small_input_and_a_fix() {
    let Some(workspace) = with_tree() else { return };
    assert_eq!(json(&workspace, "1000 right.py")["verdict"], "passed");
    let line = json(&workspace, "1000 wrong.py --fix-time 60 --html page.html");
    assert_eq!(
        ["game", "input", "expected", "expected_output"].map(|field| &line[field]),
        [
            &json!("1000"),
            &json!("2\n0 1\n"),
            &Value::Null,
            &json!("1\n")
        ]
    );
    assert_eq!(line["fix"][0]["line"], 4);
    assert_has(
        &page_data(&workspace.path("page.html")),
        &["The largest number", "numbers[i]"],
    );

    let hinted = judge(&workspace, "1000 wrong.py --hint").out;
    let again = hinted
        .lines()
        .last()
        .unwrap()
        .split_once("malpan judge")
        .unwrap()
        .1;
    assert_eq!(json(&workspace, again)["tried"], 1);
    workspace.write("typed", "\u{FEFF}2 \r\n5 6\r\n\r\n");
    assert_eq!(
        json(&workspace, "1000 wrong.py --input typed")["expected_output"],
        "6\n"
    );
    workspace.write("typed", "3\n5 6\n");
    let refused = judge(&workspace, "1000 wrong.py --input typed");
    assert!(
        refused.status == 2 && refused.err.contains("validator.cpp refuses"),
        "{refused:?}"
    );

    workspace.write("noisy.py", format!("print('start', 7)\n{RIGHT}"));
    let line = json(&workspace, "1000 noisy.py");
    assert_eq!(
        (&line["notes"], &line["fix"][0]["line"]),
        (&json!(["extra-output"]), &json!(1))
    );

    workspace.write("crash.py", "a, b = [input()], [0]\nb[1] = a[2]");
    assert_has(
        &judge(&workspace, "1000 crash.py").out,
        &["Index 2 is outside `a`"],
    );

    // Without a validator, no input is changed.
    remove(&workspace, "validator.cpp");
    assert!(
        json(&workspace, "1000 wrong.py")["input"]
            .as_str()
            .unwrap()
            .starts_with("5\n")
    );
}

#[test]
fn two_programs_need_no_folder_and_large_outputs_are_compared_whole() {
    let Some(workspace) = with_tree() else { return };
    let printing =
        |middle| format!("s = input()\nprint(s[:9_000_000], {middle}, s[9_000_000:], sep='\\n')");
    workspace.write("gen.py", "import sys\nprint(sys.argv[1][0] * 20_000_000)");
    workspace.write("right.py", printing("'a b'"));
    workspace.write("same.py", printing("'a\\nb'"));
    workspace.write("wrong.py", printing("'a c'"));
    let flags = "--reference right.py --generator gen.py";
    let line = json(&workspace, &format!("same.py {flags}"));
    assert_eq!(
        (&line["verdict"], &line["game"]),
        (&json!("passed"), &Value::Null)
    );
    let report = judge(&workspace, &format!("wrong.py {flags} --hint")).out;
    assert_has(
        &report,
        &["differ on line 2", "\"a b\"", "\"a c\"", "20,000,001 bytes"],
    );
    assert!(report.len() < 2000);
    workspace.write("gen.py", "print('7' * 40_000_000)");
    assert_has(
        &judge(&workspace, &format!("same.py {flags}")).err,
        &["gen.py prints more than the limit of 32 MB"],
    );
}

#[test]
fn a_checker_decides_and_its_own_failure_is_no_verdict() {
    let Some(workspace) = with_tree() else { return };
    let checker = "#include \"testlib.h\"\nint main(int, char **files) { int own = read(files[2]);\n\
        if (own == 777) return 3; if (own >= read(files[3])) return 0; fputs(\"too low\", stderr); return 1; }";
    put(&workspace, "checker.cpp", checker);
    assert_has(
        &judge(&workspace, "1000 right.py").err,
        &["checker.cpp needs testlib.h", "Put testlib.h"],
    );
    let header = "#include <cstdio>\nint read(char *file) { int own = 0; fscanf(fopen(file, \"r\"), \"%d\", &own); return own; }";
    workspace.write("tree/third_party/testlib/testlib.h", header);
    for (answer, status, words) in [
        (500, 0, "passed"),
        (-500, 1, "too low"),
        (777, 2, "checker.cpp fails"),
    ] {
        workspace.write("a.py", format!("print({answer})"));
        let ran = judge(&workspace, "1000 a.py");
        assert!(
            ran.status == status && (ran.out.clone() + &ran.err).contains(words),
            "{ran:?}"
        );
    }
}

#[test]
fn a_faulty_folder_is_not_judged_and_its_file_is_named() {
    let Some(workspace) = with_tree() else { return };
    workspace.write("secret", "3\n1 2 3\n");
    let reading = format!("print(open({:?}).read(), end='')", workspace.path("secret"));
    let mut faults = vec![
        (
            &[][..],
            "sample_1.out",
            "8",
            "correct.c does not print the answer in",
        ),
        (
            &[],
            "metadata.yaml",
            "timeLimitMs: soon",
            "metadata.yaml is not valid",
        ),
        (
            &[],
            "metadata.yaml",
            "title: \"",
            "metadata.yaml is not valid",
        ),
        (
            &[],
            "metadata.yaml",
            "isSpecialJudge: true",
            "checker.cpp is missing",
        ),
        (
            &[],
            "generator.c",
            "int main( {",
            "generator.c cannot be built",
        ),
        (
            &[],
            "generator.c",
            "int main() { return 0; }",
            "refuses the input from",
        ),
        (
            &[],
            "correct.c",
            "int main() { return 4; }",
            "correct.c fails: exit status 4",
        ),
        (
            &["correct.c", "correct.py"],
            "correct.cs",
            "",
            "correct.cs is in a language",
        ),
        (
            &["correct.c", "correct.py"],
            "notes.txt",
            "",
            "correct* is missing",
        ),
    ];
    if json(&workspace, "1000 right.py")["confined"] == true {
        faults.push((
            &["generator.c"],
            "generator.py",
            &reading,
            "generator.py fails: PermissionError",
        ));
    }
    for (removed, name, text, cause) in faults {
        fs::remove_dir_all(workspace.path("tree")).unwrap();
        copy_example(&workspace, "1000");
        removed.iter().for_each(|name| remove(&workspace, name));
        put(&workspace, name, text);
        let line = json(&workspace, "1000 right.py");
        assert_eq!(line["verdict"], "not-judged", "{cause}");
        assert_has(line["message"].as_str().unwrap(), &[cause]);
    }
    assert_has(
        &judge(&workspace, "1234 right.py").err,
        &["no problem 1234 in tree"],
    );
}

#[test]
fn what_is_kept_is_used_again_unless_it_is_damaged() {
    let Some(workspace) = with_tree() else { return };
    let cases = || {
        let kept = workspace.beside("cache/malpan/problems");
        kept.join(&names(&kept)[0]).join("all")
    };
    let written = || cases().metadata().unwrap().modified().unwrap();
    assert_eq!(judge(&workspace, "1000 right.py").status, 0);
    let first = written();
    assert_eq!(
        (judge(&workspace, "1000 right.py").status, written()),
        (0, first)
    );
    let text = fs::read_to_string(cases()).unwrap();
    fs::write(cases(), text.replace("\"right\":\"9\"", "\"right\":\"8\"")).unwrap();
    assert_eq!(judge(&workspace, "1000 right.py").status, 0);
    assert!(
        fs::read_to_string(cases())
            .unwrap()
            .contains("\"right\":\"9\"")
    );
}

#[test]
fn a_class_gets_every_problem_that_the_tree_knows() {
    let Some(workspace) = with_tree() else { return };
    for number in ["1107", "14502", "14503", "17825"] {
        copy_example(&workspace, number);
    }
    for (name, text) in [
        ("kim/1000.py", RIGHT),
        ("kim/BOJ_1107.py", RIGHT),
        ("kim/14502/main.py", WRONG),
        ("lee/a.py", &format!("# BOJ 14503\n{RIGHT}")),
        ("lee/17825.py", RIGHT),
        ("lee/1107/main.py", RIGHT),
        ("lee/SWEA/14502.py", RIGHT),
        ("lee/9999.py", RIGHT),
    ] {
        workspace.write(&format!("study/{name}"), text);
    }
    let ran = judge(&workspace, "study --hint --csv marks.csv --html out");
    let grid = Vec::from_iter(
        ran.out
            .lines()
            .map(|line| Vec::from_iter(line.split_whitespace()).join(" ")),
    );
    assert_eq!(
        grid[..6],
        [
            "Problem kim lee",
            "17825 Dice Yutnori - RE",
            "1000 The largest number OK -",
            "1107 The largest number OK -",
            "14502 The largest number WA -",
            "14503 The largest number - OK",
        ]
    );
    assert_has(&ran.err, &["another problem (2)", "may be a date"]);
    assert_eq!(
        judge(&workspace, "1107 study --json").out.lines().count(),
        2
    );
    let sample = "tree/testcase/boj/1000/sample_1.in";
    assert_eq!(
        judge(
            &workspace,
            &format!("1000 right.py --force --html {sample}")
        )
        .status,
        2
    );
    assert_has(
        &fs::read_to_string(workspace.path("marks.csv")).unwrap(),
        &[",member,17825,1000,1107,14502,14503\r\n"],
    );
}
