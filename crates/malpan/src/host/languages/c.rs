//! C and C++.

use std::env::consts::EXE_SUFFIX;

use malpan_judge::c_build::{self, Attempt, Compiler};
use malpan_judge::{Hindrance, Purpose};

use super::build::Build;
use super::tools::{Tool, is_msvc};
use crate::host::process::Invocation;

/// Each access out of bounds is reported, and the program runs on.
const SANITIZER: [&str; 3] = ["-O0", "-fsanitize=address,bounds", "-fsanitize-recover=all"];

pub fn build(
    build: &mut Build<'_>,
    tool: Tool,
    file: &'static str,
) -> Result<Invocation, Hindrance> {
    let (source, executable) = (build.source, format!("solution{EXE_SUFFIX}"));
    let is_microsofts = is_msvc(&tool.locate()?);
    let is_gcc = tool
        .version()
        .is_some_and(|said| said.contains("Free Software Foundation"));
    let kind = if is_gcc {
        Compiler::Gcc
    } else {
        Compiler::Other
    };
    let quick = if is_microsofts { "-Od" } else { "-O0" };
    let extra = match source.purpose {
        Purpose::BriefTrials => &[quick][..],
        Purpose::Sanitizing => &SANITIZER,
        _ => &[],
    };
    let plain = compiler(build, tool, file, &executable)?.args(extra);
    let mut notes = Vec::new();
    let compile = async |attempt: &Attempt| {
        build.write_copy(file, &attempt.text)?;
        for (path, text) in &attempt.headers {
            build.scratch.write(path, text)?;
        }
        let standard = attempt.standard.map(|(flag, name)| match is_microsofts {
            true => format!("-std:{}", name.to_lowercase()),
            false => flag.to_owned(),
        });
        let flags = attempt.flags.iter().map(|&flag| match flag {
            "-include" if is_microsofts => "-FI",
            flag => flag,
        });
        build.compile(tool, plain.clone().args(standard).args(flags))
    };
    pollster::block_on(c_build::compile(source, kind, &mut notes, compile))?;
    build.notes.append(&mut notes);
    Ok(build
        .executable(&executable)
        .env("ASAN_OPTIONS", "halt_on_error=0:detect_leaks=0:symbolize=0"))
}

fn compiler(
    build: &Build<'_>,
    tool: Tool,
    file: &str,
    executable: &str,
) -> Result<Invocation, Hindrance> {
    let (path, stack) = (tool.locate()?, build.limits.memory.min(1 << 30));
    let is_c = tool == Tool::C;
    // The cache of `ccache` is outside the folder that a compiler may write.
    let compiler = Invocation::new(&path).env("CCACHE_DISABLE", "1");
    let compiler = compiler.args(["-O2", "-DONLINE_JUDGE", "-DBOJ", file]);
    if is_msvc(&path) {
        let standard = if is_c { "-std:c11" } else { "-std:c++17" };
        let flags = ["-nologo", "-w", "-utf-8", "-EHsc", standard];
        return Ok((compiler.args(flags)).args([format!("-F{stack}"), format!("-Fe{executable}")]));
    }
    let compiler = (compiler.args(c_build::dialect(build.source))).args(["-o", executable]);
    Ok(if cfg!(unix) {
        compiler.arg("-lm")
    } else if path
        .file_stem()
        .is_some_and(|name| name == "gcc" || name == "g++")
    {
        // Static, or another program's older libstdc++ DLL on the path may be loaded.
        compiler.args(["-static", &format!("-Wl,--stack,{stack}")])
    } else {
        compiler
    })
}
