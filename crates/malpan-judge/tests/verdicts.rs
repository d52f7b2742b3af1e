//! Every path to a verdict, in every game, with no process and no waiting.

#[allow(dead_code)]
mod fake;

use fake::{Given, Setup, ends, in_every_game, prints, taking};
use malpan_core::{Game, Puzzle, Text, with_puzzle};
use malpan_judge::Verdict::*;
use malpan_judge::{Ending, Execution, Hindrance, Limit, Verdict};

/// A mistake that the first inputs of the game's suite do not show.
fn rare(game: Game) -> &'static str {
    if game == Game::DiceYutnori {
        "finished-piece-uses-die"
    } else {
        "last-turn-999"
    }
}

fn mistaken(given: &Given) -> i32 {
    given.mistaken(&[rare(given.game)])
}

/// True of some inputs of every game, and of no mistake's failures.
fn has_two_fives(given: &Given) -> bool {
    given.stdin.matches('5').count() >= 2
}

#[track_caller]
fn gets(program: impl Fn(Given) -> Execution, verdict: Verdict, notes: &[&str], words: &str) {
    in_every_game(Setup::default(), program, |judged| {
        assert_eq!(judged.gist(), (verdict, vec![], notes.to_vec()));
        assert!(judged.says(words), "{words}");
    });
}

#[test]
fn a_right_program_gets_the_suite_and_then_the_budget() {
    in_every_game(
        Setup::default(),
        |given| prints(given.answer()),
        |judged| {
            let record = &judged.report.record;
            assert_eq!(judged.gist(), (Passed, vec![], vec![]));
            let suite = with_puzzle!(record.built_in().unwrap(), |puzzle| puzzle.suite().len());
            assert_eq!((record.runs, record.failed), (suite as u64 + 100, 0));
            assert!(judged.says(&format!("right on {} inputs", record.tried)));
            assert!(record.input.is_none() && judged.says("could still fail"));
        },
    );
}

#[test]
fn one_given_input_is_run_once_and_names_nothing() {
    let setup = Setup {
        only_example: true,
        ..Setup::default()
    };
    for (off, verdict) in [(0, Passed), (1, WrongAnswer)] {
        in_every_game(
            setup.clone(),
            |given| prints(given.answer() + off),
            |judged| {
                assert_eq!(
                    (judged.gist(), judged.report.record.runs),
                    ((verdict, vec![], vec![]), 1)
                );
            },
        );
    }
}

#[test]
fn a_mistake_is_named_behind_any_lesser_fault() {
    type Habit = fn(i32) -> Execution;
    let faults: [(Habit, _, &[&str]); 4] = [
        (prints, WrongAnswer, &[]),
        (
            |answer| prints(format!("debug\n{answer}")),
            WrongAnswer,
            &["extra-output"],
        ),
        (
            |answer| Execution {
                ending: Ending::Exited(3),
                ..prints(answer)
            },
            RuntimeError,
            &["bad-exit"],
        ),
        (
            |answer| prints(format!(" {answer}")),
            WrongAnswer,
            &["extra-output"],
        ),
    ];
    for (fault, verdict, notes) in faults {
        in_every_game(
            Setup::default(),
            |given| fault(mistaken(&given)),
            |judged| {
                assert_eq!(
                    judged.gist(),
                    (
                        verdict,
                        vec![rare(judged.report.record.built_in().unwrap())],
                        notes.to_vec()
                    )
                );
                assert!(
                    judged
                        .report
                        .replay()
                        .unwrap()
                        .mistaken
                        .unwrap()
                        .parts_at
                        .is_some()
                );
            },
        );
    }
}

#[test]
fn a_hint_withholds_the_name() {
    in_every_game(
        Setup {
            hint: true,
            ..Setup::default()
        },
        |given| prints(mistaken(&given)),
        |judged| {
            assert_eq!(judged.gist(), (WrongAnswer, vec![], vec![]));
            assert!(judged.says("by hand") && judged.report.replay().unwrap().mistaken.is_none());
        },
    );
}

