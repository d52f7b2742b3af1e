//! Finds the lines of the source behind a lapse.

use std::cmp::Reverse;

use malpan_core::yut::unstable::{Finding, Lapse, Refused};
use malpan_core::yut::{self, Cell};

use super::follower::{Follower, Searched};
use crate::problem::Case;
use crate::program::syntax::{Kind, Node};
use crate::program::totals::{Entry, Table};
use crate::run::host::Host;

const MOST_TESTS: usize = 24;
/// How many moments a run with a waived test gets, beyond those that the program itself took.
const SLACK: u64 = 20_000;
/// A program that begins a total so often plays each line from the first die.
pub const PLAYS_EACH_LINE: u64 = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Blame {
    /// It refuses other moves onto a piece.
    LetsThrough,
    TurnsAway,
    Adds(i32),
    AddsNothing,
    /// It takes up a piece, whether or not that may move.
    Chooses,
}

/// One input, as the program has played it.
pub struct Game {
    pub case: Case,
    pub dice: yut::Case,
    pub printed: i32,
    pub table: Table,
    /// The entry of the total that it printed.
    pub total: usize,
}

/// `line` has the entries of the printed total in the order of play, if they have one.
pub async fn lines(
    follower: &Follower<'_, impl Host>,
    game: &Game,
    line: &[Entry],
    (finding, refused): &(Finding, Option<Refused>),
) -> Vec<(usize, Blame)> {
    let searched = follower.searched(&game.table, game.table.has_zeros());
    let told = |blame| move |line| (line, blame);
    let scored_before = finding
        .own
        .iter()
        .take(finding.die - 1)
        .filter(|own| own.points > 0)
        .count();
    let scoring = line
        .iter()
        .filter(|own| Table::points(own) > 0)
        .nth(scored_before);
    let adding = scoring.map(|own| {
        (
            follower.line_of(own.addition),
            Blame::Adds(Table::points(own)),
        )
    });
    match (finding.lapse, refused) {
        (
            Lapse::Omitted {
                instead: Some(points),
                ..
            },
            Some(Refused { scores, .. }),
        ) => {
            let total = searched
                .sums
                .find(&[&scores[..scores.len() - 1], &[points]].concat());
            Vec::from_iter(total.map(|own| {
                (
                    follower.line_of(searched.origins[own].1),
                    Blame::Adds(points),
                )
            }))
        }
        (_, Some(refused)) => {
            let tests = refusing(follower, game, &searched, (refused, &[])).await;
            tests.into_iter().map(told(Blame::TurnsAway)).collect()
        }
        (Lapse::Collides { on }, _) => {
            // The test that should have refused this move is the one that refuses the most alike.
            let collisions = searched.sums.refused_collisions(game.dice.dice());
            let distance = |own: &&Refused| {
                let is_unlike = is_on_centre_line(own.to) != is_on_centre_line(on);
                (
                    own.to != on,
                    is_unlike,
                    moments(&searched, own).map(|[_, until]| until),
                )
            };
            let tests = match collisions.iter().min_by_key(distance) {
                Some(nearest) => {
                    let alike = Vec::from_iter(
                        collisions
                            .iter()
                            .filter(|own| own.to == nearest.to)
                            .cloned(),
                    );
                    refusing(follower, game, &searched, (nearest, &alike)).await
                }
                None => Vec::new(),
            };
            let is_unknown = tests.is_empty();
            let tests = tests.into_iter().map(told(Blame::LetsThrough));
            tests.chain(adding.filter(|_| is_unknown)).collect()
        }
        (Lapse::Wastes, _) => {
            let zero = line
                .get(finding.die - 1)
                .filter(|own| line.len() == 10 && Table::points(own) == 0);
            match zero {
                Some(zero) => {
                    let choice = follower
                        .sites
                        .additions
                        .get(zero.addition)
                        .and_then(|&own| choosing(own));
                    let adding = (follower.line_of(zero.addition), Blame::Adds(0));
                    choice
                        .filter(|&line| line != adding.0)
                        .map(told(Blame::Chooses))
                        .into_iter()
                        .chain([adding])
                        .collect()
                }
                None => skipping(follower, &game.table)
                    .map(told(Blame::AddsNothing))
                    .collect(),
            }
        }
        (Lapse::Unkept | Lapse::Unclear { points: 0 } | Lapse::Scores { points: 0, .. }, _) => {
            Vec::new()
        }
        (
            Lapse::Lands {
                to: Cell::FINISH, ..
            },
            _,
        ) => Vec::new(),
        _ => Vec::from_iter(adding),
    }
}

fn is_on_centre_line(cell: Cell) -> bool {
    ["25", "inner-30", "35", "40"].contains(&&*cell.to_string())
}

/// When the search first comes to a refused move, and when it would long have made it.
fn moments(Searched { sums, origins }: &Searched, refused: &Refused) -> Option<[u64; 2]> {
    let before = sums.find(refused.scores.split_last()?.1)?;
    let [from, last] = [before, sums.newest_from(before)].map(|total| origins[total].0);
    Some([from, from + 3 * last.saturating_sub(from) + SLACK])
}

