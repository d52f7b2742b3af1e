//! One small change to a source, and a source with some changes made.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::syntax::{Kind, Node, Syntax};

#[derive(Clone)]
pub struct Edit {
    /// The id of the rule that offered it.
    pub rule: &'static str,
    /// From about 0 for a slip that people often make to 100 for a far-fetched one.
    pub cost: i32,
    pub splices: Vec<Splice>,
}

/// Text that takes the place of a part of one line.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
    pub line: usize,
    pub site: Site,
}

/// The code around a splice that a running program can choose between two versions of.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Site {
    Expression(Range<usize>),
    Statement(Range<usize>),
    /// The offset at which the splice adds a statement.
    Between(usize),
    /// There is none, since the compiler needs the value.
    Fixed,
}

impl Edit {
    pub fn new(rule: &'static str, cost: i32, splices: impl Into<Vec<Splice>>) -> Self {
        let splices = splices.into();
        Self {
            rule,
            cost,
            splices,
        }
    }

    pub fn line(&self) -> usize {
        self.splices[0].line
    }

    /// Both at once, unless they overlap.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let is_apart =
            |a: &Splice, b: &Splice| a.range.end < b.range.start || b.range.end < a.range.start;
        let are_apart = (self.splices.iter()).all(|a| other.splices.iter().all(|b| is_apart(a, b)));
        let splices = || [&self.splices[..], &other.splices].concat();
        are_apart.then(|| Self::new(self.rule, self.cost.max(other.cost), splices()))
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts = Vec::from_iter(self.splices.iter().map(|splice| splice.text.trim()));
        let (line, rule) = (self.line(), self.rule);
        write!(out, "{texts:?} on line {line} (rule {rule})")
    }
}

impl Splice {
    pub fn replace(node: Node<'_>, text: impl ToString) -> Self {
        Self::within(node, node.range(), text)
    }

    pub fn within(node: Node<'_>, range: Range<usize>, text: impl ToString) -> Self {
        let above = &node.tree.text[node.range().start.min(range.start)..range.start];
        Self {
            line: node.line() + above.matches('\n').count(),
            range,
            text: text.to_string(),
            site: site(node).unwrap_or(Site::Fixed),
        }
    }

    pub fn swap(a: Node<'_>, b: Node<'_>) -> [Self; 2] {
        [Self::replace(a, b.text()), Self::replace(b, a.text())]
    }

    /// Adds a statement before one that stands in a block.
    pub fn before(statement: Node<'_>, new: &str) -> Self {
        let (start, text) = (statement.start(), indented(statement, &format!("{new}\n")));
        let (site, splice) = (
            Site::Between(start),
            Self::within(statement, start..start, text),
        );
        Self { site, ..splice }
    }

    /// Adds a statement after one that stands in a block, and after any comment on that one.
    pub fn after(statement: Node<'_>, new: &str) -> Self {
        let (tree, end) = (statement.tree, statement.end());
        let rest = tree.text[end..].lines().next().unwrap_or("");
        let (at, text) = match rest.trim().chars().next() {
            None | Some('/' | '#') => (end + rest.len(), indented(statement, &format!("\n{new}"))),
            _ if tree.is_python() => (end, format!("; {new}")),
            _ => (end, format!(" {new}")),
        };
        let (site, splice) = (Site::Between(end), Self::within(statement, at..at, text));
        Self { site, ..splice }
    }

    pub fn beside(statement: Node<'_>, is_after: bool, new: &str) -> Self {
        (if is_after { Self::after } else { Self::before })(statement, new)
    }

    /// As [`spliced`] takes it.
    pub fn piece(&self) -> (Range<usize>, &str) {
        (self.range.clone(), &self.text)
    }
}

fn indented(statement: Node<'_>, text: &str) -> String {
    text.replace('\n', &format!("\n{}", statement.indentation()))
}

