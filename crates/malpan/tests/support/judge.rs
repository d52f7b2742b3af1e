//! A folder of its own for each test of the judge.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::{DICE, Ran, finish, is_installed, malpan};

/// The learner's folder, with the judge's temporary and cache folders beside it.
pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        for folder in ["work", "temp"] {
            fs::create_dir(workspace.beside(folder)).unwrap();
        }
        fs::write(workspace.beside("dice"), DICE).unwrap();
        workspace
    }

    pub fn beside(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.beside("work").join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Compiles `programs/hostile/NAME.c` into the learner's folder. None without a compiler.
    pub fn with_program(name: &str) -> Option<Self> {
        is_installed("cc").then(|| {
            let workspace = Self::new();
            let mut compiler = Command::new("cc");
            compiler
                .args(["-O2", "-w"])
                .arg(program(&format!("hostile/{name}.c")));
            assert!(
                compiler
                    .arg("-o")
                    .arg(workspace.path(name))
                    .status()
                    .unwrap()
                    .success()
            );
            workspace
        })
    }

    /// `malpan judge 17825` with these arguments, and no search for a fix.
    pub fn command(&self, arguments: &str) -> Command {
        self.malpan(&format!("judge 17825 --fix-time 0 {arguments}"))
    }

    pub fn malpan(&self, arguments: &str) -> Command {
        let mut command = malpan(arguments);
        command.current_dir(self.path(""));
        command.env("XDG_CACHE_HOME", self.beside("cache"));
        command.env("PIDS", self.beside("pids"));
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.beside("temp"))));
        command
    }

    pub fn judge(&self, arguments: &str) -> Ran {
        self.finish(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn finish(&self, command: &mut Command) -> Ran {
        let ran = finish(command, "");
        assert_eq!(names(&self.beside("temp")), [""; 0], "left behind: {ran:?}");
        ran
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        parsed(&self.judge(&format!("--json {arguments}")))
    }
}

/// The one line of JSON, which the exit status must agree with.
#[track_caller]
pub fn parsed(ran: &Ran) -> Value {
    let line: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    let status = match line["verdict"].as_str().unwrap() {
        "passed" => 0,
        "not-judged" => 2,
        _ => 1,
    };
    assert_eq!(ran.status, status, "{ran:?}");
    line
}

/// The data of a saved page, unpacked.
pub fn page_data(path: &Path) -> String {
    use base64::Engine;

    let page = fs::read_to_string(path).unwrap();
    let words = page.split(|c: char| !c.is_ascii_alphanumeric() && !"+/=".contains(c));
    let packed = words.max_by_key(|word| word.len()).unwrap();
    let bytes = base64::engine::general_purpose::STANDARD
        .decode(packed)
        .unwrap();
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(&bytes).unwrap()).unwrap()
}

pub fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/programs")
        .join(name)
}

pub fn names(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names: Vec<_> = (fs::read_dir(folder).unwrap().map(name).map(Result::unwrap)).collect();
    names.sort();
    names
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
