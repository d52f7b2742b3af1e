//! `malpan mistakes`, `generate` and `export`.

mod support;

use std::fs;

use support::{MALPAN, finish, is_installed, malpan, run};
use unicode_width::UnicodeWidthStr;

#[test]
fn mistakes_are_listed_with_a_frequency_and_an_input() {
    for (game, count, figure) in [
        ("17780", 16, "of 100,000 random"),
        ("17837", 18, "of 100,000 random"),
        ("17825", 22, "127 of all 9,765,625"),
    ] {
        for lang in ["en", "ko"] {
            let list = run(&format!("mistakes {game} --lang {lang}"), "").out;
            assert_eq!(list.lines().count(), count + 1);
            assert!(count < 23 && list.lines().all(|line| line.width() <= 80));
        }
        let listed = run(&format!("mistakes {game} --verbose"), "").out;
        assert_eq!(
            (
                listed.matches("  Example ").count(),
                listed.contains(figure)
            ),
            (count, true)
        );
        assert!(
            run(&format!("mistakes {game} --verbose --lang ko"), "")
                .out
                .lines()
                .all(|line| line.width() <= 80)
        );
    }
}

#[test]
fn an_example_shows_its_mistake() {
    for (game, id) in [
        ("17780", "exactly-four"),
        ("17825", "cells-collide:2:40"),
        ("17825", "wrong-score:2:9"),
    ] {
        let example = run(&format!("mistakes {game} {id} --example"), "").out;
        let replay = run(&format!("replay {game} --mistake {id} --json"), example).out;
        let replay: serde_json::Value = serde_json::from_str(&replay).unwrap();
        assert_ne!(replay["answer"], replay["mistaken"]["answer"], "{id}");
    }
    assert_eq!(
        run("mistakes 17780 check-at-turn-end --example", "").status,
        2
    );
}

#[test]
fn generated_inputs_are_valid_and_varied_and_follow_the_seed() {
    for game in ["17780", "17837", "17825"] {
        let generate = |seed| run(&format!("generate {game} --count 300 {seed}"), "").out;
        assert_eq!(generate("--seed 5"), generate("--seed 5"));
        assert!(generate("--seed 5") != generate("--seed 6") && generate("") != generate(""));
        let answers = run(&format!("solve {game} --batch"), generate("--seed 5")).out;
        assert_eq!(answers.lines().count(), 300);
        assert!(
            answers
                .lines()
                .collect::<std::collections::HashSet<_>>()
                .len()
                > 20
        );
    }
}

#[test]
fn generate_finds_an_answer_or_says_why_not() {
    for (game, answer) in [("17780", "731"), ("17837", "-1"), ("17825", "284")] {
        let inputs = run(
            &format!("generate {game} --answer {answer} --count 2 --seed 1"),
            "",
        )
        .out;
        assert_eq!(
            run(&format!("solve {game} --batch"), inputs).out,
            format!("{answer}\n").repeat(2)
        );
    }
    for (arguments, cause) in [
        ("17825 --answer 115", "No input of"),
        ("17780 --answer 1001", "No input of"),
        ("17780 --answer 997 --budget 0", "was found"),
        (
            "17780 --answer 997 --size 4 --pieces 4 --budget 0.1",
            "in 0.1 s",
        ),
        ("17780 --size 13", "4 to 12"),
        ("17837 --pieces 260", "4 to 10"),
        ("17825 --size 5", "not for 17825"),
    ] {
        let ran = run(&format!("generate {arguments} --seed 1"), "");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{ran:?}"
        );
    }
}

#[test]
fn generate_keeps_to_a_size_and_a_number_of_pieces() {
    for flags in ["", "--answer 40"] {
        let inputs = run(
            &format!("generate 17837 --size 5 --pieces 7 --count 9 --seed 1 {flags}"),
            "",
        )
        .out;
        assert_eq!(
            Vec::from_iter(inputs.lines().step_by(1 + 5 + 7)),
            ["5 7"; 9]
        );
    }
}

#[test]
fn numbered_files_give_no_trap_away() {
    let folder = tempfile::tempdir().unwrap();
    finish(malpan("export 17825 --numbered").arg(folder.path()), "");
    let expected =
        (1..=102).flat_map(|number| ["in", "out"].map(|end| format!("{number:03}.{end}")));
    assert_eq!(
        support::judge::names(folder.path()),
        Vec::from_iter(expected)
    );
}

#[test]
fn export_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let export = || finish(malpan("export 17825").arg(folder.path()), "");
    assert_eq!(export().status, 0);
    let mut files: Vec<_> = fs::read_dir(folder.path())
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();
    assert_eq!(
        run("solve 17825", fs::read(&files[0]).unwrap()).out,
        fs::read_to_string(&files[1]).unwrap()
    );

    let last = files.pop().unwrap();
    files.iter().for_each(|file| fs::remove_file(file).unwrap());
    fs::write(&last, "mine").unwrap();
    assert_eq!(export().status, 2);
    assert_eq!(
        (
            fs::read_dir(folder.path()).unwrap().count(),
            &*fs::read_to_string(last).unwrap()
        ),
        (1, "mine")
    );
}

#[test]
fn oj_runs_an_exported_suite() {
    if !is_installed("oj") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        finish(malpan("export 17837").arg(folder.path()), "").status,
        0
    );
    let inputs = fs::read_dir(folder.path()).unwrap().count() / 2;
    let oj = |game| {
        let mut oj = std::process::Command::new("oj");
        oj.args(["test", "-c", &format!("\"{MALPAN}\" solve {game}"), "-d"])
            .arg(folder.path())
            .output()
            .unwrap()
    };
    let right = oj("17837");
    assert!(
        right.status.success()
            && String::from_utf8_lossy(&right.stdout).contains(&format!("{inputs} cases"))
    );
    assert!(!oj("17780").status.success());
}

#[test]
fn inputs_for_an_answer_repeat_only_when_they_run_out() {
    let distinct = |ran: &support::Ran| {
        ran.out
            .lines()
            .collect::<std::collections::HashSet<_>>()
            .len()
    };
    let many = run("generate 17825 --answer 140 --count 40 --seed 1", "");
    assert_eq!((distinct(&many), &*many.err), (40, ""));
    let few = run("generate 17825 --answer 127 --count 25 --seed 1", "");
    assert!(
        distinct(&few) == 22 && few.out.lines().count() == 25 && few.err.contains("Only 22"),
        "{few:?}"
    );
}

#[test]
fn a_student_without_a_program_is_mentioned() {
    let class = tempfile::tempdir().unwrap();
    fs::create_dir(class.path().join("empty")).unwrap();
    fs::create_dir(class.path().join("ruby")).unwrap();
    fs::write(class.path().join("ruby/main.rb"), "puts 1").unwrap();
    let told = finish(malpan("judge 17825").arg(class.path()), "").err;
    support::judge::assert_has(&told, &["No program to judge in (2)", "main.rb"]);
}
