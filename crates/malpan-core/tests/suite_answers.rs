//! The suites' answers, by the rules engines alone. Mutation testing runs just this file, so
//! it must look at nothing that a judge could not see.

use malpan_core::Puzzle;
use malpan_core::stacking::{LAST_TURN, Play, Variant};
use malpan_core::yut::{DiceYutnori, Die, Position};

#[test]
fn the_stacking_engine_gives_the_stored_answers() {
    for variant in [Variant::NewGame, Variant::NewGame2] {
        for entry in variant.suite() {
            let mut play = Play::new(variant, &entry.case);
            let last = play
                .by_ref()
                .take(LAST_TURN as usize * entry.case.pieces().len())
                .last()
                .unwrap();
            assert_eq!(
                play.ended_on().map_or(-1, |_| last.turn as i32),
                entry.answer,
                "{}",
                entry.name
            );
        }
    }
}

#[test]
fn the_yutnori_engine_gives_the_stored_answers() {
    fn best(position: Position, dice: &[Die]) -> Option<i32> {
        let Some((&die, later)) = dice.split_first() else {
            return Some(0);
        };
        let mut moves: Vec<_> = position.moves(die).collect();
        moves.dedup_by_key(|step| step.from);
        moves
            .iter()
            .filter_map(|step| Some(step.points + best(step.after, later)?))
            .max()
    }
    for entry in DiceYutnori.suite() {
        assert_eq!(
            best(Position::START, entry.case.dice()),
            Some(entry.answer),
            "{}",
            entry.name
        );
    }
}
