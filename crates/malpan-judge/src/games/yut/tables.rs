//! Finds the entry of a typed-in board that a mistake points to, and corrects it.
//!
//! Programs number the cells as they please. But a table of scores tells which number each cell has.

use malpan_core::mistakes::Mistake;
use malpan_core::yut::{Cell, Die};

use crate::program::edit::{Edit, Splice, spliced};
use crate::program::syntax::{Kind, Node, Tree};

const RULE: &str = "correct-the-board";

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
    pub fn of(tree: &'t Tree) -> Self {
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

    /// The edits that would correct all of these mistakes at once, the surest first.
    pub fn corrections_of_all(&self, mistakes: &[Mistake]) -> Vec<Edit> {
        let each = mistakes.iter().filter_map(|&own| self.corrections(own));
        let edits = each.filter(|edits| !edits.is_empty()).reduce(together);
        edits.into_iter().flatten().take(200).collect()
    }

    /// The edits that would correct one of these mistakes, the surest first.
    pub fn corrections_of_any(&self, mistakes: &[Mistake]) -> Vec<Edit> {
        let mut edits = Vec::from_iter(
            mistakes
                .iter()
                .filter_map(|&own| self.corrections(own))
                .flatten(),
        );
        edits.sort_by_key(|edit| edit.cost);
        edits
    }

    /// The line of each wrong entry that the source leaves no doubt about.
    pub fn lines_of(&self, mistakes: &[Mistake]) -> Vec<usize> {
        mistakes
            .iter()
            .filter_map(|&own| self.surest_line(&[own]))
            .collect()
    }

    /// The line that plainly holds one of these wrong entries.
    pub fn surest_line(&self, mistakes: &[Mistake]) -> Option<usize> {
        let edits = self.corrections_of_any(mistakes);
        let best = edits.first().filter(|best| best.cost <= 10)?;
        let mut rivals = edits.iter().take_while(|rival| rival.cost == best.cost);
        (rivals.all(|rival| rival.line() == best.line())).then(|| best.line())
    }

    /// The lines that hold the score of a cell which a mistake names, or of the cell before it.
    pub fn lines_about(&self, mistakes: &[Mistake]) -> Vec<usize> {
        let names = mistakes.iter().flat_map(|own| own.parameters());
        let cells = names.filter_map(|name| Cell::named(&name));
        let scores = cells.flat_map(|cell| before(cell).chain([cell])).map(score);
        let holding = (scores.filter(|&score| score > 4)).flat_map(|score| self.holding(score));
        holding.map(|entry| entry.node.line()).collect()
    }

    fn holding(&self, value: i64) -> impl Iterator<Item = &Entry<'t>> {
        self.0.iter().filter(move |entry| entry.value == value)
    }

    /// The surest cost 0, and a guess more than 10.
    fn corrections(&self, mistake: Mistake) -> Option<Vec<Edit>> {
        let parameters = mistake.parameters();
        let cell = |index: usize| Cell::named(parameters.get(index)?);
        let number = || parameters.get(1)?.parse::<usize>().ok();
        let mut edits = match (mistake.id(), cell(0), cell(1)) {
            ("wrong-score", Some(at), _) => self.rescore(at, number()? as i64),
            ("swapped-scores", Some(a), Some(b)) => {
                together(self.rescore(a, score(b)), self.rescore(b, score(a)))
            }
            ("wrong-next", Some(at), Some(to)) => {
                [self.relink(at, to, at.next()), self.add_link(at)].concat()
            }
            ("wrong-landing", Some(at), _) => {
                self.relink(at, cell(2)?, at.path(*Die::ALL.get(number()? - 1)?).last()?)
            }
            ("cell-dropped", _, Some(cell)) => {
                let links = before(cell).flat_map(|from| self.relink(from, cell.next(), cell));
                self.restore(cell).into_iter().chain(links).collect()
            }
            ("cell-repeated", _, Some(cell)) => self.remove_repeat(cell),
            _ => return None,
        };
        edits.sort_by_key(|edit| edit.cost);
        Some(edits)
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
        let corrected =
            |own: &Entry<'_>| correction(Self::misfit(own, cell), own.node, score(cell));
        self.holding(wrong).map(corrected).collect()
    }

    /// The numbers that the program may have given a cell, each with a cost.
    fn numbers_for(&self, cell: Cell) -> Vec<(i64, i32)> {
        let mut numbers = Vec::new();
        for entry in self.holding(score(cell)).filter(|_| score(cell) > 0) {
            let cost = Self::misfit(entry, cell) / 2;
            numbers.extend(entry.keys.iter().map(|&key| (key, cost)));
        }
        // The outer path is often filled in by a loop, and some programs know a cell by its score.
        let next = |&own: &Cell| (own != Cell::FINISH).then(|| own.next());
        let steps = std::iter::successors(Some(Cell::START), next).position(|own| own == cell);
        numbers.extend(steps.map(|steps| (steps as i64, 2)));
        let is_finish = cell == Cell::FINISH;
        numbers.push((if is_finish { 32 } else { score(cell) }, 5));
        numbers
    }

    fn relink(&self, from: Cell, wrong: Cell, right: Cell) -> Vec<Edit> {
        let [froms, wrongs, rights] = [from, wrong, right].map(|cell| self.numbers_for(cell));
        let cheapest = |numbers: &[(i64, i32)], wanted: &[i64]| {
            let fitting = numbers.iter().filter(|(number, _)| wanted.contains(number));
            fitting.map(|&(_, cost)| cost).min()
        };
        let corrected = |entry: &Entry<'t>| {
            let cost =
                cheapest(&wrongs, &[entry.value])? + cheapest(&froms, &entry.keys).unwrap_or(14);
            let node = entry.node;
            Some(
                (rights.iter()).map(move |&(number, extra)| correction(cost + extra, node, number)),
            )
        };
        self.0.iter().filter_map(corrected).flatten().collect()
    }

    /// Where each link has a statement of its own, as in `next[23] = 29`, the one from a cell may be missing.
    fn add_link(&self, from: Cell) -> Vec<Edit> {
        let link = |entry: &Entry<'_>, next: i64, cost| {
            let model = entry
                .node
                .statement()
                .filter(|own| own.is(Kind::Statement))?;
            let [start, end] = Vec::from_iter(model.all(Kind::Number)).try_into().ok()?;
            let numbers = [
                (start.range(), end.text().into()),
                (end.range(), next.to_string()),
            ];
            let link = Splice::after(model, &spliced(model.text(), model.start(), numbers));
            (end == entry.node).then(|| Edit::new(RULE, cost, [link]))
        };
        let mut edits = Vec::new();
        for (own, cost) in self.numbers_for(from) {
            for (next, extra) in self.numbers_for(from.next()) {
                edits.extend(
                    (self.holding(own)).filter_map(|entry| link(entry, next, cost + extra)),
                );
            }
        }
        edits
    }

    fn restore(&self, cell: Cell) -> Vec<Edit> {
        let restored = |Entry { node, beside, .. }: &Entry<'_>| {
            let (end, text) = (node.end(), format!(", {}", score(cell)));
            let cost = 12 * i32::from(beside[1] != Some(score(cell.next())));
            let splice = Splice::within(node.up(), end..end, text);
            node.is_in(Kind::List)
                .then(|| Edit::new(RULE, cost, [splice]))
        };
        let gaps = before(cell).flat_map(|other| self.holding(score(other)));
        gaps.filter_map(restored).collect()
    }

    fn remove_repeat(&self, cell: Cell) -> Vec<Edit> {
        let removal = |entry: &Entry<'_>| {
            let (node, list, call) = (entry.node, entry.node.up(), entry.node.up().up());
            let cost =
                Self::misfit(entry, cell) * i32::from(!entry.beside.contains(&Some(entry.value)));
            let splice = match list.kind() {
                Kind::Arguments => Splice::replace(call, call.child("object")?.text()),
                Kind::List => Splice::within(list, node.neighbour(-1)?.end()..node.end(), ""),
                _ => return None,
            };
            Some(Edit::new(RULE, cost, [splice]))
        };
        self.holding(score(cell)).filter_map(removal).collect()
    }
}

