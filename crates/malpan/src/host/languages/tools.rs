//! Finds compilers and interpreters.

use std::env;
use std::path::{Path, PathBuf, absolute};
use std::sync::OnceLock;
use std::time::Duration;

use malpan_core::Text;
use malpan_judge::{Ending, Execution, Hindrance, Limits, MEGABYTE};
use which::{which, which_all};

use crate::host::process::Invocation;
use crate::wording::errors;

pub const TOOL_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(120),
    memory: 2048 * MEGABYTE,
};

/// Each tool has a place in the tables that remember what was found out about it.
const MOST_TOOLS: usize = 32;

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
    fn names(self) -> &'static [&'static str] {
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

    /// The variables that it needs if they are set. A confined run gets no others.
    pub fn variables(self) -> impl Iterator<Item = &'static str> {
        let names = match self {
            Self::C | Self::Cpp => {
                "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH GCC_EXEC_PREFIX \
                 SDKROOT DEVELOPER_DIR INCLUDE LIB"
            }
            Self::Python | Self::PyPy => "PYTHONHOME",
            Self::Javac | Self::Java | Self::Kotlin => "JAVA_HOME",
            Self::Node => "NODE_ICU_DATA",
            Self::Rust => "RUSTUP_TOOLCHAIN",
            Self::Go => "GOROOT",
        };
        names.split(' ')
    }

    /// Names those of its variables that are set, if any is.
    pub fn suspects(self) -> Option<Text> {
        let set = Vec::from_iter(self.variables().filter(|name| env::var_os(name).is_some()));
        (!set.is_empty()).then(|| errors::check_variables(set.join(", ")))
    }

    pub fn locate(self) -> Result<PathBuf, Hindrance> {
        static FOUND: [OnceLock<Option<PathBuf>>; MOST_TOOLS] =
            [const { OnceLock::new() }; MOST_TOOLS];
        let found = FOUND[self as usize].get_or_init(|| self.search());
        found.clone().ok_or_else(|| self.missing())
    }

    fn search(self) -> Option<PathBuf> {
        let mut candidates = self
            .names()
            .iter()
            .flat_map(which_all)
            .flatten()
            .flat_map(absolute);
        match self {
            // Asking for the real file passes over Python 2 and the Microsoft Store's stub,
            // and spares every run the start of `py` or of a version manager's script.
            Self::Python | Self::PyPy => candidates.find_map(|python| {
                let question = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
                ask(Invocation::new(python).args(["-c", question]))
            }),
            Self::Node => candidates
                .find_map(|node| ask(Invocation::new(node).args(["-p", "process.execPath"]))),
            Self::Javac => {
                let at_home =
                    || which(Path::new(&env::var_os("JAVA_HOME")?).join("bin/javac")).ok();
                let javac = candidates.next().or_else(at_home)?;
                Some(behind_launcher(&javac).unwrap_or(javac))
            }
            Self::Rust => candidates.next().map(|rustc| {
                let root = ask(Invocation::new(&rustc).args(["--print", "sysroot"]));
                (root.and_then(|root| which(root.join("bin/rustc")).ok())).unwrap_or(rustc)
            }),
            Self::Go => candidates.next().map(|go| {
                let root = ask(Invocation::new(&go).args(["env", "GOROOT"]));
                (root.and_then(|root| which(root.join("bin/go")).ok())).unwrap_or(go)
            }),
            // An older runtime often comes first on the path, and cannot load the classes.
            Self::Java => (Self::Javac.locate().ok())
                .and_then(|javac| which(real(&javac).with_file_name("java")).ok())
                .or_else(|| candidates.next()),
            _ => candidates.next(),
        }
    }

    pub fn missing(self) -> Hindrance {
        let [windows, macos, debian] = match self {
            Self::C | Self::Cpp => [
                "https://www.msys2.org (pacman -S mingw-w64-ucrt-x86_64-gcc)",
                "xcode-select --install",
                "sudo apt install g++",
            ],
            Self::Python => [
                "https://www.python.org/downloads/",
                "brew install python",
                "sudo apt install python3",
            ],
            Self::PyPy => [
                "https://pypy.org/download.html",
                "brew install pypy3",
                "sudo apt install pypy3",
            ],
            Self::Javac | Self::Java => [
                "https://adoptium.net",
                "brew install --cask temurin",
                "sudo apt install default-jdk",
            ],
            Self::Node => [
                "https://nodejs.org",
                "brew install node",
                "sudo apt install nodejs",
            ],
            Self::Kotlin => ["https://kotlinlang.org/docs/command-line.html"; 3],
            Self::Rust => ["https://rustup.rs"; 3],
            Self::Go => ["https://go.dev/dl/"; 3],
        };
        let how = match std::env::consts::OS {
            "windows" => windows,
            "macos" => macos,
            _ => debian,
        };
        let present = self.names().iter().find_map(|name| which(name).ok());
        // With no variable to blame, a command that does not start is a stub.
        let (reason, advice) = match present.zip(self.suspects()) {
            Some((path, suspects)) => (errors::tool_fails(path.display()), suspects),
            None => (errors::missing_tool(self.names()[0]), errors::install(how)),
        };
        Hindrance::Host {
            reason,
            advice: Some(advice),
        }
    }

    /// Whether the command is more than a stub that says to install it, as on a new Mac.
    pub fn works(self) -> bool {
        self.locate().is_ok_and(|tool| is_msvc(&tool)) || self.version().is_some()
    }

    /// Its version as one number: 8 or 17 for Java, and for Python what follows the 3.
    pub fn release(self) -> Option<u32> {
        let numbers = self.version()?.split(|c: char| !c.is_ascii_digit());
        let line = numbers.filter(|digits| !digits.is_empty());
        match (self, &Vec::from_iter(line.flat_map(str::parse::<u32>))[..]) {
            (Self::Python | Self::PyPy, [3, minor, ..]) | (Self::Javac, [1, minor, ..]) => {
                Some(*minor)
            }
            (Self::Javac, [major, ..]) => Some(*major),
            _ => None,
        }
    }

    /// What it says of its version.
    pub fn version(self) -> Option<&'static str> {
        static SAID: [OnceLock<Option<String>>; MOST_TOOLS] =
            [const { OnceLock::new() }; MOST_TOOLS];
        let flag = match self {
            Self::Javac | Self::Java | Self::Kotlin => "-version",
            Self::Go => "version",
            _ => "--version",
        };
        let ask = || run_well(&Invocation::new(self.locate().ok()?).arg(flag));
        SAID[self as usize]
            .get_or_init(|| ask().map(|run| run.output + &run.errors))
            .as_deref()
    }
}

