//! The first wrong move is told in the program's own variables, or not at all.

#![cfg(unix)]

mod support;

use serde_json::json;
use support::judge::{assert_has, page_data, program};
use support::slipped::{Slipped, slipped};
use support::terminal::Terminal;
use support::{finish, is_installed, malpan};
use unicode_width::UnicodeWidthStr;

#[test]
fn a_stale_place_is_told_before_the_crash_that_it_causes() {
    for (tool, base, old, new, row) in [
        (
            "python3",
            "17837/slices.py",
            "where[rider] =",
            "where[number] =",
            "where[0][1]   is still 1   should be 2",
        ),
        (
            "javac",
            "17837/Main.java",
            "next.col = c;",
            "h.col = c;",
            "horses[0].col   is still 1   should be 2",
        ),
    ] {
        if let Some(program) = slipped(tool, base, old, new) {
            let report = program.judge("--input red --verbose").out;
            let line = format!(":{} | {new}", program.line);
            assert_has(
                &report,
                &[
                    "first goes wrong on turn 1, at the move of piece 3",
                    row,
                    &line,
                    "crashes here",
                ],
            );
        }
    }
}

#[test]
fn a_crash_in_c_or_cpp_gets_its_line_and_its_move() {
    for (tool, base, old, new) in [
        (
            "g++",
            "17837/cell_lists.cpp",
            "if (red) reverse",
            "if (red && !outside(r, c) && *(volatile int *) 0) reverse",
        ),
        (
            "gcc",
            "17837/piece_records.c",
            "int top =",
            "if (flip) *(volatile int *) 0 = 0; int top =",
        ),
    ] {
        if let Some(program) = slipped(tool, base, old, new) {
            let report = program.judge("--input red").out;
            assert_has(
                &report,
                &[
                    "crashes on turn 1, after it starts on piece 3",
                    &format!(":{} | ", program.line),
                ],
            );
        }
    }
}

#[test]
fn an_endless_loop_gets_its_line_and_its_move() {
    let endless = "while (red) K += 0; if (red) reverse";
    if let Some(program) = slipped(
        "g++",
        "17837/cell_lists.cpp",
        "if (red) reverse",
        &endless.replace("K += 0", "*(volatile int *) &N = N"),
    ) {
        let report = program.judge("--input red --time-limit 0.1").out;
        assert_has(
            &report,
            &[
                "gets stuck on turn 1, after it starts on piece 3",
                &format!(":{} | ", program.line),
            ],
        );
    }
}

#[test]
fn a_wrong_ending_blames_no_move() {
    for (old, new, words) in [
        (
            "turn <= 1000",
            "turn <= 1001",
            "Every move is right, but your program plays on after turn 1000",
        ),
        ("size() >= 4", "size() >= 3", "ends the game too soon"),
        ("size() >= 4", "size() > 4", "plays on after piece"),
        (
            "\", play())",
            "\", play() + 1)",
            "does not print the answer",
        ),
    ] {
        if let Some(program) = slipped("g++", "17837/cell_lists.cpp", old, new) {
            let report = program.judge("--verbose").out;
            assert_has(&report, &[words, &format!(":{} | ", program.line)]);
            assert!(!report.contains("goes wrong"), "{report}");
        }
    }
}

#[test]
fn a_piece_that_is_turned_and_then_taken_again_makes_one_move() {
    let old = "if (go(i)) return turn;";
    let new = "static bool again; Piece &p = piece[i]; \
        if (!again && blocked(p.r + dr[p.d], p.c + dc[p.d])) { p.d = opposite[p.d]; again = true; i--; continue; } \
        again = false; if (blocked(p.r + dr[p.d], p.c + dc[p.d])) continue; \
        if (go(i) && turn < 1000) return turn;";
    if let Some(program) = slipped("g++", "17837/cell_lists.cpp", old, new) {
        assert_has(
            &program.judge("--verbose").out,
            &["plays rightly up to the last move, on turn 1000"],
        );
    }
}

#[test]
fn a_direction_that_is_never_stored_is_told_at_the_first_turning() {
    let (old, new) = (
        "bool go(int i) {",
        "bool go(int i) { struct Undo { int &d, old; ~Undo() { d = old; } } undo{piece[i].d, piece[i].d};",
    );
    if let Some(program) = slipped("g++", "17837/cell_lists.cpp", old, new) {
        let report = program.judge("--verbose").out;
        assert_has(&report, &["first goes wrong", "].d   is still"]);
    }
}

#[test]
fn a_piece_that_should_have_stayed_is_told() {
    if let Some(program) = slipped("gcc", "17780/array_stacks.c", "pile[r][c][0] != p", "0") {
        assert_has(
            &program.judge("--verbose").out,
            &["does not move", "But your program moved a piece"],
        );
    }
}

