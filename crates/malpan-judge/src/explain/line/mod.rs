//! Finds the die on which a search for 17825 goes wrong, from the scores that it adds up.

mod blame;
mod follower;

use std::mem::discriminant;

use log::debug;
use malpan_core::Game::DiceYutnori as GAME;
use malpan_core::Puzzle;
use malpan_core::mistakes::{Mistake, Model};
use malpan_core::yut::unstable::{Finding, Lapse, Reading, Refused, Wasting, read};
use malpan_core::yut::{Cell, DiceYutnori};

use crate::games::cases::{given, numbers, typed};
use crate::problem::{Case, Problem};
use crate::program::totals::{Entry, Table};
use crate::run::host::{Execution, Host, Stage};
use crate::run::runner::Runner;
use crate::run::tally::Tally;
use crate::run::times;
use crate::run::trial::Trial;
use blame::Game;
pub use blame::{Blame, PLAYS_EACH_LINE};
pub use follower::{Follower, copy};

/// One piece can use nearly all of these dice, and soon has more than any one score. So even the
/// first lines of a search show what a total looks like.
pub const SURVEYED: &str = "5 1 2 1 1 1 1 1 1 2\n";
/// How many inputs are followed in each round, until a reading is certain and confirmed.
const ROUNDS: [usize; 4] = [2, 2, 4, 8];
const MOST_ANSWERS: usize = 400;
/// A line with more against the rules than this is of a program whose other sums mean little.
const BROKEN: u32 = 6;

pub struct Followed {
    pub finding: Finding,
    /// The scores of the printed line, where that is what the finding is about.
    pub scores: Vec<i32>,
    pub hints: Vec<(usize, Blame)>,
    /// Wrong entries of a typed-in board, any of which would have this effect.
    pub suspects: Vec<Mistake>,
}

/// How the numbers of a total lie.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    OfPlay,
    /// Each call returns the best that the rest of the dice can score.
    Backwards,
    ByPiece,
}

type Lapsed = (Finding, Option<Refused>);

/// The finding, and the failing run that it is about. That may be another than `reported`.
pub async fn follow(
    runner: &mut Runner<'_, impl Host>,
    reported: &Trial,
) -> Option<(Followed, Trial)> {
    let (context, source, began) = (runner.context, runner.source?, runner.now());
    let cpu = times::following(runner.tally().peak.cpu)?;
    context.host.announce(Stage::Recording);
    let follower =
        Follower::new(context, source, runner.files(), &given(GAME, SURVEYED), cpu).await?;
    let (known, mut games) = (
        answered(context.problem, runner.tally(), reported),
        Vec::new(),
    );
    let (mut waiting, wastings) = (known.iter(), possible_wastings(runner.tally()));
    let mut best = None;
    for count in ROUNDS {
        let round = Vec::from_iter(waiting.by_ref().take(count));
        let runs = follower
            .run(round.iter().map(|own| (&own.0, None, i64::MAX as u64)))
            .await;
        for (own, run) in round.into_iter().zip(runs) {
            let played = game(context.problem, own, &run);
            // A copy that adds up another total than the program has lost track of something.
            let is_unlike = played.as_ref().is_some_and(|it| it.printed != own.1);
            (!is_unlike || own.0.input == SURVEYED).then_some(())?;
            games.extend(played.filter(|_| !is_unlike));
        }
        best = chosen(&follower, &games, &wastings);
        let is_specific = |own: &(_, _, Lapsed)| !matches!(own.2.0.lapse, Lapse::Unclear { .. });
        let is_late = context.is_past(
            runner
                .end
                .min(began + times::FOLLOWING[usize::from(best.is_some())]),
        );
        if best.as_ref().is_some_and(is_specific) || games.is_empty() || is_late {
            break;
        }
    }
    let (order, game, lapsed) = best?;
    let trial = match game.case == reported.case {
        true => reported.clone(),
        false => runner
            .try_all(std::slice::from_ref(&game.case), None)
            .await
            .pop()?,
    };
    let line = order.line(game);
    let hints = blame::lines(&follower, game, &line, &lapsed).await;
    let (mut finding, mut scores) = (lapsed.0, Vec::new());
    if !matches!(finding.lapse, Lapse::Omitted { .. } | Lapse::Unkept) {
        scores = match order {
            Order::ByPiece => finding.own.iter().map(|own| own.points).collect(),
            _ => line.iter().map(Table::points).collect(),
        };
    } else if let Reading::Legal(own) = order.read(game, Wasting::Either) {
        finding.own = own;
    }
    let suspects = finding.suspects(game.dice.dice()).into_iter();
    let suspects = suspects.filter_map(|own| Some(Model::parse(GAME, [own]).ok()?.mistakes()[0]));
    let followed = Followed {
        suspects: suspects.collect(),
        finding,
        scores,
        hints,
    };
    (trial.answer == Some(game.printed.to_string())).then_some((followed, trial))
}