/// Whether this is Visual Studio's compiler, which has flags of its own.
pub fn is_msvc(compiler: &Path) -> bool {
    compiler.file_stem().is_some_and(|name| name == "cl")
}

/// Whether it is no script or launcher.
pub fn is_in_jdk(javac: &Path) -> bool {
    (real(javac).parent()).is_some_and(|bin| bin.with_file_name("release").is_file())
}

/// The real `javac`, if this one only chooses it, as those of jenv, asdf and macOS do.
fn behind_launcher(javac: &Path) -> Option<PathBuf> {
    if is_in_jdk(javac) {
        return None;
    }
    let question = Invocation::new(javac).args(["-J-XshowSettings:properties", "-version"]);
    let said = run_well(&question)?.errors;
    let home = (said.lines()).find_map(|line| line.trim().strip_prefix("java.home = "))?;
    which(Path::new(home).join("bin/javac")).ok()
}

/// The file whose path `question` prints.
fn ask(question: Invocation) -> Option<PathBuf> {
    let path = PathBuf::from(run_well(&question)?.output.lines().last()?);
    path.symlink_metadata().is_ok().then_some(path)
}

fn run_well(question: &Invocation) -> Option<Execution> {
    // A confined run does not get these, so they must not spoil the answer either.
    let options =
        "NODE_OPTIONS PYTHONPATH GOFLAGS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS";
    let question = (options.split(' ')).fold(question.clone(), |own, name| own.env(name, ""));
    let finished = question.run(None, None, TOOL_LIMITS).ok()?;
    (finished.ending == Ending::Exited(0)).then_some(finished)
}

/// Follows links. On Windows that gives a `\\?\` path, from which Java does not start.
pub fn real(path: &Path) -> PathBuf {
    let followed = path.canonicalize().ok().filter(|_| cfg!(unix));
    followed.unwrap_or_else(|| path.to_owned())
}
