//! A game told move by move, as data that every view draws.
//!
//! These types are the JSON format too: `docs/replay-json.md` describes it field by field.
//!
//! ```
//! use malpan_core::{Lang, Puzzle, yut::DiceYutnori};
//!
//! let replay = DiceYutnori.replay(&"4 5 3 1 1 2 1 1 1 1".parse()?, None);
//! assert_eq!(replay.run.answer, 284);
//! assert_eq!(replay.run.frames.len(), 11);
//! assert!(replay.run.frames[1].text.get(Lang::En).starts_with("Piece 1 takes a 4"));
//! # Ok::<(), malpan_core::input::Error>(())
//! ```

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::frames::{Moment, Parting, Story};
pub use crate::frames::{Outcome, OutcomeKind};
use crate::game::Game;
use crate::game::drawing::Drawn;
pub use crate::game::drawing::kinds::*;
use crate::lang::Text;
use crate::mistakes::{Mistake, Model};
use crate::wording;

/// The version of the JSON format.
const FORMAT: u32 = 1;

type Compared<S> = (Story<S>, Parting);

/// An input, its true game, and perhaps a mistaken one.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Replay {
    format: u32,
    /// The game.
    pub game: Game,
    /// The game's title.
    pub title: Text,
    /// The input, in the problem's own format.
    pub input: String,
    /// What does not change during the game.
    pub board: Board,
    /// The last turn (in 17825, die) of the longer game, whichever frames are kept.
    pub last_turn: u32,
    /// The true game.
    #[serde(flatten)]
    pub run: Run,
    /// The game as a mistaken program plays it.
    pub mistaken: Option<Mistaken>,
}

/// One playing of a game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Run {
    /// The number that is printed.
    pub answer: i32,
    /// Why that is the answer.
    pub outcome: Outcome,
    /// The start, and then the state after each move.
    pub frames: Vec<Frame>,
}

/// The state after one move, and how it came about.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Frame {
    /// The turn, or in 17825 the die, from 1. The start is 0.
    pub turn: u32,
    /// The piece that moved, from 1. The start has none.
    pub piece: Option<u8>,
    /// What happened.
    pub text: Text,
    /// The state.
    #[serde(flatten)]
    pub scene: Scene,
}

/// A game as a mistaken program plays it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mistaken {
    /// The mistakes.
    pub mistakes: Vec<Mistake>,
    /// The frame at which the two games part, if they do.
    pub parts_at: Option<usize>,
    /// How they part, or that they do not.
    pub parting: Text,
    /// Whether that frame is best seen in the mistaken game, rather than in the true one.
    pub shows_in_mistaken: bool,
    /// In 17825, the ids of the cells that the two games disagree about at that frame.
    pub disputed: Vec<String>,
    /// The mistaken game.
    #[serde(flatten)]
    pub run: Run,
}

/// One rule of a game, in words and perhaps in a picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// A few words.
    pub title: Text,
    /// The rule.
    pub text: Text,
    /// The board, and the frames before and after a move that shows the rule.
    pub picture: Option<(Board, [Frame; 2])>,
}

impl Frame {
    fn new<R: Drawn>(moment: Moment<R::Scene>) -> Self {
        Self {
            turn: moment.turn,
            piece: moment.piece,
            text: moment.text,
            scene: R::DRAWN_SCENE(moment.scene),
        }
    }
}

impl Run {
    #[doc(hidden)]
    pub fn new<R: Drawn>(story: Story<R::Scene>) -> Self {
        Self {
            answer: story.answer,
            outcome: story.outcome,
            frames: story.moments.into_iter().map(Frame::new::<R>).collect(),
        }
    }
}

impl Lesson {
    pub(crate) fn all<R: Drawn>(rules: R) -> Vec<Self> {
        let draw = |(case, moments): (R::Input, [_; 2])| {
            (
                R::drawn_board(rules.board(&case)),
                moments.map(Frame::new::<R>),
            )
        };
        let lesson = |(title, text, picture): (_, _, Option<_>)| Self {
            title,
            text,
            picture: picture.map(draw),
        };
        rules.illustrated_rules().into_iter().map(lesson).collect()
    }
}

impl Replay {
    pub(crate) fn new<R: Drawn>(
        rules: R,
        game: Game,
        case: &R::Input,
        model: Option<&Model>,
    ) -> Self {
        let truth = rules.story(case);
        let mistaken = model.map(|model| {
            (
                model,
                rules.mistaken_story(&model.codes(game), case, &truth),
            )
        });
        Self::of_stories(rules, game, case, truth, mistaken)
    }

    #[doc(hidden)]
    pub fn of_stories<R: Drawn>(
        rules: R,
        game: Game,
        case: &R::Input,
        truth: Story<R::Scene>,
        mistaken: Option<(&Model, Compared<R::Scene>)>,
    ) -> Self {
        let mistaken = mistaken.map(|(model, (story, parting))| Mistaken {
            mistakes: model.mistakes().to_vec(),
            parts_at: parting.at,
            shows_in_mistaken: parting.shows_in_mistaken,
            disputed: parting.disputed,
            parting: wording::comparison(parting.text, truth.answer, story.answer),
            run: Run::new::<R>(story),
        });
        let run = Run::new::<R>(truth);
        let last_turn = |run: &Run| run.frames.last().map_or(0, |frame| frame.turn);
        Self {
            format: FORMAT,
            game,
            title: rules.facts().title.clone(),
            input: case.to_string(),
            board: R::drawn_board(rules.board(case)),
            last_turn: last_turn(&run)
                .max(mistaken.as_ref().map_or(0, |other| last_turn(&other.run))),
            run,
            mistaken,
        }
    }

    /// The replay as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay has only strings as keys")
    }

    /// Drops the frames of other turns. A run that is over by then keeps its last frame.
    pub fn keep_turns(&mut self, turns: RangeInclusive<u32>) {
        let keep = |frames: &mut Vec<Frame>| {
            let early = frames.partition_point(|frame| frame.turn < *turns.start());
            frames.drain(..early.min(frames.len().saturating_sub(1)));
            frames.truncate(
                frames
                    .partition_point(|frame| frame.turn <= *turns.end())
                    .max(1),
            );
            early
        };
        let early = keep(&mut self.run.frames);
        if let Some(mistaken) = &mut self.mistaken {
            let early = early.max(keep(&mut mistaken.run.frames));
            let kept = self.run.frames.len().max(mistaken.run.frames.len());
            mistaken.parts_at = mistaken
                .parts_at
                .and_then(|at| at.checked_sub(early))
                .filter(|&at| at < kept);
        }
    }
}
