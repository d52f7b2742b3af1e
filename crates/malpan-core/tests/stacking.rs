//! Each rule of 17780 and 17837, and the kernels against the engine.

mod support;

use malpan_core::Puzzle;
use malpan_core::stacking::Direction::{Down, Left, Right, Up};
use malpan_core::stacking::Variant::{NewGame, NewGame2};
use malpan_core::stacking::{Action, Case, Go, LAST_TURN, Obstacle, Play, Variant};
use proptest::prelude::*;
use support::{board, boards, seeded};

const WHITE: &str = ".... .... .... ....";

/// The game after some goes, and the last of them.
fn after(variant: Variant, case: &Case, goes: usize) -> (Play<'_>, Go) {
    let mut play = Play::new(variant, case);
    let go = play.nth(goes - 1).unwrap();
    (play, go)
}

/// The cell and the stack of a piece.
fn place(play: &Play, piece: usize) -> ((u8, u8), Vec<u8>) {
    let cell = play.pieces()[piece - 1].cell;
    (
        (cell.row(), cell.column()),
        play.stack(cell).pieces().to_vec(),
    )
}

/// The answer with no loop detection.
fn played_out(variant: Variant, case: &Case) -> i32 {
    let mut play = Play::new(variant, case);
    let last = play
        .by_ref()
        .take(LAST_TURN as usize * case.pieces().len())
        .last()
        .unwrap();
    play.ended_on().map_or(-1, |_| last.turn as i32)
}

#[test]
fn directions_are_right_left_up_down() {
    let case = board(WHITE, "1 1 1, 2 2 2, 3 3 3, 3 4 4");
    let (play, _) = after(NewGame, &case, 4);
    assert_eq!(
        [1, 2, 3, 4].map(|piece| place(&play, piece).0),
        [(1, 2), (2, 1), (2, 3), (4, 4)]
    );
}

