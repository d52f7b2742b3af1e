//! A program that belongs to a problem: a right solution, a generator, a validator or a checker.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use malpan_judge::{Execution, Hindrance, Limits, MEGABYTE, SourceCode};

use super::builder::{Builder, allow_stack};
use super::built::Built;
use super::process::{Invocation, Permit, Workplace};
use super::sandbox::Sandbox;
use super::scratch::{Scratch, unstarted, unwritable};
use super::shelf::stock;
use super::warm::STDIN;
use crate::cache;

pub const HELPER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    memory: 2048 * MEGABYTE,
};
/// A checker is given an input and two outputs.
const ROOM: u64 = 256 * MEGABYTE;

pub struct Helper {
    idle: Mutex<Vec<Workplace>>,
    workplaces: AtomicUsize,
    built: Built,
}

impl Helper {
    /// An executable is kept in the cache, out of reach of the programs that are judged.
    pub fn build(
        sandbox: &Sandbox,
        name: &str,
        source: &SourceCode,
        testlib: Option<&str>,
    ) -> Result<Self, Hindrance> {
        let key = cache::hash((&source.text, source.language.name(), testlib, OS, ARCH));
        let place = cache::folder().map(|own| own.join(format!("problems/program-{key:016x}")));
        let file = format!("solution{EXE_SUFFIX}");
        let kept = |place: &std::path::PathBuf| {
            let scratch = Scratch::new().ok()?;
            fs::copy(place.join(&file), scratch.path(&file)).ok()?;
            let invocation = Invocation::new(scratch.path(&file));
            Some(Built::new(
                scratch,
                invocation,
                sandbox.permit(super::languages::needs(source.language)),
            ))
        };
        allow_stack(HELPER_LIMITS);
        let built = match place.as_ref().and_then(kept) {
            Some(built) => built,
            None => {
                // On Windows, testlib would otherwise insist on that system's line ends.
                let testlib = testlib.map(|text| format!("#define FOR_LINUX\n{text}"));
                let builder = Builder::with_testlib(sandbox.clone(), name.into(), testlib);
                builder.build(source, HELPER_LIMITS, &mut Vec::new())?
            }
        };
        if let Some(place) = place.filter(|_| built.invocation.program == built.scratch.path(&file))
        {
            let copy = |to: &Scratch| fs::copy(built.scratch.path(&file), to.path(&file)).ok();
            let _ = place.parent().map(fs::create_dir_all);
            stock(place, |to| copy(to).map(drop));
        }
        Ok(Self {
            idle: Mutex::default(),
            workplaces: AtomicUsize::new(0),
            built,
        })
    }

    /// Each of the `files` is put in its folder, and named after the other arguments.
    pub fn run(
        &self,
        input: &str,
        arguments: &[String],
        files: &[(&str, &str)],
    ) -> Result<Execution, Hindrance> {
        let (built, scratch) = (&self.built, &self.built.scratch);
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let free = idle().pop();
        let workplace = match free {
            Some(workplace) => workplace,
            None => {
                let permit = (built.permit.clone()).map(|own| Permit { room: ROOM, ..own });
                let number = self.workplaces.fetch_add(1, Relaxed);
                scratch.workplace(&format!("run{number}"), permit.as_ref())?
            }
        };
        for (name, text) in files {
            scratch.write(workplace.folder.join(name), text)?;
        }
        let stdin = File::open(scratch.write(workplace.folder.join(STDIN), input)?);
        let invocation =
            (built.invocation.clone().args(arguments)).args(files.iter().map(|own| own.0));
        let stdin = Some(stdin.map_err(unwritable)?);
        let run = (invocation.keeping_all_output(true)).run(Some(&workplace), stdin, HELPER_LIMITS);
        workplace.sweep(&[STDIN]);
        idle().push(workplace);
        let mut run = run.map_err(|error| unstarted(&error))?;
        if let Some(translation) = &built.translation {
            run.errors = translation.apply(&run.errors);
        }
        Ok(run)
    }
}
