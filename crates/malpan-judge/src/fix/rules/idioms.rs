//! One table of the slips that belong to a language.

use std::collections::HashMap;

use crate::program::edit::Splice;
use crate::program::editor::{Editor, Rule};
use crate::program::syntax::Syntax::{self, C, Cpp, Java, Python};
use crate::program::syntax::{Kind::*, Node, Variable};

pub const RULES: &[Rule] = &[Rule {
    id: "idiom",
    matches: &[
        Name,
        Index,
        Member,
        Call,
        Binary,
        List,
        Declaration,
        Assignment,
    ],
    write: rewrite,
    cost: 0,
    example: "int u[4] = {1«¦, 1, 1, 1»};",
}];

/// The languages, the cost, the code as it is, and what takes its place.
///
/// The code is given as words with spaces between them. `$name` stands for any one part, and some
/// names ask more of it: see [`fits`]. A first word `=` asks for a value that is stored, and `!`
/// for one that is thrown away. In the new code, a name ends at the first sign that is no letter.
#[rustfmt::skip]
pub const IDIOMS: &[(&[Syntax], i32, &str, &str)] = &[
    // One row or list, with several names.
    (&[Python], 4, "[ $list ] * $n", "[$list for _ in range($n)]"),
    (&[Python], 6, "[ [ $list ] * $m ] * $n", "[[$list for _ in range($m)] for _ in range($n)]"),
    (&[Python], 36, "= $place", "$place.copy()"),
    (&[Python], 50, "= $place", "[row[:] for row in $place]"),
    (&[Java], 34, "= $array", "$array.clone()"),
    (&[Java], 40, "= $list", "new java.util.ArrayList<>($list)"),
    (&[Cpp], 36, "$type $name = $place ;", "$type& $name = $place;"),
    (&[Cpp], 36, "$type & $name = $place ;", "$type $name = $place;"),
    (&[Cpp], 36, "$type $list", "$type& $list"),
    // A result that is lost.
    (&[Python], 4, "! $object . $method", "$object.$method()"),
    (&[Python], 8, "! reversed ( $a )", "$a = $a[::-1]"),
    (&[Python], 8, "! $a [ : : -1 ]", "$a = $a[::-1]"),
    (&[Python], 8, "$a [ $i : ] . clear ( )", "del $a[$i:]"),
    (&[Python], 20, "$a . sort ( reverse = True )", "$a.reverse()"),
    (&[Python, Cpp], 30, "$outer = $number", "$outer = max($outer, $number)"),
    (&[Java], 30, "$outer = $number", "$outer = Math.max($outer, $number)"),
    (&[Python, C, Cpp, Java], 30, "! $own ( $place )", "$place = $own($place)"),
    (&[C, Cpp, Java], 14, "$type $hiding = $value ;", "$hiding = $value;"),
    // The wrong part of a list, or the wrong way round.
    (&[Python], 44, "= $list", "$list[::-1]"),
    (&[Python], 44, "$a [ $i : ]", "$a[$i:][::-1]"),
    (&[Python], 58, "$list [ $name ]", "$list[$name:]"),
    (&[Python], 62, "$list [ $name ]", "$list[:$name]"),
    (&[Cpp], 30, "$a . erase ( $first )", "$a.erase($first, $a.end())"),
    (&[Java], 16, "$a . remove ( $number )", "$a.remove(Integer.valueOf($number))"),
    // A list never equals a tuple, and an initialiser gives only the first element its value.
    (&[Python], 24, "$a == ( $x , $y )", "$a == [$x, $y]"),
    (&[Python], 24, "$a == [ $x , $y ]", "$a == ($x, $y)"),
    (&[C, Cpp], 10, "= { $nonzero }", "{$nonzero, $nonzero, $nonzero, $nonzero}"),
    // A chain of links that is one short.
    (&[Python, C, Cpp, Java], 34, "$a . next . next", "$a.next.next.next"),
];

fn fits<'t>(editor: &Editor<'t>, hole: &str, node: Node<'t>) -> bool {
    let (variables, is_python) = (editor.variables, editor.tree.is_python());
    let has_shape = |words| {
        variables
            .named(node)
            .is_some_and(|own| own.has_shape(words))
    };
    let namesake = |at| {
        variables
            .visible_at(at)
            .find(|own| own.name() == node.text())
    };
    let is_outer = |own: &Variable<'t>| own.is_number() && own.declared.scope() != node.scope();
    match hole {
        "$list" => {
            has_shape("list List< vector< deque<") || is_python && node.all(List).count() > 0
        }
        "$array" => has_shape("[]"),
        "$place" => node.is_place() && (is_python && !node.is(Name) || !variables.is_number(node)),
        "$name" => node.is(Name),
        "$number" => variables.is_number(node) && !node.is(Number),
        "$nonzero" => node.number().is_some_and(|value| value != 0),
        "$outer" => namesake(node.scope().start()).is_some_and(is_outer),
        "$hiding" => namesake(node.start()).is_some(),
        "$own" => {
            (editor.tree.all(Function)).any(|own| own.is_named(node.text()) && !own.is_void())
        }
        _ => !node.is(Sign),
    }
}

/// Whether these nodes, each followed by its descendants, spell the words. Collects what the names stand for.
fn spells<'t>(
    editor: &Editor<'t>,
    words: &[&'static str],
    nodes: &[Node<'t>],
    holes: &mut HashMap<&str, &'t str>,
) -> bool {
    let Some((&word, later)) = words.split_first() else {
        return nodes.is_empty();
    };
    // The nodes that begin here, from the largest down to a single token.
    for (depth, &node) in nodes.iter().enumerate() {
        let size = node.descendants().len();
        let is_it = node.text() == word || word.starts_with('$') && fits(editor, word, node);
        if is_it && spells(editor, later, &nodes[depth + size..], holes) {
            holes.insert(word.trim_start_matches('$'), node.text());
            return true;
        } else if size == 1 {
            break;
        }
    }
    false
}

fn rewrite<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (nodes, syntax) = (Vec::from_iter(node.descendants()), editor.tree.syntax);
    for &(_, cost, old, new) in IDIOMS.iter().filter(|idiom| idiom.0.contains(&syntax)) {
        let (old, is_in_place) = match old.split_at(2) {
            ("= ", rest) => (rest, node.is_stored()),
            ("! ", rest) => (rest, node.is_in(Statement)),
            _ => (old, node.role() != "left"),
        };
        let mut holes = HashMap::new();
        if is_in_place && spells(editor, &Vec::from_iter(old.split(' ')), &nodes, &mut holes) {
            let filled = new.split('$').skip(1).flat_map(|piece| {
                let rest = piece.trim_start_matches(char::is_alphabetic);
                [holes[&piece[..piece.len() - rest.len()]], rest]
            });
            let text = String::from_iter(new.split('$').take(1).chain(filled));
            editor.replace(cost, node, text);
        }
    }
    // A function that stores outside itself must say so in Python.
    let is_new = |place| (editor.variables.named(place)).is_some_and(|own| own.declared == place);
    let place = (node.child("left")).filter(|&own| syntax == Python && fits(editor, "$outer", own));
    if let Some((place, &first)) = place
        .filter(|&own| is_new(own))
        .zip(node.scope().block().first())
    {
        let statement = format!("global {}", place.text());
        editor.offer(20, [Splice::before(first, &statement)]);
    }
}
