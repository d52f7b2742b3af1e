//! Fast move generators, which the search and the table are built on.
//!
//! The pieces are alike, so a position forgets their names, and pieces on one cell are one
//! choice, not several.

use std::array::from_fn;
use std::hash::Hash;

use super::board::{CELLS, Cell, DICE, Die, PIECES};
use super::mistakes::{MistakenRules, PLACES_IN_PLAY};
use super::position::{Position, Refusal};
use super::rules::Rules;

const FACES: usize = Die::ALL.len();

pub(super) trait Kernel {
    type Position: Copy + Eq + Hash;

    fn start(&self) -> Self::Position;

    /// Tells from a position, and from how many of `dice` are left, a score that no line beats.
    fn ceiling(&self, dice: &[Die]) -> impl Fn(Self::Position, usize) -> i32;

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

    fn ceiling(&self, _: &[Die]) -> impl Fn(Occupied, usize) -> i32 {
        |_, left| Cell::FORTY.score() * left as i32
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

/// The place of a piece that the rules leave out.
const ABSENT: u8 = PLACES_IN_PLAY as u8;
const PLACES: usize = PLACES_IN_PLAY + 1;

/// Any price gives a true ceiling. Which gives the lowest depends on the position.
const PRICES: [i32; 4] = [14, 21, 27, 33];

/// Any mistaken rules, as tables that are filled from the engine. A position is its pieces'
/// cells, sorted.
pub(super) struct AnyRules {
    piece_count: usize,
    /// None where the piece has no move.
    landings: [[Option<u8>; FACES]; PLACES],
    scores: [i32; PLACES],
    /// A bit for each cell that blocks this one.
    blockers: [u64; PLACES],
    finished_piece_uses_die: bool,
    blocked_move_uses_die: bool,
}

impl AnyRules {
    pub(super) fn new(rules: &MistakenRules) -> Self {
        Self::with_board(rules, rules, rules.confused_cells())
    }

    /// `board` says where steps lead, what they score and what blocks them. A diagnosis fills
    /// 100,000 tables, so each step is asked for once, and two different cells are compared only
    /// where one is `confused`.
    pub(super) fn with_board(rules: &MistakenRules, board: &impl Rules, confused: u64) -> Self {
        let mut kernel = Self {
            piece_count: rules.piece_count().into(),
            landings: [[None; FACES]; PLACES],
            scores: [0; PLACES],
            blockers: [0; PLACES],
            finished_piece_uses_die: rules.uses_die(Refusal::Finished),
            blocked_move_uses_die: rules.uses_die(Refusal::Blocked {
                on: Cell::START,
                by: 1,
            }),
        };
        let cells: [Cell; PLACES_IN_PLAY] = from_fn(Cell::from_index);
        let onward = cells.map(|cell| {
            if cell == Cell::FINISH {
                cell
            } else {
                board.step(cell, false)
            }
        });
        let (shown, mut alike) = (cells.map(|cell| rules.shown(cell).index()), [0u64; CELLS]);
        (0..PLACES_IN_PLAY).for_each(|at| alike[shown[at]] |= 1 << at);
        for (at, cell) in cells.into_iter().enumerate() {
            if board.check_in_play(cell).is_ok() {
                let mut next = board.step(cell, true);
                kernel.landings[at] = Die::ALL.map(|die| {
                    let to = rules.mistyped_landing(cell, die).unwrap_or(next);
                    next = onward[next.index()];
                    Some(to.index() as u8)
                });
            }
            kernel.scores[at] = board.score(cell);
            let mut rivals = match confused & 1 << shown[at] {
                0 => alike[shown[at]],
                _ => (1 << PLACES_IN_PLAY) - 1,
            };
            while rivals != 0 {
                let there = rivals.trailing_zeros();
                rivals ^= 1 << there;
                kernel.blockers[at] |=
                    u64::from(board.blocks(cells[there as usize], cell)) << there;
            }
        }
        kernel
    }

    pub(super) fn position(&self, position: Position) -> [u8; PIECES] {
        let mut cells = position.0.map(|cell| cell.index() as u8);
        cells[self.piece_count..].fill(ABSENT);
        sorted(cells)
    }
}

impl Kernel for AnyRules {
    type Position = [u8; PIECES];

    fn start(&self) -> Self::Position {
        self.position(Position::START)
    }

    /// Suppose that each piece plays alone, and may buy any of the dice at a fixed price. A true
    /// line uses each die once, so it scores at most the price of all dice plus the pieces' profits.
    fn ceiling(&self, dice: &[Die]) -> impl Fn(Self::Position, usize) -> i32 {
        let mut profits = [[[0; PRICES.len()]; PLACES]; DICE + 1];
        for (later, die) in dice.iter().rev().enumerate() {
            profits[later + 1] = from_fn(|at| {
                let staying = profits[later][at];
                self.landings[at][die.index()].map_or(staying, |to| {
                    let (score, after) = (
                        self.scores[usize::from(to)],
                        profits[later][usize::from(to)],
                    );
                    from_fn(|n| staying[n].max(score - PRICES[n] + after[n]))
                })
            });
        }
        move |cells, left| {
            let pieces = cells.map(|cell| profits[left][usize::from(cell)]);
            let at_price =
                |n: usize| PRICES[n] * left as i32 + pieces.iter().map(|own| own[n]).sum::<i32>();
            (0..PRICES.len()).map(at_price).fold(i32::MAX, i32::min)
        }
    }

    #[inline(always)]
    fn for_each_move(
        &self,
        cells: Self::Position,
        die: Die,
        mut visit: impl FnMut(i32, Self::Position),
    ) {
        let [a, b, c, d] = cells.map(|cell| 1u64 << cell);
        let others = [b | c | d, a | c | d, a | b | d, a | b | c];
        let mut may_waste =
            self.finished_piece_uses_die && (a | b | c | d) & 1 << Cell::FINISH.index() != 0;
        for piece in (0..PIECES)
            .rev()
            .filter(|&piece| piece == 0 || cells[piece] != cells[piece - 1])
        {
            let Some(to) = self.landings[usize::from(cells[piece])][die.index()] else {
                continue;
            };
            if others[piece] & self.blockers[usize::from(to)] == 0 {
                let mut after = cells;
                after[piece] = to;
                visit(self.scores[usize::from(to)], sorted(after));
            } else {
                may_waste |= self.blocked_move_uses_die;
            }
        }
        if may_waste {
            visit(0, cells);
        }
    }
}

/// A sorting network, which has no branch to mispredict.
#[inline(always)]
fn sorted(mut cells: [u8; PIECES]) -> [u8; PIECES] {
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (cells[a], cells[b]) = (cells[a].min(cells[b]), cells[a].max(cells[b]));
    }
    cells
}

#[test]
fn the_short_cuts_in_filling_the_tables_lose_nothing() {
    use super::mistakes::CATALOGUE;
    use crate::catalogue::Code;

    let (mut named, mut members) = (Vec::new(), Vec::new());
    for (row, entry) in CATALOGUE.iter().enumerate() {
        let code = |values| Code { row, values };
        match &entry.family {
            Some(family) => members.extend(family.members().step_by(17).map(code)),
            None => named.push(code([0; 3])),
        }
    }
    for &first in named.iter().chain(&members) {
        for &second in &named {
            let rules = MistakenRules::new(&[first, second]);
            let thorough = AnyRules::with_board(&rules, &rules, u64::MAX);
            assert_eq!(AnyRules::new(&rules).blockers, thorough.blockers);
            for (cell, landings) in (0..PLACES_IN_PLAY)
                .map(Cell::from_index)
                .zip(thorough.landings)
            {
                let landing = |die| rules.check_in_play(cell).map(|()| rules.landing(cell, die));
                assert_eq!(
                    landings,
                    Die::ALL.map(|die| Some(landing(die).ok()?.index() as u8))
                );
            }
        }
    }
}
