//! Edits of operators, and of the order of the parts of an expression.

use super::{Editor, condition_of, is_comparison, is_logical, is_setting};
use crate::fix::edit::{Splice, Topic};
use crate::fix::syntax::{Kind, Node};

/// Each sign, and what it may have been meant to be.
const SIGNS: [(&str, &[(&str, i32)]); 25] = [
    ("<", &[("<=", 10), (">", 35), (">=", 45), ("==", 50)]),
    ("<=", &[("<", 10), (">=", 35), (">", 45), ("==", 45)]),
    (">", &[(">=", 10), ("<", 35), ("<=", 45), ("==", 50)]),
    (">=", &[(">", 10), ("<=", 35), ("<", 45), ("==", 45)]),
    ("==", &[(">=", 20), ("!=", 28), ("<=", 40), (">", 45)]),
    ("!=", &[("==", 28), ("<", 45), (">", 45)]),
    ("is", &[("==", 25), ("is not", 28)]),
    ("is not", &[("!=", 25), ("is", 28)]),
    ("in", &[("not in", 28)]),
    ("not in", &[("in", 28)]),
    ("&&", &[("||", 20)]),
    ("||", &[("&&", 20)]),
    ("and", &[("or", 20)]),
    ("or", &[("and", 20)]),
    ("+", &[("-", 30), ("*", 60)]),
    ("-", &[("+", 30)]),
    ("*", &[("+", 55)]),
    ("/", &[("%", 45), ("//", 25)]),
    ("//", &[("%", 45)]),
    ("%", &[("/", 45), ("//", 45)]),
    ("+=", &[("=", 28), ("-=", 30)]),
    ("-=", &[("+=", 30), ("=", 45)]),
    ("=", &[("+=", 40)]),
    ("++", &[("--", 40)]),
    ("--", &[("++", 40)]),
];

impl<'t> Editor<'t> {
    pub(super) fn edit_expression(&mut self, node: Node<'t>) {
        match node.kind() {
            Kind::Sign => self.change_sign(node),
            Kind::Number => self.change_number(node),
            Kind::Truth if !is_setting(node) => {
                let opposite = self.flipped(node).unwrap_or_default();
                self.replace(Topic::Number, 24, node, opposite);
            }
            Kind::Binary => {
                self.take_apart(node);
                self.regroup(node);
            }
            Kind::Unary if !node.text().starts_with('~') => {
                (node.parts().into_iter())
                    .for_each(|inner| self.replace(Topic::Operator, 32, node, inner.text()));
            }
            Kind::Arguments | Kind::List => {
                self.swap_neighbours(node);
                self.change_brackets(node);
                self.add_argument(node);
                self.remove_by_value(node);
                self.fill_initialiser(node);
                self.add_member(node);
                self.add_last_entry(node);
            }
            Kind::Index | Kind::Member | Kind::Call => self.rearrange_chain(node),
            Kind::Choice => {
                let branches = Vec::from_iter(
                    node.parts()
                        .into_iter()
                        .filter(|part| !is_comparison(part.without_brackets())),
                );
                if let [.., a, b] = branches[..] {
                    self.add(Topic::Order, 35, Splice::swap(a, b));
                }
            }
            Kind::Dimension => self.enlarge(node),
            _ => {}
        }
        if let Some(cost) = self.cost_as_bound(node) {
            for sign in ['+', '-'] {
                self.replace(
                    Topic::Number,
                    cost,
                    node,
                    format!("{} {sign} 1", node.text()),
                );
            }
        }
        self.add_term(node);
        if let Some(condition) = condition_of(node) {
            self.change_condition(condition);
        }
    }

