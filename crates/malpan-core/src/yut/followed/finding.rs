//! A move as a program makes it, and what may be wrong with one.

use crate::yut::board::{Cell, Die};
use crate::yut::position::{Move, Position};

/// A move as a program makes it, legal or not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    /// From 1, in the order in which pieces leave Start. None if the die is thrown away.
    pub piece: Option<u8>,
    /// Where it ends.
    pub to: Cell,
    /// What is added for it.
    pub points: i32,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Lapse {
    /// It ends on another piece.
    Collides { on: Cell },
    /// No piece moves.
    Wastes,
    /// It ends on the right cell, and scores something else.
    Scores { on: Cell, points: i32 },
    /// It ends on the wrong cell.
    Lands { from: Cell, to: Cell },
    /// No legal move scores this, for one of the reasons above.
    Unclear { points: i32 },
    /// It is legal and never made. `instead` is a score that is added there, though no move gives it.
    Omitted {
        from: Cell,
        to: Cell,
        instead: Option<i32>,
    },
    /// It ends a best line, whose total is added up and not printed.
    Unkept,
    /// It scores the most for now, and less in the end.
    Greedy,
}

/// The die on which a program's search goes wrong.
#[derive(Clone, Debug)]
pub struct Finding {
    /// From 1.
    pub die: usize,
    /// What is wrong there.
    pub lapse: Lapse,
    /// The program's line of play, as far as it is certain.
    pub own: Vec<Played>,
    /// The first pieces of the best line that is shown beside it.
    pub best: Vec<u8>,
}

impl Played {
    pub(super) fn of(step: Move) -> Self {
        let (piece, to, points) = (Some(step.piece), step.to, step.points);
        Self { piece, to, points }
    }

    pub(super) fn after(self, mut position: Position) -> Position {
        if let Some(piece) = self.piece {
            position.0[usize::from(piece - 1)] = self.to;
        }
        position
    }
}

impl Finding {
    /// Mistakes in a typed-in board that would have this effect, as the command line spells them.
    pub fn suspects(&self, dice: &[Die]) -> Vec<String> {
        let steps = dice[self.die - 1].steps();
        let score = |on, points| format!("wrong-score:{on}:{points}");
        let landing = |from, to| format!("wrong-landing:{from}:{steps}:{to}");
        let links = |from: Cell, to: Cell| {
            // The rest of the die is walked from wherever the wrong link leads.
            let path = Vec::from_iter([from].into_iter().chain(from.path(dice[self.die - 1])));
            let wrong = path
                .into_iter()
                .zip((0..steps).rev())
                .flat_map(move |(at, rest)| {
                    let end = move |next| (0..rest).fold(next, |cell, _| Cell::next(cell));
                    let fitting = Cell::all().filter(move |&next| end(next) == to);
                    fitting.map(move |next| format!("wrong-next:{at}:{next}"))
                });
            [landing(from, to)].into_iter().chain(wrong)
        };
        match self.lapse {
            Lapse::Scores { on, points } => vec![score(on, points)],
            Lapse::Lands { from, to } => links(from, to).collect(),
            Lapse::Omitted {
                from,
                to,
                instead: Some(points),
            } => {
                let others = Cell::all().filter(|cell| cell.score() == points);
                let moved = others.flat_map(|other| links(from, other));
                [score(to, points)].into_iter().chain(moved).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The pieces are alike, so positions are compared without their names.
pub(super) fn cells_of(position: Position) -> [Cell; 4] {
    let mut cells = position.0;
    cells.sort();
    cells
}

/// One piece of those on each cell.
pub(super) fn unlike_pieces(position: Position) -> impl Iterator<Item = u8> {
    (1..=4).filter(move |&piece| {
        (1..piece).all(|other| position.cell_of(other) != position.cell_of(piece))
    })
}

pub(super) fn unlike_moves(position: Position, die: Die) -> impl Iterator<Item = Move> {
    let choices = position.choices(die);
    unlike_pieces(position).filter_map(move |piece| choices[usize::from(piece - 1)].ok())
}
