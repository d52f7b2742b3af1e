//! The solver for one input: a depth-first search that needs no table.
//!
//! A line is cut once it could not beat the best so far even if the dice that are left
//! reached the kernel's ceiling.

use super::board::{Die, PIECES};
use super::case::Case;
use super::kernel::{AnyRules, Kernel};
use super::mistakes::MistakenRules;
use super::position::{Move, Position, Refusal};

/// The most that `dice` can score from `position`, if they can all be used.
pub(super) fn best_score<K: Kernel>(
    kernel: &K,
    position: K::Position,
    dice: &[Die],
) -> Option<i32> {
    let mut search = Search {
        kernel,
        ceiling: kernel.ceiling(dice),
        best: -1,
        enough: i32::MAX,
    };
    search.descend(position, dice, 0);
    (search.best >= 0).then_some(search.best)
}

/// Whether the answer is `answer`. That is quicker to settle than what the answer is.
pub(super) fn has_answer(kernel: &impl Kernel, dice: &[Die], answer: i32) -> bool {
    if answer <= 0 {
        return best_score(kernel, kernel.start(), dice).unwrap_or(0) == answer;
    }
    let mut search = Search {
        kernel,
        ceiling: kernel.ceiling(dice),
        best: answer - 1,
        enough: answer,
    };
    search.descend(kernel.start(), dice, 0);
    search.best == answer
}

struct Search<'a, K, C> {
    kernel: &'a K,
    ceiling: C,
    best: i32,
    /// The search gives up once it has beaten this.
    enough: i32,
}

impl<K: Kernel, C: Fn(K::Position, usize) -> i32> Search<'_, K, C> {
    fn descend(&mut self, position: K::Position, dice: &[Die], score: i32) {
        let Some((&die, later)) = dice.split_first() else {
            self.best = if score > self.enough { i32::MAX } else { score };
            return;
        };
        self.kernel.for_each_move(position, die, |points, next| {
            if score + points + (self.ceiling)(next, later.len()) > self.best {
                self.descend(next, later, score + points);
            }
        });
    }
}

/// What choosing a piece does, and the most that it and the later dice can score.
pub(super) type Prospect = Result<(Move, Option<i32>), Refusal>;

/// One die of a line of play.
pub(super) struct Step {
    pub(super) before: Position,
    pub(super) chosen: Move,
    pub(super) prospects: [Prospect; PIECES],
}

/// The line that begins with these pieces (as far as they may be chosen) and goes on at its best.
/// It is empty if no line uses all the dice.
pub(super) fn line(rules: &MistakenRules, case: &Case, first_pieces: &[u8]) -> Vec<Step> {
    let kernel = AnyRules::new(rules);
    let mut before = Position::START;
    let mut line = Vec::new();
    for (roll, &die) in case.dice().iter().enumerate() {
        let worth = |step: Move| {
            let later = best_score(
                &kernel,
                kernel.position(step.after),
                &case.dice()[roll + 1..],
            );
            (step, later.map(|later| step.points + later))
        };
        let prospects: [Prospect; PIECES] =
            std::array::from_fn(|index| rules.play(before, index as u8 + 1, die).map(worth));
        let alive = prospects
            .iter()
            .flatten()
            .filter(|(_, worth)| worth.is_some());
        let is_asked_for = |step: &Move| first_pieces.get(roll) == Some(&step.piece);
        // Of equals, `max_by_key` takes the last: reversed, that is the lowest number.
        let Some(&(chosen, _)) = alive
            .rev()
            .max_by_key(|(step, worth)| (is_asked_for(step), *worth))
        else {
            break;
        };
        line.push(Step {
            before,
            chosen,
            prospects,
        });
        before = chosen.after;
    }
    line
}

#[test]
fn the_ceiling_cuts_no_best_line_under_mistaken_rules() {
    use super::mistakes::CATALOGUE;
    use crate::catalogue::Code;

    fn in_full(kernel: &AnyRules, position: [u8; PIECES], dice: &[Die]) -> Option<i32> {
        let Some((&die, later)) = dice.split_first() else {
            return Some(0);
        };
        let mut best = None;
        kernel.for_each_move(position, die, |points, next| {
            best = best.max(in_full(kernel, next, later).map(|rest| points + rest));
        });
        best
    }

    let mut rng = crate::rng::Rng::new(1);
    for (row, entry) in CATALOGUE.iter().enumerate() {
        let members = entry.family.iter().flat_map(|family| family.members());
        let plain = entry.family.is_none().then_some([0; 3]);
        for values in members.step_by(11).chain(plain) {
            let kernel = AnyRules::new(&MistakenRules::new(&[Code { row, values }]));
            let dice = [(); 9].map(|()| *rng.pick(&Die::ALL));
            assert_eq!(
                best_score(&kernel, kernel.start(), &dice),
                in_full(&kernel, kernel.start(), &dice)
            );
        }
    }
}
