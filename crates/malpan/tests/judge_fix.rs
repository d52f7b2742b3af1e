//! A fix is offered only if the edited source passes, and the learner's file stays as it is.

#![cfg(unix)]

mod support;

use std::fs;

use serde_json::{Value, json};
use support::Ran;
use support::judge::{assert_has, parsed};
use support::slipped::{Slipped, slipped};
use unicode_width::UnicodeWidthStr;

impl Slipped {
    /// With time enough for a busy machine. The search ends as soon as it has a fix.
    fn fix(&self, flags: &str) -> Ran {
        let (game, file) = (self.game, self.file);
        self.run(&format!(
            "judge {game} {file} --seed 1 --budget 0 --fix-time 120 {flags}"
        ))
    }

    fn source(&self) -> String {
        fs::read_to_string(self.folder.path().join(self.file)).unwrap()
    }

    fn save(&self, text: String) {
        fs::write(self.folder.path().join(self.file), text).unwrap();
    }

    /// The lines that the fix puts in, without their margins.
    #[track_caller]
    fn new_lines(&self) -> Vec<String> {
        let source = self.source();
        let report = parsed(&self.fix("--json"));
        assert_eq!(self.source(), source);
        let changes = report["fix"]
            .as_array()
            .unwrap_or_else(|| panic!("{report}"));
        assert_eq!(report["lines"][0], changes[0]["line"]);
        let mut new = Vec::new();
        for change in changes {
            let old = source
                .lines()
                .nth(change["line"].as_u64().unwrap() as usize - 1)
                .unwrap();
            assert_eq!(change["before"], old);
            let lines = change["after"].as_str().unwrap().lines();
            new.extend(
                lines
                    .filter(|line| *line != old)
                    .map(|line| line.trim().to_owned()),
            );
        }
        new
    }
}

#[test]
fn a_slip_is_taken_back_in_each_language() {
    for (tool, base, right, wrong, line) in [
        (
            "python3",
            "17837/slices.py",
            "where[rider] =",
            "where[number] =",
            "where[rider] = (nr, nc)",
        ),
        (
            "gcc",
            "17780/array_stacks.c",
            "c && c < N",
            "c && c < K",
            "int inside(int r, int c) { return 0 <= r && r < N && 0 <= c && c < N; }",
        ),
        (
            "g++",
            "17837/cell_lists.cpp",
            "color[nr][nc] == 1",
            "color[nc][nr] == 1",
            "bool red = color[nr][nc] == 1;",
        ),
        (
            "javac",
            "17837/Main.java",
            "(!canStep(h)) continue",
            "(!canStep(h)) break",
            "if (!canStep(h)) continue;",
        ),
        (
            "g++",
            "17825/next_graph.cpp",
            "        if (from == GOAL) continue;\n",
            "",
            "if (from == GOAL) continue;",
        ),
        (
            "gcc",
            "17825/landing_table.c",
            "        pos[p] = cur;\n",
            "",
            "pos[p] = cur;",
        ),
        (
            "gcc",
            "17825/landing_table.c",
            "{27, 28, 29,",
            "{26, 28, 29,",
            "{27, 28, 29, 30, 31, 20},  /* 27: 27 */",
        ),
    ] {
        if let Some(program) = slipped(tool, base, right, wrong) {
            assert_eq!(program.new_lines(), [line], "{base}");
        }
    }
}

#[test]
fn a_far_fetched_edit_of_17825_is_found_without_a_whole_game_for_each_edit() {
    if let Some(program) = slipped("python3", "17825/states.py", "get(key,", "get(pieces,") {
        let report = parsed(&program.fix("--json"));
        assert_eq!(report["fix"][0]["line"], program.line);
        // Hundreds of edits come before it, and each whole game takes a process.
        assert!(report["runs"].as_u64().unwrap() < 600, "{report}");
    }
}

#[test]
fn a_second_edit_follows_one_that_clearly_helps() {
    if let Some(program) = slipped(
        "gcc",
        "17837/piece_records.c",
        "turn < 1000",
        "turn <= 1000",
    ) {
        program.save(program.source().replace(">= 4", "== 4"));
        assert_eq!(
            program.new_lines(),
            ["while (turn < 1000) {", "if (count(ny, nx) >= 4) {"]
        );
    }
}

