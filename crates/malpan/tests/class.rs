//! Many programs at once: which are judged, the grid, the saved files, and the memory of last time.

#![cfg(unix)]

mod support;

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::Value;
use support::judge::{Workspace, assert_has, names, page_data, parsed, program};
use support::{Ran, is_installed};
use unicode_width::UnicodeWidthStr;

/// One input is quick to judge, and the programs below get it right, wrong, or not at all.
const ONE_INPUT: &str = "--input ../dice";
const HUB: &str = "study/김가은/백준/Gold/17837.\u{2005}새로운\u{2005}게임\u{2005}2/새로운\u{2005}게임\u{2005}2.c";

fn learner(name: &str) -> String {
    fs::read_to_string(program(&format!("learners/{name}"))).unwrap()
}

fn wasting_dice() -> String {
    let right = fs::read_to_string(program("hostile/dice.c")).unwrap();
    right.replace("has(\"wastes-die\")", "1")
}

/// A program that prints `answer`, and notes in `../pids` that it has run. That needs `--no-sandbox`.
fn printing(answer: i32, name: &str) -> String {
    format!("import os\nopen(os.environ['PIDS'], 'a').write('{name} ')\nprint({answer})\n")
}

/// The programs that have run since this was last asked.
fn have_run(workspace: &Workspace) -> String {
    let log = fs::read_to_string(workspace.beside("pids")).unwrap_or_default();
    fs::write(workspace.beside("pids"), "").unwrap();
    let mut names = Vec::from_iter(log.split_whitespace());
    names.dedup();
    names.join(" ")
}

fn judge(workspace: &Workspace, arguments: &str) -> Ran {
    workspace.finish(&mut workspace.malpan(&format!("judge --budget 0 --fix-time 0 {arguments}")))
}

fn page_of(workspace: &Workspace, folder: &str, start: &str) -> String {
    let mut pages = names(&workspace.path(folder)).into_iter();
    page_data(
        &workspace
            .path(folder)
            .join(pages.find(|name| name.starts_with(start)).unwrap()),
    )
}

fn with_tools() -> Option<Workspace> {
    (is_installed("cc") && is_installed("python3")).then(Workspace::new)
}

fn study() -> Option<Workspace> {
    let workspace = with_tools()?;
    workspace.write(HUB, learner("17837/piece_records.c"));
    workspace.write("study/김가은/주사위 윷놀이.c", wasting_dice());
    workspace.write(
        "study/lee/week3/main.c",
        "// BOJ 17825\n".to_owned() + &wasting_dice(),
    );
    workspace.write("study/lee/17780.c", "int main( {");
    for other in [
        "lee/14502.py",
        "park/1012/main.py",
        "park/notes.py",
        "update_readme.py",
    ] {
        workspace.write(&format!("study/{other}"), printing(0, other));
    }
    for other in [
        "lee.c.txt",
        "choi.zip",
        "park/17837.rb",
        "README.md",
        ".git/hook.py",
    ] {
        workspace.write(&format!("study/{other}"), "not a program");
    }
    Some(workspace)
}