/// The inputs to follow, with the program's answers: the reported one, those that fail on the
/// same side, and the others that fail. One that passes confirms a failure that has no like.
fn answered(problem: &dyn Problem, tally: &Tally, reported: &Trial) -> Vec<(Case, i32)> {
    let seen = tally.seen.iter().map(|seen| (&seen.case, &seen.answer));
    let mut all = Vec::<(Case, i32)>::new();
    for (case, answer) in [(&reported.case, &reported.answer)]
        .into_iter()
        .chain(seen.take(MOST_ANSWERS))
    {
        let answer = answer.as_ref().and_then(|own| own.parse().ok());
        let is_new = all.iter().all(|own| own.0 != *case);
        all.extend(
            answer
                .filter(|_| is_new)
                .map(|answer| (case.clone(), answer)),
        );
    }
    let side =
        |(case, answer): &(Case, i32)| case.right.parse().ok().map(|right: i32| answer.cmp(&right));
    let first = all.first().and_then(side);
    let is_right = |own: &(Case, i32)| own.0.right == own.1.to_string();
    all.sort_by_cached_key(|own| {
        (
            own.0 != reported.case,
            is_right(own),
            side(own) != first,
            problem.effort(&own.0),
        )
    });
    let failing = all.iter().filter(|own| !is_right(own)).count();
    let spare = given(GAME, SURVEYED);
    all.extend(
        spare
            .right
            .parse()
            .ok()
            .filter(|_| spare != reported.case)
            .map(|right| (spare, right)),
    );
    all.truncate(failing + 1);
    all
}

/// A program that may throw a die away in some way never prints less than that would score.
fn possible_wastings(tally: &Tally) -> Vec<Wasting> {
    let answers = numbers(DiceYutnori, tally.first_answers(MOST_ANSWERS));
    let is_possible = |id| {
        let model = Model::parse(GAME, [id]).expect("it is in the catalogue");
        (answers.iter()).all(|(case, answer)| DiceYutnori.predict(&model, case) <= *answer)
    };
    let ways = [
        (Wasting::Finished, "finished-piece-uses-die"),
        (Wasting::Blocked, "blocked-move-uses-die"),
    ];
    Vec::from_iter(
        ways.into_iter()
            .filter(|own| is_possible(own.1))
            .map(|own| own.0),
    )
}

/// None unless the copy has printed a total.
fn game(problem: &dyn Problem, (case, answer): &(Case, i32), run: &Execution) -> Option<Game> {
    let (table, number) = (Table::parse(&run.trace), problem.answer_in(&run.output));
    let found = number.and_then(|number| table.printed(number.parse().ok()?));
    debug!(
        "{:?} gives {answer}, and in the copy {found:?} ({:?})",
        case.input, run.ending
    );
    let (printed, total) = found?;
    Some(Game {
        case: case.clone(),
        dice: typed(DiceYutnori, case),
        printed,
        table,
        total,
    })
}

