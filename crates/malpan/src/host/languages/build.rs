//! What the builders of all languages share. All work is on a copy of the source.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use malpan_judge::{Ending, Hindrance, Limits, Note, SourceCode};

use super::java_source::unescaped;
use super::tools::{TOOL_LIMITS, Tool};
use crate::host::process::Invocation;
use crate::host::scratch::Scratch;
use crate::host::warm::Driver;

pub struct Build<'a> {
    pub scratch: &'a Scratch,
    pub source: &'a SourceCode,
    pub limits: Limits,
    pub notes: &'a mut Vec<Note>,
    pub translation: Translation,
    /// The stack that the system gives a program, unless the executable has to ask for it.
    pub stack: Option<u64>,
    pub driver: Option<Driver>,
}

/// Makes a tool's message read as if the tool had worked on the learner's own file.
pub struct Translation {
    folder: String,
    copy: &'static str,
    pub original: String,
}

impl Build<'_> {
    /// Writes the copy of the program. Its name is plain ASCII, which every tool can take.
    pub fn write_copy(&mut self, file: &'static str, text: &str) -> Result<PathBuf, Hindrance> {
        self.translation.copy = file;
        self.scratch.write(file, text)
    }

    /// Returns the compiler's warnings.
    pub fn compile(&self, tool: Tool, compiler: Invocation) -> Result<String, Hindrance> {
        let folder = self.scratch.folder();
        // A compiler that is stopped leaves its own temporary files behind. On Windows, GCC
        // fails if their path has Hangul in it.
        let temporary = if matches!(tool, Tool::C | Tool::Cpp) {
            Path::new(".")
        } else {
            folder
        };
        let compiler = (["TMPDIR", "TMP", "TEMP"].into_iter())
            .fold(compiler, |compiler, name| compiler.env(name, temporary));
        // Each refused edit must be named, and one error of a template can fill pages.
        let run = compiler
            .keeping_all_output(self.source.purpose.has_edits())
            .run(Some(folder), None, TOOL_LIMITS)
            .map_err(|_| tool.missing())?;
        match run.ending {
            Ending::Exited(0) => Ok(self.translation.apply(&run.errors)),
            Ending::Exited(_) if !tool.works() => Err(tool.missing()),
            Ending::Exited(_) => Err(Hindrance::DoesNotCompile(
                self.translation.apply(&(run.output + &run.errors)),
            )),
            Ending::Crashed(_) | Ending::Exceeded(_) => {
                Err(Hindrance::CompilerStopped(TOOL_LIMITS))
            }
        }
    }
}

impl Translation {
    pub fn new(folder: &Path, original: &str) -> Self {
        Self {
            folder: format!("{}{MAIN_SEPARATOR}", folder.display()),
            copy: "solution",
            original: original.to_owned(),
        }
    }

    pub fn apply(&self, message: &str) -> String {
        let Self {
            folder,
            copy,
            original,
        } = self;
        let is_ours = |line: &str| {
            line.trim_start().starts_with("at ")
                && (line.contains("node:") || line.contains("malpan-preload"))
        };
        let message: String = message
            .split_inclusive('\n')
            .filter(|line| !is_ours(line))
            .collect();
        let message = if copy.ends_with(".java") {
            unescaped(&message)
        } else {
            message
        };
        (message
            .replace(&format!("file://{folder}"), "")
            .replace(folder, ""))
        .replace(&format!(".{MAIN_SEPARATOR}{copy}"), copy)
        .replace(copy, original)
    }
}
