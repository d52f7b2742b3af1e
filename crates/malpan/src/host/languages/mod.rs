//! Turns a source file into something to run, the way the site did.

mod build;
mod c;
mod installation;
mod java;
mod java_source;
mod script;
mod toolchain;
mod tools;

use std::env::consts::EXE_SUFFIX;

use malpan_judge::{Hindrance, Language};

use super::process::Invocation;
pub use build::{Build, Translation};
pub use installation::needs;
pub use toolchain::{described, release, toolchain};
pub use tools::TOOL_LIMITS;
use tools::Tool;

pub fn build(build: &mut Build<'_>) -> Result<Invocation, Hindrance> {
    match build.source.language {
        Language::C => c::build(build, Tool::C, "solution.c"),
        Language::Cpp => c::build(build, Tool::Cpp, "solution.cpp"),
        Language::Python => script::python(build, Tool::Python),
        Language::PyPy => script::python(build, Tool::PyPy),
        Language::JavaScript => script::node(build),
        Language::Java => java::java(build),
        Language::Kotlin => java::kotlin(build),
        Language::Rust => native(
            build,
            Tool::Rust,
            "--edition 2021 -O -A warnings -o",
            "solution.rs",
        ),
        Language::Go => native(build, Tool::Go, "build -o", "solution.go"),
    }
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
