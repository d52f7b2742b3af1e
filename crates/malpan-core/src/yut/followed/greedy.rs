//! The line of a program that takes the highest score with each die.

use super::finding::{Finding, Lapse, Played, unlike_moves};
use crate::yut::board::Die;
use crate::yut::case::Case;
use crate::yut::mistakes::MistakenRules;
use crate::yut::position::{Move, Position};
use crate::yut::search;

/// None unless such a line scores `total`. Inside, the die on which it first gives points away, if
/// it does.
pub fn greedy_loss(case: &Case, total: i32) -> Option<Option<Finding>> {
    let line = greedy_line(Position::START, case.dice(), total)?;
    let pieces = Vec::from_iter(line.iter().map(|step| step.piece));
    let steps = search::line(&MistakenRules::NONE, case, &pieces);
    let loses = |step: &search::Step| {
        let worth = |prospect: &search::Prospect| prospect.ok().and_then(|own| own.1);
        let chosen = &step.prospects[usize::from(step.chosen.piece - 1)];
        worth(chosen) < step.prospects.iter().filter_map(worth).max()
    };
    Some(steps.iter().position(loses).map(|at| Finding {
        die: at + 1,
        lapse: Lapse::Greedy,
        own: line.into_iter().map(Played::of).collect(),
        best: pieces[..at].to_vec(),
    }))
}

/// Programs break ties as they please.
fn greedy_line(position: Position, dice: &[Die], total: i32) -> Option<Vec<Move>> {
    let Some((&die, later)) = dice.split_first() else {
        return (total == 0).then(Vec::new);
    };
    let most = position.moves(die).map(|step| step.points).max()?;
    let mut highest = unlike_moves(position, die).filter(|step| step.points == most);
    highest
        .find_map(|step| Some([vec![step], greedy_line(step.after, later, total - most)?].concat()))
}
