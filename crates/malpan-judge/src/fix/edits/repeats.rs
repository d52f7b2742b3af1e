//! Edits that repeat a statement which the program has in another place.

use super::statements::ends_in_jump;
use super::{Editor, MOST_LINES, statement_of, statements, stores};
use crate::fix::edit::{Splice, Topic, indentation};
use crate::fix::syntax::{Kind, Node};

impl<'t> Editor<'t> {
    pub(super) fn repeat_statement(&mut self, node: Node<'t>) {
        if node.is(Kind::Function) {
            return self.fill_from_twins(node);
        } else if !node.is_in(Kind::Block) {
            return;
        }
        if node.is(Kind::If) {
            self.fill_from_same_test(node);
            let bodies = branches(node);
            for &from in &bodies {
                for &to in bodies.iter().filter(|&&to| to != from) {
                    self.fill_branch(from, to);
                }
            }
        } else if node.is_loop() {
            self.leave_outer_loop(node);
        } else if node.is(Kind::Statement) {
            self.follow_change(node);
        }
    }

    /// Functions with the same parameters, such as one for white and one for red, are like two branches.
    fn fill_from_twins(&mut self, function: Node<'t>) {
        let parameters = |function: Node<'t>| function.all(Kind::Parameters).next();
        let own = parameters(function).filter(|list| !list.parts().is_empty());
        let twins = self.tree.all(Kind::Function).filter(|&other| {
            other != function
                && own
                    .zip(parameters(other))
                    .is_some_and(|(a, b)| is_same(a, b))
        });
        for twin in twins.take(3) {
            if let Some((from, to)) = twin.child("body").zip(function.child("body")) {
                self.fill_branch(from, to);
            }
        }
    }

