//! A second process that ends the runs under way, should the judge be killed outright.
//!
//! It reads a pipe from the judge: 0 before a run starts, its process group's number once it has,
//! and the negative of that when the run is over. The pipe closes however the judge ends.

use std::collections::HashSet;
use std::io::{Write, stdin};
use std::os::unix::process::CommandExt;
use std::process::{ChildStdin, Command, ExitCode, Stdio};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process_group};

/// The argument that makes malpan be the guard.
pub const ARGUMENT: &str = "--guard-runs";

/// In a run's environment, it holds the number of the guard's process.
const MARK: &str = "MALPAN_GUARD";

static GUARD: OnceLock<(ChildStdin, String)> = OnceLock::new();

pub fn start() {
    let spawn = |malpan| {
        let mut guard = Command::new(malpan);
        // In a group of its own, it outlives a signal to the judge's group.
        guard.arg(ARGUMENT).process_group(0).stdin(Stdio::piped());
        guard.stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    if let Ok(mut guard) = std::env::current_exe().and_then(spawn)
        && let Some(pipe) = guard.stdin.take()
    {
        GUARD.get_or_init(|| (pipe, guard.id().to_string()));
    }
}

/// The judge can be killed before it has told a run's number, so the run is marked too.
pub fn announce(command: &mut Command) {
    command.envs(GUARD.get().map(|(_, number)| (MARK, number)));
    tell(0);
}

pub fn tell(group: i32) {
    if let Some(mut pipe) = GUARD.get().map(|(pipe, _)| pipe) {
        let _ = pipe.write_all(format!("{group}\n").as_bytes());
    }
}

pub fn serve() -> ExitCode {
    let (mut running, mut starting) = (HashSet::new(), 0);
    for group in stdin()
        .lines()
        .map_while(|line| line.ok()?.parse::<i32>().ok())
    {
        starting += i32::from(group == 0) - i32::from(group > 1);
        match group > 1 {
            true => running.insert(group),
            false => running.remove(&group.saturating_neg()),
        };
    }
    if starting > 0 {
        running.extend(marked());
    }
    for group in running.into_iter().filter_map(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
    ExitCode::SUCCESS
}

/// The processes that this guard's judge has started. Only Linux shows them.
fn marked() -> impl Iterator<Item = i32> {
    // A process that has only just started has no environment yet.
    thread::sleep(Duration::from_millis(200));
    let mark = format!("{MARK}={}", std::process::id());
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.filter_map(move |process| {
        let environment = fs::read(process.path().join("environ")).ok()?;
        let is_ours = environment
            .split(|&byte| byte == 0)
            .any(|variable| variable == mark.as_bytes());
        process
            .file_name()
            .to_str()?
            .parse()
            .ok()
            .filter(|_| is_ours)
    })
}
