//! The search for a fix, with a host that decides by the text what an edited program prints.

#[allow(dead_code)]
mod fake;

use std::cell::Cell;
use std::time::Duration;

use fake::{Given, Judged, Setup, in_every_game, prints, taking};
use malpan_core::{Puzzle, with_puzzle};
use malpan_judge::{Execution, Verdict};

const SOURCE: &str = "a = read()\nif a < 9:\n    a = g(a)\nif a > 5:\n    print(a)\n";
const FIRST_CURE: &str = "a <= 9";
const SECOND_CURE: &str = "a >= 5";

fn fixing() -> Setup {
    Setup {
        source: Some(SOURCE),
        fix_time: Duration::from_secs(200),
        ..Setup::default()
    }
}

/// One input in so many.
fn is_among(given: &Given, count: u32) -> bool {
    let hash = (given.stdin.bytes()).fold(0, |hash, byte| (hash * 31 + u32::from(byte)) % 1009);
    hash % count == 0
}

fn is_in_suite(given: &Given) -> bool {
    with_puzzle!(given.game, |puzzle| {
        (puzzle.suite().iter()).any(|entry| entry.case.to_string() == given.stdin)
    })
}

/// Its source is right if it has the cures and no other edit.
fn answering(given: &Given, is_wrong: bool) -> Execution {
    let plain = given
        .source
        .replace(FIRST_CURE, "a < 9")
        .replace(SECOND_CURE, "a > 5");
    let answer = given.game.solve(given.stdin).unwrap_or(0);
    prints(answer + 2000 * i32::from(is_wrong || plain != SOURCE))
}

fn new_lines(judged: &Judged) -> Vec<&str> {
    let changes = judged.report.record.fix.iter().flatten();
    changes.map(|change| &*change.after).collect()
}

#[test]
fn the_one_edit_that_passes_is_the_fix() {
    let program = |given: Given| {
        answering(
            &given,
            is_among(&given, 3) && !given.source.contains(FIRST_CURE),
        )
    };
    in_every_game(fixing(), program, |judged| {
        assert_eq!(new_lines(&judged), ["if a <= 9:"]);
        assert_eq!(judged.report.record.lines, [2]);
    });
}

#[test]
fn a_second_edit_follows_one_that_fixes_most_failures() {
    let program = |given: Given| {
        let has = |count, cure| is_among(&given, count) && !given.source.contains(cure);
        answering(&given, has(2, FIRST_CURE) || has(31, SECOND_CURE))
    };
    in_every_game(fixing(), program, |judged| {
        assert_eq!(new_lines(&judged), ["if a <= 9:", "if a >= 5:"]);
    });
}

#[test]
fn an_edit_that_passes_only_the_suite_is_judged_and_refused() {
    let was_judged = Cell::new(false);
    let program = |given: Given| {
        let is_cured = given.source.contains(FIRST_CURE);
        let is_unseen = is_cured && !given.is_copy && !is_in_suite(&given);
        was_judged.update(|so_far| so_far || is_unseen);
        answering(
            &given,
            is_unseen || !is_cured && is_among(&given, 3) && is_in_suite(&given),
        )
    };
    in_every_game(fixing(), program, |judged| {
        assert!(was_judged.take() && new_lines(&judged).is_empty());
    });
}

#[test]
fn a_fix_must_pass_every_input_that_the_program_failed() {
    // The edit cures all but one of the inputs that only the search for a smaller one has met.
    let (stubborn, was_judged) = (Cell::new(None::<String>), Cell::new(false));
    let program = |given: Given| {
        let is_cured = given.source.contains(FIRST_CURE);
        let is_new = given.source == SOURCE && !given.is_copy && !is_in_suite(&given);
        let last = is_new.then(|| given.stdin.to_owned()).or(stubborn.take());
        let is_stubborn = !given.is_copy && last.as_deref() == Some(given.stdin);
        stubborn.set(last);
        was_judged.update(|so_far| so_far || is_cured && is_stubborn);
        answering(&given, is_stubborn || !is_cured && is_among(&given, 3))
    };
    in_every_game(fixing(), program, |judged| {
        assert!(was_judged.take() && new_lines(&judged).is_empty());
    });
}

#[test]
fn an_edit_that_there_was_no_time_to_judge_is_told_as_that() {
    let program = |given: Given| {
        let is_cured = given.source.contains(FIRST_CURE);
        let run = answering(&given, !is_cured && is_among(&given, 3));
        if is_cured && !given.is_copy {
            taking(1, run)
        } else {
            run
        }
    };
    let setup = Setup {
        fix_time: Duration::from_secs(20),
        ..fixing()
    };
    in_every_game(setup, program, |judged| {
        let record = &judged.report.record;
        assert_eq!((record.verdict, &record.fix), (Verdict::WrongAnswer, &None));
        assert_eq!(record.lines, [2]);
    });
}
