//! A first attempt has habits and several faults, and each round takes it further.

#![cfg(unix)]

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};
use support::is_installed;
use support::judge::{Workspace, assert_has, parsed, program};

const PYTHON: (&str, &str) = ("python3", "17837/slices.py");
const CPP: (&str, &str) = ("g++", "17837/cell_lists.cpp");
const JAVA: (&str, &str) = ("javac", "17837/Main.java");

struct Attempt {
    workspace: Workspace,
    file: &'static str,
}

/// A program of `programs/learners` with these texts replaced.
fn attempt((tool, base): (&str, &'static str), edits: &[(&str, &str)]) -> Option<Attempt> {
    is_installed(tool).then(|| {
        let file = base.rsplit('/').next().unwrap();
        let attempt = Attempt {
            workspace: Workspace::new(),
            file,
        };
        attempt.workspace.write(
            file,
            fs::read_to_string(program(&format!("learners/{base}"))).unwrap(),
        );
        edits
            .iter()
            .for_each(|(old, new)| attempt.replace(old, new));
        attempt
    })
}

impl Attempt {
    fn source(&self) -> String {
        fs::read_to_string(self.workspace.path(self.file)).unwrap()
    }

    #[track_caller]
    fn replace(&self, old: &str, new: &str) {
        assert!(self.source().contains(old), "{old}");
        self.workspace
            .write(self.file, self.source().replacen(old, new, 1));
    }

    fn line_of(&self, text: &str) -> usize {
        1 + self
            .source()
            .lines()
            .position(|line| line.contains(text))
            .unwrap()
    }

    fn command(&self, flags: &str) -> std::process::Command {
        self.workspace.malpan(&format!(
            "judge 17837 {} --seed 1 --budget 0 {flags}",
            self.file
        ))
    }

    fn report(&self, flags: &str) -> String {
        self.workspace
            .finish(&mut self.command(&format!("--verbose {flags}")))
            .out
    }

    fn json(&self, flags: &str) -> Value {
        parsed(
            &self
                .workspace
                .finish(&mut self.command(&format!("--json {flags}"))),
        )
    }

    #[track_caller]
    fn apply(&self, changes: &Value) {
        let mut lines = Vec::from_iter(self.source().lines().map(String::from));
        for change in changes.as_array().expect("there are changes") {
            let line = &mut lines[change["line"].as_u64().unwrap() as usize - 1];
            assert_eq!(change["before"], **line);
            *line = change["after"].as_str().unwrap().into();
        }
        self.workspace.write(self.file, lines.join("\n") + "\n");
    }
}

const EXACTLY_FOUR: (&str, &str) = (">= 4", "== 4");

#[test]
fn habits_are_set_aside_and_the_logic_is_named_and_fixed_in_one_round() {
    let python = [
        (
            "input = sys",
            "sys.stdin = open('C:/study/input.txt')\ninput = sys",
        ),
        (
            "        cut =",
            "        print(turn,\n              piles)\n        cut =",
        ),
        ("exit()", "exit(1)"),
        EXACTLY_FOUR,
    ];
    let cpp = [
        (
            "    scanf(\"%d %d\", &N",
            "    freopen(\"in.txt\", \"r\", stdin);\n    int T;\n    scanf(\"%d\", &T);\n    for (int t = 1; t <= T; t++) {\n    scanf(\"%d %d\", &N",
        ),
        (
            "printf(\"%d\\n\", play());",
            "printf(\"#%d %d\\n\", t, play());\n    }",
        ),
        (
            "    bool red",
            "    if (N) printf(\"%d %d\\n\", nr, nc);\n    bool red",
        ),
        EXACTLY_FOUR,
    ];
    let java = [
        (
            "new Scanner(System.in)",
            "new Scanner(new java.io.File(\"../res/input.txt\"))",
        ),
        ("args) {", "args) throws Exception {"),
        ("println(turn)", "println(\"answer: \" + turn)"),
        EXACTLY_FOUR,
    ];
    for (base, edits, notes) in [
        (
            PYTHON,
            python,
            ["reads-file", "extra-output", "bad-exit"].as_slice(),
        ),
        (CPP, cpp, &["reads-file", "test-count", "extra-output"]),
        (JAVA, java, &["reads-file", "extra-output"]),
    ] {
        let Some(attempt) = attempt(base, &edits) else {
            continue;
        };
        let result = attempt.json("--fix-time 120");
        assert_eq!(result["mistakes"], json!(["exactly-four"]), "{result}");
        assert_has(&result["notes"].to_string(), notes);
        assert_eq!(result["partial_fix"], json!(null));
        attempt.apply(&result["fix"]);
        assert_eq!(
            attempt.json("")["verdict"],
            "passed",
            "{}",
            attempt.source()
        );
    }
}

#[test]
fn a_program_with_only_a_habit_fails_and_gets_its_fix() {
    let Some(attempt) = attempt(PYTHON, &[("print(-1)", "print(piles)\nprint(-1)")]) else {
        return;
    };
    let result = attempt.json("");
    assert_eq!(result["verdict"], "wrong-answer");
    let line = attempt.line_of("print(piles)");
    assert_eq!(
        result["fix"],
        json!([{"line": line, "before": "print(piles)", "after": ""}])
    );
    assert_eq!(attempt.json("--hint")["fix"], json!(null));
}

#[test]
fn a_print_that_is_meant_as_the_answer_is_no_debug_print() {
    for slip in [("            exit()\n", ""), ("print(-1)", "print('-1+')")] {
        let Some(attempt) = attempt(PYTHON, &[slip]) else {
            return;
        };
        let report = attempt.report("--fix-time 0");
        assert!(!report.contains("prints more than the answer"), "{report}");
    }
}

#[test]
fn a_time_after_the_answer_is_a_debug_print_and_a_lowered_limit_is_raised() {
    let edits = [
        ("play());", "play());\n    printf(\"time %d\\n\", N + 70);"),
        ("turn <= 1000", "turn <= 20"),
    ];
    let Some(attempt) = attempt(CPP, &edits) else {
        return;
    };
    attempt.apply(&attempt.json("--fix-time 60")["fix"]);
    assert_has(&attempt.source(), &["turn <= 1000", "play());\n\n"]);
}

#[test]
fn a_silent_program_is_told_whether_it_reaches_a_print() {
    let never = [
        ("for turn in range(1, 1001):", "for turn in []:"),
        ("print(-1)", ""),
    ];
    let Some(python) = attempt(PYTHON, &never) else {
        return;
    };
    let line = format!("slices.py:{} | print(turn)", python.line_of("print(turn)"));
    let report = python.report("");
    assert_has(
        &report,
        &[
            "printed nothing",
            "never reaches a statement that prints",
            &line,
        ],
    );
    assert!(!report.contains("edits tried"), "{report}");
    assert_eq!(python.json("")["notes"], json!(["no-output"]));

    let buffered = [
        (
            "Scanner sc =",
            "java.io.PrintWriter out = new java.io.PrintWriter(System.out);\n        Scanner sc =",
        ),
        ("System.out.println(turn)", "out.println(turn)"),
        ("System.out.println(-1)", "out.println(-1)"),
    ];
    if let Some(java) = attempt(JAVA, &buffered) {
        assert_has(&java.report(""), &["nothing comes out", "out.println("]);
    }
}

#[test]
fn an_index_out_of_bounds_is_told_with_its_array() {
    if let Some(python) = attempt(PYTHON, &[("piles[r - 1][c - 1]", "piles[r - 1][c + 11]")]) {
        assert_has(
            &python.report("--fix-time 0"),
            &["is outside `piles[r - 1]`, whose length is"],
        );
    }
    let small = [
        ("color[13][13]", "color[12][12]"),
        ("cell[13][13]", "cell[12][12]"),
    ];
    if let Some(cpp) = attempt(CPP, &small).filter(|_| cfg!(target_os = "linux")) {
        let result = cpp.json("--fix-time 0");
        assert_has(&result["notes"].to_string(), &["out-of-bounds"]);
        assert_eq!(result["lines"][0], cpp.line_of("&color[r][c]"));
    }
}

#[test]
fn a_skipped_move_is_laid_to_the_line_that_skips_it() {
    let stays = (
        "opposite[piece[i].d];",
        "opposite[piece[i].d];\n        if (outside(nr, nc))\n            return false;",
    );
    let Some(attempt) = attempt(CPP, &[stays]) else {
        return;
    };
    let line = attempt.line_of("if (outside(nr, nc))") + 1;
    assert_has(
        &attempt.report("--fix-time 0"),
        &[&format!(
            ":{line} | return false;  <- the move is skipped here"
        )],
    );
}

#[test]
fn edits_that_only_help_are_offered_with_what_is_left() {
    // No small edit can supply the missing reversal.
    let edits = [
        ("{1: 2, 2: 1, 3: 4, 4: 3}", "{1: 2, 2: 1, 3: 4, 4: 4}"),
        ("moving[::-1] if colors[nr][nc] == 1 else moving", "moving"),
    ];
    let Some(attempt) = attempt(PYTHON, &edits) else {
        return;
    };
    let result = attempt.json("--fix-time 40");
    assert_eq!(result["fix"], json!(null));
    attempt.apply(&result["partial_fix"]);
    assert_has(&attempt.source(), &["3: 4, 4: 3}"]);
    assert_eq!(
        attempt.json("--fix-time 0")["mistakes"],
        json!(["red-ignored"])
    );
}

#[test]
fn pieces_that_move_at_once_are_named() {
    if is_installed("python3") {
        let workspace = Workspace::new();
        workspace.write("main.py", fs::read(program("all_at_once.py")).unwrap());
        let result =
            parsed(&workspace.finish(&mut workspace.malpan("judge 17780 main.py --seed 1 --json")));
        assert_eq!(result["mistakes"], json!(["pieces-move-at-once"]));
        assert_eq!(result["first_wrong"], json!({"turn": 1, "piece": null}));
    }
}

#[test]
fn the_next_round_says_what_has_changed() {
    let Some(attempt) = attempt(PYTHON, &[EXACTLY_FOUR, ("1001", "1000")]) else {
        return;
    };
    assert!(!attempt.report("--fix-time 0").contains("last time"));
    attempt.replace("== 4", ">= 4");
    assert_has(
        &attempt.report("--fix-time 0"),
        &["`exactly-four` is gone. One mistake is left."],
    );
    attempt.replace("1000", "1001");
    assert_has(&attempt.report(""), &["passed", "`last-turn-999` is gone."]);
    assert!(!attempt.report("").contains("is gone"));
}

#[test]
fn watching_judges_each_save_until_it_is_interrupted() {
    let Some(attempt) = attempt(CPP, &[EXACTLY_FOUR]) else {
        return;
    };
    let mut command = attempt.command("--watch --json --fix-time 0");
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_has(&lines.next().unwrap().unwrap(), &["exactly-four"]);
    attempt.replace("size() == 4", "size() > 3");
    assert_has(&lines.next().unwrap().unwrap(), &["\"passed\""]);
    let pid = child.id().to_string();
    assert!(
        std::process::Command::new("kill")
            .args(["-INT", &pid])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
