//! In 17825, the judge tells the die on which a search goes wrong, and what makes one slow.

#![cfg(unix)]

mod support;

use std::fs;

use serde_json::json;
use support::is_installed;
use support::judge::{Workspace, assert_has, page_data, program};
use support::slipped::slipped;

/// With no test for a piece in the way, two pieces land on 40.
const CROWDED: &str = "4 1 5 2 4 4 5 2 3 2\n";
/// The best line has a piece on each 16.
const TWO_16S: &str = "5 3 2 5 2 3 3 3 5 3\n";

const BLOCKS: &str = "to in cells and to != 32";

/// A program of `programs/searches` with one text replaced, and that text's line.
fn search(name: &str, old: &str, new: &str) -> Option<(Workspace, usize)> {
    is_installed("python3").then(|| {
        let half =
            |name: &str| fs::read_to_string(program(&format!("searches/{name}.py"))).unwrap();
        let (source, workspace) = (half("board") + &half(name), Workspace::new());
        workspace.write("main.py", source.replacen(old, new, 1));
        workspace.write("crowded", CROWDED);
        workspace.write("sixteens", TWO_16S);
        let line = 1 + source[..source.find(old).unwrap()].matches('\n').count();
        (workspace, line)
    })
}

const SEARCHES: [&str; 4] = ["passed_down", "returned", "global_total", "queue"];

#[test]
fn a_move_onto_a_piece_is_found_in_each_kind_of_search() {
    for name in SEARCHES {
        let Some((workspace, line)) = search(name, BLOCKS, "to in cells and to != 32 and to != 20")
        else {
            return;
        };
        let report = workspace.judge("main.py --input crowded --verbose").out;
        assert_has(
            &report,
            &[
                "comes from this line of play: 8, ",
                "it lands on 40, where piece",
            ],
        );
        if name != "returned" {
            assert_has(
                &report,
                &[
                    &format!("{line} | if to in cells"),
                    "this test let it through",
                ],
            );
        }
    }
}

#[test]
fn a_refused_move_is_laid_to_the_test_that_refused_it() {
    let by_score = "to != 32 and any(points[to] == points[own] for own in cells)";
    for name in ["passed_down", "global_total", "queue"] {
        let Some((workspace, line)) = search(name, BLOCKS, by_score) else {
            return;
        };
        let result = workspace.json("main.py --input sixteens");
        assert_eq!(
            result["first_wrong"],
            json!({"turn": 4, "piece": null}),
            "{name}"
        );
        assert_eq!(result["lines"], json!([line]), "{name}");
    }
}

#[test]
fn each_language_is_followed() {
    for (tool, base, old, new, input, told) in [
        (
            "g++",
            "17825/next_graph.cpp",
            "if (other == to)",
            "if (other == to && to != 20)",
            CROWDED,
            "it lands on 40",
        ),
        (
            "g++",
            "17825/next_graph.cpp",
            "if (other == to)",
            "if (point[other] == point[to])",
            TWO_16S,
            "never makes this legal move: die 4",
        ),
        (
            "gcc",
            "17825/landing_table.c",
            "dest != END && busy",
            "dest != END && dest != 20 && busy",
            CROWDED,
            "it lands on 40",
        ),
        (
            "javac",
            "17825/Main.java",
            "to != GOAL && horses",
            "to != GOAL && to.score != 40 && horses",
            CROWDED,
            "it lands on 40",
        ),
        (
            "javac",
            "17825/Main.java",
            "horses.contains(to)",
            "horses.stream().mapToInt(h -> h.score).boxed().collect(java.util.stream.Collectors.toList()).contains(to.score)",
            TWO_16S,
            "never makes this legal move: die 4",
        ),
    ] {
        if let Some(program) = slipped(tool, base, old, new) {
            fs::write(program.folder.path().join("dice"), input).unwrap();
            let report = program.judge("--input dice --verbose").out;
            assert_has(&report, &[told, &format!(":{} | if (", program.line)]);
        }
    }
}