    fn change_sign(&mut self, sign: Node<'t>) {
        let Some(whole) = sign
            .parent()
            .filter(|whole| matches!(whole.kind(), Kind::Binary | Kind::Assignment | Kind::Step))
        else {
            return;
        };
        let is_python = self.tree.is_python();
        let (_, others) = SIGNS
            .into_iter()
            .find(|(own, _)| *own == sign.text())
            .unwrap_or_default();
        for &(other, cost) in others {
            let is_spelled = other != if is_python { "/" } else { "//" };
            // A compiler refuses arithmetic on anything else, and compiling again takes long.
            let are_numbers = || whole.parts().into_iter().all(|side| self.is_number(side));
            let is_safe = is_python
                || is_logical(whole)
                || matches!(other, "==" | "!=" | "=")
                || whole.is(Kind::Step);
            let is_ordered = is_comparison(whole) && !matches!(sign.text(), "==" | "!=");
            if is_spelled
                && (is_safe
                    || is_ordered
                    || are_numbers()
                    || whole
                        .parts()
                        .pop()
                        .is_some_and(|right| right.is(Kind::Number)))
            {
                self.replace(Topic::Operator, cost, sign, other);
            }
        }
        if sign.text() == "=" && whole.ancestors().any(|around| around.role() == "condition") {
            self.replace(Topic::Operator, 10, sign, "==");
        } else if sign.text() == "==" && whole.is_in(Kind::Statement) {
            self.replace(Topic::Operator, 10, sign, "=");
        }
    }

    fn take_apart(&mut self, node: Node<'t>) {
        let Some((left, sign, right)) = node.sides() else {
            return;
        };
        let is_offset = matches!(sign, "+" | "-") && right.is(Kind::Number);
        if is_logical(node) {
            self.replace(Topic::Condition, 36, node, left.text());
            self.replace(Topic::Condition, 36, node, right.text());
        } else if is_offset
            || matches!(sign, "+" | "-" | "%" | "*")
                && (self.tree.is_python() || self.is_number(node))
        {
            self.replace(
                Topic::Number,
                if is_offset { 18 } else { 50 },
                node,
                left.text(),
            );
        }
        // The order of a sum matters only for lists and strings.
        if is_logical(node)
            || sign == "-" && !is_offset && self.is_number(node)
            || sign == "+" && !is_offset && self.tree.is_python()
        {
            self.add(Topic::Order, 38, Splice::swap(left, right));
        }
    }

    /// `a + b % c` for `(a + b) % c`, where the operators do not bind as their author thought.
    fn regroup(&mut self, node: Node<'t>) {
        let Some((left, sign, right)) = node.sides() else {
            return;
        };
        let is_bitwise = |sign| matches!(sign, "&" | "|" | "^" | "<<" | ">>");
        for inner in [left, right]
            .into_iter()
            .filter(|inner| inner.is(Kind::Binary))
        {
            let Some((a, inner_sign, b)) = inner.sides().filter(|sides| sides.1 != sign) else {
                continue;
            };
            let is_doubtful = is_logical(node) && is_logical(inner)
                || is_bitwise(sign) && !self.tree.is_java()
                || matches!(sign, "+" | "-" | "<<" | ">>")
                    && matches!(inner_sign, "%" | "*" | "/" | "//" | "+" | "-");
            let (start, end) = if inner == left { (b, right) } else { (left, a) };
            let (start, end) = (start.range().start, end.range().end);
            if is_doubtful {
                self.add(
                    Topic::Order,
                    36,
                    [
                        Splice::within(node, start..start, "("),
                        Splice::within(node, end..end, ")"),
                    ],
                );
            }
        }
    }

    /// In Python a list never equals a tuple.
    fn change_brackets(&mut self, list: Node<'t>) {
        let text = list.text();
        let Some(inside) = text
            .get(1..text.len() - 1)
            .filter(|_| self.tree.is_python() && list.is(Kind::List))
        else {
            return;
        };
        let cost = if list.parent().is_some_and(is_comparison) {
            24
        } else {
            60
        };
        match &text[..1] {
            "(" => self.replace(Topic::Copy, cost, list, format!("[{inside}]")),
            "[" if list.parts().len() == 2 => {
                self.replace(Topic::Copy, cost, list, format!("({inside})"))
            }
            _ => {}
        }
    }

