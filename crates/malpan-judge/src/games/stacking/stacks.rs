//! Edits that do to a stack what a move should.

use crate::program::edit::Splice;
use crate::program::editor::{Editor, Rule};
use crate::program::syntax::{Kind, Node, Syntax};

pub const EMPTY: Rule = Rule {
    id: "empty-the-cell",
    matches: &[Kind::For, Kind::ForEach],
    write: empty_afterwards,
    cost: 50,
    example: "for (int i = 0; i < t[a][b]; i++) g(i);«¦\nt[a][b] = 0;»\n",
};

pub const REVERSE: Rule = Rule {
    id: "reverse-the-stack",
    matches: &[Kind::Name],
    write: reverse_before,
    cost: 44,
    example: "vector<int> v;\nif (a) {\n  «¦reverse(v.begin(), v.end());\n  »g(v);\n}",
};

pub const REVERSE_GROUP: Rule = Rule {
    id: "reverse-the-group",
    matches: &[Kind::Statement],
    write: reverse_only_the_group,
    cost: 30,
    example: "vector<int> v, s[4][4];\n«reverse(s[a][b].begin(), s[a][b].end());¦reverse(s[a][b].end() - v.size(), s[a][b].end());»",
};

pub const STOP_THE_TURN: Rule = Rule {
    id: "stop-the-turn",
    matches: &[Kind::For, Kind::ForEach],
    write: stop_the_turn,
    cost: 30,
    example: "for (int i = 0; i < b; i++) {\n  g(i);«¦\n  if (t[a][b] >= 4) break;»\n}\nif (t[a][b] >= 4) return;",
};

pub const TURN_ROUND: Rule = Rule {
    id: "turn-round",
    matches: &[Kind::Binary],
    write: turn_round,
    cost: 30,
    example: "a = «(a + 2) % 4¦a ^ 1»;",
};

/// `(d + 2) % 4` turns round where directions go round the clock, but here opposites are neighbours.
fn turn_round<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let sum = node
        .sides()
        .filter(|own| own.1 == "%" && own.2.number() == Some(4));
    if let Some((direction, "+", _)) = sum.and_then(|own| own.0.without_brackets().sides()) {
        let direction = direction.text();
        editor.replace(0, node, format!("{direction} ^ 1"));
        editor.replace(4, node, format!("(({direction} - 1) ^ 1) + 1"));
    }
}

/// Red turns over the group that lands, and not what was there before.
fn reverse_only_the_group<'t>(editor: &mut Editor<'t>, statement: Node<'t>) {
    let reverses = statement.text().contains("reverse(") || statement.text().ends_with("[::-1]");
    let Some(cell) = statement.all(Kind::Index).next().filter(|_| reverses) else {
        return;
    };
    let groups = editor
        .variables
        .visible_at(statement.start())
        .filter(|own| {
            own.has_shape("vector< deque< List< list")
                && !own.shape.ends_with(']')
                && !cell.mentions(own.name())
        });
    for (group, cell) in Vec::from_iter(groups.take(4).map(|own| (own.name(), cell.text()))) {
        editor.replace(0, statement, match editor.tree.syntax {
            Syntax::Python => format!("{cell}[-len({group}):] = {group}[::-1]"),
            Syntax::Java => format!("java.util.Collections.reverse({cell}.subList({cell}.size() - {group}.size(), {cell}.size()));"),
            _ => format!("reverse({cell}.end() - {group}.size(), {cell}.end());"),
        });
    }
}

/// The test that follows the loop over the pieces must end that loop too.
fn stop_the_turn<'t>(editor: &mut Editor<'t>, repeated: Node<'t>) {
    let later = (1..=2).filter_map(|places| repeated.neighbour(places));
    let tests = later
        .filter(|own| own.is(Kind::If))
        .filter_map(Node::condition);
    for (test, &last) in tests.zip(repeated.block().last().into_iter().cycle()) {
        let stop = editor.guarded(test.text(), &[editor.statement("break")]);
        editor.offer(0, [Splice::after(last, &stop)]);
    }
}

/// After a loop has moved the pieces of a cell, that cell must be empty.
fn empty_afterwards<'t>(editor: &mut Editor<'t>, moving: Node<'t>) {
    let (block, variables) = (moving.up(), editor.variables);
    let cells = block.all(Kind::Index).filter(|own| own.depth() == 2);
    let cells = cells.filter(|cell| cell.role() != "left" && cell.start() < moving.end());
    let next = moving.neighbour(1).filter(|next| !next.is(Kind::Jump));
    // White and red may each have such a loop, and share what follows.
    let branches = block.up().statement().filter(|whole| whole.is(Kind::If));
    let ends = [Some(moving), next, branches].into_iter().flatten();
    for end in ends.filter(|_| block.is(Kind::Block)) {
        for cell in (cells.clone()).filter(|&cell| variables.fit_at(cell, end.end())) {
            let emptying = match variables.is_number(cell) {
                _ if editor.tree.is_python() => " = []",
                true => " = 0",
                false => ".clear()",
            };
            let statement = editor.statement(cell.text().to_owned() + emptying);
            editor.offer(0, [Splice::after(end, &statement)]);
        }
    }
}

/// A branch for red must turn the group over before it uses it. Python does that with a slice.
fn reverse_before<'t>(editor: &mut Editor<'t>, name: Node<'t>) {
    let is_stack = editor.variables.named(name).is_some_and(|own| {
        own.has_shape("vector< deque< List<") && !own.shape.ends_with(']') && own.declared != name
    });
    let mut users = name.ancestors().filter(|own| own.is_in(Kind::Block));
    let user = users.find(|own| matches!(own.up().up().kind(), Kind::If | Kind::Else));
    let call = match editor.tree.syntax {
        Syntax::Java => format!("java.util.Collections.reverse({});", name.text()),
        _ => format!("reverse({0}.begin(), {0}.end());", name.text()),
    };
    if let Some(user) = user.filter(|_| is_stack && !name.is_in(Kind::Index)) {
        editor.offer(0, [Splice::before(user, &call)]);
    }
}
