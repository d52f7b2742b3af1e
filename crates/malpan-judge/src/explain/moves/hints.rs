//! Lines worth a look. They are where a wrong value was written, which need not be where the slip is.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::compare::FirstDifference;
use super::recording::{Recording, State};
use super::view::{Entry, Fact, View};
use crate::games::stacking::turn_limit;
use crate::program::record::trace::{STEPS, Step};
use crate::program::source::SourceCode;
use crate::program::syntax::{Kind, Node};
use crate::run::trial::Fault;

const MOST: usize = 3;
/// So many moves of each short game show which statements usually make one.
const MOVES_TO_COMPARE: usize = 12;

/// A line, and why it is worth a look.
pub type Hint = (usize, Role);

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    LastChanged,
    UsuallyChanged,
    Skips,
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
    // A move may also be left out for want of a statement that makes it.
    let decides = |line| {
        let is_there = |node: &Node<'_>| node.line() == line;
        nodes
            .clone()
            .filter(is_there)
            .any(|node| node.is(Kind::Jump) && !ends_a_case(node) || node.is(Kind::If))
    };
    lines.retain(|&(line, role)| role != Role::Skips || decides(line));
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
pub fn writes(state: &State, games: &[Recording], game: &Recording, number: usize) -> Vec<Hint> {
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
    let has_moved = lines
        .iter()
        .any(|own| own.0 && own.1.1 == Role::LastChanged);
    if !has_moved
        && to < STEPS
        && game.truth.leaves(number) == Some(true)
        && let Some(line) =
            skipping_line(state, games, trace.steps.get(from..to).unwrap_or_default())
    {
        lines.retain(|&(is_place, _)| !is_place);
        lines.push((true, (line, Role::Skips)));
    }
    // A wrong direction leads to the rest, so its line comes first.
    lines.sort_by_key(|&(is_other, (_, role))| (is_other, role != Role::LastChanged));
    lines.into_iter().map(|(_, hint)| hint).collect()
}

/// The last statement of a move that is never made, before those that come after any move. None if
/// the move gets as far as the statements that usually make it.
fn skipping_line(state: &State, games: &[Recording], steps: &[Step]) -> Option<usize> {
    let (mut before, mut moving, mut after) = (HashSet::new(), HashSet::new(), HashSet::new());
    for game @ Recording { trace, truth, .. } in games {
        let ticks = trace.ticks(state.clock);
        let ticks = &ticks[..ticks.len().min(MOVES_TO_COMPARE)];
        let places = state
            .views
            .iter()
            .filter(|view| view.fact != Fact::Direction);
        let writes = BTreeSet::from_iter(places.flat_map(|view| changes(game, view, ticks)));
        for (number, tick) in (1..truth.moves()).zip(ticks.windows(2)) {
            let own = Vec::from_iter(writes.range(tick[0]..tick[1]).copied());
            if let (Some(&first), Some(&last), Some(true)) =
                (own.first(), own.last(), truth.leaves(number))
            {
                let statement = |step: usize| trace.steps[step].statement;
                before.extend((tick[0]..first).map(statement));
                moving.extend(own.into_iter().map(statement));
                after.extend((last + 1..tick[1]).map(statement));
            }
        }
    }
    let own = steps.iter().filter(|step| step.statement != 0);
    let is_made = own.clone().any(|step| moving.contains(&step.statement));
    let is_early =
        |step: &&Step| before.contains(&step.statement) || !after.contains(&step.statement);
    let last = own.take_while(is_early).last()?;
    (!is_made).then_some(last.line)
}

fn usual_line(state: &State, games: &[Recording], view: &View) -> Option<usize> {
    let mut counts = BTreeMap::<usize, usize>::new();
    for game @ Recording { trace, .. } in games.iter().take(3) {
        for step in changes(game, view, &trace.ticks(state.clock)).take(60) {
            *counts.entry(trace.steps[step].line).or_default() += 1;
        }
    }
    Some(counts.into_iter().max_by_key(|(_, count)| *count)?.0)
}

/// The steps between these ticks that change what a view reads.
fn changes<'a>(
    game: &'a Recording,
    view: &'a View,
    ticks: &'a [usize],
) -> impl Iterator<Item = usize> {
    let held =
        move |step| (game.entries(view, [ticks[0], step], 0).into_iter()).map(|own| own.actual);
    let is_within = move |step: &usize| {
        ticks.first().is_some_and(|own| own <= step) && Some(step) < ticks.last()
    };
    let steps = game.trace.writes(&view.variable).filter(is_within);
    steps.filter(move |&step| held(step).ne(held(step + 1)))
}

fn ends_a_case(jump: Node<'_>) -> bool {
    let left = jump.outer().find(|own| own.is(Kind::Case) || own.is_loop());
    jump.has_sign("break") && left.is_some_and(|own| own.is(Kind::Case))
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
