//! Makes a program for 17825 play fewer than ten dice. Each die less makes it four times as fast.

use malpan_core::yut::DiceYutnori;

use crate::games::cases::{opening, typed};
use crate::program::edit::spliced;
use crate::program::guide::Shortened;
use crate::program::source::SourceCode;
use crate::program::syntax::{Kind, Node, Syntax, Tree};

const DICE: i64 = 10;
const LINES_OF_PLAY: i64 = 1 << 20;

/// Each is a guess, which only running it can confirm.
pub fn copies(source: &SourceCode, tree: &Tree) -> Vec<Shortened> {
    // A run of C costs little more than its process, and a build far more.
    let counts: &[usize] = match tree.syntax {
        Syntax::Python => &[4, 6],
        Syntax::Java => &[5, 7],
        Syntax::C | Syntax::Cpp => &[7],
    };
    Vec::from_iter(counts.iter().map(|&dice| shortened(source, tree, dice)))
}

pub fn shortened(source: &SourceCode, tree: &Tree, dice: usize) -> Shortened {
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
    Shortened {
        source: SourceCode::new(&spliced(&tree.text, 0, pieces.clone()), source.language),
        // Some programs play every line from its start.
        rounds: 2 * 4u64.pow(dice as u32),
        cut: Box::new(move |case| opening(DiceYutnori, &typed(DiceYutnori, case), dice)),
        changed: pieces.into_iter().map(|(range, _)| range).collect(),
    }
}

/// A number, or a name that is given a number once and for all.
fn value(node: Node<'_>) -> Option<i64> {
    if !node.is(Kind::Name) {
        return node.number();
    }
    let stores = |outer: &Node<'_>| {
        let kinds = [Kind::Assignment, Kind::Declarator, Kind::Step];
        kinds.contains(&outer.kind()) || outer.text().starts_with('#')
    };
    let uses = node.tree.all(Kind::Name).filter(|own| own.is_same_as(node));
    let mut writes = uses.filter(|own| own.is_first() && own.parent().iter().any(stores));
    let only = (writes.next()).filter(|&own| own != node && writes.next().is_none())?;
    only.neighbour(1)?.number()
}

fn is_right_side(node: Node<'_>, beginnings: &[&str]) -> bool {
    let sides = node.parent().and_then(Node::sides);
    sides.is_some_and(|(left, sign, right)| {
        right == node && beginnings.contains(&&*format!("{} {sign}", left.text()))
    })
}

/// As in `1 << (10 * 2)`.
fn is_doubled_in_shift(node: Node<'_>) -> bool {
    let mut around = node.outer().filter(|outer| !outer.is(Kind::Brackets));
    ["*", "<<"].map(|sign| around.next().is_some_and(|own| own.has_sign(sign))) == [true; 2]
}

fn ends_the_count(bound: Node<'_>) -> bool {
    // As in `FOR(i, 10)`.
    let is_of_macro = |head: Node<'_>| head.role() == "arguments" && head.is_in(Kind::For);
    let parent = bound.up();
    match (parent.sides(), &parent.parts()[..]) {
        _ if parent.ancestors().take(3).any(is_of_macro) => true,
        (_, [_]) if bound.is_argument_of("range") => true,
        (_, [first, _]) if bound.is_argument_of("range") => matches!(first.number(), Some(0 | 1)),
        (_, [base, _]) if bound.is_argument_of("pow") => base.number() == Some(4),
        (Some((name, "=", _)), _) => name.text() == "repeat",
        (Some((left, "==" | "!=" | "<" | "<=" | ">" | ">=", right)), _) => {
            counts(if left == bound { right } else { left }, parent)
        }
        _ => false,
    }
}

/// Whether this side of a test counts dice. A cell is compared with 10 too.
fn counts(side: Node<'_>, test: Node<'_>) -> bool {
    if side.is(Kind::Call) {
        return side.is_named("len size length");
    }
    let operations = side.scope().all(Kind::Binary).filter_map(Node::sides);
    let mut uses = operations.filter(|(left, ..)| left.text() == side.text());
    let is_cell = (uses.clone()).any(|(_, sign, right)| sign == "==" && right.number() >= Some(15));
    let is_passed_on = uses.any(|(_, sign, right)| {
        sign == "+" && right.text() == "1" && right.enclosing(Kind::Arguments).is_some()
    });
    test.role() == "condition" && test.is_in(Kind::For) || is_passed_on && !is_cell
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::edit::sides;
    use crate::program::language::Language::{Cpp, Java, Python};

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
                shortened(&source, source.tree().unwrap(), 6).source.text,
                short
            );
        }
    }
}
