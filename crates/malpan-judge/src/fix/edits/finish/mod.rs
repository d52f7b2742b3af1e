//! Edits that add a test for Finish, from which no piece moves on.

mod questions;

use super::statements::{ends_in_jump, loop_around, needs_a_loop};
use super::{Editor, condition_of, conjunct, statement_of, statements, stores};
use crate::fix::edit::{Splice, Topic};
use crate::fix::syntax::{Kind, Node};
use questions::has_not_finished;
pub use questions::is_about_finish;

impl<'t> Editor<'t> {
    pub(super) fn add_finish_tests(&mut self) {
        let root = self.tree.nodes().take(1);
        for scope in root.chain(self.tree.all(Kind::Function)) {
            self.add_finish_tests_to(scope);
        }
    }

    fn add_finish_tests_to(&mut self, scope: Node<'t>) {
        let finishes = self.tests_for_finish(scope);
        let own = scope.descendants().filter(|node| node.scope() == scope);
        for repeated in own.clone().filter(|node| node.is_loop()) {
            let Some(body) = repeated.child("body") else {
                continue;
            };
            self.stop_at_finish(repeated, body, &finishes);
            if body.is(Kind::Block) {
                self.skip_finished(body, &finishes);
            }
        }
        // A function that makes one move may refuse it.
        if let Some(body) = scope.child("body") {
            self.skip_finished(body, &finishes);
        }
        for branch in own.clone().filter(|node| node.is(Kind::If)) {
            self.refuse_finished(branch, &finishes);
        }
        let asking = own.filter(|node| !node.is_loop());
        for condition in asking.filter_map(condition_of) {
            self.share_finish(condition, &finishes);
        }
    }

    /// A loop that walks from cell to cell must not walk on from Finish.
    fn stop_at_finish(&mut self, repeated: Node<'t>, body: Node<'t>, finishes: &[String]) {
        let is_innermost = !body.descendants().any(Node::is_loop);
        let mut steps = body.descendants().flat_map(stores).filter(|_| is_innermost);
        let Some((cell, _)) = steps.find(|(place, value)| {
            place.is(Kind::Name) && value.is_place() && value.mentions(place.text())
        }) else {
            return;
        };
        let suitable = Vec::from_iter(finishes.iter().filter(|finish| self.suits(cell, finish)));
        for (cost, finish) in [22, 40].into_iter().zip(suitable) {
            let test = format!("{}{finish}", cell.text());
            let goes_on = has_not_finished(cell, finish);
            if let Some(condition) = repeated.child("condition").map(Node::without_brackets) {
                let both = format!(
                    "{} {} {goes_on}",
                    condition.text(),
                    self.tree.spelling("and", "&&")
                );
                self.replace(Topic::Condition, cost, condition, both);
            } else if let Some(&first) = body.parts().first() {
                let stop = self.guarded(&test, &[self.statement("break")], first);
                self.add(Topic::Condition, cost, [Splice::before(first, &stop)]);
            }
        }
    }

    /// Asks whether a piece has finished, where a loop or a function first looks at it.
    fn skip_finished(&mut self, body: Node<'t>, finishes: &[String]) {
        let is_chosen = |place: &Node<'t>| {
            is_whole_place(*place)
                && place
                    .all(Kind::Index)
                    .any(|index| index.parts().pop().is_some_and(|key| !key.is(Kind::Number)))
        };
        let written = Vec::from_iter(
            self.tree
                .nodes()
                .filter(|node| node.enclosing(Kind::Function).is_some() || self.tree.is_python())
                .filter(|node| node.is(Kind::Assignment))
                .flat_map(|node| node.child("left"))
                .flat_map(|place| {
                    if place.is(Kind::List) {
                        place.parts()
                    } else {
                        vec![place]
                    }
                }),
        );
        let array = |place: Node<'t>| place.all(Kind::Name).next().map(Node::text);
        let first_looks = body.parts().into_iter().take(4).flat_map(|statement| {
            let head = statement.child("condition").unwrap_or(statement);
            head.descendants()
                .filter(is_chosen)
                .filter(move |_| !statement.is_loop())
                .map(move |piece| (statement, piece))
        });
        let mut places = Vec::new();
        for (statement, piece) in first_looks.take(5) {
            let is_moved = written.iter().any(|&place| {
                !place.is(Kind::Name)
                    && array(place) == array(piece)
                    && place.scope() == piece.scope()
            });
            let cost = 2 * places.len() as i32 + if is_moved { 0 } else { 14 };
            let copy = statement
                .descendants()
                .flat_map(stores)
                .find(|&(_, value)| value == piece);
            match copy {
                Some((names, _)) if names.is(Kind::List) => places.extend(
                    names
                        .parts()
                        .into_iter()
                        .map(|name| (name, statement, true, cost)),
                ),
                Some((name, _)) if !statement.is(Kind::If) => {
                    places.push((name, statement, true, cost))
                }
                _ if self.is_usable_at(piece, statement.range().start) => {
                    places.push((piece, statement, false, cost))
                }
                _ => {}
            }
        }
        // `for index, cell in enumerate(pieces)` has looked already.
        let header = body.parent().filter(|repeated| {
            repeated.is(Kind::ForEach)
                && !repeated
                    .child("right")
                    .is_some_and(|all| all.text().starts_with("range"))
        });
        let names = header.and_then(|header| {
            header
                .child("left")
                .or(header.child("declarator"))
                .or(header.child("name"))
        });
        let last_name = names.and_then(|names| names.all(Kind::Name).last());
        places.extend(
            last_name
                .zip(body.parts().first())
                .map(|(name, &first)| (name, first, false, 4)),
        );

