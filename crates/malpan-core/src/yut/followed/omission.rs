//! Finds a move of a best line that a program's search never makes.

use std::collections::HashMap;

use super::finding::{Finding, Lapse, Played, cells_of, unlike_moves};
use crate::yut::board::{Cell, DICE, Die};
use crate::yut::kernel::AnyRules;
use crate::yut::mistakes::MistakenRules;
use crate::yut::position::{Move, Position, Refusal};
use crate::yut::search::best_score;

const MOST_BEST_LINES: usize = 200;

/// Every total that a search has added up, as a tree of its scores. A total is its number in
/// that tree, and the empty one is 0.
pub struct Sums {
    /// For each total, the scores that were added to it, and the totals that they made.
    next: Vec<Vec<(i32, usize)>>,
    /// Whether the search adds the 0 of Finish. If not, a 0 leaves a total as it is.
    counts_zeros: bool,
}

/// A move that a search does not follow up.
#[derive(Clone, Debug)]
pub struct Refused {
    /// The scores before it, and then the first that is missing.
    pub scores: Vec<i32>,
    /// Where it ends.
    pub to: Cell,
    /// Whether the search adds that score before it checks the move.
    pub is_added: bool,
}

impl Sums {
    /// With only the empty total.
    pub fn new(counts_zeros: bool) -> Self {
        Self {
            next: vec![Vec::new()],
            counts_zeros,
        }
    }

    /// Whether a score shows among the sums.
    fn shows(&self, points: i32) -> bool {
        points != 0 || self.counts_zeros
    }

    /// The total that comes of adding a score to another.
    pub fn add(&mut self, total: usize, points: i32) -> usize {
        self.after(total, points).unwrap_or_else(|| {
            let new = self.next.len();
            self.next[total].push((points, new));
            self.next.push(Vec::new());
            new
        })
    }

    /// The total of these scores, if it was added up.
    pub fn find(&self, scores: &[i32]) -> Option<usize> {
        (scores.iter()).try_fold(0, |total, &points| self.after(total, points))
    }

    /// The newest of the totals that were built on this one.
    pub fn newest_from(&self, total: usize) -> usize {
        let later = self.next[total].iter().map(|own| self.newest_from(own.1));
        later.max().unwrap_or(total)
    }

    /// Whether this search follows up the move that another has refused.
    pub fn makes(&self, refused: &Refused) -> bool {
        let total = self.find(&refused.scores);
        total.is_some_and(|total| !refused.is_added || !self.next[total].is_empty())
    }

    /// How many different scores this search adds where another has refused a move.
    pub fn choices_at(&self, refused: &Refused) -> usize {
        let before = self.find(&refused.scores[..refused.scores.len() - 1]);
        before.map_or(0, |total| self.next[total].len())
    }

    fn after(&self, total: usize, points: i32) -> Option<usize> {
        let known = self.next[total].iter().find(|own| own.0 == points);
        known
            .map(|own| own.1)
            .or((!self.shows(points)).then_some(total))
    }

    /// The moves onto another piece that the search rightly refuses.
    pub fn refused_collisions(&self, dice: &[Die]) -> Vec<Refused> {
        let (mut refused, mut open) = (Vec::new(), vec![(Position::START, 0, Vec::new())]);
        // Near the end, a total that nothing follows may be a line that was allowed.
        for &die in &dice[..DICE - 2] {
            let mut later = Vec::new();
            for (position, total, scores) in open {
                let with = |points| [&scores[..], &[points]].concat();
                for choice in position.choices(die) {
                    if let Err(Refusal::Blocked { on: to, .. }) = choice
                        && position.moves(die).all(|own| own.points != to.score())
                    {
                        let made = self.after(total, to.score());
                        let (scores, is_added) = (with(to.score()), made.is_some());
                        let is_refused = made.is_none_or(|own| self.next[own].is_empty());
                        refused.extend(is_refused.then_some(Refused {
                            scores,
                            to,
                            is_added,
                        }));
                    }
                }
                let made = unlike_moves(position, die).filter(|own| own.points > 0);
                later.extend(made.filter_map(|step| {
                    let total = self.after(total, step.points)?;
                    (!self.next[total].is_empty()).then(|| (step.after, total, with(step.points)))
                }));
            }
            open = later;
        }
        refused
    }

    /// Of the best lines, the one that the search follows furthest, and where it leaves it. A
    /// search may rightly drop a line that another has already equalled. `own` is left empty.
    pub fn omission(&self, dice: &[Die]) -> Option<(Finding, Option<Refused>)> {
        // Every line begins with the same move, unless a total has lost its beginning.
        (self.next[0].len() == 1).then_some(())?;
        let collisions = self.refused_collisions(dice);
        let adds_first =
            2 * collisions.iter().filter(|own| own.is_added).count() > collisions.len();
        let mut lines = Vec::new();
        let kernel = AnyRules::new(&MistakenRules::NONE);
        let worth = |position, dice: &[Die]| best_score(&kernel, kernel.position(position), dice);
        best_lines(Position::START, dice, &worth, &mut Vec::new(), &mut lines);
        let each = lines
            .iter()
            .filter_map(|line| self.parting(dice, line, adds_first));
        each.min_by_key(|(finding, _)| DICE - finding.die)
    }

