//! Solves a stream of inputs in order, on several threads, in constant memory.
//!
//! Each worker takes its turn to read a chunk, and solves it while the others read. The
//! answers are printed by whichever worker finds them next in line.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};
use std::thread;

use malpan_core::Puzzle;
use malpan_core::input::{Input, Reader};

use super::stream::Stream;
use crate::failure::Failure;
use crate::view::message;

/// Enough to keep the stacking kernel's lanes busy, and two megabytes of boards.
const CHUNK: usize = 8192;
const READ_BYTES: usize = 64 << 10;

/// One thread reads at a time, so more than this would only use memory.
const MOST_THREADS: usize = 32;

/// How many chunks a fast worker may get ahead of a slow one.
const MOST_AHEAD: u64 = 64;

const NO_PANIC: &str = "workers do not panic";

pub fn solve<P: Puzzle>(puzzle: P, stream: Stream, jobs: usize) -> Result<(), Failure> {
    let intake = Mutex::new(Intake {
        stream,
        reader: Reader::<P::Case>::batch(),
        buffer: vec![0; READ_BYTES],
        chunks_read: 0,
        is_drained: false,
        end: None,
    });
    let outlet = Outlet::default();
    let work = || {
        let mut spare = None;
        while !outlet.is_closed.load(Relaxed) {
            let read = || intake.lock().expect(NO_PANIC).read_chunk(true);
            let Some((number, cases)) = spare.take().or_else(read) else {
                return;
            };
            // Reading ahead while nobody else reads saves queueing for it later.
            spare = (intake.try_lock().ok()).and_then(|mut intake| intake.read_chunk(false));
            outlet.print(number, lines(&puzzle.solve_all(&cases)));
        }
    };
    thread::scope(|scope| {
        // This thread only waits: a new thread may start on its core, and queue behind it.
        let threads = if jobs > 1 { jobs.min(MOST_THREADS) } else { 0 };
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        if (0..threads).filter_map(spawn).count() == 0 {
            work();
        }
    });

    if let Some(error) = outlet.state.into_inner().expect(NO_PANIC).error {
        return Err(Failure::Print(error));
    }
    let intake = intake.into_inner().expect(NO_PANIC);
    message::skipped_lines(&intake.reader);
    if matches!(intake.end, Some(Err(_))) && intake.stream.is_terminal() {
        intake.stream.discard_typed_ahead();
    }
    intake.end.unwrap_or(Ok(()))
}

fn lines(answers: &[i32]) -> Vec<u8> {
    let mut text = Vec::with_capacity(answers.len() * "1000\n".len());
    for &answer in answers {
        text.extend(itoa::Buffer::new().format(answer).bytes());
        text.push(b'\n');
    }
    text
}

struct Intake<C> {
    stream: Stream,
    reader: Reader<C>,
    buffer: Vec<u8>,
    chunks_read: u64,
    is_drained: bool,
    /// Set once there is nothing more to read.
    end: Option<Result<(), Failure>>,
}

impl<C: Input> Intake<C> {
    /// The next chunk and its number. None at the end, or if none has come and we may not wait.
    fn read_chunk(&mut self, may_wait: bool) -> Option<(u64, Vec<C>)> {
        if self.end.is_some() {
            return None;
        }
        let mut cases = Vec::with_capacity(CHUNK);
        if let Err(failure) = self.fill(&mut cases, may_wait) {
            self.end = Some(Err(failure));
        }
        (!cases.is_empty()).then(|| {
            self.chunks_read += 1;
            (self.chunks_read - 1, cases)
        })
    }

    fn fill(&mut self, cases: &mut Vec<C>, may_wait: bool) -> Result<(), Failure> {
        while cases.len() < CHUNK {
            match self.reader.next_case() {
                Ok(Some(case)) => cases.push(case),
                Ok(None) if self.is_drained => {
                    self.end = Some(Ok(()));
                    break;
                }
                // Whoever feeds us may be waiting for these answers.
                Ok(None) if !(may_wait && cases.is_empty() || self.stream.is_ready()) => break,
                Ok(None) => self.feed()?,
                Err(error) => {
                    // The lines that follow a bad input help to explain it.
                    if !self.is_drained && self.stream.is_ready() {
                        self.feed()?;
                    }
                    return Err(self
                        .stream
                        .blame(self.reader.next_case().err().unwrap_or(error)));
                }
            }
        }
        Ok(())
    }

    fn feed(&mut self) -> Result<(), Failure> {
        self.is_drained = self.stream.feed(&mut self.reader, &mut self.buffer)? == 0;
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
    queued: BTreeMap<u64, Vec<u8>>,
    error: Option<io::Error>,
}

impl Outlet {
    /// Prints chunk `number` once all before it are printed.
    fn print(&self, number: u64, text: Vec<u8>) {
        let state = self.state.lock().expect(NO_PANIC);
        let too_early = |printed: &mut Printed| {
            number >= printed.chunks + MOST_AHEAD && printed.error.is_none()
        };
        let mut state = self
            .turn_changed
            .wait_while(state, too_early)
            .expect(NO_PANIC);
        let printed = &mut *state;
        printed.queued.insert(number, text);
        while let Some(text) = printed.queued.remove(&printed.chunks) {
            if printed.error.is_none() {
                // Whole lines, so standard output holds nothing back.
                printed.error = io::stdout().write_all(&text).err();
                self.is_closed.store(printed.error.is_some(), Relaxed);
            }
            printed.chunks += 1;
        }
        self.turn_changed.notify_all();
    }
}