#[test]
fn a_named_mistake_gets_its_die_and_a_page_with_its_own_line() {
    let slip = "if (cur == END) continue;";
    let Some(program) = slipped("gcc", "17825/landing_table.c", slip, "") else {
        return;
    };
    let result = program.json("--html page.html");
    assert_eq!(result["mistakes"], json!(["finished-piece-uses-die"]));
    let page: serde_json::Value =
        serde_json::from_str(&page_data(&program.folder.path().join("page.html"))).unwrap();
    let (own, die) = (&page["replay"]["mistaken"], &result["first_wrong"]["turn"]);
    assert_eq!(
        (&own["parts_at"], &page["report"]["sheet"]["frame"]),
        (die, die)
    );
    assert_has(
        &own["frames"][die.as_u64().unwrap() as usize].to_string(),
        &["is thrown away"],
    );
    assert_has(
        &page["report"]["sheet"]["source"].to_string(),
        &["void search"],
    );
}

#[test]
fn a_total_that_is_no_sum_of_moves_gets_no_die_and_a_hint_gets_none_either() {
    for (old, new, flags) in [
        ("total + gain", "total + gain + turn", ""),
        (BLOCKS, "False", "--hint"),
    ] {
        let Some((workspace, _)) = search("passed_down", old, new) else {
            return;
        };
        let result = workspace.json(&format!("main.py --input crowded {flags}"));
        assert_eq!(
            (&result["verdict"], &result["first_wrong"]),
            (&json!("wrong-answer"), &json!(null))
        );
    }
}

#[test]
fn a_greedy_program_is_told_where_that_loses() {
    let Some((workspace, _)) = search("greedy", "total", "total") else {
        return;
    };
    let result = workspace.json("main.py --seed 1");
    assert_eq!(result["mistakes"], json!(["greedy"]));
    let told = format!("On die {} it takes", result["first_wrong"]["turn"]);
    assert_has(
        &workspace.judge("main.py --seed 1").out,
        &["(greedy)", &told],
    );
    assert_eq!(
        workspace.json("main.py --seed 1 --hint")["mistakes"],
        json!([])
    );
}

#[test]
fn a_slow_program_is_told_only_what_was_seen_in_it() {
    let Some((workspace, line)) = search("played_out", "deepcopy(START)", "deepcopy(START)") else {
        return;
    };
    let report = workspace
        .judge("main.py --input crowded --time-limit 0.5 --verbose")
        .out;
    let slowest = format!("{line} | pieces, total = deepcopy(START), 0");
    assert_has(
        &report,
        &[
            ": time limit",
            &slowest,
            "`deepcopy` is slow",
            "again from the first die",
            "They are alike",
        ],
    );

    let (workspace, _) = search(
        "passed_down",
        "if turn == 10:",
        "if turn == 10 and [0] * 3000:",
    )
    .unwrap();
    let report = workspace
        .judge("main.py --input crowded --time-limit 0.01 --verbose")
        .out;
    assert_has(&report, &[": time limit", "takes the most time"]);
    for advice in ["deepcopy", "again from the first die", "They are alike"] {
        assert!(!report.contains(advice), "{report}");
    }
}

#[test]
fn a_wrong_program_that_is_too_slow_for_the_suite_is_named_by_short_games() {
    let slow = "    cell = shortcut.get(cell, onward[cell])";
    let Some((workspace, _)) = search(
        "played_out",
        slow,
        "    cell = shortcut.get(15 if cell == 30 else cell, onward[cell])",
    ) else {
        return;
    };
    let result = workspace.json("main.py --seed 1 --time-limit 0.3 --verbose");
    // On a slow computer, the whole games that confirm it may not end in time.
    let named = [&result["mistakes"], &result["alternatives"][0]];
    assert!(named.contains(&&json!(["inner-30-is-blue"])), "{result}");
}
