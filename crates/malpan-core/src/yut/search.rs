//! The kernel for one input: a depth-first search that needs no table.
//!
//! The pieces are alike, so a position is a set of cells, and the pieces that wait on
//! Start are one choice, not several. A line is cut once it could not beat the best so
//! far even with the highest score on every die that is left.

use super::board::CELLS;
use super::{Cell, Die, Position};

const HIGHEST_SCORE: i32 = 40;

/// A position without the pieces' names: a bit for each cell that holds a piece, and the
/// number of pieces on Start. Finished pieces are forgotten.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Occupied {
    cells: u32,
    waiting: u32,
}

#[derive(Clone, Copy)]
struct Landing {
    /// The cell's bit, or none for Finish, which is why Finish never blocks.
    bit: u32,
    score: i32,
}

/// By die, then by the cell that the move begins on.
static LANDINGS: [[Landing; CELLS - 1]; Die::ALL.len()] = {
    let mut table = [[Landing { bit: 0, score: 0 }; CELLS - 1]; Die::ALL.len()];
    let mut entry = 0;
    while entry < (CELLS - 1) * Die::ALL.len() {
        let (die, from) = (entry / (CELLS - 1), entry % (CELLS - 1));
        let to = Cell::from_index(from).landing(Die::ALL[die]);
        table[die][from] = Landing {
            bit: bit(to),
            score: to.score(),
        };
        entry += 1;
    }
    table
};

const fn bit(cell: Cell) -> u32 {
    (1u64 << cell.index()) as u32
}

impl From<Position> for Occupied {
    fn from(position: Position) -> Self {
        let cells = position.cells();
        Self {
            cells: cells.iter().fold(0, |set, &cell| set | bit(cell)),
            waiting: cells.iter().filter(|&&cell| cell == Cell::START).count() as u32,
        }
    }
}

impl Occupied {
    /// Calls `visit` with the score of each move, and the position after it.
    #[inline(always)]
    pub(super) fn for_each_move(self, die: Die, mut visit: impl FnMut(i32, Self)) {
        let mut movers = self.cells;
        while movers != 0 {
            // Pieces far along first: they score most, which makes the cut bite sooner.
            let from = movers.ilog2();
            movers ^= 1 << from;
            let landing = LANDINGS[die.index()][from as usize];
            if self.cells & landing.bit == 0 {
                let waiting = self.waiting - u32::from(from == 0);
                let cells = self.cells & !(1 << from) | landing.bit | u32::from(waiting > 0);
                visit(landing.score, Self { cells, waiting });
            }
        }
    }
}

/// The most that `dice` can score from `position`.
pub(super) fn best_score(position: Occupied, dice: &[Die]) -> i32 {
    let mut best = 0;
    descend(position, dice, 0, &mut best);
    best
}

fn descend(position: Occupied, dice: &[Die], score: i32, best: &mut i32) {
    let Some((&die, later)) = dice.split_first() else {
        *best = score;
        return;
    };
    position.for_each_move(die, |points, next| {
        if score + points + HIGHEST_SCORE * later.len() as i32 > *best {
            descend(next, later, score + points, best);
        }
    });
}
