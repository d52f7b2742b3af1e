//! Entries in the learner's own terms.

use malpan_core::unstable::shortened;
use serde::Serialize;

use super::recording::{Recording, State};
use super::view::{Entry, Fact, View};
use crate::program::record::value::Value;
use crate::program::source::SourceCode;

/// How many moves a page shows before the first difference, and after it.
const SHOWN: [usize; 2] = [150, 20];

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Row {
    /// As in `board[2][1]`.
    pub place: String,
    pub actual: String,
    pub expected: String,
    /// Whether the move left it as it was.
    #[serde(skip)]
    pub is_stale: bool,
    /// For a direction, what the two values mean, from 0 to 3.
    #[serde(skip)]
    pub directions: Option<[Option<i64>; 2]>,
}

/// The program and its variables, for a page that steps through the game.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sheet {
    pub source: String,
    /// The replay's frame at which the first difference shows.
    pub frame: Option<usize>,
    /// The variables after each move, from the frame `first` on.
    pub first: usize,
    pub moves: Vec<Vec<Row>>,
}

impl Sheet {
    pub fn of_source(source: &SourceCode, frame: Option<usize>) -> Self {
        Self {
            source: source.text.clone(),
            frame,
            first: 0,
            moves: Vec::new(),
        }
    }
}

pub fn sheet(
    source: &SourceCode,
    state: Option<&State>,
    game: &Recording,
    frame: usize,
    is_wrong: bool,
) -> Sheet {
    let first = frame.saturating_sub(SHOWN[0]);
    let moves = state.map_or(Vec::new(), |state| {
        let mut steps = game.trace.ticks(state.clock);
        // The move in which the program stopped is followed by no tick. Its last step may
        // come before that move is made, so it is shown only where it was found to be wrong.
        let is_unfinished = steps.len() == frame && frame > 0 && is_wrong;
        steps.extend(is_unfinished.then(|| game.trace.steps.len() - 1));
        let after = |(number, &step): (usize, &usize)| {
            let mut entries = game.all_entries(state, [steps[0], step], number);
            entries.retain(|(view, own)| {
                own.is_wrong() || own.piece.is_some() || !is_empty(view, own)
            });
            rows(entries.iter().map(|(view, entry)| (*view, entry, false)))
        };
        let last = game.truth.moves().min(frame + SHOWN[1]);
        let shown = steps.iter().enumerate().take(last + 1).skip(first);
        shown.map(after).collect()
    });
    Sheet {
        source: source.text.clone(),
        frame: Some(frame),
        first,
        moves,
    }
}

fn is_empty(view: &View, entry: &Entry) -> bool {
    match &entry.expected {
        Value::List(_, items) => items.is_empty(),
        number => view.fact == Fact::Height && *number == view.encode(0, 0),
    }
}

/// Each entry comes with whether it is stale. A wrong direction comes first, since it leads
/// to the rest, and then the stacks, since they say the most.
pub fn rows<'a>(entries: impl Iterator<Item = (&'a View, &'a Entry, bool)>) -> Vec<Row> {
    // A piece that the program never read has no name of its own to be told by.
    let is_nameless = |entry: &Entry| {
        let mut parts = entry.path.iter().chain(entry.expected.items());
        entry.expected == Value::Nothing || parts.any(|part| *part == Value::Nothing)
    };
    let mut entries = Vec::from_iter(entries.filter(|(_, entry, _)| !is_nameless(entry)));
    let is_wrong =
        |fact, (view, entry, _): &(&View, &Entry, _)| view.fact == fact && entry.is_wrong();
    // A direction that is kept by its place in a stack looks wrong when only the order is.
    if entries.iter().any(|own| is_wrong(Fact::Identity, own)) {
        entries.retain(|own| !is_wrong(Fact::Direction, own) || own.0.stack.is_none());
    }
    entries.sort_by_key(|own @ (view, entry, is_stale)| {
        let is_cause = is_wrong(Fact::Direction, own);
        (
            !is_cause,
            view.fact != Fact::Identity,
            *is_stale,
            entry.piece,
        )
    });
    let row = |(view, entry, is_stale): (&View, &Entry, bool)| {
        let meaning = |value: &Value| {
            let mut fitting = (0..4).filter(|&way| view.encode(way, 0) == *value);
            fitting.next().filter(|_| fitting.next().is_none())
        };
        Row {
            place: place(view, entry),
            actual: shortened(&entry.actual.to_string(), 40),
            expected: entry.expected.to_string(),
            is_stale,
            directions: (view.fact == Fact::Direction)
                .then(|| [&entry.actual, &entry.expected].map(meaning)),
        }
    };
    entries.into_iter().map(row).collect()
}

fn place(view: &View, entry: &Entry) -> String {
    let keys = |keys: &[Value]| {
        String::from_iter(keys.iter().map(|key| match key {
            Value::Field(name) => format!(".{name}"),
            key => format!("[{key}]"),
        }))
    };
    let inside = (view.stack.as_ref()).filter(|(_, own)| entry.piece.is_none() && !own.is_empty());
    let inside = inside.map_or(String::new(), |(_, inside)| format!("[*]{}", keys(inside)));
    let name = view.variable.rsplit('.').next().unwrap_or_default();
    let place = format!("{name}{}{inside}", keys(&entry.path));
    place.strip_prefix("this.").unwrap_or(&place).to_owned()
}