#[test]
fn an_unknown_fault_is_shrunk_and_not_named() {
    let program = |given: Given| prints(given.answer() + 2000 * i32::from(has_two_fives(&given)));
    in_every_game(Setup::default(), program, |judged| {
        assert_eq!(judged.gist(), (WrongAnswer, vec![], vec![]));
        let input = judged.report.record.input.as_ref().unwrap();
        assert!(
            judged.says("No known mistake") && input.split_whitespace().count() <= 60,
            "{input}"
        );
    });
}

#[test]
fn each_way_of_failing_has_its_verdict() {
    let sometimes = |run: Execution| {
        move |given: Given| {
            if has_two_fives(&given) {
                run.clone()
            } else {
                prints(given.answer())
            }
        }
    };
    gets(
        sometimes(ends(Ending::Exited(1), "IndexError")),
        RuntimeError,
        &[],
        "IndexError",
    );
    gets(
        sometimes(ends(Ending::Crashed("SIGSEGV".into()), "")),
        RuntimeError,
        &[],
        "index out of range",
    );
    gets(
        sometimes(ends(Ending::Exited(1), "std::bad_alloc")),
        MemoryLimit,
        &[],
        "of memory",
    );
    gets(
        sometimes(ends(Ending::Exceeded(Limit::Memory), "")),
        MemoryLimit,
        &[],
        "of memory",
    );
    gets(
        sometimes(ends(Ending::Exceeded(Limit::Output), "")),
        OutputLimit,
        &[],
        "print inside a loop",
    );
    gets(
        sometimes(ends(Ending::Exceeded(Limit::Waiting), "")),
        TimeLimit,
        &["too-slow"],
        "still waiting",
    );
    gets(
        sometimes(taking(99, prints(0))),
        TimeLimit,
        &["too-slow"],
        "loops for ever",
    );
    gets(
        sometimes(prints("")),
        WrongAnswer,
        &["no-output"],
        "printed nothing",
    );
    gets(sometimes(prints("done")), WrongAnswer, &[], "whole number");
    gets(
        |given| prints(format!("debug\n{}", given.answer())),
        WrongAnswer,
        &["extra-output"],
        "debug prints",
    );
    gets(
        |given| Execution {
            ending: Ending::Exited(3),
            ..prints(given.answer())
        },
        RuntimeError,
        &["bad-exit"],
        "answer is right",
    );
    gets(
        |given| taking(2, prints(given.answer())),
        TimeLimit,
        &["too-slow"],
        "took 2 s",
    );
    gets(
        |given| prints(given.number + 2000),
        WrongAnswer,
        &["answers-vary"],
        "different results",
    );
    gets(|_| prints(2000), WrongAnswer, &[], "for every input");
}

#[test]
fn a_time_out_that_does_not_come_again_is_forgiven() {
    gets(
        |given| {
            if given.number == 0 {
                taking(9, prints(0))
            } else {
                prints(given.answer())
            }
        },
        Passed,
        &[],
        "was right",
    );
}

#[test]
fn an_endless_loop_is_soon_given_up() {
    in_every_game(
        Setup::default(),
        |_| taking(999, prints(0)),
        |judged| {
            assert!(judged.report.record.verdict == TimeLimit && judged.took.as_secs() <= 7);
            assert_eq!(judged.warned_at.unwrap().as_secs(), 1);
        },
    );
}

#[test]
fn a_program_that_reads_a_file_is_given_it() {
    let setup = Setup {
        source: Some("\nopen('input.txt')"),
        ..Setup::default()
    };
    let reading = |answer: fn(&Given) -> i32| {
        move |given: Given| match given.file {
            Some(stdin) => prints(answer(&Given { stdin, ..given })),
            None => ends(Ending::Exited(1), "FileNotFoundError: 'input.txt'"),
        }
    };
    in_every_game(setup.clone(), reading(|given| given.answer()), |judged| {
        assert_eq!(judged.gist(), (RuntimeError, vec![], vec!["reads-file"]));
        assert!(judged.says("input.txt (line 2)") && judged.says("every answer was right"));
    });
    in_every_game(setup.clone(), reading(mistaken), |judged| {
        assert_eq!(
            judged.gist(),
            (
                WrongAnswer,
                vec![rare(judged.report.record.built_in().unwrap())],
                vec!["reads-file"]
            )
        );
    });
    in_every_game(
        setup,
        |given| {
            prints(
                given
                    .game
                    .solve(given.stdin)
                    .map_or(0, |_| mistaken(&given)),
            )
        },
        |judged| {
            assert!(judged.report.record.notes.is_empty());
        },
    );
}