    /// A parameter with a default lets a call leave it out unnoticed.
    fn add_argument(&mut self, list: Node<'t>) {
        let name = |node: Node<'t>| node.function_name().map(Node::text);
        let (Some(call), Some(last)) = (
            list.parent().filter(|_| list.is(Kind::Arguments)),
            list.parts().pop(),
        ) else {
            return;
        };
        let Some(called) =
            (self.tree.all(Kind::Function)).find(|&function| name(function) == name(call))
        else {
            return;
        };
        let parameters = called
            .descendants()
            .find(|part| part.role() == "parameters");
        let left_out = parameters.and_then(|all| all.parts().get(list.parts().len()).copied());
        let Some((own, usual)) = left_out.and_then(|one| {
            Some((
                one.all(Kind::Name).next()?,
                one.child("value").or(one.child("default_value"))?,
            ))
        }) else {
            return;
        };
        let passed_on = call.scope().mentions(own.text()).then_some(own.text());
        for value in self.flipped(usual).into_iter().chain(passed_on) {
            let end = last.range().end;
            self.add(
                Topic::Variable,
                20,
                [Splice::within(list, end..end, format!(", {value}"))],
            );
        }
    }

    /// Java's `list.remove(piece)` takes an `int` for a position.
    fn remove_by_value(&mut self, list: Node<'t>) {
        let name = list.parent().and_then(Node::function_name).map(Node::text);
        if let (Some("remove"), &[piece]) = (name, &list.parts()[..])
            && self.tree.is_java()
            && self.is_number(piece)
        {
            let boxed = format!("Integer.valueOf({})", piece.text());
            self.replace(Topic::Variable, 16, piece, boxed);
        }
    }

    fn swap_neighbours(&mut self, list: Node<'t>) {
        let parts = list.parts();
        let cost = if parts.len() > 5 { 58 } else { 36 };
        for (index, &a) in parts.iter().enumerate() {
            for &b in parts
                .iter()
                .skip(index + 1)
                .take(if parts.len() > 5 { 1 } else { 3 })
            {
                if self.tree.is_python()
                    || a.is(Kind::List) && b.is(Kind::List)
                    || self.is_number(a) && self.is_number(b)
                {
                    self.add(Topic::Order, cost, Splice::swap(a, b));
                }
            }
        }
    }

    /// `a[x][y]` for `a[y][x]`, and a link too many in `a.next.next` or `a.add(1).add(2)`.
    fn rearrange_chain(&mut self, node: Node<'t>) {
        let parts = node.parts();
        match (node.kind(), &parts[..]) {
            (Kind::Index, &[inner, second]) if second.is(Kind::Slice) => {
                self.replace(Topic::Copy, 42, node, inner.text());
                if let Some(first) = inner.parts().pop().filter(|first| first.is(Kind::Slice)) {
                    self.add(Topic::Order, 20, Splice::swap(first, second));
                }
            }
            (Kind::Index, &[inner, second]) if inner.is(Kind::Index) => {
                if let Some((_, _, first)) = inner.sides() {
                    self.add(Topic::Order, 30, Splice::swap(first, second));
                }
            }
            (Kind::Member, &[object, field]) => {
                // A field that links objects is assigned something that has that field too.
                let links = |other: Node<'_>| {
                    other.role() == "left" && other.text().ends_with(field.text())
                };
                if !self.is_number(node)
                    && node.role() == "right"
                    && self.tree.all(Kind::Member).any(links)
                {
                    self.replace(Topic::Link, 30, node, object.text());
                }
                self.lengthen_chain(node, object);
            }
            (Kind::Call, &[object, name, _])
                if node.role() == "object" && name.is(Kind::Field) && object.is(Kind::Call) =>
            {
                self.replace(Topic::Link, 24, node, object.text());
            }
            _ => {}
        }
    }
}