    /// Code that was pasted for the move after a turn asks the same, and should do the same.
    fn fill_from_same_test(&mut self, branch: Node<'t>) {
        let asks_the_same = |other: &Node<'t>| {
            let tests = branch.child("condition").zip(other.child("condition"));
            *other != branch && tests.is_some_and(|(a, b)| is_same(a, b))
        };
        let blocks = |whole: Node<'t>| {
            let otherwise = whole
                .child("alternative")
                .and_then(|part| part.all(Kind::Block).next());
            [whole.child("consequence"), otherwise]
                .map(|part| part.filter(|part| part.is(Kind::Block)))
        };
        for twin in self.tree.all(Kind::If).filter(asks_the_same).take(3) {
            for (from, to) in blocks(twin).into_iter().zip(blocks(branch)) {
                if let Some((from, to)) = from.zip(to) {
                    self.fill_branch(from, to);
                }
            }
        }
    }

    /// Whether each variable in the statement has one of that name and type at the offset.
    fn has_namesakes_at(&self, statement: Node<'t>, offset: usize) -> bool {
        self.outer_variables(statement).all(|own| {
            (self.variables.visible_at(offset))
                .any(|seen| (seen.name(), &seen.shape) == (own.name(), &own.shape))
        })
    }

    /// What one branch does, the branch beside it may need as well.
    fn fill_branch(&mut self, from: Node<'t>, to: Node<'t>) {
        let (theirs, own) = (from.parts(), to.parts());
        let twin = |statement: &Node<'t>| own.iter().copied().find(|&one| is_same(one, *statement));
        let are_alike = theirs.iter().any(|statement| twin(statement).is_some());
        for (index, statement) in theirs.iter().enumerate() {
            let Some(text) = copy_of(*statement).filter(|_| twin(statement).is_none()) else {
                continue;
            };
            let last = own.iter().rfind(|last| !last.is(Kind::Jump));
            let afters = [theirs[..index].iter().rev().find_map(twin), last.copied()];
            let befores = [theirs[index..].iter().find_map(twin), own.first().copied()];
            let costs = if are_alike { [30, 44] } else { [54, 54] };
            for ((after, before), cost) in afters.into_iter().zip(befores).zip(costs) {
                let after = after.filter(|after| !after.is(Kind::Jump));
                let before = before.filter(|_| !statement.is(Kind::Jump));
                let splices = (after.map(|after| Splice::after(after, &text)).into_iter())
                    .chain(before.map(|before| Splice::before(before, &text)));
                for (splice, extra) in splices.zip([0, 6]) {
                    if self.has_namesakes_at(*statement, splice.range.start) {
                        self.add(Topic::Statement, cost + extra, [splice]);
                    }
                }
            }
        }
    }

    /// `break` leaves one loop, so the loop around it must ask again.
    fn leave_outer_loop(&mut self, inner: Node<'t>) {
        if !inner.ancestors().skip(1).any(Node::is_loop) {
            return;
        }
        let mut tests = Vec::new();
        for branch in inner.all(Kind::If).filter(|&branch| ends_in_jump(branch)) {
            let actions = branch.child("consequence").map_or(Vec::new(), statements);
            if actions
                .last()
                .is_some_and(|jump| jump.text().starts_with("break"))
            {
                let stored = actions
                    .iter()
                    .flat_map(|action| action.descendants())
                    .flat_map(stores);
                let flags = stored.filter(|(_, value)| value.is(Kind::Truth));
                tests.extend(
                    flags.map(|(flag, value)| (flag, value.text().starts_with(['t', 'T']))),
                );
                tests.extend(
                    branch
                        .child("condition")
                        .map(|test| (test.without_brackets(), true)),
                );
            }
        }
        for (test, holds) in tests {
            let text = if holds {
                test.text().to_owned()
            } else {
                self.negated(test)
            };
            if self.is_usable_at(test, inner.range().end) {
                let stop = self.guarded(&text, &[self.statement("break")], inner);
                self.add(Topic::Jump, 26, [Splice::after(inner, &stop)]);
            }
        }
    }

    /// When a variable changes, what was worked out from it or asked about it is out of date.
    fn follow_change(&mut self, change: Node<'t>) {
        let written = change
            .all(Kind::Assignment)
            .filter_map(|store| store.child("left"));
        let written = Vec::from_iter(written.flat_map(|place| match place.kind() {
            Kind::List => place.parts(),
            _ => vec![place],
        }));
        let reads = |node: Node<'t>| {
            node.descendants()
                .any(|part| written.iter().any(|&place| is_same(place, part)))
        };
        let end = change.range().end;
        let earlier = change.scope().descendants().filter(|node| {
            node.range().start < change.range().start && node.scope() == change.scope()
        });
        let derived = earlier.clone().flat_map(stores).filter(|&(place, value)| {
            let is_known = self
                .variables
                .named(place)
                .is_none_or(|own| !own.is_constant());
            place.is(Kind::Name)
                && is_known
                && reads(value)
                && !value.mentions(place.text())
                && !reads(place)
                && self.is_usable_at(value, end)
                && self
                    .variables
                    .visible_at(end)
                    .any(|own| own.name() == place.text())
        });
        let again =
            Vec::from_iter(derived.map(|(place, value)| {
                self.statement(format!("{} = {}", place.text(), value.text()))
            }));
        let questions = earlier
            .filter(|branch| branch.is(Kind::If) && branch.range().contains(&change.range().start))
            .filter_map(|branch| Some(branch.child("condition")?.without_brackets()));
        let questions = Vec::from_iter(questions.filter(|&test| reads(test)));
        // Rows and columns come in twos.
        for texts in again.windows(2).chain(again.windows(1)) {
            for end in [change].into_iter().chain(choice_around(change)) {
                self.add(
                    Topic::Statement,
                    48,
                    [Splice::after(end, &texts.join("\n"))],
                );
            }
        }
        for test in questions {
            for (refusal, _) in self.refusals(change) {
                let stop = self.guarded(test.text(), &refusal, change);
                self.add(Topic::Condition, 44, [Splice::after(change, &stop)]);
            }
        }
    }
}

/// The blocks of an `if` with all its `else` parts, and of an `if` just before it.
fn branches(chain: Node<'_>) -> Vec<Node<'_>> {
    let siblings = chain.parent().map_or(Vec::new(), Node::parts);
    let before = siblings
        .into_iter()
        .take_while(|&other| other != chain)
        .last();
    let mut waiting = Vec::from_iter(before.filter(|before| before.is(Kind::If)));
    waiting.push(chain);
    let mut blocks = Vec::new();
    while let Some(node) = waiting.pop() {
        match node.kind() {
            Kind::Block => blocks.push(node),
            Kind::If | Kind::Else => waiting.extend(node.parts()),
            _ => {}
        }
    }
    blocks.truncate(5);
    blocks
}

/// The `if` with an `else` that only chooses a value, as when a piece turns round.
fn choice_around(change: Node<'_>) -> Option<Node<'_>> {
    let whole = statement_of(change.parent()?)?;
    let is_alone = change.parent()?.parts().len() == 1;
    (is_alone && whole.is(Kind::If) && whole.child("alternative").is_some()).then_some(whole)
}

fn is_same(a: Node<'_>, b: Node<'_>) -> bool {
    let signs = |node: Node<'_>| node.text().replace(char::is_whitespace, "");
    a.kind() == b.kind() && signs(a) == signs(b)
}

/// A statement without its margin, if it can stand twice.
fn copy_of(statement: Node<'_>) -> Option<String> {
    let text = statement
        .text()
        .replace(&format!("\n{}", indentation(statement)), "\n");
    (!statement.is(Kind::Declaration) && text.lines().count() <= MOST_LINES).then_some(text)
}
