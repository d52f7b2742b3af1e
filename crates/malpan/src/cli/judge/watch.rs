//! `malpan judge --watch`.

use std::io::{self, IsTerminal};
use std::path::Path;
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
