//! The user's cache folder, where malpan's files stay away from their own.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use malpan_judge::Record;
use serde::{Serialize, de::DeserializeOwned};

pub fn folder() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("malpan"))
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Saves the failing input, and notes where. The file's name follows from its content, so a
/// command that was copied from an earlier report goes on working.
pub fn keep_input(record: &mut Record) {
    let Some(input) = &record.input else { return };
    let name = format!(
        "{}-{:08x}.txt",
        record.built_in().map_or("input", |game| game.number()),
        hash(input) as u32
    );
    let places = [
        folder().map(|cache| cache.join(&name)),
        Some(std::env::temp_dir().join(format!("malpan-{name}"))),
    ];
    let kept = places
        .into_iter()
        .flatten()
        .find(|path| write(path, input).is_ok());
    record.input_file = kept.map(|path| path.display().to_string());
}

/// Unlike `save`, this follows no link: the temporary folder is shared with other users.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.persist(path)?;
    Ok(())
}

/// The first line is a hash of the rest, so that any damage shows.
pub fn store(file: &Path, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    write(file, &format!("{}\n{json}", hash(&json)))
}

pub fn load<T: DeserializeOwned>(file: &Path) -> Option<T> {
    let text = fs::read_to_string(file).ok()?;
    let (sum, json) = text.split_once('\n')?;
    serde_json::from_str(json)
        .ok()
        .filter(|_| sum.parse() == Ok(hash(json)))
}
