//! Rules that add what the program has elsewhere: a statement, its inverse, or a test.

use crate::program::edit::Splice;
use crate::program::editor::{Editor, Rule};
use crate::program::syntax::{Kind::*, Node, Variable};

pub const RULES: &[Rule] = &[
    Rule {
        id: "repeat",
        matches: &[Block],
        write: repeat,
        cost: 30,
        example: "if (a > b) {\n  g(a);\n  b = 7;\n} else {\n  g(a);«¦\n  b = 7;»\n}",
    },
    Rule {
        id: "work-out-again",
        matches: &[Statement],
        write: work_out_again,
        cost: 48,
        example: "int x = t[a][0];\nif (x > b) {\n  a = 3 - a;«¦\n  x = t[a][0];»\n}",
    },
    Rule {
        id: "invert",
        matches: &[Assignment, Declarator, Step, Call],
        write: invert,
        cost: 6,
        example: "int old = t[a][b];\nt[a][b] = a;\nf(a, b); // deeper«¦\nt[a][b] = old;»\n",
    },
    Rule {
        id: "add-test",
        matches: &[If, While],
        write: add_test,
        cost: 58,
        example: "if (a > 7) g(a);\nif (b > 1«¦ && a > 7») g(b);",
    },
    Rule {
        id: "leave",
        matches: &[If],
        write: leave,
        cost: 26,
        example: "while (a < 9) {\n  while (b < 9) {\n    if (t[a][b] > 3) break;\n  }«¦\n  if (t[a][b] > 3) break;»\n  a++;\n}",
    },
];

/// A method that adds to a container, and the one that takes that back.
const REMOVALS: [(&str, &str); 3] = [
    ("append push", "pop"),
    ("push_back emplace_back", "pop_back"),
    ("addLast offerLast", "pollLast"),
];

/// A statement, and whether something goes after it or before it.
type Place<'t> = (Node<'t>, bool);

/// Offers the code beside a statement, if the variables of its model are there.
fn insert<'t>(editor: &mut Editor<'t>, extra: i32, text: &str, model: Node<'t>, place: Place<'t>) {
    let (anchor, is_after) = place;
    let offset = [anchor.start(), anchor.end()][usize::from(is_after)];
    let is_reached = anchor.is_in(Block) && !(is_after && anchor.is(Jump));
    if is_reached && editor.variables.fit_at(model, offset) {
        editor.offer(extra, [Splice::beside(anchor, is_after, text)]);
    }
}

/// What a block does, a block that is much like it or a branch beside it may need as well.
fn repeat<'t>(editor: &mut Editor<'t>, block: Node<'t>) {
    let (own, blocks) = (block.parts(), editor.tree.all(Block));
    let choice =
        |body: Node<'t>| (body.up().statement()).filter(|it| it.is(If) && !body.up().is_loop());
    let twin = |statement: Node<'t>| own.iter().copied().find(|own| own.is_same_as(statement));
    let is_stray = |jump: Node<'t>| {
        jump.scope() != block.scope() || block.loop_around().is_none() && !jump.has_sign("return")
    };
    let is_missing = |it: &Node<'t>| {
        let is_plain = !matches!(it.kind(), Declaration | Function | Other);
        is_plain
            && twin(*it).is_none()
            && it.text().lines().count() <= 6
            && !it.all(Jump).any(is_stray)
    };
    let last = own.iter().rfind(|last| !last.is(Jump));
    let ends = [
        last.map(|&it| ((it, true), 20)),
        own.first().map(|&it| ((it, false), 26)),
    ];
    for other in blocks.filter(|&other| other != block && other.parent().is_some()) {
        let is_beside = choice(block).is_some() && choice(block) == choice(other);
        for statement in other.parts().into_iter().filter(is_missing) {
            let text = (statement.text()).replace(&format!("\n{}", statement.indentation()), "\n");
            let beside =
                |(side, extra)| Some(((twin(statement.neighbour(side)?)?, side < 0), extra));
            let places = [(-1, 0), (1, 6)].map(beside).into_iter();
            let places = places
                .chain(ends.into_iter().filter(|_| is_beside))
                .flatten();
            for (place, extra) in
                places.filter(|((_, is_after), _)| *is_after || !statement.is(Jump))
            {
                insert(editor, extra, &text, statement, place);
            }
        }
    }
    // A `continue` before a search calls itself also skips the undoing after that.
    let skip = own.last().copied().filter(|last| last.has_sign("continue"));
    let call = skip.and_then(|skip| skip.loop_around()?.recursions().next()?.statement());
    for (undo, skip) in (1..4).filter_map(|places| call?.neighbour(places).zip(skip)) {
        if undo.is(Statement) {
            insert(editor, -10, undo.text(), undo, (skip, false));
        }
    }
}

