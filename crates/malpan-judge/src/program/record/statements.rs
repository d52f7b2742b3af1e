//! Finds where a recorder can put its calls in C, C++ or Java. No insertion has a line break, so
//! lines keep their numbers.

use crate::program::edit::spliced;
use crate::program::syntax::{Kind, Node, Tree, Variable};

const SCALARS: &str = "int long short char boolean bool byte unsigned signed float double void";

/// The text with `call` before each statement, and with further pieces put in at their offsets.
pub fn with_calls(tree: &Tree, call: &str, mut pieces: Vec<(usize, String)>) -> String {
    let mut openings = Vec::new();
    for (number, node) in (1..).zip(tree.nodes().filter(|&node| is_statement(node))) {
        let is_bare = !node.is_in(Kind::Label) && !is_in_block(node);
        let brace = if is_bare { "{" } else { "" };
        // Java's `continue outer` needs the label to stay on its loop.
        let call = match node.is(Kind::Label) || node.is_in(Kind::Label) && node.is_loop() {
            true => String::new(),
            false => format!(" {call}({number}, {}); ", node.line()),
        };
        openings.push((node.range().start, format!("{brace}{call}")));
        pieces.extend(is_bare.then(|| (node.range().end, "}".into())));
    }
    let all = pieces.into_iter().chain(openings);
    spliced(&tree.text, 0, all.map(|(at, piece)| (at..at, piece)))
}

fn is_statement(node: Node<'_>) -> bool {
    let (name, parent) = (node.grammar_name(), node.up());
    let is_branch = matches!(node.role(), "consequence" | "alternative" | "body");
    let is_body = is_branch && (parent.is(Kind::If) || parent.is_loop())
        || matches!(parent.kind(), Kind::Else | Kind::Label);
    // After code that could not be read, this may be only the end of a statement.
    let is_whole = || node.neighbour(-1).is_none_or(|own| !own.is(Kind::Error));
    (name.ends_with("_statement")
        || node.is_loop()
        || node.is(Kind::Declaration)
        || name == "switch_expression")
        && !matches!(node.kind(), Kind::Block | Kind::Case)
        && (is_body || is_in_block(node) && is_whole())
        && node.enclosing(Kind::Function).and_then(entry).is_some()
}

fn is_in_block(node: Node<'_>) -> bool {
    let holder = (node.outer()).find(|around| !around.grammar_name().starts_with("preproc_"));
    holder.is_some_and(|holder| matches!(holder.kind(), Kind::Block | Kind::Case))
}

/// The offset at which a function's body begins, unless nothing may be put there.
pub fn entry(function: Node<'_>) -> Option<usize> {
    let body = function.child("body").filter(|body| body.is(Kind::Block))?;
    let head = &function.tree.text[function.start()..body.start()];
    let mut kinds = body.children().map(Node::grammar_name);
    let calls_constructor = kinds.any(|kind| kind == "explicit_constructor_invocation");
    let is_special = calls_constructor || head.contains("operator") || head.contains("constexpr");
    (!is_special).then(|| body.start() + 1)
}

/// The name of the function that a node is in, or of the one around that lambda.
pub fn function_around(node: Node<'_>) -> &str {
    let mut functions = node.ancestors().filter(|around| around.is(Kind::Function));
    (functions.find_map(Node::function_name)).map_or("lambda", Node::text)
}

/// A single number cannot hold the state of a game.
pub fn can_hold_much(variable: &Variable<'_>) -> bool {
    let without = |rest: String, word| rest.replace(word, "");
    let rest = SCALARS.split(' ').fold(variable.shape.clone(), without);
    !rest.trim_end_matches('*').is_empty()
}

/// The offset after a local variable's declaration, if it can be watched from there.
pub fn after_declaration(variable: &Variable<'_>) -> Option<usize> {
    let statement = variable.declaration().filter(|&own| is_statement(own))?;
    // A `goto` may not pass what is put in.
    let has_goto = statement
        .scope()
        .all(Kind::Sign)
        .any(|own| own.text() == "goto");
    (statement.is_in(Kind::Block) && can_hold_much(variable) && !has_goto).then(|| statement.end())
}
