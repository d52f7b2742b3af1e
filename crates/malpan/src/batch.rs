//! Solves a stream of inputs in order, on several threads, in constant memory.
//!
//! Each worker takes its turn to read a chunk, solves it while the others read, and takes
//! its turn to print.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};
use std::thread;

use malpan_core::input::{Input, Reader};
use malpan_core::{Lang, Puzzle};

use crate::failure::Failure;
use crate::source::Source;
use crate::view::message;

/// Enough to keep the stacking kernel's lanes busy, and about 1 MB of boards.
const CHUNK: usize = 4096;
const READ_BYTES: usize = 64 << 10;

/// One thread reads at a time, so more than this would only use memory.
const MOST_THREADS: usize = 32;

const NO_PANIC: &str = "workers do not panic";

pub fn solve<P: Puzzle>(puzzle: P, source: Source, jobs: usize, lang: Lang) -> Result<(), Failure> {
    let intake = Mutex::new(Intake {
        source,
        reader: Reader::<P::Case>::batch(),
        buffer: vec![0; READ_BYTES],
        chunks_read: 0,
        at_end: false,
        outcome: None,
    });
    let outlet = Outlet::default();
    let work = || {
        let (mut cases, mut text) = (Vec::new(), Vec::new());
        loop {
            let mut intake = intake.lock().expect(NO_PANIC);
            if intake.outcome.is_some() || outlet.is_closed.load(Relaxed) {
                return;
            }
            let number = intake.read_chunk(&mut cases);
            drop(intake);
            write_lines(&puzzle.solve_all(&cases), &mut text);
            outlet.print(number, &text);
        }
    };
    thread::scope(|scope| {
        for _ in 1..jobs.min(MOST_THREADS) {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });

    if let Some(error) = outlet.state.into_inner().expect(NO_PANIC).error {
        return Err(Failure::Print(error));
    }
    let intake = intake.into_inner().expect(NO_PANIC);
    message::skipped_lines(&intake.reader, lang);
    intake.outcome.unwrap_or(Ok(()))
}

fn write_lines(answers: &[i32], text: &mut Vec<u8>) {
    text.clear();
    for &answer in answers {
        text.extend_from_slice(itoa::Buffer::new().format(answer).as_bytes());
        text.push(b'\n');
    }
}

struct Intake<C> {
    source: Source,
    reader: Reader<C>,
    buffer: Vec<u8>,
    chunks_read: u64,
    at_end: bool,
    /// Set once there is nothing more to read.
    outcome: Option<Result<(), Failure>>,
}

impl<C: Input> Intake<C> {
    /// Replaces `cases` with the next chunk, and returns the chunk's number.
    fn read_chunk(&mut self, cases: &mut Vec<C>) -> u64 {
        cases.clear();
        if let Err(failure) = self.fill(cases) {
            self.outcome = Some(Err(failure));
        }
        self.chunks_read += 1;
        self.chunks_read - 1
    }

    fn fill(&mut self, cases: &mut Vec<C>) -> Result<(), Failure> {
        while cases.len() < CHUNK {
            match self.reader.next_case() {
                Ok(Some(case)) => cases.push(case),
                Ok(None) if self.at_end => {
                    self.outcome = Some(Ok(()));
                    break;
                }
                // Whoever feeds us may be waiting for these answers.
                Ok(None) if !cases.is_empty() && !self.source.is_ready() => break,
                Ok(None) => self.feed()?,
                Err(error) => {
                    // The lines that follow a bad input help to explain it.
                    if !self.at_end && self.source.is_ready() {
                        self.feed()?;
                    }
                    return Err(self
                        .source
                        .blame(self.reader.next_case().err().unwrap_or(error)));
                }
            }
        }
        Ok(())
    }

    fn feed(&mut self) -> Result<(), Failure> {
        self.at_end = self.source.feed(&mut self.reader, &mut self.buffer)? == 0;
        Ok(())
    }
}

#[derive(Default)]
struct Outlet {
    state: Mutex<Printed>,
    turn_changed: Condvar,
    is_closed: AtomicBool,
}

#[derive(Default)]
struct Printed {
    chunks: u64,
    error: Option<io::Error>,
}

impl Outlet {
    /// Prints chunk `number` once all before it are printed.
    fn print(&self, number: u64, text: &[u8]) {
        let state = self.state.lock().expect(NO_PANIC);
        let mut printed = (self
            .turn_changed
            .wait_while(state, |printed| printed.chunks != number))
        .expect(NO_PANIC);
        if printed.error.is_none() {
            // Whole lines, so standard output holds nothing back.
            printed.error = io::stdout().write_all(text).err();
            self.is_closed.store(printed.error.is_some(), Relaxed);
        }
        printed.chunks += 1;
        self.turn_changed.notify_all();
    }
}
