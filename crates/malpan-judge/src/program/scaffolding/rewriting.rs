//! Edits that leave every line its number.

use crate::program::edit::{Edit, Splice};
use crate::program::syntax::{Kind, Node};

/// Puts text in a node's place, on its first line.
pub fn replacing(node: Node<'_>, text: &str) -> Edit {
    let mut start = node.start();
    let splices = node.text().split('\n').map(|line| {
        let new = if start == node.start() { text } else { "" };
        let splice = Splice::within(node, start..start + line.len(), new);
        start += line.len() + 1;
        splice
    });
    Edit::new("set-aside", 0, Vec::from_iter(splices))
}

/// A branch or a loop must keep a body.
pub fn deleting(statement: Node<'_>) -> Edit {
    let has_line = statement.tree.text[..statement.start()]
        .trim_end_matches([' ', '\t'])
        .ends_with('\n');
    let stays = |own: &Node<'_>| {
        *own != statement
            && !own
                .all(Kind::Call)
                .any(|call| call.is_named("print pprint"))
    };
    let rest = statement.tree.text[statement.end()..].trim_start_matches(' ');
    replacing(
        statement,
        match statement.tree.is_python() {
            true if statement.up().parent().is_none() && !rest.starts_with(';') => "",
            true if has_line
                && !rest.starts_with(';')
                && statement.up().parts().iter().any(stays) =>
            {
                ""
            }
            true => "pass",
            false if statement.is_in(Kind::Block) => "",
            false => ";",
        },
    )
}