#[test]
fn a_study_group_gets_a_grid_and_every_file_is_accounted_for() {
    let Some(workspace) = study() else { return };
    let ran = judge(&workspace, "study --no-sandbox --csv marks.csv --html out/");
    assert_eq!((ran.status, &*have_run(&workspace)), (1, ""), "{ran:?}");
    let lines = Vec::from_iter(ran.out.lines());
    let column = |member: &str, text: &str| {
        let line = lines.iter().find(|line| line.starts_with(member)).unwrap();
        line[..line.find(text).unwrap()].width()
    };
    assert_eq!(column("김가은", "passed"), column("Member", "17837"));
    assert_eq!(column("김가은", "wrong answer"), column("Member", "17825"));
    assert_eq!(column("lee", "compile error"), column("Member", "17780"));
    assert_eq!(column("park", "-"), column("Member", "17780"));
    assert_has(
        &ran.out,
        &[
            "4 programs: 1 passed, 2 wrong answer, 1 compile error\n",
            "   2  Chooses a finished piece",
        ],
    );
    assert_has(
        &ran.err,
        &[
            "No program to judge in (1): study/park\n",
            "rename it (1): study/lee.c.txt\n",
            "unpack it (1): study/choi.zip\n",
            "language (1): study/park/17837.rb\n",
            "no problem (1): study/park/notes.py\n",
            "folder (1): study/update_readme.py\n",
            "problem (2): study/lee/14502.py, study/park/1012/main.py\n",
            "(1): study/README.md\n",
            "(1): study/.git\n",
        ],
    );

    let table = fs::read_to_string(workspace.path("marks.csv")).unwrap();
    assert_has(
        &table,
        &[
            ",game,changed,member,17780,17837,17825\r\n",
            ",17837,,김가은,,passed,wrong answer: Chooses a finished piece\r\n",
        ],
    );
    assert!(table.ends_with(",,,,,,,,,,park,,,\r\n"), "{table}");
    assert_eq!(names(&workspace.path("out")).len(), 5);
    let page = page_of(&workspace, "out", "김가은-주사위-윷놀이-c-");
    assert!(
        page.contains("finished-piece-uses-die")
            && !page.contains("lee")
            && !page.contains("cache")
    );

    // What is remembered gives the same files.
    let again = judge(
        &workspace,
        "study --no-sandbox --csv marks.csv --html out/ --force",
    );
    assert_has(&again.out, &["not judged again: 4"]);
    assert_eq!(
        fs::read_to_string(workspace.path("marks.csv")).unwrap(),
        table
    );
    assert_eq!(page_of(&workspace, "out", "김가은-주사위-윷놀이-c-"), page);
    assert_eq!(judge(&workspace, "study --html out/").status, 2);

    let hinted = judge(
        &workspace,
        "17825 study/lee study/김가은 --hint --html hints",
    );
    let index = fs::read_to_string(workspace.path("hints/index.html")).unwrap();
    for text in [
        hinted.out,
        index,
        page_of(&workspace, "hints", "lee-week3-main-c-"),
    ] {
        assert!(
            text.contains("wrong answer")
                && !text.contains("finished-piece-uses")
                && !text.contains("Chooses")
        );
    }
}

#[test]
fn with_a_game_unmarked_files_are_judged_and_a_named_file_always_is() {
    let Some(workspace) = with_tools() else {
        return;
    };
    for name in ["14502.py", "17837.py", "a.py", "dice-yutnori.py"] {
        workspace.write(&format!("class/kim/{name}"), printing(142, name));
    }
    workspace.write(
        "class/kim/b.py",
        "# 백준 2252\n".to_owned() + &printing(142, "b.py"),
    );
    let ran = workspace.judge(&format!("class --json --no-sandbox {ONE_INPUT}"));
    assert_eq!((ran.status, ran.out.lines().count()), (0, 2));
    assert_eq!(have_run(&workspace), "a.py dice-yutnori.py");
    assert_has(&ran.err, &["14502.py", "17837.py", "b.py"]);
    workspace.judge(&format!("class/kim/14502.py --no-sandbox {ONE_INPUT}"));
    assert_eq!(have_run(&workspace), "14502.py");
}

#[test]
fn members_numbers_and_helpers_are_not_taken_for_problems() {
    let workspace = Workspace::new();
    for name in [
        "10315_김철수/a",
        "10316_이영희/a",
        "kim1234/a",
        "lee/17825/kim9876",
        "lee/1107/a",
    ] {
        workspace.write(&format!("class/{name}.py"), "input()");
    }
    for (name, text) in [
        ("lee/17825/gen.py", "print(1)"),
        ("lee/17825/14502.py", "# BOJ 14502\ninput()"),
        ("week.py", "os.makedirs(input())"),
        ("scripts/new.py", "print(1)"),
    ] {
        workspace.write(&format!("class/{name}"), text);
    }
    let ran = workspace.finish(workspace.command("class").env("PATH", ""));
    assert_has(&ran.out, &["4 programs", "10315_김철수", "kim1234"]);
    assert_has(
        &ran.err,
        &[
            "after the folder (3)",
            "judge it (1):",
            "problem (1): class/lee/17825/14502.py",
        ],
    );
}

