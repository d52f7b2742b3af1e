//! Edits of whole statements: jumps, loops and branches, and which statement comes where.

use std::ops::Range;

use super::{Editor, MOST_LINES, statements, stores};
use crate::fix::edit::{Splice, Topic, indentation};
use crate::fix::syntax::{Kind, Node, Variable};

impl<'t> Editor<'t> {
    pub(super) fn edit_statement(&mut self, node: Node<'t>) {
        match node.kind() {
            Kind::Jump => self.jump_otherwise(node),
            Kind::If | Kind::While => self.change_keyword(node),
            Kind::For => {
                // A loop that removes what it counts must not step as well.
                let steps = node.child("update").into_iter();
                steps.for_each(|step| {
                    self.add(
                        Topic::Statement,
                        48,
                        [Splice::within(node, step.range(), "")],
                    )
                });
            }
            Kind::Block => {
                self.rearrange(node);
                self.add_jump(node);
                self.close_gap(node);
            }
            Kind::Case => {
                let last = node.parts().pop();
                if let Some(last) = last
                    .filter(|last| last.is(Kind::Statement) || last.is(Kind::If) || last.is_loop())
                {
                    self.add(Topic::Jump, 10, [Splice::after(last, "break;")]);
                }
            }
            Kind::Declaration => self.assign_instead(node),
            _ => {}
        }
    }

    fn jump_otherwise(&mut self, jump: Node<'t>) {
        for (text, cost) in self.jumps_from(jump) {
            self.replace(Topic::Jump, cost, jump, text);
        }
    }

    /// A branch that has dealt with its case must not run on into the code for the others.
    fn add_jump(&mut self, block: Node<'t>) {
        let is_branch = block.is_in(Kind::If) || block.is_in(Kind::Else);
        let last = block.parts().pop();
        if let Some(last) = last.filter(|last| is_branch && !last.is(Kind::Jump)) {
            for (text, cost) in self.jumps_from(last) {
                self.add(Topic::Jump, cost + 20, [Splice::after(last, &text)]);
            }
        }
    }

    /// The jumps that could stand in a statement's place, each with its cost.
    fn jumps_from(&self, statement: Node<'t>) -> Vec<(String, i32)> {
        let scope = statement.scope();
        let is_in_loop = loop_around(statement).is_some();
        let simple = ["continue", "break"].map(|word| self.statement(word));
        let mut others = Vec::from_iter(
            simple
                .into_iter()
                .filter(|_| is_in_loop)
                .map(|text| (text, 14)),
        );
        let labels = statement
            .ancestors()
            .filter(|around| around.is(Kind::Label));
        for label in labels.filter(|_| self.tree.is_java()) {
            let mut parts = label.parts().into_iter();
            if let Some((name, _)) = parts.next().zip(parts.find(|part| part.is_loop())) {
                let jumps = ["break", "continue"].map(|word| format!("{word} {};", name.text()));
                others.extend(jumps.map(|text| (text, 12)));
            }
        }
        let own = scope.all(Kind::Jump).filter(|other| other.scope() == scope);
        let returns = own.filter(|other| {
            other.text().starts_with("return") && other.all(Kind::Name).count() == 0
        });
        others.extend(returns.map(|other| (other.text().to_owned(), 22)));
        if scope
            .child("type")
            .map_or(scope.is(Kind::Function), |kind| kind.text() == "void")
        {
            others.push((self.statement("return"), 22));
        }
        others
    }