/// One of the surest of each.
fn together(mut ones: Vec<Edit>, mut others: Vec<Edit>) -> Vec<Edit> {
    ones.sort_by_key(|edit| edit.cost);
    others.sort_by_key(|edit| edit.cost);
    let with_others =
        |one: &Edit| Vec::from_iter(others.iter().take(4).filter_map(|it| one.and(it)));
    ones.iter().take(8).flat_map(with_others).collect()
}

fn correction(cost: i32, entry: Node<'_>, value: i64) -> Edit {
    Edit::new(RULE, cost, [Splice::replace(entry, value)])
}

fn in_other_row(value: Node<'_>, rows_away: isize) -> Option<i64> {
    let row = Some(value.up()).filter(|row| row.is(Kind::List) && row.is_in(Kind::List))?;
    (row.neighbour(rows_away)?.parts().get(value.place()?)?).number()
}

fn keys(value: Node<'_>) -> Vec<i64> {
    let around = |count| value.ancestors().take(count);
    let paired = around(3).filter_map(|pair| pair.child("key")?.number());
    let stored = around(4)
        .flat_map(Node::stores)
        .filter(|own| own.1.holds(value));
    let places = (stored.map(|own| own.0)).chain(around(3).filter_map(|own| own.child("function")));
    let indices = places.filter_map(|place| place.all(Kind::Number).next()?.number());
    let mut keys = Vec::from_iter(paired.chain(indices));
    if keys.is_empty() {
        let in_lists =
            (value.ancestors()).take_while(|own| own.is_in(Kind::List) && !own.is(Kind::Pair));
        keys.extend(in_lists.filter_map(Node::place).map(|place| place as i64));
    }
    keys
}

fn score(cell: Cell) -> i64 {
    cell.score().into()
}

fn before(cell: Cell) -> impl Iterator<Item = Cell> {
    Cell::all()
        .filter(move |other| other.next() == cell || other.path(Die::ALL[0]).last() == Some(cell))
}
