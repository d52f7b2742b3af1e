//! Fast move generators, which the search and the table are built on.
//!
//! The pieces are alike, so a position forgets their names, and pieces on one cell are one
//! choice, not several.

use std::hash::Hash;

use super::board::CELLS;
use super::rules::{Rules, Spot};
use super::{Cell, Die, PIECES, Position};

const FACES: usize = Die::ALL.len();

pub(super) trait Kernel {
    type Position: Copy + Eq + Hash;

    fn start(&self) -> Self::Position;

    /// No move scores more.
    fn highest_score(&self) -> i32;

    /// Calls `visit` with the score of each move, and the position after it. Pieces far
    /// along come first: they score most, which lets a search cut sooner.
    fn for_each_move(
        &self,
        position: Self::Position,
        die: Die,
        visit: impl FnMut(i32, Self::Position),
    );
}

/// The true rules, where a position is a set of cells.
pub(super) struct TrueRules;

/// A bit for each cell that holds a piece, and the number of pieces on Start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Occupied {
    cells: u32,
    waiting: u32,
}

/// By die, then by the cell that the move begins on: the bit and the score of its last
/// cell. Finish is cell 32 and has no bit, which is why it never blocks.
static LANDINGS: [[(u32, i32); CELLS - 1]; FACES] = {
    let mut table = [[(0, 0); CELLS - 1]; FACES];
    let mut entry = 0;
    while entry < (CELLS - 1) * FACES {
        let (die, from) = (entry / (CELLS - 1), entry % (CELLS - 1));
        let to = Cell::from_index(from).landing(Die::ALL[die]);
        table[die][from] = ((1u64 << to.index()) as u32, to.score());
        entry += 1;
    }
    table
};

impl Kernel for TrueRules {
    type Position = Occupied;

    fn start(&self) -> Occupied {
        Occupied {
            cells: 1,
            waiting: PIECES as u32,
        }
    }

    fn highest_score(&self) -> i32 {
        Cell::FORTY.score()
    }

    #[inline(always)]
    fn for_each_move(&self, position: Occupied, die: Die, mut visit: impl FnMut(i32, Occupied)) {
        let mut movers = position.cells;
        while movers != 0 {
            let from = movers.ilog2();
            movers ^= 1 << from;
            let (to, score) = LANDINGS[die.index()][from as usize];
            if position.cells & to == 0 {
                let waiting = position.waiting - u32::from(from == 0);
                let cells = position.cells & !(1 << from) | to | u32::from(waiting > 0);
                visit(score, Occupied { cells, waiting });
            }
        }
    }
}

/// The cells, three more copies of the centre line, and a place for an absent piece.
const SPOTS: usize = CELLS + 3 * 4 + 1;
const ABSENT: u8 = SPOTS as u8 - 1;

/// Any [`Rules`], as tables that are filled from the engine. A position is its pieces'
/// spots, sorted.
pub(super) struct AnyRules {
    rules: Rules,
    /// None where the piece has no move.
    landings: [[Option<u8>; FACES]; SPOTS],
    scores: [i32; SPOTS],
    /// A bit for each spot that blocks this one.
    blockers: [u64; SPOTS],
}

fn index(spot: Spot) -> u8 {
    match (spot.copy, spot.cell.place_on_centre_line()) {
        (copy @ 1.., Some(place)) => CELLS as u8 + 4 * (copy - 1) + place as u8,
        _ => spot.cell.index() as u8,
    }
}

impl AnyRules {
    pub(super) fn new(rules: &Rules) -> Self {
        let copies = |cell: Cell| {
            (0..=3 * u8::from(cell.place_on_centre_line().is_some()))
                .map(move |copy| Spot { cell, copy })
        };
        let spots: Vec<(Spot, u8)> = Cell::all()
            .flat_map(copies)
            .map(|spot| (spot, index(spot)))
            .collect();
        let mut kernel = Self {
            rules: *rules,
            landings: [[None; FACES]; SPOTS],
            scores: [0; SPOTS],
            blockers: [0; SPOTS],
        };
        for &(spot, at) in &spots {
            let at = usize::from(at);
            if spot.cell != Cell::FINISH && !(rules.stuck_on_40 && spot.cell == Cell::FORTY) {
                kernel.landings[at] = Die::ALL.map(|die| Some(index(rules.landing(spot, die))));
            }
            kernel.scores[at] = rules.score(spot.cell);
            let blockers = spots.iter().filter(|(there, _)| rules.blocks(*there, spot));
            kernel.blockers[at] = blockers.fold(0, |set, (_, there)| set | 1 << there);
        }
        kernel
    }

    pub(super) fn position(&self, position: Position) -> [u8; PIECES] {
        let mut spots = position.0.map(index);
        spots[self.rules.pieces..].fill(ABSENT);
        sorted(spots)
    }
}

impl Kernel for AnyRules {
    type Position = [u8; PIECES];

    fn start(&self) -> Self::Position {
        self.position(Position::START)
    }

    fn highest_score(&self) -> i32 {
        self.scores.into_iter().fold(0, i32::max)
    }

    #[inline(always)]
    fn for_each_move(
        &self,
        spots: Self::Position,
        die: Die,
        mut visit: impl FnMut(i32, Self::Position),
    ) {
        let [a, b, c, d] = spots.map(|spot| 1u64 << spot);
        let others = [b | c | d, a | c | d, a | b | d, a | b | c];
        let mut may_waste =
            self.rules.finished_piece_uses_die && (a | b | c | d) & 1 << Cell::FINISH.index() != 0;
        for piece in (0..PIECES)
            .rev()
            .filter(|&piece| piece == 0 || spots[piece] != spots[piece - 1])
        {
            let Some(to) = self.landings[usize::from(spots[piece])][die.index()] else {
                continue;
            };
            if others[piece] & self.blockers[usize::from(to)] == 0 {
                let mut after = spots;
                after[piece] = to;
                visit(self.scores[usize::from(to)], sorted(after));
            } else {
                may_waste |= self.rules.blocked_move_uses_die;
            }
        }
        if may_waste {
            visit(0, spots);
        }
    }
}

/// A sorting network, which has no branch to mispredict.
#[inline(always)]
fn sorted(mut spots: [u8; PIECES]) -> [u8; PIECES] {
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (spots[a], spots[b]) = (spots[a].min(spots[b]), spots[a].max(spots[b]));
    }
    spots
}