    fn change_keyword(&mut self, node: Node<'t>) {
        let Some(keyword) = node.sign() else { return };
        let is_own_jump = |part: Node<'t>| needs_a_loop(part) && loop_around(part) == Some(node);
        match keyword.text() {
            "while" if loop_around(node).is_some() || !node.descendants().any(is_own_jump) => {
                self.replace(Topic::Jump, 30, keyword, "if")
            }
            "elif" => self.replace(Topic::Jump, 30, keyword, "if"),
            "if" if node.child("alternative").is_none() && !ends_in_jump(node) => {
                self.replace(Topic::Jump, 42, keyword, "while")
            }
            _ => {}
        }
        let Some(parent) = node.parent().filter(|_| keyword.text() == "if") else {
            return;
        };
        let chain = parent
            .ancestors()
            .take(2)
            .find(|outer| outer.is(Kind::If) && outer.is_in(Kind::Block));
        if let Some(chain) = chain.filter(|_| parent.is(Kind::Else) || node.role() == "alternative")
        {
            let word = parent.children().find(|sign| sign.text() == "else");
            let range = word.map_or(0, |word| word.range().start)..node.range().start;
            self.add(Topic::Jump, 30, [Splice::within(chain, range, "")]);
        } else if let Some(before) = parent
            .parts()
            .into_iter()
            .take_while(|&other| other != node)
            .last()
            .filter(|before| before.is(Kind::If))
        {
            // The branch before may change what this one asks about.
            let asked = node
                .child("condition")
                .and_then(|test| test.descendants().find(|part| part.is_place()));
            let is_changed = before
                .descendants()
                .flat_map(stores)
                .any(|(place, _)| Some(place.text()) == asked.map(Node::text));
            if is_changed || self.tree.is_python() {
                let splice = Splice::within(
                    parent,
                    keyword.range(),
                    self.tree.spelling("elif", "else if"),
                );
                self.add(Topic::Jump, if is_changed { 20 } else { 32 }, [splice]);
            }
        }
    }

