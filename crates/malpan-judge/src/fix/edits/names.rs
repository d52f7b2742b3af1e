//! Edits that put one variable, field or function in the place of another.

use super::{Editor, is_comparison, is_logical, is_setting, is_tied, statement_of};
use crate::fix::edit::{Splice, Topic};
use crate::fix::syntax::{Kind, Node, Variable};

/// Names from the libraries that are taken for each other.
const SIBLINGS: [&str; 4] = ["max min", "first second", "front back", "begin end"];
const AT_EITHER_END: [&str; 12] = [
    "push_back push_front",
    "pop_back pop_front",
    "append appendleft extend",
    "extend extendleft",
    "pop popleft",
    "add addFirst addLast push",
    "offer offerFirst offerLast",
    "poll pollFirst pollLast",
    "peek poll",
    "peekLast pollLast",
    "peek peekFirst peekLast getFirst getLast",
    "removeFirst removeLast",
];

/// Functions of the libraries that give a number.
const COUNTS: &str = "len size length index indexOf count int parseInt nextInt abs max min sum";

impl<'t> Editor<'t> {
    pub(super) fn edit_name(&mut self, node: Node<'t>) {
        let is_declared =
            || !self.tree.is_python() && self.variables.all().any(|own| own.declared == node);
        match node.kind() {
            Kind::Name | Kind::Field
                if is_declared() || node.is_in(Kind::Parameters) || node.is_in(Kind::Outer) =>
            {
                return;
            }
            Kind::Name => self.use_other_variable(node),
            Kind::Field => {
                for field in self.variables.fellow_fields(node.text()) {
                    self.replace(Topic::Variable, 40, node, field);
                }
            }
            Kind::Index | Kind::Arguments | Kind::List => return self.use_other_pair(node),
            Kind::Number => return self.use_variable_for_number(node),
            Kind::Call => return self.use_iterator_for_end(node),
            _ => return,
        }
        let object = node.parent().and_then(|call| call.all(Kind::Name).next());
        let shape = object
            .and_then(|name| self.variables.named(name))
            .map_or("", |own| &own.shape);
        let has_two_ends = self.tree.is_python()
            || ["eque", "LinkedList", "list<"]
                .iter()
                .any(|word| shape.contains(word));
        let families = SIBLINGS
            .iter()
            .chain(AT_EITHER_END.iter().filter(|_| has_two_ends))
            .map(|names| names.split(' '));
        for sibling in families
            .filter(|names| names.clone().any(|name| name == node.text()))
            .flatten()
        {
            if self.variables.named(node).is_none() {
                self.replace(Topic::Variable, 34, node, sibling);
            }
        }
    }