        for (piece, statement, is_after, cost) in places {
            let offset = if is_after {
                statement.range().end
            } else {
                statement.range().start
            };
            let at = if is_after {
                Splice::after
            } else {
                Splice::before
            };
            for (refusal, refusal_cost) in self.refusals(statement) {
                for test in self.whole_tests(offset) {
                    let skip = self.guarded(&test, &refusal, statement);
                    self.add(
                        Topic::SkipFinished,
                        62 + cost + refusal_cost,
                        [at(statement, &skip)],
                    );
                }
                for (rank, finish) in (0..).zip(finishes) {
                    if self.suits(piece, finish) {
                        let skip =
                            self.guarded(&format!("{}{finish}", piece.text()), &refusal, statement);
                        self.add(
                            Topic::SkipFinished,
                            46 + cost + refusal_cost + 5 * rank,
                            [at(statement, &skip)],
                        );
                    }
                }
            }
        }
    }

    /// Whether a compiler would take this test for Finish after that piece.
    fn suits(&self, piece: Node<'t>, finish: &str) -> bool {
        let is_named =
            finish.starts_with(" == ") && !finish.ends_with(|c: char| c.is_ascii_digit());
        match finish.starts_with(['.', '-']) {
            _ if self.tree.is_python() => true,
            true => !self.seems_number(piece) && !piece.text().ends_with(finish),
            false => self.seems_number(piece) || is_named,
        }
    }

    fn seems_number(&self, piece: Node<'t>) -> bool {
        let declared = self.variables.all().find(|own| own.declared == piece);
        declared.map_or_else(|| self.is_number(piece), |own| own.is_number())
    }

    /// A finished piece is recognised, but the game goes on as if it had moved.
    fn refuse_finished(&mut self, branch: Node<'t>, finishes: &[String]) {
        let Some((condition, body)) = branch.child("condition").zip(branch.child("consequence"))
        else {
            return;
        };
        let asked = condition.text().replace(' ', "");
        if !finishes
            .iter()
            .any(|finish| asked.contains(&finish.replace(' ', "")))
        {
            return;
        }
        let all = statements(body);
        let Some(&first) = all.first() else { return };
        let is_short = all.len() == 1;
        for (refusal, cost) in self.refusals(branch) {
            let text = match &refusal[..] {
                [one] => one.clone(),
                several if self.tree.is_python() => several.join("; "),
                several => format!("{{ {} }}", several.join(" ")),
            };
            if is_short {
                self.replace(Topic::SkipFinished, 44 + cost, first, text);
            } else if self.tree.is_python() {
                self.add(
                    Topic::SkipFinished,
                    66 + cost,
                    [Splice::before(first, &text)],
                );
            }
        }
    }

    /// A test of whether a cell is taken must make an exception of Finish.
    fn share_finish(&mut self, condition: Node<'t>, finishes: &[String]) {
        let is_cell = |&cell: &Node<'t>| is_whole_place(cell) && self.is_number(cell);
        let [and, or] = self.tree.spelling(["and", "or"], ["&&", "||"]);
        let own = conjunct(condition);
        for cell in Vec::from_iter(condition.descendants().filter(is_cell).take(3)) {
            for (cost, finish) in [42, 54].into_iter().zip(finishes) {
                let is_taken = format!("{} {and} {own}", has_not_finished(cell, finish));
                let is_free = format!("{}{finish} {or} {}", cell.text(), condition.text());
                for text in [is_taken, is_free]
                    .into_iter()
                    .filter(|_| finish.starts_with(' '))
                {
                    self.replace(Topic::FinishTest, cost, condition, text);
                }
            }
        }
    }

    /// The ways in which the code around a statement gives up a move, each with its cost.
    pub(super) fn refusals(&self, statement: Node<'t>) -> Vec<(Vec<String>, i32)> {
        let scope = statement.scope();
        let repeated = loop_around(statement);
        let region = repeated.unwrap_or(scope);
        let name = |node: Node<'t>| node.function_name().map(Node::text);
        let recurses = scope.is(Kind::Function)
            && region.all(Kind::Call).any(|call| name(call) == name(scope));
        let mut ways = Vec::from_iter(repeated.map(|_| {
            (
                vec![self.statement("continue")],
                if recurses { 0 } else { 16 },
            )
        }));
        for branch in region
            .all(Kind::If)
            .filter(|&branch| ends_in_jump(branch) && statement_of(branch).is_some())
        {
            let actions = branch.child("consequence").map_or(Vec::new(), statements);
            let is_simple = |&action: &Node<'t>| {
                !action.text().contains('\n')
                    && !action.is(Kind::Declaration)
                    && (repeated.is_some() || !needs_a_loop(action))
                    && self.is_usable_at(action, statement.range().start)
            };
            let is_continued = actions
                .iter()
                .all(|action| action.text().starts_with("continue"));
            if actions.len() <= 2 && actions.iter().all(is_simple) && !is_continued {
                let texts = actions.iter().map(|action| action.text().to_owned());
                ways.push((texts.collect(), if recurses { 16 } else { 2 }));
            }
        }
        ways
    }
}

/// As `a[i]` is, and the `a` in it is not.
fn is_whole_place(node: Node<'_>) -> bool {
    let is_part = |outer: Node<'_>| outer.is_place() && outer.parts()[0] == node;
    node.is_place() && !node.parent().is_some_and(is_part)
}
