//! What the judge found, as data. The views put it into words.

use std::io;
use std::path::PathBuf;

use malpan_core::diagnosis::Diagnosis;
use malpan_core::mistakes::Mistake;

use super::language::{Language, Tool};
use super::process::{Ending, Limit, Limits, Usage};
use super::run::{Fault, Run, Trial};

pub struct Report<C> {
    /// As the user gave it.
    pub program: String,
    pub language: Option<Language>,
    pub limits: Limits,
    /// How many times the program was started.
    pub runs: u64,
    pub checked: Checked,
    /// The most that a run used.
    pub peak: Usage,
    pub outcome: Outcome<C>,
    pub notes: Vec<Note>,
}

/// How many inputs the search gave the program.
#[derive(Clone, Copy, Default)]
pub struct Checked {
    pub suite: usize,
    pub suite_size: usize,
    pub fresh: usize,
    /// Whether the one input of `--input` was run.
    pub given: bool,
}

pub enum Outcome<C> {
    Passed,
    Failed(Box<Finding<C>>),
    Unfinished(Problem),
}

pub struct Finding<C> {
    pub trial: Trial<C>,
    pub cause: Cause,
    /// The file that holds the input.
    pub kept: Option<PathBuf>,
}

pub enum Cause {
    /// Nobody looked: the run speaks for itself, or the cause is withheld.
    Unsought,
    /// The answers are wrong, but no known mistake predicts them.
    Unknown,
    Named(Diagnosis),
    /// Another run of the same input, which went differently.
    Varies(Run),
}

/// Why the judging of a program did not begin, or did not end.
pub enum Problem {
    Compile(String),
    CompilerStopped,
    Missing(Tool),
    Unreadable(io::Error),
    UnknownKind,
    EmptyFolder,
    /// The system would not start the program.
    Start(io::Error),
    /// The temporary folder could not be written.
    Scratch(io::Error),
    Interrupted,
}

/// What is worth telling besides the outcome.
#[derive(Clone, PartialEq)]
pub enum Note {
    JavaNeedsMain {
        /// The class with `main`, unless it is `Main`.
        class: Option<String>,
        has_package: bool,
    },
    VisualStudioOnly(&'static str),
    ReadsFile {
        name: String,
        line: Option<usize>,
    },
    /// Given the file that it reads, the program failed on no input.
    RightWithFile,
    /// The number that was printed for every input.
    AlwaysPrints(i32),
    /// A fault seen on another input than the reported one.
    Also(Fault),
    /// Ctrl-C came after the failure was found.
    CutShort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    NotJudged,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
            Self::NotJudged => "not-judged",
        }
    }

    pub fn exit_status(self) -> u8 {
        match self {
            Self::Passed => 0,
            Self::NotJudged => 2,
            _ => 1,
        }
    }
}

impl<C> Report<C> {
    pub fn verdict(&self) -> Verdict {
        let trial = match &self.outcome {
            Outcome::Passed => return Verdict::Passed,
            Outcome::Unfinished(Problem::Compile(_) | Problem::CompilerStopped) => {
                return Verdict::CompileError;
            }
            Outcome::Unfinished(_) => return Verdict::NotJudged,
            Outcome::Failed(finding) => &finding.trial,
        };
        match trial.fault {
            Some(Fault::Exceeded(Limit::Memory)) => Verdict::MemoryLimit,
            Some(Fault::Exceeded(Limit::Output)) => Verdict::OutputLimit,
            Some(fault) if fault.is_time_out() => Verdict::TimeLimit,
            _ if trial.run.ending != Ending::Exited(0) => Verdict::RuntimeError,
            _ => Verdict::WrongAnswer,
        }
    }

    pub fn finding(&self) -> Option<&Finding<C>> {
        match &self.outcome {
            Outcome::Failed(finding) => Some(finding),
            _ => None,
        }
    }

    /// Whether some run had this fault.
    pub fn has(&self, fault: Fault) -> bool {
        self.notes.contains(&Note::Also(fault))
            || (self.finding()).is_some_and(|finding| finding.trial.shows(fault, self.limits.cpu))
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        match &self.finding()?.cause {
            Cause::Named(diagnosis) => Some(diagnosis),
            _ => None,
        }
    }

    /// The named mistakes, with the one that bites most first.
    pub fn mistakes(&self) -> &[Mistake] {
        (self.diagnosis()).map_or(&[], |diagnosis| diagnosis.model.mistakes())
    }
}
