//! A run is a process group. One `poll` waits for its output and its exit.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::time::Duration;

use malpan_judge::{Ending, Limit, Usage};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process,
    kill_process_group, setrlimit, test_kill_process, waitid,
};
use wait4::Wait4;

use super::capture::Capture;
use super::guard;
#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
use super::watch::Watch;
use super::workplace::Workplace;

pub use system::memory_floor;

/// A pipe from the program, until it closes, and what came through it.
struct Pipe {
    pipe: Option<OwnedFd>,
    capture: Capture,
}

pub fn prepare() {
    limit(Resource::Core, 0);
    guard::start();
    system::prepare();
}

/// Gives later runs a stack of this size, and tells what they get. macOS allows just under 64 MB.
pub fn set_stack(bytes: u64) -> Option<u64> {
    limit(Resource::Stack, bytes);
    getrlimit(Resource::Stack).current
}

/// Children inherit it. Setting it in each child would need `fork`, which costs more than
/// `posix_spawn`.
fn limit(resource: Resource, wanted: u64) {
    let maximum = getrlimit(resource).maximum;
    let current = Some(maximum.map_or(wanted, |most| most.min(wanted)));
    let _ = setrlimit(resource, Rlimit { current, maximum });
}

pub fn run(
    mut command: Command,
    watch: &mut Watch<'_>,
    blank: &Capture,
) -> io::Result<(Ending, [Capture; 2], Usage)> {
    guard::announce(&mut command);
    command.process_group(0);
    let mut child = Workplace::spawn(watch.workplace, command)?;
    let leader = Pid::from_child(&child);
    guard::tell(leader.as_raw_nonzero().get());
    let family = system::Family::new(leader, watch);
    let pipes = [
        child.stdout.take().map(OwnedFd::from),
        child.stderr.take().map(OwnedFd::from),
    ];
    let mut streams = pipes.map(|pipe| Pipe {
        pipe,
        capture: blank.clone(),
    });
    let is_flood = |streams: &[Pipe]| streams.iter().any(|s| s.capture.is_over_limit());

    let stopped = loop {
        let wait = watch.until_next_look();
        let (_, is_signalled) = read_ready(&mut streams, family.exit_event(), wait);
        // Without an exit event, closed pipes are the best sign.
        let is_closed = streams.iter().all(|stream| stream.pipe.is_none());
        if is_signalled || (is_closed || wait.is_zero()) && has_exited(leader) {
            break None;
        } else if is_flood(&streams) {
            break Some(Limit::Output);
        } else if wait.is_zero()
            && let Some(limit) = watch.look(family.sample())
        {
            break Some(limit);
        }
    };

    // The leader is not reaped yet, so its number cannot have passed to a stranger.
    let _ = kill_process_group(leader, Signal::KILL);
    if stopped.is_some() {
        let _ = kill_process(leader, Signal::KILL);
    }
    guard::tell(-leader.as_raw_nonzero().get());
    let reaped = loop {
        match child.wait4() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            reaped => break reaped?,
        }
    };
    // Only what is there already: a stray child may hold the pipes open for ever.
    while !is_flood(&streams) && read_ready(&mut streams, None, Duration::ZERO).0 {}

    let natural = match reaped.status.code() {
        Some(code) => Ending::Exited(code),
        None => Ending::Crashed(signal_name(reaped.status.signal().unwrap_or_default())),
    };
    let usage = Usage {
        cpu: reaped.rusage.utime + reaped.rusage.stime,
        memory: reaped.rusage.maxrss,
    };
    Ok((
        stopped.map_or(natural, Ending::Exceeded),
        streams.map(|stream| stream.capture),
        watch.peak.max(usage),
    ))
}

/// Waits for output or for `exit`, and reads once from each pipe that is ready.
/// Tells whether a pipe was ready, and whether `exit` was.
fn read_ready(streams: &mut [Pipe; 2], exit: Option<&OwnedFd>, wait: Duration) -> (bool, bool) {
    let sources = [streams[0].pipe.as_ref(), streams[1].pipe.as_ref(), exit];
    let mut watched: Vec<_> = (sources.iter().flatten())
        .map(|source| PollFd::from_borrowed_fd(source.as_fd(), PollFlags::IN))
        .collect();
    if watched.is_empty() && wait.is_zero() {
        return (false, false);
    }
    // After a signal nothing is marked ready, and the caller comes round again.
    let _ = poll(
        &mut watched,
        Some(&Timespec::try_from(wait).unwrap_or_default()),
    );
    let mut events = watched.iter().map(|source| !source.revents().is_empty());
    let ready = sources.map(|source| source.is_some() && events.next() == Some(true));

    let mut buffer = [0; 16 << 10];
    for (stream, is_ready) in streams.iter_mut().zip(ready) {
        if let (Some(pipe), true) = (&stream.pipe, is_ready) {
            match rustix::io::read(pipe, &mut buffer) {
                Ok(length @ 1..) => stream.capture.push(&buffer[..length]),
                Err(Errno::INTR) => {}
                Ok(0) | Err(_) => stream.pipe = None,
            }
        }
    }
    (ready[0] || ready[1], ready[2])
}

fn has_exited(leader: Pid) -> bool {
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(waitid(WaitId::Pid(leader), peek), Ok(None))
}

/// Whether this process could send a signal to that one. None is sent.
pub fn can_signal(process: u32) -> bool {
    Pid::from_raw(process as i32).is_some_and(|pid| test_kill_process(pid).is_ok())
}

fn signal_name(signal: i32) -> String {
    // That is how the barrier on Linux carries out `abort`.
    let is_abort = cfg!(target_os = "linux") && signal == libc::SIGSYS;
    let signal = if is_abort { libc::SIGABRT } else { signal };
    signal_hook::low_level::signal_name(signal)
        .map_or_else(|| format!("signal {signal}"), str::to_owned)
}

/// Other systems measure a run only when it ends, and stop it by the wall clock.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod system {
    use super::super::watch::Sample;
    use super::{OwnedFd, Pid, Watch};

    pub struct Family;

    pub fn prepare() {}

    pub fn memory_floor() -> u64 {
        0
    }

    impl Family {
        pub fn new(_: Pid, _: &Watch<'_>) -> Self {
            Self
        }

        pub fn exit_event(&self) -> Option<&OwnedFd> {
            None
        }

        pub fn sample(&self) -> Sample {
            Sample::default()
        }
    }
}
