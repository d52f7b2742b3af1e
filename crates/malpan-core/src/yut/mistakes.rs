//! The mistakes of 17825. Each overrides one of the true rules.

use super::board::{Cell, Die};
use super::families::{self, cell};
use super::position::{Move, Position, Refusal};
use super::routes::{CELLS_AND_COPIES, copy_for, original, route_of};
use super::rules::{DiceYutnori, Rules};
use super::wording::mistakes::*;
use crate::catalogue::{Code, Entry, Values, catalogue};
use Misreading::*;

catalogue! {
    FinishedPieceUsesDie => Entry::new("finished-piece-uses-die", &FINISHED_PIECE_USES_DIE).accepted(),
    BlockedMoveUsesDie => Entry::new("blocked-move-uses-die", &BLOCKED_MOVE_USES_DIE),
    RoutesNeverMeet => Entry::new("routes-never-meet", &ROUTES_NEVER_MEET).deciding("the centre line"),
    Only40Shared => Entry::new("only-40-shared", &ONLY_40_SHARED).deciding("the centre line"),
    Two40s => Entry::new("two-40s", &TWO_40S).deciding("the centre line"),
    Two30sCollide => Entry::new("two-30s-collide", &TWO_30S_COLLIDE).deciding("which cells block"),
    SameNumberCollides => Entry::new("same-number-collides", &SAME_NUMBER_COLLIDES).deciding("which cells block"),
    Inner30IsBlue => Entry::new("inner-30-is-blue", &INNER_30_IS_BLUE),
    FinishHoldsOne => Entry::new("finish-holds-one", &FINISH_HOLDS_ONE),
    StuckOn40 => Entry::new("stuck-on-40", &STUCK_ON_40),
    TurnsWhenPassing => Entry::new("turns-when-passing", &TURNS_WHEN_PASSING),
    NoCollisions => Entry::new("no-collisions", &NO_COLLISIONS).deciding("which cells block"),
    ThreePieces => Entry::new("three-pieces", &THREE_PIECES),
    WrongScore => Entry::new("wrong-score", &WRONG_SCORE).family(families::SCORES),
    WrongLanding => Entry::new("wrong-landing", &WRONG_LANDING).family(families::LANDINGS),
    CellsCollide => Entry::new("cells-collide", &CELLS_COLLIDE).family(families::COLLISIONS),
    CellNeverBlocks => Entry::new("cell-never-blocks", &CELL_NEVER_BLOCKS).family(families::OPEN_CELLS),
    RoutesDoNotBlock => Entry::new("routes-do-not-block", &ROUTES_DO_NOT_BLOCK).family(families::OPEN_ROUTES),
    CellDropped => Entry::new("cell-dropped", &CELL_DROPPED).family(families::DROPS),
    CellRepeated => Entry::new("cell-repeated", &CELL_REPEATED).family(families::REPEATS),
    WrongNext => Entry::new("wrong-next", &WRONG_NEXT).family(families::LINKS),
    SwappedScores => Entry::new("swapped-scores", &SWAPPED_SCORES).family(families::SWAPS),
}

/// The second entry of a cell that a route lists twice.
const REPEAT: Cell = Cell::from_index(CELLS_AND_COPIES);

/// The cells, their copies, and the repeated one.
pub(super) const PLACES_IN_PLAY: usize = REPEAT.index() + 1;

/// The rules as a program with some mistakes has them.
pub(super) struct MistakenRules {
    /// A bit for each row of the catalogue.
    mistakes: u32,
    /// The parameters of the one mistake that may have any.
    values: Values,
}

impl MistakenRules {
    pub const NONE: Self = Self {
        mistakes: 0,
        values: [0; 3],
    };

    pub fn new(mistakes: &[Code]) -> Self {
        mistakes.iter().fold(Self::NONE, |rules, code| Self {
            mistakes: rules.mistakes | 1 << code.row,
            values: rules.values.max(code.values),
        })
    }

    /// [`Rules::choose`] as a replay shows it: with a die that is thrown away, and with no copies.
    pub fn play(&self, position: Position, piece: u8, die: Die) -> Result<Move, Refusal> {
        if piece > self.piece_count() {
            return Err(Refusal::Absent);
        }
        let chosen = self.choose(position, piece, die).or_else(|mut refusal| {
            if let Refusal::Blocked { on, .. } = &mut refusal {
                *on = self.shown(*on);
            }
            let stay = position.moving(piece, die, position.cell_of(piece), 0);
            self.uses_die(refusal)
                .then_some(Move {
                    wasted: Some(refusal),
                    ..stay
                })
                .ok_or(refusal)
        })?;
        Ok(Move {
            from: self.shown(chosen.from),
            to: self.shown(chosen.to),
            ..chosen
        })
    }

    /// Whether a piece that cannot move may be chosen all the same.
    pub fn uses_die(&self, refusal: Refusal) -> bool {
        match refusal {
            Refusal::Finished => self.has(FinishedPieceUsesDie),
            Refusal::Blocked { .. } => self.has(BlockedMoveUsesDie),
            Refusal::StuckOn40 | Refusal::Absent => false,
        }
    }

    /// A bit for each cell that a piece on another cell may block.
    pub fn confused_cells(&self) -> u64 {
        let [a, b, _] = self.values;
        match () {
            _ if self.has(SameNumberCollides) || self.has(Two30sCollide) => u64::MAX,
            _ if self.has(CellsCollide) => 1 << a | 1 << b,
            _ => 0,
        }
    }

