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
