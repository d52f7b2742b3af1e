//! Edits about the last turn.

use malpan_core::stacking::LAST_TURN;

use crate::program::edit::{Edit, Splice, spliced};
use crate::program::editor::{Editor, Rule};
use crate::program::syntax::{Kind, Node, Tree};

pub const ADD: Rule = Rule {
    id: "add-turn-limit",
    matches: &[Kind::While],
    write: add_limit,
    cost: 40,
    example: "while («¦a <= 1000 && »b > 0) a++;",
};

pub const RAISE: Rule = Rule {
    id: "raise-turn-limit",
    matches: &[Kind::Number],
    write: raise_limit,
    cost: 36,
    example: "while (a < «8¦1001») a++;",
};

/// A limit that was lowered in order to debug, and then forgotten.
fn raise_limit<'t>(editor: &mut Editor<'t>, number: Node<'t>) {
    let is_bound = number.up().is_comparison() || number.is_argument_of("range");
    if is_bound && matches!(number.number(), Some(5..900)) {
        editor.replace(0, number, LAST_TURN + 1);
        editor.replace(2, number, LAST_TURN);
    }
}

pub fn is_near(turn: impl Into<i64>) -> bool {
    turn.into().abs_diff(LAST_TURN.into()) <= 2
}

pub fn is_limit(node: Node<'_>) -> bool {
    node.number().is_some_and(is_near) && !node.is_in(Kind::Dimension)
}

fn limits(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    tree.nodes().filter(|&node| is_limit(node))
}

/// Small changes where the limit is tested, and then the edits that add one.
pub fn likeliest(tree: &Tree, offered: &[Edit]) -> Vec<Edit> {
    let is_wanted = |edit: &&Edit| {
        let touches = |limit: Node<'_>| limit.up().range().contains(&edit.splices[0].range.start);
        let is_small = matches!(edit.rule, "operator" | "number");
        [ADD.id, RAISE.id].contains(&edit.rule) || is_small && limits(tree).any(touches)
    };
    let mut edits = Vec::from_iter(offered.iter().filter(is_wanted).cloned());
    // A limit that is written twice must move twice.
    for step in [-1, 1] {
        let moved = limits(tree).filter_map(|own| Some(Splice::replace(own, own.number()? + step)));
        let moved = Vec::from_iter(moved.take(4));
        let pairs = (0..moved.len()).flat_map(|a| (0..a).map(move |b| [b, a]));
        edits.extend(pairs.map(|pair| Edit::new(ADD.id, 20, pair.map(|at| moved[at].clone()))));
    }
    edits.sort_by_key(|edit| edit.cost);
    edits
}

fn add_limit<'t>(editor: &mut Editor<'t>, repeated: Node<'t>) {
    let (scope, variables) = (repeated.scope(), editor.variables);
    let counts = |name: &Node<'_>| name.is(Kind::Name) && name.up().has_sign("++,+=");
    let counters = repeated.changed().filter(counts);
    let counters = counters.filter(|&name| variables.fit_at(name, repeated.start()));
    let signs = [("<=", ">"), ("<", ">=")];
    for (counter, (sign, over)) in counters.flat_map(|own| signs.map(|it| (own.text(), it))) {
        let limit = format!("{counter} {sign} {LAST_TURN}");
        match repeated.condition() {
            Some(own) if matches!(own.text(), "True" | "true" | "1") => {
                editor.replace(0, own, limit)
            }
            Some(own) => editor.replace(0, own, editor.both(own, &limit, true)),
            None => {}
        }
        let [leave, reset] =
            ["break".into(), format!("{counter} = -1")].map(|it| editor.statement(it));
        let mut endings = vec![vec![reset, leave.clone()]];
        let returns = scope.is(Kind::Function) && !scope.is_void();
        endings.extend(returns.then(|| vec![editor.statement("return -1")]));
        // The turn is printed where the game ends, so -1 can be printed in the same way.
        let prints = |own: &Node<'_>| own.text().contains("print") || own.mentions("cout");
        endings.extend(scope.all(Kind::Statement).filter(prints).find_map(|print| {
            let name = print.all(Kind::Name).find(|name| name.text() == counter)?;
            let print = spliced(print.text(), print.start(), [(name.range(), "-1")]);
            Some(vec![print, leave.clone()])
        }));
        for (ending, &first) in endings.iter().zip(repeated.block().iter().take(1).cycle()) {
            let stop = editor.guarded(&format!("{counter} {over} {LAST_TURN}"), ending);
            editor.offer(4, [Splice::before(first, &stop)]);
        }
    }
}
