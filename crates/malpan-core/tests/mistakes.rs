//! The models of mistakes.

mod support;

use malpan_core::mistakes::{Error, Mistake, Model};
use malpan_core::replay::Scene;
use malpan_core::stacking::Variant::{NewGame, NewGame2};
use malpan_core::yut::{DiceYutnori, unstable::all_answers};
use malpan_core::{Game, Lang, NotFound, Puzzle, Rng};
use proptest::prelude::*;
use support::{board, boards, dice, nth_dice, seeded};

fn model(game: Game, ids: &str) -> Model {
    Model::parse(game, ids.split_whitespace()).unwrap()
}

#[test]
fn each_yutnori_mistake_gets_the_known_number_of_inputs_wrong() {
    let mut truth = Vec::new();
    all_answers(&[], |_, answers| truth.extend_from_slice(answers));
    for (id, count) in [
        ("finished-piece-uses-die", 127),
        ("blocked-move-uses-die", 80_895),
        ("routes-never-meet", 1_866_733),
        ("only-40-shared", 178_304),
        ("two-40s", 1_207_119),
        ("two-30s-collide", 124_373),
        ("same-number-collides", 267_169),
        ("inner-30-is-blue", 6_335_145),
        ("finish-holds-one", 251),
        ("stuck-on-40", 145_354),
        ("turns-when-passing", 9_258_116),
        ("no-collisions", 3_208_649),
        ("three-pieces", 14_726),
        ("wrong-landing:inner-22:5:start", 10_077),
        ("cells-collide:inner-30:30", 124_373),
    ] {
        let (model, mut wrong) = (model(Game::DiceYutnori, id), 0);
        all_answers(&model.codes(Game::DiceYutnori), |first, answers| {
            if let Some(at) = answers
                .iter()
                .zip(&truth[first..])
                .position(|(a, b)| a != b)
            {
                assert_eq!(
                    DiceYutnori.predict(&model, &nth_dice(first + at)),
                    i32::from(answers[at])
                );
                wrong += answers
                    .iter()
                    .zip(&truth[first..])
                    .filter(|(a, b)| a != b)
                    .count() as u32;
            }
        });
        assert_eq!(
            (wrong, model.mistakes()[0].frequency().wrong),
            (count, count),
            "{id}"
        );
    }
}

#[test]
fn each_stacking_mistake_does_what_it_says() {
    // After piece 1 has climbed on, piece 2 goes, and this is the stack that it ends in.
    let onto_red = board("..R. .... .... ....", "1 1 >, 1 2 >, 1 3 v, 4 4 <");
    let off_blue = board("R.B. .... .... ....", "1 1 >, 1 2 >, 4 1 >, 4 4 <");
    let stuck = board("RB.. .... .... ....", "2 1 ^, 1 1 >, 4 1 >, 4 4 <");
    let onto_two = board("..R. .... .... ....", "2 3 ^, 1 2 >, 1 3 v, 4 4 <");
    for (case, ids, expected) in [
        (&onto_red, "", "3Down 1Right 2Right"),
        (&onto_red, "red-ignored", "3Down 2Right 1Right"),
        (
            &onto_red,
            "red-ignored red-goes-underneath",
            "3Down 2Right 1Right",
        ),
        (&onto_red, "red-goes-underneath", "1Right 2Right 3Down"),
        (&onto_two, "red-goes-underneath", "2Right 1Up 3Down"),
        (&onto_two, "red-reverses-whole-stack", "2Right 3Down 1Up"),
        (&onto_red, "directions-in-prose-order", "2Down"),
        (&off_blue, "", "1Right 2Left"),
        (&off_blue, "bounce-ignores-red", "2Left 1Right"),
        (&off_blue, "bounce-turns-riders", "1Left 2Left"),
        (&off_blue, "bounce-stays", "2Left 1Right"),
        (&stuck, "", "2Left 1Up"),
        (&stuck, "stuck-keeps-direction", "2Right 1Up"),
        (&stuck, "stuck-on-red-reverses", "1Up 2Left"),
        (&stuck, "bounce-turns-riders", "2Left 1Down"),
    ] {
        let replay = NewGame2.replay(case, Some(&model(Game::NewGame2, ids)));
        let Scene::Stacking(scene) = &replay.mistaken.as_ref().unwrap().run.frames[2].scene else {
            panic!()
        };
        let stack = scene
            .stacks
            .iter()
            .find(|stack| stack.pieces.contains(&2))
            .unwrap();
        let pieces = stack
            .pieces
            .iter()
            .map(|&piece| format!("{piece}{:?}", scene.directions[usize::from(piece) - 1]));
        assert_eq!(pieces.collect::<Vec<_>>().join(" "), expected, "{ids}");
    }
}

#[test]
fn each_mistake_about_the_end_does_what_it_says() {
    const WHITE: &str = ".... .... .... ....";
    let five = board(WHITE, "1 1 >, 1 2 >, 3 3 ^, 2 3 ^, 1 3 v");
    let off_wall = board(WHITE, "3 3 ^, 2 3 ^, 1 2 >, 1 4 >");
    let all_stuck = board("BBBB BBBB BBBB BBBB", "1 1 >, 1 2 >, 1 3 >, 1 4 >");
    let answer = |ids, case| NewGame.predict(&model(Game::NewGame, ids), case);
    assert_eq!([answer("", &five), answer("exactly-four", &five)], [1, -1]);
    assert_eq!(
        [
            answer("", &off_wall),
            answer("no-check-after-wall", &off_wall)
        ],
        [1, 3]
    );
    assert_eq!(
        [
            answer("", &all_stuck),
            answer("standstill-ends-game", &all_stuck)
        ],
        [-1, 1]
    );
}

