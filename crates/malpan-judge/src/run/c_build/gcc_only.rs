//! Rewrites what G++ takes and Clang does not. Every line keeps its number.

use crate::program::edit::spliced;
use crate::program::switch::line_named_in;
use crate::program::syntax::{Kind, Node, Syntax, Tree};

/// None if `message` speaks of nothing that can be rewritten.
pub fn rewritten(text: &str, message: &str) -> Option<String> {
    let lines_with = |words| {
        let errors = message.lines().filter(|error| error.contains(words));
        Vec::from_iter(errors.filter_map(line_named_in))
    };
    let untyped = lines_with("type specifier is required");
    let sized = lines_with("variable-sized object may not be init");
    let tree = (untyped.len() + sized.len() > 0).then(|| Tree::parse(text, Syntax::Cpp))?;
    // A recording copy begins its count again.
    let above = text.split_once("#line 1\n");
    let skipped = above.map_or(0, |(above, _)| above.matches('\n').count() + 1);
    let piece = |node: Node<'_>| {
        let (line, start) = (node.line().checked_sub(skipped)?, node.range().start);
        if node.is(Kind::Name) && node.text() == "main" && untyped.contains(&line) {
            return Some((start..start, "int ".to_owned()));
        }
        with_memset(node)
            .filter(|_| sized.contains(&line))
            .map(|new| (node.range(), new))
    };
    Some(spliced(text, 0, tree.nodes().filter_map(piece))).filter(|new| new != text)
}

/// For `int board[n][n] = {0};`, where `n` is no constant.
fn with_memset(declaration: Node<'_>) -> Option<String> {
    let [kind, declarator] = declaration.parts().try_into().ok()?;
    let (array, value) = (declarator.child("declarator")?, declarator.child("value")?);
    let zeros = value.text().replace("false", "");
    let is_zero = value.is(Kind::List) && zeros.chars().all(|c| "{0,} \t".contains(c));
    let is_plain = ["primitive_type", "sized_type_specifier"].contains(&kind.grammar_name());
    let [kind, place, name] = [kind, array, array.all(Kind::Name).next()?].map(Node::text);
    let zeroed = format!("{kind} {place}; __builtin_memset({name}, 0, sizeof {name});");
    (is_zero && is_plain && array.is(Kind::Dimension)).then_some(zeroed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zeroed(line: &str) -> Option<String> {
        let error = "a.cpp:2:9: error: variable-sized object may not be initialized";
        rewritten(&format!("int a[3] = {{0}};\n{line}"), error)
    }

    #[test]
    fn a_bare_main_gets_its_type() {
        let error = "a.cpp:2:1: error: a type specifier is required for all declarations";
        assert_eq!(
            rewritten("int n;\nmain ()\n{}", error).unwrap(),
            "int n;\nint main ()\n{}"
        );
        assert_eq!(rewritten("int n;\nf() {}\nint main() {}", error), None);
    }

    #[test]
    fn only_zeros_on_the_refused_line_become_a_statement() {
        assert_eq!(
            zeroed("f(); bool b[n][n] = { false, }; // seen").unwrap(),
            "int a[3] = {0};\nf(); bool b[n][n]; __builtin_memset(b, 0, sizeof b); // seen"
        );
        for kept in [
            "int b[n] = {1};",
            "int c[n], b[n] = {};",
            "string b[n] = {};",
        ] {
            assert_eq!(zeroed(kept), None, "{kept}");
        }
    }
}
