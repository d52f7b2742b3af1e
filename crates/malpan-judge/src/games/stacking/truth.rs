//! The true game, move by move, as far as a program could play it.

use malpan_core::replay::{Board, Frame, OutcomeKind, Replay, Scene, StackingScene};
use malpan_core::stacking::{Colour, LAST_TURN};

pub struct Truth {
    replay: Replay,
    pub size: i64,
    pub pieces: usize,
    /// Whether a whole turn counts as one move, for a program that has no step for each piece.
    pub is_by_turn: bool,
    /// Whether a piece that is carried does nothing by itself. A program then need not keep track of it.
    riders_rest: bool,
    /// For each piece, the first move after which it is stuck for good.
    stuck_from: Vec<usize>,
}

/// What is so about one piece. Rows, columns and pieces count from 1.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub number: u8,
    pub cell: [i64; 2],
    /// From 0 to 3: right, left, up, down.
    pub direction: i64,
    /// Its stack, bottom first, and its index in that.
    pub stack: &'a [u8],
    pub level: usize,
    /// Whether a right program has to know where it is, and which way it faces.
    pub place_matters: bool,
    pub direction_matters: bool,
}

impl Truth {
    /// None for a game that has no stacks.
    pub fn new(replay: Replay) -> Option<Self> {
        let Board::Stacking { colours, .. } = &replay.board else {
            return None;
        };
        let (frames, riders_rest) = (&replay.run.frames, replay.game.facts().riders_rest);
        let pieces = scene(&frames[0]).directions.len();
        let stuck_from = |piece| {
            let is_stuck = |frame| scene(frame).go.iter().any(|go| go.action == "stuck");
            let first = (frames.iter()).position(|own| own.piece == Some(piece) && is_stuck(own));
            first.filter(|_| riders_rest).unwrap_or(usize::MAX)
        };
        Some(Self {
            size: colours.len() as i64,
            stuck_from: (1..=pieces as u8).map(stuck_from).collect(),
            pieces,
            is_by_turn: false,
            riders_rest,
            replay,
        })
    }

    pub fn input(&self) -> &str {
        &self.replay.input
    }

    pub fn answer(&self) -> i32 {
        self.replay.run.answer
    }

    /// The number of moves: up to the one that ends the game, or up to the turn limit.
    pub fn moves(&self) -> usize {
        let of_pieces = match self.replay.run.outcome.kind {
            OutcomeKind::Ends { .. } => self.replay.run.frames.len() - 1,
            _ => LAST_TURN as usize * self.pieces,
        };
        of_pieces.div_ceil(self.frame_of(1))
    }

    /// The replay's frame after so many moves.
    pub fn frame_of(&self, number: usize) -> usize {
        number * if self.is_by_turn { self.pieces } else { 1 }
    }

    /// The turn and the piece of a move. Moves count from 1.
    pub fn turn_and_piece(&self, number: usize) -> (u32, u8) {
        let (before, pieces) = (self.frame_of(number).saturating_sub(1), self.pieces);
        ((before / pieces + 1) as u32, (before % pieces + 1) as u8)
    }

    /// Whether the replay has this move. It stops where a game begins to repeat itself.
    pub fn is_shown(&self, number: usize) -> bool {
        self.frame_of(number) < self.replay.run.frames.len()
    }

    pub fn frame(&self, number: usize) -> &Frame {
        let (frames, number) = (&self.replay.run.frames, self.frame_of(number));
        match self.replay.run.outcome.kind {
            OutcomeKind::Loops { period, .. } if number >= frames.len() => {
                let lap = period as usize * self.pieces;
                &frames[number - (number + 1 - frames.len()).div_ceil(lap) * lap]
            }
            _ => &frames[number.min(frames.len() - 1)],
        }
    }

    pub fn scene(&self, number: usize) -> &StackingScene {
        scene(self.frame(number))
    }

    /// Whether the piece that has this move leaves its cell. None if it has no go at all.
    pub fn leaves(&self, number: usize) -> Option<bool> {
        let go = self.scene(number).go.as_ref().filter(|_| !self.is_by_turn);
        go.map(|go| go.from != go.to)
    }

    /// Whether the move would lead elsewhere if the piece faced the other way.
    pub fn shows_direction(&self, number: usize) -> bool {
        let (Some(go), Board::Stacking { colours, .. }) =
            (&self.scene(number).go, &self.replay.board)
        else {
            return false;
        };
        let behind = |from: u8, to: u8| usize::from(2 * from - to).checked_sub(1);
        let colour_behind = || {
            let row = colours.get(behind(go.from.row(), go.to.row())?)?;
            row.get(behind(go.from.column(), go.to.column())?)
        };
        self.leaves(number) == Some(true)
            && colour_behind().is_some_and(|&colour| colour != Colour::Blue)
    }

    /// Every piece after so many moves, in order.
    pub fn after(&self, moves: usize) -> Vec<Piece<'_>> {
        let (scene, mut pieces) = (self.scene(moves), Vec::new());
        for stack in &scene.stacks {
            for (level, &number) in stack.pieces.iter().enumerate() {
                let index = usize::from(number - 1);
                // Only the top of a stack can become its bottom.
                let is_buried = level > 0 && level + 1 < stack.pieces.len();
                pieces.push(Piece {
                    number,
                    cell: [stack.cell.row().into(), stack.cell.column().into()],
                    direction: scene.directions[index] as i64 - 1,
                    stack: &stack.pieces,
                    level,
                    place_matters: !self.riders_rest || level == 0,
                    direction_matters: !(self.riders_rest && is_buried)
                        && self.frame_of(moves) < self.stuck_from[index],
                });
            }
        }
        pieces.sort_by_key(|piece| piece.number);
        pieces
    }
}

fn scene(frame: &Frame) -> &StackingScene {
    match &frame.scene {
        Scene::Stacking(scene) => scene,
        Scene::Yut(_) => unreachable!("the board is one of stacks"),
    }
}
