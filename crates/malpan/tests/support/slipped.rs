//! A right program with one slip put in.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::judge::{parsed, program};
use super::{Ran, finish, is_installed, malpan};

/// On turn 1, piece 3 carries 1 and 2 onto red. The game ends on turn 2 or never, by their order.
const ONTO_RED: &str = "4 4\n0 0 2 0\n0 0 1 0\n0 0 1 2\n0 2 0 0\n2 1 1\n3 2 3\n2 2 1\n4 1 2\n";

/// A program of `programs/learners` with one text replaced, in a folder of its own.
pub struct Slipped {
    pub folder: TempDir,
    pub game: &'static str,
    pub file: &'static str,
    pub line: usize,
}

pub fn slipped(tool: &str, base: &'static str, old: &str, new: &str) -> Option<Slipped> {
    is_installed(tool).then(|| {
        let source = fs::read_to_string(program(&format!("learners/{base}"))).unwrap();
        let (game, file) = base.rsplit_once('/').unwrap();
        let (folder, game) = (
            tempfile::tempdir().unwrap(),
            game.rsplit('/').next().unwrap(),
        );
        fs::write(folder.path().join(file), source.replacen(old, new, 1)).unwrap();
        fs::write(folder.path().join("red"), ONTO_RED).unwrap();
        let line = 1 + source[..source.find(old).unwrap()].matches('\n').count();
        Slipped {
            folder,
            game,
            file,
            line,
        }
    })
}

impl Slipped {
    pub fn run(&self, arguments: &str) -> Ran {
        let mut command = malpan(arguments);
        command.env("XDG_CACHE_HOME", self.folder.path());
        finish(command.current_dir(self.folder.path()), "")
    }

    pub fn judge(&self, flags: &str) -> Ran {
        self.run(&format!(
            "judge {} {} --seed 1 --fix-time 0 {flags}",
            self.game, self.file
        ))
    }

    pub fn json(&self, flags: &str) -> Value {
        parsed(&self.judge(&format!("--json {flags}")))
    }
}
