//! Where input comes from: a file, a pipe, or a person at a terminal.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;
use std::time::Duration;

use malpan_core::Text;
use malpan_core::input::{self, Input, Reader};

use crate::failure::Failure;
use crate::programs::language_of;
use crate::wording::errors::STANDARD_INPUT;
use crate::wording::local;

/// How long the rest of a paste may take to arrive.
const PASTE_DELAY: Duration = Duration::from_millis(20);

pub struct Stream {
    name: Text,
    file: Option<File>,
}

impl Stream {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let path = path.filter(|path| path.as_os_str() != "-");
        let name = path.map_or(STANDARD_INPUT, |path| {
            Text::new(|_| path.display().to_string())
        });
        match path.map(open_file).transpose() {
            Ok(file) => Ok(Self { name, file }),
            Err(error) => Err(Failure::Read(name, error)),
        }
    }

    pub fn is_source(&self) -> bool {
        language_of(Path::new(&local(&self.name))).is_some()
    }

    pub fn is_terminal(&self) -> bool {
        match &self.file {
            Some(file) => file.is_terminal(),
            None => io::stdin().is_terminal(),
        }
    }

    /// Gives `reader` what one read brings, or finishes it. Returns how many bytes that was.
    pub fn feed<C: Input>(
        &mut self,
        reader: &mut Reader<C>,
        buffer: &mut [u8],
    ) -> Result<usize, Failure> {
        loop {
            let read = match &mut self.file {
                Some(file) => file.read(buffer),
                None => io::stdin().read(buffer),
            };
            match read {
                Ok(0) => reader.finish(),
                Ok(length) => reader.push(&buffer[..length]),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(_) => {}
            }
            return read.map_err(|error| Failure::Read(self.name.clone(), error));
        }
    }

    /// Whether a read would return without waiting for anyone.
    #[cfg(unix)]
    pub fn is_ready(&self) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        use std::os::fd::AsFd;

        let stdin = io::stdin();
        let descriptor = self.file.as_ref().map_or(stdin.as_fd(), File::as_fd);
        let mut watched = [PollFd::from_borrowed_fd(descriptor, PollFlags::IN)];
        poll(&mut watched, Some(&Timespec::default())) == Ok(1)
    }

    /// Whether a read would return without waiting for anyone.
    #[cfg(not(unix))]
    pub fn is_ready(&self) -> bool {
        (self.file.as_ref()).is_some_and(|file| file.metadata().is_ok_and(|data| data.is_file()))
    }

    /// Drops the rest of a paste, which the shell would otherwise run. True if there was any.
    #[cfg(unix)]
    pub fn discard_typed_ahead(&self) -> bool {
        use rustix::termios::{QueueSelector, tcflush};

        std::thread::sleep(PASTE_DELAY);
        self.file.is_none()
            && self.is_ready()
            && tcflush(io::stdin(), QueueSelector::IFlush).is_ok()
    }

    /// Drops the rest of a paste, which the shell would otherwise run. True if there was any.
    #[cfg(not(unix))]
    pub fn discard_typed_ahead(&self) -> bool {
        use crossterm::event::{poll, read};

        let mut has_typed = false;
        while let (Ok(true), None) = (poll(PASTE_DELAY), &self.file) {
            let Ok(event) = read() else { break };
            has_typed |= event.is_key_press();
        }
        has_typed
    }

    pub fn blame(&self, error: input::Error) -> Failure {
        Failure::BadInput(self.name.clone(), error)
    }
}

fn open_file(path: &Path) -> io::Result<File> {
    // Unix reports a folder on the first read; Windows calls it "access denied" here.
    File::open(path).map_err(|error| {
        if path.is_dir() {
            ErrorKind::IsADirectory.into()
        } else {
            error
        }
    })
}
