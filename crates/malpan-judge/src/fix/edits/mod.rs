//! Lists the small edits that could fix a source. Each kind is written once, for all languages.

mod conditions;
mod copies;
mod expressions;
mod finish;
mod limit;
mod links;
mod missing;
mod names;
mod numbers;
mod repeats;
mod results;
mod reversals;
mod statements;
pub mod tables;
mod undo;

use std::collections::HashSet;

use super::edit::{Edit, Splice, Topic};
use super::syntax::{Kind, Node, Tree, Variables};

/// A line with one of these names may touch files or processes.
const OUTSIDE: &str = "open fopen freopen fdopen popen system os subprocess shutil pathlib Path Paths \
    socket Socket eval exec execl execlp execv execvp fork kill unlink rename rmdir remove filesystem \
    fstream ifstream ofstream File Files FileReader FileWriter FileInputStream FileOutputStream \
    RandomAccessFile Runtime ProcessBuilder";

/// Nobody forgets or misplaces more than a short loop.
const MOST_LINES: usize = 6;

/// Collects the edits of one tree.
pub struct Editor<'t> {
    tree: &'t Tree<'t>,
    variables: Variables<'t>,
    edits: Vec<Edit>,
}

pub fn all<'t>(tree: &'t Tree<'t>) -> Vec<Edit> {
    let mut editor = Editor {
        tree,
        variables: Variables::of(tree),
        edits: Vec::new(),
    };
    for node in tree.nodes() {
        editor.edit_expression(node);
        editor.edit_name(node);
        editor.edit_statement(node);
        editor.add_copy(node);
        editor.add_missing(node);
        editor.add_reversal(node);
        editor.repeat_statement(node);
    }
    editor.add_finish_tests();
    editor.edits
}

/// The cheapest first, each once, and none that could do harm or that is more than a line's worth.
pub fn sifted(tree: &Tree<'_>, mut edits: Vec<Edit>) -> Vec<Edit> {
    let (text, lines) = (&tree.source.text, lines_to_leave(tree));
    let strings = Vec::from_iter(tree.all(Kind::Text));
    let is_allowed = |splice: &Splice| {
        let old = &text[splice.range.clone()];
        let mut own = strings
            .iter()
            .filter(|string| splice.range.contains(&string.range().start));
        // Java wants these first in a constructor, and would not say which edit is in their way.
        let is_before = |call| text[splice.range.start..].starts_with(call);
        !old.contains('\n')
            && !(tree.is_java() && (is_before("super(") || is_before("this(")))
            && !lines.contains(&splice.line)
            && !names_the_outside(&splice.text)
            && own.all(|string| splice.text.contains(string.text()))
    };
    let changes = |splice: &Splice| text[splice.range.clone()] != splice.text;
    edits.retain(|edit| edit.splices.iter().all(is_allowed) && edit.splices.iter().any(changes));
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.splices.clone()));
    edits
}

fn names_the_outside(code: &str) -> bool {
    // A list's `remove` follows a dot, and C's, which deletes a file, does not.
    let code = code.replace(".remove", "");
    let mut words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.any(|word| OUTSIDE.split_whitespace().any(|name| name == word))
}

/// The lines that touch files or processes, and those of the conditions that they depend on.
fn lines_to_leave(tree: &Tree<'_>) -> HashSet<usize> {
    let lines = (1..).zip(tree.source.code.lines());
    let touching = HashSet::<usize>::from_iter(
        lines
            .filter(|(_, code)| names_the_outside(code))
            .map(|(line, _)| line),
    );
    let on_them = tree.nodes().filter(|node| touching.contains(&node.line()));
    let guards = on_them
        .flat_map(Node::ancestors)
        .filter_map(|node| node.child("condition"));
    let guarding = Vec::from_iter(guards.flat_map(Node::descendants).map(Node::line));
    touching.into_iter().chain(guarding).collect()
}

impl<'t> Editor<'t> {
    fn add(&mut self, topic: Topic, cost: i32, splices: impl Into<Vec<Splice>>) {
        self.edits.push(Edit::new(topic, cost, splices));
    }

    fn replace(&mut self, topic: Topic, cost: i32, node: Node<'_>, text: impl ToString) {
        self.add(topic, cost, [Splice::replace(node, text)]);
    }

    fn statement(&self, expression: impl ToString) -> String {
        expression.to_string() + self.tree.spelling("", ";")
    }

