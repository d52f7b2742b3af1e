//! Replays agree with the solver, and say what kind of -1 they are.

mod support;

use malpan_core::mistakes::{Mistake, Model};
use malpan_core::replay::{Frame, OutcomeKind, Run, Scene};
use malpan_core::stacking::Variant::{NewGame, NewGame2};
use malpan_core::yut::DiceYutnori;
use malpan_core::{Game, Lang, Puzzle};
use proptest::prelude::*;
use proptest::sample::select;
use support::{board, boards, dice, seeded};

/// The answer, read from the last frame alone.
fn shown_answer(run: &Run) -> i32 {
    let last = run.frames.last().unwrap();
    match &last.scene {
        Scene::Yut(scene) => scene.score,
        Scene::Stacking(scene) if scene.stacks.iter().any(|stack| stack.pieces.len() >= 4) => {
            last.turn as i32
        }
        Scene::Stacking(_) => -1,
    }
}

fn state(frame: &Frame) -> String {
    let Scene::Stacking(scene) = &frame.scene else {
        panic!()
    };
    format!("{:?} {:?}", scene.stacks, scene.directions)
}

fn models(game: Game) -> impl Strategy<Value = Model> {
    let singles = Mistake::catalogue(game)
        .into_iter()
        .map(Model::from)
        .collect::<Vec<_>>();
    prop_oneof![select(singles), select(Model::named_pairs(game))]
}

#[test]
fn a_move_is_told_in_whole_sentences() {
    let case = board("R.B. .... .... ....", "1 1 >, 1 2 >, 4 1 >, 4 4 <");
    let frames = NewGame.replay(&case, None).run.frames;
    let text = |at: usize, lang| frames[at].text.get(lang);
    assert_eq!(
        text(2, Lang::En),
        "Piece 2 meets blue and turns left. It carries 1 onto red (1, 1). They land as 1, 2."
    );
    assert_eq!(
        text(2, Lang::Ko),
        "2번 말이 파란색 칸을 만나 왼쪽으로 돌아섭니다. 그리고 1번 말을 업고 빨간색 칸 (1, 1)에 도착합니다. 아래부터 1, 2번 순서로 놓입니다."
    );
    assert_eq!(
        text(6, Lang::En),
        "Piece 2 does not move: piece 1 is at the bottom of its stack."
    );
}

#[test]
fn a_late_end_is_told_and_not_shown() {
    let case = include_str!("data/17837-ends-1001.in").parse().unwrap();
    let replay = NewGame2.replay(
        &case,
        Some(&Model::parse(Game::NewGame2, ["last-turn-1001"]).unwrap()),
    );
    assert_eq!(
        (
            replay.run.outcome.kind,
            replay.run.frames.last().unwrap().turn
        ),
        (OutcomeKind::EndsLate { turn: 1001 }, 1000)
    );
    assert!(
        replay
            .run
            .outcome
            .text
            .get(Lang::En)
            .starts_with("It would end on turn 1001")
    );
    assert_eq!(
        replay.mistaken.unwrap().parts_at,
        Some(replay.run.frames.len() - 1)
    );
}

#[test]
fn a_very_long_loop_is_told_and_shown_to_turn_1000() {
    // Ten pieces that never meet, in lanes of 12 to 3 cells: the loop is 2 x lcm(11, ..., 2) turns.
    let rows: Vec<_> = (0..12)
        .map(|row| format!("{:B<12}", ".".repeat(12 - row)))
        .collect();
    let pieces: Vec<_> = (1..=10).map(|row| format!("{row} 2 >")).collect();
    let run = NewGame
        .replay(&board(&rows.join(" "), &pieces.join(",")), None)
        .run;
    assert_eq!(
        (run.outcome.kind, run.frames.len()),
        (
            OutcomeKind::Loops {
                from_turn: 1,
                period: 55_440
            },
            10_001
        )
    );
}