#[test]
fn a_program_is_never_saved_over_and_an_old_page_is_told_of() {
    let workspace = Workspace::new();
    for name in ["class/kim.py", "class/lee.py", "out/park-17825.html"] {
        workspace.write(name, "mine");
    }
    let ran = workspace.judge("--csv class/kim.py class/lee.py --force");
    assert_has(&ran.err, &["class/kim.py is a program"]);
    assert_eq!(
        fs::read_to_string(workspace.path("class/kim.py")).unwrap(),
        "mine"
    );
    let ran = workspace.finish(workspace.command("class --html out").env("PATH", ""));
    assert_has(&ran.err, &["as they are: out/park-17825.html\n"]);
}

#[test]
fn a_missing_compiler_is_told_once() {
    let workspace = Workspace::new();
    for name in ["kim", "lee"] {
        workspace.write(&format!("class/{name}.py"), "global x");
    }
    let ran = workspace.finish(workspace.command("class").env("PATH", ""));
    assert_has(&ran.out, &["2 not judged"]);
    assert_eq!((ran.status, ran.err.matches("error:").count()), (2, 1));
}

#[test]
fn a_long_list_is_cut_unless_all_is_asked_for() {
    let workspace = Workspace::new();
    (14000..14100).for_each(|number| workspace.write(&format!("class/{number}.py"), ""));
    let ran = judge(&workspace, "class");
    assert!(ran.status == 2 && ran.err.lines().count() < 8, "{ran:?}");
    assert_has(&ran.err, &["(100)", "and 98 more", "malpan judge 17837 "]);
    assert_has(&judge(&workspace, "class --verbose").err, &["14099.py"]);
}

#[test]
fn a_file_that_names_no_game_is_known_by_its_answers() {
    let Some(workspace) = with_tools() else {
        return;
    };
    for (game, file) in [
        ("17780", "array_stacks.c"),
        ("17837", "piece_records.c"),
        ("17825", "landing_table.c"),
    ] {
        workspace.write("main.c", learner(&format!("{game}/{file}")));
        let line = parsed(&judge(&workspace, "main.c --json"));
        assert_eq!([&line["game"], &line["verdict"]], [game, "passed"]);
    }
    let directions = [
        "{0, 0, -1, 1}, DC[4] = {1, -1, 0, 0}",
        "{-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1}",
    ];
    workspace.write(
        "main.c",
        learner("17780/array_stacks.c").replace(directions[0], directions[1]),
    );
    let line = parsed(&judge(&workspace, "main.c --json"));
    assert_eq!(
        [&line["game"], &line["mistakes"][0]],
        ["17780", "directions-in-prose-order"]
    );
    // These are wrong on most of the first inputs, and in no known way.
    for (game, file, old, new) in [
        (
            "17837",
            "slices.py",
            "print(turn)",
            "print(turn + (n == 4))",
        ),
        ("17825", "states.py", "print(", "print(1 + "),
    ] {
        workspace.write(
            "main.py",
            learner(&format!("{game}/{file}")).replace(old, new),
        );
        assert_eq!(
            parsed(&judge(&workspace, "main.py --json --hint"))["game"],
            game
        );
    }
    for (source, cause) in [
        ("int main() { return 0; }", "nor its answers"),
        ("int main( {", "does not compile"),
    ] {
        workspace.write("main.c", source);
        let ran = judge(&workspace, "main.c --json");
        assert_eq!((ran.status, &*ran.out), (2, ""));
        assert_has(&ran.err, &[cause, "malpan judge 17837 "]);
    }
}