    /// A variable that is declared again hides the one that was meant.
    fn assign_instead(&mut self, declaration: Node<'t>) {
        let declarators = Vec::from_iter(
            declaration
                .children()
                .filter(|child| child.role() == "declarator"),
        );
        let hides = |declarator: &Node<'t>| {
            stores(*declarator)
                .iter()
                .any(|&(name, _)| self.variables.named(name).is_some())
        };
        if let Some(first) = declarators
            .first()
            .filter(|_| declaration.is_in(Kind::Block) && declarators.iter().all(hides))
        {
            let (start, end) = (declaration.range().start, first.range().start);
            let mut splices = vec![Splice::within(declaration, start..end, "")];
            let commas = declaration.children().filter(|sign| sign.text() == ",");
            splices.extend(commas.map(|comma| Splice::replace(comma, ";")));
            self.add(Topic::Variable, 14, splices);
        }
    }

    /// Drops a statement, swaps two, or moves one into or out of the block before it.
    fn rearrange(&mut self, block: Node<'t>) {
        let all = block.parts();
        let is_movable = |node: Node<'_>| {
            matches!(node.kind(), Kind::Statement | Kind::Jump | Kind::If)
                && !node.text().contains('\n')
        };
        for (index, &statement) in all.iter().enumerate() {
            let may_go = all.len() > 1 || !self.tree.is_python();
            if is_movable(statement) && may_go {
                self.replace(Topic::Statement, 56, statement, "");
            }
            let Some(&next) = all.get(index + 1) else {
                continue;
            };
            let shares_a_name = statement
                .all(Kind::Name)
                .any(|name| next.mentions(name.text()));
            if !is_movable(next) {
                if statement.is(Kind::Statement)
                    && is_movable(statement)
                    && shares_a_name
                    && !next.is(Kind::Function)
                {
                    self.move_statement(50, statement, Splice::after(next, statement.text()));
                }
                continue;
            }
            self.add_braces(statement, next);
            if is_movable(statement) && shares_a_name && !next.is(Kind::Jump) {
                self.add(Topic::Order, 46, Splice::swap(statement, next));
            } else if !is_movable(statement)
                && !next.is(Kind::Jump)
                && self.is_usable_at(next, statement.range().start)
            {
                self.move_statement(52, next, Splice::before(statement, next.text()));
            }
            if let Some(last) = last_inside(statement).filter(|last| !last.is(Kind::Jump)) {
                self.move_statement(50, next, Splice::after(last, next.text()));
            }
        }
        for &statement in &all {
            let last = last_inside(statement).filter(|&last| {
                (is_movable(last) || self.tree.is_python())
                    && last.parent().is_some_and(|inner| inner.parts().len() > 1)
            });
            match last {
                Some(last) if self.tree.is_python() => {
                    self.indent(44, last, indentation(statement))
                }
                Some(last)
                    if self.is_usable_at(last, statement.range().end)
                        && last.all(Kind::Jump).count() == 0 =>
                {
                    self.move_statement(50, last, Splice::after(statement, last.text()));
                }
                _ => {}
            }
        }
        for pair in all
            .windows(2)
            .filter(|pair| self.tree.is_python() && !pair[1].is(Kind::Function))
        {
            last_inside(pair[0])
                .into_iter()
                .for_each(|last| self.indent(44, pair[1], indentation(last)));
        }
    }

    /// Without braces, a branch or a loop holds one statement, however the next is indented.
    fn add_braces(&mut self, statement: Node<'t>, next: Node<'t>) {
        let parts = statement
            .descendants()
            .filter(|part| part.range().end == statement.range().end);
        let Some(body) = parts
            .filter(|part| matches!(part.kind(), Kind::Statement | Kind::Jump))
            .last()
        else {
            return;
        };
        if body != statement && !self.tree.is_python() && !body.is(Kind::Jump) {
            let looks_inside = next.line() == body.line()
                || indentation(next).len() > indentation(statement).len();
            let both = Splice::replace(body, format!("{{ {} {} }}", body.text(), next.text()));
            self.move_statement(if looks_inside { 4 } else { 50 }, next, both);
        }
    }

    fn move_statement(&mut self, cost: i32, statement: Node<'t>, arrival: Splice) {
        self.add(
            Topic::Order,
            cost,
            [Splice::replace(statement, ""), arrival],
        );
    }

    /// Gives a statement another margin, on each of its lines.
    fn indent(&mut self, cost: i32, statement: Node<'t>, margin: &str) {
        let (text, old) = (&self.tree.source.text, indentation(statement));
        let Range { start, end } = statement.range();
        let first = start - old.len();
        let later = text[start..end].match_indices('\n');
        let lines = [first]
            .into_iter()
            .chain(later.map(|(at, _)| start + at + 1));
        let splices = Vec::from_iter(
            lines
                .filter(|&line| text[line..].starts_with(old))
                .map(|line| Splice::within(statement, line..line + old.len(), margin)),
        );
        if text[..first].ends_with('\n') && splices.len() <= MOST_LINES {
            self.add(Topic::Order, cost, splices);
        }
    }

    /// The variables that a node uses and does not declare.
    pub(super) fn outer_variables(&self, node: Node<'t>) -> impl Iterator<Item = &Variable<'t>> {
        node.all(Kind::Name)
            .filter_map(|name| self.variables.named(name))
            .filter(move |own| !node.range().contains(&own.declared.range().start))
    }

    /// Whether every variable in the node is still the same one at that offset.
    pub(super) fn is_usable_at(&self, node: Node<'t>, offset: usize) -> bool {
        self.outer_variables(node).all(|own| {
            self.variables
                .visible_at(offset)
                .any(|seen| seen.declared == own.declared)
        })
    }
}

/// The last statement in the block of a loop, or of an `if` without `else`.
fn last_inside(statement: Node<'_>) -> Option<Node<'_>> {
    let body = statement.child("body").or(statement.child("consequence"))?;
    let is_plain =
        statement.is_loop() || statement.is(Kind::If) && statement.child("alternative").is_none();
    body.parts()
        .pop()
        .filter(|_| is_plain && body.is(Kind::Block))
}

/// The innermost loop of its function that holds a statement.
pub(super) fn loop_around(statement: Node<'_>) -> Option<Node<'_>> {
    let around = statement.ancestors().skip(1);
    around
        .take_while(|outer| !outer.is(Kind::Function))
        .find(|outer| outer.is_loop())
}

pub(super) fn needs_a_loop(statement: Node<'_>) -> bool {
    statement.is(Kind::Jump) && !statement.text().starts_with("return")
}

pub(super) fn ends_in_jump(branch: Node<'_>) -> bool {
    let last = branch
        .child("consequence")
        .and_then(|body| statements(body).pop());
    last.is_some_and(|last| last.is(Kind::Jump))
}
