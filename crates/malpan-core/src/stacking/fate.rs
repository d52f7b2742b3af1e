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

/// What becomes of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Ends(Ending),
    /// Sooner or later it repeats itself, every `period` turns.
    Loops {
        period: u32,
    },
    /// Neither was seen in the turns that were played.
    Unknown,
}

impl Fate {
    /// Plays at most `turns` turns.
    pub(super) fn of(mut play: Play<'_>, turns: u32) -> Self {
        // Brent's method: a loop of any length comes back to a state saved on a power of two.
        let (mut saved, mut saved_after) = (State::of(&play), 0);
        for turn in 1..=turns {
            play_turn(&mut play);
            if let Some(cell) = play.ended_on() {
                let stack = play.stack(cell);
                return Self::Ends(Ending { turn, cell, stack });
            }
            if saved.is_that_of(&play) {
                return Self::Loops {
                    period: turn - saved_after,
                };
            }
            if turn.is_power_of_two() {
                (saved, saved_after) = (State::of(&play), turn);
            }
        }
        Self::Unknown
    }

    pub(super) fn ending(self) -> Option<Ending> {
        match self {
            Self::Ends(ending) => Some(ending),
            Self::Loops { .. } | Self::Unknown => None,
        }
    }
}

/// The first turn of the loop, in a game that [loops](Fate::Loops) with this period.
pub(super) fn loop_start(mut play: Play<'_>, period: u32) -> u32 {
    let mut ahead = play.clone();
    (0..period).for_each(|_| play_turn(&mut ahead));
    let mut turn = 1;
    while !State::of(&play).is_that_of(&ahead) {
        play_turn(&mut play);
        play_turn(&mut ahead);
        turn += 1;
    }
    turn
}

fn play_turn(play: &mut Play<'_>) {
    for _ in 0..play.pieces().len() {
        play.next();
    }
}
