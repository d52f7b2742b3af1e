//! Edits that add a statement which the rest of the program calls for.

use super::{Editor, statement_of, stores};
use crate::fix::edit::{Splice, Topic};
use crate::fix::syntax::{Kind, Node, Variable};

impl<'t> Editor<'t> {
    pub(super) fn add_missing(&mut self, node: Node<'t>) {
        let scope = node.scope();
        let name = |node: Node<'t>| node.function_name().map(Node::text);
        if node.is(Kind::Call) && scope.is(Kind::Function) && name(node) == name(scope) {
            statement_of(node).into_iter().for_each(|call| {
                self.mirror_around(call);
                self.undo_before_skipping(call);
            });
        }
        if node.is(Kind::Statement) {
            self.use_result(node);
        }
        for (place, value) in stores(node) {
            self.reach_outer(place, value);
            if let Some(statement) = statement_of(node).filter(|statement| !statement.is_loop()) {
                self.store_back(statement, place);
                self.store_new_value(statement, place, value);
                self.clear_the_old(statement, place, value);
            }
        }
        let step = node
            .parts()
            .into_iter()
            .next()
            .filter(|place| place.is(Kind::Name));
        let is_stepped =
            node.is(Kind::Step) || node.is(Kind::Assignment) && stores(node).is_empty();
        if let Some((place, statement)) = step.filter(|_| is_stepped).zip(statement_of(node))
            && !statement.is_loop()
        {
            self.store_back(statement, place);
        }
        if node.is(Kind::While) {
            self.limit_turns(node);
            self.count_turns(node);
        }
        if node.is(Kind::ForEach) || node.is(Kind::For) {
            self.empty_afterwards(node);
        }
    }

    /// A function that stores its best result outside must name the right variable, and keep the best.
    fn reach_outer(&mut self, place: Node<'t>, value: Node<'t>) {
        let function = place.scope();
        let is_outer = |own: &&Variable<'t>| {
            own.name() == place.text() && own.declared.scope() != function && own.is_number()
        };
        let outer = self
            .variables
            .visible_at(function.range().start)
            .find(is_outer)
            .map(|own| own.declared);
        let (Some(outer), Some(body)) = (
            outer.filter(|_| place.role() == "left"),
            function.child("body"),
        ) else {
            return;
        };
        if self
            .variables
            .named(place)
            .is_none_or(|own| own.declared == outer)
        {
            self.keep_best(place, value);
        } else if let Some(&first) = body.parts().first().filter(|_| self.tree.is_python()) {
            let word = if outer.scope().is(Kind::Function) {
                "nonlocal"
            } else {
                "global"
            };
            let cost = if value.mentions(place.text()) { 6 } else { 34 };
            self.add(
                Topic::Statement,
                cost,
                [Splice::before(first, &format!("{word} {}", place.text()))],
            );
        }
    }

    /// After `d = pieces[i].d` and `d = turned(d)`, the new value must go back to where it came from.
    fn store_back(&mut self, statement: Node<'t>, changed: Node<'t>) {
        let earlier = statement
            .scope()
            .descendants()
            .take_while(|node| node.range().start < statement.range().start);
        for (copy, origin) in earlier
            .flat_map(stores)
            .filter(|(_, origin)| origin.is_place() && !origin.is(Kind::Name))
        {
            let names = match copy.kind() {
                Kind::List => copy.parts(),
                Kind::Call => copy.child("arguments").map_or(Vec::new(), Node::parts),
                _ => vec![copy],
            };
            // `nx = x + dx[d]` is a new value for where `x` came from, too.
            let is_derived = |name: &Node<'_>| {
                changed.is(Kind::Name)
                    && changed.text().len() > name.text().len()
                    && changed.text().ends_with(name.text())
            };
            let Some(index) = names
                .iter()
                .position(|name| name.text() == changed.text() || is_derived(name))
            else {
                continue;
            };
            let (whole, value) = (origin.text(), changed.text());
            let mut all = Vec::from_iter(names.iter().map(|name| name.text()));
            all[index] = value;
            let ways = match copy.kind() {
                // A tuple can only be replaced whole.
                Kind::List => vec![
                    format!("{whole}[{index}] = {value}"),
                    format!("{whole} = ({})", all.join(", ")),
                ],
                Kind::Call => vec![format!("{whole} = {{{}}}", all.join(", "))],
                _ => vec![format!("{whole} = {value}")],
            };
            let cost = if names[index].text() == changed.text() {
                28
            } else {
                52
            };
            let mut ends = vec![(statement, cost)];
            let outer = statement
                .ancestors()
                .skip(1)
                .filter(|outer| outer.is_in(Kind::Block) && !outer.is(Kind::Function));
            ends.extend(outer.take(1).map(|outer| (outer, cost + 10)));
            for (end, cost) in ends {
                if self.is_usable_at(origin, end.range().end)
                    && self.is_usable_at(changed, end.range().end)
                {
                    for (cost, way) in (cost..).zip(&ways) {
                        let store = Splice::after(end, &self.statement(way));
                        self.add(Topic::Statement, cost, [store]);
                    }
                }
            }
        }
    }

    /// After `d = turned(piece.d)`, the piece still has its old direction.
    fn store_new_value(&mut self, statement: Node<'t>, name: Node<'t>, value: Node<'t>) {
        if !name.is(Kind::Name) || statement.enclosing(Kind::If).is_none() {
            return;
        }
        let is_origin = |part: &Node<'t>| {
            matches!(part.kind(), Kind::Member | Kind::Index)
                && *part != value
                && self.is_number(*part)
        };
        for origin in Vec::from_iter(value.descendants().filter(is_origin).take(2)) {
            if !origin.is_in(Kind::Call) {
                let store = self.statement(format!("{} = {}", origin.text(), name.text()));
                self.add(Topic::Statement, 46, [Splice::after(statement, &store)]);
            }
        }
    }

    /// After a loop has moved the pieces of a cell, that cell must be empty.
    fn empty_afterwards(&mut self, moving: Node<'t>) {
        let Some(block) = moving
            .parent()
            .filter(|block| block.is(Kind::Block) && block.parent().is_some())
        else {
            return;
        };
        let is_cell = |cell: &Node<'t>| {
            cell.is(Kind::Index)
                && cell.parts()[0].is(Kind::Index)
                && cell.role() != "left"
                && !cell
                    .parent()
                    .is_some_and(|outer| outer.is(Kind::Index) && outer.parts()[0] != *cell)
        };
        let is_before = |cell: &Node<'t>| {
            cell.range().start < moving.range().end && self.is_usable_at(*cell, moving.range().end)
        };
        let cells = Vec::from_iter(block.descendants().filter(is_cell).filter(is_before));
        let later = block
            .parts()
            .into_iter()
            .skip_while(|&other| other != moving);
        let later = later
            .take(2)
            .filter(|end| matches!(end.kind(), Kind::For | Kind::ForEach | Kind::Statement));
        // White and red may each have such a loop, and share what follows.
        let branches = block.parent().and_then(statement_of);
        for end in later.chain(branches.filter(|whole| whole.is(Kind::If))) {
            for &cell in &cells {
                if !self.is_usable_at(cell, end.range().end) {
                    continue;
                }
                let emptying = match self.is_number(cell) && !self.tree.is_python() {
                    true => format!("{} = 0", cell.text()),
                    false => format!("{}{}", cell.text(), self.tree.spelling(" = []", ".clear()")),
                };
                self.add(
                    Topic::Statement,
                    50,
                    [Splice::after(end, &self.statement(emptying))],
                );
            }
        }
    }
}