/// When a variable changes, what was worked out from it is out of date.
fn work_out_again<'t>(editor: &mut Editor<'t>, change: Node<'t>) {
    let (scope, variables) = (change.scope(), editor.variables);
    let reads = |code: Node<'t>| change.changed().any(|place| code.has(place));
    let earlier =
        (scope.descendants()).filter(|own| own.end() < change.start() && own.scope() == scope);
    let is_derived = |&(name, value): &(Node<'t>, Node<'t>)| {
        let is_variable = variables.named(name).is_some_and(|own| !own.is_constant());
        let is_stale = name.is(Name) && reads(value) && !reads(name) && !value.has(name);
        is_variable && is_stale && variables.fit_at(name, change.end())
    };
    let derived = Vec::from_iter(earlier.flat_map(Node::stores).filter(is_derived));
    let around =
        (change.up().statement()).filter(|own| own.is(If) && change.up().parts().len() == 1);
    // Rows and columns come in twos.
    for stores in derived.windows(2).chain(derived.windows(1)) {
        let texts =
            (stores.iter()).map(|(name, value)| format!("{} = {}", name.text(), value.text()));
        let text = Vec::from_iter(texts.map(|text| editor.statement(text))).join("\n");
        for anchor in [change].into_iter().chain(around) {
            insert(editor, 0, &text, stores[0].1, (anchor, true));
        }
    }
}

/// The expressions that would take this one back, or store a copy back where it came from.
fn inverses<'t>(editor: &Editor<'t>, done: Node<'t>) -> Vec<String> {
    let (variables, is_python) = (editor.variables, editor.tree.is_python());
    let mut signs = [("++", "--"), ("--", "++"), ("+=", "-="), ("-=", "+=")].into_iter();
    let signs = signs.find(|signs| done.has_sign(signs.0));
    let mut found = Vec::from_iter(signs.map(|(own, other)| done.text().replacen(own, other, 1)));
    let removal = (REMOVALS.iter()).find(|(adds, _)| done.is(Call) && done.is_named(adds));
    let object = (done.child("object")).or_else(|| Some(done.child("function")?.sides()?.0));
    found.extend(
        (object.zip(removal)).map(|(it, (_, removal))| format!("{}.{removal}()", it.text())),
    );
    for (place, value) in done.stores() {
        let (names, [to, from]) = (
            place.unpacked().into_iter().map(Node::text),
            [place, value].map(Node::text),
        );
        let is_variable =
            value.is_place() && !variables.named(value).is_some_and(Variable::is_constant);
        if let Some(old) = editor.flipped(value) {
            found.extend((!done.is(Declarator)).then(|| format!("{to} = {old}")));
        } else if is_variable && names.len() > 1 {
            let each = (0..).zip(names.clone()).filter(|_| is_python);
            found.extend(each.map(|(index, name)| format!("{from}[{index}] = {name}")));
            let brackets = if is_python { ["(", ")"] } else { ["{", "}"] };
            let all = brackets.join(&Vec::from_iter(names).join(", "));
            found.push(format!("{from} = {all}"));
        } else if is_variable && place.is(Name) {
            found.push(format!("{from} = {to}"));
        } else if place.is(Member) && !variables.is_number(place) {
            let mut words = editor.tree.nodes().map(Node::text);
            let nothing = words.find(|word| matches!(*word, "null" | "None" | "NULL" | "nullptr"));
            found.extend(nothing.map(|nothing| format!("{to} = {nothing}")));
        }
    }
    found
}

