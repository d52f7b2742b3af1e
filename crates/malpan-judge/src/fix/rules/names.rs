//! Rules that put another name of the program in the place of a name or a number.

use super::expressions::is_setting;
use crate::program::edit::Splice;
use crate::program::editor::{Editor, Rule};
use crate::program::syntax::{Kind::*, Node, Variable};

pub const RULES: &[Rule] = &[
    Rule {
        id: "other-variable",
        matches: &[Name],
        write: other_variable,
        cost: 44,
        example: "a = t[a][«a¦b»];",
    },
    Rule {
        id: "other-member",
        matches: &[Field, Name],
        write: other_member,
        cost: 34,
        example: "a = «max¦min»(a, b);",
    },
    Rule {
        id: "other-pair",
        matches: &[Index, Arguments, List],
        write: other_pair,
        cost: 30,
        example: "int x = 0, y = 1;\nt[x][y] = 1;\nt[«a][b¦x][y»] = 2;",
    },
    Rule {
        id: "bring-in-variable",
        matches: &[Number, Call, Name],
        write: bring_in_variable,
        cost: 36,
        example: "for (int i = «0¦a»; i < b; i++) g(i);",
    },
];

/// Names from the libraries that are taken for each other, and those that only some containers have.
const SIBLINGS: &str = "max min,first second,front back,begin end";
const AT_EITHER_END: &str = "push_back push_front,pop_back pop_front,append appendleft extend extendleft,pop popleft,\
    add addFirst addLast push,offer offerFirst offerLast,poll pollFirst pollLast peek peekFirst peekLast,removeFirst removeLast";

/// How far it is to the nearest use of a name, from 0 to 30.
fn distance(node: Node<'_>, name: &str) -> i32 {
    let uses = node.scope().all(Name).filter(|other| other.text() == name);
    let lines = uses.map(|other| other.line().abs_diff(node.line())).min();
    lines.map_or(30, |lines| 2 * lines.min(12) as i32)
}

/// As `x` and `y`, `nx` and `ny`, or `x` and `nx`.
fn is_akin(a: &str, b: &str) -> bool {
    let (a, b) = (a.to_lowercase(), b.to_lowercase());
    let differing = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    a.len() == b.len() && differing <= 1 || a.ends_with(&b) || b.ends_with(&a)
}

/// A variable that is never used is rarely meant so.
fn is_unused(variable: &Variable<'_>) -> bool {
    let (names, own) = (variable.declared.tree.all(Name), variable.name());
    own.len() > 1 && names.filter(|name| name.text() == own).nth(1).is_none()
}

fn other_variable<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (variables, is_python) = (editor.variables, editor.tree.is_python());
    let own = (variables.named(node)).filter(|own| own.shape != "auto" && !node.is_in(Outer));
    let own = own.filter(|own| own.declared != node || is_python && !node.is_in(Parameters));
    let Some(own) = own else { return };
    // In C++, `tie(x, y)` is written to as well.
    let holder = (node.ancestors()).find(|it| !it.is_in(Arguments) && !it.is(Arguments));
    let is_written = holder.is_some_and(|it| it.role() == "left" && it.is_in(Assignment))
        || node.up().has_sign("++,--,>>,&");
    // In Python the shape is only a guess, and a container that is just passed on or searched hides it.
    let is_passed_on = is_python && (node.is_in(Arguments) || node.up().has_sign("in,not in"));
    // Nor is the same test twice in one condition.
    let is_repeated = node.ancestors().any(|part| {
        let mut others = part.up().descendants().filter(|&other| other != part);
        part.up().is_logical() && others.any(|other| other.text() == part.text())
    });
    let names = node.statement().into_iter().flat_map(|own| own.all(Name));
    let uses = Vec::from_iter(names.filter(|it| it.is_same_as(node) && it.line() == node.line()));
    // An edit of a loop's step needs a copy of the whole loop.
    let is_step = node.ancestors().any(|around| around.role() == "update");
    for other in (variables.visible_at(node.start())).take(if is_step { 4 } else { 60 }) {
        if other.shape != own.shape && !is_passed_on || is_written && other.is_constant() {
            continue;
        }
        let (name, is_beside) = (other.name(), own.declared.line() == other.declared.line());
        let extra = distance(node, name) + 30 * i32::from(other.shape != own.shape)
            - 12 * i32::from(is_beside || is_akin(own.name(), name))
            - 20 * i32::from(is_repeated || is_unused(other));
        editor.replace(extra, node, name);
        if uses.len() > 1 && uses[0] == node && !other.is_constant() {
            let all = uses.iter().map(|&each| Splice::replace(each, name));
            editor.offer(extra + 2, Vec::from_iter(all));
        }
    }
    if own.is_number() && !is_written {
        editor.replace(28, node, 0);
    }
}

