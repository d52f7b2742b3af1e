//! Sorts all that is in a folder into what could be run and what could not.

use std::fs::{self, DirEntry};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Reason;
use super::submission::{is_executable, language_of};

/// What editors, build tools and archivers put beside a learner's work.
const MADE_BY_TOOLS: &str = "__MACOSX __init__.py __pycache__ CMakeFiles Debug Release Thumbs.db \
    desktop.ini gradlew module-info.java mvnw node_modules package-info.java pch.cpp site-packages \
    stdafx.cpp target venv x64";
const ARCHIVES: &str = "7z alz egg gz rar tar tgz xz zip";
/// Extensions, or whole names, of files that nobody hands a program in as.
const NOT_CODE: &str = "class csv filters gif html iml in jpeg jpg json license lock md o out png \
    pyc sln svg toml user vcxproj xml yaml yml";

#[derive(Default)]
pub struct Listing {
    /// Source files, in order of their names.
    pub programs: Vec<PathBuf>,
    pub others: Vec<(Reason, PathBuf)>,
    pub unreadable: Vec<(PathBuf, ErrorKind)>,
}

pub fn list(folder: &Path) -> Listing {
    let mut listing = Listing::default();
    walk(
        folder,
        &folder.canonicalize().unwrap_or_default(),
        &mut listing,
    );
    listing
}

pub fn is_made_by_tools(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || is_among(&name, MADE_BY_TOOLS)
}

pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn walk(folder: &Path, top: &Path, listing: &mut Listing) {
    let mut entries = match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
        Ok(entries) => entries,
        Err(error) => return listing.unreadable.push((folder.to_owned(), error.kind())),
    };
    entries.sort_by_cached_key(DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        if is_made_by_tools(&path) {
            listing.others.push((Reason::MadeByTools, path));
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            walk(&path, top, listing);
        } else if path.is_symlink() && !leads_to_source_in(top, &path) {
            listing.others.push((Reason::Link, path));
        } else if language_of(&path).is_some() {
            listing.programs.push(path);
        } else if !is_executable(&path) {
            listing.others.push((kind_of(&path), path));
        } else {
            listing.others.push((Reason::Executable, path));
        }
    }
}

/// Any other file would show in the compiler's message, and a folder may lead in a circle.
fn leads_to_source_in(top: &Path, link: &Path) -> bool {
    link.canonicalize().is_ok_and(|target| {
        let is_listed = |inside: &Path| !inside.ancestors().any(is_made_by_tools);
        target.strip_prefix(top).is_ok_and(is_listed)
            && target.is_file()
            && language_of(&target) == language_of(link)
    })
}

fn kind_of(path: &Path) -> Reason {
    let ending = path.extension().or(path.file_name()).unwrap_or_default();
    let ending = ending.to_string_lossy().to_lowercase();
    if is_among(&ending, ARCHIVES) {
        Reason::Archive
    } else if is_among(&ending, NOT_CODE) {
        Reason::NotCode
    } else if language_of(&path.with_extension("")).is_some() {
        Reason::Misnamed
    } else {
        Reason::UnknownKind
    }
}
