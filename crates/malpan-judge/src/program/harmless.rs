//! Tells whether a source has nothing but imports and names that are known to be harmless.
//!
//! It is for computers that cannot confine a run. It stops accidents and plain tricks, but in C a
//! determined author can always reach further through memory.

use std::collections::HashSet;

use super::source::SourceCode;
use super::syntax::{Kind, Node, Syntax, Tree, Variables};
use super::vocabulary::{self, Vocabulary};

/// These are harmless with a plain relative path, which stays in the folder of the run.
const OPENERS: &str = "open fopen freopen File FileInputStream FileReader";
/// These can be given a path in place of a stream.
const WRITERS: &str = "PrintWriter PrintStream";

/// Why a source is not known to be harmless.
#[derive(Clone, Debug, PartialEq)]
pub enum Risk {
    /// It has no grammar here, or is too large.
    Unread,
    /// With its line and its text.
    Code(usize, String),
}

pub fn risk(source: &SourceCode) -> Option<Risk> {
    match source.small_tree() {
        Some(tree) => first_risk(tree).map(|node| Risk::Code(node.line(), node.text().into())),
        None => Some(Risk::Unread),
    }
}

fn first_risk<'t>(tree: &'t Tree) -> Option<Node<'t>> {
    let words = match tree.syntax {
        Syntax::Python => &vocabulary::PYTHON,
        Syntax::C | Syntax::Cpp => &vocabulary::C,
        Syntax::Java => &vocabulary::JAVA,
    };
    let (own, variables) = (own_names(tree), Variables::of(tree));
    let is_known = |word: &str| has(words.known, word);
    let is_trusted = |word: &str| {
        // Python reads `ｏｐｅｎ` as `open`.
        let is_plain = (word.chars()).all(|c| c.is_ascii() || ('가'..='힣').contains(&c));
        is_known(word) || is_plain && own.contains(word) && !has(words.refused, word)
    };
    let is_harmless = |node: Node<'t>| match (node.kind(), node.text()) {
        (Kind::Error, _) => false,
        (Kind::Import, text) => is_known_import(text, words),
        // A macro can build any name from parts.
        (Kind::MacroBody, text) => !text.contains("##") && words_in(text).all(is_trusted),
        (Kind::Sign, word) => !has(words.refused, word),
        (Kind::Name, _) if node.is_in(Kind::Label) || node.up().has_sign("break,continue") => true,
        (Kind::Name | Kind::Type, word) if has(OPENERS, word) => opens_own_file(node),
        (Kind::Type, word) if has(WRITERS, word) => wraps_stream(node),
        // Under another name, a module could be asked for anything.
        (Kind::Name, word)
            if tree.is_python() && has(words.imports, word) && !own.contains(word) =>
        {
            node.role() == "object" || node.is_in(Kind::Call) && is_known(word)
        }
        (Kind::Field, word) if is_of_module(node, words) && tree.is_python() => is_known(word),
        // C calls a library's function without its header, whatever another function's variables are called.
        (Kind::Name, word) if node.role() == "function" && !tree.is_python() => {
            let is_local = || variables.all().any(|variable| variable.name() == word);
            is_trusted(word) && (is_known(word) || variables.named(node).is_some() || !is_local())
        }
        (Kind::Name | Kind::Field | Kind::Type, word) => is_trusted(word),
        _ => true,
    };
    tree.nodes().find(|&node| !is_harmless(node))
}

fn has(list: &str, word: &str) -> bool {
    list.split_whitespace()
        .any(|listed| match listed.strip_suffix('*') {
            Some(start) => word.starts_with(start) && word.contains(|c| c != '_'),
            None => listed == word,
        })
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let code = text.split('"').step_by(2);
    let words = code.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()))
}

/// The names that the program defines. One that it only declares may be the library's.
fn own_names(tree: &Tree) -> HashSet<&str> {
    let defines = |name: &Node<'_>| {
        const BINDERS: &str = "parameter preproc_params declarator lambda alias pattern";
        let mut around = name.ancestors().take_while(|outer| !outer.is(Kind::Block));
        let (parent, whole) = (name.up(), around.find(|outer| !outer.is_in(Kind::List)));
        let is_stored = |outer: Node<'_>| outer.role() == "left" && !outer.is_in(Kind::Binary);
        let binds = (BINDERS.split(' ')).any(|kind| parent.grammar_name().contains(kind));
        match name.kind() {
            Kind::Field if parent.is(Kind::Call) => false,
            Kind::Field if parent.is(Kind::Member) => tree.is_python() && is_stored(parent),
            _ if parent.is_prototype() || parent.grammar_name() == "qualified_identifier" => false,
            _ if has("name declarator", name.role()) => true,
            _ if tree.is_python() && whole.is_some_and(is_stored) => true,
            _ => binds && !has("type value body size default_value", name.role()),
        }
    };
    let is_name = |node: &Node<'_>| matches!(node.kind(), Kind::Name | Kind::Field | Kind::Type);
    let names = tree.nodes().filter(is_name).filter(defines);
    names.map(Node::text).collect()
}

