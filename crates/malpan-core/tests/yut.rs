//! Each rule of 17825, and the kernels against the engine.

mod support;

use std::collections::BTreeSet;

use malpan_core::yut::{self, Case, Cell, DiceYutnori, Die, Position, Refusal};
use malpan_core::{Puzzle, Rng};
use proptest::prelude::*;
use support::{ALL_DICE, dice, nth_dice, seeded};

fn die(steps: usize) -> Die {
    Die::ALL[steps - 1]
}

/// The position after each piece in turn has used its own dice.
fn position(dice_by_piece: &[&[usize]]) -> Position {
    let mut position = Position::START;
    for (piece, dice) in dice_by_piece.iter().enumerate() {
        for &steps in *dice {
            position = position.choices(die(steps))[piece].unwrap().after;
        }
    }
    position
}

fn cell(dice: &[usize]) -> Cell {
    position(&[dice]).cells()[0]
}

fn path(dice: &[usize], steps: usize) -> String {
    cell(dice)
        .path(die(steps))
        .map(|cell| cell.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

fn tried_in_full(position: Position, dice: &[Die]) -> i32 {
    let Some((&die, later)) = dice.split_first() else {
        return 0;
    };
    position
        .moves(die)
        .map(|step| step.to.score() + tried_in_full(step.after, later))
        .max()
        .unwrap()
}

#[test]
fn the_outer_path_counts_in_twos_and_passes_blue_cells() {
    assert_eq!(path(&[], 4), "2 4 6 8");
    assert_eq!(path(&[4], 5), "10 12 14 16 18");
    assert_eq!(path(&[4, 5], 5), "20 22 24 26 28");
    assert_eq!(path(&[4, 5, 5], 5), "30 32 34 36 38");
    assert_eq!(path(&[4, 5, 5, 5], 2), "40 finish");
}

#[test]
fn a_move_that_begins_on_blue_takes_the_shortcut() {
    assert_eq!(path(&[5], 5), "13 inner-16 19 25 inner-30");
    assert_eq!(path(&[4, 5, 1], 5), "inner-22 inner-24 25 inner-30 35");
    assert_eq!(path(&[4, 5, 5, 1], 4), "inner-28 27 inner-26 25");
}

#[test]
fn the_inner_30_is_not_blue() {
    assert!(cell(&[4, 5, 5, 1]).is_blue() && !cell(&[5, 5]).is_blue());
    assert_eq!(path(&[5, 5], 3), "35 40 finish");
}

#[test]
fn a_move_may_pass_a_piece_but_not_end_on_one() {
    let position = position(&[&[2]]);
    assert!(position.choices(die(3))[1].is_ok());
    assert_eq!(
        position.choices(die(2))[1],
        Err(Refusal::Blocked {
            on: cell(&[2]),
            by: 1
        })
    );
}

#[test]
fn cells_that_share_a_number_do_not_block_each_other() {
    let cells = position(&[&[5, 5], &[4, 5, 5, 1], &[5, 2], &[4, 4]]).cells();
    assert_eq!(cells.map(Cell::score), [30, 30, 16, 16]);
}

#[test]
fn all_routes_share_one_25_and_one_40() {
    assert!(position(&[&[5, 4], &[4, 5, 1]]).choices(die(3))[1].is_err());
    assert!(position(&[&[5, 5, 2], &[4, 5, 5, 5]]).choices(die(1))[1].is_err());
}

#[test]
fn finish_ends_the_move_scores_nothing_and_holds_many() {
    assert_eq!(path(&[5, 5, 2], 5), "finish");
    assert_eq!(Cell::FINISH.score(), 0);
    assert_eq!(
        position(&[&[5, 5, 5], &[5, 5, 3]]).cells()[..2],
        [Cell::FINISH; 2]
    );
}

#[test]
fn a_finished_piece_cannot_be_chosen() {
    assert_eq!(
        position(&[&[5, 5, 5]]).choices(die(1))[0],
        Err(Refusal::Finished)
    );
    assert_eq!(
        DiceYutnori.solve(&"5 5 5 5 5 5 5 5 4 3".parse().unwrap()),
        142
    );
}

#[test]
fn the_answers_to_all_inputs_have_the_known_sum_and_range() {
    let (mut sum, mut seen) = (0, BTreeSet::new());
    for first in (0..ALL_DICE).step_by(15_625) {
        let cases: Vec<_> = (first..first + 15_625).map(nth_dice).collect();
        let answers = DiceYutnori.solve_all(&cases);
        assert_eq!(
            answers[first % 15_601],
            DiceYutnori.solve(&cases[first % 15_601])
        );
        sum += answers.iter().map(|&answer| i64::from(answer)).sum::<i64>();
        answers
            .into_iter()
            .for_each(|answer| _ = seen.insert(answer));
    }
    assert_eq!(sum, 2_097_858_958);
    assert_eq!(
        seen,
        (113..=284)
            .filter(|n| ![115, 279, 281, 283].contains(n))
            .collect()
    );
}

#[test]
#[ignore = "takes a minute"]
fn the_search_and_the_table_agree_on_every_input() {
    let cases: Vec<_> = (0..ALL_DICE).map(nth_dice).collect();
    for (case, answer) in cases.iter().zip(DiceYutnori.solve_all(&cases)) {
        assert_eq!(DiceYutnori.solve(case), answer, "{case}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_kernels_agree_with_the_engine(case in dice()) {
        let expected = tried_in_full(Position::START, case.dice());
        prop_assert_eq!(DiceYutnori.solve(&case), expected);
        prop_assert_eq!(DiceYutnori.solve_all(&[case; 5000])[0], expected);
    }

    #[test]
    fn the_best_line_is_legal_and_scores_the_answer(case in dice()) {
        let line = yut::best_line(&case);
        let mut position = Position::START;
        for (step, &die) in line.iter().zip(case.dice()) {
            prop_assert_eq!(position.choices(die)[usize::from(step.piece) - 1], Ok(*step));
            prop_assert_eq!(step.from.path(die).last(), Some(step.to));
            position = step.after;
        }
        prop_assert_eq!(line.len(), 10);
        prop_assert_eq!(line.iter().map(|step| step.to.score()).sum::<i32>(), DiceYutnori.solve(&case));
    }
}

#[test]
fn the_scores_of_a_best_line_are_read_as_legal_in_any_form() {
    use yut::unstable::{Reading, Wasting, read};

    let mut rng = Rng::new(5);
    for _ in 0..300 {
        let case = Case::from([(); 10].map(|()| Die::ALL[rng.below(5)]));
        let line = yut::best_line(&case);
        let scores = |keeps: &dyn Fn(&yut::Move) -> bool| {
            Vec::from_iter(line.iter().filter(|own| keeps(own)).map(|own| own.points))
        };
        let by_piece = Vec::from_iter((1..=4).rev().map(|piece| scores(&|own| own.piece == piece)));
        for lanes in [
            vec![scores(&|_| true)],
            vec![scores(&|own| own.points > 0)],
            by_piece,
        ] {
            let reading = read(case.dice(), &lanes, Wasting::Either);
            assert!(matches!(reading, Reading::Legal(_)), "{case}{lanes:?}");
        }
    }
}

#[test]
fn a_mistaken_line_is_never_given_an_earlier_or_later_die_than_its_own() {
    use malpan_core::mistakes::Model;
    use malpan_core::replay::Scene;
    use yut::unstable::{Reading, Wasting, read};

    let mut rng = Rng::new(6);
    for id in [
        "two-40s",
        "only-40-shared",
        "blocked-move-uses-die",
        "wrong-score:27:29",
    ] {
        let (model, mut told) = (Model::parse(DiceYutnori.game(), [id]).unwrap(), 0);
        for _ in 0..1500 {
            let case = Case::from([(); 10].map(|()| Die::ALL[rng.below(5)]));
            if DiceYutnori.predict(&model, &case) <= DiceYutnori.solve(&case) {
                continue;
            }
            let mistaken = DiceYutnori.replay(&case, Some(&model)).mistaken.unwrap();
            let totals =
                Vec::from_iter(mistaken.run.frames.iter().map(|frame| match &frame.scene {
                    Scene::Yut(scene) => scene.score,
                    _ => unreachable!(),
                }));
            let scores = totals.windows(2).map(|own| own[1] - own[0]).collect();
            if let Reading::Illegal(finding, _) = read(case.dice(), &[scores], Wasting::Either) {
                assert_eq!(Some(finding.die), mistaken.parts_at, "{id} on {case}");
                told += 1;
            }
        }
        assert!(told > 5, "{id}");
    }
}
