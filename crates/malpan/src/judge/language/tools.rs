//! Finds compilers and interpreters.

use std::env::{split_paths, var_os};
use std::ffi::OsStr;
use std::path::{Path, PathBuf, absolute};
use std::sync::OnceLock;

use super::workshop::TOOL_LIMITS;
use crate::judge::process::{Ending, Invocation};
use crate::judge::report::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    C,
    Cpp,
    Python,
    PyPy,
    Javac,
    Java,
    Kotlin,
    Node,
    Rust,
    Go,
}

impl Tool {
    /// The commands that will do, best first.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::C if cfg!(windows) => &["gcc", "clang", "cl"],
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp if cfg!(windows) => &["g++", "clang++", "cl"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Python if cfg!(windows) => &["python", "py", "python3"],
            Self::Python => &["python3", "python"],
            Self::PyPy => &["pypy3", "pypy"],
            Self::Javac => &["javac"],
            Self::Java => &["java"],
            Self::Kotlin => &["kotlinc"],
            Self::Node => &["node", "nodejs"],
            Self::Rust => &["rustc"],
            Self::Go => &["go"],
        }
    }

    pub fn locate(self) -> Result<PathBuf, Problem> {
        static FOUND: [OnceLock<Option<PathBuf>>; 10] = [const { OnceLock::new() }; 10];
        let found = FOUND[self as usize].get_or_init(|| self.search());
        found.clone().ok_or(Problem::Missing(self))
    }

    fn search(self) -> Option<PathBuf> {
        let mut candidates = self.names().iter().flat_map(|name| find(name.as_ref()));
        match self {
            // Asking for the real file passes over Python 2 and the Microsoft Store's stub,
            // and spares every run the start of `py` or of a version manager's script.
            Self::Python | Self::PyPy => candidates.find_map(|python| {
                let question = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
                ask(Invocation::new(python).args(["-c", question]))
            }),
            Self::Node => candidates
                .find_map(|node| ask(Invocation::new(node).args(["-p", "process.execPath"]))),
            Self::Javac => candidates
                .next()
                .or_else(|| executable(&Path::new(&var_os("JAVA_HOME")?).join("bin/javac"))),
            // An older runtime often comes first on the path, and cannot load the classes.
            Self::Java => (Self::Javac.locate().ok())
                .and_then(|javac| executable(&real(&javac).with_file_name("java")))
                .or_else(|| candidates.next()),
            _ => candidates.next(),
        }
    }

    /// Whether the command is more than a stub that says to install it, as on a new Mac.
    pub fn works(self) -> bool {
        let flag = match self {
            Self::Javac | Self::Java | Self::Kotlin => "-version",
            Self::Go => "version",
            _ => "--version",
        };
        self.locate()
            .is_ok_and(|tool| is_msvc(&tool) || output(&Invocation::new(tool).arg(flag)).is_some())
    }
}

/// Whether this is Visual Studio's compiler, which has flags of its own.
pub fn is_msvc(compiler: &Path) -> bool {
    compiler.file_stem().is_some_and(|name| name == "cl")
}

/// The commands of that name on the path, in order.
pub fn find(name: &OsStr) -> Vec<PathBuf> {
    let path = var_os("PATH").unwrap_or_default();
    (split_paths(&path).filter_map(|folder| executable(&absolute(folder.join(name)).ok()?)))
        .collect()
}

#[cfg(unix)]
fn executable(path: &Path) -> Option<PathBuf> {
    use std::os::unix::fs::PermissionsExt;

    let data = path.metadata().ok()?;
    (data.is_file() && data.permissions().mode() & 0o111 != 0).then(|| path.to_owned())
}

#[cfg(windows)]
fn executable(path: &Path) -> Option<PathBuf> {
    let named = [".exe", ".bat", ".cmd"].map(|suffix| {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        PathBuf::from(name)
    });
    // The Store's commands are links that only the loader can follow.
    (named.into_iter()).find(|file| file.symlink_metadata().is_ok())
}

/// The file whose path `question` prints.
fn ask(question: Invocation) -> Option<PathBuf> {
    let path = PathBuf::from(output(&question)?.lines().last()?);
    path.symlink_metadata().is_ok().then_some(path)
}

fn output(invocation: &Invocation) -> Option<String> {
    let finished = invocation.run(None, None, TOOL_LIMITS).ok()?;
    (finished.ending == Ending::Exited(0)).then(|| finished.stdout.text())
}

/// Follows links. On Windows that gives a `\\?\` path, from which Java does not start.
fn real(path: &Path) -> PathBuf {
    let followed = path.canonicalize().ok().filter(|_| cfg!(unix));
    followed.unwrap_or_else(|| path.to_owned())
}
