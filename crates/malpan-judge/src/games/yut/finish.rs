//! Edits that add a test for Finish, from which no piece moves on.

use std::collections::BTreeMap;

use crate::program::edit::Splice;
use crate::program::editor::{Editor, Rule};
use crate::program::syntax::Kind::{self, For, ForEach, Function, If, While};
use crate::program::syntax::{Node, Variable};

pub const SKIP: Rule = Rule {
    id: "skip-finished",
    matches: &[Function, For, ForEach, While, If],
    write: skip_finished,
    cost: 44,
    example: "for (int i = 0; i < 4; i++) {\n  int at = t[0][i];«¦\n  if (at == 32) continue;»\n  if (b != 32) f(a, b);\n}",
};

pub const SHARE: Rule = Rule {
    id: "share-finish",
    matches: &[Kind::If, Kind::Jump],
    write: share_finish,
    cost: 42,
    example: "if (a == 32) return;\nif («¦b != 32 && »t[0][b] > 0) return;",
};

pub const STOP: Rule = Rule {
    id: "stop-at-finish",
    matches: &[Kind::While, Kind::For, Kind::ForEach],
    write: stop_at_finish,
    cost: 22,
    example: "while (b-- > 0«¦ && a != 32») a = t[0][a];\nif (a == 32) return;",
};

/// Parts of the names that people give to the end of the board.
const WORDS: &str = "alive end fin goal done arriv dest exit last out tail len size";

/// What a program puts after a piece to ask whether it has finished, and the opposite, as in
/// ` == 32` and ` != 32`. For a field such as `.isEnd`, there is no opposite.
type Question = (String, Option<String>);

/// The program's own ways of asking, which would compile after `piece`. The likeliest come first.
fn questions<'t>(editor: &Editor<'t>, piece: Node<'t>) -> Vec<Question> {
    let (variables, is_python) = (editor.variables, editor.tree.is_python());
    let question = |test: Node<'t>| {
        let negated = test.parts().pop().filter(|_| test.is(Kind::Unary));
        let (_, sign, right) = negated.unwrap_or(test).sides()?;
        let is_named = (WORDS.split(' ')).any(|word| right.text().to_lowercase().contains(word));
        if right.is(Kind::Field) {
            let suits = is_python || !variables.is_number(piece);
            return (is_named && suits).then(|| ((format!("{sign}{}", right.text()), None), 5));
        }
        // A name that is given its value once may stand for Finish too.
        let is_global = |own: &Variable<'_>| own.declared.enclosing(Kind::Function).is_none();
        let is_fixed = right.is(Kind::Name) && variables.named(right).is_none_or(is_global);
        let (signs, weight) = match (sign, right.number()) {
            ("==" | "!=", Some(20 | 25 | 30)) => (["==", "!="], 1),
            ("==" | "!=", _) if is_fixed && !is_named => (["==", "!="], 2),
            (_, number) if number.map_or(!is_named, |cell| (0..20).contains(&cell)) => return None,
            ("==" | "!=", _) => (["==", "!="], 4),
            ("is" | "is not", _) => (["is", "is not"], 4),
            (">=" | "<", _) => ([">=", "<"], 3),
            (">" | "<=", _) => ([">", "<="], 2),
            _ => return None,
        };
        let suits =
            is_python || is_fixed || variables.is_number(piece) == variables.is_number(right);
        let [asks, denies] = signs.map(|sign| format!(" {sign} {}", right.text()));
        (suits && variables.fit_at(right, piece.end())).then_some(((asks, Some(denies)), weight))
    };
    let mut weights = BTreeMap::<Question, i32>::new();
    for (question, weight) in editor.tree.root().tests().filter_map(question) {
        *weights.entry(question).or_default() += weight;
    }
    let mut all = Vec::from_iter(weights.keys().cloned());
    all.sort_by_key(|question| -weights[question]);
    all.into_iter().take(4).collect()
}

fn has_not_finished(editor: &Editor<'_>, piece: Node<'_>, (asks, denies): &Question) -> String {
    match denies {
        Some(denies) => piece.text().to_owned() + denies,
        None => editor.not(&(piece.text().to_owned() + asks)),
    }
}

/// Such as `a[i]`, but not the `a` in it.
fn whole_places(code: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    (code.descendants()).filter(|own| own.is_place() && !(own.up().is_place() && own.is_first()))
}

