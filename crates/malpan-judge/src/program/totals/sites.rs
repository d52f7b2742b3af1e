//! Finds the additions of a program, and the tests with which it may refuse to go on.

use std::cmp::Reverse;
use std::ops::Range;

use crate::program::record::entry;
use crate::program::syntax::{Kind, Node, Syntax, Tree, Variables};

/// As the copies have it.
pub(super) const MOST_ADDITIONS: usize = 4000;

pub struct Sites<'t> {
    pub syntax: Syntax,
    pub additions: Vec<Node<'t>>,
    /// Each condition, and the value with which it refuses. They are numbered from 1.
    pub tests: Vec<(Node<'t>, bool)>,
}

/// The addition that it belongs to, and text to put in place of a part of the source.
type Piece = (Option<usize>, Range<usize>, String);

impl<'t> Sites<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let variables = Variables::of(tree);
        let additions = (tree.nodes()).filter(|&node| is_addition(node, &variables));
        let branches = tree.all(Kind::If).filter(|&node| is_run(node));
        Self {
            syntax: tree.syntax,
            additions: additions.take(MOST_ADDITIONS).collect(),
            tests: branches.filter_map(refusing).collect(),
        }
    }

    /// The variable on that side of a `+`, if it is one.
    pub fn side(&self, addition: usize, side: usize) -> Option<&'t str> {
        let (left, sign, right) = self.additions[addition].sides()?;
        Some([left, right][side])
            .filter(|own| own.is_place() && sign.starts_with('+'))
            .map(Node::text)
    }

    /// Whether the sum is only compared, as a bound on what a line could reach is.
    pub fn is_compared(&self, addition: usize) -> bool {
        let mut around = self.additions[addition].outer();
        let user = around.find(|own| !own.is(Kind::Brackets) && !own.has_sign("+,-"));
        user.is_some_and(Node::is_comparison)
    }

    pub(super) fn pieces(&self) -> Vec<Piece> {
        let (is_python, is_java) = (self.syntax == Syntax::Python, self.syntax == Syntax::Java);
        let prefix = if is_java { "MalpanTotals." } else { "malpan_" };
        // Each with its place among those at one offset: what closes, and then the longest that opens.
        let mut pieces = Vec::new();
        let mut wrap = |owner, node: Node<'_>, opening: String, closing: String| {
            let (Range { start, end }, rank) =
                (node.range(), (node.range().len(), Option::is_none(&owner)));
            pieces.push(((start, 1, Reverse(rank)), (owner, start..start, opening)));
            let rank = (usize::MAX - rank.0, !rank.1);
            pieces.push(((end, 0, Reverse(rank)), (owner, end..end, closing)));
        };
        for (number, &(test, value)) in (1..).zip(&self.tests) {
            let join =
                [["|| !", "&& "], ["or not ", "and "]][usize::from(is_python)][usize::from(value)];
            wrap(
                None,
                test,
                " (".into(),
                format!(") {join}{prefix}refuses({number}) "),
            );
        }
        let mut signs = Vec::new();
        for (index, &node) in self.additions.iter().enumerate() {
            let Some((left, sign, _)) = node.sides() else {
                wrap(
                    Some(index),
                    node,
                    format!(" malpan_sum({index}, lambda sum: "),
                    ")".into(),
                );
                continue;
            };
            let [enter, leave] = score_before_call(node).map_or(Default::default(), |score| {
                [
                    format!("{prefix}leave({prefix}enter({index}, {}), ", score.text()),
                    ")".into(),
                ]
            });
            let name = if sign.starts_with('+') {
                "add"
            } else {
                "subtract"
            };
            let stored = if node.is(Kind::Assignment) {
                left.text().to_owned() + " ="
            } else {
                String::new()
            };
            wrap(
                Some(index),
                (node
                    .ancestors()
                    .take_while(|&own| own == node || is_correction(own))
                    .last())
                .unwrap_or(node),
                format!("{stored} {enter}{prefix}{name}({index}, ")
                    .trim_start()
                    .to_owned(),
                leave + ")",
            );
            signs.extend(node.sign().map(|own| {
                (
                    (own.start(), 2, Reverse((0, false))),
                    (Some(index), own.range(), ",".into()),
                )
            }));
        }
        pieces.extend(signs);
        pieces.sort_by_key(|own| own.0);
        let spaced = |(owner, range, text): Piece| {
            // `return(a)+b` has no room for a name.
            let before = self
                .additions
                .first()
                .and_then(|own| own.tree.text[..range.start].chars().last());
            let gap =
                before.is_some_and(char::is_alphanumeric) && text.starts_with(char::is_alphabetic);
            (owner, range, if gap { format!(" {text}") } else { text })
        };
        pieces.into_iter().map(|own| spaced(own.1)).collect()
    }
}

