//! Edits that add the turn limit, or the counting of turns.

use malpan_core::stacking::LAST_TURN;

use super::{Editor, is_comparison};
use crate::fix::edit::{Splice, Topic};
use crate::fix::syntax::{Kind, Node};

impl<'t> Editor<'t> {
    /// A variable that is compared with the turn limit must grow.
    pub(super) fn count_turns(&mut self, repeated: Node<'t>) {
        let body = repeated.child("body").filter(|body| body.is(Kind::Block));
        let body = body.map_or(Vec::new(), Node::parts);
        let Some((&first, &last)) = body.first().zip(body.last()) else {
            return;
        };
        let is_limit = |number: i64| number.abs_diff(LAST_TURN.into()) <= 1;
        let is_changed = |name: Node<'_>| {
            let changes = repeated.descendants();
            let mut changes =
                changes.filter(|node| node.is(Kind::Step) || node.is(Kind::Assignment));
            changes.any(|change| change.parts()[0].text() == name.text())
        };
        let tests = repeated.descendants().filter(|&node| is_comparison(node));
        let counters = tests
            .filter_map(Node::sides)
            .flat_map(|(left, _, right)| [(left, right), (right, left)])
            .filter(|(name, bound)| name.is(Kind::Name) && bound.number().is_some_and(is_limit));
        for (counter, _) in counters.filter(|&(name, _)| !is_changed(name)) {
            let step = counter.text().to_owned() + self.tree.spelling(" += 1", "++;");
            self.add(Topic::Statement, 0, [Splice::before(first, &step)]);
            self.add(Topic::Statement, 0, [Splice::after(last, &step)]);
        }
    }

    pub(super) fn limit_turns(&mut self, repeated: Node<'t>) {
        let Some((condition, body)) = repeated.child("condition").zip(repeated.child("body"))
        else {
            return;
        };
        let condition = condition.without_brackets();
        let counts = |node: &Node<'_>| {
            node.is(Kind::Step)
                || node.is(Kind::Assignment) && node.text().replace(' ', "").ends_with("+=1")
        };
        let counters = repeated
            .descendants()
            .filter(counts)
            .map(|step| step.parts()[0]);
        let counters = Vec::from_iter(counters.filter(|&counter| {
            counter.is(Kind::Name) && self.is_usable_at(counter, repeated.range().start)
        }));
        let is_endless = matches!(condition.text(), "True" | "true" | "1");
        for counter in counters.into_iter().map(Node::text) {
            for (sign, over) in [("<=", ">"), ("<", ">=")] {
                let limit = format!("{counter} {sign} {LAST_TURN}");
                let limited = format!(
                    "{limit} {} {}",
                    self.tree.spelling("and", "&&"),
                    super::operand(condition)
                );
                self.replace(
                    Topic::TurnLimit,
                    40,
                    condition,
                    if is_endless { limit } else { limited },
                );
                let Some(&first) = body.parts().first().filter(|_| body.is(Kind::Block)) else {
                    continue;
                };
                let leave = self.statement("break");
                let mut endings = vec![vec![
                    self.statement(format!("{counter} = -1")),
                    leave.clone(),
                ]];
                if (repeated.scope().child("type")).is_none_or(|kind| kind.text() != "void") {
                    endings.push(vec![self.statement("return -1")]);
                }
                // The turn is printed where the game ends, so -1 can be printed in the same way.
                let prints = repeated.scope().all(Kind::Statement).filter(|statement| {
                    ["print", "cout"]
                        .iter()
                        .any(|word| statement.text().contains(word))
                });
                let printing = prints.filter_map(|statement| {
                    let name = statement
                        .all(Kind::Name)
                        .find(|name| name.text() == counter)?;
                    Some(crate::fix::edit::spliced(
                        statement.text(),
                        statement.range().start,
                        [(name.range(), "-1")],
                    ))
                });
                endings.extend(printing.take(1).map(|print| vec![print, leave.clone()]));
                for ending in endings {
                    let stop =
                        self.guarded(&format!("{counter} {over} {LAST_TURN}"), &ending, first);
                    self.add(Topic::TurnLimit, 44, [Splice::before(first, &stop)]);
                }
            }
        }
    }
}
