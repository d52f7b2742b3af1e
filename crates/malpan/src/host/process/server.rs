//! A process that stays, and does one run after another.
//!
//! Its standard input is a file, which is rewound for each run. Descriptor 2 is a pipe from the
//! judge, on which one byte asks for a run: programs use the other two, and only their complaints
//! are of no interest. When it is ready, and after each run's output, it prints
//! `\0malpan STATUS BYTES ERROR\n`. BYTES is the most memory that it knows to have been used, and ERROR
//! is the name of the exception that has ended the run, or nothing.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use malpan_judge::{Ending, Execution, Limit, Limits, Usage};

use super::capture::OUTPUT_LIMIT;
use super::invocation::{Invocation, is_over_memory};
use super::leash::{Hold, Leash};
use super::workplace::Workplace;

const MARK: &[u8] = b"\0malpan ";
/// The longest that the line with the mark can be.
const LONGEST_REPLY: usize = 200;

const TO_START: Duration = Duration::from_secs(10);
/// The CPU time after which the system ends it, should the judge have been killed outright.
const LIFETIME: Duration = Duration::from_secs(600);

pub struct Server {
    input: File,
    orders: Option<PipeWriter>,
    replies: PipeReader,
    leash: Leash,
    /// The thread that watches it, until it has ended.
    watcher: Option<JoinHandle<io::Result<Execution>>>,
}

impl Server {
    /// None unless it says that it is ready.
    pub fn start(
        driver: &Invocation,
        workplace: Arc<Workplace>,
        input: File,
        memory: u64,
    ) -> Option<Self> {
        let ((ordered, orders), (replies, output)) = (io::pipe().ok()?, io::pipe().ok()?);
        let streams = [
            input.try_clone().ok()?.into(),
            output.into(),
            ordered.into(),
        ];
        let (leash, limits) = (Leash::default(), |cpu| Limits { cpu, memory });
        let (driver, lifetime) = (driver.clone().on_leash(&leash), limits(LIFETIME));
        let watch = move || driver.run_with(Some(&workplace), streams, lifetime);
        let mut server = Self {
            input,
            orders: Some(orders),
            replies,
            leash,
            watcher: Some(thread::Builder::new().spawn(watch).ok()?),
        };
        server.reply(limits(TO_START));
        server.is_alive().then_some(server)
    }

    pub fn is_alive(&self) -> bool {
        (self.watcher.as_ref()).is_some_and(|watcher| !watcher.is_finished())
    }

    /// The time that it gives is by the wall clock.
    pub fn run(&mut self, limits: Limits) -> Execution {
        // A server that has died gives no reply either.
        let _ = self.input.rewind();
        let _ = self.orders.as_mut().map(|orders| orders.write_all(b"!"));
        self.reply(limits)
    }

    fn reply(&mut self, limits: Limits) -> Execution {
        let began = Instant::now();
        self.leash.set(Hold::Working(began, limits));
        let (mut output, mut buffer) = (Vec::new(), [0; 16 << 10]);
        let (mut memory, mut errors) = (0, String::new());
        let ending = loop {
            match self.replies.read(&mut buffer) {
                Ok(length @ 1..) => output.extend_from_slice(&buffer[..length]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => break self.end(),
            }
            if let Some(reply) = take_reply(&mut output) {
                (_, memory, errors) = reply;
                break match is_over_memory(memory, limits) {
                    true => self.stop(Limit::Memory),
                    false => Ending::Exited(reply.0),
                };
            } else if output.len() as u64 > OUTPUT_LIMIT {
                break self.stop(Limit::Output);
            }
        };
        self.leash.set(Hold::Resting);
        let cpu = began.elapsed();
        Execution {
            ending,
            written: output.len() as u64,
            output: String::from_utf8_lossy(&output).into(),
            errors,
            usage: Usage { cpu, memory },
            trace: String::new(),
        }
    }

    fn stop(&mut self, limit: Limit) -> Ending {
        self.end();
        Ending::Exceeded(limit)
    }

    /// A program that ends the whole process has not run as it should, whatever its status.
    fn end(&mut self) -> Ending {
        self.orders = None;
        self.leash.set(Hold::Cut);
        let run = self.watcher.take().and_then(|own| own.join().ok()?.ok());
        match run.map(|run| run.ending) {
            None | Some(Ending::Exited(0)) => Ending::Exited(1),
            Some(ending) => ending,
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.end();
    }
}

/// The status, the memory and the error, if the output ends with them.
fn take_reply(output: &mut Vec<u8>) -> Option<(i32, u64, String)> {
    let mut tail = output.len().saturating_sub(LONGEST_REPLY)..output.len();
    let start = tail.rfind(|&at| output[at..].starts_with(MARK))?;
    let words = str::from_utf8(&output[start + MARK.len()..]).ok()?;
    let (status, rest) = words.strip_suffix('\n')?.split_once(' ')?;
    let (memory, error) = rest.split_once(' ').filter(|_| !rest.contains('\n'))?;
    let reply = (status.parse().ok()?, memory.parse().ok()?, error.into());
    output.truncate(start);
    Some(reply)
}

#[test]
fn only_a_whole_reply_at_the_end_is_taken() {
    let mut output = b"142\n\0malpan 3 40".to_vec();
    assert_eq!(take_reply(&mut output), None);
    output.extend(b"96 KeyError\n");
    assert_eq!(take_reply(&mut output), Some((3, 4096, "KeyError".into())));
    assert_eq!(output, b"142\n");
    assert_eq!(take_reply(&mut b"\0malpan 0 0 \n7\n".to_vec()), None);
}
