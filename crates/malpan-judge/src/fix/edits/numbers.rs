//! Edits of numbers, bounds and the sizes of arrays.

use super::{Editor, is_comparison, is_setting, is_tied};
use crate::fix::edit::{Splice, Topic};
use crate::fix::syntax::{Kind, Node, Variable};

/// Functions whose arguments are positions or bounds.
const TAKE_BOUNDS: &str = "range get remove pop insert subList substring substr set";

impl<'t> Editor<'t> {
    pub(super) fn change_number(&mut self, node: Node<'t>) {
        let Some(value) = node
            .number()
            .filter(|value| value.abs() < 1 << 30 && !is_setting(node))
        else {
            return;
        };
        // A pointer is compared with 0 too.
        let is_of_pointer = |test: Node<'t>| {
            value == 0 && test.text().contains("->") && !self.is_number(test.parts()[0])
        };
        if node
            .parent()
            .filter(|&test| is_comparison(test))
            .is_some_and(is_of_pointer)
        {
            return;
        }
        let is_bound = node.parent().is_some_and(is_comparison) || self.is_in_bounds_call(node);
        let near = match node.parent().map_or(0, |parent| parent.parts().len()) {
            _ if is_bound => 16,
            0..=5 => 26,
            _ => 44,
        };
        let mut others = vec![(value - 1, near), (value + 1, near), (-value, near + 12)];
        match value {
            // Colours, directions and pieces are told apart by small numbers.
            -1..=4 => others.extend((0..=4).map(|other| (other, near + 28))),
            // A digit too few, or too many.
            99..=101 => others.push((value + 900, 20)),
            9999..=10001 => others.push((value - 9000, 20)),
            _ => others.extend([(value - 2, near + 30), (value + 2, near + 30)]),
        }
        let is_subtracted = self.tree.source.text[..node.range().start]
            .trim_end()
            .ends_with(['-', '+']);
        let is_position = node.is_in(Kind::Index) && !self.tree.is_python();
        for (other, cost) in others {
            // Nobody writes `x - 0` or `x - -1`.
            if !(is_subtracted && other <= 0 || is_position && other < 0) {
                self.replace(
                    if value > 5 && !is_bound {
                        Topic::BoardNumber
                    } else {
                        Topic::Number
                    },
                    cost,
                    node,
                    other,
                );
            }
        }
        let mut strings = self.tree.all(Kind::Text).map(Node::text);
        let quoted = strings.find(|text| {
            text.get(1..text.len().saturating_sub(1))
                .is_some_and(|inner| inner.parse::<u8>().is_ok())
        });
        if let Some(example) = quoted.filter(|_| is_bound && (0..10).contains(&value)) {
            self.replace(
                Topic::Number,
                18,
                node,
                format!("{0}{value}{0}", &example[..1]),
            );
        }
    }

    /// Adds what a position or a range has left out.
    pub(super) fn add_term(&mut self, node: Node<'t>) {
        let name = node
            .function_name()
            .filter(|_| node.is(Kind::Call))
            .map(Node::text);
        let is_value = matches!(node.role(), "right" | "value")
            && !node.is_in(Kind::Binary)
            && !node.is_in(Kind::Index)
            && self.is_number(node);
        let cost = match name {
            Some("begin" | "rend") if node.is_in(Kind::Arguments) => Some(36),
            _ => (is_value && !node.is(Kind::Number)).then_some(70),
        };
        let sign = if name == Some("rend") { '-' } else { '+' };
        let visible = self
            .variables
            .near(node)
            .filter(|own| own.is_number() && cost.is_some());
        let with_use = |own: &Variable<'t>| (own.name(), self.variables.is_unused(own));
        for (term, is_unused) in Vec::from_iter(visible.map(with_use)) {
            let distance = self.distance(node, term);
            if let Some(cost) = cost.filter(|_| distance <= 6 || is_unused) {
                self.replace(
                    Topic::Variable,
                    if is_unused { 20 } else { cost } + distance,
                    node,
                    format!("{} {sign} {term}", node.text()),
                );
            }
        }
        // One piece is taken off, where all above it should be.
        let arguments = node.child("arguments").map_or(Vec::new(), Node::parts);
        let object = node
            .child("function")
            .and_then(Node::sides)
            .map(|(object, dot, _)| format!("{}{dot}", object.text()));
        if let (Some("erase"), &[first], Some(object)) = (name, &arguments[..], object) {
            self.replace(
                Topic::Number,
                30,
                first,
                format!("{}, {object}end()", first.text()),
            );
        } else if node.role() == "subscript"
            && matches!(node.kind(), Kind::Name | Kind::Binary)
            && node.parent().is_some_and(|index| !index.is_in(Kind::Index))
        {
            self.replace(Topic::Number, 58, node, format!("{}:", node.text()));
            self.replace(Topic::Number, 62, node, format!(":{}", node.text()));
        }
    }

    /// Makes room in every dimension of an array at once.
    pub(super) fn enlarge(&mut self, node: Node<'t>) {
        let Some(whole) = node.parent().filter(|whole| !whole.is(Kind::Dimension)) else {
            return;
        };
        let whole = if self.tree.is_java() { whole } else { node };
        let sizes = whole
            .all(Kind::Dimension)
            .filter_map(|dimension| dimension.parts().pop());
        let sizes = Vec::from_iter(sizes.filter(|size| size.role() != "declarator"));
        let larger = |&size: &Node<'_>| match size.number() {
            Some(number) => Splice::replace(size, number + 1),
            None => Splice::replace(size, format!("{} + 1", size.text())),
        };
        // One of the limits of the problem, where the indices begin at 1.
        let is_tight = sizes
            .iter()
            .any(|size| matches!(size.number(), Some(10 | 12 | 32)));
        if !sizes.is_empty() {
            self.add(
                Topic::ArraySize,
                if is_tight { 30 } else { 70 },
                Vec::from_iter(sizes.iter().map(larger)),
            );
        }
    }

    /// `int a[4] = {1}` gives only the first element that value.
    pub(super) fn fill_initialiser(&mut self, list: Node<'t>) {
        let array = list.parent().and_then(|whole| whole.child("declarator"));
        let size = array.and_then(|array| array.child("size")?.number());
        if let (Some(size @ 2..=11), &[only]) = (size, &list.parts()[..])
            && only.number().is_some_and(|value| value != 0)
        {
            let values = vec![only.text(); size as usize].join(", ");
            self.add(
                Topic::Number,
                -1,
                [Splice::within(list, only.range(), values)],
            );
        }
    }

    /// A table of scores may lack the 0 of Finish.
    pub(super) fn add_last_entry(&mut self, list: Node<'t>) {
        let entries = list.parts();
        if let [_, _, _, .., last] = entries[..]
            && list.is(Kind::List)
            && last.number().is_some_and(|score| score >= 35)
        {
            let end = last.range().end;
            self.add(
                Topic::ArraySize,
                20,
                [Splice::within(list, end..end, ", 0")],
            );
        }
    }

    /// In `cell in [22, 24]`, one of the cells may have been left out.
    pub(super) fn add_member(&mut self, list: Node<'t>) {
        let is_asked = list.is(Kind::List) && list.parent().is_some_and(is_comparison);
        let last = list.parts().pop().filter(|_| is_asked);
        let Some((end, value)) = last.and_then(|last| Some((last.range().end, last.number()?)))
        else {
            return;
        };
        // Some number their cells far beyond 40, and have the missing one in another place.
        let own = self.tree.all(Kind::Number).filter_map(Node::number);
        let own = Vec::from_iter(own.filter(|other| (41..1000).contains(other)));
        for other in (0..=40).chain(own).filter(|_| value > 4) {
            let cost = 40 + value.abs_diff(other).min(20) as i32;
            self.add(
                Topic::Number,
                cost,
                [Splice::within(list, end..end, format!(", {other}"))],
            );
        }
    }

    /// The cost of adding or taking 1, if this is a place for that.
    pub(super) fn cost_as_bound(&self, node: Node<'t>) -> Option<i32> {
        let parent = node.parent()?;
        let is_offset = node
            .sides()
            .is_some_and(|(_, _, right)| node.is(Kind::Binary) && right.is(Kind::Number));
        let is_sum = node
            .sign()
            .is_some_and(|sign| node.is(Kind::Binary) && matches!(sign.text(), "+" | "-"));
        if !(node.is_place() || node.is(Kind::Call) || is_sum)
            || is_offset
            || is_tied(node)
            || !self.is_number(node)
            || node.role() == "left" && !parent.is(Kind::Binary)
        {
            return None;
        }
        match parent.kind() {
            Kind::Slice => Some(30),
            Kind::Arguments if self.is_in_bounds_call(node) => Some(30),
            Kind::Binary if is_comparison(parent) && node != parent.parts()[0] => Some(46),
            Kind::Index if node != parent.parts()[0] => Some(52),
            Kind::Assignment | Kind::Declarator
                if !matches!(node.role(), "declarator" | "name") =>
            {
                Some(50)
            }
            Kind::Arguments | Kind::List | Kind::Jump => Some(54),
            Kind::Binary if parent.sign()?.text() == "<<" && node.role() == "right" => Some(54),
            _ => None,
        }
    }

    fn is_in_bounds_call(&self, node: Node<'t>) -> bool {
        let call = node
            .parent()
            .filter(|list| list.is(Kind::Arguments))
            .and_then(Node::parent);
        (call.and_then(Node::function_name))
            .is_some_and(|name| TAKE_BOUNDS.split(' ').any(|own| own == name.text()))
    }
}
