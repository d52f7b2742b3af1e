//! Finds the entry of a typed-in board that a mistake points to, and corrects it.
//!
//! Programs number the cells as they please. But a table of scores tells which number each cell has.

use malpan_core::mistakes::Mistake;
use malpan_core::yut::{Cell, Die};

use super::links::Link;
use super::{statement_of, stores};
use crate::fix::edit::{Edit, Splice, Topic};
use crate::fix::syntax::{Kind, Node, Tree};

/// A number in the source, with what its surroundings say about it.
struct Entry<'t> {
    node: Node<'t>,
    value: i64,
    /// Its place in its list, the place of its row, or the number that it is stored under.
    keys: Vec<i64>,
    /// The values that are written just before and after it.
    beside: [Option<i64>; 2],
    /// Those above and below it, in a table with a row for each cell.
    in_column: [Option<i64>; 2],
}

pub struct Tables<'t>(Vec<Entry<'t>>);

impl<'t> Tables<'t> {
    pub fn of(tree: &'t Tree<'t>) -> Self {
        let is_value = |node: &Node<'_>| {
            node.role() != "key" && !node.is_in(Kind::Index) && !node.is_in(Kind::Dimension)
        };
        let values = Vec::from_iter(tree.all(Kind::Number).filter(is_value));
        let entry = |(index, &node): (usize, &Node<'t>)| {
            let at = |index: Option<usize>| values.get(index?)?.number();
            Some(Entry {
                node,
                value: node.number()?,
                keys: keys(node),
                in_column: [-1, 1].map(|rows| in_other_row(node, rows)),
                beside: [at(index.checked_sub(1)), at(Some(index + 1))],
            })
        };
        Self(values.iter().enumerate().filter_map(entry).collect())
    }

    /// The edits that would correct this mistake. The surest cost 0, and a guess more than 10.
    pub fn corrections(&self, mistake: Mistake) -> Vec<Edit> {
        let parameters = mistake.parameters();
        let cell = |index: usize| parameters.get(index).and_then(|name| Cell::named(name));
        let number = |index: usize| {
            parameters
                .get(index)
                .and_then(|digits| digits.parse::<i64>().ok())
        };
        let mut edits = (|| {
            Some(match mistake.id() {
                "wrong-score" => self.rescore(cell(0)?, number(1)?),
                "swapped-scores" => {
                    let (a, b) = (cell(0)?, cell(1)?);
                    let (ones, others) = (self.rescore(a, score(b)), self.rescore(b, score(a)));
                    let both = |one: &Edit, other: &Edit| {
                        Some(Edit {
                            cost: (one.cost + other.cost) / 2,
                            ..one.and(other)?
                        })
                    };
                    ones.iter()
                        .flat_map(|one| others.iter().filter_map(|other| both(one, other)))
                        .collect()
                }
                "wrong-next" => {
                    let (from, to) = (cell(0)?, cell(0)?.next());
                    [self.relink(from, cell(1)?, to), self.add_link(from, to)].concat()
                }
                "wrong-landing" => self.relink(
                    cell(0)?,
                    cell(2)?,
                    cell(0)?
                        .path(*Die::ALL.get(number(1)? as usize - 1)?)
                        .last()?,
                ),
                "cell-dropped" => {
                    let cell = cell(1)?;
                    let links = before(cell).flat_map(|from| self.relink(from, cell.next(), cell));
                    self.restore(cell).into_iter().chain(links).collect()
                }
                "cell-repeated" => self.remove_repeat(cell(1)?),
                _ => return None,
            })
        })()
        .unwrap_or_default();
        edits.sort_by_key(|edit| edit.cost);
        edits
    }

    /// The lines that hold the score of a cell which the mistake names.
    pub fn lines_about(&self, mistake: Mistake) -> Vec<usize> {
        let cells = Vec::from_iter(
            mistake
                .parameters()
                .iter()
                .filter_map(|name| Cell::named(name)),
        );
        let scores = Vec::from_iter(
            cells
                .iter()
                .flat_map(|&cell| [cell].into_iter().chain(before(cell)))
                .map(score),
        );
        let holding = self
            .0
            .iter()
            .filter(|entry| entry.value > 4 && scores.contains(&entry.value));
        holding.map(|entry| entry.node.line()).collect()
    }

    /// How badly an entry's neighbours suit a cell: 0, 6 or 12.
    fn misfit(entry: &Entry<'_>, cell: Cell) -> i32 {
        let fits = |[previous, following]: [Option<i64>; 2]| {
            i32::from(before(cell).any(|other| Some(score(other)) == previous))
                + i32::from(following == Some(score(cell.next())))
        };
        12 - 6 * fits(entry.beside).max(fits(entry.in_column))
    }

    fn rescore(&self, cell: Cell, wrong: i64) -> Vec<Edit> {
        let holding = self.0.iter().filter(|entry| entry.value == wrong);
        holding
            .map(|entry| correction(Self::misfit(entry, cell), entry.node, score(cell)))
            .collect()
    }

    /// The numbers that the program may have given a cell, each with a cost.
    fn numbers_for(&self, cell: Cell) -> Vec<(i64, i32)> {
        let scored = self
            .0
            .iter()
            .filter(|entry| entry.value == score(cell) && score(cell) > 0);
        let mut numbers = Vec::from_iter(scored.flat_map(|entry| {
            entry
                .keys
                .iter()
                .map(|&key| (key, Self::misfit(entry, cell) / 2))
        }));
        // The outer path is often filled in by a loop, and some programs know a cell by its score.
        let outer = std::iter::successors(Some(Cell::START), |&cell| {
            (cell != Cell::FINISH).then(|| cell.next())
        });
        numbers.extend(
            (0..)
                .zip(outer)
                .filter(|&(_, other)| other == cell)
                .map(|(steps, _)| (steps, 2)),
        );
        numbers.push((
            if cell == Cell::FINISH {
                32
            } else {
                score(cell)
            },
            5,
        ));
        numbers
    }

    fn relink(&self, from: Cell, wrong: Cell, right: Cell) -> Vec<Edit> {
        let [froms, wrongs, rights] = [from, wrong, right].map(|cell| self.numbers_for(cell));
        let mut edits = Vec::new();
        for entry in &self.0 {
            let cheapest = |numbers: &[(i64, i32)], wanted: &[i64]| {
                numbers
                    .iter()
                    .filter(|(number, _)| wanted.contains(number))
                    .map(|&(_, cost)| cost)
                    .min()
            };
            if let Some(cost) = cheapest(&wrongs, &[entry.value]) {
                let cost = cost + cheapest(&froms, &entry.keys).unwrap_or(14);
                edits.extend(
                    rights
                        .iter()
                        .map(|&(number, extra)| correction(cost + extra, entry.node, number)),
                );
            }
        }
        edits
    }

    /// Where each link has a statement of its own, one may be missing.
    fn add_link(&self, from: Cell, to: Cell) -> Vec<Edit> {
        let mut edits = Vec::new();
        for entry in &self.0 {
            let link = statement_of(entry.node).and_then(Link::of);
            let Some(link) = link.filter(|link| link.to == entry.node) else {
                continue;
            };
            let froms = self.numbers_for(from).into_iter();
            for (_, cost) in froms.filter(|own| own.0 == entry.value) {
                for (next, extra) in self.numbers_for(to) {
                    edits.push(Edit::new(
                        Topic::Entry,
                        cost + extra,
                        [link.continued_to(next)],
                    ));
                }
            }
        }
        edits
    }

    fn restore(&self, cell: Cell) -> Vec<Edit> {
        let is_gap = |entry: &&Entry<'_>| {
            before(cell).any(|other| score(other) == entry.value) && entry.node.is_in(Kind::List)
        };
        let restored = |entry: &Entry<'_>| {
            let (end, list) = (
                entry.node.range().end,
                entry.node.parent().unwrap_or(entry.node),
            );
            let cost = if entry.beside[1] == Some(score(cell.next())) {
                0
            } else {
                12
            };
            Edit::new(
                Topic::Entry,
                cost,
                [Splice::within(list, end..end, format!(", {}", score(cell)))],
            )
        };
        self.0.iter().filter(is_gap).map(restored).collect()
    }

    fn remove_repeat(&self, cell: Cell) -> Vec<Edit> {
        let removal = |entry: &Entry<'_>| {
            let (node, holder) = (entry.node, entry.node.parent()?);
            let cost = if entry.beside.contains(&Some(entry.value)) {
                0
            } else {
                Self::misfit(entry, cell)
            };
            let splice = match holder.parent().filter(|_| holder.is(Kind::Arguments)) {
                Some(call) => Splice::replace(call, call.child("object")?.text()),
                None => {
                    let previous = holder
                        .parts()
                        .into_iter()
                        .take_while(|&other| other != node)
                        .last()?;
                    Splice::within(holder, previous.range().end..node.range().end, "")
                }
            };
            (holder.is(Kind::List) || holder.is(Kind::Arguments))
                .then(|| Edit::new(Topic::Entry, cost, [splice]))
        };
        self.0
            .iter()
            .filter(|entry| entry.value == score(cell))
            .filter_map(removal)
            .collect()
    }
}

