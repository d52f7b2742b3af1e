//! Java and Kotlin.

use std::ffi::OsStr;
use std::path::Path;

use malpan_judge::{Hindrance, Limits, MEGABYTE, Note};

use super::build::Build;
use super::java_source::{escaped, main_class, package, portable, public_types};
use super::tools::Tool;
use crate::host::process::Invocation;
use crate::host::warm::{self, Driver};

const DRIVER: &str = "driver/Driver.java";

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
    build.scratch.write("classes/empty", "")?;
    // Starting javac takes longer than its work, so the driver is compiled along with the program.
    build.scratch.write(DRIVER, warm::JAVA)?;
    let javac = javac()?.args(["-cp", "classes", "-d", "classes", "Main.java", DRIVER]);
    if build.source.purpose.has_edits() {
        // Such a copy is often refused, and nobody reads its notes.
        build.compile(Tool::Javac, javac.args(["-Xmaxerrs", "2000"]))?;
    } else if let Err(refusal) = build.compile(Tool::Javac, javac.clone().args(["--release", "11"]))
    {
        // An older javac knows no such flag, and its complaint names no line of the program.
        build.compile(Tool::Javac, javac)?;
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
    build.driver = driver(build, &classes, start.as_ref(), None);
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
    build.scratch.write(DRIVER, warm::JAVA)?;
    let javac = javac().map(|javac| javac.args(["-d", "driver", DRIVER]));
    build.driver = (javac.ok()).and_then(|javac| driver(build, &jar, jar.as_os_str(), Some(javac)));
    Ok(machine.arg("-jar").arg(jar))
}

fn driver(
    build: &Build<'_>,
    classes: &Path,
    start: &OsStr,
    compiler: Option<Invocation>,
) -> Option<Driver> {
    let path = std::env::join_paths([&build.scratch.path("driver"), classes]).ok()?;
    // Each input loads its classes anew, so optimising them harder would be wasted.
    let machine = machine(build.limits).ok()?.arg("-XX:TieredStopAtLevel=1");
    Some(Driver {
        compiler,
        invocation: machine.arg("-cp").arg(path).arg("malpan.Driver").arg(start),
    })
}

fn javac() -> Result<Invocation, Hindrance> {
    let quick = [
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-J-XX:-UsePerfData",
    ];
    Ok(Invocation::new(Tool::Javac.locate()?)
        .args(quick)
        .args(["-encoding", "UTF-8", "-nowarn"]))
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
