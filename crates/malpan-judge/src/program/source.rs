//! A source file, which is parsed when its tree is first needed.

use std::sync::OnceLock;

use super::language::Language;
use super::syntax::{Kind, Node, Syntax, Tree};

pub struct SourceCode {
    pub language: Language,
    /// With `\n`, whatever the file had.
    pub text: String,
    pub purpose: Purpose,
    tree: OnceLock<Tree>,
}

/// What a source is built for. No verdict rests on the copies that the judge writes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Verdict,
    /// A copy that records its variables.
    Recording,
    /// A copy that follows its totals.
    Following,
    /// A copy that holds many edits.
    LongTrials,
    /// The same, run so briefly that a quick build matters more than quick code.
    BriefTrials,
    /// A build that reports each access out of bounds, and runs on.
    Sanitizing,
}

/// A string in the source that looks like a data file's name.
#[derive(Clone)]
pub struct FileName {
    pub path: String,
    pub line: Option<usize>,
    pub is_written: bool,
}

impl FileName {
    pub fn new(path: String, line: Option<usize>, is_written: bool) -> Self {
        Self {
            path,
            line,
            is_written,
        }
    }
}

impl Purpose {
    pub fn is_copy(self) -> bool {
        self != Self::Verdict
    }

    pub fn has_edits(self) -> bool {
        matches!(self, Self::LongTrials | Self::BriefTrials)
    }
}

impl SourceCode {
    pub fn new(text: &str, language: Language) -> Self {
        Self {
            language,
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            purpose: Purpose::Verdict,
            tree: OnceLock::new(),
        }
    }

    /// Another text in the same language.
    pub fn copy(&self, text: &str, purpose: Purpose) -> Self {
        let copy = Self::new(text, self.language);
        Self { purpose, ..copy }
    }

    /// None for a language that has no grammar.
    pub fn tree(&self) -> Option<&Tree> {
        self.language.facts().syntax.map(|_| self.tokens())
    }

    /// The tree, if the source can be copied with changes. No solution comes near these limits.
    pub(crate) fn small_tree(&self) -> Option<&Tree> {
        let tree = self.tree().filter(|_| self.text.len() <= 64 << 10)?;
        let is_deep = |node: Node<'_>| node.ancestors().nth(600).is_some();
        (tree.nodes().count() <= 15_000 && !tree.nodes().any(is_deep)).then_some(tree)
    }

    /// A copy in which this script's `malpan_run` is given the text. None unless it is Python.
    pub(super) fn run_by(&self, script: &str) -> Option<Self> {
        self.tree().filter(|tree| tree.is_python())?;
        let text = format!("{script}\n\nmalpan_run({})\n", python_bytes(&self.text));
        Some(self.copy(&text, Purpose::Following))
    }

    /// The other languages have strings and comments like Java's, so its grammar finds those.
    fn tokens(&self) -> &Tree {
        let syntax = self.language.facts().syntax.unwrap_or(Syntax::Java);
        self.tree.get_or_init(|| Tree::parse(&self.text, syntax))
    }

    pub(crate) fn file_names(&self) -> impl Iterator<Item = FileName> {
        const OPENERS: &str = "open File FileReader FileInputStream FileSync";
        const WRITERS: &str = "Writer OutputStream PrintStream ofstream writeFile";
        let strings = self.tokens().all(Kind::Text);
        let content =
            |text: &str| String::from(text.trim_start_matches('r').trim_matches(['"', '\'']));
        strings.clone().filter_map(move |string| {
            let (path, start, line) = (content(string.text()), string.start(), string.line());
            let before = self.text[..start].rsplit([';', '\n']).next()?;
            let call = before.trim_end().strip_suffix('(').unwrap_or("").trim_end();
            let has = |words: &str, test: &dyn Fn(&str) -> bool| words.split(' ').any(test);
            let is_file = has(".txt .in .inp .out", &|end| path.ends_with(end))
                || has(OPENERS, &|name| call.ends_with(name));
            let mut later = strings.clone().filter(|next| next.start() > start);
            let mode =
                (later.next().filter(|own| own.line() == line)).map(|own| content(own.text()));
            let is_written = has(WRITERS, &|name| before.contains(name))
                || mode.is_some_and(|mode| mode.len() <= 3 && mode.starts_with(['w', 'a']));
            let is_file = is_file && !path.is_empty() && !path.contains("dev/std");
            is_file.then(|| FileName::new(path, Some(line), is_written))
        })
    }
}

/// A text as a literal of Python, for a script that runs a changed copy of it.
pub(super) fn python_bytes(text: &str) -> String {
    format!("b\"{}\"", text.as_bytes().escape_ascii())
}

#[test]
fn finds_file_names_in_code_but_not_in_comments() {
    for (extension, text, path, line) in [
        (
            "py",
            "# open('가.txt')\n\"\"\"\nopen('b.txt')\n\"\"\"\nx = 4 // 2; open('data')\n",
            "data",
            5,
        ),
        (
            "c",
            "/* \"a.txt\" */ char q = '\"';\n// \"b.txt\"\nf(\"c.txt\", \"/dev/stdin\");",
            "c.txt",
            3,
        ),
        (
            "js",
            "// 'a.txt'\nconst all = require('fs').readFileSync('./b.txt').toString();",
            "./b.txt",
            2,
        ),
        (
            "kt",
            "fun main() {\n val r = File(\"in\").bufferedReader()\n}",
            "in",
            2,
        ),
        (
            "go",
            "package main\nfunc main() {\n f, _ := os.Open(\"input.txt\")\n}",
            "input.txt",
            3,
        ),
        (
            "rs",
            "fn main() {\n let s: &'static str = \"\";\n let t = fs::read(\"a.in\").unwrap();\n}",
            "a.in",
            3,
        ),
    ] {
        let source = SourceCode::new(text, Language::of_extension(extension).unwrap());
        let found = source.file_names().map(|file| (file.path, file.line));
        assert_eq!(
            Vec::from_iter(found),
            [(path.into(), Some(line))],
            "{extension}"
        );
    }
}
