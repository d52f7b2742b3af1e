//! What a rule for edits is, and what it writes with.

use super::edit::{Edit, Splice};
use super::syntax::{Kind, Node, Tree, Variables};

/// One kind of edit.
pub struct Rule {
    pub id: &'static str,
    /// It is called with each node of these kinds, in any language that has them.
    pub matches: &'static [Kind],
    pub write: for<'t> fn(&mut Editor<'t>, Node<'t>),
    /// The least that its edits cost: about 0 for a slip that people often make, and 100 for a
    /// far-fetched one.
    pub cost: i32,
    /// Its test: the body of `f(int a, int b)` beside `int t[4][4]`, with `«old¦new»` for the edit.
    #[cfg_attr(not(test), expect(dead_code))]
    pub example: &'static str,
}

/// How a language writes what edits add.
struct Spelling {
    /// The signs for and, or, and not.
    logic: [&'static str; 3],
    truths: [&'static str; 2],
    /// What ends a statement.
    end: &'static str,
}

const PYTHON: Spelling = Spelling {
    logic: ["and", "or", "not "],
    truths: ["False", "True"],
    end: "",
};
const OTHERS: Spelling = Spelling {
    logic: ["&&", "||", "!"],
    truths: ["false", "true"],
    end: ";",
};

/// Collects the edits of one tree.
pub struct Editor<'t> {
    pub tree: &'t Tree,
    pub variables: &'t Variables<'t>,
    spelling: Spelling,
    rule: &'t Rule,
    edits: Vec<Edit>,
}

impl Rule {
    pub fn edits<'t>(&'t self, tree: &'t Tree, variables: &'t Variables<'t>) -> Vec<Edit> {
        let mut editor = Editor {
            tree,
            variables,
            spelling: if tree.is_python() { PYTHON } else { OTHERS },
            rule: self,
            edits: Vec::new(),
        };
        let matching = (tree.nodes()).filter(|node| self.matches.contains(&node.kind()));
        matching.for_each(|node| (self.write)(&mut editor, node));
        editor.edits
    }
}

impl<'t> Editor<'t> {
    /// `extra` is added to the rule's cost.
    pub fn offer(&mut self, extra: i32, splices: impl Into<Vec<Splice>>) {
        let Rule { id, cost, .. } = *self.rule;
        self.edits.push(Edit::new(id, cost + extra, splices));
    }

    pub fn replace(&mut self, extra: i32, node: Node<'_>, text: impl ToString) {
        self.offer(extra, [Splice::replace(node, text)]);
    }

    pub fn statement(&self, expression: impl ToString) -> String {
        expression.to_string() + self.spelling.end
    }

    /// The opposite of a truth value, or of 0 or 1.
    pub fn flipped(&self, value: Node<'_>) -> Option<&'static str> {
        let mut pairs = [self.spelling.truths, ["0", "1"]].into_iter();
        pairs.find_map(|pair| Some(pair[1 - pair.iter().position(|own| *own == value.text())?]))
    }

    pub fn negated(&self, test: Node<'_>) -> String {
        const OPPOSITES: [&str; 10] = [
            "==", "!=", "<", ">=", ">", "<=", "is", "is not", "in", "not in",
        ];
        let opposite = test.sides().and_then(|(left, sign, right)| {
            let other = OPPOSITES[OPPOSITES.iter().position(|own| *own == sign)? ^ 1];
            Some(format!("{} {other} {}", left.text(), right.text()))
        });
        opposite.unwrap_or_else(|| match (test.kind(), &test.parts()[..]) {
            (Kind::Unary, [inner]) => inner.text().to_owned(),
            (Kind::Binary | Kind::Choice, _) => self.not(&format!("({})", test.text())),
            _ => self.not(test.text()),
        })
    }

    pub fn not(&self, operand: &str) -> String {
        format!("{}{operand}", self.spelling.logic[2])
    }

    pub fn either(&self, first: &str, second: &str) -> String {
        format!("{first} {} {second}", self.spelling.logic[1])
    }

    /// The text of a condition that also asks `test`, before or after its own question.
    pub fn both(&self, condition: Node<'_>, test: &str, is_first: bool) -> String {
        let own = match condition.has_sign("||,or") {
            true => format!("({})", condition.text()),
            false => condition.text().to_owned(),
        };
        let [first, second] = if is_first { [test, &own] } else { [&own, test] };
        format!("{first} {} {second}", self.spelling.logic[0])
    }

    /// A statement that does `actions` if `condition` holds.
    pub fn guarded(&self, condition: &str, actions: &[String]) -> String {
        let mut margins = self.tree.all(Kind::Block).map(Node::indentation);
        let next = format!(
            "\n{}",
            margins.find(|own| !own.is_empty()).unwrap_or("    ")
        );
        match actions {
            _ if self.tree.is_python() => format!("if {condition}:{next}{}", actions.join(&next)),
            [action] => format!("if ({condition}) {action}"),
            _ => format!("if ({condition}) {{ {} }}", actions.join(" ")),
        }
    }

    /// The ways in which the code around a statement gives up what it is doing, each with its cost.
    pub fn ways_out(&self, statement: Node<'t>) -> Vec<(Vec<String>, i32)> {
        let repeated = statement.loop_around();
        let region = repeated.unwrap_or(statement.scope());
        let is_search = region.recursions().next().is_some();
        let [to_go_on, to_leave] = if is_search { [0, 16] } else { [16, 2] };
        let mut ways =
            Vec::from_iter(repeated.map(|_| (vec![self.statement("continue")], to_go_on)));
        let is_simple = |own: &Node<'t>| {
            let may_stand = repeated.is_some() || own.has_sign("return") || own.is(Kind::Statement);
            may_stand
                && !own.text().contains('\n')
                && self.variables.fit_at(*own, statement.start())
        };
        let leaves = |last: &Node<'t>| last.is(Kind::Jump) && !last.has_sign("continue");
        let branches = (region.all(Kind::If)).filter_map(|own| own.child("consequence"));
        for actions in branches.map(Node::statements).filter(|own| own.len() <= 2) {
            if actions.last().is_some_and(leaves) && actions.iter().all(is_simple) {
                let texts = actions.iter().map(|action| action.text().to_owned());
                ways.push((texts.collect(), to_leave));
            }
        }
        ways
    }
}
