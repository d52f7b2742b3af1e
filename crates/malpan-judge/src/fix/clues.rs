//! Lets what is known about the failure choose the edits to try first.

use malpan_core::mistakes::Mistake;
use malpan_core::stacking::LAST_TURN;

use super::edit::{Edit, Topic};
use super::edits::{self, tables::Tables};
use super::syntax::{Kind, Tree};

/// How many lines away from a suspect line its slip may still be.
const NEARBY: usize = 5;
/// How many corrections of a typed-in board come before all other edits, and how many are tried at all.
const SUREST: usize = 16;
const MOST_CORRECTIONS: usize = 200;

#[derive(Clone, Default)]
pub struct Clues {
    pub mistakes: Vec<Mistake>,
    /// The lines that wrote the first wrong value, or that crashed.
    pub lines: Vec<usize>,
    /// Whether the program is still playing when the game should be over.
    pub plays_on: bool,
}

impl Clues {
    /// Every edit of the tree, the likeliest first.
    pub fn edits<'t>(&self, tree: &'t Tree<'t>) -> Vec<Edit> {
        let has = |part: &str| {
            self.mistakes
                .iter()
                .any(|mistake| mistake.id().contains(part))
        };
        let is_about_limit = has("last-turn") || has("turn-limit") || self.plays_on;
        let near_limit = |number: i64| number.abs_diff(LAST_TURN.into()) <= 2;
        let limits = tree
            .all(Kind::Number)
            .filter(|node| is_about_limit && node.number().is_some_and(near_limit));
        let limit_lines = Vec::from_iter(limits.map(|node| node.line()));
        let tables = Tables::of(tree);
        let cell_lines = Vec::from_iter(
            self.mistakes
                .iter()
                .flat_map(|&mistake| tables.lines_about(mistake)),
        );

        let mut edits = edits::all(tree);
        for edit in &mut edits {
            let distance = self
                .lines
                .iter()
                .map(|line| line.abs_diff(edit.line()))
                .min();
            let is_called_for = match edit.topic {
                Topic::TurnLimit => is_about_limit,
                Topic::FinishTest => has("finish-holds-one"),
                Topic::SkipFinished => has("finished-piece"),
                Topic::Operator | Topic::Number | Topic::BoardNumber => {
                    limit_lines.contains(&edit.line())
                }
                _ => false,
            };
            edit.cost -= match distance {
                // The outputs would have shown a wrong score.
                _ if edit.topic == Topic::BoardNumber && !has("score") && !is_called_for => -24,
                _ if is_called_for => 60,
                Some(0) => 20,
                Some(1..=NEARBY) => 12,
                _ if cell_lines.contains(&edit.line()) => 24,
                _ => 0,
            };
        }
        // A limit that is written twice must move twice.
        let at_limit = |edit: &&Edit| edit.cost <= -44 && limit_lines.contains(&edit.line());
        let moves = Vec::from_iter(edits.iter().filter(at_limit).take(24).cloned());
        let pairs = (moves.iter()).flat_map(|a| {
            moves
                .iter()
                .filter(|b| a.line() < b.line())
                .filter_map(|b| a.and(b))
        });
        edits.extend(pairs.map(|pair| Edit {
            cost: pair.cost + 30,
            ..pair
        }));
        let corrections = self.corrections(&tables).into_iter().enumerate();
        edits.extend(corrections.map(|(rank, edit)| Edit {
            cost: edit.cost - if rank < SUREST { 40 } else { 0 },
            ..edit
        }));
        edits::sifted(tree, edits)
    }

    /// The edits of a typed-in board that would correct all of its wrong entries at once.
    fn corrections(&self, tables: &Tables<'_>) -> Vec<Edit> {
        let each = self
            .mistakes
            .iter()
            .map(|&mistake| tables.corrections(mistake));
        let combine = |so_far: Vec<Edit>, more: Vec<Edit>| {
            let with_more = |edit: &Edit| {
                Vec::from_iter(more.iter().take(4).filter_map(|other| edit.and(other)))
            };
            so_far.iter().take(8).flat_map(with_more).collect()
        };
        let mut edits = each
            .filter(|edits| !edits.is_empty())
            .reduce(combine)
            .unwrap_or_default();
        edits.truncate(MOST_CORRECTIONS);
        edits
    }

    /// The line of each wrong entry that the source leaves no doubt about.
    pub fn entries<'t>(&self, tree: &'t Tree<'t>) -> Vec<usize> {
        let tables = Tables::of(tree);
        let line = |&mistake: &Mistake| {
            let edits = tables.corrections(mistake);
            let best = edits.first().filter(|best| best.cost <= 10)?;
            let mut rivals = edits.iter().take_while(|rival| rival.cost == best.cost);
            rivals
                .all(|rival| rival.line() == best.line())
                .then(|| best.line())
        };
        let mut lines = Vec::from_iter(self.mistakes.iter().filter_map(line));
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}
