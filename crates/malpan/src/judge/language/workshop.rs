//! The temporary folder in which a program is built and run.

use std::fs;
use std::io;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::{Source, Tool, java};
use crate::judge::process::{Ending, Invocation, Limits, MEGABYTE};
use crate::judge::report::{Note, Problem};

pub const TOOL_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(120),
    memory: 2048 * MEGABYTE,
};

pub struct Workshop {
    folder: TempDir,
    /// The learner's name for the file, and ours for the copy.
    name: String,
    copy: Option<&'static str>,
    pub source: Source,
    pub notes: Vec<Note>,
}

impl Workshop {
    pub fn new(name: String, source: Source) -> io::Result<Self> {
        let parent = std::path::absolute(std::env::temp_dir())?;
        // Tools print the real path, and on macOS the temporary folder is behind a link.
        let parent = if cfg!(unix) {
            parent.canonicalize()?
        } else {
            parent
        };
        Ok(Self {
            folder: (tempfile::Builder::new().prefix("malpan-")).tempdir_in(parent)?,
            name,
            copy: None,
            source,
            notes: Vec::new(),
        })
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn write(&self, file: &str, text: &str) -> Result<PathBuf, Problem> {
        let path = self.path(file);
        (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::write(&path, text))
            .map_err(Problem::Scratch)?;
        Ok(path)
    }

    /// Writes the copy of the program. Its name is plain ASCII, which every tool can take.
    pub fn write_source(&mut self, file: &'static str, text: &str) -> Result<PathBuf, Problem> {
        self.copy = Some(file);
        self.write(file, text)
    }

    pub fn compile(&self, tool: Tool, compiler: Invocation) -> Result<(), Problem> {
        let folder = self.folder.path();
        // A compiler that is stopped leaves its own temporary files behind.
        let compiler = (["TMPDIR", "TMP", "TEMP"].into_iter())
            .fold(compiler, |compiler, name| compiler.env(name, folder));
        let finished =
            (compiler.run(Some(folder), None, TOOL_LIMITS)).map_err(|_| Problem::Missing(tool))?;
        match finished.ending {
            Ending::Exited(0) => Ok(()),
            Ending::Interrupted => Err(Problem::Interrupted),
            Ending::Exited(_) if !tool.works() => Err(Problem::Missing(tool)),
            Ending::Exited(_) => {
                let message = finished.stdout.text() + &finished.stderr.text();
                Err(Problem::Compile(self.in_learners_terms(&message)))
            }
            Ending::Crashed(_) | Ending::Exceeded(_) => Err(Problem::CompilerStopped),
        }
    }

    /// A tool's message, as if it had worked on the learner's own file.
    pub fn in_learners_terms(&self, message: &str) -> String {
        let Some(copy) = self.copy else {
            return message.to_owned();
        };
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        let mut message = message.replace(&format!("file://{folder}"), "");
        if copy.ends_with(".java") {
            message = java::unescaped(&message);
        }
        (message.replace(&folder, ""))
            .replace(&format!(".{MAIN_SEPARATOR}{copy}"), copy)
            .replace(copy, &self.name)
    }
}