fn other_member<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (variables, is_python) = (editor.variables, editor.tree.is_python());
    if let Some(own) = variables.named(node) {
        let is_use = node.is(Field) && own.class().is_some() && (own.declared != node || is_python);
        let fellows = (variables.all()).filter(|it| is_use && it.class() == own.class());
        let alike = fellows.filter(|other| other.shape == own.shape);
        return alike.for_each(|other| editor.replace(6, node, other.name()));
    }
    let object = node.up().name().and_then(|name| variables.named(name));
    let has_two_ends =
        is_python || object.is_some_and(|own| own.has_shape("eque LinkedList list<"));
    let families = (SIBLINGS.split(',')).chain(AT_EITHER_END.split(',').filter(|_| has_two_ends));
    for family in families.filter(|names| names.split(' ').any(|name| name == node.text())) {
        (family.split(' ')).for_each(|sibling| editor.replace(0, node, sibling));
    }
}

/// Two different variables or fields that stand side by side, as indices, arguments or in a list.
fn pair(node: Node<'_>) -> Option<[Node<'_>; 2]> {
    let [a, b] = match (node.kind(), &node.parts()[..]) {
        (Index, &[inner, column]) if inner.is(Index) => [inner.sides()?.2, column],
        _ if node.role() == "left" => return None,
        (Arguments | List, &[a, b, ..]) if is_akin(a.text(), b.text()) => [a, b],
        _ => return None,
    };
    let is_simple = |own: Node<'_>| matches!(own.kind(), Name | Member);
    (is_simple(a) && is_simple(b) && a.text() != b.text()).then_some([a, b])
}

/// A row and a column go together, as in `[x][y]` for `[nx][ny]`.
fn other_pair<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (Some([row, column]), variables) = (pair(node), editor.variables) else {
        return;
    };
    let fits = |own, old: Node<'t>| variables.fit_at(own, node.start()) && !old.is_same_as(own);
    let pairs = node.scope().descendants().filter_map(pair);
    for [a, b] in (pairs.filter(|&[a, b]| fits(a, row) && fits(b, column))).take(40) {
        let splices = [(row, a), (column, b)].map(|(old, new)| Splice::replace(old, new.text()));
        editor.offer(a.line().abs_diff(node.line()).min(30) as i32, splices);
    }
}

/// Puts a variable in the place of a small number, or adds one that a position has left out.
fn bring_in_variable<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let variables = editor.variables;
    let is_computed = node.enclosing(Function).is_some() || editor.tree.is_python();
    let extra = if node.is_in(Slice) { 4 } else { 24 };
    let (sign, extra, reach) = match node.number() {
        _ if !is_computed || node.is_in(List) || is_setting(node) => return,
        // What begins at 0 may have been meant to begin further on.
        Some(0) => (None, extra, 30),
        Some(-12..=12) => (None, extra, 18),
        None if node.is_in(Arguments) && node.is_named("begin") => (Some('+'), 0, 6),
        None if node.is_in(Arguments) && node.is_named("rend") => (Some('-'), 0, 6),
        None if node.is_stored() && variables.is_number(node) => (Some('+'), 34, 6),
        _ => return,
    };
    let before = sign.map_or(String::new(), |sign| format!("{} {sign} ", node.text()));
    for other in (variables.visible_at(node.start()).take(60)).filter(|own| own.is_number()) {
        let (distance, text) = (distance(node, other.name()), before.clone() + other.name());
        if is_unused(other) {
            editor.replace(distance - 16, node, text);
        } else if distance <= reach {
            editor.replace(distance + extra, node, text);
        }
    }
}
