//! Finds the moves behind the scores that make up a total, with as little against the rules as can be.

use super::finding::{Finding, Lapse, Played, cells_of, unlike_pieces};
use crate::yut::board::{Cell, DICE, Die, PIECES};
use crate::yut::position::{Position, Refusal};

/// What it costs to read a move as one that programs often allow, and as one on a mistyped board.
const LAX: u32 = 2;
const MISTYPED: u32 = 3;
/// Nearly any scores can be read with more than these.
const MOST_COST: u32 = 10;
const MOST_MISTYPED: u32 = 2;

/// What a total's scores say about the line of play.
pub enum Reading {
    /// One of the ways to read them as a legal line.
    Legal(Vec<Played>),
    /// No legal line has them, and every reading with the least against the rules has its first
    /// lapse on this die.
    Illegal(Finding, u32),
    /// The readings disagree, or there is none.
    Doubtful(u32),
}

impl Reading {
    /// How much is against the rules.
    pub fn cost(&self) -> u32 {
        match *self {
            Self::Legal(_) => 0,
            Self::Illegal(_, cost) | Self::Doubtful(cost) => cost,
        }
    }
}

/// Which pieces a program may be taken to throw a die away on. A finished piece and a blocked one
/// often give the same scores, so only several inputs together tell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Wasting {
    Finished,
    Blocked,
    Either,
}

type Line = Vec<(Played, Option<Lapse>)>;

/// `lanes` is one list of scores in the order of play, or one for each piece that has scored.
pub fn read(dice: &[Die], lanes: &[Vec<i32>], wasting: Wasting) -> Reading {
    // Programs differ in whether they add a 0, unless there is a score for each die.
    let is_exact = matches!(lanes, [only] if only.len() == DICE);
    let scoring =
        |lane: &Vec<i32>| Vec::from_iter(lane.iter().copied().filter(|&own| own != 0 || is_exact));
    let mut reader = Reader {
        dice,
        wasting,
        is_exact,
        lanes: lanes.iter().map(scoring).collect(),
        taken: [0; PIECES],
        line: Vec::new(),
        found: Vec::new(),
    };
    let is_found = |&cost: &u32| {
        reader.descend(Position::START, cost, MOST_MISTYPED);
        !reader.found.is_empty()
    };
    let fits = lanes.len() <= PIECES;
    let Some(cost) = (0..=MOST_COST).filter(|_| fits).find(is_found) else {
        return Reading::Doubtful(MOST_COST + 1);
    };
    let mut lines = reader.found;
    // Where a 0 was added for every move to Finish, it tells when that was.
    let has_the_zeros = |line: &Line| {
        let moves = line.iter().filter(|own| own.0.piece.is_some());
        [Vec::from_iter(moves.map(|own| own.0.points))] == lanes
    };
    if !is_exact && lanes[0].contains(&0) && lines.iter().any(has_the_zeros) {
        lines.retain(has_the_zeros);
    }
    match cost {
        0 => Reading::Legal(lines[0].iter().map(|own| own.0).collect()),
        _ => agreed(&lines).map_or(Reading::Doubtful(cost), |own| Reading::Illegal(own, cost)),
    }
}

fn agreed(lines: &[Line]) -> Option<Finding> {
    let first_lapse = |line: &Line| line.iter().position(|own| own.1.is_some());
    let (line, at) = (&lines[0], first_lapse(&lines[0])?);
    let position = |line: &[(Played, _)]| {
        cells_of(
            line.iter()
                .fold(Position::START, |now, own| own.0.after(now)),
        )
    };
    let agree_on = |count: usize| {
        (lines.iter()).all(|other| position(&other[..count]) == position(&line[..count]))
    };
    let (played, lapse) = line[at];
    let is_agreed =
        |other: &Line| first_lapse(other) == Some(at) && other[at].0.points == played.points;
    if !lines.iter().all(is_agreed) {
        return None;
    }
    let (lapse, certain) = match lines.iter().all(|other| other[at].1 == lapse) {
        true => (
            lapse?,
            (at + 1..=DICE)
                .rfind(|&count| agree_on(count))
                .unwrap_or(at + 1),
        ),
        false => (
            Lapse::Unclear {
                points: played.points,
            },
            at,
        ),
    };
    Some(Finding {
        die: at + 1,
        lapse,
        own: line[..certain].iter().map(|own| own.0).collect(),
        best: Vec::new(),
    })
}