fn is_known_import(text: &str, words: &Vocabulary) -> bool {
    let text = text.split("//").next().unwrap_or("").trim();
    let is_known = |word| has(words.known, word) || has(words.imports, word);
    match text.split_once(['<', '"']) {
        Some((_, header)) => has(words.imports, header.split(['>', '"']).next().unwrap_or("")),
        None if text.starts_with("package") => true,
        // In Java, each use of a name is checked anyway.
        None if text.ends_with(';') => has(words.imports, text.rsplit(' ').next().unwrap_or("")),
        None => {
            let named = Vec::from_iter(words_in(text).filter(|word| !has("import from", word)));
            let takes_all = text.contains('*') && named == ["sys"];
            !takes_all && named.into_iter().all(is_known)
        }
    }
}

fn is_of_module(field: Node<'_>, words: &Vocabulary) -> bool {
    let object = field.parent().and_then(|member| member.child("object"));
    object.is_some_and(|object| has(words.imports, object.text()))
}

fn first_argument(function: Node<'_>) -> Option<Node<'_>> {
    let call = function.parent().filter(|call| call.is(Kind::Call))?;
    call.child("arguments")?.parts().first().copied()
}

fn opens_own_file(function: Node<'_>) -> bool {
    let is_inside = |path: &str| {
        let is_plain = (path.chars()).all(|c| c.is_alphanumeric() || "_-./ ".contains(c));
        path == "/dev/stdin" || is_plain && !path.starts_with('/') && !path.contains("..")
    };
    first_argument(function).is_some_and(|path| match path.kind() {
        Kind::Text => is_inside(path.text().trim_matches(['"', '\''])),
        _ => path.text() == "0",
    })
}

fn wraps_stream(writer: Node<'_>) -> bool {
    let is_stream =
        |text: &str| text == "System.out" || text.starts_with("new ") && text.contains("Writer(");
    first_argument(writer).is_none_or(|argument| is_stream(argument.text()))
}

#[test]
fn only_what_solutions_use_is_harmless() {
    let java = |body: &str| format!("import java.io.*;\nclass Main {{ void f() {{ {body} }} }}");
    for (extension, text, is_harmless) in [
        ("py", "import sys\nfrom collections import deque\nsys.stdin = open('input.txt')\ndef f(a, b=1):\n    for x, y in a:\n        print(f'{x}', end='')".into(), true),
        ("py", "for __ in range(3): pass".into(), true),
        ("java", java("outer: for (;;) { break outer; }"), true),
        ("py", "import os".into(), false),
        ("py", "open('../a', 'w')".into(), false),
        ("py", "open = open\nopen(name)".into(), false),
        ("py", "import sys\ns = sys".into(), false),
        ("py", "import sys\nclass A:\n    def modules(self): pass\nsys.modules".into(), false),
        ("py", "print(f'{eval(1)}')".into(), false),
        ("py", "a = ().__class__".into(), false),
        ("py", "def f(ｅｖａｌ): pass\nｅｖａｌ('')".into(), false),
        ("cpp", "#include <vector>\n#define FOR(i, n) for (int i = 0; i < n; i++)\nstruct P { int x; };\nint f(P p);\nint f(P p) { std::vector<P> v(3); FOR(i, 3) v[i].x = 1; return 0; }".into(), true),
        ("c", "#include <unistd.h>".into(), false),
        ("c", "int main() { system(\"cls\"); }".into(), false),
        ("c", "int mkdir(const char *, int);\nint main() { mkdir(\"a\", 0); }".into(), false),
        ("c", "void f() { int mkdir; }\nint main() { mkdir(\"a\", 0); }".into(), false),
        ("c", "#define RUN sys ## tem\n".into(), false),
        ("java", java("PrintWriter out = new PrintWriter(System.out); out.println(1);"), true),
        ("java", java("new PrintWriter(\"notes\");"), false),
        ("java", java("java.nio.file.Files.delete(null);"), false),
        ("js", "console.log(1)".into(), false),
    ] {
        let language = super::language::Language::of_extension(extension).unwrap();
        let risk = risk(&SourceCode::new(&text, language));
        assert_eq!(risk.is_none(), is_harmless, "{text}: {risk:?}");
    }
}
