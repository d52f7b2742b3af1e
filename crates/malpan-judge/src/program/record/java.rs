//! The recording copy of a Java program.

use super::statements::{after_declaration, entry, function_around, with_calls};
use crate::program::syntax::{Kind, Node, Tree, Variables};

pub fn copy(tree: &Tree) -> String {
    let (variables, mut pieces) = (Variables::of(tree), Vec::new());
    let hold = |owner: &str, it: &str| format!(" MalpanRecorder.hold(\"{owner}.{it}\", {it});");
    for method in (tree.all(Kind::Function)).filter(|own| own.function_name().is_some()) {
        let is_class = |own: &Node<'_>| own.child("body").is_some() && !own.is(Kind::Function);
        let owner = (method.outer().filter(is_class)).find_map(|class| class.child("name"));
        let owner = owner.map_or("Object", Node::text);
        let mut head = method.descendants().take_while(|own| own.role() != "name");
        // A constructor is called for each piece, and none of those is the whole state.
        let has_this = !head.any(|word| word.text() == "static") && !method.is_named(owner);
        let this = String::from_iter(has_this.then(|| hold(owner, "this")));
        let text = format!(" MalpanRecorder.enter({owner}.class);{this}");
        pieces.extend(entry(method).map(|offset| (offset, text)));
    }
    for (name, _) in tree.nodes().flat_map(Node::stores) {
        let (variable, statement) = (variables.named(name), name.up().up());
        let is_local = name.is(Kind::Name) && variable.and_then(after_declaration).is_some();
        let is_plain = matches!(statement.kind(), Kind::Statement | Kind::Declaration);
        if is_local && is_plain && statement.is_in(Kind::Block) {
            pieces.push((statement.end(), hold(function_around(name), name.text())));
        }
    }
    with_calls(tree, "MalpanRecorder.at", pieces) + "\n" + include_str!("MalpanRecorder.java")
}