    fn use_other_variable(&mut self, node: Node<'t>) {
        let Some(own) = self.variables.named(node).filter(|own| own.shape != "auto") else {
            return;
        };
        // An edit of a loop's step needs a copy of the whole loop, so only counters are tried.
        let is_step = node.ancestors().any(|around| around.role() == "update");
        let is_counter = |other: &Variable<'_>| {
            other
                .declared
                .ancestors()
                .take(4)
                .any(|around| around.is(Kind::For))
        };
        // In Python the shape is only a guess, and a container that is just passed on or searched hides it.
        let is_searched = (node.parent().and_then(Node::sides))
            .is_some_and(|(_, sign, right)| sign.ends_with("in") && right == node);
        let is_passed_on = self.tree.is_python() && (node.is_in(Kind::Arguments) || is_searched);
        let others = self.variables.near(node);
        let others = others.filter(|other| {
            (other.shape == own.shape || is_passed_on)
                && other.name() != own.name()
                && (!is_step || is_counter(other))
        });
        let others = others.filter(|other| !is_written(node) || !other.is_constant());
        // The same test twice in one condition, or a variable that is never used, is rarely meant.
        let is_twice = |part: Node<'t>| {
            part.parent().is_some_and(|whole| {
                is_logical(whole)
                    && whole
                        .descendants()
                        .any(|other| other != part && other.text() == part.text())
            })
        };
        let is_repeated = node.ancestors().any(is_twice);
        let is_unused = |other: &Variable<'t>| {
            self.tree
                .all(Kind::Name)
                .filter(|name| name.text() == other.name())
                .count()
                == 1
                && other.name().len() > 1
        };
        let cost = |other: &Variable<'t>| {
            let are_alike = is_akin(own.name(), other.name())
                || statement_of(own.declared)
                    .is_some_and(|one| Some(one) == statement_of(other.declared));
            44 + self.distance(node, other.name()) + if other.shape == own.shape { 0 } else { 30 }
                - if are_alike { 12 } else { 0 }
                - if is_repeated || is_unused(other) {
                    20
                } else {
                    0
                }
        };
        let may_be_zero = own.is_number() && !is_written(node);
        let line = statement_of(node)
            .into_iter()
            .flat_map(|statement| statement.all(Kind::Name));
        let uses = Vec::from_iter(
            line.filter(|other| other.text() == node.text() && other.line() == node.line()),
        );
        for (name, cost) in Vec::from_iter(others.map(|other| (other.name(), cost(other)))) {
            self.replace(Topic::Variable, cost, node, name);
            if uses.len() > 1
                && uses[0] == node
                && uses
                    .iter()
                    .all(|&each| is_written(node) || !is_written(each))
            {
                self.add(
                    Topic::Variable,
                    cost + 2,
                    Vec::from_iter(uses.iter().map(|&each| Splice::replace(each, name))),
                );
            }
        }
        if may_be_zero {
            self.replace(Topic::Number, 72, node, 0);
        }
    }

    /// A row and a column go together, as in `[x][y]` for `[nx][ny]`.
    fn use_other_pair(&mut self, node: Node<'t>) {
        let Some([row, column]) =
            pair(node).filter(|_| node.role() != "left" || node.is(Kind::Index))
        else {
            return;
        };
        let is_other = |&[a, b]: &[Node<'t>; 2]| {
            a.text() != row.text()
                && b.text() != column.text()
                && [a, b]
                    .iter()
                    .all(|&own| self.is_usable_at(own, node.range().start))
        };
        let others = node.scope().descendants().filter_map(pair).filter(is_other);
        for [a, b] in Vec::from_iter(others.take(40)) {
            let distance = (a.line().abs_diff(node.line()) as i32).min(30);
            self.add(
                Topic::Variable,
                30 + distance,
                [
                    Splice::replace(row, a.text()),
                    Splice::replace(column, b.text()),
                ],
            );
        }
    }

    fn use_variable_for_number(&mut self, node: Node<'t>) {
        let is_computed = node.enclosing(Kind::Function).is_some() || self.tree.is_python();
        let is_plausible = !node.is_in(Kind::List)
            && !is_setting(node)
            && node.number().is_some_and(|value| value.abs() <= 12);
        let visible = self.variables.near(node);
        let names = Vec::from_iter(
            visible
                .filter(|other| other.is_number() && is_computed && is_plausible)
                .map(Variable::name),
        );
        for name in names {
            let distance = self.distance(node, name);
            // A loop or a slice that begins at 0 may have been meant to begin at the piece.
            if distance < 20 || node.text() == "0" {
                self.replace(
                    Topic::Variable,
                    if node.is_in(Kind::Slice) { 40 } else { 60 } + distance,
                    node,
                    name,
                );
            }
        }
    }

    /// `v.begin()` is the bottom of the stack, where the piece's own place was meant.
    fn use_iterator_for_end(&mut self, call: Node<'t>) {
        let is_end = matches!(call.function_name().map(Node::text), Some("begin" | "end"));
        if !is_end || !call.is_in(Kind::Arguments) {
            return;
        }
        let near = self.variables.near(call);
        let iterators = near.filter(|own| own.shape == "auto" || own.shape.ends_with("iterator"));
        for name in Vec::from_iter(iterators.map(Variable::name)) {
            self.replace(Topic::Variable, 36, call, name);
        }
    }

    /// How far it is to the nearest use of a name, from 0 to 30.
    pub(super) fn distance(&self, node: Node<'t>, name: &str) -> i32 {
        let uses = node
            .scope()
            .all(Kind::Name)
            .filter(|other| other.text() == name);
        let lines = uses.map(|other| other.line().abs_diff(node.line())).min();
        lines.map_or(30, |lines| 2 * lines.min(12) as i32)
    }

    /// Whether an expression seems to be a whole number.
    pub(super) fn is_number(&self, node: Node<'t>) -> bool {
        let shape_of = |name: Node<'_>| match name.kind() {
            Kind::Field => self.variables.all().find(|own| own.name() == name.text()),
            _ => self.variables.named(name),
        };
        match node.kind() {
            Kind::Number => true,
            Kind::Name => shape_of(node).is_some_and(Variable::is_number),
            Kind::Binary => {
                !is_comparison(node)
                    && !is_logical(node)
                    && node.parts().into_iter().all(|part| self.is_number(part))
            }
            Kind::Brackets => node.parts().into_iter().all(|part| self.is_number(part)),
            Kind::Member => node
                .parts()
                .pop()
                .is_some_and(|field| match shape_of(field) {
                    Some(field) => field.is_number(),
                    None => matches!(field.text(), "first" | "second" | "length"),
                }),
            Kind::Call => (node.function_name())
                .is_some_and(|name| COUNTS.split(' ').any(|own| own == name.text())),
            Kind::Index if self.tree.is_python() => {
                !node.is_in(Kind::Index) || node.role() == "subscript"
            }
            Kind::Index => {
                let chain = std::iter::successors(Some(node), |inner| {
                    inner.is(Kind::Index).then(|| inner.parts()[0])
                });
                let (depth, base) = chain.enumerate().last().unwrap_or((0, node));
                let base = if base.is(Kind::Member) {
                    base.parts().pop().unwrap_or(base)
                } else {
                    base
                };
                shape_of(base).is_some_and(|array| {
                    let dimensions = array.shape.matches(['[', '<']).count();
                    dimensions == depth
                        && array
                            .shape
                            .trim_end_matches(['[', ']', '>'])
                            .ends_with("int")
                })
            }
            _ => false,
        }
    }
}

