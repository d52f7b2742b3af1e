//! The search, the report and the class table.

#![cfg(unix)]

mod support;

use std::fs;

use serde_json::{Value, json};
use support::is_installed;
use support::judge::{Workspace, assert_has, names, page_data, program};
use support::{has_hangul, run};

/// Judges `hostile/dice.c` with these faults, on the suite alone.
fn judged(faults: &str, flags: &str) -> Option<Value> {
    let workspace = Workspace::with_program("dice")?;
    Some(workspace.json(&format!("--seed 1 --budget 0 {flags} -- ./dice {faults}")))
}

#[track_caller]
fn assert_judged(faults: &str, flags: &str, verdict: &str, mistakes: &[&str], notes: &[&str]) {
    if let Some(line) = judged(faults, flags) {
        let got = json!([line["verdict"], line["mistakes"], line["notes"]]);
        assert_eq!(got, json!([verdict, mistakes, notes]), "{line}");
    }
}

const WASTE: &str = "finished-piece-uses-die";

#[test]
fn a_right_program_passes_with_null_fields() {
    let Some(workspace) = Workspace::with_program("dice") else {
        return;
    };
    let line = workspace.json("dice --budget 0");
    let expected = json!({"format": 1, "game": "17825", "program": "dice", "verdict": "passed",
        "input": null, "expected": null, "output": null, "mistakes": []});
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(line.get(field), Some(value), "{field}");
    }
    let report = workspace.judge("dice --budget 0.2 --seed 7").out;
    assert_has(
        &report,
        &[
            "dice: passed",
            "generated with --seed 7",
            "could still fail",
            "MB",
        ],
    );
    assert!(!workspace.beside("cache").exists());
}

#[test]
fn runs_counts_every_start() {
    let Some(workspace) = Workspace::with_program("misbehave") else {
        return;
    };
    let line = workspace.json("--seed 1 -- ./misbehave never-read");
    let starts = fs::read_to_string(workspace.beside("pids"))
        .unwrap()
        .lines()
        .count();
    assert_eq!(line["runs"], starts);
}

#[test]
fn a_mistake_is_named_and_its_commands_work() {
    let Some(workspace) = Workspace::with_program("dice") else {
        return;
    };
    let report = workspace.judge("--seed 1 -- ./dice wastes-die");
    assert_eq!(report.status, 1);
    assert_has(
        &report.out,
        &[
            "wrong answer",
            "behaves as if",
            WASTE,
            "127 of the 9,765,625",
        ],
    );
    assert_eq!(names(&workspace.path("")), ["dice"]);

    let command = |label| {
        report
            .out
            .lines()
            .find_map(|line| line.strip_prefix(label))
            .unwrap()
    };
    let replay = run(command("Replay: malpan "), "");
    assert_eq!(replay.status, 0, "{replay:?}");
    let check = command("Check your fix: malpan judge 17825 ");
    let again = workspace.json(check);
    assert_eq!(
        (&again["verdict"], &again["runs"]),
        (&json!("wrong-answer"), &json!(1))
    );
    assert_has(&report.out, &[again["input"].as_str().unwrap()]);
    assert_eq!(
        workspace.json(&check.replace(" wastes-die", ""))["verdict"],
        "passed"
    );
}

#[test]
fn the_korean_report_has_no_english_sentence() {
    let Some(workspace) = Workspace::with_program("dice") else {
        return;
    };
    for faults in [
        "wastes-die debug",
        "adds-fives",
        "varies",
        "aborts-on-fives",
        "status",
        "",
    ] {
        let report = workspace
            .judge(&format!("--lang ko --budget 0 -- ./dice {faults}"))
            .out;
        assert!(has_hangul(&report));
        assert!(
            ![" the ", "The ", " is "]
                .iter()
                .any(|word| report.contains(word)),
            "{report}"
        );
    }
}

#[test]
fn json_does_not_depend_on_the_language() {
    let fields = |lang| {
        let line = judged("wastes-die", lang)?;
        Some(json!([
            line["verdict"],
            line["input"],
            line["output"],
            line["mistakes"],
            line["notes"]
        ]))
    };
    assert_eq!(fields("--lang ko"), fields("--lang en"));
    let refused = Workspace::new().json("--lang ko -- ./absent");
    assert!(
        refused["message"]
            .as_str()
            .unwrap()
            .starts_with("It cannot be started")
    );
}

