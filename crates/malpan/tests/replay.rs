//! `malpan replay` and `malpan rules` in a pipe.

mod support;

use serde_json::{Value, json};
use support::{BOARD, DICE, finish, has_hangul, is_installed, malpan, matches_file, run};
use unicode_width::UnicodeWidthStr;

const EXAMPLE: &str = "../../examples/board.txt";

#[test]
fn the_playthroughs_are_as_checked_in() {
    let looping = "4 4\n0 0 0 2\n2 1 0 0\n0 0 2 0\n1 0 0 0\n1 1 1\n2 2 2\n3 4 1\n3 2 4\n";
    for (name, arguments, input) in [
        ("17780", format!("17780 {EXAMPLE}"), ""),
        ("17837", format!("17837 {EXAMPLE}"), ""),
        ("17837-loop", "17837".into(), looping),
        (
            "17837-red-ignored",
            format!("17837 {EXAMPLE} --mistake red-ignored --turns ..7"),
            "",
        ),
        ("17825", "17825 ../../examples/dice.txt".into(), ""),
        (
            "17825-finished-piece",
            "17825 --mistake finished-piece-uses-die".into(),
            DICE,
        ),
    ] {
        for lang in ["en", "ko"] {
            let ran = run(&format!("replay {arguments} --lang {lang}"), input);
            assert_eq!((ran.status, &*ran.err), (0, ""));
            matches_file(&format!("tests/playthroughs/{name}.{lang}.txt"), &ran.out);
        }
    }
}

#[test]
fn the_manuals_page_on_the_rules_is_what_the_command_prints() {
    let rules = |game, lang| run(&format!("rules {game} --lang {lang}"), "").out;
    let games = ["17780", "17837", "17825"];
    let intro = "# The rules\n\n`malpan rules GAME` prints these, in Korean too, and `--html rules.html` saves them as a web page. The rules engines draw the pictures.\n\n";
    matches_file(
        "../../docs/rules.md",
        &format!("{intro}{}", games.map(|game| rules(game, "en")).join("\n")),
    );
    for text in games.map(|game| rules(game, "ko")) {
        assert!(
            has_hangul(&text) && text.lines().all(|line| line.width() <= 80),
            "{text}"
        );
    }
}

#[test]
fn turns_select_frames() {
    let states = |turns| {
        run(
            &format!("replay 17837 {EXAMPLE} --states --turns {turns}"),
            "",
        )
    };
    let turns = |range| {
        states(range)
            .out
            .lines()
            .map(|line| line[5..6].to_owned())
            .collect::<String>()
    };
    assert_eq!(
        [turns("2..3"), turns("4"), turns("..1")],
        ["22223333", "4444", "1111"]
    );
    assert!(turns("6..").starts_with("66667"));
    for bad in ["8..", "3..2", "x", "-1"] {
        let ran = states(bad);
        assert!(ran.status == 2 && ran.out.is_empty(), "{ran:?}");
    }
}

#[test]
fn the_python_in_the_manual_prints_the_same_form() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    if !is_installed(python) {
        return;
    }
    let manual = std::fs::read_to_string("../../docs/replay.md").unwrap();
    let snippets: String = manual
        .split("```python\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    let calls = "show(1, 1, [[[], [2, 1], [3], [4]]], {1: 1, 2: 1, 3: 1, 4: 4})\nshow_die(1, 1, [10, 'start', 'start', 'start'], 10)";
    let output = std::process::Command::new(python)
        .args(["-c", &format!("{snippets}\n{calls}")])
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let first = |game, input| {
        run(&format!("replay {game} --states"), input)
            .out
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        printed.lines().collect::<Vec<_>>(),
        [first("17837", BOARD), first("17825", DICE)]
    );
}

#[test]
fn json_has_the_documented_fields_in_any_language() {
    fn keys(value: &Value, found: &mut Vec<String>) {
        match value {
            Value::Object(fields) => fields.iter().for_each(|(key, value)| {
                found.push(key.clone());
                keys(value, found);
            }),
            Value::Array(items) => items.iter().for_each(|item| keys(item, found)),
            _ => {}
        }
    }
    let manual = std::fs::read_to_string("../../docs/replay-json.md").unwrap();
    for (name, arguments, input) in [
        ("17837", "17837 --mistake bounce-stays", BOARD),
        ("17825", "17825 --mistake wrong-score:30:31", DICE),
    ] {
        let text = run(&format!("replay {arguments} --json --lang ko"), input).out;
        assert_eq!(
            text,
            run(
                &format!("replay {arguments} --json --lang en --color always"),
                input
            )
            .out
        );
        matches_file(&format!("tests/playthroughs/{name}.json"), &text);
        let replay: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(
            [&replay["format"], &replay["game"], &replay["input"]],
            [&json!(1), &json!(name), &json!(input)]
        );
        let mut found = Vec::new();
        keys(&replay, &mut found);
        found.retain(|key| !manual.contains(&format!("`{key}`")));
        assert_eq!(found, [""; 0]);
    }
}

