//! What the builders of all languages share. All work is on a copy of the source.

use std::io::ErrorKind;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use malpan_judge::{Ending, Hindrance, Limits, Note, SourceCode};

use super::java_source::unescaped;
use super::tools::{TOOL_LIMITS, Tool};
use crate::host::process::{Invocation, Workplace};
use crate::host::scratch::{Scratch, unstarted};
use crate::host::warm::Driver;
use crate::wording::errors::{TOOL_KILLED, TRY_LATER};

pub struct Build<'a> {
    pub scratch: &'a Scratch,
    /// The whole scratch folder, for the compiler.
    pub workplace: &'a Workplace,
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
            .run(Some(self.workplace), None, TOOL_LIMITS)
            .map_err(|error| match error.kind() {
                ErrorKind::NotFound | ErrorKind::PermissionDenied => tool.missing(),
                _ => unstarted(&error),
            })?;
        let message = run.output + &run.errors;
        if run.ending == Ending::Exited(0) {
            return Ok(self.translation.apply(&run.errors));
        }
        self.scratch.check_space(&message)?;
        // The second is how GCC says it of its helper.
        let is_killed = run.ending == Ending::Crashed("SIGKILL".into())
            || message.contains("Killed signal terminated program");
        Err(match run.ending {
            _ if is_killed => Hindrance::Host {
                reason: TOOL_KILLED,
                advice: Some(TRY_LATER),
            },
            Ending::Exited(_) if !tool.works() => tool.missing(),
            Ending::Exited(_) => Hindrance::DoesNotCompile(self.translation.apply(&message)),
            Ending::Crashed(_) | Ending::Exceeded(_) => Hindrance::CompilerStopped(TOOL_LIMITS),
        })
    }

    /// The program that a compiler has written.
    pub fn executable(&self, name: &str) -> Invocation {
        let path = self.scratch.path(name);
        // A confined linker may change no file's mode.
        #[cfg(unix)]
        let _ =
            std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Invocation::new(path)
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
