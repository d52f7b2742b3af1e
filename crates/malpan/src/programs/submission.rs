//! One thing to judge: a file or a command.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf, absolute};

use malpan_core::Text;
use malpan_core::unstable::decode;
use malpan_judge::{Hindrance, Language, MEGABYTE, SourceCode};

use crate::host::Invocation;
use crate::wording::errors;

const MOST_SOURCE_MEGABYTES: u64 = 8;

pub enum Submission {
    /// One that the user has named.
    File(PathBuf),
    InFolder(PathBuf),
    Command(Vec<OsString>),
    /// A path that gave no program, and why. It is reported in its turn.
    Unlisted(PathBuf, ErrorKind),
    EmptyFolder(PathBuf),
}

impl Submission {
    /// As the user gave it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path)
            | Self::InFolder(path)
            | Self::Unlisted(path, _)
            | Self::EmptyFolder(path) => path.display().to_string(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }

    /// None for a command.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path)
            | Self::InFolder(path)
            | Self::Unlisted(path, _)
            | Self::EmptyFolder(path) => Some(path),
            Self::Command(_) => None,
        }
    }

    /// The files that must not be written over. Any word of a command may be one.
    pub fn files(&self) -> Vec<&Path> {
        match self {
            Self::File(path) | Self::InFolder(path) => vec![path],
            Self::Command(words) => words
                .iter()
                .map(Path::new)
                .filter(|path| path.exists())
                .collect(),
            Self::Unlisted(..) | Self::EmptyFolder(_) => Vec::new(),
        }
    }

    /// What a compiler would call it.
    pub fn file_name(&self) -> String {
        match self {
            Self::File(path) | Self::InFolder(path) => {
                path.file_name().unwrap_or_default().display().to_string()
            }
            _ => self.name(),
        }
    }

    /// Its source if it has any. Or else how to start it, or why that cannot be done.
    pub fn open(&self) -> (Option<SourceCode>, Result<Invocation, Hindrance>) {
        let unreadable = |error| Hindrance::Host {
            reason: errors::unreadable(errors::reason(&error)),
            advice: None,
        };
        let kinds = Text::join(
            Language::extensions().map(|extension| format!(".{extension}")),
            ", ",
        );
        let unknown = |reason| {
            Err(Hindrance::Host {
                reason,
                advice: Some(errors::known_kinds(kinds)),
            })
        };
        let ready = match self {
            Self::Unlisted(_, kind) => Err(unreadable((*kind).into())),
            Self::EmptyFolder(_) => unknown(errors::EMPTY_FOLDER),
            // Windows would find only an `.exe` by itself.
            Self::Command(words) => {
                let found = which::which(&words[0]).ok().filter(|_| cfg!(windows));
                Ok(Invocation::new(found.unwrap_or_else(|| (&words[0]).into())).args(&words[1..]))
            }
            // A pattern such as `*/17837.c` names whatever a member has put there.
            Self::File(path) if is_disguised(path) => Err(Hindrance::Host {
                reason: errors::DISGUISED_LINK,
                advice: None,
            }),
            Self::File(path) | Self::InFolder(path) => match read_source(path) {
                Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(Hindrance::Host {
                    reason: errors::source_too_large(MOST_SOURCE_MEGABYTES),
                    advice: None,
                }),
                Err(error) => Err(unreadable(error)),
                Ok(None) if matches!(self, Self::File(_)) && is_executable(path) => {
                    absolute(path).map(Invocation::new).map_err(unreadable)
                }
                Ok(source) => return (source, unknown(errors::UNKNOWN_KIND)),
            },
        };
        (None, ready)
    }
}

pub fn language_of(path: &Path) -> Option<Language> {
    Language::of_extension(path.extension()?.to_str()?)
}

/// Whether it is a link that makes another kind of file look like a source.
fn is_disguised(path: &Path) -> bool {
    let (own, target) = (language_of(path), path.canonicalize());
    own.is_some() && path.is_symlink() && target.is_ok_and(|target| language_of(&target) != own)
}

pub fn read_source(path: &Path) -> io::Result<Option<SourceCode>> {
    let data = path.metadata()?;
    match language_of(path).filter(|_| data.is_file()) {
        None => Ok(None),
        Some(_) if data.len() > MOST_SOURCE_MEGABYTES * MEGABYTE => {
            Err(ErrorKind::FileTooLarge.into())
        }
        Some(language) => Ok(Some(SourceCode::new(&decode(&fs::read(path)?), language))),
    }
}

/// By its content, since on a USB stick or a shared folder every file may be marked executable.
pub fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if !path.is_file()
        || ["o", "so", "dylib"]
            .iter()
            .any(|library| extension == *library)
    {
        return false;
    } else if cfg!(windows) {
        return extension == "exe";
    }
    let mut start = [0; 4];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    let (mach_o, universal) = ([0xCF, 0xFA, 0xED, 0xFE], [0xCA, 0xFE, 0xBA, 0xBE]);
    // A Java class begins like a universal binary.
    let is_apple = start == mach_o || start == universal && extension != "class";
    read.is_ok() && (start.starts_with(b"#!") || start == *b"\x7FELF" || is_apple)
}