#[test]
fn a_page_replaces_a_file_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("재생 1.html");
    let save = |flags: &str, input| {
        finish(
            malpan(&format!("replay 17825 {flags} --html")).arg(&page),
            input,
        )
    };
    std::fs::write(&page, "mine").unwrap();
    assert!(save("", DICE).err.contains("--force"));
    assert_eq!(save("--force", "1 2 3").status, 2);
    assert_eq!(std::fs::read_to_string(&page).unwrap(), "mine");
    assert_eq!(save("--force", DICE).status, 0);
    assert!(
        std::fs::read_to_string(&page)
            .unwrap()
            .starts_with("<!doctype html>")
    );
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_wrong_number_is_matched_to_mistakes() {
    let got = |number| run(&format!("replay 17825 --got {number}"), DICE).out;
    assert!(got(155).contains("\nfinished-piece-uses-die\n") && !got(155).contains("two-40s"));
    assert!(
        got(155).starts_with("One number proves little") && got(155).contains("malpan judge 17825")
    );
    assert!(got(142).contains("is the right answer"));
    assert!(got(-1).contains("No known mistake"));
    let mistyped = run("replay 17825 --got 140", "1 1 1 1 2 1 1 3 4 2").out;
    assert!(mistyped.contains("wrong-score:27:26"), "{mistyped}");
}

#[test]
fn a_bad_mistake_is_refused_with_its_cause() {
    for (ids, cause) in [
        ("red-ignored", "no mistake called"),
        ("two-40s --mistake only-40-shared", "exclude"),
        ("wrong-score", "27:26"),
    ] {
        let ran = run(&format!("replay 17825 --mistake {ids}"), DICE);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{ran:?}"
        );
    }
}

#[test]
fn a_claimed_line_is_told_its_illegal_move_or_where_it_lost_points() {
    let outcome = |pieces: &str| {
        let ran = finish(malpan("replay 17825 --json --play").arg(pieces), DICE);
        let replay: Value = serde_json::from_str(&ran.out).unwrap();
        let text = replay["outcome"]["text"]["en"].as_str().unwrap();
        let (text, _) = text.split_once(" This checks only which pieces").unwrap();
        let text = text.to_owned();
        (
            replay["frames"].as_array().unwrap().len() - 1,
            text,
            ran.err,
        )
    };
    let (moves, text, _) = outcome("1,2,1");
    assert_eq!(
        (moves, &*text),
        (
            1,
            "The move on die 2 is illegal. Piece 2 cannot move: piece 1 blocks 10."
        )
    );
    assert_eq!(
        outcome("1111").1,
        "The move on die 4 is illegal. Piece 1 cannot move: it has finished."
    );

    let best: Value = serde_json::from_str(&run("replay 17825 --json", DICE).out).unwrap();
    let frames = best["frames"].as_array().unwrap()[1..].iter();
    let from_zero = Vec::from_iter(frames.map(|frame| frame["piece"].as_u64().unwrap() - 1));
    let (moves, text, note) = outcome(&format!("{from_zero:?}"));
    assert_eq!(
        (moves, &*text),
        (
            10,
            "These moves are legal and score 142, which is the answer."
        )
    );
    assert!(note.contains("numbered from 0"), "{note}");

    // Three pieces go 10, 30 and Finish, and the fourth takes the 3 to the 6.
    let (_, text, _) = outcome("1 1 1 2 2 2 3 3 3 4");
    assert!(
        text.starts_with("These moves are legal and score 126, but the answer is 142. On die "),
        "{text}"
    );

    for (arguments, input) in [
        ("17825 --play 5", DICE),
        ("17825 --play 0,4", DICE),
        ("17825 --play 11111111111", DICE),
        ("17837 --play 1", BOARD),
    ] {
        let ran = run(&format!("replay {arguments}"), input);
        assert_eq!((ran.status, &*ran.out), (2, ""), "{arguments}");
    }
}
