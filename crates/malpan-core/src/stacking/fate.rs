//! Plays a game to its end, or until it is clear that there is none.

use super::board::{Cell, MOST_PIECES, Piece, Stack};
use super::rules::Play;

/// The stack that ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The turn, which is the answer.
    pub turn: u32,
    /// Where the stack stands.
    pub cell: Cell,
    /// The stack, of four pieces or more.
    pub stack: Stack,
}

/// All that decides a game's future between two turns: cells, directions and stack order.
#[derive(PartialEq, Eq)]
struct State([(Piece, Stack); MOST_PIECES]);

impl State {
    fn of(play: &Play<'_>) -> Self {
        let mut state = [Default::default(); MOST_PIECES];
        for (slot, &piece) in state.iter_mut().zip(play.pieces()) {
            *slot = (piece, play.stack(piece.cell));
        }
        Self(state)
    }

    fn is_that_of(&self, play: &Play<'_>) -> bool {
        (self.0.iter().zip(play.pieces()))
            .all(|(&(piece, stack), &now)| piece == now && stack == play.stack(now.cell))
    }
}

/// How the game ends, if it does by `last_turn`.
pub(super) fn ending(mut play: Play<'_>, last_turn: u32) -> Option<Ending> {
    // Brent's method: a loop of any length comes back to a state saved on a power of two.
    let mut saved = State::of(&play);
    for turn in 1..=last_turn {
        for _ in 0..play.pieces().len() {
            play.next();
        }
        if let Some(cell) = play.ended_on() {
            let stack = play.stack(cell);
            return Some(Ending { turn, cell, stack });
        }
        if saved.is_that_of(&play) {
            return None;
        }
        if turn.is_power_of_two() {
            saved = State::of(&play);
        }
    }
    None
}
