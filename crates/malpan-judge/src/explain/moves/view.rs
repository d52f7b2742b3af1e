//! A way to read one fact of the game out of a program's variable.

use std::collections::BTreeMap;

use crate::games::stacking::truth::{Piece, Truth};
use crate::program::record::value::{Kind, Value};

/// For example, `board[row - 1][column - 1][level].id` is a piece's number less 1.
#[derive(Clone, PartialEq)]
pub struct View {
    pub variable: String,
    /// The keys that lead to the container, and those that lead on from its element.
    pub before: Vec<Value>,
    pub slot: Slot,
    pub after: Vec<Value>,
    /// Where the element is a stack: how it is kept, and the keys that lead into each item.
    pub stack: Option<(Layout, Vec<Value>)>,
    pub fact: Fact,
    pub coding: Coding,
}

/// How a container is indexed. `first` is the index of the first piece, row and column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Piece {
        first: i64,
    },
    /// A dictionary with an entry for each piece, in order.
    Entry,
    Cell {
        first: i64,
        keys: CellKeys,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellKeys {
    Nested,
    Pair,
    Flat(Width),
}

/// The width of a row when cells are numbered: so much more than the board's, or a fixed one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Width {
    Over(i64),
    Fixed(i64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// In an array of fixed length, this is the first place in use, and those above the stack mean nothing.
    pub fixed_from: Option<usize>,
    pub is_top_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Row,
    Column,
    CellNumber(Width),
    Direction,
    /// Which piece this is.
    Identity,
    /// How many pieces are on the cell.
    Height,
    /// Of the piece's stack: how many are below it, whether any is, and certain pieces in it.
    Level,
    IsCarried,
    Below,
    Above,
    Bottom,
    Top,
}

/// How a program writes the number that a fact comes to.
#[derive(Clone, PartialEq)]
pub enum Coding {
    Offset(i64),
    Table(BTreeMap<i64, Value>),
    /// Pieces are objects that have no number, known by where they were at the start.
    Objects,
}

/// One place in a variable, with what it holds and what it should.
#[derive(Clone)]
pub struct Entry {
    pub path: Vec<Value>,
    /// The piece that it is about. That is none for a cell.
    pub piece: Option<u8>,
    pub actual: Value,
    pub expected: Value,
}

impl Width {
    pub fn of(self, size: i64) -> i64 {
        match self {
            Self::Over(more) => size + more,
            Self::Fixed(width) => width,
        }
    }
}

impl Fact {
    /// None where there is no such piece, or a right program need not know.
    pub fn of(self, piece: &Piece<'_>, size: i64) -> Option<i64> {
        let ([row, column], stack, level) = (piece.cell, piece.stack, piece.level);
        let number = |index: usize| stack.get(index).map(|&number| i64::from(number));
        match self {
            Self::Row => piece.place_matters.then_some(row),
            Self::Column => piece.place_matters.then_some(column),
            Self::CellNumber(width) => piece.place_matters.then(|| width.of(size) * row + column),
            Self::Direction => piece.direction_matters.then_some(piece.direction),
            Self::Identity => number(level),
            Self::Height => Some(stack.len() as i64),
            Self::Level => Some(level as i64),
            Self::IsCarried => Some((level > 0).into()),
            Self::Below => number(level.checked_sub(1)?),
            Self::Above => number(level + 1),
            Self::Bottom => number(0),
            Self::Top => number(stack.len() - 1),
        }
    }

    pub fn is_place(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::CellNumber(_))
    }

    pub fn names_a_piece(self) -> bool {
        use Fact::*;
        matches!(self, Identity | Below | Above | Bottom | Top)
    }
}

