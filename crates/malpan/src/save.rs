//! Writes files whole or not at all, and replaces none unasked.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::Failure;
use crate::programs::language_of;
use crate::wording::errors;

/// Makes sure, before slow work, that files can be saved, and are neither `inputs` nor each other.
pub fn prepare<'a>(
    paths: impl IntoIterator<Item = &'a PathBuf>,
    force: bool,
    inputs: &[&Path],
) -> Result<(), Failure> {
    let mut in_use = HashSet::<_>::from_iter(inputs.iter().map(|input| real(input)));
    for path in paths {
        check_free(path, force)?;
        if is_device(path) {
            continue;
        }
        draft(&real(path)).map_err(|error| Failure::Write(path.into(), error))?;
        if !in_use.insert(real(path)) {
            return Err(Failure::Refused(
                errors::in_use(path.display()),
                Some(errors::OTHER_NAME),
            ));
        }
    }
    Ok(())
}

pub fn file(path: &Path, text: &str, force: bool) -> Result<(), Failure> {
    check_free(path, force)?;
    write(path, text, force).map_err(|error| Failure::Write(path.into(), error))
}

fn check_free(path: &Path, force: bool) -> Result<(), Failure> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        Err(Failure::Write(path.into(), ErrorKind::IsADirectory.into()))
    } else if path.is_file() && language_of(path).is_some() {
        // As in `--csv *.py --force`, where the name was forgotten.
        Err(Failure::Refused(
            errors::is_source(path.display()),
            Some(errors::OTHER_NAME),
        ))
    } else if path.symlink_metadata().is_ok() && !force {
        Err(Failure::Refused(
            errors::exists(path.display()),
            Some(errors::USE_FORCE),
        ))
    } else {
        Ok(())
    }
}

fn write(path: &Path, text: &str, force: bool) -> io::Result<()> {
    // Renaming over a link or a device would replace that, not what it stands for.
    if is_device(path) {
        return fs::write(path, text);
    }
    let path = real(path);
    let mut draft = draft(&path)?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    let kept = if force {
        draft.persist(&path)
    } else {
        draft.persist_noclobber(&path)
    };
    kept.map(drop).map_err(|failure| failure.error)
}

fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|data| !data.is_file())
}

/// One spelling for a file, whether or not it exists yet.
fn real(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    let in_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or(path)
}

/// A new file beside `path`, with the usual permissions. Missing folders are made.
fn draft(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    if folder.is_file() {
        return Err(ErrorKind::NotADirectory.into());
    }
    fs::create_dir_all(folder)?;
    tempfile::Builder::new()
        .prefix(".malpan-")
        .make_in(folder, |path| File::create_new(path))
}
