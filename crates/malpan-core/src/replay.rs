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

use crate::mistakes::Mistake;
use crate::stacking::{self, Colour, Direction, Obstacle};
use crate::{Game, Lang, Text, say, yut};

/// The version of the JSON format.
const FORMAT: u32 = 1;

/// An input, its true game, and perhaps a mistaken one.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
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

/// What does not change during a game.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Board {
    /// 17780 and 17837.
    #[non_exhaustive]
    Stacking {
        /// The cells' colours, row by row.
        colours: Vec<Vec<Colour>>,
    },
    /// 17825.
    #[non_exhaustive]
    Yut {
        /// The ten dice.
        dice: Vec<u8>,
        /// The cells, and where to draw them.
        cells: Vec<YutCell>,
    },
}

/// A cell of the yutnori board.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct YutCell {
    /// Which cell it is.
    pub id: yut::Cell,
    /// Its score.
    pub score: i32,
    /// From 0 at the left to 80 at the right.
    pub x: u8,
    /// From 0 at the top to 9 at the bottom.
    pub y: u8,
    /// The cell after it. Finish has none.
    pub next: Option<yut::Cell>,
    /// The first cell of its shortcut, if it is blue.
    pub shortcut: Option<yut::Cell>,
}

/// One playing of a game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// The number that is printed.
    pub answer: i32,
    /// Why that is the answer.
    pub outcome: Outcome,
    /// The start, and then the state after each go or die.
    pub frames: Vec<Frame>,
}

/// Why a run has its answer.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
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
}

/// The state after one go or die, and how it came about.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// The turn, or in 17825 the die, from 1. The start is 0.
    pub turn: u32,
    /// The piece that went, from 1. The start has none.
    pub piece: Option<u8>,
    /// What happened, in one sentence.
    pub text: Text,
    /// The state.
    #[serde(flatten)]
    pub scene: Scene,
}

/// The state in a [`Frame`].
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Scene {
    /// 17780 and 17837.
    Stacking(StackingScene),
    /// 17825.
    Yut(YutScene),
}

/// The pieces of a stacking game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StackingScene {
    /// The go that led here. The start has none.
    pub go: Option<GoSummary>,
    /// Every stack, row by row.
    pub stacks: Vec<PlacedStack>,
    /// The way that each piece faces. Piece 1 is at index 0.
    pub directions: Vec<Direction>,
}

/// What a view needs to mark a go on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GoSummary {
    /// `moves`, `stuck`, `rides`, or under a mistake `only-turns`.
    pub action: &'static str,
    /// The piece's cell before the go.
    pub from: stacking::Cell,
    /// Its cell after the go.
    pub to: stacking::Cell,
    /// What made it turn round.
    pub turned_by: Option<Obstacle>,
}

/// A stack and its cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlacedStack {
    /// The cell.
    pub cell: stacking::Cell,
    /// The pieces' numbers, bottom first.
    pub pieces: Vec<u8>,
}

/// The pieces of a game of yutnori.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct YutScene {
    /// Each piece's cell. Piece 1 is at index 0.
    pub cells: Vec<yut::Cell>,
    /// The score so far.
    pub score: i32,
    /// The cell that the move began on, and each that it stepped on.
    pub path: Vec<yut::Cell>,
    /// What each piece could have done with this die.
    pub choices: Vec<Choice>,
}

/// What choosing one piece would do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// The piece, from 1.
    pub piece: u8,
    /// Where it would end, if it may be chosen.
    pub to: Option<yut::Cell>,
    /// The best total for the whole game after that.
    pub best_total: Option<i32>,
    /// The same in words, or why it may not be chosen.
    pub text: Text,
}

/// A game as a mistaken program plays it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Mistaken {
    /// The mistakes.
    pub mistakes: Vec<Mistake>,
    /// The frame at which the two games part, if they do.
    pub parts_at: Option<usize>,
    /// How they part, or that they do not.
    pub parting: Text,
    /// Whether that frame is best seen in the mistaken game, rather than in the true one.
    pub shows_in_mistaken: bool,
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

impl Lesson {
    pub(crate) fn new(title: Text, text: Text, picture: Option<(Board, [Frame; 2])>) -> Self {
        Self {
            title,
            text,
            picture,
        }
    }
}

impl Replay {
    pub(crate) fn new(
        game: Game,
        input: String,
        board: Board,
        run: Run,
        mistaken: Option<Mistaken>,
    ) -> Self {
        let title = Text::new(|lang| game.title(lang));
        let runs = [&run]
            .into_iter()
            .chain(mistaken.iter().map(|mistaken| &mistaken.run));
        let last_turn = runs
            .flat_map(|run| run.frames.last())
            .fold(0, |last, frame| frame.turn.max(last));
        Self {
            format: FORMAT,
            game,
            title,
            input,
            board,
            last_turn,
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

pub(crate) fn answers_compared(right: i32, wrong: i32, lang: Lang) -> String {
    match right == wrong {
        true => say!(lang, "Both answer {right}.", "답은 둘 다 {right}입니다."),
        false => say!(
            lang,
            "The right answer is {right}, and the mistake gives {wrong}.",
            "정답은 {right}이고, 실수한 쪽의 답은 {wrong}입니다."
        ),
    }
}

pub(crate) fn games_alike(lang: Lang) -> &'static str {
    lang.pick(
        "The two games are the same here.",
        "이 입력에서는 두 게임이 똑같습니다.",
    )
}
