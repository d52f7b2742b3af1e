//! What the judge can say from outputs alone, when no known mistake fits.

#[allow(dead_code)]
mod fake;

use fake::{Given, Setup, ends, in_every_game, prints};
use malpan_core::mistakes::Model;
use malpan_core::unstable::grouped;
use malpan_core::{Game, Puzzle, with_puzzle};
use malpan_judge::{Ending, Stage, Verdict};

fn explaining() -> Setup {
    Setup {
        explains: true,
        ..Setup::default()
    }
}

fn situation(game: Game) -> &'static str {
    match game {
        Game::DiceYutnori => "two-can-finish",
        _ => "group-lands-on-red",
    }
}

/// Half of the games in which that happens.
fn is_affected(given: &Given) -> bool {
    let features = with_puzzle!(given.game, |puzzle| features(puzzle, given.stdin));
    features.contains(&situation(given.game).into()) && is_unlucky(given)
}

fn features<P: Puzzle>(puzzle: P, input: &str) -> Vec<String> {
    let case = malpan_core::input::Reader::of_text(input)
        .case_alone()
        .unwrap();
    puzzle
        .features(&case)
        .iter()
        .map(|feature| feature.id.to_string())
        .collect()
}

fn is_unlucky(given: &Given) -> bool {
    given
        .stdin
        .bytes()
        .fold(0u32, |hash, byte| (hash * 31 + u32::from(byte)) % 1009)
        % 2
        == 0
}

#[test]
fn wrong_answers_and_crashes_are_traced_to_what_their_games_share() {
    for crashes in [false, true] {
        let program = |given: Given| match is_affected(&given) {
            true if crashes => ends(Ending::Exited(1), "IndexError"),
            is_affected => prints(given.answer() + 7 * i32::from(is_affected)),
        };
        in_every_game(explaining(), program, |judged| {
            let report = &judged.report;
            assert_eq!(
                report.record.situation.as_deref(),
                Some(situation(report.record.built_in().unwrap()))
            );
            let (failed, tried) = (report.record.failed, report.record.tried);
            let adds_up = |with: usize| {
                let [failed, with, others] =
                    [failed, with, tried - with].map(|own| grouped(own as u64));
                judged.says(&format!(
                    "fails {failed} of the {with} games with that, and none of the other {others}."
                ))
            };
            assert!((failed..tried).any(adds_up));
            let is_there = |frame: &malpan_core::replay::Frame| {
                report
                    .opens_at
                    .is_none_or(|(turn, piece)| (frame.turn, frame.piece) == (turn, Some(piece)))
            };
            assert!(report.replay().unwrap().run.frames.iter().any(is_there));
            assert!(
                report.opens_at.is_some() || report.record.built_in().unwrap() == Game::DiceYutnori
            );
        });
    }
}

#[test]
fn failures_by_chance_share_nothing() {
    let program = |given: Given| prints(given.answer() + 7 * i32::from(is_unlucky(&given)));
    in_every_game(explaining(), program, |judged| {
        assert_eq!(judged.report.record.situation, None)
    });
}

#[test]
fn a_program_that_is_always_wrong_is_told_so() {
    let program = |given: Given| prints(given.game.solve(given.stdin).unwrap_or(0) + 2000);
    in_every_game(explaining(), program, |judged| {
        assert_eq!(
            judged.report.record.situation.as_deref(),
            Some("every-input")
        );
        assert!(judged.says("fails every input"));
    });
}

#[test]
fn a_hint_withholds_the_situation() {
    let program = |given: Given| prints(given.answer() + 7 * i32::from(is_affected(&given)));
    let setup = Setup {
        hint: true,
        ..explaining()
    };
    in_every_game(setup, program, |judged| {
        assert_eq!(judged.report.record.situation, None)
    });
}

#[test]
fn entries_of_a_board_that_are_wrong_together_are_each_named() {
    fn answer<P: Puzzle>(puzzle: P, entries: &[&str], input: &str) -> i32 {
        let codes = entries.iter().flat_map(|entry| {
            Model::parse(puzzle.game(), [entry])
                .unwrap()
                .codes(puzzle.game())
        });
        let case = malpan_core::input::Reader::of_text(input)
            .case_alone()
            .unwrap();
        puzzle.mistaken_answer(&Vec::from_iter(codes), &case)
    }
    let rotated = [
        "wrong-score:13:16",
        "wrong-score:19:13",
        "wrong-score:inner-16:19",
    ];
    for entries in [
        &rotated[..],
        &["wrong-next:inner-24:inner-30", "wrong-score:35:36"],
    ] {
        let program = |given: Given| match given.game {
            Game::DiceYutnori => {
                prints(answer(malpan_core::yut::DiceYutnori, entries, given.stdin))
            }
            _ => prints(given.answer()),
        };
        in_every_game(Setup::default(), program, |judged| {
            let mut board = judged.report.record.board.clone();
            board.sort();
            let is_yut = judged.report.record.built_in().unwrap() == Game::DiceYutnori;
            assert_eq!(board, if is_yut { entries } else { &[] });
        });
    }
}

#[test]
fn a_panic_in_a_stage_costs_only_its_own_finding() {
    let program = |given: Given| prints(given.answer() + 7 * i32::from(is_affected(&given)));
    for stage in [Stage::Naming, Stage::Shrinking, Stage::Comparing] {
        let setup = Setup {
            panics_in: Some(stage),
            ..explaining()
        };
        in_every_game(setup, program, |judged| {
            assert_eq!(
                judged.gist(),
                (Verdict::WrongAnswer, vec![], vec!["explanation-failed"])
            );
            assert_eq!(
                judged.report.record.situation.is_some(),
                stage != Stage::Comparing
            );
        });
    }
}