#[test]
fn a_program_for_another_game_is_told_so() {
    let Some(workspace) = with_tools() else {
        return;
    };
    let passes_as = |arguments: &str| {
        parsed(&judge(&workspace, &format!("{arguments} --json")))["passes_as"].clone()
    };
    workspace.write("one/main.c", learner("17837/piece_records.c"));
    assert_has(
        &judge(&workspace, "17780 one").out,
        &[
            "fails as 17780, but passes as 17837",
            "Check your fix",
            " one/main.c\n",
        ],
    );
    assert_eq!(passes_as("17780 one --hint"), Value::Null);
    workspace.write("one/main.c", learner("17825/landing_table.c"));
    assert_eq!(passes_as("17837 one"), "17825");
    workspace.write("one/main.c", wasting_dice());
    assert_eq!(passes_as("17837 one/main.c"), Value::Null);
    assert_has(
        &judge(&workspace, "17837 one/main.c").out,
        &[
            "seems to be written for 17825",
            ": malpan judge 17825 one/main.c\n",
        ],
    );
}

#[test]
fn only_what_has_changed_is_judged_again() {
    let Some(workspace) = with_tools() else {
        return;
    };
    let write =
        |name: &str, answer| workspace.write(&format!("class/{name}.py"), printing(answer, name));
    let run = |flags: &str| {
        let ran = workspace.judge(&format!("{flags} --no-sandbox {ONE_INPUT}"));
        (have_run(&workspace), ran.out)
    };
    write("kim", 142);
    write("lee", 1);
    let (judged, grid) = run("class");
    assert_eq!((&*judged, grid.contains('*')), ("kim lee", false));
    assert_eq!(run("./class/").0, "");

    write("lee", 142);
    write("park", 142);
    let (judged, grid) = run("class");
    assert_eq!(judged, "lee park");
    assert_has(
        &grid,
        &[
            "kim     passed\n",
            "passed *         (was wrong answer)",
            "(new)",
        ],
    );
    for flags in ["class --no-cache", "class --time-limit 9"] {
        let (judged, grid) = run(flags);
        assert_eq!(judged, "kim lee park");
        assert_has(&grid, &["(was wrong answer)", "(new)"]);
    }

    let results = workspace.beside("cache/malpan/results");
    for (index, name) in names(&results).iter().enumerate() {
        let text = fs::read_to_string(results.join(name)).unwrap();
        let damaged = [
            text.replace("passed", "wrong-answer"),
            text[..40].to_owned(),
        ];
        fs::write(results.join(name), &damaged[index % 2]).unwrap();
    }
    let (judged, grid) = run("class");
    assert_eq!(
        (&*judged, grid.contains("3 passed")),
        ("kim lee park", true)
    );
}

#[test]
fn a_verdict_that_depends_on_the_clock_is_not_remembered() {
    let Some(workspace) = with_tools() else {
        return;
    };
    workspace.write("class/kim.py", printing(142, "kim"));
    workspace.write(
        "class/lee.py",
        printing(142, "lee").replace("print(142)", "while True: pass"),
    );
    for expected in ["kim lee", "lee"] {
        let ran = workspace.judge(&format!("class --no-sandbox --time-limit 0.5 {ONE_INPUT}"));
        assert_has(&ran.out, &["time limit"]);
        assert_eq!(have_run(&workspace), expected);
    }
}