#[test]
fn a_build_can_fail_through_the_program_or_the_host() {
    let missing = Hindrance::Host {
        reason: Text::fixed("No g++.", "g++가 없습니다."),
        advice: None,
    };
    for (hindrance, verdict, words) in [
        (
            Hindrance::DoesNotCompile("a.c:1: error".into()),
            CompileError,
            "a.c:1",
        ),
        (
            Hindrance::CompilerStopped(Default::default()),
            CompileError,
            "compiler crashed",
        ),
        (missing, NotJudged, "No g++"),
    ] {
        in_every_game(
            Setup {
                build_fails: Some(hindrance),
                ..Setup::default()
            },
            |_| unreachable!(),
            |judged| {
                assert!(
                    judged.report.record.verdict == verdict
                        && judged.says(words)
                        && judged.report.replay().is_none()
                );
            },
        );
    }
}

#[test]
fn a_judging_that_is_cut_short_never_passes_and_keeps_its_failure() {
    let broken = Hindrance::Host {
        reason: Text::fixed("Disk full.", "디스크가 찼습니다."),
        advice: None,
    };
    for hindrance in [Hindrance::Interrupted, broken] {
        let setup = Setup {
            stops: Some((5, hindrance)),
            ..Setup::default()
        };
        in_every_game(
            setup.clone(),
            |given| prints(given.answer()),
            |judged| assert_eq!(judged.report.record.verdict, NotJudged),
        );
        in_every_game(
            setup,
            |given| prints(given.answer() + 1),
            |judged| {
                assert_eq!(judged.gist(), (WrongAnswer, vec![], vec!["cut-short"]));
            },
        );
    }
}

#[test]
fn a_program_too_slow_to_finish_the_suite_is_not_judged() {
    in_every_game(
        Setup::default(),
        |given| taking(1, prints(given.answer())),
        |judged| {
            assert_eq!(judged.gist(), (NotJudged, vec![], vec!["cut-short"]));
            assert!(judged.took.as_secs() == 61 && judged.says("--max-time"));
        },
    );
}

#[test]
fn a_program_without_a_turn_limit_is_named_in_spite_of_its_time_outs() {
    let program = |given: Given| match given.game {
        Game::DiceYutnori => prints(given.answer()),
        _ => match given.mistaken(&["no-turn-limit"]) {
            -1 => taking(99, prints(0)),
            turn => prints(turn),
        },
    };
    in_every_game(Setup::default(), program, |judged| {
        let record = &judged.report.record;
        assert!(
            record.built_in().unwrap() == Game::DiceYutnori || record.mistakes == ["no-turn-limit"]
        );
    });
}

#[test]
fn a_program_that_writes_a_file_is_judged_through_it() {
    let setup = Setup {
        source: Some("\n\nopen('output.txt', 'w')"),
        ..Setup::default()
    };
    let program = |given: Given| match given.has_output_file {
        true => prints(given.answer()),
        false => prints(""),
    };
    in_every_game(setup, program, |judged| {
        assert_eq!(judged.gist(), (WrongAnswer, vec![], vec!["writes-file"]));
        assert!(judged.says("output.txt (line 3)") && judged.says("every answer was right"));
    });
}

#[test]
fn a_broken_runtime_is_not_the_programs_fault() {
    let refusal = ends(Ending::Exited(1), "Multiple garbage collectors selected");
    for (broken_runtime, verdict) in [(Some(refusal.clone()), NotJudged), (None, RuntimeError)] {
        let setup = Setup {
            source: Some("print(input())"),
            broken_runtime,
            ..Setup::default()
        };
        in_every_game(
            setup,
            |_| refusal.clone(),
            |judged| assert_eq!(judged.report.record.verdict, verdict),
        );
    }
}

fn warm() -> Setup {
    Setup {
        can_run_warm: true,
        ..Setup::default()
    }
}