#[test]
fn a_family_member_has_its_parameters_apart() {
    if let Some(line) = judged("mistypes-27", "") {
        assert_eq!(line["mistakes"], json!(["wrong-score"]));
        assert_eq!(line["parameters"], json!({"wrong-score": ["27", "26"]}));
    }
}

#[test]
fn a_hint_withholds_the_cause() {
    assert_judged("wastes-die", "--hint", "wrong-answer", &[], &[]);
    let Some(workspace) = Workspace::with_program("dice") else {
        return;
    };
    let report = workspace
        .judge("--hint --html ../page -- ./dice wastes-die")
        .out;
    assert_has(&report, &["Input:", "Right answer"]);
    let page = page_data(&workspace.beside("page"));
    assert!(!report.contains(WASTE) && !page.contains(WASTE));
}

#[test]
fn failures_without_a_name_are_shrunk() {
    let cases = [
        ("adds-fives", "wrong-answer"),
        ("aborts-on-fives", "runtime-error"),
    ];
    for (fault, verdict) in cases {
        let Some(line) = judged(fault, "") else {
            return;
        };
        assert_eq!(
            (&line["verdict"], &line["mistakes"]),
            (&json!(verdict), &json!([]))
        );
        let mut dice: Vec<_> = line["input"].as_str().unwrap().split_whitespace().collect();
        dice.sort();
        assert_eq!(dice.concat(), "1111111155");
    }
}

#[test]
fn one_answer_to_every_input_is_pointed_out() {
    let report = Workspace::new().judge("-- echo 190").out;
    assert_has(
        &report,
        &["No known mistake", "printed 190 for every input"],
    );
}

#[test]
fn answers_that_vary_are_told() {
    assert_judged("varies", "", "wrong-answer", &[], &["answers-vary"]);
}

#[test]
fn lesser_faults_do_not_hide_a_mistake() {
    assert_judged("debug", "", "wrong-answer", &[], &["extra-output"]);
    assert_judged(
        "debug wastes-die",
        "",
        "wrong-answer",
        &[WASTE],
        &["extra-output"],
    );
    assert_judged("status", "", "runtime-error", &[], &["bad-exit"]);
    assert_judged(
        "status wastes-die",
        "",
        "runtime-error",
        &[WASTE],
        &["bad-exit"],
    );
}

#[test]
fn slowness_does_not_hide_a_mistake() {
    let limit = "--time-limit 0.02";
    assert_judged("slow", limit, "time-limit", &[], &["too-slow"]);
    assert_judged(
        "slow wastes-die",
        limit,
        "wrong-answer",
        &[WASTE],
        &["too-slow"],
    );
}

#[test]
fn slow_python_is_told_of_pypy() {
    if is_installed("python3") {
        let workspace = Workspace::new();
        workspace.write("a.py", "sum(range(3_000_000))\nprint(142)");
        let report = workspace
            .judge("a.py --input ../dice --time-limit 0.005")
            .out;
        assert_has(&report, &["time limit", "--pypy"]);
    }
}

#[test]
fn a_slow_first_start_is_forgiven() {
    assert_judged("slow-at-first", "--time-limit 0.3", "passed", &[], &[]);
}

#[test]
fn reading_a_file_does_not_hide_a_mistake() {
    if is_installed("gcc") {
        let (workspace, source) = (
            Workspace::new(),
            fs::read_to_string(program("hostile/dice.c")).unwrap(),
        );
        let always = source
            .replace("has(\"reads-file\")", "1")
            .replace("has(\"wastes-die\")", "1");
        workspace.write("a.c", always);
        let line = workspace.json("a.c --seed 1");
        assert_eq!(
            json!([line["mistakes"], line["notes"]]),
            json!([[WASTE], ["reads-file"]])
        );
    }
}