#[test]
fn a_line_that_only_troubles_the_search_is_not_the_fix() {
    if let Some(program) = slipped(
        "python3",
        "17837/slices.py",
        "range(1, 1001)",
        "range(1, 1002)",
    ) {
        program.save(
            program
                .source()
                .replace("import sys\n", "import sys\nsys.setrecursionlimit(8)\n"),
        );
        assert_eq!(program.new_lines(), ["for turn in range(1, 1001):"]);
    }
}

#[test]
fn the_report_shows_the_change_and_fits_a_screen() {
    let Some(program) = slipped(
        "gcc",
        "17837/piece_records.c",
        "floor_of[j] < low",
        "floor_of[j] <= low",
    ) else {
        return;
    };
    for (lang, words) in [("en", "one way to pass"), ("ko", "고치는 방법 중 하나")] {
        let text = program.fix(&format!("--lang {lang}")).out;
        let removed = format!(
            "{} - if (y[j] != cy || x[j] != cx || floor_of[j] <= low) continue;",
            program.line
        );
        assert_has(
            &text,
            &[
                words,
                &removed,
                "+ if (y[j] != cy || x[j] != cx || floor_of[j] < low) continue;",
            ],
        );
        let rows: usize = text
            .lines()
            .map(|line| line.width().div_ceil(80).max(1))
            .sum();
        assert!(rows <= 23, "{text}");
    }
}

#[test]
fn a_hint_and_a_class_skip_the_search_but_a_wrong_entry_still_gets_its_line() {
    let Some(program) = slipped(
        "gcc",
        "17825/landing_table.c",
        "{27, 28, 29,",
        "{26, 28, 29,",
    ) else {
        return;
    };
    let hinted = parsed(&program.fix("--json --hint"));
    assert_eq!(
        (&hinted["fix"], &hinted["lines"]),
        (&Value::Null, &json!([]))
    );
    let in_class = |flags: &str| -> Value {
        let lines = program
            .run(&format!("judge 17825 . absent.c --json --seed 1 {flags}"))
            .out;
        serde_json::from_str(lines.lines().next().unwrap()).unwrap()
    };
    let (asked, in_class) = (in_class("--budget 0 --fix-time 60"), in_class(""));
    assert_eq!(
        (&in_class["fix"], &in_class["lines"]),
        (&Value::Null, &json!([program.line]))
    );
    assert_eq!(asked["fix"][0]["line"], program.line);
}

#[test]
fn a_crash_in_17825_gets_its_line_and_a_search_that_is_cut_short_says_so() {
    if let Some(program) = slipped("python3", "17825/states.py", "get(key,", "get([key],") {
        let judge = "judge 17825 states.py --seed 1 --lang en --fix-time 0.001";
        let line = format!("{} | ", program.line);
        let report = program.run(judge).out;
        assert_has(
            &report,
            &[&line, "crashes here", "before any edit had been tried"],
        );
        assert!(!report.contains("Raise --fix-time"), "{report}");
    }
}

#[test]
fn a_size_that_only_happens_to_work_is_no_fix() {
    if let Some(program) = slipped(
        "gcc",
        "../for_fixes/17837/fixed_stacks.c",
        "[14][14][10]",
        "[14][14][2]",
    ) {
        // With room for three or four, what goes beyond that seldom changes the answer.
        assert_has(&program.new_lines().concat(), &["[14][14][10]"]);
    }
}

#[test]
fn current_syntax_survives_in_the_copies() {
    for (tool, base, old, new) in [
        (
            "g++",
            "../for_fixes/17837/current.cpp",
            "paint[nr][nc] == 1",
            "paint[nc][nr] == 1",
        ),
        (
            "javac",
            "../for_fixes/17837/Current.java",
            "[to.col()] == 1",
            "[to.col()] == 2",
        ),
    ] {
        if let Some(program) = slipped(tool, base, old, new) {
            let report = parsed(&program.fix("--json"));
            assert!(report["first_wrong"].is_object(), "{report}");
            assert_has(report["fix"][0]["after"].as_str().unwrap(), &[old]);
        }
    }
}