#[test]
fn every_lesson_but_the_first_and_last_has_a_picture() {
    for lessons in [NewGame.lessons(), NewGame2.lessons(), DiceYutnori.lessons()] {
        assert!(
            lessons[1..lessons.len() - 1]
                .iter()
                .all(|lesson| lesson.picture.is_some())
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_last_frame_gives_the_answer(case in boards(), dice in dice()) {
        for variant in [NewGame, NewGame2] {
            let run = variant.replay(&case, None).run;
            prop_assert_eq!([shown_answer(&run), run.answer], [variant.solve(&case); 2]);
        }
        let run = DiceYutnori.replay(&dice, None).run;
        prop_assert_eq!([shown_answer(&run), run.answer], [DiceYutnori.solve(&dice); 2]);
        for frame in &run.frames[1..] {
            let Scene::Yut(scene) = &frame.scene else { panic!() };
            prop_assert_eq!(scene.choices.iter().filter_map(|choice| choice.best_total).max(), Some(run.answer));
        }
    }

    #[test]
    fn a_loop_is_shown_to_its_first_repeat_and_no_further(case in boards()) {
        let run = NewGame2.replay(&case, None).run;
        prop_assume!(matches!(run.outcome.kind, OutcomeKind::Loops { from_turn, period } if from_turn + period <= 1001));
        if let OutcomeKind::Loops { from_turn, period } = run.outcome.kind {
            let between_turns: Vec<_> = run.frames.iter().step_by(case.pieces().len()).map(state).collect();
            let (last, earlier) = between_turns.split_last().unwrap();
            prop_assert_eq!(earlier.len() as u32, from_turn + period - 1);
            prop_assert_eq!(last, &earlier[from_turn as usize - 1]);
            prop_assert_eq!(earlier.iter().collect::<std::collections::HashSet<_>>().len(), earlier.len());
        }
    }

    #[test]
    fn a_mistaken_stacking_game_parts_at_its_first_difference(case in boards(), model in models(Game::NewGame2)) {
        let replay = NewGame2.replay(&case, Some(&model));
        let mistaken = replay.mistaken.unwrap();
        prop_assert_eq!(mistaken.run.answer, NewGame2.predict(&model, &case));
        prop_assert!(mistaken.parts_at.is_some() || mistaken.run.answer == replay.run.answer);
        if let Some(at) = mistaken.parts_at {
            let (right, wrong) = (&replay.run.frames, &mistaken.run.frames);
            prop_assert!(at + 1 == right.len().min(wrong.len()) || state(&right[at]) != state(&wrong[at]));
        }
        let before = replay.run.frames.iter().zip(&mistaken.run.frames).take(mistaken.parts_at.unwrap_or(usize::MAX));
        prop_assert!(before.into_iter().all(|(right, wrong)| state(right) == state(wrong)));
    }

    /// The line is played by the engine and the prediction by the kernel, so this holds the two together.
    #[test]
    fn a_mistaken_line_scores_the_prediction(
        dice in dice(),
        named in select(Mistake::catalogue(Game::DiceYutnori)[..13].to_vec()),
        slip in select(Mistake::members(Game::DiceYutnori)),
        pair in models(Game::DiceYutnori),
    ) {
        for model in [Model::pair(named, slip).unwrap(), pair] {
            let dice = DiceYutnori.example(model.mistakes()[0]).filter(|_| dice.dice()[0].steps() > 2).unwrap_or(dice);
            let replay = DiceYutnori.replay(&dice, Some(&model));
            let mistaken = replay.mistaken.unwrap();
            prop_assert_eq!(shown_answer(&mistaken.run), DiceYutnori.predict(&model, &dice));
            prop_assert!(mistaken.parts_at.is_some() || mistaken.run.answer == replay.run.answer);
        }
    }
}

#[test]
fn a_parting_names_the_cells_that_the_games_disagree_about() {
    for (id, cells, told) in [
        (
            "two-30s-collide",
            &["30", "inner-30"][..],
            "같은 칸으로 보기",
        ),
        ("finish-holds-one", &["finish"], "도착 칸을 막고"),
        (
            "wrong-landing:inner-22:5:start",
            &["40", "start"],
            "40점 칸",
        ),
    ] {
        let model = Model::parse(Game::DiceYutnori, [id]).unwrap();
        let case = DiceYutnori.example(model.mistakes()[0]).unwrap();
        let mistaken = DiceYutnori.replay(&case, Some(&model)).mistaken.unwrap();
        let mut disputed = mistaken.disputed;
        disputed.sort();
        assert_eq!(disputed, cells, "{id}");
        assert!(mistaken.parting.get(Lang::Ko).contains(told), "{id}");
    }
}
