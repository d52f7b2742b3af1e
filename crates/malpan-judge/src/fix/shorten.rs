//! Makes a program for 17825 play fewer than ten dice. Each die less makes it four times as fast.

use std::ops::Range;

use super::edit::{Splice, spliced};
use super::syntax::{Kind, Node, Tree};
use crate::source::SourceCode;

const DICE: i64 = 10;
const LINES_OF_PLAY: i64 = 1 << 20;

pub struct Shortened {
    /// Everything else in it is where it was, so that it takes the same edits.
    pub source: SourceCode,
    changed: Vec<Range<usize>>,
}

impl Shortened {
    /// Whether the splice leaves the shortening alone.
    pub fn takes(&self, splice: &Splice) -> bool {
        let mut changed = self.changed.iter();
        changed.all(|range| range.end <= splice.range.start || splice.range.end <= range.start)
    }
}

/// It is a guess, which only running it can confirm.
pub fn shortened(tree: &Tree<'_>, dice: usize) -> Shortened {
    let fewer = DICE - dice as i64;
    let replacement = |node: Node<'_>| {
        let new = match value(node)? {
            // A count that begins at 1, or that includes its end, is one off.
            bound @ 9..=11 if ends_the_count(node) => bound - fewer,
            // Each line of play is a number with two bits for a die.
            20 if is_right_side(node, &["1 <<", "2 **"]) => 2 * dice as i64,
            DICE if is_right_side(node, &["4 **"]) || is_doubled_in_shift(node) => dice as i64,
            LINES_OF_PLAY => 4i64.pow(dice as u32),
            // A line of play may be a list that is walked to its end.
            DICE if tree.is_python() && is_right_side(node, &["[0] *", "[-1] *"]) => dice as i64,
            _ => return None,
        };
        let text = format!("{new:<0$}", node.text().len());
        (text.len() == node.text().len()).then(|| (node.range(), text))
    };
    let pieces = Vec::from_iter(tree.nodes().filter_map(replacement));
    let borrowed = pieces.iter().map(|(range, new)| (range.clone(), &**new));
    let text = spliced(&tree.source.text, 0, borrowed);
    Shortened {
        source: SourceCode::new(&text, tree.source.language),
        changed: pieces.into_iter().map(|(range, _)| range).collect(),
    }
}

/// A number, or a name that is given a number once and for all.
fn value(node: Node<'_>) -> Option<i64> {
    if !node.is(Kind::Name) {
        return node.number();
    }
    let is_written = |other: &Node<'_>| {
        let is_first = |parent: Node<'_>| parent.parts().first() == Some(other);
        let stores = |parent: Node<'_>| {
            let is_macro = parent.text().starts_with('#');
            is_macro
                || matches!(
                    parent.kind(),
                    Kind::Assignment | Kind::Declarator | Kind::Step
                )
        };
        other.text() == node.text()
            && other
                .parent()
                .is_some_and(|parent| stores(parent) && is_first(parent))
    };
    match Vec::from_iter(node.tree.all(Kind::Name).filter(is_written))[..] {
        [only] if only != node => only.parent()?.parts().get(1)?.number(),
        _ => None,
    }
}

fn is_right_side(node: Node<'_>, beginnings: &[&str]) -> bool {
    let sides = node.parent().and_then(Node::sides);
    sides.is_some_and(|(left, sign, right)| {
        right == node && beginnings.contains(&&*format!("{} {sign}", left.text()))
    })
}

/// As in `1 << (10 * 2)`.
fn is_doubled_in_shift(node: Node<'_>) -> bool {
    let has_sign = |node: Node<'_>, sign| node.sides().is_some_and(|sides| sides.1 == sign);
    let mut around = node
        .ancestors()
        .skip(1)
        .filter(|outer| !outer.is(Kind::Brackets));
    around.next().is_some_and(|product| has_sign(product, "*"))
        && around.next().is_some_and(|shift| has_sign(shift, "<<"))
}

