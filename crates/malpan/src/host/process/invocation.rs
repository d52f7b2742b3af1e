//! A program with its arguments, and one run of it.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use malpan_judge::{Ending, Execution, Limit, Limits, MEGABYTE};

use super::capture::Capture;
use super::leash::Leash;
use super::platform;
use super::watch::Watch;
use super::workplace::Workplace;

/// No shell reads the arguments.
#[derive(Clone)]
pub struct Invocation {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    keeps_all_output: bool,
    leash: Leash,
}

impl Invocation {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self {
            program: program.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
            keeps_all_output: false,
            leash: Leash::default(),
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

    /// Otherwise the middle of a long output is dropped.
    pub fn keeping_all_output(mut self, is_kept: bool) -> Self {
        self.keeps_all_output = is_kept;
        self
    }

    pub fn on_leash(mut self, leash: &Leash) -> Self {
        self.leash = leash.clone();
        self
    }

    /// Without a workplace, it runs in the current folder, as the user would run it.
    /// The error is `TimedOut` if the computer was too busy to run it.
    pub fn run(
        &self,
        workplace: Option<&Workplace>,
        input: Option<File>,
        limits: Limits,
    ) -> io::Result<Execution> {
        let input = input.map_or_else(Stdio::null, Stdio::from);
        self.run_with(workplace, [input, Stdio::piped(), Stdio::piped()], limits)
    }

    pub(super) fn run_with(
        &self,
        workplace: Option<&Workplace>,
        [input, output, errors]: [Stdio; 3],
        limits: Limits,
    ) -> io::Result<Execution> {
        let mut command = match workplace {
            Some(workplace) => workplace.command(&self.program),
            None => Command::new(&self.program),
        };
        command
            .args(&self.arguments)
            .envs(self.variables.iter().map(|(name, value)| (name, value)))
            .stdin(input)
            .stdout(output)
            .stderr(errors);
        let mut watch = Watch::new(limits, workplace, self.leash.clone());
        let (mut ending, [stdout, stderr], usage) =
            platform::run(command, &mut watch, &Capture::new(self.keeps_all_output))?;
        if watch.is_starved {
            return Err(io::ErrorKind::TimedOut.into());
        }
        // An endless loop that prints can run out of time before it reaches the output limit.
        let loops_printing = ending == Ending::Exceeded(Limit::Cpu)
            && stdout.len() > MEGABYTE
            && !self.keeps_all_output;
        // The watch looks only now and then, and a run can end between two looks.
        if stdout.is_over_limit() || stderr.is_over_limit() || loops_printing {
            ending = Ending::Exceeded(Limit::Output);
        } else if workplace.is_some_and(Workplace::is_full) {
            ending = Ending::Exceeded(Limit::Files);
        } else if is_over_memory(usage.memory, limits) {
            ending = Ending::Exceeded(Limit::Memory);
        }
        Ok(Execution {
            ending,
            output: stdout.text(),
            errors: stderr.text(),
            written: stdout.len() + stderr.len(),
            usage,
            trace: String::new(),
        })
    }
}

pub(super) fn is_over_memory(peak: u64, limits: Limits) -> bool {
    peak > limits.memory && peak > platform::memory_floor()
}