#[test]
fn riders_that_are_left_stale_on_purpose_are_not_blamed() {
    let old = "for (char p : group) at[p - '0'] = there;";
    let new = "at[group[0] - '0'] = there; if (turn == 1000) turn++;";
    if let Some(program) = slipped("g++", "17780/strings.cpp", old, new) {
        let line = program.json("");
        assert_eq!(
            json!([line["verdict"], line["first_wrong"]]),
            json!(["wrong-answer", null]),
            "{line}"
        );
    }
}

/// The whole report on a program of `programs`.
fn report_on(tool: &str, file: &str) -> Option<String> {
    is_installed(tool).then(|| {
        let folder = tempfile::tempdir().unwrap();
        let mut command = malpan("judge 17837 --seed 1 --fix-time 0 --verbose");
        command.arg(program(file));
        finish(command.env("XDG_CACHE_HOME", folder.path()), "").out
    })
}

#[test]
fn tuples_are_read_and_a_copy_that_is_out_of_use_is_not() {
    if let Some(report) = report_on("g++", "unused_directions.cpp") {
        assert_has(&report, &["on turn 3, at the move of piece 1", "piece[0]["]);
    }
}

#[test]
fn variables_are_not_read_in_the_middle_of_a_move() {
    if let Some(report) = report_on("python3", "stale_riders.py") {
        assert_has(&report, &["first goes wrong", "\n  mal["]);
        assert!(!report.contains("\n  chess["), "{report}");
    }
}

#[test]
fn nothing_is_claimed_of_a_recording_that_differs_or_shows_no_state() {
    let only_unrecorded = "print(turn + ('__malpan__' not in dir(__import__('builtins'))))";
    for (old, new, words) in [
        ("print(turn)", only_unrecorded, "ended differently"),
        (
            "import sys",
            "import sys; print(5); exit()",
            "could not tell how",
        ),
    ] {
        if let Some(program) = slipped("python3", "17837/slices.py", old, new) {
            assert_has(&program.judge("").out, &[words]);
            let line = program.json("");
            assert_eq!(
                json!([line["first_wrong"], line["lines"]]),
                json!([null, []])
            );
        }
    }
}

fn swapping_the_lowest_two() -> Option<Slipped> {
    let swap = "if (red && group.size() > 1) swap(group[0], group[1])";
    slipped(
        "g++",
        "17837/cell_lists.cpp",
        "if (red) reverse(group.begin(), group.end())",
        swap,
    )
}

#[test]
fn the_report_fits_a_screen_and_its_command_goes_to_the_move() {
    let Some(program) = swapping_the_lowest_two() else {
        return;
    };
    let line = program.json("");
    assert!(
        line["input"].as_str().unwrap().starts_with("4 4\n"),
        "{line}"
    );
    for lang in ["ko", "en"] {
        let report = program.judge(&format!("--lang {lang}")).out;
        let rows: usize = report
            .lines()
            .map(|line| line.width().div_ceil(80).max(1))
            .sum();
        assert!(rows < 24, "{report}");
    }
    let report = program.judge("").out;
    let command = report
        .lines()
        .find_map(|line| line.strip_prefix("Replay: malpan "))
        .unwrap();
    let (turn, piece) = (&line["first_wrong"]["turn"], &line["first_wrong"]["piece"]);
    assert!(
        command.ends_with(&format!("--at {turn}:{piece}")),
        "{command}"
    );
    assert_has(
        &program.run(command).out,
        &[&format!("turn {turn} piece {piece}:")],
    );
    Terminal::open(&format!("exec $MALPAN {command}")).shows(&format!("piece {piece}"));
    assert_eq!(program.run("replay 17837 red --at 1:9").status, 2);
}

#[test]
fn a_hint_withholds_the_move_and_the_variables() {
    let Some(program) = swapping_the_lowest_two() else {
        return;
    };
    let line = program.json("--hint --html page");
    assert_eq!(
        json!([line["first_wrong"], line["lines"]]),
        json!([null, []])
    );
    let page: serde_json::Value = page_data(&program.folder.path().join("page"))
        .parse()
        .unwrap();
    let shown = [&page["report"]["sheet"]["moves"], &page["report"]["lines"]];
    assert_eq!(shown, [&serde_json::json!([]); 2]);
}

#[test]
fn a_terminal_shows_the_failure_before_its_cause_is_known() {
    let waiting = "print(turn + 1); '__malpan__' in dir(__import__('builtins')) and __import__('time').sleep(60)";
    let Some(program) = slipped("python3", "17837/slices.py", "print(turn)", waiting) else {
        return;
    };
    let path = program.folder.path().join(program.file);
    let mut terminal = Terminal::open(&format!(
        "XDG_CACHE_HOME='{}' exec $MALPAN judge 17837 --fix-time 0 '{}'",
        program.folder.path().display(),
        path.display()
    ));
    assert_has(
        &terminal.shows("Following your program"),
        &["Verdict: wrong answer, on this input"],
    );
    terminal.press("\x03");
    assert_eq!(terminal.ends(), 130);
    terminal.shows("Right answer");
}