fn ends_the_count(bound: Node<'_>) -> bool {
    let Some(parent) = bound.parent() else {
        return false;
    };
    if parent.is(Kind::Arguments) {
        let function = parent.parent().and_then(Node::function_name);
        return match (function.map(Node::text), &parent.parts()[..]) {
            (Some("range"), [_]) => true,
            (Some("range"), [first, _]) => matches!(first.number(), Some(0 | 1)),
            (Some("pow"), [base, _]) => base.number() == Some(4),
            _ => false,
        };
    }
    match parent.sides() {
        Some((name, "=", _)) => name.text() == "repeat",
        Some((left, "==" | "!=" | "<" | "<=" | ">" | ">=", right)) => {
            counts(if left == bound { right } else { left }, parent)
        }
        _ => false,
    }
}

/// Whether this side of a test counts dice. A cell is compared with 10 too.
fn counts(side: Node<'_>, test: Node<'_>) -> bool {
    if side.is(Kind::Call) {
        return matches!(
            side.function_name().map(Node::text),
            Some("len" | "size" | "length")
        );
    }
    let is_side = |node: Node<'_>| node.text() == side.text();
    let operations = side.scope().all(Kind::Binary);
    let is_passed_on = operations.clone().any(|sum| {
        let is_next = (sum.sides())
            .is_some_and(|(left, sign, right)| is_side(left) && sign == "+" && right.text() == "1");
        is_next && sum.enclosing(Kind::Arguments).is_some()
    });
    let is_cell = operations
        .filter_map(Node::sides)
        .any(|(left, sign, right)| {
            is_side(left) && sign == "==" && right.number().is_some_and(|number| number >= 15)
        });
    let ends_loop = test.role() == "condition" && test.is_in(Kind::For);
    ends_loop || is_passed_on && !is_cell
}

#[cfg(all(test, feature = "parsers"))]
mod tests {
    use super::*;
    use crate::fix::tests::sides;
    use crate::language::Language::{Cpp, Java, Python};

    #[test]
    fn the_count_of_dice_is_lowered_and_the_board_is_left_alone() {
        for (language, marked) in [
            (
                Python,
                "def f(n, at):\n    if n == «10¦6 » or at == 10:\n        return\n    f(n + 1, at)",
            ),
            (
                Python,
                "def f(at):\n    if at == 10 or at == 20:\n        f(at + 1)",
            ),
            (
                Python,
                "def f(order):\n    if len(order) > «9¦5»:\n        return [9, 10, 11]",
            ),
            (
                Python,
                "for p in product(range(4), repeat=«10¦6 »):\n    for i in range(1, «11¦7 »):\n        n = 10",
            ),
            (Python, "for i in range(5, 10):\n    score[i] = 10"),
            (
                Python,
                "chosen = [0] * «10¦6 »\nfor line in range(«1048576¦4096   »):\n    pass",
            ),
            (Cpp, "int lines = 1 << («10¦6 » * 2), score = 10 * 2;"),
            (Python, "N = 10\nfor line in range(4 ** «N¦6»):\n    pass"),
            (
                Cpp,
                "#define TURNS 10\nint dice[TURNS];\nvoid f(int n) { if (n >= «TURNS¦6    ») return; f(n + 1); }",
            ),
            (
                Cpp,
                "int main() { for (int s = 0; s < (1 << «20¦12»); s++) for (int i = 0; i < «10¦6 »; i++) if (i * 2 == 10) s++; }",
            ),
            (
                Java,
                "class Main { static final int N = 10; void f(int n) { if («N¦6» == n) return; f(n + 1); } }",
            ),
        ] {
            let [long, short] = sides(marked);
            let source = SourceCode::new(&long, language);
            assert_eq!(
                shortened(&Tree::parse(&source).unwrap(), 6).source.text,
                short
            );
        }
    }
}
