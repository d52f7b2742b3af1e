//! The suites' answers, by the rules engines and by `solve`. Mutation testing runs just this
//! file, so it must look at nothing that a judge could not see.

use std::collections::HashMap;

use malpan_core::Puzzle;
use malpan_core::stacking::{LAST_TURN, Play, Variant};
use malpan_core::yut::{Cell, DiceYutnori, Die, Position};

#[test]
fn the_stacking_engine_gives_the_stored_answers() {
    for variant in [Variant::NewGame, Variant::NewGame2] {
        for entry in variant.suite() {
            assert_eq!(variant.solve(&entry.case), entry.answer, "{}", entry.name);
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
    type Known = HashMap<([Cell; 4], usize), Option<i32>>;
    fn best(position: Position, dice: &[Die], known: &mut Known) -> Option<i32> {
        let Some((&die, later)) = dice.split_first() else {
            return Some(0);
        };
        let mut key = (position.cells(), dice.len());
        key.0.sort();
        if let Some(&best) = known.get(&key) {
            return best;
        }
        let totals = position
            .moves(die)
            .filter_map(|step| Some(step.points + best(step.after, later, known)?));
        let best = totals.max();
        known.insert(key, best);
        best
    }
    for entry in DiceYutnori.suite() {
        assert_eq!(
            DiceYutnori.solve(&entry.case),
            entry.answer,
            "{}",
            entry.name
        );
        let answer = best(Position::START, entry.case.dice(), &mut Known::new());
        assert_eq!(answer, Some(entry.answer), "{}", entry.name);
    }
}
