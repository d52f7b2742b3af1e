//! Edits that negate a condition, or add a test to it.

use super::finish::is_about_finish;
use super::{Editor, conjunct, operand, stores, tests};
use crate::fix::edit::Topic;
use crate::fix::syntax::{Kind, Node};

impl<'t> Editor<'t> {
    /// Negates a condition, or adds to it a test that the function makes elsewhere.
    pub(super) fn change_condition(&mut self, condition: Node<'t>) {
        for test in tests(condition).filter(|&test| test.is_place() || test.is(Kind::Call)) {
            self.replace(Topic::Condition, 34, test, self.negated(test));
        }
        let start = condition.range().start;
        let is_usable = |&test: &Node<'t>| {
            let is_known = |name: Node<'_>| {
                self.variables.named(name).is_none_or(|own| {
                    self.variables
                        .visible_at(start)
                        .any(|seen| seen.declared == own.declared)
                })
            };
            !condition.range().contains(&test.range().start)
                && !test.is(Kind::Truth)
                && test.all(Kind::Name).all(is_known)
        };
        let others = Vec::from_iter(tests(condition.scope()).filter(is_usable));
        let own = conjunct(condition);
        let [and, or] = self.tree.spelling(["and", "or"], ["&&", "||"]);
        if let Some(test) = is_first_round(condition) {
            self.replace(
                Topic::Condition,
                40,
                condition,
                format!("{test} {and} {own}"),
            );
        }
        for test in others {
            let (topic, cost) = if is_about_finish(test) {
                (Topic::FinishTest, 44)
            } else {
                (Topic::Condition, 58)
            };
            let cost = cost + (test.line().abs_diff(condition.line()) as i32).min(20);
            for (added, extra) in [(test.text().to_owned(), 0), (self.negated(test), 4)] {
                self.replace(
                    topic,
                    cost + extra,
                    condition,
                    format!("{own} {and} {added}"),
                );
                self.replace(
                    topic,
                    cost + extra + 6,
                    condition,
                    format!("{} {or} {added}", condition.text()),
                );
            }
        }
    }

    pub(super) fn negated(&self, test: Node<'_>) -> String {
        let opposites = [
            ("==", "!="),
            ("<", ">="),
            (">", "<="),
            ("is", "is not"),
            ("in", "not in"),
        ];
        let mut both_ways = opposites.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        let opposite = test.sides().and_then(|(left, sign, right)| {
            Some((left, both_ways.find(|pair| pair.0 == sign)?.1, right))
        });
        match (opposite, &test.parts()[..]) {
            (Some((left, sign, right)), _) => format!("{} {sign} {}", left.text(), right.text()),
            (_, &[inner]) if test.is(Kind::Unary) => inner.text().to_owned(),
            _ => format!("{}{}", self.tree.spelling("not ", "!"), operand(test)),
        }
    }
}

/// The test for the first round of the loop around a branch, as a blue cell needs it.
fn is_first_round(condition: Node<'_>) -> Option<String> {
    let branch = condition
        .ancestors()
        .find(|around| around.role() == "condition")?
        .parent()?;
    let repeated = branch.ancestors().find(|around| around.is_loop());
    let repeated = repeated.filter(|_| branch.is(Kind::If))?;
    let (counter, first) = match repeated.child("right") {
        Some(range) if range.function_name()?.text() == "range" => {
            let bounds = range.child("arguments")?.parts();
            let first = if bounds.len() > 1 {
                bounds[0].text()
            } else {
                "0"
            };
            (repeated.child("left")?, first)
        }
        _ => {
            let head = repeated.child("initializer").or(repeated.child("init"))?;
            let (counter, first) = head.descendants().flat_map(stores).next()?;
            (counter, first.text())
        }
    };
    Some(format!("{} == {first}", counter.text()))
}
