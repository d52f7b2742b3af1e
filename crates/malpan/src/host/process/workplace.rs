//! The folder in which runs take place, and what keeps them inside it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{env, fs, io};

use super::barrier::Barrier;

/// What any program needs in order to start, on one system or another.
const INHERITED: &str = "PATH LD_LIBRARY_PATH SystemRoot SystemDrive windir ComSpec PATHEXT";

/// What an empty file or folder counts as.
const ENTRY_BYTES: u64 = 4096;

/// What runs are allowed.
#[derive(Clone)]
pub struct Permit {
    /// Besides the system and their own folder.
    pub readable: Vec<PathBuf>,
    /// The variables that their toolchain needs.
    pub variables: Vec<&'static str>,
    /// How many bytes their folder may hold.
    pub room: u64,
    /// False for a toolchain that does not work behind the system's barrier.
    pub has_barrier: bool,
}

pub struct Workplace {
    pub folder: PathBuf,
    /// None if the runs may do all that the user can.
    environment: Option<Vec<(&'static str, OsString)>>,
    room: Option<u64>,
    barrier: Option<Barrier>,
}

impl Workplace {
    pub fn new(folder: PathBuf, permit: Option<&Permit>) -> io::Result<Self> {
        fs::create_dir_all(&folder)?;
        let barrier = permit.filter(|permit| permit.has_barrier);
        let barrier = barrier.map(|permit| Barrier::new(&folder, &permit.readable));
        Ok(Self {
            barrier: barrier.transpose()?,
            environment: permit.map(|permit| environment(permit, &folder)),
            room: permit.map(|permit| permit.room),
            folder,
        })
    }

    pub(super) fn command(&self, program: &Path) -> Command {
        let mut command = match &self.barrier {
            Some(barrier) => barrier.command(program),
            None => Command::new(program),
        };
        if let Some(environment) = &self.environment {
            command.env_clear().envs(environment.iter().cloned());
        }
        command.current_dir(&self.folder);
        command
    }

    pub(super) fn spawn(workplace: Option<&Self>, mut command: Command) -> io::Result<Child> {
        match workplace.and_then(|workplace| workplace.barrier.as_ref()) {
            Some(barrier) => barrier.spawn(command),
            None => command.spawn(),
        }
    }

    #[cfg(target_os = "linux")]
    pub(super) fn room(&self) -> Option<u64> {
        self.room
    }

    pub(super) fn is_full(&self) -> bool {
        (self.room).is_some_and(|room| room_left(&self.folder, room).is_none())
    }

    /// Removes what a run has left, so that the next begins as it did. The files `kept` are
    /// written anew for each run, which is quicker than making them again.
    pub fn sweep(&self, kept: &[&str]) {
        sweep(&self.folder, &Vec::from_iter(kept.iter().map(Path::new)));
    }
}

fn environment(permit: &Permit, folder: &Path) -> Vec<(&'static str, OsString)> {
    let names = INHERITED.split(' ').chain(permit.variables.iter().copied());
    let inherited = names.filter_map(|name| Some((name, env::var_os(name)?)));
    let folders =
        ["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"].map(|name| (name, folder.into()));
    // Paths may have Hangul in them, and a compiler's messages are read in English.
    let letters = match cfg!(target_os = "macos") {
        true => ("LC_CTYPE", "UTF-8".into()),
        false => ("LC_CTYPE", "C.UTF-8".into()),
    };
    inherited.chain(folders).chain([letters]).collect()
}

/// None as soon as the folder is seen to hold more.
fn room_left(folder: &Path, mut room: u64) -> Option<u64> {
    for entry in entries(folder) {
        let Ok(data) = entry.metadata() else { continue };
        room = room.checked_sub(data.len() + ENTRY_BYTES)?;
        if data.is_dir() {
            room = room_left(&entry.path(), room)?;
        }
    }
    Some(room)
}

fn sweep(folder: &Path, kept: &[&Path]) {
    for entry in entries(folder) {
        let inside = kept
            .iter()
            .flat_map(|path| path.strip_prefix(entry.file_name()));
        let inside = Vec::from_iter(inside);
        let is_kept = inside.contains(&Path::new(""));
        match entry.file_type() {
            Ok(kind) if kind.is_dir() => {
                sweep(&entry.path(), &inside);
                if inside.is_empty() || is_kept {
                    let _ = fs::remove_dir(entry.path());
                }
            }
            Ok(kind) if kind.is_file() && is_kept => {}
            _ => _ = fs::remove_file(entry.path()),
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> {
    let listing = fs::read_dir(folder);
    // A run can make a folder that cannot be listed, and hide its files there.
    #[cfg(unix)]
    let listing = listing.or_else(|_| {
        let open = std::os::unix::fs::PermissionsExt::from_mode(0o700);
        fs::set_permissions(folder, open).and_then(|()| fs::read_dir(folder))
    });
    listing.into_iter().flatten().flatten()
}
