//! What a report holds.

use std::collections::BTreeMap;

use malpan_core::mistakes::{Mistake, Model};
use malpan_core::replay::Replay;
use malpan_core::unstable::{printable, shortened};
use malpan_core::{Game, Puzzle, Text, input, with_puzzle};
use serde::{Deserialize, Serialize};

use crate::explain::moves::Sheet;
use crate::program::edit::Change;
use crate::program::source::SourceCode;
use crate::run::trial::Verdict;

/// Whoever waits for a report.
pub trait Audience {
    /// Called once a failure is known, with a report that explains nothing yet. The last one may
    /// have a smaller input.
    fn show_failure(&self, _: &Report) {}

    /// Called before the search for a fix, which takes far longer than all that is in this report.
    fn show_draft(&self, _: &Report) {}
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Report {
    #[serde(flatten)]
    pub record: Record,
    pub verdict_title: Text,
    /// The game, the language and the number of runs.
    pub details: Text,
    /// The report in words. A gap parts one section from the next.
    pub sections: Vec<Vec<Block>>,
    /// What is wrong apart from named mistakes, in a few words each, for a table.
    pub causes: Vec<Text>,
    /// The source and its variables, move by move.
    pub sheet: Option<Sheet>,
    /// The turn and the piece at which a replay should open.
    pub opens_at: Option<(u32, u8)>,
    #[serde(skip)]
    pub model: Model,
    /// Why this computer could not judge the program, and what to try.
    #[serde(skip)]
    pub obstacle: Option<(Text, Option<Text>)>,
    /// False if it depends on how busy the computer was, or on chance.
    #[serde(skip)]
    pub would_repeat: bool,
    /// The game that the program is for, if it cannot even read this one's inputs.
    #[serde(skip)]
    pub written_for: Option<Game>,
    /// In 17825, the program's own line of play beside the best one, and the pieces that lead to
    /// the die at which it goes wrong.
    #[serde(skip)]
    pub own_line: Option<(Replay, Vec<u8>)>,
    /// The input to replay: the failing one, or for a pass one that was tried.
    #[serde(skip)]
    pub shown: Option<String>,
}

/// The facts that depend on no language. `docs/judge.md` describes them as the JSON format.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Record {
    pub format: u32,
    /// The number of a game, or the name of a problem's folder.
    pub game: Option<String>,
    pub program: String,
    pub verdict: Verdict,
    #[serde(default)]
    pub confined: bool,
    pub runs: u64,
    pub tried: usize,
    pub failed: usize,
    pub input: Option<String>,
    pub expected: Option<i32>,
    pub expected_output: Option<String>,
    pub output: Option<String>,
    pub mistakes: Vec<String>,
    pub parameters: BTreeMap<String, Vec<String>>,
    pub alternatives: Vec<Vec<String>>,
    pub board: Vec<String>,
    /// A mistake that explains the reported input, where none explains them all.
    pub on_this_input: Option<String>,
    /// The number of the game as which the program passes, though it fails as this one.
    pub passes_as: Option<String>,
    pub situation: Option<String>,
    pub first_wrong: Option<FirstWrong>,
    pub lines: Vec<usize>,
    pub fix: Option<Vec<Change>>,
    pub partial_fix: Option<Vec<Change>>,
    pub notes: Vec<String>,
    pub message: Option<String>,
    pub exit_status: Option<i32>,
    pub signal: Option<String>,
    /// Where the host keeps the failing input, if it does.
    pub input_file: Option<String>,
    pub seed: u64,
    pub cpu_seconds: f64,
    pub memory_mb: u64,
}

impl Record {
    pub fn built_in(&self) -> Option<Game> {
        Game::named(self.game.as_ref()?)
    }
}

/// The first move after which the program's variables are wrong. The start is turn 0, with no piece.
/// In 17825 it is the die on which its search goes wrong, with no piece.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FirstWrong {
    pub turn: u32,
    pub piece: Option<u8>,
}

/// Text may hold the user's own: escape it for wherever it is shown.
#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Block {
    Paragraph {
        text: Text,
    },
    /// A paragraph that a short report can do without.
    Remark {
        text: Text,
    },
    /// The two numbers, side by side.
    Answers {
        answers: [(Text, String); 2],
    },
    Fact {
        label: Text,
        value: Text,
    },
    /// The failing input, ready to paste.
    Input {
        label: Text,
        text: String,
    },
    /// What a program or a compiler wrote.
    Quote {
        label: Text,
        text: String,
    },
    Mistake {
        label: Text,
        mistake: Mistake,
    },
    /// The place for a picture of the move at which the [replay](Report::replay)'s games part.
    Comparison,
    /// What happens in the true game, at the move that the report is about.
    TrueMove {
        text: Text,
    },
    Differences {
        differences: Vec<Difference>,
    },
    Lines {
        lines: Vec<Line>,
    },
    Fix {
        text: Text,
        rows: Vec<DiffRow>,
    },
    /// What is still wrong once the edits above have been made.
    Afterwards {
        blocks: Vec<Block>,
    },
}

/// A line that a fix removes (`-`), adds (`+`) or keeps.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DiffRow {
    pub number: Option<usize>,
    pub sign: char,
    pub code: String,
    /// How many characters come before the change, for a view that must cut the line.
    pub differs_at: usize,
}

/// A place in the program's variables that holds the wrong value.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Difference {
    pub place: String,
    pub actual: Text,
    pub expected: Text,
}

/// A line of the source, and why it is worth a look.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Line {
    pub number: usize,
    pub code: String,
    pub remark: Text,
}

impl Block {
    /// Lines of the source, each with why it is worth a look. None if there are none.
    pub(super) fn lines(
        source: Option<&SourceCode>,
        remarks: impl IntoIterator<Item = (usize, Text)>,
    ) -> Option<Self> {
        let line = |(number, remark): (usize, Text)| {
            let code = source?.text.lines().nth(number.checked_sub(1)?)?;
            Some(Line {
                number,
                code: shortened(code.trim(), 200),
                remark,
            })
        };
        let lines = Vec::from_iter(remarks.into_iter().filter_map(line));
        (!lines.is_empty()).then_some(Self::Lines { lines })
    }
}

impl Report {
    pub fn replay(&self) -> Option<Replay> {
        let own = self.own_line.as_ref().map(|own| own.0.clone());
        own.or_else(|| replay_of(self.record.built_in()?, self.shown.as_ref()?, &self.model))
    }
}

/// The true game, and beside it the game under the model's mistakes, if it has any.
pub fn replay_of(game: Game, input: &str, model: &Model) -> Option<Replay> {
    let model = Some(model).filter(|model| !model.mistakes().is_empty());
    with_puzzle!(game, |puzzle| {
        Some(puzzle.replay(&input::Reader::of_text(input).case_alone().ok()?, model))
    })
}

/// At most `first` and `last` lines of `text`, each cut to a length that a screen can take.
pub fn excerpt(text: &str, first: usize, last: usize) -> String {
    let mut lines = Vec::from_iter(text.trim_end().lines());
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, ["…"]);
    }
    Vec::from_iter(lines.iter().map(|line| printable(&shortened(line, 200)))).join("\n")
}

pub fn paragraph(text: Text) -> Block {
    Block::Paragraph { text }
}

pub fn fact(label: Text, value: Text) -> Block {
    Block::Fact { label, value }
}

pub fn quote(label: Text, text: String) -> Block {
    Block::Quote { label, text }
}

pub fn verbatim(text: impl ToString) -> Text {
    Text::new(|_| printable(&text.to_string()))
}
