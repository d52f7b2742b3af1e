//! The statements that print, and a copy of the source that shows which of them printed what.

use super::rewriting::{deleting, replacing};
use crate::program::edit::{Edit, spliced};
use crate::program::syntax::{Kind, Node, Syntax, Tree};

/// Stands before and after the number of a print. It is plain ASCII, as any string can hold.
const MARK: &str = "~malpan~";

#[derive(Clone, Copy)]
pub struct Print<'t> {
    pub statement: Node<'t>,
    call: Node<'t>,
    /// What it is called on, in Java and C++.
    stream: &'t str,
    /// Whether it writes to a buffer that may come out later, or never.
    pub is_buffered: bool,
}

pub fn prints(tree: &Tree) -> Vec<Print<'_>> {
    let print = |statement| {
        let call = *Node::parts(statement).first()?;
        let head = call
            .descendants()
            .find(|own| !matches!(own.kind(), Kind::Call | Kind::Binary))?;
        let stream = head.text();
        let is_buffered = match tree.syntax {
            _ if stream.contains("err") || call.text().contains("file=") => return None,
            Syntax::Python if call.is_named("print pprint") || stream.ends_with("stdout.write") => {
                false
            }
            Syntax::Java if stream == "System.out" && call.is_named("print println printf") => {
                false
            }
            // A builder may hold a stack of pieces, but not with a label in it.
            Syntax::Java if call.is_named("append") && call.text().contains("\"#") => false,
            Syntax::Java if call.is_named("write print println printf") => {
                !call.text().contains("\"#")
            }
            Syntax::C | Syntax::Cpp if stream.ends_with("cout") && call.has_sign("<<") => false,
            Syntax::C | Syntax::Cpp if call.is_named("printf printf_s puts putchar") => false,
            _ => return None,
        };
        Some(Print {
            statement,
            call,
            stream,
            is_buffered,
        })
    };
    tree.all(Kind::Statement).filter_map(print).collect()
}

/// The source with each print's number after what it prints. Working out its values may print too.
pub fn marked(tree: &Tree, prints: &[Print<'_>]) -> String {
    let pieces = prints.iter().enumerate().flat_map(|(index, print)| {
        let (mark, range) = (format!("\"{MARK}{index}{MARK}\""), print.statement.range());
        let after = match tree.syntax {
            Syntax::Python => format!("; print(end={mark})"),
            Syntax::Java if print.is_buffered => format!(" System.out.print({mark}); }}"),
            Syntax::Java => format!(" {}.append({mark}); }}", print.stream),
            _ if print.call.is(Kind::Binary) => format!(" {} << {mark}; }}", print.stream),
            _ => format!(" printf({mark}); }}"),
        };
        let before = if tree.is_python() { "" } else { "{ " };
        [
            (range.start..range.start, before.into()),
            (range.end..range.end, after),
        ]
    });
    spliced(&tree.text, 0, pieces)
}

/// Each print that an output of that copy shows, with its text. The middle of a long output is missing.
pub fn segments(output: &str) -> Vec<(usize, &str)> {
    let parts = Vec::from_iter(output.split(MARK));
    let (mut found, mut at) = (Vec::new(), 1);
    while at + 1 < parts.len() {
        let index = parts[at].parse().ok();
        found.extend(index.map(|index| (index, parts[at - 1])));
        at += 1 + usize::from(index.is_some());
    }
    found
}

impl Print<'_> {
    pub fn deleted(self) -> Edit {
        deleting(self.statement)
    }

    /// Prints the last of its values alone.
    pub fn without_label(self) -> Option<Edit> {
        let (value, stream) = (last_value(self.call, true)?.text(), self.stream);
        Some(replacing(
            self.statement,
            &match self.call.tree.syntax {
                Syntax::Python => format!("print({value})"),
                Syntax::Java if stream == "System.out" => format!("{stream}.println({value});"),
                Syntax::Java => format!("{stream}.append({value} + \"\\n\");"),
                _ if self.call.is(Kind::Binary) => format!("{stream} << {value} << \"\\n\";"),
                _ => format!("printf(\"%d\\n\", {value});"),
            },
        ))
    }
}

/// Looks through whatever joins or formats values into a text.
fn last_value(node: Node<'_>, is_print: bool) -> Option<Node<'_>> {
    let has_text = node.all(Kind::Text).next().is_some();
    let mut parts = match node.kind() {
        _ if node.text().ends_with("endl") && !node.is(Kind::Binary) => return None,
        Kind::Text => node
            .parts()
            .into_iter()
            .filter_map(|own| own.child("expression"))
            .collect(),
        Kind::Call if is_print || node.is_named("format str append") => {
            let earlier = node.child("object").filter(|own| own.is(Kind::Call));
            earlier
                .into_iter()
                .chain(node.child("arguments")?.parts())
                .collect()
        }
        Kind::Binary if is_print || has_text => node.parts(),
        Kind::List if node.is_in(Kind::Binary) => node.parts(),
        _ if node.grammar_name() == "keyword_argument" => return None,
        _ => return Some(node),
    };
    parts.reverse();
    parts.into_iter().find_map(|part| last_value(part, false))
}