/// The test without which the search makes a move that it has refused, and the most moves like it.
/// Waiving another test can give the same scores by chance, but it then gives many others too.
async fn refusing(
    follower: &Follower<'_, impl Host>,
    game: &Game,
    searched: &Searched,
    (refused, alike): (&Refused, &[Refused]),
) -> Vec<usize> {
    let Some([from, until]) = moments(searched, refused) else {
        return Vec::new();
    };
    let tests = (1..).zip(&follower.sites.tests).take(MOST_TESTS);
    let jobs = (tests.clone()).map(|(test, _)| (&game.case, Some((test, from)), until));
    let mut freeing = Vec::new();
    for ((_, (test, _)), run) in tests.zip(follower.run(jobs).await) {
        let Searched { sums, origins } =
            follower.searched(&Table::parse(&run.trace), game.table.has_zeros());
        let made = sums.find(&refused.scores).filter(|_| sums.makes(refused));
        let freed = alike.iter().filter(|own| sums.makes(own)).count();
        let fit = (made.is_none(), Reverse(freed), sums.choices_at(refused));
        let moment = made.map(|total| origins[total].0);
        freeing.extend(
            (made.is_some() || freed > 0).then(|| (fit, asks_a_function(*test), moment, *test)),
        );
    }
    freeing.sort_unstable_by_key(|own| (own.0, own.1, own.2));
    let Some(&(best @ (false, ..), ..)) = freeing.first() else {
        return Vec::new();
    };
    // A test for a piece in the way may have several parts, and exceptions inside it.
    let is_part =
        |fit: (_, Reverse<usize>, _)| fit == best || !alike.is_empty() && 8 * fit.1.0 >= best.1.0;
    freeing.retain(|own| is_part(own.0));
    let (asking, direct): (Vec<_>, Vec<_>) = freeing.into_iter().partition(|own| own.1);
    let branch = direct
        .first()
        .and_then(|own| own.3.enclosing(Kind::If)?.child("consequence"));
    let inner = branch
        .filter(|_| !alike.is_empty())
        .into_iter()
        .flat_map(|own| own.all(Kind::If));
    let mut lines = Vec::new();
    for test in direct
        .iter()
        .map(|own| own.3)
        .chain(inner)
        .chain(asking.iter().map(|own| own.3))
    {
        lines.extend((lines.len() < 3 && !lines.contains(&test.line())).then(|| test.line()));
    }
    lines
}

/// Such a test says less than the one inside that function.
fn asks_a_function(test: Node<'_>) -> bool {
    let functions = || {
        test.tree
            .all(Kind::Function)
            .filter_map(Node::function_name)
    };
    (test.all(Kind::Call)).any(|call| functions().any(|own| call.is_named(own.text())))
}

/// The line on which the code around an addition first looks at the piece that it moves.
fn choosing(addition: Node<'_>) -> Option<usize> {
    let (region, scope) = (
        addition.loop_around().unwrap_or(addition.scope()),
        addition.scope(),
    );
    let is_array = |own: &Node<'_>| own.is(Kind::Index) || own.is(Kind::Member);
    let moved = Vec::from_iter(
        scope
            .changed()
            .filter(is_array)
            .filter_map(Node::name)
            .map(Node::text),
    );
    let mut statements = region
        .block()
        .into_iter()
        .filter(|own| own.start() <= addition.start());
    let reads = |own: &Node<'_>| {
        own.descendants()
            .filter(is_array)
            .filter_map(Node::name)
            .any(|it| moved.contains(&it.text()))
    };
    Some(statements.clone().find(reads).or(statements.next())?.line())
}

/// The lines by which the program can get to the next die without adding a score.
fn skipping(follower: &Follower<'_, impl Host>, table: &Table) -> impl Iterator<Item = usize> {
    let additions = Vec::from_iter(follower.scoring().map(|at| follower.sites.additions[at]));
    let ways = additions
        .first()
        .map(|&addition| match table.beginnings >= PLAYS_EACH_LINE {
            true => {
                let goes_on = |own: &Node<'_>| {
                    own.has_sign("continue")
                        || own
                            .all(Kind::Truth)
                            .any(|it| it.text().eq_ignore_ascii_case("true"))
                };
                let is_beside = |own: &Node<'_>| {
                    own.loop_around() == addition.loop_around() && own.start() < addition.start()
                };
                let jumps = addition
                    .scope()
                    .all(Kind::Jump)
                    .filter(is_beside)
                    .filter(goes_on);
                Vec::from_iter(jumps.filter_map(|own| own.enclosing(Kind::If)))
            }
            false => {
                let is_passed_down = addition
                    .scope()
                    .recursions()
                    .any(|call| call.holds(addition));
                let calls = addition.scope().recursions().filter(|_| is_passed_down);
                calls
                    .filter(|call| !additions.iter().any(|&own| call.holds(own)))
                    .collect()
            }
        });
    ways.into_iter().flatten().map(Node::line).take(2)
}