struct Reader<'a> {
    dice: &'a [Die],
    wasting: Wasting,
    is_exact: bool,
    lanes: Vec<Vec<i32>>,
    /// How many scores of each lane the line has used.
    taken: [usize; PIECES],
    line: Line,
    found: Vec<Line>,
}

impl Reader<'_> {
    fn descend(&mut self, position: Position, cost: u32, mistyped: u32) {
        let left =
            self.lanes.iter().map(Vec::len).sum::<usize>() - self.taken.iter().sum::<usize>();
        let Some(&die) = self.dice.get(self.line.len()) else {
            return self.found.extend((left == 0).then(|| self.line.clone()));
        };
        if left > self.dice.len() - self.line.len() {
            return;
        }
        for (played, lapse, price) in self.options(position, die, cost >= MISTYPED && mistyped > 0)
        {
            if price <= cost && (!self.is_exact || self.lanes[0][self.line.len()] == played.points)
            {
                let (lane, used) = (
                    self.lane_of(played.piece),
                    usize::from(played.points != 0 || self.is_exact),
                );
                self.line.push((played, lapse));
                self.taken[lane] += used;
                let mistyped = mistyped.saturating_sub((price == MISTYPED).into());
                self.descend(played.after(position), cost - price, mistyped);
                self.taken[lane] -= used;
                self.line.pop();
            }
        }
    }

    fn lane_of(&self, piece: Option<u8>) -> usize {
        piece
            .filter(|_| self.lanes.len() > 1)
            .map_or(0, |own| usize::from(own - 1))
    }

    /// Each way to read the next die, with its cost.
    fn options(
        &self,
        position: Position,
        die: Die,
        may_be_mistyped: bool,
    ) -> Vec<(Played, Option<Lapse>, u32)> {
        let choices = position.choices(die);
        let wasted = Played {
            piece: None,
            to: Cell::START,
            points: 0,
        };
        let is_usual = |choice: &Result<_, Refusal>| match choice {
            Err(Refusal::Finished) => self.wasting != Wasting::Blocked,
            Err(_) => self.wasting != Wasting::Finished,
            Ok(_) => false,
        };
        let price = if choices.iter().any(is_usual) {
            LAX
        } else {
            LAX * 2
        };
        let mut options = vec![(wasted, Some(Lapse::Wastes), price)];
        let pieces = match self.lanes.len() {
            1 => Vec::from_iter(unlike_pieces(position)),
            lanes => Vec::from_iter(1..=lanes as u8),
        };
        for piece in pieces {
            let (lane, from) = (self.lane_of(Some(piece)), position.cell_of(piece));
            let next = self.lanes[lane].get(self.taken[lane]).copied();
            let mut offer = |to, points, lapse, price| {
                let piece = Some(piece);
                if points == 0 || Some(points) == next {
                    options.push((Played { piece, to, points }, lapse, price));
                }
            };
            let landing = from.landing(die);
            match choices[usize::from(piece - 1)] {
                Ok(step) => offer(step.to, step.points, None, 0),
                Err(Refusal::Blocked { on, .. }) => {
                    offer(on, on.score(), Some(Lapse::Collides { on }), LAX)
                }
                Err(_) => {}
            }
            if may_be_mistyped {
                let points = next
                    .filter(|&own| own != 0)
                    .into_iter()
                    .chain([0])
                    .filter(|&own| own != landing.score());
                for points in points.filter(|_| from != Cell::FINISH) {
                    offer(
                        landing,
                        points,
                        Some(Lapse::Scores {
                            on: landing,
                            points,
                        }),
                        MISTYPED,
                    );
                }
                for to in Cell::all().filter(|&to| to != landing && to != Cell::START) {
                    offer(to, to.score(), Some(Lapse::Lands { from, to }), MISTYPED);
                }
            }
        }
        options
    }
}
