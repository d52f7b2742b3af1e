//! Tells a program that is wrong from one that is only newer than the user's Python or Java.

use super::syntax::{Kind, Node, Syntax, Tree};

/// Each release, followed by what it brought: the grammar's names for new syntax, and new names in
/// the library.
const PYTHON: &str = "7 dataclass dataclasses annotations,\
    8 named_expression positional_separator prod comb cached_property,\
    9 cache lcm removeprefix removesuffix generic_type,\
    10 match_statement union_type pairwise bit_count slots strict,\
    11 StrEnum Self,12 type_alias_statement batched interpolation";
const JAVA: &str = "9 of takeWhile dropWhile readAllBytes,10 var copyOf,\
    11 isBlank strip repeat lines,14 switch_rule yield_statement,\
    15 multiline_string_fragment formatted,16 record_declaration toList";

/// The release that is needed by what stands on the line of an error, if that is after `installed`.
pub fn needed(tree: &Tree, installed: u32, line: usize, error: &str) -> Option<u32> {
    let releases = match tree.syntax {
        Syntax::Python => PYTHON,
        Syntax::Java => JAVA,
        Syntax::C | Syntax::Cpp => return None,
    };
    let is_meant = |node: Node<'_>, word: &str| match node.kind() {
        // Other errors on the same line name something else.
        Kind::Name | Kind::Field | Kind::Type => node.text() == word && blames(error, word),
        Kind::Import => node.text().contains(word) && blames(error, word),
        _ => node.grammar_name() == word && is_about_syntax(word, error),
    };
    // An old compiler stumbles at the head of a `switch`, before its arrows.
    let is_arrow = |node: Node<'_>| node.line() == line + 1 && node.grammar_name() == "switch_rule";
    let near = (tree.nodes()).filter(|&node| node.line() == line || is_arrow(node));
    let is_used = |word| near.clone().any(|node| is_meant(node, word));
    let is_sound = tree.all(Kind::Error).next().is_none();
    let mut all = releases.rsplit(',').filter_map(|own| own.split_once(' '));
    let (latest, _) = all.find(|(_, words)| is_sound && words.split(' ').any(is_used))?;
    latest.parse().ok().filter(|&release| release > installed)
}

/// Whether the error itself has the word, apart from the source that it quotes.
fn blames(error: &str, word: &str) -> bool {
    let mut own = error.lines().filter(|line| {
        line.contains("Error: ") && !line.starts_with("NameError") || line.contains("symbol:")
    });
    own.any(|line| line.contains(word) || line.contains("takes no keyword arguments"))
}

fn is_about_syntax(kind: &str, error: &str) -> bool {
    let signs = match kind {
        "generic_type" | "union_type" => "'type'",
        "interpolation" => "f-string: unmatched",
        _ => "SyntaxError,expected,illegal,unclosed,-source,preview",
    };
    signs.split(',').any(|sign| error.contains(sign))
}

#[test]
fn only_an_error_about_something_newer_is_excused() {
    let matching = "match a:\n    case 1:\n        pass";
    for (text, installed, error, expected) in [
        (matching, 8, "SyntaxError: invalid syntax", Some(10)),
        (matching, 10, "SyntaxError: invalid syntax", None),
        (
            "from functools import cache",
            8,
            "ImportError: cannot import name 'cache'",
            Some(9),
        ),
        (
            "a = cache[1]",
            8,
            "IndexError: list index out of range",
            None,
        ),
        (
            "cache = 1 + b",
            8,
            "    cache = 1 + b\nNameError: name 'b' is not defined",
            None,
        ),
        (
            "a = cache[1]",
            8,
            "NameError: name 'cache' is not defined",
            None,
        ),
        (
            "a: list[int] = []",
            8,
            "TypeError: 'type' object is not subscriptable",
            Some(9),
        ),
        (
            "if a = 1:\n    pass",
            8,
            "SyntaxError: invalid syntax",
            None,
        ),
    ] {
        assert_eq!(
            needed(&Tree::parse(text, Syntax::Python), installed, 1, error),
            expected,
            "{text}"
        );
    }
}
