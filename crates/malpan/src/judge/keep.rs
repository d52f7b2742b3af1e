//! Keeps a failing input in the user's cache folder, away from their own files.

use std::env::{temp_dir, var_os};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use malpan_core::Game;

/// The file that now holds `input`. Its name follows from its content, so a command that was
/// copied from an earlier report goes on working.
pub fn input(game: Game, input: &str) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    let name = format!("{game}-{:08x}.txt", hasher.finish() as u32);
    let cached = cache().map(|cache| write(&cache.join("malpan"), &name, input));
    match cached {
        Some(Ok(path)) => Ok(path),
        _ => write(&temp_dir(), &format!("malpan-{name}"), input),
    }
}

fn cache() -> Option<PathBuf> {
    let folder = |name| var_os(name).map(PathBuf::from).filter(|p| p.is_absolute());
    folder("XDG_CACHE_HOME").or_else(|| {
        if cfg!(windows) {
            folder("LOCALAPPDATA")
        } else if cfg!(target_os = "macos") {
            Some(folder("HOME")?.join("Library/Caches"))
        } else {
            Some(folder("HOME")?.join(".cache"))
        }
    })
}

fn write(folder: &Path, name: &str, input: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (path, mut file) = (folder.join(name), tempfile::NamedTempFile::new_in(folder)?);
    file.write_all(input.as_bytes())?;
    file.persist(&path)?;
    Ok(path)
}