#[test]
fn a_turn_gives_each_piece_one_go_in_order() {
    let case = board(WHITE, "1 1 >, 2 1 >, 3 1 >, 4 1 >");
    let goes: Vec<_> = Play::new(NewGame, &case)
        .take(6)
        .map(|go| (go.turn, go.piece))
        .collect();
    assert_eq!(goes, [(1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (2, 2)]);
}

#[test]
fn a_rider_goes_only_in_17837_and_leaves_those_below() {
    let case = board(WHITE, "1 1 >, 1 2 v, 4 1 >, 3 4 v");
    let (play, go) = after(NewGame, &case, 5);
    assert_eq!(
        (go.action, place(&play, 1)),
        (Action::Rides, ((2, 2), vec![2, 1]))
    );
    let (play, _) = after(NewGame2, &case, 5);
    assert_eq!(
        [place(&play, 1), place(&play, 2)],
        [((2, 3), vec![1]), ((2, 2), vec![2])]
    );
}

#[test]
fn riders_go_along_and_keep_their_directions() {
    let case = board(WHITE, "1 1 >, 1 2 v, 4 1 >, 3 4 v");
    let (play, _) = after(NewGame2, &case, 2);
    assert_eq!(place(&play, 1), ((2, 2), vec![2, 1]));
    assert_eq!(play.pieces()[0].direction, Right);
}

#[test]
fn blue_and_the_edge_turn_the_piece_alone() {
    for (rows, piece, obstacle, to, direction) in [
        (".... ..B. .... ....", "2 2 >", Obstacle::Blue, (2, 1), Left),
        (WHITE, "2 1 <", Obstacle::Edge, (2, 2), Right),
    ] {
        let rider = format!("1 {} v", &piece[2..3]);
        let case = board(rows, &format!("{rider}, {piece}, 4 1 >, 3 4 v"));
        let (play, go) = after(NewGame, &case, 2);
        assert_eq!(
            (go.turned_by, place(&play, 2)),
            (Some(obstacle), (to, vec![2, 1]))
        );
        assert_eq!(
            [play.pieces()[0].direction, play.pieces()[1].direction],
            [Down, direction]
        );
    }
}

#[test]
fn all_four_edges_of_the_largest_board_turn_a_piece() {
    let case = board(&"............ ".repeat(12), "5 12 >, 6 1 <, 1 5 ^, 12 6 v");
    let (play, _) = after(NewGame, &case, 4);
    assert_eq!(
        play.pieces()
            .iter()
            .map(|p| p.direction)
            .collect::<Vec<_>>(),
        [Left, Right, Down, Up]
    );
    assert_eq!(
        [1, 2, 3, 4].map(|piece| place(&play, piece).0),
        [(5, 11), (6, 2), (2, 5), (11, 6)]
    );
}

#[test]
fn a_doubly_blocked_group_stays_as_it_is_with_the_new_direction() {
    let case = board(".... RB.. .... ....", "1 1 v, 2 1 >, 4 1 >, 3 4 v");
    let (play, go) = after(NewGame2, &case, 2);
    assert_eq!(
        (go.turned_by, go.action),
        (Some(Obstacle::Blue), Action::Stuck(Obstacle::Edge))
    );
    assert_eq!(
        (place(&play, 2), play.pieces()[1].direction),
        (((2, 1), vec![2, 1]), Left)
    );
}

#[test]
fn red_reverses_the_group_and_only_the_group() {
    let case = board("..R. .... .... ....", "1 1 >, 1 2 >, 1 3 <, 4 4 ^");
    let (play, go) = after(NewGame, &case, 2);
    assert_eq!(place(&play, 1), ((1, 3), vec![3, 1, 2]));
    let Action::Moves { lifted, landed, .. } = go.action else {
        panic!()
    };
    assert_eq!(
        (lifted.pieces(), landed.pieces()),
        (&[2, 1][..], &[1, 2][..])
    );
}

#[test]
fn red_reverses_after_turning_round_too() {
    let case = board(".... RRB. .... ....", "1 2 v, 2 2 >, 4 1 >, 3 4 v");
    assert_eq!(place(&after(NewGame, &case, 2).0, 1), ((2, 1), vec![1, 2]));
}

#[test]
fn a_piece_may_start_on_blue_and_cannot_return() {
    let case = board("B.B. .... .... ....", "1 1 >, 2 1 >, 3 1 >, 4 1 >");
    let (play, go) = after(NewGame, &case, 5);
    assert_eq!(
        (go.action, place(&play, 1).0),
        (Action::Stuck(Obstacle::Blue), (1, 2))
    );
}

#[test]
fn the_game_ends_the_moment_four_meet() {
    let case = board(WHITE, "1 1 >, 1 2 >, 1 3 >, 1 4 v, 4 4 <");
    assert_eq!(Play::new(NewGame2, &case).count(), 3);
    let ending = NewGame2.ending(&case).unwrap();
    assert_eq!((ending.turn, ending.stack.pieces()), (1, &[4, 3, 2, 1][..]));
}

#[test]
fn more_than_four_end_it_too() {
    let case = board(WHITE, "1 1 >, 1 2 >, 3 3 ^, 2 3 ^, 1 3 v");
    let ending = NewGame.ending(&case).unwrap();
    assert_eq!(
        (ending.turn, ending.stack.pieces()),
        (1, &[5, 2, 1, 4, 3][..])
    );
}

#[test]
fn turn_1000_is_an_answer_and_1001_is_not() {
    for variant in [NewGame, NewGame2] {
        let cases = [999, 1000, 1001].map(|turn| {
            let path = format!("tests/data/{}-ends-{turn}.in", variant.game());
            let case: Case = std::fs::read_to_string(path).unwrap().parse().unwrap();
            assert_eq!(Play::new(variant, &case).last().unwrap().turn, turn);
            case
        });
        assert_eq!(
            cases.each_ref().map(|case| variant.solve(case)),
            [999, 1000, -1]
        );
        let many: Vec<_> = cases.iter().cycle().take(99).cloned().collect();
        assert_eq!(variant.solve_all(&many), [999, 1000, -1].repeat(33));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn loop_detection_and_the_kernel_never_change_an_answer(cases in prop::collection::vec(boards(), 0..200)) {
        for variant in [NewGame, NewGame2] {
            let expected: Vec<_> = cases.iter().map(|case| played_out(variant, case)).collect();
            prop_assert_eq!(&cases.iter().map(|case| variant.solve(case)).collect::<Vec<_>>(), &expected);
            prop_assert_eq!(&variant.solve_all(&cases), &expected);
        }
    }
}
