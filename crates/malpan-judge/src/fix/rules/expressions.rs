//! Rules that change an operator, a number, or the shape of an expression.

use crate::program::edit::Splice;
use crate::program::editor::{Editor, Rule};
use crate::program::syntax::{Kind::*, Node};

pub const RULES: &[Rule] = &[
    Rule {
        id: "operator",
        matches: &[Binary, Assignment, Step],
        write: other_operator,
        cost: 10,
        example: "if (a «<¦<=» b) g(a, b);",
    },
    Rule {
        id: "number",
        matches: &[Number, Truth],
        write: other_number,
        cost: 16,
        example: "if (a > «101¦1001») return;",
    },
    Rule {
        id: "off-by-one",
        matches: &[Name, Index, Member, Call],
        write: off_by_one,
        cost: 30,
        example: "a = «b¦b + 1»;",
    },
    Rule {
        id: "keep-a-part",
        matches: &[Binary, Unary, Index, Member, Call],
        write: keep_a_part,
        cost: 18,
        example: "a = b« - 1¦»;",
    },
    Rule {
        id: "swap",
        matches: &[Arguments, List, Index, Binary, Choice],
        write: swap,
        cost: 30,
        example: "a = t[«a][b¦b][a»];",
    },
    Rule {
        id: "enlarge",
        matches: &[Dimension],
        write: enlarge,
        cost: 30,
        example: "int u[«12][12¦13][13»];",
    },
];

/// Each sign, and what it may have been meant to be, the likeliest first.
const SIGNS: &str = "<,<=,>,>=,== <=,<,>=,>,== >,>=,<,<=,== >=,>,<=,<,== ==,>=,!=,<=,> !=,==,<,> is,== \
    &&,|| ||,&& and,or or,and +,-,* -,+ *,+ /,%,// //,% %,/,// +=,=,-= -=,+=,= =,+=,== ++,-- --,++";

/// Functions whose arguments are positions or bounds.
const TAKE_BOUNDS: &str = "range get remove pop insert subList substring substr set";

fn other_operator<'t>(editor: &mut Editor<'t>, whole: Node<'t>) {
    let Some(sign) = whole.sign() else { return };
    let (is_python, variables) = (editor.tree.is_python(), editor.variables);
    let mut rows = SIGNS.split(' ').map(|row| row.split(','));
    let others = rows.find(|row| row.clone().next() == Some(sign.text()));
    let is_store = sign.text() == "=" && whole.is_in(Statement);
    let first_cost = match sign.text() {
        "<" | "<=" | ">" | ">=" => 0,
        "==" | "&&" | "||" | "and" | "or" => 10,
        _ if is_store => 30,
        _ => 18,
    };
    // A compiler refuses arithmetic on anything else, and compiling again takes long.
    let has_number = whole.parts().iter().any(|&side| variables.is_number(side));
    let is_safe =
        is_python || has_number || whole.is_logical() || whole.has_sign("<,<=,>,>=,++,--");
    for (other, extra) in others.into_iter().flatten().skip(1).zip([0, 22, 30, 36]) {
        let is_spelled =
            other != if is_python { "/" } else { "//" } && !(is_store && other == "==");
        if is_spelled && (is_safe || matches!(other, "==" | "!=" | "=")) {
            editor.replace(first_cost + extra, sign, other);
        }
    }
}

/// Whether a value is the size of an array, or only makes reading faster.
pub fn is_setting(value: Node<'_>) -> bool {
    let is_for_speed = |call: Node<'_>| call.is_named("tie setrecursionlimit sync_with_stdio");
    value.is_in(Dimension) || value.enclosing(Call).is_some_and(is_for_speed)
}

fn other_number<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (parent, tree) = (node.up(), editor.tree);
    let value = match (node.number(), editor.flipped(node)) {
        _ if is_setting(node) => return,
        (Some(value), _) if value.abs() < 1 << 30 => value,
        (_, Some(other)) => return editor.replace(8, node, other),
        _ => return,
    };
    let near = match parent.parts().len() {
        _ if parent.is_comparison() || node.is_argument_of(TAKE_BOUNDS) => 0,
        // The entries of a table are many, and the outputs tell of a wrong one.
        length => (if length > 5 { 28 } else { 10 }) + if value > 5 { 24 } else { 0 },
    };
    let mut others = vec![(value - 1, near), (value + 1, near), (-value, near + 12)];
    match value {
        // Kinds of things are told apart by small numbers.
        -1..=4 => others.extend((0..=4).map(|other| (other, near + 28))),
        // A digit too few, or too many.
        99..=101 => others.push((value + 900, 4)),
        9999..=10001 => others.push((value - 9000, 4)),
        _ => others.extend([(value - 2, near + 30), (value + 2, near + 30)]),
    }
    // Nobody writes `x - 0` or `x - -1`, and a pointer is compared with 0 too.
    let is_added = tree.text[..node.start()].trim_end().ends_with(['-', '+']);
    let is_unsigned = is_added || parent.is(Index) && !tree.is_python();
    let is_of_pointer =
        parent.text().contains("->") && !editor.variables.is_number(parent.parts()[0]);
    others.retain(|&(other, _)| !is_unsigned || other >= is_added.into());
    for (other, extra) in others.into_iter().filter(|_| value != 0 || !is_of_pointer) {
        editor.replace(extra, node, other);
    }
    // A program that reads digits as letters must compare them so.
    let mut strings = tree
        .all(Text)
        .map(Node::text)
        .filter(|_| parent.is_comparison());
    if let Some(digit) = strings.find(|own| own.len() == 3 && own.as_bytes()[1].is_ascii_digit()) {
        editor.replace(2, node, format!("{0}{value}{0}", &digit[..1]));
    }
}