fn correction(cost: i32, entry: Node<'_>, value: i64) -> Edit {
    Edit::new(Topic::Entry, cost, [Splice::replace(entry, value)])
}

fn in_other_row(value: Node<'_>, rows_away: isize) -> Option<i64> {
    let row = value
        .parent()
        .filter(|row| row.is(Kind::List) && row.is_in(Kind::List))?;
    let (rows, column) = (
        row.parent()?.parts(),
        row.parts().iter().position(|&own| own == value)?,
    );
    let other = rows
        .iter()
        .position(|&own| own == row)?
        .checked_add_signed(rows_away)?;
    rows.get(other)?.parts().get(column)?.number()
}

fn keys(value: Node<'_>) -> Vec<i64> {
    let position = |node: Node<'_>| {
        node.parent()?
            .parts()
            .iter()
            .position(|&part| part == node)
            .map(|at| at as i64)
    };
    let in_lists = value
        .ancestors()
        .take_while(|node| node.is_in(Kind::List) && !node.is(Kind::Pair));
    let paired = value
        .ancestors()
        .take(3)
        .filter_map(|pair| pair.child("key")?.number());
    let stored = value
        .ancestors()
        .take(4)
        .flat_map(stores)
        .filter(|(_, stored)| stored.range().contains(&value.range().start));
    let places = stored.map(|(place, _)| place).chain(
        value
            .ancestors()
            .take(3)
            .filter_map(|call| call.child("function")),
    );
    let indices = places.filter_map(|place| place.all(Kind::Number).next()?.number());
    let named = Vec::from_iter(paired.chain(indices));
    if named.is_empty() {
        in_lists.filter_map(position).collect()
    } else {
        named
    }
}

fn score(cell: Cell) -> i64 {
    cell.score().into()
}

fn before(cell: Cell) -> impl Iterator<Item = Cell> {
    Cell::all()
        .filter(move |other| other.next() == cell || other.path(Die::ALL[0]).last() == Some(cell))
}