    /// Where a move ends, if that is not where its steps lead.
    pub fn mistyped_landing(&self, from: Cell, die: Die) -> Option<Cell> {
        let [start, steps, to] = self.values;
        (self.has(WrongLanding) && (cell(start), steps) == (self.shown(from), die.steps()))
            .then(|| self.arrive(self.step(from, true), cell(to)))
    }

    fn has(&self, mistake: Misreading) -> bool {
        self.mistakes & 1 << mistake as u32 != 0
    }

    /// The true cell that a piece is on.
    pub fn shown(&self, at: Cell) -> Cell {
        original(self.first_entry(at))
    }

    fn first_entry(&self, at: Cell) -> Cell {
        if at == REPEAT && self.has(CellRepeated) {
            self.listed()
        } else if at == REPEAT {
            Cell::FINISH
        } else {
            at
        }
    }

    /// The entry of a route's list that the parameters name.
    fn listed(&self) -> Cell {
        copy_for(self.values[0], cell(self.values[1]))
    }

    /// Whether the first two parameters are these cells, in either order.
    fn names(&self, a: Cell, b: Cell) -> bool {
        [[a, b], [b, a]].contains(&[cell(self.values[0]), cell(self.values[1])])
    }

    /// The copy of `to` that a piece reaches from `from`. Copies slow the search, so only the
    /// mistakes that need them get any.
    fn arrive(&self, from: Cell, to: Cell) -> Cell {
        let by_route = [
            RoutesNeverMeet,
            Only40Shared,
            Two40s,
            RoutesDoNotBlock,
            CellDropped,
            CellRepeated,
        ];
        let knows_route = by_route.into_iter().any(|mistake| self.has(mistake));
        copy_for(
            if knows_route {
                route_of(self.first_entry(from))
            } else {
                0
            },
            to,
        )
    }

    /// Whether two pieces on one cell, which came by these routes, are thought to be apart.
    fn keeps_apart(&self, at: Cell, [a, b]: [u8; 2]) -> bool {
        let is_named = cell(self.values[0]) == at;
        self.has(NoCollisions)
            || self.has(RoutesNeverMeet) && a != b
            || self.has(Only40Shared) && a != b && at != Cell::FORTY
            || self.has(Two40s) && at == Cell::FORTY && (a == 0) != (b == 0)
            || self.has(CellNeverBlocks) && is_named
            || self.has(RoutesDoNotBlock) && is_named && self.values[1..] == [a.min(b), a.max(b)]
    }
}

impl Rules for MistakenRules {
    fn piece_count(&self) -> u8 {
        DiceYutnori.piece_count() - u8::from(self.has(ThreePieces))
    }

    fn check_in_play(&self, cell: Cell) -> Result<(), Refusal> {
        match self.shown(cell) {
            Cell::FORTY if self.has(StuckOn40) => Err(Refusal::StuckOn40),
            cell => DiceYutnori.check_in_play(cell),
        }
    }

    fn landing(&self, from: Cell, die: Die) -> Cell {
        (self.mistyped_landing(from, die))
            .unwrap_or_else(|| self.path(from, die).last().unwrap_or(from))
    }

    fn step(&self, from: Cell, is_first: bool) -> Cell {
        let may_turn = is_first || self.has(TurnsWhenPassing);
        let at = match self.shown(from) {
            Cell::INNER_30 if may_turn && self.has(Inner30IsBlue) => Cell::OUTER_30,
            at => at,
        };
        let goes_straight = !(may_turn && at.is_blue());
        let next = self.arrive(from, DiceYutnori.step(at, may_turn));
        if self.has(WrongNext) && goes_straight && at == cell(self.values[0]) {
            self.arrive(from, cell(self.values[1]))
        } else if self.has(CellRepeated) && goes_straight && from == self.listed() {
            REPEAT
        } else if self.has(CellDropped) && next == self.listed() {
            self.arrive(next, original(next).next())
        } else {
            next
        }
    }

    fn blocks(&self, there: Cell, to: Cell) -> bool {
        let routes = [there, to].map(|at| route_of(self.first_entry(at)));
        let (there, to) = (self.shown(there), self.shown(to));
        if to == Cell::FINISH || there == Cell::FINISH {
            self.has(FinishHoldsOne) && there == to
        } else if there == to {
            let goes_by_score = self.has(SameNumberCollides)
                && !self.has(CellNeverBlocks)
                && !self.has(RoutesDoNotBlock);
            goes_by_score || !self.keeps_apart(to, routes)
        } else {
            self.has(CellsCollide) && self.names(there, to)
                || self.has(Two30sCollide)
                    && [there.min(to), there.max(to)] == [Cell::OUTER_30, Cell::INNER_30]
                || self.has(SameNumberCollides) && self.score(there) == self.score(to)
        }
    }

    fn score(&self, at: Cell) -> i32 {
        let (at, [first, second, _]) = (self.shown(at), self.values);
        match at {
            _ if self.has(WrongScore) && at == cell(first) => second.into(),
            _ if self.has(SwappedScores) && at == cell(first) => cell(second).score(),
            _ if self.has(SwappedScores) && at == cell(second) => cell(first).score(),
            _ => DiceYutnori.score(at),
        }
    }
}
