//! One kind of syntax tree for Python, C, C++ and Java, so that all that reads a source is written once.

mod parse;
mod queries;
mod tree;
mod variables;

pub use tree::{Kind, Node, Syntax, Tree};
pub use variables::{Variable, Variables};
