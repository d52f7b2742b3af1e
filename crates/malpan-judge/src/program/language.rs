//! One record for each programming language.

use super::syntax::Syntax;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Python,
    PyPy,
    Java,
    Kotlin,
    JavaScript,
    Rust,
    Go,
}

pub struct Facts {
    language: Language,
    pub name: &'static str,
    /// The usual one comes first.
    extensions: &'static [&'static str],
    /// What the site allowed it: a factor and a bonus, for seconds and then for megabytes.
    pub allowance: [[u32; 2]; 2],
    /// None if there is no grammar for it. It is then judged, but not traced or fixed.
    pub syntax: Option<Syntax>,
    /// Whether it runs the same source more quickly as PyPy.
    pub has_pypy: bool,
    /// What stands before the number of a release, where that matters.
    pub before_release: &'static str,
    /// A right program, to see whether the language's tools work at all.
    pub printing_7: &'static str,
}

const PYTHON: Facts = Facts {
    language: Language::Python,
    name: "Python",
    extensions: &["py"],
    allowance: [[3, 2], [2, 32]],
    syntax: Some(Syntax::Python),
    has_pypy: true,
    before_release: "Python 3.",
    printing_7: "print(7)",
};

/// What most languages have in common with it.
const C: Facts = Facts {
    language: Language::C,
    name: "C",
    extensions: &["c"],
    allowance: [[1, 0], [1, 0]],
    syntax: Some(Syntax::C),
    has_pypy: false,
    before_release: "",
    printing_7: "#include <stdio.h>\nint main() { puts(\"7\"); return 0; }",
};

static LANGUAGES: [Facts; 9] = [
    C,
    Facts {
        language: Language::Cpp,
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        syntax: Some(Syntax::Cpp),
        printing_7: "#include <iostream>\nint main() { std::cout << 7; }",
        ..C
    },
    PYTHON,
    Facts {
        language: Language::PyPy,
        name: "PyPy",
        extensions: &[],
        allowance: [[3, 2], [2, 128]],
        has_pypy: false,
        ..PYTHON
    },
    Facts {
        language: Language::Java,
        name: "Java",
        extensions: &["java"],
        allowance: [[2, 1], [2, 16]],
        syntax: Some(Syntax::Java),
        before_release: "Java ",
        printing_7: "class Main { public static void main(String[] a) { System.out.print(7); } }",
        ..C
    },
    Facts {
        language: Language::Kotlin,
        name: "Kotlin",
        extensions: &["kt"],
        allowance: [[2, 1], [2, 16]],
        syntax: None,
        printing_7: "fun main() { print(7) }",
        ..C
    },
    Facts {
        language: Language::JavaScript,
        name: "Node.js",
        extensions: &["js", "cjs", "mjs"],
        allowance: [[3, 2], [2, 0]],
        syntax: None,
        printing_7: "console.log(7)",
        ..C
    },
    Facts {
        language: Language::Rust,
        name: "Rust",
        extensions: &["rs"],
        allowance: [[1, 0], [1, 16]],
        syntax: None,
        printing_7: "fn main() { print!(\"7\") }",
        ..C
    },
    Facts {
        language: Language::Go,
        name: "Go",
        extensions: &["go"],
        allowance: [[1, 2], [1, 512]],
        syntax: None,
        printing_7: "package main\nimport \"fmt\"\nfunc main() { fmt.Print(7) }",
        ..C
    },
];

impl Language {
    /// A program in an unknown language gets the most that the site allowed any.
    pub const MOST_ALLOWED: Self = Self::PyPy;

    pub fn of_extension(extension: &str) -> Option<Self> {
        let extension = extension.to_ascii_lowercase();
        let has_it = |facts: &&Facts| facts.extensions.contains(&extension.as_str());
        LANGUAGES.iter().find(has_it).map(|facts| facts.language)
    }

    /// The usual extension of each language.
    pub fn extensions() -> impl Iterator<Item = &'static str> {
        LANGUAGES
            .iter()
            .filter_map(|facts| facts.extensions.first().copied())
    }

    pub fn facts(self) -> &'static Facts {
        let own = LANGUAGES.iter().find(|facts| facts.language == self);
        own.expect("every language has a record")
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }
}
