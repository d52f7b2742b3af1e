//! Tells a program that is wrong from one that is only newer than the user's Python or Java.

use crate::fix::syntax::{Kind, Node, Tree};

/// Each release, with what it brought: the grammar's names for new syntax, and new names in the library.
pub type Releases = &'static [(u32, &'static str)];

pub const PYTHON: Releases = &[
    (7, "dataclass dataclasses annotations"),
    (
        8,
        "named_expression positional_separator prod comb cached_property",
    ),
    (9, "cache lcm removeprefix removesuffix generic_type"),
    (
        10,
        "match_statement union_type pairwise bit_count slots strict",
    ),
    (11, "StrEnum Self"),
    (12, "type_alias_statement batched interpolation"),
];

pub const JAVA: Releases = &[
    (9, "of takeWhile dropWhile readAllBytes"),
    (10, "var copyOf"),
    (11, "isBlank strip repeat lines"),
    (14, "switch_rule yield_statement"),
    (15, "multiline_string_fragment formatted"),
    (16, "record_declaration toList"),
];

/// The release that is needed by what stands on the line of an error, if that is after `installed`.
pub fn needed(
    tree: &Tree<'_>,
    releases: Releases,
    installed: u32,
    line: usize,
    error: &str,
) -> Option<u32> {
    let is_meant = |node: Node<'_>, word: &str| match node.kind() {
        // Other errors on the same line name something else.
        Kind::Name | Kind::Field | Kind::Type => node.text() == word && blames(error, word),
        Kind::Import => node.text().contains(word) && blames(error, word),
        _ => node.grammar_name() == word && is_about_syntax(word, error),
    };
    // An old compiler stumbles at the head of a `switch`, before its arrows.
    let near = tree.nodes().filter(|node| {
        node.line() == line || node.line() == line + 1 && node.grammar_name() == "switch_rule"
    });
    let mut later = releases
        .iter()
        .rev()
        .filter(|(release, _)| *release > installed);
    let is_used = |words: &str| {
        near.clone()
            .any(|node| words.split(' ').any(|word| is_meant(node, word)))
    };
    let is_sound = tree.nodes().all(|node| node.grammar_name() != "ERROR");
    later
        .find(|(_, words)| is_sound && is_used(words))
        .map(|(release, _)| *release)
}

/// Whether the error itself has the word, apart from the source that it quotes.
fn blames(error: &str, word: &str) -> bool {
    let mut own = error
        .lines()
        .filter(|line| line.contains("Error: ") || line.contains("symbol:"));
    own.any(|line| line.contains(word) || line.contains("takes no keyword arguments"))
}

fn is_about_syntax(kind: &str, error: &str) -> bool {
    match kind {
        "generic_type" | "union_type" => error.contains("'type'"),
        "interpolation" => error.contains("f-string: unmatched"),
        _ => [
            "SyntaxError",
            "expected",
            "illegal",
            "unclosed",
            "-source",
            "preview",
        ]
        .iter()
        .any(|word| error.contains(word)),
    }
}