/// Asks whether a piece has finished, where a loop or a function first looks at it.
fn skip_finished<'t>(editor: &mut Editor<'t>, holder: Node<'t>) {
    if holder.is(Kind::If) {
        return refuse_finished(editor, holder);
    }
    let is_variable =
        |index: Node<'t>| index.parts().pop().is_some_and(|key| !key.is(Kind::Number));
    let is_chosen = |place: &Node<'t>| place.all(Kind::Index).any(is_variable);
    let array = |place: Node<'t>| place.name().map(Node::text);
    // Each with the statement that looks at it, whether the test goes after that, and its cost.
    let (body, mut pieces) = (holder.block(), Vec::new());
    for &statement in body.iter().take(4).filter(|own| !own.is_loop()) {
        let head = statement.child("condition").unwrap_or(statement);
        for piece in whole_places(head).filter(is_chosen).take(3) {
            let mut changed = piece.scope().changed().filter(|own| !own.is(Kind::Name));
            let is_moved = changed.any(|place| array(place) == array(piece));
            let cost = 2 * pieces.len() as i32 + if is_moved { 2 } else { 16 };
            let mut stores = head.descendants().flat_map(Node::stores);
            let copies = stores
                .find(|own| own.1 == piece)
                .map(|own| own.0.unpacked());
            let names = copies.clone().unwrap_or(vec![piece]).into_iter();
            pieces.extend(names.map(|name| (name, statement, copies.is_some(), cost)));
        }
    }
    // `for index, cell in enumerate(pieces)` has looked already.
    let is_counting = holder
        .child("right")
        .is_some_and(|all| all.is_named("range"));
    let mut roles = ["left", "declarator", "name"].into_iter();
    let name = roles.find_map(|role| holder.child(role)?.all(Kind::Name).last());
    let name = name.filter(|_| holder.is(Kind::ForEach) && !is_counting);
    pieces.extend((name.zip(body.first())).map(|(name, &first)| (name, first, false, 6)));
    for (piece, statement, is_after, cost) in pieces.into_iter().take(8) {
        let questions = questions(editor, piece);
        for (way_out, extra) in editor.ways_out(statement) {
            for (rank, (asks, _)) in (0..).zip(&questions) {
                let skip = editor.guarded(&(piece.text().to_owned() + asks), &way_out);
                let splice = Splice::beside(statement, is_after, &skip);
                editor.offer(cost + extra + 5 * rank, [splice]);
            }
        }
    }
}

/// A finished piece is recognised, but the game goes on as if it had moved.
fn refuse_finished<'t>(editor: &mut Editor<'t>, branch: Node<'t>) {
    let (test, body) = (
        branch.condition().unwrap_or(branch),
        branch.child("consequence"),
    );
    let is_asked =
        |(asks, _): &Question| (test.text().replace(' ', "")).contains(&asks.replace(' ', ""));
    let piece = whole_places(test).next();
    let body =
        body.filter(|_| piece.is_some_and(|own| questions(editor, own).iter().any(is_asked)));
    let Some(actions) = body.map(Node::statements) else {
        return;
    };
    let leave = (branch.loop_around()).map(|_| (vec![editor.statement("break")], 18));
    for (way_out, extra) in editor.ways_out(branch).into_iter().chain(leave) {
        match (&actions[..], &way_out[..]) {
            (&[only], [action]) => editor.replace(extra, only, action),
            (&[first, ..], _) if first.is_in(Kind::Block) => {
                editor.offer(22 + extra, [Splice::before(first, &way_out.join("\n"))])
            }
            _ => {}
        }
    }
}

/// A test of whether a cell is taken must make an exception of Finish.
fn share_finish<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let returned = (node.parts().pop()).filter(|own| own.is_comparison() || own.is_logical());
    let Some(test) = node.condition().or(returned) else {
        return;
    };
    let cells = whole_places(test).filter(|&cell| editor.variables.is_number(cell));
    for cell in Vec::from_iter(cells.take(3)) {
        for (extra, question) in [0, 12].into_iter().zip(questions(editor, cell)) {
            let is_in_play = has_not_finished(editor, cell, &question);
            editor.replace(extra, test, editor.both(test, &is_in_play, true));
            let has_finished = cell.text().to_owned() + &question.0;
            editor.replace(extra, test, editor.either(&has_finished, test.text()));
        }
    }
}

/// A loop that walks from cell to cell must not walk on from Finish.
fn stop_at_finish<'t>(editor: &mut Editor<'t>, repeated: Node<'t>) {
    let body = (repeated.child("body")).filter(|body| !body.descendants().any(Node::is_loop));
    let mut stores = body
        .into_iter()
        .flat_map(Node::descendants)
        .flat_map(Node::stores);
    let step = stores.find(|(at, to)| at.is(Kind::Name) && to.is_place() && to.mentions(at.text()));
    let Some((cell, _)) = step else { return };
    for (extra, question) in [0, 18].into_iter().zip(questions(editor, cell)) {
        if let Some(test) = repeated.condition() {
            let is_in_play = has_not_finished(editor, cell, &question);
            editor.replace(extra, test, editor.both(test, &is_in_play, false));
        } else if let Some(&first) = repeated.block().first() {
            let has_finished = cell.text().to_owned() + &question.0;
            let stop = editor.guarded(&has_finished, &[editor.statement("break")]);
            editor.offer(extra, [Splice::before(first, &stop)]);
        }
    }
}