/// Whether it is worked out as the program runs.
fn is_run(node: Node<'_>) -> bool {
    let is_in_body = |function: Node<'_>| entry(function).is_some_and(|at| at <= node.start());
    let is_constant = |own: Node<'_>| {
        matches!(own.kind(), Kind::Dimension | Kind::Text | Kind::Error)
            || own.grammar_name() == "template_argument_list"
    };
    let is_in_class = node.tree.is_python()
        && node.scope().parent().is_none()
        && node.enclosing(Kind::Class).is_some();
    (node.tree.is_python() || node.enclosing(Kind::Function).is_some_and(is_in_body))
        && !is_in_class
        && !node.ancestors().any(is_constant)
}

fn is_addition(node: Node<'_>, variables: &Variables<'_>) -> bool {
    let (is_python, is_java) = (node.tree.is_python(), node.tree.syntax == Syntax::Java);
    let varies = |name| is_python || variables.named(name).is_some_and(|own| !own.is_constant());
    let fits = match (node.kind(), node.sides()) {
        (Kind::Call, _) => return is_python && node.text().starts_with("sum(") && is_run(node),
        (Kind::Binary, Some((_, "+" | "-", _))) => !is_correction(node),
        // Its left side is written twice.
        (Kind::Assignment, Some((left, "+=" | "-=", _))) => {
            left.all(Kind::Step).next().is_none() && (!is_java || variables.is_number(left))
        }
        _ => false,
    };
    let has_text = || {
        node.parts()
            .iter()
            .any(|own| own.is(Kind::Text) || own.is(Kind::List))
    };
    fits && is_run(node) && !has_text() && node.all(Kind::Name).any(varies)
}

/// The score in `score + search(...)`. It is asked for once more, before the call.
fn score_before_call(addition: Node<'_>) -> Option<Node<'_>> {
    let (left, _, right) = addition.sides().filter(|own| own.1 == "+")?;
    let recurs = |side: Node<'_>| side.recursions().next().is_some();
    let score = [left, right].into_iter().find(|&side| !recurs(side))?;
    let is_plain =
        score.changed().next().is_none() && score.all(Kind::Call).all(|own| own.is_named("get"));
    (recurs(addition) && is_plain && !is_correction(addition.up())).then_some(score)
}

/// In `total + score + 1`, the 1 belongs to the score.
fn is_correction(node: Node<'_>) -> bool {
    let is_sum = |own: Node<'_>| own.is(Kind::Binary) && own.has_sign("+");
    let corrects = |(left, sign, right): (Node<'_>, &str, Node<'_>)| {
        matches!(sign, "+" | "-") && right.is(Kind::Number) && is_sum(left)
    };
    node.is(Kind::Binary) && node.sides().is_some_and(corrects)
}

/// A branch that leaves, or sets a flag, refuses when it is taken. One that goes on refuses when it is not.
fn refusing(branch: Node<'_>) -> Option<(Node<'_>, bool)> {
    let (test, body) = (branch.condition()?, branch.child("consequence")?);
    let last = *body.statements().last()?;
    let goes_on = body.recursions().next().is_some()
        || body
            .all(Kind::Call)
            .any(|call| call.is_named("append push push_back add offer"))
        || body.all(Kind::Assignment).any(|own| own.has_sign("+="));
    let sets_flag = body
        .descendants()
        .flat_map(Node::stores)
        .any(|own| own.1.is(Kind::Truth));
    let refuses = last.is(Kind::Jump) || sets_flag;
    (!test.is(Kind::Declaration) && (goes_on || refuses)).then_some((test, !goes_on))
}
