//! The temporary folder in which a program is built and run.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use malpan_judge::Hindrance;
use tempfile::TempDir;

use crate::wording::errors::{choose_scratch, no_scratch, reason};

/// It is removed when this is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Self, Hindrance> {
        let parent = std::env::temp_dir();
        // Tools print the real path, and on macOS the temporary folder is behind a link.
        let parent = if cfg!(unix) {
            parent.canonicalize()
        } else {
            std::path::absolute(parent)
        };
        let folder = parent.and_then(|parent| {
            tempfile::Builder::new()
                .prefix("malpan-")
                .tempdir_in(parent)
        });
        folder.map(Self).map_err(unwritable)
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.folder().join(file)
    }

    pub fn write(&self, file: impl AsRef<Path>, text: &str) -> Result<PathBuf, Hindrance> {
        let path = self.path(file);
        // Emptying a file and writing it again makes ext4 send it to the disk.
        let open = || {
            File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .open(&path)
        };
        let file = open()
            .or_else(|_| fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| open()));
        let written = file.and_then(|mut file| {
            file.write_all(text.as_bytes())
                .and(file.set_len(text.len() as u64))
        });
        written.map(|()| path).map_err(unwritable)
    }
}

pub fn unwritable(error: io::Error) -> Hindrance {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    Hindrance::Host {
        reason: no_scratch(std::env::temp_dir().display(), reason(&error)),
        advice: Some(choose_scratch(variable)),
    }
}
