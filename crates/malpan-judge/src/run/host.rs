//! All that the judge knows of the world.

use std::time::Duration;

use malpan_core::Text;

use super::note::Note;
use crate::program::harmless::Risk;
use crate::program::language::Language;
use crate::program::source::SourceCode;

pub const MEGABYTE: u64 = 1 << 20;

/// How much a confined run may write to files.
pub const ROOM_FOR_FILES: u64 = 64 * MEGABYTE;

pub type Runs = Result<Vec<Execution>, Hindrance>;

/// Builds and runs programs. The methods that take time are `async`, because a page must not wait.
#[allow(async_fn_in_trait, reason = "the judge never moves to another thread")]
pub trait Host {
    type Built;

    /// Without a source, the host has something that runs already.
    async fn build(
        &self,
        source: Option<&SourceCode>,
        limits: Limits,
        notes: &mut Vec<Note>,
    ) -> Result<Self::Built, Hindrance>;

    /// Says that this source will probably be built soon. A host with an idle core may begin.
    fn foresee(&self, _: SourceCode, _: Limits) {}

    /// Starts the inputs in order, several at once if it can. Returns the executions of the
    /// first so many, without those that an interruption stopped.
    async fn run(&self, built: &Self::Built, batch: &Batch<'_>) -> Runs;

    /// Gets ready for [warm](Batch::is_warm) runs. False if it cannot.
    async fn warm_up(&self, _: &Self::Built) -> bool {
        false
    }

    fn confinement(&self) -> Confinement;

    /// The release of a language's tools, where it matters: 17 for Java 17, and 11 for Python 3.11.
    fn release(&self, _: Language) -> Option<u32> {
        None
    }

    /// What to check when a language's tools do not work: their paths, and what they are told.
    fn describe_tools(&self, _: Language) -> Option<Text> {
        None
    }

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Whether the user has asked to stop.
    fn is_interrupted(&self) -> bool;

    /// For a display of progress.
    fn announce(&self, _: Stage) {}

    /// Called at once, since confirming a time-out takes even longer than meeting it.
    fn warn_of_time_out(&self, _input: &str, _limit: Duration) {}
}

/// Whether a run is kept from the user's files, the network and other processes.
#[derive(Clone, PartialEq)]
pub enum Confinement {
    Proven,
    /// With the reason.
    Unproven(Text),
    /// The user has asked for none.
    Lifted,
}

/// Relative paths that the program uses in place of the standard streams.
#[derive(Clone, Default, PartialEq)]
pub struct Files {
    /// The host puts the input here too.
    pub read: Option<String>,
    /// What the program writes here counts as printed.
    pub written: Option<String>,
    /// For a copy of the program, what the host puts in `malpan-watch` for each input. It then
    /// reads `malpan-trace`.
    pub watches: Vec<String>,
}

impl Files {
    pub fn watching(&self, watches: Vec<String>) -> Self {
        Self {
            watches,
            ..self.clone()
        }
    }
}

pub struct Batch<'a> {
    pub inputs: &'a [String],
    pub limits: Limits,
    pub files: Files,
    pub withholds_stdin: bool,
    /// Whether the runs may share a process that has already started. They can then differ from
    /// real ones, their time is only roughly right, and of standard error at most an error's name is kept.
    pub is_warm: bool,
    /// No input is started after this time, or once `is_enough` says so of an execution and its index.
    pub deadline: Option<Duration>,
    pub is_enough: Enough<'a>,
}

type Enough<'a> = &'a (dyn Fn(usize, &Execution) -> bool + Sync);

impl<'a> Batch<'a> {
    pub fn new(inputs: &'a [String], limits: Limits) -> Self {
        Self {
            inputs,
            limits,
            files: Files::default(),
            withholds_stdin: false,
            is_warm: false,
            deadline: None,
            is_enough: &|_, _| false,
        }
    }

    pub fn with_files(self, files: Files) -> Self {
        Self { files, ..self }
    }

    pub fn warm(self, is_warm: bool) -> Self {
        Self { is_warm, ..self }
    }

    pub fn until(self, end: Duration, is_enough: Enough<'a>) -> Self {
        let deadline = Some(end);
        Self {
            deadline,
            is_enough,
            ..self
        }
    }
}

/// One run of a program.
#[derive(Clone)]
pub struct Execution {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    /// Bytes written to the two streams.
    pub written: u64,
    pub usage: Usage,
    /// What a recording copy wrote.
    pub trace: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// With the name of the signal, or on Windows of the exception.
    Crashed(String),
    Exceeded(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Cpu,
    /// The wall clock, for a program that uses no CPU time.
    Waiting,
    Memory,
    Output,
    /// What it may write to files.
    Files,
}

/// CPU time, and resident bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
}

/// The most that a run may use.
pub type Limits = Usage;

/// Why the judging of a program did not begin, or did not end.
#[derive(Clone, Debug, PartialEq)]
pub enum Hindrance {
    /// With the compiler's message.
    DoesNotCompile(String),
    /// With what the compiler was allowed.
    CompilerStopped(Limits),
    /// No fault of the program: a missing compiler, say.
    Host {
        reason: Text,
        advice: Option<Text>,
    },
    /// The host's compiler refuses what the site's may not have. With its message.
    Gap(Gap, String),
    /// Even a one-line program fails. With what the tools said, and what the host suggests.
    BrokenTools(Language, String, Option<Text>),
    /// With a line, the release of the language that it needs, and the older one that is installed.
    TooOld(Language, usize, [u32; 2]),
    Untrusted(Distrust),
    Interrupted,
    /// The time for the whole judging has run out.
    OutOfTime,
}

/// Why runs cannot be confined here, and why a source is not known to be harmless.
#[derive(Clone, Debug, PartialEq)]
pub struct Distrust(pub Text, pub Risk);

/// What another compiler lacks, or has too much of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    Exceptions,
    Threads,
    Function,
    Header,
    NameIsTaken,
    OnlyGcc,
    OtherLibrary,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Building,
    /// With the number of inputs.
    Suite(usize),
    /// With the time allowed.
    Fresh(Duration),
    ConfirmingTimeOut,
    Naming,
    Shrinking,
    Recording,
    Timing,
    Fixing,
    Verifying,
    Comparing,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory: self.memory.max(other.memory),
        }
    }
}
