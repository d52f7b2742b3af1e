//! One kind of syntax tree for Python, C, C++ and Java, so that each edit is written once.

#[cfg(feature = "parsers")]
mod parse;
mod variables;

use std::ops::Range;

use crate::language::Language;
use crate::source::SourceCode;
pub use variables::{Variable, Variables};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "parsers"), allow(dead_code))]
pub enum Kind {
    /// A keyword, an operator or a bracket.
    Sign,
    Name,
    /// What follows a dot.
    Field,
    /// With its minus sign, if it has one.
    Number,
    Truth,
    /// A string or a character.
    Text,
    Binary,
    Unary,
    /// `++` or `--`.
    Step,
    Assignment,
    Call,
    Arguments,
    Index,
    Slice,
    Member,
    List,
    Pair,
    Comprehension,
    Brackets,
    Choice,
    If,
    Else,
    While,
    For,
    ForEach,
    Block,
    /// A label of a `switch`, with its statements.
    Case,
    /// An expression that stands as a statement.
    Statement,
    /// `break`, `continue` or `return`.
    Jump,
    Label,
    /// Python's `global` or `nonlocal`.
    Outer,
    Declaration,
    Declarator,
    /// A pair of brackets in a declaration, with the size of the array.
    Dimension,
    Function,
    Parameters,
    Class,
    /// The name of a type or a namespace.
    Type,
    /// An import or an `#include`, whole.
    Import,
    /// What follows `#define NAME`, which is not parsed.
    MacroBody,
    Other,
}

struct Entry {
    kind: Kind,
    /// The grammar's own name for it.
    name: &'static str,
    /// What it is to its parent, such as `condition`.
    role: &'static str,
    range: Range<usize>,
    line: usize,
    parent: Option<usize>,
    /// The index after its last descendant.
    end: usize,
}

/// Without comments. Each node comes before its descendants.
pub struct Tree<'a> {
    pub source: &'a SourceCode,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub tree: &'t Tree<'t>,
    index: usize,
}

impl<'a> Tree<'a> {
    #[cfg(not(feature = "parsers"))]
    pub fn parse(_: &'a SourceCode) -> Option<Self> {
        None
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        (0..self.entries.len()).map(|index| Node { tree: self, index })
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.nodes().filter(move |node| node.is(kind))
    }

    pub fn is_python(&self) -> bool {
        matches!(self.source.language, Language::Python | Language::PyPy)
    }

    pub fn is_java(&self) -> bool {
        self.source.language == Language::Java
    }

    /// Chooses between Python's spelling and that of the other three.
    pub fn spelling<T>(&self, python: T, others: T) -> T {
        if self.is_python() { python } else { others }
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'t> Node<'t> {
    fn entry(self) -> &'t Entry {
        &self.tree.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn is_loop(self) -> bool {
        matches!(self.kind(), Kind::While | Kind::For | Kind::ForEach)
    }

    /// Whether a value can be stored in it.
    pub fn is_place(self) -> bool {
        matches!(self.kind(), Kind::Name | Kind::Index | Kind::Member)
    }

    pub fn grammar_name(self) -> &'static str {
        self.entry().name
    }

    pub fn role(self) -> &'static str {
        self.entry().role
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'t str {
        &self.tree.source.text[self.range()]
    }

    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn number(self) -> Option<i64> {
        self.text().parse().ok().filter(|_| self.is(Kind::Number))
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| self.at(index))
    }

    pub fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// Itself first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |node| node.parent())
    }

    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.is(kind))
    }

    /// Its function, or else the whole program.
    pub fn scope(self) -> Self {
        self.enclosing(Kind::Function).unwrap_or(self.at(0))
    }

    /// Itself first.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    pub fn all(self, kind: Kind) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(move |node| node.is(kind))
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let child = move |index| (index < self.entry().end).then(|| self.at(index));
        std::iter::successors(child(self.index + 1), move |last| child(last.entry().end))
    }

    /// The children that are not signs.
    pub fn parts(self) -> Vec<Self> {
        Vec::from_iter(self.children().filter(|child| !child.is(Kind::Sign)))
    }

    pub fn child(self, role: &str) -> Option<Self> {
        self.children().find(|child| child.role() == role)
    }

    pub fn sign(self) -> Option<Self> {
        self.children().find(|child| child.is(Kind::Sign))
    }

    /// The two sides of an operator, an index or a dot, and the sign after the first.
    pub fn sides(self) -> Option<(Self, &'t str, Self)> {
        match self.parts()[..] {
            [left, right] => Some((left, self.sign()?.text(), right)),
            _ => None,
        }
    }

    pub fn without_brackets(self) -> Self {
        match self.parts()[..] {
            [inner] if self.is(Kind::Brackets) => inner.without_brackets(),
            _ => self,
        }
    }

    /// The name of a function, or of the function that a call calls.
    pub fn function_name(self) -> Option<Self> {
        let named = (self.child("name").or(self.child("function"))).or(self.child("declarator"))?;
        match named.kind() {
            Kind::Name | Kind::Field => Some(named),
            Kind::Member => named.parts().pop(),
            _ => named.function_name(),
        }
    }

    pub fn mentions(self, name: &str) -> bool {
        self.all(Kind::Name).any(|node| node.text() == name)
    }
}