/// The first lapse that a second input confirms. One of a known kind comes before any other.
fn chosen<'g>(
    follower: &Follower<'_, impl Host>,
    games: &'g [Game],
    wastings: &[Wasting],
) -> Option<(Order, &'g Game, Lapsed)> {
    let readings = |(order, wasting): (Order, _)| {
        (
            order,
            Vec::from_iter(games.iter().map(|own| order.read(own, wasting))),
        )
    };
    let cost = |own: &(Order, Vec<Reading>)| own.1.iter().map(Reading::cost).sum::<u32>();
    let orders = [Order::OfPlay, Order::Backwards, Order::ByPiece];
    let either = orders.map(|order| readings((order, Wasting::Either)));
    let either = either.into_iter().min_by_key(cost)?;
    let narrower = wastings.iter().map(|&own| readings((either.0, own)));
    let mut as_good = narrower.filter(|own| cost(own) == cost(&either));
    let only = as_good.next().filter(|_| as_good.next().is_none());
    let (order, readings) = only.unwrap_or(either);
    let mut is_confirmed = false;
    let mut lapses = Vec::new();
    for (game, reading) in games.iter().zip(readings) {
        let right = game.case.right.parse().unwrap_or(0);
        debug!(
            "{order:?} line of {:?}: {:?}, cost {}",
            game.case.input,
            order.lanes(game),
            reading.cost()
        );
        is_confirmed |= game.printed == right && matches!(reading, Reading::Legal(_));
        let may_omit = game.printed < right && reading.cost() <= BROKEN;
        let omission = may_omit.then(|| order.omission(follower, game));
        let illegal = match reading {
            Reading::Illegal(finding, _) if game.printed > right => Some((finding, None)),
            // A line that is merely cut short breaks no rule.
            Reading::Illegal(finding, _)
                if game.printed < right && finding.lapse != Lapse::Wastes =>
            {
                Some((finding, None))
            }
            _ => None,
        };
        lapses.extend(
            omission
                .flatten()
                .or(illegal)
                .map(|lapsed| (order, game, lapsed)),
        );
    }
    lapses.iter().for_each(|own| {
        debug!(
            "{:?}: die {}, {:?}",
            own.1.case.input, own.2.0.die, own.2.0.lapse
        )
    });
    let kinds = Vec::from_iter(lapses.iter().map(|own| own.2.0.lapse));
    let has_its_like = |lapse| {
        kinds
            .iter()
            .filter(|&&other| are_alike(lapse, other))
            .count()
            > 1
    };
    lapses.retain(|own| is_confirmed || has_its_like(own.2.0.lapse));
    (lapses.into_iter()).min_by_key(|own| matches!(own.2.0.lapse, Lapse::Unclear { .. }))
}

fn are_alike(one: Lapse, other: Lapse) -> bool {
    use Lapse::*;
    let is_of_board = |own| {
        matches!(
            own,
            Scores { .. }
                | Lands { .. }
                | Unclear { .. }
                | Omitted {
                    instead: Some(_),
                    ..
                }
        )
    };
    discriminant(&one) == discriminant(&other) || is_of_board(one) && is_of_board(other)
}

impl Order {
    fn line(self, game: &Game) -> Vec<Entry> {
        let history = game.table.history(game.total);
        match self {
            Self::OfPlay => history,
            Self::Backwards => history.into_iter().rev().collect(),
            Self::ByPiece => Vec::new(),
        }
    }

    fn lanes(self, game: &Game) -> Vec<Vec<i32>> {
        match self {
            Self::ByPiece => game.table.lanes(game.total),
            _ => vec![self.line(game).iter().map(Table::points).collect()],
        }
    }

    fn omission(self, follower: &Follower<'_, impl Host>, game: &Game) -> Option<Lapsed> {
        let is_forwards = self == Self::OfPlay;
        let has_beginnings =
            is_forwards || game.table.entries.iter().any(|entry| entry.is_under_way);
        let find = |counts_zeros| {
            let sums = follower.searched(&game.table, counts_zeros).sums;
            // A search with a memo rightly makes no move at all from a position that it has solved.
            let is_sure = |own: &Refused| is_forwards || sums.choices_at(own) > 0;
            sums.omission(game.dice.dice())
                .filter(|own| own.1.iter().all(is_sure))
        };
        let found = has_beginnings.then(|| find(game.table.has_zeros()))??;
        // A program may add a 0 elsewhere, and none for this way to Finish.
        let finishes = matches!(
            found.0.lapse,
            Lapse::Omitted {
                to: Cell::FINISH,
                ..
            }
        );
        (!finishes || find(false).is_some_and(|own| own.0.die == found.0.die)).then_some(found)
    }

    fn read(self, game: &Game, wasting: Wasting) -> Reading {
        read(game.dice.dice(), &self.lanes(game), wasting)
    }
}