/// What a search does before it calls itself, it must undo afterwards, and the reverse. And a copy
/// that changes must go back to where it came from.
fn invert<'t>(editor: &mut Editor<'t>, done: Node<'t>) {
    let (statement, scope, stores) = (done.up(), done.scope(), done.stores());
    let (others, squeezed) = (scope.all(Statement), |text: &str| {
        text.replace([' ', ';'], "")
    });
    let is_plain = statement.is_in(Block) && !statement.is_loop();
    for inverse in inverses(editor, done).into_iter().filter(|_| is_plain) {
        let (text, same) = (editor.statement(&inverse), squeezed(&inverse));
        let extra = 60
            * others
                .clone()
                .filter(|it| squeezed(it.text()) == same)
                .count() as i32;
        for call in scope.recursions().filter_map(Node::statement) {
            if statement.start() > call.start() {
                insert(editor, 4 + extra, &text, done, (call, false));
                continue;
            }
            let later =
                (1..).map_while(|places| call.neighbour(places).filter(|it| it.is(Statement)));
            let last = later.clone().last().unwrap_or(call);
            insert(editor, extra, &text, done, (last, true));
            insert(editor, 14 + extra, &text, done, (call, true));
            for rival in later.filter(|own| own.changed().any(|it| inverse.starts_with(it.text())))
            {
                if editor.variables.fit_at(done, rival.start()) {
                    editor.replace(extra, rival, &text);
                }
            }
        }
        let words = inverse.split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_used = |place: Node<'t>| words.clone().any(|word| word == place.text());
        let is_flag = stores.iter().any(|own| editor.flipped(own.1).is_some());
        let changes =
            (others.clone()).filter(|&own| own != statement && own.changed().any(is_used));
        // Before a variable moves on, the same words name the place that it leaves.
        let changes = changes.filter(|own| is_flag == (own.start() < statement.start()));
        for change in changes.filter(|_| !stores.is_empty()).take(6) {
            let around =
                (change.ancestors()).filter(|own| own.is_in(Block) && !own.holds(statement));
            for (extra, anchor) in [22, 32, 32].into_iter().zip(around) {
                insert(editor, extra, &text, done, (anchor, !is_flag));
            }
        }
    }
}

/// Negates a condition, or adds to it a test that the function makes elsewhere.
fn add_test<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (Some(own), variables) = (node.condition(), editor.variables) else {
        return;
    };
    for test in (own.tests())
        .filter(|it| it.is_place() || it.is(Call) || it.has_sign("in,not in,is,is not"))
    {
        editor.replace(-26, test, editor.negated(test));
    }
    let others = node.scope().tests().filter(|&test| !own.holds(test));
    let others = others.filter(|test| !matches!(test.kind(), Truth | Number));
    for test in others.filter(|&test| variables.fit_at(test, own.start())) {
        let distance = test.line().abs_diff(own.line()).min(20) as i32;
        for (added, extra) in [(test.text().into(), 0), (editor.negated(test), 4)] {
            editor.replace(distance + extra, own, editor.both(own, &added, false));
            editor.replace(distance + extra + 6, own, editor.either(own.text(), &added));
        }
    }
}

/// Asks a branch's question again: after the inner loop that it leaves, or after it has changed what it asks about.
fn leave<'t>(editor: &mut Editor<'t>, branch: Node<'t>) {
    let Some((test, body)) = branch.condition().zip(branch.child("consequence")) else {
        return;
    };
    let breaks = body
        .statements()
        .pop()
        .is_some_and(|own| own.has_sign("break"));
    if let Some(inner) = (branch.loop_around()).filter(|own| breaks && own.loop_around().is_some())
    {
        let flags = body
            .descendants()
            .flat_map(Node::stores)
            .filter(|own| own.1.is(Truth));
        let questions = flags.map(|(flag, value)| match value.text() {
            "true" | "True" => flag.text().into(),
            _ => editor.negated(flag),
        });
        for question in Vec::from_iter(questions.chain([test.text().into()])) {
            let stop = editor.guarded(&question, &[editor.statement("break")]);
            insert(editor, 0, &stop, test, (inner, true));
        }
    }
    for change in (body.statements().into_iter()).filter(|own| own.changed().any(|it| test.has(it)))
    {
        for (way_out, _) in editor.ways_out(change) {
            let stop = editor.guarded(test.text(), &way_out);
            insert(editor, 18, &stop, test, (change, true));
        }
    }
}
