//! A game told move by move, with a scene of the game's own kind after each move.

use serde::Serialize;

use crate::lang::Text;

/// The start of a game, or the state after one move.
#[derive(Clone)]
pub struct Moment<S> {
    pub turn: u32,
    pub piece: Option<u8>,
    pub text: Text,
    pub scene: S,
}

/// One playing of a game.
pub struct Story<S> {
    pub answer: i32,
    pub outcome: Outcome,
    pub moments: Vec<Moment<S>>,
}

/// Where a mistaken game first differs from the true one, if it does.
pub struct Parting {
    pub at: Option<usize>,
    pub text: Option<Text>,
    pub shows_in_mistaken: bool,
    /// The ids of the cells that the games disagree about there, if their scenes do not show that.
    pub disputed: Vec<String>,
}

/// A rule's title and text, and perhaps a case with the moments before and after a move.
pub type Illustrated<C, S> = (Text, Text, Option<(C, [Moment<S>; 2])>);

/// Why a run has its answer.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outcome {
    /// The reason as data.
    #[serde(flatten)]
    pub kind: OutcomeKind,
    /// The reason in words, with the answer.
    pub text: Text,
}

/// The kinds of [`Outcome`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum OutcomeKind {
    /// The game ends in time.
    Ends {
        /// The turn on which it does.
        turn: u32,
    },
    /// The game would end, but after the last turn that counts.
    EndsLate {
        /// The turn on which it would.
        turn: u32,
    },
    /// The game repeats itself for ever.
    Loops {
        /// The first turn of the loop.
        from_turn: u32,
        /// The loop's length in turns.
        period: u32,
    },
    /// The game neither ends nor repeats itself for a long time.
    Undecided {
        /// For at least this many turns.
        within: u32,
    },
    /// The frames are a best line of play (17825).
    BestLine,
    /// No line of play uses all the dice (17825, under a mistake).
    NoLine,
    /// The frames are the moves that were asked for, and the rules allow them all (17825).
    LegalMoves,
    /// The frames are the moves that were asked for, up to one that the rules forbid (17825).
    IllegalMove {
        /// The die of that move, from 1.
        turn: u32,
    },
}