impl View {
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut view = self.clone();
        change(&mut view);
        view
    }

    pub fn is_by_cell(&self) -> bool {
        matches!(self.slot, Slot::Cell { .. })
    }

    /// The keys that lead to a piece's element, or to that of its cell.
    pub fn path(&self, variable: &Value, piece: u8, cell: [i64; 2], size: i64) -> Vec<Value> {
        let keys = match self.slot {
            Slot::Piece { first } => vec![Value::Number(i64::from(piece) - 1 + first)],
            Slot::Entry => {
                let keys = variable.at(&self.before).first_keys(piece.into());
                vec![(keys.into_iter().nth(usize::from(piece) - 1)).unwrap_or_default()]
            }
            Slot::Cell { first, keys } => match (keys, cell.map(|index| index - 1 + first)) {
                (CellKeys::Nested, indices) => indices.map(Value::Number).into(),
                (CellKeys::Pair, indices) => {
                    vec![Value::List(Kind::Tuple, indices.map(Value::Number).into())]
                }
                (CellKeys::Flat(width), [row, column]) => {
                    vec![Value::Number(row * width.of(size) + column)]
                }
            },
        };
        [&self.before[..], &keys, &self.after].concat()
    }

    /// What the variable holds for a piece, before it is decoded.
    pub fn held<'v>(&self, variable: &'v Value, piece: &Piece<'_>, size: i64) -> &'v Value {
        let element = variable.at(&self.path(variable, piece.number, piece.cell, size));
        let Some((layout, inside)) = &self.stack else {
            return element;
        };
        let item = element.items().get(layout.index(piece));
        item.map_or(&Value::Nothing, |item| item.at(inside))
    }

    /// What every place should hold after so many moves. `start` is the variable before the first.
    pub fn entries(&self, now: &Value, start: &Value, truth: &Truth, moves: usize) -> Vec<Entry> {
        let (pieces, size) = (truth.after(moves), truth.size);
        let at_start = (self.coding == Coding::Objects).then(|| truth.after(0));
        let objects = (at_start.iter().flatten()).map(|own| self.object_of(start, own, size));
        let objects = Vec::from_iter(objects.map(identity));
        let expected = |piece: &Piece<'_>| Some(self.encode(self.fact.of(piece, size)?, size));
        let shown = |value: &Value| {
            let is_it = |&own: &Option<i64>| own.is_some() && own == identity(value);
            match (value, objects.iter().position(is_it)) {
                (_, Some(index)) => object_name(index as i64 + 1),
                (Value::Object(..), _) if at_start.is_some() => Value::Field("?".into()),
                _ => value.clone(),
            }
        };
        let is_by_cell = self.is_by_cell();
        if !is_by_cell && self.stack.is_none() || self.fact == Fact::Direction {
            let entry = |piece: &Piece<'_>| {
                let mut path = self.path(now, piece.number, piece.cell, size);
                if let Some((layout, inside)) = &self.stack {
                    path.push(Value::Number(layout.index(piece) as i64));
                    path.extend_from_slice(inside);
                }
                Some(Entry {
                    expected: expected(piece)?,
                    actual: shown(now.at(&path)),
                    piece: Some(piece.number),
                    path,
                })
            };
            // A cell without a stack has room for one direction, which is that of its bottom piece.
            let has_entry =
                |own: &&Piece<'_>| !is_by_cell || self.stack.is_some() || own.level == 0;
            return pieces.iter().filter(has_entry).filter_map(entry).collect();
        }
        let cells = (1..=size).flat_map(|row| (1..=size).map(move |column| [row, column]));
        let entry = |cell| {
            let bottom = pieces.iter().find(|own| own.cell == cell && own.level == 0);
            let path = self.path(now, bottom.map_or(1, |bottom| bottom.number), cell, size);
            let (held, stack) = (now.at(&path), bottom.map_or(&[][..], |own| own.stack));
            let is_counted = self.fact == Fact::Height && *held != Value::Nothing;
            let (actual, expected) = match (&self.stack, bottom) {
                (None, Some(bottom)) => (shown(held), expected(bottom)?),
                (None, None) if is_counted => (held.clone(), self.encode(0, size)),
                (Some((layout, inside)), _)
                    if bottom.is_some() || is_by_cell && layout.fixed_from.is_none() =>
                {
                    let wanted = stack.iter().map(|&own| self.encode(own.into(), size));
                    let mut wanted = Vec::from_iter(wanted);
                    if layout.is_top_first {
                        wanted.reverse();
                    }
                    let most = layout.fixed_from.map_or(usize::MAX, |_| stack.len());
                    let items = held.items().iter().skip(layout.fixed_from.unwrap_or(0));
                    let items = items.take(most).map(|item| shown(item.at(inside)));
                    let is_text = matches!(held, Value::List(Kind::Text, _));
                    let kind = if is_text { Kind::Text } else { Kind::Plain };
                    [items.collect(), wanted]
                        .map(|all| Value::List(kind, all))
                        .into()
                }
                _ => return None,
            };
            Some(Entry {
                path,
                piece: None,
                actual,
                expected,
            })
        };
        cells.filter_map(entry).collect()
    }

    /// The object that is this piece, in a variable at the start.
    fn object_of<'v>(&self, start: &'v Value, piece: &Piece<'_>, size: i64) -> &'v Value {
        match (self.fact, self.slot) {
            (Fact::Identity, _) | (_, Slot::Cell { .. }) => self.held(start, piece, size),
            // A link leads to another element of the same container.
            _ => {
                let path = self.path(start, piece.number, piece.cell, size);
                start.at(&path[..=self.before.len()])
            }
        }
    }

    pub fn encode(&self, number: i64, size: i64) -> Value {
        match (&self.coding, self.fact) {
            // The offset is that of both the row and the column.
            (Coding::Offset(offset), Fact::CellNumber(width)) => {
                Value::Number(number + offset * (width.of(size) + 1))
            }
            (Coding::Offset(offset), _) => Value::Number(number + offset),
            (Coding::Table(table), _) => table.get(&number).cloned().unwrap_or_default(),
            (Coding::Objects, _) => object_name(number),
        }
    }
}

impl Layout {
    fn index(self, piece: &Piece<'_>) -> usize {
        let levels = [piece.level, piece.stack.len() - 1 - piece.level];
        self.fixed_from.unwrap_or(0) + levels[usize::from(self.is_top_first)]
    }
}

impl Entry {
    pub fn is_wrong(&self) -> bool {
        self.actual != self.expected
    }
}

pub fn identity(value: &Value) -> Option<i64> {
    match *value {
        Value::Object(identity, _) if identity != 0 => Some(identity),
        _ => None,
    }
}

fn object_name(number: i64) -> Value {
    Value::Field(format!("#{number}").into())
}
