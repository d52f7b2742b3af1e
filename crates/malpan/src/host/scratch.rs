//! The temporary folder in which a program is built and run.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use malpan_judge::{Hindrance, MEGABYTE};
use tempfile::TempDir;

use super::process::{Permit, Workplace};
use crate::wording::errors::{
    TOO_BUSY, TRY_LATER, cannot_start, choose_scratch, no_scratch, reason,
};

/// How the systems say it, and LLVM and Go.
const DISK_IS_FULL: [&str; 4] = [
    "o space left on device",
    "quota exceeded",
    "not enough space on the disk",
    "디스크 공간이 부족",
];

/// How much a compiler may write. Go compiles its library too.
const ROOM_TO_BUILD: u64 = 512 * MEGABYTE;

/// It is removed when this is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Self, Hindrance> {
        Self::inside(&std::env::temp_dir())
    }

    pub fn inside(parent: &Path) -> Result<Self, Hindrance> {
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

    /// A folder inside it, or with no name the whole of it.
    pub fn workplace(&self, name: &str, permit: Option<&Permit>) -> Result<Workplace, Hindrance> {
        Workplace::new(self.path(name), permit).map_err(unwritable)
    }

    /// The whole folder, with room to build.
    pub fn for_compiler(&self, permit: &Option<Permit>) -> Result<Workplace, Hindrance> {
        let with_room = |permit| Permit {
            room: ROOM_TO_BUILD,
            ..permit
        };
        self.workplace("", permit.clone().map(with_room).as_ref())
    }

    /// An error if a tool or a program that has said this may have failed for lack of disk space.
    pub fn check_space(&self, message: &str) -> Result<(), Hindrance> {
        match DISK_IS_FULL.iter().any(|words| message.contains(words)) {
            true => Err(unwritable(io::ErrorKind::StorageFull.into())),
            false => Ok(()),
        }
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

/// The beginning of a file that a run has written.
pub fn read_back(path: Option<&Path>, most: u64) -> String {
    let is_plain = |path: &&Path| path.symlink_metadata().is_ok_and(|data| data.is_file());
    let mut bytes = Vec::new();
    if let Some(Ok(file)) = path.filter(is_plain).map(File::open) {
        let _ = file.take(most).read_to_end(&mut bytes);
    }
    String::from_utf8_lossy(&bytes).into()
}

/// Why a program that exists could not be run.
pub fn unstarted(error: &io::Error) -> Hindrance {
    let (reason, advice) = match error.kind() {
        io::ErrorKind::TimedOut => (TOO_BUSY, Some(TRY_LATER)),
        _ => (cannot_start(reason(error)), None),
    };
    Hindrance::Host { reason, advice }
}

pub fn unwritable(error: io::Error) -> Hindrance {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    Hindrance::Host {
        reason: no_scratch(std::env::temp_dir().display(), reason(&error)),
        advice: Some(choose_scratch(variable)),
    }
}
