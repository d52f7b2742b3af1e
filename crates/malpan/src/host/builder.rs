//! Builds sources: when they are asked for, or beforehand on a core that is idle.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use malpan_judge::{Hindrance, Limits, Note, Purpose, SourceCode};

use super::built::Built;
use super::cores::cores;
use super::languages::{self, Build, Shared, Translation};
use super::process::{Hold, Leash, set_stack};
use super::sandbox::Sandbox;
use super::scratch::Scratch;

/// It serves one program, and that program's copies.
pub struct Builder {
    setup: Arc<Setup>,
    foreseen: Mutex<Vec<Foreseen>>,
}

struct Setup {
    sandbox: Sandbox,
    /// What a compiler would call the program.
    file_name: String,
    shared: Shared,
    testlib: Option<String>,
}

/// A build that has been begun. Dropping it stops the compiler.
struct Foreseen {
    source: (String, Purpose),
    leash: Leash,
    thread: Option<JoinHandle<Result<Built, Hindrance>>>,
}

impl Builder {
    pub fn new(sandbox: Sandbox, file_name: String) -> Self {
        Self::with_testlib(sandbox, file_name, None)
    }

    /// The source may include that header, which has this text.
    pub(super) fn with_testlib(
        sandbox: Sandbox,
        file_name: String,
        testlib: Option<String>,
    ) -> Self {
        let setup = Setup {
            sandbox,
            file_name,
            shared: Shared::default(),
            testlib,
        };
        Self {
            setup: Arc::new(setup),
            foreseen: Mutex::default(),
        }
    }

    pub fn sandbox(&self) -> &Sandbox {
        &self.setup.sandbox
    }

    /// Another for the same program.
    pub fn with_sandbox(&self, sandbox: Sandbox) -> Self {
        Self::new(sandbox, self.setup.file_name.clone())
    }

    fn foreseen(&self) -> MutexGuard<'_, Vec<Foreseen>> {
        self.foreseen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn foresee(&self, source: SourceCode, limits: Limits) {
        let (key, mut foreseen) = ((source.text.clone(), source.purpose), self.foreseen());
        if cores() > 1 && foreseen.iter().all(|own| own.source != key) {
            let (setup, leash) = (self.setup.clone(), Leash::default());
            let held = leash.clone();
            let build = move || setup.build(&source, limits, &mut Vec::new(), &held);
            foreseen.push(Foreseen {
                source: key,
                leash,
                thread: thread::Builder::new().spawn(build).ok(),
            });
        }
    }

    pub fn build(
        &self,
        source: &SourceCode,
        limits: Limits,
        notes: &mut Vec<Note>,
    ) -> Result<Built, Hindrance> {
        let is_it = |own: &mut Foreseen| own.source == (source.text.clone(), source.purpose);
        let mut foreseen = self.foreseen().extract_if(.., is_it).next();
        let built = (foreseen.as_mut()).and_then(|own| own.thread.take()?.join().ok());
        built.unwrap_or_else(|| self.setup.build(source, limits, notes, &Leash::default()))
    }
}

impl Setup {
    fn build(
        &self,
        source: &SourceCode,
        limits: Limits,
        notes: &mut Vec<Note>,
        leash: &Leash,
    ) -> Result<Built, Hindrance> {
        let scratch = Scratch::new()?;
        let (mut readable, variables) = languages::needs(source.language);
        readable.extend(self.shared.shelf.folder().map(Into::into));
        let permit = self.sandbox.permit((readable, variables));
        (self.testlib.iter()).try_for_each(|text| scratch.write("testlib.h", text).map(drop))?;
        let mut build = Build {
            scratch: &scratch,
            workplace: &scratch.for_compiler(&permit)?,
            permit: &permit,
            shared: &self.shared,
            leash,
            source,
            limits,
            notes,
            translation: Translation::new(scratch.folder(), &self.file_name),
            stack: allow_stack(limits),
            driver: None,
            is_hasty: self.testlib.is_some(),
        };
        let invocation = languages::build(&mut build)?;
        let (translation, driver) = (build.translation, build.driver);
        let mut built = Built::new(scratch, invocation, permit);
        built.translation = Some(translation);
        built.driver = driver.map(|driver| (driver, limits.memory));
        Ok(built)
    }
}

impl Drop for Foreseen {
    fn drop(&mut self) {
        self.leash.set(Hold::Cut);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// As on the site, the stack may take all the memory. Tells what later runs get.
pub fn allow_stack(limits: Limits) -> Option<u64> {
    set_stack(limits.memory.clamp(8 << 20, 4 << 30))
}
