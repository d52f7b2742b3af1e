//! The tree, and the ways through it.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Python,
    C,
    Cpp,
    Java,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// A lambda too, except in Python.
    Function,
    Parameters,
    Class,
    /// The name of a type or a namespace.
    Type,
    /// An import or an `#include`, whole.
    Import,
    /// What follows `#define NAME`, which is not parsed.
    MacroBody,
    /// What the grammar could not read.
    Error,
    Other,
}

pub(super) struct Entry {
    pub(super) kind: Kind,
    /// The grammar's own name for it.
    pub(super) name: &'static str,
    /// What it is to its parent, such as `condition`.
    pub(super) role: &'static str,
    pub(super) range: Range<usize>,
    pub(super) line: usize,
    pub(super) parent: Option<usize>,
    /// The index after its last descendant.
    pub(super) end: usize,
}

/// Without comments. Each node comes before its descendants.
pub struct Tree {
    pub text: String,
    pub syntax: Syntax,
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub tree: &'t Tree,
    index: usize,
}

impl Syntax {
    /// Whether an access out of bounds goes unnoticed.
    pub fn is_unchecked(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

impl Tree {
    pub fn root(&self) -> Node<'_> {
        let (tree, index) = (self, 0);
        Node { tree, index }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().descendants()
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().all(kind)
    }

    pub fn is_python(&self) -> bool {
        self.syntax == Syntax::Python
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
        &self.tree.text[self.range()]
    }

    pub fn start(self) -> usize {
        self.entry().range.start
    }

    pub fn end(self) -> usize {
        self.entry().range.end
    }

    pub fn holds(self, other: Self) -> bool {
        self.range().contains(&other.start())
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

    /// Its parent. The root has none, and stands in for it.
    pub fn up(self) -> Self {
        self.parent().unwrap_or(self)
    }

    /// The nodes around it, the innermost first.
    pub fn outer(self) -> impl Iterator<Item = Self> + Clone {
        self.ancestors().skip(1)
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
    pub fn descendants(self) -> impl ExactSizeIterator<Item = Self> + Clone {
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
        let [left, right] = self.parts().try_into().ok()?;
        Some((left, self.sign()?.text(), right))
    }

    pub fn without_brackets(self) -> Self {
        match self.parts()[..] {
            // In C++, a declaration may come before the test of an `if`.
            [.., inner] if self.is(Kind::Brackets) => inner.without_brackets(),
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
