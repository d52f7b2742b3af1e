//! One record for each language: its tools, and how they build a program.

use std::env::consts::EXE_SUFFIX;

use malpan_judge::{Hindrance, Language};

use super::build::Build;
use super::tools::Tool;
use super::{c, java, script};
use crate::host::process::Invocation;

type Builder = fn(&mut Build<'_>) -> Result<Invocation, Hindrance>;

/// Each language's tools, the main one first, and how they build a program.
fn recipe(language: Language) -> (&'static [Tool], Builder) {
    use Tool::*;
    const RUSTC: &str = "--edition 2021 -O -A warnings -o";
    match language {
        Language::C => (&[C], |it| c::build(it, C, "solution.c")),
        Language::Cpp => (&[Cpp], |it| c::build(it, Cpp, "solution.cpp")),
        Language::Python => (&[Python], |it| script::python(it, Python)),
        Language::PyPy => (&[PyPy], |it| script::python(it, PyPy)),
        Language::JavaScript => (&[Node], script::node),
        Language::Java => (&[Javac, Java], java::java),
        Language::Kotlin => (&[Kotlin, Java], java::kotlin),
        Language::Rust => (&[Rust], |it| native(it, Rust, RUSTC, "solution.rs")),
        Language::Go => (&[Go], |it| native(it, Go, "build -o", "solution.go")),
    }
}

pub fn tools_of(language: Language) -> &'static [Tool] {
    recipe(language).0
}

pub fn build(build: &mut Build<'_>) -> Result<Invocation, Hindrance> {
    recipe(build.source.language).1(build)
}

/// PyPy runs Python if it is asked for, or if it is the only one installed.
pub fn settled(language: Language, wants_pypy: bool) -> Language {
    let is_pypy = || Tool::Python.locate().is_err() && Tool::PyPy.locate().is_ok();
    if language == Language::Python && (wants_pypy || is_pypy()) {
        Language::PyPy
    } else {
        language
    }
}

/// For a compiler whose `flags` end with the one that names the executable.
fn native(
    build: &mut Build<'_>,
    tool: Tool,
    flags: &str,
    file: &'static str,
) -> Result<Invocation, Hindrance> {
    let executable = format!("solution{EXE_SUFFIX}");
    build.write_copy(file, &build.source.text)?;
    let compiler = (Invocation::new(tool.locate()?).args(flags.split(' ')))
        .env("GOCACHE", build.scratch.path("cache"))
        .env("GOTOOLCHAIN", "local")
        .env("CGO_ENABLED", "0");
    match build.compile(tool, compiler.args([&executable, file])) {
        Err(Hindrance::DoesNotCompile(message)) if message.starts_with("error: linker `") => {
            Err(Tool::C.missing())
        }
        built => built.map(|_| build.executable(&executable)),
    }
}
