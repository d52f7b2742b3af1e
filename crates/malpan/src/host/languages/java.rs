//! Java and Kotlin.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use malpan_judge::{Hindrance, Limits, MEGABYTE, Note, Purpose};

use super::build::Build;
use super::java_source::{escaped, main_class, package, portable, public_types};
use super::javac::QUICK;
use super::tools::Tool;
use crate::host::process::Invocation;
use crate::host::scratch::unwritable;
use crate::host::warm;

const FLAGS: [&str; 3] = ["-encoding", "UTF-8", "-nowarn"];

pub fn java(build: &mut Build<'_>) -> Result<Invocation, Hindrance> {
    let tree = build.source.tree().expect("Java has a grammar");
    let (package, class) = (package(tree), main_class(tree));
    let second = public_types(tree).find(|&(_, name)| Some(name) != class.split('$').next());
    let notes = [
        (class != "Main").then(|| Note::JavaClassIsNotMain(class.clone())),
        package.as_ref().map(|_| Note::JavaHasPackage),
        second.map(|(_, name)| Note::JavaSecondPublicClass(name.into())),
    ];
    build.notes.extend(notes.into_iter().flatten());
    let start = package.map_or(class.clone(), |package| format!("{package}.{class}"));
    build.write_copy("Main.java", &portable(tree))?;
    fs::create_dir(build.scratch.path("classes")).map_err(unwritable)?;
    let drivers = drivers(build);
    let compile = |more: &[&str]| {
        let arguments = [
            &FLAGS,
            &["-cp", "classes", "-d", "classes", "Main.java"][..],
            more,
        ]
        .concat();
        let warm = |drivers| build.shared.javac.compile(build, drivers, &arguments);
        let cold = || {
            build
                .compile(Tool::Javac, javac()?.args(&arguments))
                .map(drop)
        };
        drivers.as_deref().and_then(warm).unwrap_or_else(cold)
    };
    if build.source.purpose.is_copy() {
        // Such a copy is often refused, and nobody reads its notes.
        compile(&["-Xmaxerrs", "2000"])?;
    } else if let Err(refusal) = compile(&["--release", "11"]) {
        // An older javac knows no such flag, and its complaint names no line of the program.
        compile(&[])?;
        if let Hindrance::DoesNotCompile(message) = refusal {
            let place = format!("{}:", build.translation.original);
            let mut lines = message
                .lines()
                .skip_while(|line| !line.starts_with(&place))
                .map(str::trim);
            let error = lines
                .next()
                .map(|error| format!("{error}: {}", lines.next().unwrap_or("")));
            build.notes.extend(error.map(Note::NewerJava));
        }
    }
    let (classes, start) = (
        build.scratch.path("classes"),
        String::from_iter(start.chars().map(escaped)),
    );
    build.driver = drivers.and_then(|own| driver(build, [&own, &classes], start.as_ref()));
    Ok(machine(build.limits)?.arg("-cp").arg(classes).arg(start))
}

pub fn kotlin(build: &mut Build<'_>) -> Result<Invocation, Hindrance> {
    let (kotlinc, jar) = (
        Invocation::new(Tool::Kotlin.locate()?).env("JAVACMD", Tool::Java.locate()?),
        build.scratch.path("Main.jar"),
    );
    let machine = machine(build.limits)?;
    build.write_copy("Main.kt", &build.source.text)?;
    let flags = ["-nowarn", "-include-runtime", "-d", "Main.jar", "Main.kt"];
    build.compile(Tool::Kotlin, kotlinc.args(flags))?;
    build.driver = drivers(build).and_then(|own| driver(build, [&own, &jar], jar.as_os_str()));
    Ok(machine.arg("-jar").arg(jar))
}

/// The folder with the driver's classes.
fn drivers(build: &Build<'_>) -> Option<PathBuf> {
    let javac = javac().ok()?.args(FLAGS).args(["-cp", ".", "-d", "."]);
    let javac = javac.args(warm::JAVA.map(|(name, _)| name));
    build.own_code(("java", Tool::Javac), javac, &warm::JAVA)
}

fn driver(build: &Build<'_>, classes: [&Path; 2], start: &OsStr) -> Option<Invocation> {
    let machine = machine(build.limits).ok()?;
    let path = std::env::join_paths(classes).ok()?;
    // Where runs are long, it pays to load the classes anew, so that the other edits drop out.
    let switch = (build.source.purpose == Purpose::BriefTrials).then(|| {
        let package = package(build.source.tree()?);
        Some(package.map_or(String::new(), |own| own + ".") + "MalpanSwitch")
    });
    let switch = switch
        .flatten()
        .map(|name| String::from_iter(name.chars().map(escaped)));
    Some(
        (machine
            .arg("-cp")
            .arg(path)
            .arg("malpan.Driver")
            .args(switch))
        .arg(start),
    )
}

fn javac() -> Result<Invocation, Hindrance> {
    Ok(Invocation::new(Tool::Javac.locate()?).args(QUICK.map(|flag| format!("-J{flag}"))))
}

fn machine(limits: Limits) -> Result<Invocation, Hindrance> {
    Ok(Invocation::new(Tool::Java.locate()?)
        .args([
            "-Xss512m",
            "-XX:+UseSerialGC",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
        ])
        .args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"])
        .args(["-Dstderr.encoding=UTF-8", "-XX:-UsePerfData"])
        // Left alone, the heap is sized by the machine, and garbage could fill the limit.
        .arg(format!(
            "-Xmx{}m",
            (limits.memory / MEGABYTE).clamp(8, 8192)
        )))
}