    fn truth(&self, value: bool) -> &'static str {
        self.tree.spelling(["False", "True"], ["false", "true"])[usize::from(value)]
    }

    /// The opposite of a truth value, or of 0 or 1.
    fn flipped(&self, value: Node<'_>) -> Option<&'static str> {
        match value.text() {
            "0" => Some("1"),
            "1" => Some("0"),
            text => (value.is(Kind::Truth)).then(|| self.truth(text.starts_with(['f', 'F']))),
        }
    }

    /// A statement that does `actions` if `condition` holds, laid out for the place of `beside`.
    fn guarded(&self, condition: &str, actions: &[String], beside: Node<'_>) -> String {
        if self.tree.is_python() {
            let blocks = self.tree.all(Kind::Block).flat_map(Node::parts);
            let mut margins = blocks.chain([beside]).map(super::edit::indentation);
            let step = margins.find(|margin| !margin.is_empty()).unwrap_or("    ");
            format!("if {condition}:")
                + &String::from_iter(actions.iter().map(|action| format!("\n{step}{action}")))
        } else if let [action] = actions {
            format!("if ({condition}) {action}")
        } else {
            format!("if ({condition}) {{ {} }}", actions.join(" "))
        }
    }
}

/// Its text, in brackets if an operator beside it would tear it apart.
fn operand(node: Node<'_>) -> String {
    match node.kind() {
        Kind::Binary | Kind::Choice | Kind::Assignment => format!("({})", node.text()),
        _ => node.text().to_owned(),
    }
}

/// A condition's text, ready to have `and` put beside it.
fn conjunct(condition: Node<'_>) -> String {
    match is_logical(condition) {
        true => operand(condition),
        false => condition.text().to_owned(),
    }
}

fn is_comparison(node: Node<'_>) -> bool {
    let signs = [
        "<", "<=", ">", ">=", "==", "!=", "is", "is not", "in", "not in",
    ];
    node.is(Kind::Binary) && node.sign().is_some_and(|sign| signs.contains(&sign.text()))
}

fn is_logical(node: Node<'_>) -> bool {
    let signs = ["&&", "||", "and", "or"];
    node.is(Kind::Binary) && node.sign().is_some_and(|sign| signs.contains(&sign.text()))
}

/// Whether a value is the size of an array, or only makes reading faster.
fn is_setting(value: Node<'_>) -> bool {
    let call = value
        .enclosing(Kind::Call)
        .and_then(Node::function_name)
        .map(Node::text);
    let is_for_speed = matches!(call, Some("tie" | "setrecursionlimit"));
    value.is_in(Kind::Dimension)
        || is_for_speed
        || value
            .enclosing(Kind::Call)
            .is_some_and(|call| call.text().contains("sync_with_stdio"))
}

/// Whether it is one of the places in C++'s `tie(x, y) = pair`.
fn is_tied(node: Node<'_>) -> bool {
    let call = node
        .parent()
        .filter(|list| list.is(Kind::Arguments))
        .and_then(Node::parent);
    call.is_some_and(|call| call.role() == "left")
}

/// What a branch or a loop asks, or a test whose result is kept or returned.
fn condition_of(node: Node<'_>) -> Option<Node<'_>> {
    let is_test = |part: &Node<'_>| is_logical(*part) || is_comparison(*part);
    match node.kind() {
        Kind::Choice => None,
        Kind::Jump | Kind::Comprehension => node.parts().first().copied().filter(is_test),
        _ => node.child("condition").map(Node::without_brackets),
    }
}

/// The simple tests that the conditions in a node are made of.
fn tests(node: Node<'_>) -> impl Iterator<Item = Node<'_>> + Clone {
    node.descendants().filter(|&part| {
        let mut around = part.ancestors();
        let whole = around
            .find(|outer| !outer.is_in(Kind::Brackets))
            .unwrap_or(part);
        let is_tested = whole.role() == "condition" || whole.parent().is_some_and(is_logical);
        is_tested && !is_logical(part) && !matches!(part.kind(), Kind::Brackets | Kind::Sign)
    })
}

/// Each place that an assignment or a declaration gives a value, with that value.
fn stores(node: Node<'_>) -> Vec<(Node<'_>, Node<'_>)> {
    let sides = match node.kind() {
        Kind::Declarator => (node.all(Kind::Name).next()).zip(node.child("value")),
        Kind::Assignment => (node.sides().filter(|(_, sign, _)| *sign == "="))
            .map(|(place, _, value)| (place, value)),
        _ => None,
    };
    match sides {
        Some((places, values)) if places.is(Kind::List) && values.is(Kind::List) => {
            places.parts().into_iter().zip(values.parts()).collect()
        }
        _ => Vec::from_iter(sides),
    }
}

/// The statement of a block that holds this node.
fn statement_of(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors().find(|around| around.is_in(Kind::Block))
}

/// The statements of a body, whether or not it has braces.
fn statements(body: Node<'_>) -> Vec<Node<'_>> {
    if body.is(Kind::Block) {
        body.parts()
    } else {
        vec![body]
    }
}
