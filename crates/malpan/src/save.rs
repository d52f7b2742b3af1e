//! Writes files whole or not at all, and replaces none unasked.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use malpan_core::{Lang, say};

use crate::failure::Failure;

/// Refuses a path that is taken. Call it before slow work; [`file`] checks again.
pub fn check_free(path: &Path, force: bool, lang: Lang) -> Result<(), Failure> {
    if path.is_dir() {
        return Err(Failure::Write(path.into(), ErrorKind::IsADirectory.into()));
    }
    if path.symlink_metadata().is_err() || force {
        return Ok(());
    }
    let name = path.display();
    Err(Failure::request(
        say!(
            lang,
            "{name} already exists.",
            "이미 있는 파일입니다: {name}"
        ),
        say!(
            lang,
            "Choose another name, or add --force to replace it.",
            "다른 이름을 쓰거나, 덮어쓰려면 --force를 붙이세요."
        ),
    ))
}

pub fn file(path: &Path, bytes: &[u8], force: bool, lang: Lang) -> Result<(), Failure> {
    check_free(path, force, lang)?;
    write(path, bytes, force).map_err(|error| Failure::Write(path.into(), error))
}

fn write(path: &Path, bytes: &[u8], force: bool) -> io::Result<()> {
    // Renaming over a link or a device would replace that, not what it stands for.
    if force && path.metadata().is_ok_and(|data| !data.is_file()) {
        return std::fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    // Made like any new file, so that it gets the usual permissions.
    let create = |path: &Path| std::fs::File::create_new(path);
    let mut draft = tempfile::Builder::new()
        .prefix(".malpan-")
        .make_in(folder.unwrap_or(Path::new(".")), create)?;
    draft.write_all(bytes)?;
    let kept = if force {
        draft.persist(&path)
    } else {
        draft.persist_noclobber(&path)
    };
    kept.map(drop).map_err(|failure| failure.error)
}