#[test]
fn another_compiler_is_another_judging() {
    let Some(workspace) = with_tools() else {
        return;
    };
    for name in ["kim", "lee"] {
        workspace.write(
            &format!("class/{name}.c"),
            "#include <stdio.h>\nint main() { printf(\"%d\", ANSWER); }",
        );
    }
    let path = std::env::var("PATH").unwrap();
    for (answer, status) in [(142, 0), (7, 1)] {
        workspace.write(
            "bin/gcc",
            format!("#!/bin/sh\nexec cc -DANSWER={answer} \"$@\""),
        );
        fs::set_permissions(workspace.path("bin/gcc"), fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = workspace.command(&format!("class {ONE_INPUT}"));
        command.env(
            "PATH",
            format!("{}:{path}", workspace.path("bin").display()),
        );
        assert_eq!(workspace.finish(&mut command).status, status);
    }
}

#[test]
fn rows_come_as_they_finish_and_an_interrupted_class_goes_on() {
    use std::io::{BufRead, BufReader};

    use rustix::process::{Pid, Signal, kill_process};

    let Some(workspace) = with_tools() else {
        return;
    };
    workspace.write("class/kim.py", printing(142, "kim"));
    workspace.write("class/lee.py", "import time\ntime.sleep(60)");
    let arguments =
        format!("class --no-sandbox --time-limit 50 --csv marks.csv --html out/ {ONE_INPUT}");
    let mut judge = workspace.command(&arguments).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    assert_eq!(lines.nth(1).unwrap().unwrap(), "kim     passed");
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_eq!(have_run(&workspace), "kim");

    workspace.write("class/lee.py", printing(142, "lee"));
    let ran = workspace.judge(&arguments);
    assert_eq!(
        (ran.status, &*have_run(&workspace), ran.out.contains('*')),
        (0, "lee", false)
    );
}

#[test]
fn names_stay_text_and_no_page_takes_anothers_place() {
    let Some(workspace) = with_tools() else {
        return;
    };
    let long = "가".repeat(60);
    for name in [
        "<img src=x>\x1b[2J",
        "index",
        "kim",
        "KIM/a",
        "KIM/b",
        &long,
    ] {
        workspace.write(&format!("class/{name}.py"), "print(142)");
    }
    let ran = workspace.judge(&format!("class --html out/ --color always {ONE_INPUT}"));
    let index = fs::read_to_string(workspace.path("out/index.html")).unwrap();
    assert!(!index.contains("<img") && !index.contains('\x1b') && !ran.out.contains("\x1b[2J"));
    assert_has(&index, &["&lt;img"]);
    let pages = names(&workspace.path("out"));
    assert_eq!(pages.len(), 7);
    fs::remove_file(workspace.path("class/KIM/a.py")).unwrap();
    workspace.judge(&format!("class --html later/ {ONE_INPUT}"));
    let others = pages
        .into_iter()
        .filter(|name| !name.starts_with("KIM-a-py-"));
    assert_eq!(names(&workspace.path("later")), Vec::from_iter(others));
    let grid = workspace.judge(&format!("class {ONE_INPUT}")).out;
    assert!(grid.lines().all(|line| line.width() <= 80) && grid.matches('가').count() == 60);
}

#[test]
fn only_members_get_a_row_and_a_flag_says_where_they_are() {
    let Some(workspace) = with_tools() else {
        return;
    };
    let members = |flags: &str| {
        let grid = workspace.judge(&format!("class {flags} {ONE_INPUT}")).out;
        let rows = grid.lines().skip(1).take_while(|line| !line.is_empty());
        Vec::from_iter(rows.filter_map(|line| line.split(' ').next().filter(|own| !own.is_empty())))
            .join(" ")
    };
    workspace.write("class/1조/민주/17825.py", "print(142)");
    members("--html class/1조/pages");
    assert!(workspace.path("class/1조/pages/index.html").is_file());
    for name in [
        "1조/서연/17825.py",
        "2조/지호/17825.py",
        "2조/유나/notes.md",
        "Extras/notes.md",
    ] {
        workspace.write(&format!("class/{name}"), "print(142)");
    }
    assert_eq!(members(""), "민주 서연 유나 지호");
    assert_eq!(members("--member-level 1"), "1조 2조 Extras");
}

#[test]
fn the_grid_tells_where_an_unexplained_program_goes_wrong() {
    let Some(workspace) = with_tools() else {
        return;
    };
    let right = learner("17837/slices.py");
    workspace.write(
        "class/kim/17837.py",
        right.replace("colors[nr][nc] == 1", "colors[nc][nr] == 1"),
    );
    workspace.write("class/lee/17837.py", right);
    let grid = judge(&workspace, "class").out;
    assert_has(
        &Vec::from_iter(grid.split_whitespace()).join(" "),
        &["first wrong on turn"],
    );
}

#[test]
fn what_powershell_reads_is_ascii() {
    let workspace = Workspace::new();
    workspace.write("가.c", "");
    for arguments in [
        "completions powershell",
        "judge 17825 가.c --json",
        "replay 17825 ../dice --json",
    ] {
        let out = workspace
            .finish(&mut workspace.malpan(&format!("{arguments} --lang ko")))
            .out;
        assert!(out.len() > 100 && out.is_ascii(), "{arguments}");
    }
}
