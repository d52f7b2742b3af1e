//! Keeps javac running between builds, since it takes far longer to start than to compile.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use malpan_judge::{Ending, Hindrance};

use super::build::Build;
use super::tools::{TOOL_LIMITS, Tool, is_in_jdk};
use crate::host::process::Invocation;
use crate::host::scratch::Scratch;
use crate::host::warm::{STDIN, Warm};

/// For a virtual machine that is soon done.
pub const QUICK: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];

#[derive(Default)]
pub struct WarmJavac {
    kept: Mutex<Option<(Warm, Scratch)>>,
    /// Whether it has compiled the program, so that all it gets from now on are edited versions.
    has_built: AtomicBool,
}

impl WarmJavac {
    /// Compiles `Main.java` into `classes`, as the command would. None if the command must be asked.
    pub fn compile(
        &self,
        build: &Build<'_>,
        drivers: &std::path::Path,
        arguments: &[&str],
    ) -> Option<Result<(), Hindrance>> {
        is_in_jdk(&Tool::Javac.locate().ok()?).then_some(())?;
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.is_none() {
            let (scratch, java) = (Scratch::new().ok()?, Tool::Java.locate().ok()?);
            let driver = (Invocation::new(java).args(QUICK))
                .args(["-Dfile.encoding=UTF-8", "-cp"])
                .arg(drivers)
                .args(["malpan.Driver", "--javac"]);
            let workplace = Arc::new(scratch.for_compiler(build.permit).ok()?);
            *kept = Some((Warm::new(driver, workplace), scratch));
        }
        let (javac, scratch) = kept.as_mut()?;
        let _ = fs::remove_dir_all(scratch.path("classes"));
        fs::create_dir(scratch.path("classes")).ok()?;
        fs::copy(build.scratch.path("Main.java"), scratch.path("Main.java")).ok()?;
        scratch.write(STDIN, &arguments.join("\n")).ok()?;
        let run = javac.run(TOOL_LIMITS)?;
        match run.ending {
            Ending::Exited(0) => {
                self.has_built.store(true, Relaxed);
                let classes = build.scratch.path("classes");
                fs::remove_dir(&classes).ok()?;
                let moved = fs::rename(scratch.path("classes"), &classes);
                moved
                    .inspect_err(|_| _ = fs::create_dir(classes))
                    .ok()
                    .map(Ok)
            }
            // No verdict rests on a warm compiler's refusal.
            Ending::Exited(1)
                if self.has_built.load(Relaxed) && run.output.contains("Main.java:") =>
            {
                Some(Err(Hindrance::DoesNotCompile(
                    build.translation.apply(&run.output),
                )))
            }
            _ => None,
        }
    }
}
