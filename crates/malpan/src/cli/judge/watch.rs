//! `malpan judge --watch`.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use crate::host;
use crate::view::message;
use crate::wording::views as say;

const PAUSE: Duration = Duration::from_millis(150);

/// What changes when a file is saved. None while an editor has moved it away.
pub type Version = Option<(SystemTime, u64)>;

pub fn version(path: &Path) -> Version {
    let facts = fs::metadata(path).ok()?;
    Some((facts.modified().ok()?, facts.len()))
}

/// Does the work, and cuts it short if the file is saved meanwhile.
pub fn until_saved<T>(path: &Path, judged: Version, work: impl FnOnce() -> T) -> T {
    let (working, done) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        scope.spawn(move || {
            while done.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                if version(path) != judged {
                    host::set_outdated(true);
                }
            }
        });
        let _working = working;
        work()
    });
    host::set_outdated(false);
    result
}

/// Waits until the file has been saved and has come to rest. False if the user has asked to stop.
pub fn await_save(path: &Path, judged: Version) -> bool {
    let mut last = judged;
    if !host::is_interrupted() {
        message::plain(say::WATCHING);
    }
    while !host::is_interrupted() {
        thread::sleep(PAUSE);
        let now = version(path);
        if now.is_some() && now != judged && now == last {
            if io::stdout().is_terminal() {
                _ = crossterm::execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0));
            }
            return true;
        }
        last = now;
    }
    false
}
