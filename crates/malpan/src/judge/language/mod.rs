//! Turns a source file into something to run, the way the site did. All work is on a copy.

mod c;
mod java;
mod script;
mod source;
mod tools;
mod workshop;

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::time::Duration;

use malpan_core::Game;

use super::process::{Invocation, Limits, MEGABYTE};
use super::report::Problem;
pub use source::Source;
pub use tools::{Tool, find};
pub use workshop::Workshop;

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

impl Language {
    /// By the file's extension.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Some(match extension.as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            "go" => Self::Go,
            _ => return None,
        })
    }

    /// PyPy runs Python if it is asked for, or if it is the only one installed.
    pub fn settled(self, wants_pypy: bool) -> Self {
        let is_pypy = || Tool::Python.locate().is_err() && Tool::PyPy.locate().is_ok();
        match self {
            Self::Python if wants_pypy || is_pypy() => Self::PyPy,
            other => other,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::PyPy => "PyPy",
            Self::Java => "Java",
            Self::Kotlin => "Kotlin",
            Self::JavaScript => "Node.js",
            Self::Rust => "Rust",
            Self::Go => "Go",
        }
    }

    pub fn build(self, shop: &mut Workshop, limits: Limits) -> Result<Invocation, Problem> {
        match self {
            Self::C | Self::Cpp => c::build(shop, self),
            Self::Python => script::python(shop, Tool::Python),
            Self::PyPy => script::python(shop, Tool::PyPy),
            Self::JavaScript => script::node(shop, limits),
            Self::Java => java::java(shop, limits),
            Self::Kotlin => java::kotlin(shop, limits),
            Self::Rust => {
                let flags = ["--edition", "2021", "-O", "-A", "warnings", "-o"];
                native(shop, Tool::Rust, &flags, "solution.rs")
            }
            Self::Go => native(shop, Tool::Go, &["build", "-o"], "solution.go"),
        }
    }
}

/// What the site allowed. A program in an unknown language gets the most that any did.
pub fn limits(language: Option<Language>, game: Game) -> Limits {
    const MEMORY: u64 = 512;
    let time = match game {
        Game::NewGame | Game::NewGame2 => 500,
        Game::DiceYutnori => 2000,
    };
    let (milliseconds, megabytes) = match language {
        Some(Language::C | Language::Cpp) => (time, MEMORY),
        Some(Language::Rust) => (time, MEMORY + 16),
        Some(Language::Go) => (time + 2000, MEMORY + 512),
        Some(Language::Java | Language::Kotlin) => (2 * time + 1000, 2 * MEMORY + 16),
        Some(Language::Python) => (3 * time + 2000, 2 * MEMORY + 32),
        Some(Language::PyPy) | None => (3 * time + 2000, 2 * MEMORY + 128),
        Some(Language::JavaScript) => (3 * time + 2000, 2 * MEMORY),
    };
    Limits {
        cpu: Duration::from_millis(milliseconds),
        memory: megabytes * MEGABYTE,
    }
}

/// For a compiler whose `flags` end with the one that names the executable.
fn native(
    shop: &mut Workshop,
    tool: Tool,
    flags: &[&str],
    file: &'static str,
) -> Result<Invocation, Problem> {
    let executable = format!("solution{EXE_SUFFIX}");
    shop.write_source(file, &shop.source.text.clone())?;
    let compiler = Invocation::new(tool.locate()?).args(flags);
    match shop.compile(tool, compiler.args([&executable, file])) {
        Err(Problem::Compile(message)) if message.starts_with("error: linker `") => {
            Err(Problem::Missing(Tool::C))
        }
        built => built.map(|()| Invocation::new(shop.path(&executable))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_the_sites() {
        let allowed = |language, game| {
            let Limits { cpu, memory } = limits(Some(language), game);
            (cpu.as_secs_f64(), memory / MEGABYTE)
        };
        assert_eq!(allowed(Language::Cpp, Game::NewGame), (0.5, 512));
        assert_eq!(allowed(Language::Java, Game::NewGame2), (2.0, 1040));
        assert_eq!(allowed(Language::Python, Game::DiceYutnori), (8.0, 1056));
    }
}