    /// None if another line has the same scores, so that the sums do not tell which was played.
    fn parting(
        &self,
        dice: &[Die],
        line: &[Move],
        adds_first: bool,
    ) -> Option<(Finding, Option<Refused>)> {
        let finding = |at: usize, lapse| Finding {
            die: at + 1,
            lapse,
            own: line[..at].iter().copied().map(Played::of).collect(),
            best: line.iter().map(|step| step.piece).collect(),
        };
        let scoring = Vec::from_iter((0..DICE).filter(|&at| self.shows(line[at].points)));
        let scores = Vec::from_iter(scoring.iter().map(|&at| line[at].points));
        let is_followed = |count: usize| {
            let is_followed_up = |total: usize| !adds_first || !self.next[total].is_empty();
            (self.find(&scores[..count]))
                .is_some_and(|own| count == scores.len() || is_followed_up(own))
        };
        let Some(known) = (0..scores.len()).find(|&count| !is_followed(count + 1)) else {
            let is_certain = self.readings(dice, &scores).len() == 1;
            return is_certain.then(|| (finding(DICE - 1, Lapse::Unkept), None));
        };
        let [(first, position)] = self.readings(dice, &scores[..known])[..] else {
            return None;
        };
        let (total, missing) = (self.find(&scores[..known])?, scoring[known]);
        let added = Vec::from_iter(self.next[total].iter().map(|own| own.0));
        // Finishing adds nothing, so it shows only in a score that could not come without it.
        let at_once = position.choices(dice[first]).map(|choice| match choice {
            Err(Refusal::Blocked { on, .. }) => on.score(),
            choice => choice.map_or(0, |step| step.points),
        });
        let later = self.next_scores(
            line[missing - usize::from(missing > 0)].after,
            &dice[missing..],
        );
        let telling = Vec::from_iter(later.into_iter().filter(|own| !at_once.contains(own)));
        let at = match (missing - first, &telling[..]) {
            (0, _) => missing,
            _ if telling.iter().any(|own| added.contains(own)) => missing,
            (1, [_, _, ..]) => first,
            _ => return None,
        };
        let legal = self.next_scores(position, &dice[first..]);
        let mut unexplained = added
            .iter()
            .filter(|own| !legal.contains(own) && !at_once.contains(own));
        let is_added = self.find(&scores[..=known]).is_some();
        let is_alone = legal.iter().filter(|own| !added.contains(own)).count() == 1 && !is_added;
        let instead =
            (unexplained.next().copied()).filter(|_| is_alone && unexplained.next().is_none());
        let (Move { from, to, .. }, scores) = (line[at], scores[..=known].to_vec());
        let refused = Refused {
            scores,
            to,
            is_added: adds_first && missing + 1 < DICE,
        };
        Some((
            finding(at, Lapse::Omitted { from, to, instead }),
            Some(refused),
        ))
    }

    /// The scores that can show next.
    fn next_scores(&self, position: Position, dice: &[Die]) -> Vec<i32> {
        let moves = (dice.first().into_iter()).flat_map(|&die| unlike_moves(position, die));
        let scores = |step: Move| match self.shows(step.points) {
            true => vec![step.points],
            false => self.next_scores(step.after, &dice[1..]),
        };
        let mut scores = Vec::from_iter(moves.flat_map(scores));
        scores.sort_unstable();
        scores.dedup();
        scores
    }

    /// Where a line can be just after these scores: the dice that it has used, and its position.
    /// So many programs throw a die away on a finished piece that such lines count too.
    fn readings(&self, dice: &[Die], scores: &[i32]) -> Vec<(usize, Position)> {
        let (mut found, mut open) = (HashMap::new(), vec![(0, 0, Position::START)]);
        while let Some((used, matched, position)) = open.pop() {
            let Some(&next) = scores.get(matched) else {
                found.insert((used, cells_of(position)), (used, position));
                continue;
            };
            let Some(&die) = dice.get(used) else { continue };
            let wasted = position.0.contains(&Cell::FINISH).then_some((0, position));
            for (points, after) in unlike_moves(position, die)
                .map(|own| (own.points, own.after))
                .chain(wasted)
            {
                let is_shown = self.shows(points);
                open.extend((!is_shown || points == next).then_some((
                    used + 1,
                    matched + usize::from(is_shown),
                    after,
                )));
            }
        }
        found.into_values().collect()
    }
}

fn best_lines(
    position: Position,
    dice: &[Die],
    worth: &impl Fn(Position, &[Die]) -> Option<i32>,
    line: &mut Vec<Move>,
    lines: &mut Vec<Vec<Move>>,
) {
    let Some((&die, later)) = dice.split_first() else {
        return lines.push(line.clone());
    };
    let best = worth(position, dice);
    for step in unlike_moves(position, die) {
        if lines.len() < MOST_BEST_LINES
            && worth(step.after, later).map(|own| own + step.points) == best
        {
            line.push(step);
            best_lines(step.after, later, worth, line, lines);
            line.pop();
        }
    }
}
