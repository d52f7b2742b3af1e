//! What the builders of all languages share. All work is on a copy of the source.

use std::hash::Hash;
use std::io::ErrorKind;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use malpan_judge::{Ending, Hindrance, Limits, Note, SourceCode};

use super::headers::Headers;
use super::java_source::unescaped;
use super::javac::WarmJavac;
use super::toolchain::stamp;
use super::tools::{TOOL_LIMITS, Tool};
use crate::host::process::{Invocation, Leash, Permit, Workplace};
use crate::host::scratch::{Scratch, unstarted};
use crate::host::shelf::{Shelf, stock};
use crate::wording::errors::{TOOL_KILLED, TRY_LATER};

pub struct Build<'a> {
    pub scratch: &'a Scratch,
    /// The whole scratch folder, for the compiler.
    pub workplace: &'a Workplace,
    pub permit: &'a Option<Permit>,
    pub shared: &'a Shared,
    /// For stopping the compiler.
    pub leash: &'a Leash,
    pub source: &'a SourceCode,
    pub limits: Limits,
    pub notes: &'a mut Vec<Note>,
    pub translation: Translation,
    /// The stack that the system gives a program, unless the executable has to ask for it.
    pub stack: Option<u64>,
    /// What runs the program warm.
    pub driver: Option<Invocation>,
    /// Whether a quick build matters more than quick code, whatever the source is for.
    pub is_hasty: bool,
}

/// What serves all the builds of one judging. The shelf must outlast the others.
#[derive(Default)]
pub struct Shared {
    pub(super) javac: WarmJavac,
    pub(super) headers: Headers,
    pub shelf: Shelf,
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
        // Each refused edit must be named, and one error of a template can fill pages.
        let run = with_temporary(tool, compiler, self.scratch)
            .on_leash(self.leash)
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

    /// The folder on the shelf in which a tool has compiled these files of malpan's own.
    pub fn own_code(
        &self,
        (name, tool): (&str, Tool),
        compiler: Invocation,
        files: &[(&str, &str)],
    ) -> Option<PathBuf> {
        let place = self.place_of((name, tool), (&compiler.arguments, files))?;
        compile_at(place, self.permit, (tool, compiler), files)
    }

    pub fn place_of(&self, (name, tool): (&str, Tool), key: impl Hash) -> Option<PathBuf> {
        (self.shared.shelf).place(name, (stamp(tool.locate().ok()?), key))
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

pub fn compile_at(
    place: PathBuf,
    permit: &Option<Permit>,
    (tool, compiler): (Tool, Invocation),
    files: &[(&str, &str)],
) -> Option<PathBuf> {
    stock(place, |scratch| {
        for (name, text) in files {
            scratch.write(name, text).ok()?;
        }
        let workplace = scratch.for_compiler(permit).ok()?;
        let run = with_temporary(tool, compiler, scratch).run(Some(&workplace), None, TOOL_LIMITS);
        (run.ok()?.ending == Ending::Exited(0)).then_some(())
    })
}

/// A compiler that is stopped leaves its own temporary files behind. On Windows, GCC fails if
/// their path has Hangul in it.
fn with_temporary(tool: Tool, compiler: Invocation, scratch: &Scratch) -> Invocation {
    let folder = match tool {
        Tool::C | Tool::Cpp => Path::new("."),
        _ => scratch.folder(),
    };
    (["TMPDIR", "TMP", "TEMP"].into_iter()).fold(compiler, |own, name| own.env(name, folder))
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