/// Two different variables or fields that stand side by side, as indices, arguments or in a list.
fn pair(node: Node<'_>) -> Option<[Node<'_>; 2]> {
    let two = match (node.kind(), &node.parts()[..]) {
        (Kind::Index, &[inner, column]) if inner.is(Kind::Index) => [inner.sides()?.2, column],
        (Kind::Arguments | Kind::List, &[row, column, ..]) => [row, column],
        _ => return None,
    };
    let is_simple = two
        .iter()
        .all(|own| matches!(own.kind(), Kind::Name | Kind::Member));
    let are_alike = is_akin(two[0].text(), two[1].text()) || node.is(Kind::Index);
    (is_simple && are_alike && two[0].text() != two[1].text()).then_some(two)
}

fn is_written(name: Node<'_>) -> bool {
    let is_stored = name.role() == "left" && name.is_in(Kind::Assignment);
    let sign = name.parent().and_then(Node::sign).map(Node::text);
    is_stored
        || is_tied(name)
        || matches!(sign, Some("++" | "--"))
        || matches!(sign, Some(">>" | "&")) && name.role() != "left"
}

/// As `x` and `y`, `nx` and `ny`, or `x` and `nx`.
fn is_akin(a: &str, b: &str) -> bool {
    let (a, b) = (a.to_lowercase(), b.to_lowercase());
    let differing = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    a.len() == b.len() && differing <= 1 || a.ends_with(&b) || b.ends_with(&a)
}
