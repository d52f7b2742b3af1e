//! C and C++.

use std::env::consts::EXE_SUFFIX;

use malpan_judge::c_build::{self, Attempt, Compiler};
use malpan_judge::{Hindrance, Purpose};

use super::build::Build;
use super::tools::{Tool, is_msvc};
use crate::host::process::Invocation;
use crate::host::warm;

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
        _ if build.is_hasty => &[quick, "-I."],
        Purpose::Sanitizing => &SANITIZER,
        _ => &[],
    };
    let bare = compiler(build, tool)?;
    let has_headers = is_gcc && tool == Tool::Cpp;
    let mut headers = has_headers
        .then(|| build.shared.headers.flags(build, &bare))
        .flatten();
    let plain = linking(build, bare.arg(file), &executable).args(extra);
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
        let flags = Vec::from_iter(standard.into_iter().chain(flags.map(String::from)));
        let with = |headers: &[_]| build.compile(tool, plain.clone().args(headers).args(&flags));
        match headers.as_deref().map(with) {
            // Only a refused edit is taken at its word. Any other refusal may be due to that file.
            Some(Err(Hindrance::DoesNotCompile(why))) if !c_build::blames_edit(source, &why) => {
                headers = None;
                with(&[])
            }
            result => result.unwrap_or_else(|| with(&[])),
        }
    };
    pollster::block_on(c_build::compile(source, kind, &mut notes, compile))?;
    build.notes.append(&mut notes);
    let program = build.executable(&executable);
    if cfg!(target_os = "linux") && source.purpose != Purpose::Sanitizing {
        build.driver = forking(build, tool, program.clone());
    }
    Ok(program.env("ASAN_OPTIONS", "halt_on_error=0:detect_leaks=0:symbolize=0"))
}

fn forking(build: &Build<'_>, tool: Tool, program: Invocation) -> Option<Invocation> {
    let compiler = Invocation::new(tool.locate().ok()?).env("CCACHE_DISABLE", "1");
    let flags = "-O2 -shared -fPIC -Wl,--as-needed -x c driver.c -o driver.so".split(' ');
    let folder = build.own_code(("c", tool), compiler.args(flags), &[("driver.c", warm::C)])?;
    // The variable cannot hold a path with a space in it.
    std::fs::copy(folder.join("driver.so"), build.scratch.path("driver.so")).ok()?;
    // Otherwise each child would look the libraries' names up again.
    Some(
        program
            .env("LD_PRELOAD", "../driver.so")
            .env("LD_BIND_NOW", "1"),
    )
}

/// With the flags that decide how a source is read.
fn compiler(build: &Build<'_>, tool: Tool) -> Result<Invocation, Hindrance> {
    let path = tool.locate()?;
    // The cache of `ccache` is outside the folder that a compiler may write.
    let compiler = Invocation::new(&path).env("CCACHE_DISABLE", "1");
    let compiler = compiler.args(["-O2", "-DONLINE_JUDGE", "-DBOJ"]);
    let standard = if tool == Tool::C {
        "-std:c11"
    } else {
        "-std:c++17"
    };
    Ok(match is_msvc(&path) {
        true => compiler.args(["-nologo", "-w", "-utf-8", "-EHsc", standard]),
        false => compiler.args(c_build::dialect(build.source)),
    })
}

fn linking(build: &Build<'_>, compiler: Invocation, executable: &str) -> Invocation {
    let (path, stack) = (compiler.program.clone(), build.limits.memory.min(1 << 30));
    if is_msvc(&path) {
        return compiler.args([format!("-F{stack}"), format!("-Fe{executable}")]);
    }
    let compiler = compiler.args(["-o", executable]);
    if cfg!(unix) {
        compiler.arg("-lm")
    } else if path
        .file_stem()
        .is_some_and(|name| name == "gcc" || name == "g++")
    {
        // Static, or another program's older libstdc++ DLL on the path may be loaded.
        compiler.args(["-static", &format!("-Wl,--stack,{stack}")])
    } else {
        compiler
    }
}
