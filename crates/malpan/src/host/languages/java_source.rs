//! Finds the class to start, and makes a copy that compiles anywhere.

use malpan_judge::{Kind, Node, Tree, spliced};

pub fn package(tree: &Tree) -> Option<String> {
    let words = tree
        .all(Kind::Import)
        .find_map(|line| line.text().strip_prefix("package"))?;
    Some(words.replace(|c: char| c.is_whitespace() || c == ';', ""))
}

/// The class that has `main`, with `$` before a nested one.
pub fn main_class(tree: &Tree) -> String {
    let path = |main: Node<'_>| {
        let around = main
            .ancestors()
            .skip(1)
            .filter_map(|outer| outer.child("name"));
        let mut names = Vec::from_iter(around.map(Node::text));
        names.reverse();
        names.join("$")
    };
    let is_main = |own: &Node<'_>| own.is_named("main") && own.is_void();
    let classes = tree.all(Kind::Function).filter(is_main).map(path);
    // Since Java 25, a `main` outside any class belongs to one that is named after the file.
    let best = classes.min_by_key(|class| (!class.is_empty(), class != "Main"));
    best.filter(|class| !class.is_empty())
        .unwrap_or("Main".into())
}

/// The word `public` and the name of each top-level type that has it.
pub fn public_types(tree: &Tree) -> impl Iterator<Item = (Node<'_>, &str)> {
    let types = tree.root().children().filter(|own| !own.is(Kind::Function));
    types.filter_map(|own| {
        let word = own
            .children()
            .next()?
            .children()
            .find(|word| word.text() == "public")?;
        Some((word, own.child("name")?.text()))
    })
}

/// The source with no public type, so that it can be `Main.java`, and with ASCII names, since
/// classes become files and Java can name those only in the system's code page.
pub fn portable(tree: &Tree) -> String {
    let is_name = |node: &Node<'_>| {
        matches!(
            node.kind(),
            Kind::Name | Kind::Field | Kind::Type | Kind::Import
        )
    };
    let names = tree.nodes().filter(is_name);
    let mut pieces = Vec::from_iter(names.map(|name| {
        (
            name.range(),
            String::from_iter(name.text().chars().map(escaped)),
        )
    }));
    pieces.extend(public_types(tree).map(|(word, _)| (word.range(), "      ".into())));
    spliced(&tree.text, 0, pieces)
}

pub fn escaped(c: char) -> String {
    if c.is_alphanumeric() && ('\u{80}'..='\u{FFFF}').contains(&c) {
        format!("$u{:04X}", u32::from(c))
    } else {
        c.into()
    }
}

/// Puts back the names that [`portable`] changed.
pub fn unescaped(message: &str) -> String {
    let mut parts = message.split("$u");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let number = part
            .get(..4)
            .and_then(|hex| u32::from_str_radix(hex, 16).ok());
        match number.and_then(char::from_u32) {
            Some(c) => text.extend([c.to_string().as_str(), &part[4..]]),
            None => text.extend(["$u", part]),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use malpan_judge::{Language, SourceCode};

    #[test]
    fn finds_the_class_to_start() {
        let start = |text: &str| {
            let source = SourceCode::new(text, Language::Java);
            let tree = source.tree().unwrap();
            (package(tree).unwrap_or_default(), main_class(tree))
        };
        let nested = "package 삼성 . a; /* class B { void main( */ class 말 { char c = '}'; \
                      Object o = A.class; static class In { static void main(String[] a) {} } }";
        assert_eq!(start(nested), ("삼성.a".into(), "말$In".into()));
        let two = "class A { void main() {} } class Main { void main() {} }";
        assert_eq!(start(two), (String::new(), "Main".into()));
        assert_eq!(
            start("record A() { void main() {} } void main() {}").1,
            "Main"
        );
    }

    #[test]
    fn names_become_ascii_and_come_back() {
        let source = SourceCode::new("public class 말 { char c = '판'; }", Language::Java);
        let text = portable(source.tree().unwrap());
        assert_eq!(text.trim(), "class $uB9D0 { char c = '판'; }");
        assert_eq!(unescaped("at $uB9D0$util.main"), "at 말$util.main");
    }
}
