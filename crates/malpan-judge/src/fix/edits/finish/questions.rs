//! Finds the ways in which a program asks whether a piece has finished.

use std::collections::BTreeMap;

use crate::fix::edits::{Editor, is_comparison, stores, tests};
use crate::fix::syntax::{Kind, Node, Variable};

/// Parts of the names that people give to the end of the board.
const FINISH_WORDS: [&str; 11] = [
    "alive", "end", "fin", "goal", "done", "arriv", "dest", "exit", "last", "out", "tail",
];

pub fn is_about_finish(test: Node<'_>) -> bool {
    let is_named = FINISH_WORDS
        .iter()
        .any(|word| test.text().to_lowercase().contains(word));
    is_named
        || test.all(Kind::Number).any(|number| {
            number
                .number()
                .is_some_and(|cell| (21..=50).contains(&cell))
        })
}

impl<'t> Editor<'t> {
    /// What the program puts after a piece or a cell to ask whether it is Finish, such as
    /// ` == 32` or `.isEnd`. The likeliest come first, and none needs another function's variables.
    pub(super) fn tests_for_finish(&self, scope: Node<'t>) -> Vec<String> {
        let mut counts = BTreeMap::<String, i32>::new();
        let root = self.tree.nodes().take(1);
        for test in root.flat_map(tests) {
            let test = if test.is(Kind::Unary) {
                test.parts().pop().unwrap_or(test)
            } else {
                test
            };
            let Some((_, sign, right)) = test.sides() else {
                continue;
            };
            let is_foreign = |own: &Variable<'t>| {
                let function = own.declared.enclosing(Kind::Function);
                function.is_some_and(|function| scope.ancestors().all(|around| around != function))
            };
            if !self.tree.is_python() && self.outer_variables(right).any(is_foreign) {
                continue;
            }
            let is_named = FINISH_WORDS
                .iter()
                .any(|word| right.text().to_lowercase().contains(word));
            let (ending, weight) = match (sign, right.number()) {
                _ if test.is(Kind::Member) && is_named => (format!("{sign}{}", right.text()), 5),
                _ if !is_comparison(test) => continue,
                (_, Some(0..=19)) | ("in" | "not in", _) => continue,
                ("==" | "!=", None) if !is_named && self.is_one_for_all(right) => {
                    (format!(" == {}", right.text()), 3)
                }
                (_, None)
                    if !is_named
                        && !["len", "size"]
                            .iter()
                            .any(|word| right.text().contains(word)) =>
                {
                    continue;
                }
                ("==" | "!=", _) => (
                    format!(" == {}", right.text()),
                    if matches!(right.number(), Some(20 | 25 | 30)) {
                        1
                    } else {
                        4
                    },
                ),
                ("is" | "is not", _) => (format!(" is {}", right.text()), 4),
                (">=" | "<", _) => (format!(" >= {}", right.text()), 3),
                _ => (format!(" > {}", right.text()), 2),
            };
            *counts.entry(ending).or_default() += weight;
        }
        let mut endings = Vec::from_iter(counts);
        endings.sort_by_key(|&(_, count)| -count);
        endings
            .into_iter()
            .take(4)
            .map(|(ending, _)| ending)
            .collect()
    }

    /// Whether it is a name that stands for the same cell throughout the program.
    fn is_one_for_all(&self, name: Node<'t>) -> bool {
        let stored = self.tree.nodes().flat_map(stores);
        let mut values = stored.filter(|(place, _)| place.text() == name.text());
        let is_local = (self.variables.named(name))
            .is_some_and(|own| own.declared.enclosing(Kind::Function).is_some());
        let is_fixed = values.next().is_none_or(|(_, value)| {
            value.number().is_none_or(|cell| !(0..20).contains(&cell)) && values.next().is_none()
        });
        name.is(Kind::Name) && !is_local && is_fixed
    }

    /// Tests for Finish that the program makes elsewhere, and that mean something at this offset too.
    pub(super) fn whole_tests(&self, offset: usize) -> Vec<String> {
        let is_known = |name: Node<'t>| {
            self.variables.named(name).is_none()
                || (self.variables.visible_at(offset)).any(|own| own.name() == name.text())
        };
        let is_equality = |part: Node<'t>| {
            part.sides()
                .is_some_and(|sides| sides.1 == "==" && sides.2.is(Kind::Number))
        };
        let whole = |test: Node<'t>| {
            let (left, sign, right) = test.sides()?;
            let is_length = ["len", "size"]
                .iter()
                .any(|word| right.text().contains(word));
            let is_end = is_length || is_about_finish(right);
            match sign {
                "&&" | "and" if is_equality(left) && is_equality(right) => {
                    Some(test.text().to_owned())
                }
                "==" | ">=" | ">" if is_end => Some(test.text().to_owned()),
                "!=" | "<" | "<=" if is_end => Some(self.negated(test)),
                _ => None,
            }
        };
        let usable = self
            .tree
            .all(Kind::Binary)
            .filter(|test| test.all(Kind::Name).all(is_known));
        let usable = usable.filter(|test| !test.is_in(Kind::For) && !test.text().contains('\n'));
        usable.filter_map(whole).take(6).collect()
    }
}

/// The opposite of a test that is made of a piece and one of those endings.
pub fn has_not_finished(piece: Node<'_>, ending: &str) -> String {
    let opposites = [
        (" == ", " != "),
        (" is ", " is not "),
        (" > ", " <= "),
        (" >= ", " < "),
    ];
    let mut opposites = opposites.into_iter();
    match opposites.find_map(|(old, new)| Some((new, ending.strip_prefix(old)?))) {
        Some((sign, finish)) => format!("{}{sign}{finish}", piece.text()),
        None => format!(
            "{}{}{ending}",
            piece.tree.spelling("not ", "!"),
            piece.text()
        ),
    }
}
