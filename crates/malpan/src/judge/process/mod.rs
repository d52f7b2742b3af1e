//! The only module that starts processes. A run is watched, stopped at its limits, and ended
//! together with whatever it started.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use capture::Capture;
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub use platform::{crash_name, stack_bytes};

pub const MEGABYTE: u64 = 1 << 20;
/// The most that a run may write to either stream.
pub const OUTPUT_LIMIT: u64 = 32 * MEGABYTE;
/// The stack that programs get, where the system allows it.
pub const STACK: u64 = 256 * MEGABYTE;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A program with its arguments. No shell reads them.
#[derive(Clone)]
pub struct Invocation {
    program: PathBuf,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Cpu,
    /// The wall-clock backstop.
    Waiting,
    Memory,
    Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// A signal, or on Windows an exception code.
    Crashed(i32),
    Exceeded(Limit),
    Interrupted,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
}

#[derive(Clone)]
pub struct Finished {
    pub ending: Ending,
    pub stdout: Capture,
    pub stderr: Capture,
    pub usage: Usage,
}

/// Call once, on the main thread, before any run. From then on Ctrl-C and its kin only set
/// [`is_interrupted`], so that runs and temporary folders are cleared away in order.
pub fn prepare() {
    platform::prepare();
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

impl Invocation {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self {
            program: program.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
        }
    }

    pub fn arg(self, argument: impl AsRef<OsStr>) -> Self {
        self.args([argument])
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        (self.arguments).extend(arguments.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    pub fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name, value.as_ref().to_owned()));
        self
    }

    /// Runs in `folder`, or else in the current one.
    pub fn run(
        &self,
        folder: Option<&Path>,
        input: Option<File>,
        limits: Limits,
    ) -> io::Result<Finished> {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .envs(self.variables.iter().map(|(name, value)| (name, value)))
            .stdin(input.map_or_else(Stdio::null, Stdio::from))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        let mut finished = platform::run(command, limits)?;
        let peak = finished.usage.memory;
        // The watch looks only now and then, and a run can end between two looks.
        if is_interrupted() {
            finished.ending = Ending::Interrupted;
        } else if finished.stdout.is_over_limit() || finished.stderr.is_over_limit() {
            finished.ending = Ending::Exceeded(Limit::Output);
        } else if finished.ending == Ending::Exceeded(Limit::Cpu)
            && finished.stdout.len() > MEGABYTE
        {
            // An endless loop that prints can run out of time before it reaches the output limit.
            finished.ending = Ending::Exceeded(Limit::Output);
        } else if peak > limits.memory && peak > platform::memory_floor() {
            finished.ending = Ending::Exceeded(Limit::Memory);
        }
        Ok(finished)
    }
}
