//! Lines worth a look. They are where a wrong value was written, which need not be where the slip is.

use std::collections::{BTreeMap, HashSet};

use super::compare::FirstDifference;
use super::recording::{Recording, State};
use super::view::{Entry, Fact, View};
use crate::games::stacking::turn_limit;
use crate::program::record::trace::STEPS;
use crate::program::source::SourceCode;
use crate::program::syntax::{Kind, Node};
use crate::run::trial::Fault;

const MOST: usize = 3;

/// A line, and why it is worth a look.
pub type Hint = (usize, Role);

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    LastChanged,
    UsuallyChanged,
    Crashes,
    Loops,
    TurnLimit,
    CountsPieces,
    Prints,
}

pub fn lines(
    source: &SourceCode,
    state: Option<&State>,
    games: &[Recording],
    failing: &Recording,
    (difference, number): (&FirstDifference, usize),
    fault: Option<Fault>,
) -> Vec<Hint> {
    use FirstDifference::{GoesOn, Number, Stops};
    let is_at_limit = turn_limit::is_near(failing.truth.turn_and_piece(number).0);
    let nodes = source.tree().into_iter().flat_map(|tree| tree.nodes());
    let having = |role, test: &dyn Fn(Node<'_>) -> bool| {
        let found = nodes.clone().filter(|&node| test(node));
        Vec::from_iter(found.map(|node| (node.line(), role)))
    };
    let last = failing.trace.steps.iter().rev().take(8);
    let is_among_last = |node: Node<'_>| last.clone().any(|step| step.line == node.line());
    let mut lines = match (difference, state) {
        (FirstDifference::State { .. }, Some(state)) => writes(state, games, failing, number),
        (Stops | GoesOn | Number, _) if is_at_limit => {
            having(Role::TurnLimit, &turn_limit::is_limit)
        }
        (Stops | GoesOn, _) => having(Role::CountsPieces, &counts_pieces),
        (Number, _) => having(Role::Prints, &|node| prints(node) && is_among_last(node)),
        _ => Vec::new(),
    };
    let broken = breaking_line(failing, fault).filter(|(_, role)| {
        *role == Role::Crashes || matches!(difference, FirstDifference::Breaks)
    });
    let mut seen = HashSet::<usize>::from_iter(broken.map(|(line, _)| line));
    lines.retain(|&(line, _)| seen.insert(line));
    lines.truncate(MOST - broken.iter().len());
    lines.extend(broken);
    lines.retain(|&(line, _)| line > 0);
    lines
}

fn breaking_line(game: &Recording, fault: Option<Fault>) -> Option<Hint> {
    let last = game.trace.steps.last()?;
    // Late in a long game only ticks are recorded, unless the recorder itself saw the crash.
    let is_exact = game.trace.steps.len() < STEPS || last.statement == 0;
    match fault? {
        Fault::Crash if is_exact => Some((last.line, Role::Crashes)),
        Fault::Exceeded(_) => Some((last.line, Role::Loops)),
        _ => None,
    }
}

/// For each wrong entry, the line that last changed it in this move, or else the one that usually does.
fn writes(state: &State, games: &[Recording], game: &Recording, number: usize) -> Vec<Hint> {
    let (trace, ticks) = (&game.trace, game.trace.ticks(state.clock));
    let from = number.checked_sub(1).map_or(0, |before| ticks[before]);
    let to = ticks.get(number).copied().unwrap_or(trace.steps.len() - 1);
    let mut lines = Vec::new();
    for view in &state.views {
        let to = to.min(trace.last_seen(&view.variable));
        let read = |step| game.entries(view, [ticks[0], step], number).into_iter();
        for wrong in read(to).filter(Entry::is_wrong) {
            let held = |step| Some(read(step).find(|own| own.path == wrong.path)?.actual);
            let mut steps = (trace.writes(&view.variable)).filter(|step| (from..to).contains(step));
            let hint = match steps.rfind(|&step| held(step) != held(step + 1)) {
                Some(step) => Some((trace.steps[step].line, Role::LastChanged)),
                None if number == 0 => None,
                None => usual_line(state, games, view).map(|line| (line, Role::UsuallyChanged)),
            };
            lines.extend(hint.map(|hint| (view.fact != Fact::Direction, hint)));
        }
    }
    // A wrong direction leads to the rest, so its line comes first.
    lines.sort_by_key(|&(is_other, (_, role))| (is_other, role != Role::LastChanged));
    lines.into_iter().map(|(_, hint)| hint).collect()
}

fn usual_line(state: &State, games: &[Recording], view: &View) -> Option<usize> {
    let mut counts = BTreeMap::<usize, usize>::new();
    for game @ Recording { trace, .. } in games.iter().take(3) {
        for &start in trace.ticks(state.clock).iter().take(1) {
            let held =
                |step| (game.entries(view, [start, step], 0).into_iter()).map(|own| own.actual);
            let steps = trace.writes(&view.variable).filter(|&step| step >= start);
            for step in steps.take(60).filter(|&step| held(step).ne(held(step + 1))) {
                *counts.entry(trace.steps[step].line).or_default() += 1;
            }
        }
    }
    Some(counts.into_iter().max_by_key(|(_, count)| *count)?.0)
}

fn prints(node: Node<'_>) -> bool {
    let is_name = matches!(node.kind(), Kind::Name | Kind::Field);
    is_name && (["print", "cout", "write"].iter()).any(|word| node.text().contains(word))
}

fn counts_pieces(test: Node<'_>) -> bool {
    let code = test.text().replace(' ', "").to_lowercase();
    let has = |words: &str| words.split(' ').any(|word| code.contains(word));
    test.is_comparison()
        && (has(">=4 >3")
            || has("len size cnt count height") && has("==4 >4 >=3 ==3 >=5 4<= 3< <4"))
}