fn off_by_one<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (parent, is_first) = (node.up(), node.is_first());
    let is_target = (node.outer().take(2)).any(|own| own.role() == "left" && !own.is(Index));
    let extra = match parent.kind() {
        _ if is_target || !editor.variables.is_number(node) => return,
        _ if parent.is(Slice) || node.is_argument_of(TAKE_BOUNDS) => 0,
        Binary if !is_first && (parent.is_comparison() || parent.has_sign("<<,+,-")) => 16,
        Index | Assignment | Declarator if !is_first => 21,
        Arguments | List | Jump => 24,
        _ => return,
    };
    editor.replace(extra, node, format!("{} + 1", node.text()));
    editor.replace(extra, node, format!("{} - 1", node.text()));
}

/// Drops an operand, a negation, a slice, or one link of a chain such as `a.next.next`.
fn keep_a_part<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (parts, is_number) = (node.parts(), editor.variables.is_number(node));
    let (Some(&first), Some(&last)) = (parts.first(), parts.last()) else {
        return;
    };
    let is_link = |place: Node<'t>| place.is(Member) && place.text().ends_with(last.text());
    let extra = match node.kind() {
        Binary if node.is_logical() => {
            return (parts.iter()).for_each(|part| editor.replace(18, node, part.text()));
        }
        Binary if node.has_sign("+,-") && last.is(Number) => 0,
        Binary if node.has_sign("+,-,%,*") && (is_number || editor.tree.is_python()) => 32,
        Unary => 14,
        Index if last.is(Slice) => 24,
        Member
            if !is_number && node.role() == "right" && node.tree.root().changed().any(is_link) =>
        {
            12
        }
        Call if node.role() == "object" && first.is(Call) => 6,
        _ => return,
    };
    editor.replace(extra, node, first.text());
}

fn swap<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (mut parts, variables, is_python) = (node.parts(), editor.variables, node.tree.is_python());
    let is_alike = |pair: [Node<'t>; 2]| {
        let are_lists = pair.iter().all(|own| own.is(List));
        is_python
            || node.is_logical()
            || are_lists
            || pair.iter().all(|&own| variables.is_number(own))
    };
    // The order of a sum matters only for lists and strings.
    let is_ordered = node.is_logical() || node.has_sign("-") || node.has_sign("+") && is_python;
    let (extra, reach) = match (node.kind(), &parts[..]) {
        (Index, &[inner, second]) if inner.is(Index) => {
            parts = Vec::from_iter(inner.parts().pop().into_iter().chain([second]));
            (0, 1)
        }
        (Binary, [_, right]) if is_ordered && !right.is(Number) => (8, 1),
        (Index | Binary, _) => return,
        _ if parts.len() > 5 => (28, 1),
        _ => (6, 3),
    };
    parts.retain(|part| !node.is(Choice) || !part.without_brackets().is_comparison());
    for (index, &a) in parts.iter().enumerate() {
        let later = parts[index + 1..].iter().take(reach);
        let alike = later.filter(|&&b| node.is(Index) || is_alike([a, b]));
        alike.for_each(|&b| editor.offer(extra, Splice::swap(a, b)));
    }
}

/// Makes room in every dimension of an array at once, or much more room in a small one.
fn enlarge<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    // Java has the dimensions side by side, and C one inside the other.
    let whole = Some(node.up()).filter(|_| node.role() == "dimensions");
    let sizes = (whole.unwrap_or(node).all(Dimension)).filter_map(|own| own.parts().pop());
    let sizes = sizes.filter(|size| size.role() != "declarator" && !node.is_in(Dimension));
    let larger = |size: Node<'_>| match size.number() {
        Some(number) => Splice::replace(size, number + 1),
        None => Splice::replace(size, format!("{} + 1", size.text())),
    };
    // An even size is often the problem's limit, and one short where indices begin at 1.
    let is_tight = (sizes.clone().filter_map(Node::number)).any(|size| size > 4 && size % 2 == 0);
    let all = Vec::from_iter(sizes.clone().map(larger));
    if !all.is_empty() {
        editor.offer(if is_tight { 0 } else { 40 }, all);
    }
    let small = sizes.filter(|size| matches!(size.number(), Some(..8)));
    small.for_each(|size| editor.replace(10, size, 10));
}
