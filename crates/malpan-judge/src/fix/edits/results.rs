//! Edits where a value is worked out and then lost.

use super::{Editor, stores};
use crate::fix::edit::{Topic, indentation};
use crate::fix::syntax::{Kind, Node};
use crate::language::Language;

impl<'t> Editor<'t> {
    pub(super) fn use_result(&mut self, statement: Node<'t>) {
        let Some(&value) = statement.parts().first() else {
            return;
        };
        if self.tree.is_python() {
            self.keep_list(value);
        }
        if value.is(Kind::Call) {
            self.keep_returned(statement, value);
        }
        for (place, new) in stores(value) {
            let is_returned = |jump: Node<'t>| {
                jump.parts()
                    .pop()
                    .is_some_and(|own| own.text() == place.text())
            };
            if place.ancestors().any(Node::is_loop)
                && place.scope().all(Kind::Jump).any(is_returned)
            {
                self.keep_best(place, new);
            }
        }
    }

    /// `a.reverse`, `reversed(a)`, `a[::-1]` and `a[i:].clear()` change nothing, and sorting backwards is no reversal.
    fn keep_list(&mut self, value: Node<'t>) {
        let argument = value.child("arguments").and_then(|list| list.parts().pop());
        let text = value.text();
        let is_reversed =
            text.starts_with("reversed(") || value.is(Kind::Index) && text.ends_with("-1]");
        match argument.or(value.child("value")) {
            Some(list) if is_reversed => {
                self.replace(
                    Topic::Copy,
                    8,
                    value,
                    format!("{0} = {0}[::-1]", list.text()),
                );
            }
            _ if text.ends_with(".sort(reverse=True)") => {
                self.replace(
                    Topic::Order,
                    20,
                    value,
                    text.replace("sort(reverse=True)", "reverse()"),
                );
            }
            _ if text.ends_with(":].clear()") => {
                let slice = text.trim_end_matches(".clear()");
                self.replace(Topic::Copy, 8, value, format!("del {slice}"));
            }
            _ if matches!(value.kind(), Kind::Member | Kind::Name) => {
                self.replace(Topic::Statement, 4, value, format!("{text}()"));
            }
            _ => {}
        }
    }

    /// One of the program's own functions returns something, and this call drops it.
    fn keep_returned(&mut self, statement: Node<'t>, call: Node<'t>) {
        let name = |node: Node<'t>| node.function_name().map(Node::text);
        let mut functions = self.tree.all(Kind::Function);
        let Some(called) = functions.find(|&function| name(function) == name(call)) else {
            return;
        };
        let returned = called
            .all(Kind::Jump)
            .filter(|jump| jump.text().starts_with("return"));
        let returned = Vec::from_iter(returned.filter_map(|jump| jump.parts().pop()));
        if returned.is_empty() {
            return;
        }
        if returned.iter().any(|value| value.is(Kind::Truth)) {
            let refusals = self.refusals(statement).into_iter().map(|(way, _)| way);
            let leaves =
                (statement.ancestors().any(Node::is_loop)).then(|| vec![self.statement("break")]);
            for refusal in refusals.chain(leaves) {
                for test in [call.text().to_owned(), self.negated(call)] {
                    let stop = self.guarded(&test, &refusal, statement);
                    let stop = stop.replace('\n', &format!("\n{}", indentation(statement)));
                    self.replace(Topic::Statement, 24, statement, stop);
                }
            }
            return;
        }
        let is_meant =
            |name: &str| call.mentions(name) || returned.iter().any(|value| value.text() == name);
        let kind = called
            .child("type")
            .map(|kind| kind.text().replace(' ', ""));
        let near = self.variables.near(call).filter(|own| {
            let fits = match &kind {
                Some(kind) => own.shape.trim_end_matches('*') == kind,
                None => own.is_number() || call.mentions(own.name()),
            };
            fits && !own.is_constant()
        });
        for (name, is_number) in Vec::from_iter(near.map(|own| (own.name(), own.is_number()))) {
            let cost = if is_meant(name) {
                20
            } else {
                44 + self.distance(call, name)
            };
            let best = self.larger(name, call.text()).filter(|_| is_number);
            for value in best.into_iter().chain([call.text().to_owned()]) {
                self.replace(Topic::Statement, cost, call, format!("{name} = {value}"));
            }
        }
    }

    /// A variable for the best result takes only a better one.
    pub(super) fn keep_best(&mut self, place: Node<'t>, value: Node<'t>) {
        let guard = place
            .enclosing(Kind::If)
            .and_then(|branch| branch.child("condition"));
        let is_plain = !value.mentions(place.text())
            && !guard.is_some_and(|test| test.mentions(place.text()))
            && !matches!(value.kind(), Kind::Number | Kind::Truth)
            && !value.text().contains("next")
            && self.is_number(place);
        if let Some(best) = self.larger(place.text(), value.text()).filter(|_| is_plain) {
            self.replace(Topic::Statement, 24, value, best);
        }
    }

    fn larger(&self, a: &str, b: &str) -> Option<String> {
        match self.tree.source.language {
            Language::C => None,
            Language::Java => Some(format!("Math.max({a}, {b})")),
            _ => Some(format!("max({a}, {b})")),
        }
    }
}