#[test]
fn a_warm_program_gets_more_inputs_in_fewer_runs() {
    in_every_game(
        warm(),
        |given| prints(given.answer()),
        |judged| {
            let record = &judged.report.record;
            let suite = with_puzzle!(record.built_in().unwrap(), |puzzle| puzzle.suite().len());
            assert!(record.verdict == Passed && record.runs <= suite as u64 + 3);
            assert!((900..=1000).contains(&(record.tried - suite)));
        },
    );
}

fn harmless() -> Setup {
    Setup {
        source: Some("print(input())"),
        ..warm()
    }
}

#[test]
fn only_a_program_that_cannot_tell_has_its_suite_run_warm() {
    for (source, is_warm) in [("print(input())", true), ("import ctypes", false)] {
        let setup = Setup {
            source: Some(source),
            ..warm()
        };
        in_every_game(
            setup,
            |given| prints(given.answer()),
            |judged| {
                let record = &judged.report.record;
                assert_eq!((record.verdict, record.runs < 20), (Passed, is_warm));
            },
        );
    }
}

#[test]
fn real_runs_that_cast_doubt_on_a_warm_suite_have_it_run_again() {
    // Only the first two real runs are right, and none of the warm ones shows that.
    let program = |given: Given| {
        let is_right = given.is_warm || given.number < 2;
        prints(given.answer() + 2000 * i32::from(!is_right))
    };
    in_every_game(harmless(), program, |judged| {
        assert_eq!(judged.report.record.verdict, WrongAnswer);
    });
    let near_the_limit = |given: Given| {
        let mut run = prints(given.answer());
        run.usage.memory = 700 * malpan_judge::MEGABYTE;
        run
    };
    in_every_game(harmless(), near_the_limit, |judged| {
        let record = &judged.report.record;
        let suite = with_puzzle!(record.built_in().unwrap(), |puzzle| puzzle.suite().len());
        assert!(record.verdict == Passed && record.runs > suite as u64);
    });
}

#[test]
fn a_program_that_fails_only_when_warm_passes_and_is_run_cold() {
    in_every_game(
        warm(),
        |given| prints(given.answer() + i32::from(given.is_warm)),
        |judged| {
            let record = &judged.report.record;
            let suite = with_puzzle!(record.built_in().unwrap(), |puzzle| puzzle.suite().len());
            assert_eq!(judged.gist(), (Passed, vec![], vec![]));
            assert!(record.failed == 0 && record.tried > suite + 90);
        },
    );
}

#[test]
fn a_warm_failure_counts_once_a_real_run_repeats_it() {
    let suites = Game::ALL.map(|game| {
        with_puzzle!(game, |puzzle| Vec::from_iter(
            puzzle.suite().iter().map(|entry| entry.case.to_string())
        ))
    });
    let program = |given: Given| {
        let is_fresh = !suites.iter().flatten().any(|input| input == given.stdin);
        let is_rare = given.stdin.bytes().map(usize::from).sum::<usize>() % 7 == 0;
        prints(given.answer() + 2000 * i32::from(is_fresh && is_rare))
    };
    in_every_game(warm(), program, |judged| {
        assert_eq!(judged.gist(), (WrongAnswer, vec![], vec![]));
    });
}

#[test]
fn warm_runs_spare_most_real_ones_in_naming_a_mistake() {
    in_every_game(
        warm(),
        |given| prints(mistaken(&given)),
        |judged| {
            let record = &judged.report.record;
            let suite = with_puzzle!(record.built_in().unwrap(), |puzzle| puzzle.suite().len());
            assert_eq!(record.mistakes, [rare(record.built_in().unwrap())]);
            assert!(record.tried > suite && record.runs < suite as u64 * 2 / 3);
        },
    );
}

#[test]
fn a_mistake_is_named_though_warm_runs_hide_it() {
    let program = |given: Given| match given.is_warm {
        true => prints(given.answer()),
        false => prints(mistaken(&given)),
    };
    in_every_game(warm(), program, |judged| {
        let record = &judged.report.record;
        assert_eq!(record.mistakes, [rare(record.built_in().unwrap())]);
    });
}
