//! Rules that change a jump or a branch, or delete or move a statement.

use crate::program::edit::Splice;
use crate::program::editor::{Editor, Rule};
use crate::program::syntax::{Kind::*, Node};

pub const RULES: &[Rule] = &[
    Rule {
        id: "jump",
        matches: &[Jump, Block, Case],
        write: other_jump,
        cost: 14,
        example: "while (a < b) { «break¦continue»; }",
    },
    Rule {
        id: "keyword",
        matches: &[If, While],
        write: other_keyword,
        cost: 30,
        example: "«if¦while» (a < b) a++;",
    },
    Rule {
        id: "delete",
        matches: &[Statement, Jump, If, For],
        write: delete,
        cost: 48,
        example: "for (int i = 0; i < b;« i++¦ ») b--;",
    },
    Rule {
        id: "move",
        matches: &[Block],
        write: move_statements,
        cost: 44,
        example: "«a++;\ng(a);¦g(a);\na++;»",
    },
];

fn other_jump<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    // A branch that has dealt with its case must not run on into the code for the others.
    let is_branch = node.is(Case) || node.is_in(If) || node.is_in(Else);
    let is_open = |own: &Node<'t>| is_branch && (own.is(Statement) || own.is(If) || own.is_loop());
    let place = (node.is(Jump).then_some(node)).or(node.parts().pop().filter(is_open));
    let (Some(place), scope) = (place, node.scope()) else {
        return;
    };
    let mut jumps = Vec::from_iter(node.is(Case).then(|| ("break;".to_owned(), -24)));
    if place.loop_around().is_some() {
        jumps.extend(["continue", "break"].map(|word| (editor.statement(word), 0)));
    }
    for label in (place.ancestors().filter(|own| own.is(Label))).filter_map(Node::name) {
        jumps.extend(["break", "continue"].map(|word| (format!("{word} {};", label.text()), -2)));
    }
    let returns = (scope.all(Jump)).filter(|own| own.has_sign("return") && own.scope() == scope);
    jumps.extend((returns.filter(|own| own.name().is_none())).map(|own| (own.text().into(), 8)));
    let is_void = scope.is_void() || scope.is(Function) && editor.tree.is_python();
    jumps.extend(is_void.then(|| (editor.statement("return"), 8)));
    for (jump, extra) in jumps {
        match place == node {
            true => editor.replace(extra, node, jump),
            false => editor.offer(extra + 20, [Splice::after(place, &jump)]),
        }
    }
}

fn other_keyword<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let Some(keyword) = node.sign() else { return };
    let (parent, mut jumps) = (node.up(), node.all(Jump).peekable());
    let is_plain = node.child("alternative").is_none() && jumps.peek().is_none();
    let needs_loop = jumps.any(|own| !own.has_sign("return") && own.loop_around() == Some(node));
    match keyword.text() {
        "while" if node.loop_around().is_some() || !needs_loop => editor.replace(0, keyword, "if"),
        "elif" => editor.replace(0, keyword, "if"),
        "if" if is_plain => editor.replace(12, keyword, "while"),
        _ => {}
    }
    let word = (parent.children()).find(|sign| sign.text() == "else" && sign.end() < node.start());
    let chain = (node.outer().take(2)).find(|outer| outer.is(If) && outer.is_in(Block));
    // The branch before may change what this one asks about.
    let before = (node.neighbour(-1))
        .filter(|own| node.has_sign("if") && own.is(If) && own.all(Else).count() == 0);
    let mut changed = before.into_iter().flat_map(Node::changed);
    if let Some((word, chain)) = word.zip(chain).filter(|_| node.has_sign("if")) {
        editor.offer(0, [Splice::within(chain, word.start()..node.start(), "")]);
    } else if changed.any(|place| node.condition().is_some_and(|test| test.has(place))) {
        let words = ["else if", "elif"][usize::from(editor.tree.is_python())];
        editor.offer(-10, [Splice::within(parent, keyword.range(), words)]);
    }
}

fn delete<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    if let Some(step) = node.child("update") {
        // A loop that removes what it counts must not step as well.
        editor.offer(0, [Splice::within(node, step.range(), "")]);
    } else if node.is_in(Block) && (!editor.tree.is_python() || node.up().parts().len() > 1) {
        editor.replace(8, node, "");
    }
}

/// Moves a statement past its neighbour, or into or out of the block before it.
fn move_statements<'t>(editor: &mut Editor<'t>, block: Node<'t>) {
    let is_movable =
        |own: Node<'t>| matches!(own.kind(), Statement | If) && !own.text().contains('\n');
    let offer = |editor: &mut Editor<'t>, extra, moved: Node<'t>, arrival: Splice| {
        if is_movable(moved) && editor.variables.fit_at(moved, arrival.range.start) {
            editor.offer(extra, [Splice::replace(moved, ""), arrival]);
        }
    };
    for own in block.parts().into_iter().filter(|own| !own.is(Function)) {
        let body = own.child("body").or(own.child("consequence"));
        let last = body.and_then(|body| body.statements().pop());
        let last = last.filter(|last| !last.is(Jump) && own.child("alternative").is_none());
        if let Some(last) = last.filter(|last| own.block().len() > 1 && last.all(Jump).count() == 0)
        {
            offer(editor, 0, last, Splice::after(own, last.text()));
        }
        let next = (own.neighbour(1)).filter(|next| !matches!(next.kind(), Jump | Function));
        let Some(next) = next else { continue };
        if let Some(last) = last.filter(|last| last.is_in(Block)) {
            offer(editor, 0, next, Splice::after(last, next.text()));
        } else if let Some(last) = last {
            // Without braces, a branch or a loop holds one statement, however the next is indented.
            let looks_inside = next.line() == last.line() || next.indentation() > own.indentation();
            let both = Splice::replace(last, format!("{{ {} {} }}", last.text(), next.text()));
            offer(editor, if looks_inside { -40 } else { 6 }, next, both);
        }
        let are_related = own.all(Name).any(|name| next.mentions(name.text()));
        if are_related && is_movable(own) && is_movable(next) {
            editor.offer(2, Splice::swap(own, next));
        } else if are_related {
            offer(editor, 6, own, Splice::after(next, own.text()));
            offer(editor, 8, next, Splice::before(own, next.text()));
        }
    }
}