fn class() -> Option<Workspace> {
    let workspace = Workspace::with_program("dice")?;
    let right = fs::read_to_string(program("hostile/dice.c")).unwrap();
    let wrong = right.replace("has(\"wastes-die\")", "1");
    workspace.write("반/가은/main.c", &right);
    fs::copy(workspace.path("dice"), workspace.path("반/가은/main")).unwrap();
    workspace.write("반/나래, 2.c", &wrong);
    workspace.write("반/다온/src/main.c", &wrong);
    workspace.write("반/라희.c", "int main( {");
    for ignored in ["반/notes.txt", "반/.git/hook.py", "반/__MACOSX/main.c"] {
        workspace.write(ignored, "not a program");
    }
    Some(workspace)
}

#[test]
fn a_class_gets_a_table_and_counts() {
    let Some(workspace) = class() else { return };
    let ran = workspace.judge("반 --budget 0 --csv ../table.csv");
    assert_eq!(ran.status, 1, "{ran:?}");
    let rows = [
        "가은     passed\n",
        "나래, 2  wrong answer     Chooses a finished piece\n",
        "라희     compile error    라희.c:1:",
        "4 programs: 1 passed, 2 wrong answer, 1 compile error\n",
        "   2  Chooses a finished piece (finished-piece-uses-die)\n",
    ];
    assert_has(&ran.out, &rows);
    let table = fs::read_to_string(workspace.beside("table.csv")).unwrap();
    assert!(table.starts_with("\u{FEFF}program,verdict,mistakes,"));
    assert_has(
        &table,
        &["\r\n\"반/나래, 2.c\",wrong-answer,finished-piece-uses-die,"],
    );
}

#[test]
fn what_cannot_be_judged_beats_a_failure_and_stops_nothing() {
    let Some(workspace) = class() else { return };
    fs::create_dir(workspace.path("empty")).unwrap();
    let ran = workspace.judge("--json --budget 0 absent.py 반/notes.txt empty 반/라희.c dice");
    let verdict = |line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone();
    let verdicts: Vec<_> = ran.out.lines().map(verdict).collect();
    assert_eq!(
        verdicts,
        [
            "not-judged",
            "not-judged",
            "not-judged",
            "compile-error",
            "passed"
        ]
    );
    assert_eq!(ran.status, 2);
    assert_has(
        &ran.err,
        &[
            "absent.py: Cannot read it",
            "neither an executable",
            "no program",
        ],
    );
    assert_eq!(workspace.json("-- ./absent")["verdict"], "not-judged");
}

#[test]
fn a_spreadsheet_runs_no_formula() {
    let workspace = Workspace::new();
    workspace.judge("--csv ../table.csv =1+1 @a");
    let table = fs::read_to_string(workspace.beside("table.csv")).unwrap();
    assert_has(&table, &["\r\n'=1+1,not-judged,", "\r\n'@a,not-judged,"]);
}

#[test]
fn files_are_replaced_only_by_force() {
    let Some(workspace) = Workspace::with_program("dice") else {
        return;
    };
    for flag in ["--html", "--csv"] {
        workspace.write("saved", "mine");
        let refused = workspace.judge(&format!("{flag} saved -- ./dice wastes-die"));
        assert_eq!((refused.status, refused.out.as_str()), (2, ""));
        assert_eq!(fs::read_to_string(workspace.path("saved")).unwrap(), "mine");
        assert_eq!(
            workspace
                .judge(&format!("{flag} saved --force -- ./dice wastes-die"))
                .status,
            1
        );
        let saved = match flag {
            "--html" => page_data(&workspace.path("saved")),
            _ => fs::read_to_string(workspace.path("saved")).unwrap(),
        };
        assert_has(&saved, &["./dice wastes-die", WASTE]);
    }
}

#[test]
fn bad_requests_are_refused() {
    let workspace = Workspace::new();
    workspace.write("six", "1 2 3 4 5 6 1 2 3 4");
    let requests = [
        ("", "PROGRAM"),
        ("a.py -- b", "cannot be used with"),
        ("a.py --time-limit 0", "from 0.001"),
        ("a.py --budget NaN", "number of seconds"),
        ("a.py --memory-limit 0", "1 or more"),
        ("a.py --input six", "Die 6 is 6"),
        ("a.py b.py --html page.html", "--html page/"),
    ];
    for (arguments, reason) in requests {
        let ran = workspace.judge(arguments);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
        assert_has(&ran.err, &[reason]);
    }
}