fn site(node: Node<'_>) -> Option<Site> {
    if node.tree.is_python() {
        return Some(Site::Statement(node.range()));
    }
    let is_tested = |own: Node<'_>| own.role() == "condition" && !own.is_in(Kind::Choice);
    for around in node.ancestors() {
        let parent = around.parent()?;
        let is_condition = is_tested(around) && !around.is(Kind::Brackets)
            || is_tested(parent) && parent.is(Kind::Brackets);
        let is_value = match parent.kind() {
            Kind::Declarator | Kind::ForEach => around.role() == "value",
            kind => kind == Kind::List || kind == Kind::Arguments && parent.role() == "value",
        };
        // In `x = switch (d) { case 1 -> a; }`, what looks like a statement is a value.
        let is_arm = parent.grammar_name() == "switch_rule" && !parent.up().up().is_in(Kind::Block);
        match around.kind() {
            Kind::Sign | Kind::List | Kind::Arguments => {}
            Kind::Statement if is_arm => return Some(Site::Expression(around.parts()[0].range())),
            // `continue outer` needs the label to stay on its loop.
            _ if around.is_loop() && parent.is(Kind::Label) => {
                return Some(Site::Statement(parent.range()));
            }
            Kind::Statement | Kind::Jump | Kind::If | Kind::While | Kind::For | Kind::ForEach => {
                return Some(Site::Statement(around.range()));
            }
            Kind::Declaration | Kind::Block => break,
            _ if is_value && is_constant(around) => break,
            _ if is_condition || is_value => return Some(Site::Expression(around.range())),
            _ => {}
        }
    }
    None
}

/// Whether the compiler may need to know this value of a declaration.
fn is_constant(value: Node<'_>) -> bool {
    let declaration = value.enclosing(Kind::Declaration).map_or("", Node::text);
    let has = |word| declaration.split(' ').take(3).any(|own| own == word);
    let is_static = has("static") || value.enclosing(Kind::Function).is_none();
    has("constexpr")
        || (has("const") || has("final")) && !value.is_in(Kind::List)
        || value.tree.syntax == Syntax::C && is_static
}

/// `text`, which begins at `offset` of the source, with these pieces in place of those parts.
pub fn spliced(
    text: &str,
    offset: usize,
    pieces: impl IntoIterator<Item = (Range<usize>, impl AsRef<str>)>,
) -> String {
    let mut pieces = Vec::from_iter(pieces);
    pieces.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut result, mut done) = (String::new(), 0);
    for (range, piece) in pieces {
        if range.start - offset >= done {
            result.extend([&text[done..range.start - offset], piece.as_ref()]);
            done = range.end - offset;
        }
    }
    result + &text[done..]
}

/// What has become of each line of the learner's source.
#[derive(Clone)]
pub struct Draft(Vec<Change>);

/// A whole line, and the lines that take its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Change {
    pub line: usize,
    pub before: String,
    pub after: String,
}

impl Draft {
    pub fn new(text: &str) -> Self {
        let unchanged = |(line, text): (usize, &str)| Change {
            line,
            before: text.into(),
            after: text.into(),
        };
        Self((1..).zip(text.split('\n')).map(unchanged).collect())
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.0.iter().map(|change| change.after.as_str())).join("\n")
    }

    /// `edit` is an edit of [`text`](Self::text).
    pub fn with(&self, edit: &Edit) -> Self {
        let (mut draft, mut start) = (self.clone(), 0);
        for Change { after, .. } in &mut draft.0 {
            let (end, pieces) = (start + after.len(), edit.splices.iter().map(Splice::piece));
            let own = pieces.filter(|(range, _)| (start..=end).contains(&range.start));
            let edited = spliced(after, start, own);
            if edited != *after {
                *after = edited.trim_end().to_owned();
            }
            start = end + 1;
        }
        draft
    }

    /// The learner's line that a line of [`text`](Self::text) has come from.
    pub fn origin(&self, line: usize) -> usize {
        let mut lines = (self.0.iter()).flat_map(|own| own.after.split('\n').map(|_| own.line));
        lines.nth(line.saturating_sub(1)).unwrap_or(line)
    }

    /// With further changes, which were found for a text that has the same lines.
    pub fn and(&self, changes: &[Change]) -> Self {
        let mut draft = self.clone();
        (changes.iter()).for_each(|own| draft.0[own.line - 1].after.clone_from(&own.after));
        draft
    }

    pub fn changes(&self) -> Vec<Change> {
        let changed = self.0.iter().filter(|change| change.before != change.after);
        changed.cloned().collect()
    }
}

#[cfg(test)]
/// The two texts of a test's example, in which `«old¦new»` marks each change.
pub fn sides(marked: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let parts = marked.split(['«', '»']);
        parts
            .map(|part| part.split('¦').nth(side).unwrap_or(part))
            .collect()
    })
}