#[test]
fn ids_are_read_and_refused_with_a_cause() {
    let parse = |ids: &str| Model::parse(Game::DiceYutnori, ids.split(' '));
    assert_eq!(
        parse("cells-collide:inner-28:28 two-40s")
            .unwrap()
            .to_string(),
        "cells-collide:28:inner-28 + two-40s"
    );
    assert!(matches!(parse("red-ignored"), Err(Error::Unknown(..))));
    for ids in [
        "wrong-score",
        "wrong-score:27:27",
        "wrong-score:inner-27:1",
        "wrong-landing:2:6:4",
        "cells-collide:2:2",
    ] {
        assert!(matches!(parse(ids), Err(Error::Parameters(..))), "{ids}");
    }
    for ids in [
        "two-40s routes-never-meet",
        "wrong-score:27:26 cells-collide:2:4",
    ] {
        assert!(matches!(parse(ids), Err(Error::Exclusive(..))), "{ids}");
    }
    assert_eq!(
        parse("two-40s three-pieces stuck-on-40"),
        Err(Error::TooMany)
    );
    assert!(Model::parse(Game::NewGame, ["last-turn-999", "last-turn-1001"]).is_err());
}

#[test]
fn every_mistake_is_worded_in_both_languages() {
    for mistake in Game::ALL.into_iter().flat_map(Mistake::catalogue) {
        assert!(!mistake.title().get(Lang::Ko).is_ascii(), "{mistake}");
        for text in [mistake.rule(), mistake.behaviour(), mistake.look()] {
            assert!(
                text.get(Lang::En).is_ascii() && text.get(Lang::En).ends_with('.'),
                "{mistake}"
            );
            assert!(
                text.get(Lang::Ko).contains("다.") || text.get(Lang::Ko).contains("요."),
                "{mistake}"
            );
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_inputs() {
    let mut rng = Rng::new(1);
    assert_eq!(
        DiceYutnori.random(&mut rng).to_string(),
        "3 5 1 5 1 3 3 4 1 3\n"
    );
    assert_eq!(
        NewGame
            .random(&mut Rng::new(3))
            .to_string()
            .replace('\n', "/"),
        "5 8/1 1 0 2 1/0 1 1 1 1/0 1 1 1 1/1 2 0 1 0/1 1 1 1 1/1 2 3/1 5 2/5 4 3/3 2 3/4 2 1/1 3 4/4 5 1/1 4 4/"
    );
}

#[test]
fn an_input_is_found_for_any_answer_that_exists() {
    fn find<P: Puzzle>(puzzle: P, answer: i32) -> Result<i32, NotFound> {
        puzzle
            .with_answer(answer, &mut Rng::new(1), |_| true)
            .map(|case| puzzle.solve(&case))
    }
    for answer in [-1, 1, 2, 377, 1000] {
        assert_eq!(
            [find(NewGame, answer), find(NewGame2, answer)],
            [Ok(answer); 2]
        );
    }
    assert_eq!(
        [113, 284].map(|answer| find(DiceYutnori, answer)),
        [Ok(113), Ok(284)]
    );
    assert_eq!(
        [
            find(NewGame, 0),
            find(NewGame, 1001),
            find(DiceYutnori, 283)
        ],
        [Err(NotFound::Impossible); 3]
    );
    assert_eq!(
        NewGame.with_answer(997, &mut Rng::new(1), |_| false),
        Err(NotFound::GaveUp)
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    /// `predict` goes through every override, and `solve` through none.
    #[test]
    fn no_mistakes_are_the_true_rules(case in boards(), dice in dice()) {
        prop_assert_eq!(NewGame2.predict(&Model::default(), &case), NewGame2.solve(&case));
        prop_assert_eq!(DiceYutnori.predict(&Model::default(), &dice), DiceYutnori.solve(&dice));
    }

    #[test]
    fn the_other_game_is_the_other_game(case in boards()) {
        prop_assert_eq!(NewGame.predict(&model(Game::NewGame, "other-game"), &case), NewGame2.solve(&case));
        prop_assert_eq!(NewGame2.predict(&model(Game::NewGame2, "other-game"), &case), NewGame.solve(&case));
    }

    #[test]
    fn two_mistakes_are_harmless_in_17780(case in boards()) {
        let harmless = model(Game::NewGame, "stuck-keeps-direction check-at-turn-end");
        prop_assert_eq!(NewGame.predict(&harmless, &case), NewGame.solve(&case));
    }

    #[test]
    fn shrinking_ends_at_the_simplest_case(mut case in boards(), mut dice in dice()) {
        while let Some(smaller) = NewGame.smaller(&case).into_iter().next() {
            case = smaller;
        }
        while let Some(smaller) = DiceYutnori.smaller(&dice).into_iter().next() {
            dice = smaller;
        }
        prop_assert!(case.to_string().starts_with("4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"), "{}", case);
        prop_assert_eq!(dice, nth_dice(0));
    }
}

#[test]
fn the_number_on_every_card_leads_back_to_its_mistake() {
    for game in Game::ALL {
        malpan_core::with_puzzle!(game, |puzzle| {
            for mistake in Mistake::catalogue(game) {
                let (model, case) = (Model::from(mistake), puzzle.example(mistake).unwrap());
                let found = Model::printing(puzzle, &case, puzzle.predict(&model, &case));
                assert!(found.contains(&model), "{game} {mistake}: {found:?}");
            }
        });
    }
}
