//! One small change to a source, and a source with some changes made.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::syntax::{Kind, Node};

/// What an edit is about, so that the evidence can favour some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Operator,
    Number,
    /// A number that looks like a cell or a score.
    BoardNumber,
    /// One step of a chain such as `a.next.next`.
    Link,
    Variable,
    Order,
    Jump,
    Condition,
    Statement,
    Copy,
    Undo,
    SkipFinished,
    /// A condition that makes an exception of Finish.
    FinishTest,
    TurnLimit,
    ArraySize,
    /// An entry of a typed-in board that the outputs point to.
    Entry,
}

#[derive(Clone)]
pub struct Edit {
    pub topic: Topic,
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
    pub fn new(topic: Topic, cost: i32, splices: impl Into<Vec<Splice>>) -> Self {
        let splices = splices.into();
        Self {
            topic,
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
        are_apart.then(|| Self::new(self.topic, self.cost.max(other.cost), splices()))
    }
}

impl Splice {
    pub fn replace(node: Node<'_>, text: impl ToString) -> Self {
        Self::within(node, node.range(), text)
    }

    pub fn within(node: Node<'_>, range: Range<usize>, text: impl ToString) -> Self {
        let above = &node.tree.source.text[node.range().start.min(range.start)..range.start];
        Self {
            line: node.line() + above.matches('\n').count(),
            range,
            text: text.to_string(),
            site: site(node),
        }
    }

    pub fn swap(a: Node<'_>, b: Node<'_>) -> [Self; 2] {
        [Self::replace(a, b.text()), Self::replace(b, a.text())]
    }

    /// Adds a statement before one that stands in a block.
    pub fn before(statement: Node<'_>, new: &str) -> Self {
        let start = statement.range().start;
        let text = format!("{new}\n").replace('\n', &line_break(statement));
        Self {
            site: Site::Between(start),
            ..Self::within(statement, start..start, text)
        }
    }

    /// Adds a statement after one that stands in a block, and after any comment on that one.
    pub fn after(statement: Node<'_>, new: &str) -> Self {
        let (tree, end) = (statement.tree, statement.range().end);
        let rest = tree.source.code[end..].lines().next().unwrap_or("");
        let (at, text) = match rest.trim() {
            "" => (
                end + rest.len(),
                format!("\n{new}").replace('\n', &line_break(statement)),
            ),
            _ => (end, format!("{}{new}", tree.spelling("; ", " "))),
        };
        Self {
            site: Site::Between(end),
            ..Self::within(statement, at..at, text)
        }
    }
}

/// The white space at the start of a node's line.
pub fn indentation(node: Node<'_>) -> &str {
    let before = &node.tree.source.text[..node.range().start];
    let line = before.rsplit('\n').next().unwrap_or("");
    &line[..line.len() - line.trim_start().len()]
}

fn line_break(statement: Node<'_>) -> String {
    format!("\n{}", indentation(statement))
}

fn site(node: Node<'_>) -> Site {
    let tree = node.tree;
    if tree.is_python() {
        return Site::Statement(node.range());
    }
    for around in node.ancestors() {
        let Some(parent) = around.parent() else { break };
        let is_condition =
            around.role() == "condition" && !parent.is(Kind::Choice) && !around.is(Kind::Brackets)
                || parent.is(Kind::Brackets)
                    && parent.role() == "condition"
                    && !parent.is_in(Kind::Choice);
        let is_value = around.role() == "value"
            && matches!(parent.kind(), Kind::Declarator | Kind::ForEach)
            || parent.is(Kind::List)
            || parent.is(Kind::Arguments) && parent.role() == "value";
        match around.kind() {
            Kind::Sign | Kind::List | Kind::Arguments => {}
            Kind::Statement | Kind::Jump | Kind::If | Kind::While | Kind::For | Kind::ForEach => {
                // `continue outer` needs the label to stay on its loop.
                return Site::Statement(
                    if parent.is(Kind::Label) {
                        parent
                    } else {
                        around
                    }
                    .range(),
                );
            }
            Kind::Declaration | Kind::Block => break,
            _ if is_value && is_constant(around) => break,
            _ if is_condition || is_value => return Site::Expression(around.range()),
            _ => {}
        }
    }
    Site::Fixed
}

/// Whether the compiler may need to know this value of a declaration.
fn is_constant(value: Node<'_>) -> bool {
    let Some(declaration) = value.enclosing(Kind::Declaration) else {
        return false;
    };
    let has = |word| declaration.text().split(' ').take(3).any(|own| own == word);
    let is_c = value.tree.source.language == crate::Language::C;
    has("constexpr")
        || (has("const") || has("final")) && !value.is_in(Kind::List)
        || is_c && (has("static") || value.enclosing(Kind::Function).is_none())
}

/// `text`, which begins at `offset` of the source, with these pieces in place of those parts.
pub fn spliced<'a>(
    text: &str,
    offset: usize,
    pieces: impl IntoIterator<Item = (Range<usize>, &'a str)>,
) -> String {
    let mut pieces = Vec::from_iter(pieces);
    pieces.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut result, mut done) = (String::new(), 0);
    for (range, piece) in pieces {
        if range.start - offset >= done {
            result.extend([&text[done..range.start - offset], piece]);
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
            let end = start + after.len();
            let own =
                (edit.splices.iter()).filter(|splice| (start..=end).contains(&splice.range.start));
            let edited = spliced(
                after,
                start,
                own.map(|splice| (splice.range.clone(), splice.text.as_str())),
            );
            if edited != *after {
                *after = edited.trim_end().to_owned();
            }
            start = end + 1;
        }
        draft
    }

    pub fn changes(&self) -> Vec<Change> {
        let changed = self.0.iter().filter(|change| change.before != change.after);
        changed.cloned().collect()
    }
}
