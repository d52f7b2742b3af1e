//! Proposes views from what the variables hold before the first move of several games.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::view::{CellKeys, Coding, Fact, Layout, Slot, View, Width, identity};
use crate::games::stacking::truth::{Piece, Truth};
use crate::program::record::value::{Kind, Value};

fn widths() -> impl Iterator<Item = Width> {
    ([0, 1, 2].map(Width::Over).into_iter()).chain([12, 13, 14, 15, 20, 100].map(Width::Fixed))
}

/// A variable at the start of a game.
pub struct Start<'a> {
    pub value: Rc<Value>,
    pub truth: &'a Truth,
    pub pieces: &'a [Piece<'a>],
}

/// Every view that fits all the starts. Only the moves can tell which of them are real.
pub fn views(variable: &str, starts: &[Start<'_>]) -> Vec<View> {
    let (value, pieces, size) = (&starts[0].value, starts[0].pieces, starts[0].truth.size);
    let mut views = Vec::new();
    for before in paths(value, 2, 3) {
        for slot in slots(value.at(&before)) {
            let mut view = View {
                variable: variable.to_owned(),
                before: before.clone(),
                slot,
                after: Vec::new(),
                stack: None,
                fact: Fact::Identity,
                coding: Coding::Objects,
            };
            if (pieces.iter()).any(|piece| *view.held(value, piece, size) == Value::Nothing) {
                continue;
            }
            for after in paths(view.held(value, &pieces[0], size), 2, usize::MAX) {
                view.after = after;
                for reading in readings(&view, view.held(value, &pieces[0], size)) {
                    let codings = codings(&reading, starts).into_iter();
                    views.extend(codings.map(|coding| reading.with(|own| own.coding = coding)));
                }
            }
        }
    }
    views
}

/// The ways into a value, of up to `depth` keys: by its fields, and by the first few items of
/// any list that has at most `longest`.
fn paths(value: &Value, depth: usize, longest: usize) -> Vec<Vec<Value>> {
    let mut all = vec![Vec::new()];
    let keys = value.first_keys(5).into_iter();
    for key in keys.filter(|_| depth > 0 && value.items().len() <= longest) {
        let further = paths(value.get(&key), depth - 1, longest).into_iter();
        all.extend(further.map(|rest| [vec![key.clone()], rest].concat()));
    }
    all
}

fn slots(container: &Value) -> Vec<Slot> {
    if !matches!(container, Value::List(..) | Value::Map(_)) {
        return Vec::new();
    }
    let mut slots = Vec::from([0, 1].map(|first| Slot::Piece { first }));
    slots.extend(matches!(container.first_keys(1)[..], [Value::List(..)]).then_some(Slot::Entry));
    let keys = ([CellKeys::Nested, CellKeys::Pair].into_iter()).chain(widths().map(CellKeys::Flat));
    slots.extend(keys.flat_map(|keys| [0, 1].map(|first| Slot::Cell { first, keys })));
    slots
}

/// What an element might mean.
fn readings(view: &View, element: &Value) -> Vec<View> {
    use Fact::*;
    let mut facts = vec![Height, Bottom, Top, Direction];
    if !view.is_by_cell() {
        facts = vec![Row, Column, Direction, Height, Level, IsCarried];
        facts.extend([Below, Above, Bottom, Top]);
        facts.extend(widths().map(CellNumber));
    }
    let mut views = Vec::from_iter(facts.iter().map(|&fact| view.with(|own| own.fact = fact)));
    let places: &[_] = match element.items() {
        [] => &[],
        [_] => &[None],
        _ => &[Some(0), Some(1)],
    };
    let in_stack = &[Identity, Direction][..1 + usize::from(view.is_by_cell())];
    for &fixed_from in places {
        for inside in paths(&element.items()[fixed_from.unwrap_or(0)], 1, usize::MAX) {
            for (fact, is_top_first) in in_stack.iter().flat_map(|&it| [(it, false), (it, true)]) {
                let layout = Layout {
                    fixed_from,
                    is_top_first,
                };
                let stack = Some((layout, inside.clone()));
                views.push(view.with(|own| (own.fact, own.stack) = (fact, stack)));
            }
        }
    }
    views
}

/// The codings under which the view reads every start rightly.
fn codings(view: &View, starts: &[Start<'_>]) -> Vec<Coding> {
    let pieces = (starts.iter()).flat_map(|own| own.pieces.iter().map(move |piece| (own, piece)));
    let seen = pieces.map(|(Start { value, truth, .. }, piece)| {
        let held = view.held(value, piece, truth.size);
        (view.fact.of(piece, truth.size), held, truth.size)
    });
    let fits = |coding: &Coding| {
        let view = view.with(|own| own.coding = coding.clone());
        (seen.clone())
            .all(|(fact, held, size)| fact.is_none_or(|it| view.encode(it, size) == *held))
    };
    let table = || {
        let mut table = BTreeMap::new();
        for (fact, held, _) in seen.clone() {
            let is_plain = identity(held).is_none() && *held != Value::Nothing;
            (is_plain && table.entry(fact?).or_insert_with(|| held.clone()) == held)
                .then_some(())?;
        }
        Some(table)
    };
    let kinds = |table: &BTreeMap<i64, Value>| {
        BTreeSet::from_iter(table.values().map(Value::to_string)).len()
    };
    let offsets = || Vec::from_iter([0, -1, 1].map(Coding::Offset).into_iter().filter(fits));
    let first = (seen.clone().next()).map_or(Value::Nothing, |(_, held, _)| held.clone());
    let is_constant = || seen.clone().all(|(_, held, _)| *held == first);
    match (view.fact, &first) {
        (Fact::Direction, _) => {
            let table = table().filter(|table| table.len() == 4 && kinds(table) >= 3);
            Vec::from_iter(table.map(Coding::Table))
        }
        // No piece is carried or has a neighbour yet, so all that shows is the mark for that.
        (Fact::IsCarried, &Value::Number(flag @ (0 | 1))) if is_constant() => {
            let codes = (0..).zip([flag, 1 - flag].map(Value::Number));
            vec![Coding::Table(codes.collect())]
        }
        (Fact::Below | Fact::Above, Value::Nothing) if is_constant() => vec![Coding::Objects],
        (Fact::Below | Fact::Above, Value::Number(_)) if is_constant() => {
            [0, -1].map(Coding::Offset).into()
        }
        (Fact::IsCarried | Fact::Below | Fact::Above, _) => Vec::new(),
        (Fact::Identity | Fact::Bottom | Fact::Top, _) if offsets().is_empty() => {
            let are_objects = seen.clone().all(|(_, held, _)| identity(held).is_some());
            let is_name = matches!(
                first,
                Value::Number(_) | Value::Letter(_) | Value::List(Kind::Text, _)
            );
            let names = table().filter(|table| is_name && kinds(table) == table.len());
            Vec::from_iter((names.map(Coding::Table)).or(are_objects.then_some(Coding::Objects)))
        }
        _ => offsets(),
    }
}
