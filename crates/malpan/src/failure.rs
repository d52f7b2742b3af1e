//! Why a request could not be carried out, and how that is told.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use malpan_core::{Lang, input, say};

use crate::source::Name;
use crate::view::message;

/// The exit status after Ctrl-C.
pub const INTERRUPTED: u8 = 130;

pub enum Failure {
    /// Already worded: the cause, and what to try.
    Request {
        message: String,
        advice: Option<String>,
    },
    Input(Name, input::Error),
    Read(Name, io::Error),
    Write(PathBuf, io::Error),
    /// Standard output could not be written.
    Print(io::Error),
}

impl Failure {
    pub fn request(message: String, advice: impl Into<Option<String>>) -> Self {
        Self::Request {
            message,
            advice: advice.into(),
        }
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self, lang: Lang) -> ExitCode {
        match self {
            // The reader has all that it wants, as in `malpan ... | head`.
            Self::Print(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Print(error) => {
                let why = reason(&error, lang);
                let text = say!(
                    lang,
                    "Cannot print the result: {why}.",
                    "결과를 출력할 수 없습니다: {why}."
                );
                message::error(&text, lang);
            }
            Self::Read(name, error) => {
                let (name, why) = (name.text(lang), reason(&error, lang));
                let text = say!(
                    lang,
                    "Cannot read {name}: {why}.",
                    "입력을 읽을 수 없습니다: {name} ({why})"
                );
                message::error(&text, lang);
            }
            Self::Write(path, error) => {
                let (name, why) = (path.display(), reason(&error, lang));
                let text = say!(
                    lang,
                    "Cannot write {name}: {why}.",
                    "{name}에 쓸 수 없습니다: {why}."
                );
                message::error(&text, lang);
            }
            Self::Input(name, error) => message::input_error(&name.text(lang), &error, lang),
            Self::Request { message, advice } => {
                message::error(&message, lang);
                if let Some(advice) = advice {
                    message::advice(&advice, lang);
                }
            }
        }
        ExitCode::from(2)
    }
}

/// The usual system errors in the user's language.
pub fn reason(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!(
            lang,
            "there is no such file or folder",
            "그런 파일이나 폴더가 없습니다"
        ),
        ErrorKind::IsADirectory => say!(
            lang,
            "it is a folder, not a file",
            "파일이 아니라 폴더입니다"
        ),
        ErrorKind::NotADirectory => say!(
            lang,
            "a file stands where a folder is needed",
            "폴더가 있어야 할 자리에 파일이 있습니다"
        ),
        ErrorKind::AlreadyExists => say!(lang, "it already exists", "이미 있습니다"),
        ErrorKind::PermissionDenied => say!(lang, "permission is denied", "권한이 없습니다"),
        ErrorKind::StorageFull => say!(lang, "the disk is full", "디스크에 남은 공간이 없습니다"),
        _ => error.to_string(),
    }
}
