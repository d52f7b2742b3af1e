//! Linux: a pidfd tells of the exit, and `/proc` of usage. The judge adopts orphans, so that
//! it can end even those that left their process group.

use std::fs;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{
    Pid, PidfdFlags, Resource, Rlimit, Signal, WaitOptions, getpid, kill_process, pidfd_open,
    prlimit, set_child_subreaper, waitpid,
};

use malpan_judge::Usage;

use super::watch::{Sample, Watch};
use super::workplace::Workplace;

/// The leaders of the runs under way.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
/// Children from before the first run, such as the `tee` of a shell's `> >(tee log)`.
/// Unset if the kernel does not list children.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// A run's leader and its descendants. Dropping it ends the orphans.
pub struct Family {
    leader: Pid,
    exit_event: Option<OwnedFd>,
}

/// What `/proc/PID/stat` says.
struct Status {
    group: Option<Pid>,
    usage: Usage,
    is_awake: bool,
}

pub fn prepare() {
    if let Some(children) = main_thread_children() {
        INHERITED.get_or_init(|| children);
        let _ = set_child_subreaper(Some(getpid()));
    }
}

/// A child's peak counts from before its `exec`, so it is never less than the judge's own
/// was then. A peak up to this proves nothing about the program.
pub fn memory_floor() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok());
    kilobytes.unwrap_or(0) << 10
}

impl Family {
    pub fn new(leader: Pid, watch: &Watch<'_>) -> Self {
        (RUNNING.lock().unwrap_or_else(PoisonError::into_inner)).push(leader);
        let limit = |resource, most| {
            let (current, maximum) = (Some(most), Some(most));
            let _ = prlimit(Some(leader), resource, Rlimit { current, maximum });
        };
        // Should the judge be killed outright, an endless loop still ends.
        limit(Resource::Cpu, watch.limits.cpu.as_secs() + 10);
        if let Some(room) = watch.workplace.and_then(Workplace::room) {
            limit(Resource::Fsize, room);
        }
        Self {
            leader,
            exit_event: pidfd_open(leader, PidfdFlags::empty()).ok(),
        }
    }

    pub fn exit_event(&self) -> Option<&OwnedFd> {
        self.exit_event.as_ref()
    }

    pub fn sample(&self) -> Sample {
        let mut members = orphans();
        members.retain(|&pid| group(pid) == Some(self.leader) && pid != self.leader);
        members.push(self.leader);
        let mut total = Sample::default();
        while let Some(member) = members.pop() {
            let usage = status(member).map_or(Usage::default(), |status| status.usage);
            total.usage.cpu += usage.cpu;
            total.usage.memory += usage.memory;
            let threads = fs::read_dir(format!("/proc/{member}/task"));
            for thread in threads.into_iter().flatten().flatten() {
                let is_awake = || status_in(&thread.path()).is_some_and(|own| own.is_awake);
                total.is_awake = total.is_awake || is_awake();
                let listed = fs::read_to_string(thread.path().join("children"));
                members.extend(pids(&listed.unwrap_or_default()));
            }
        }
        total
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        running.retain(|&leader| leader != self.leader);
        // Each round orphans the children of the last.
        loop {
            let mut strays = orphans();
            strays.retain(|&pid| {
                let is_in_use = group(pid).is_some_and(|group| running.contains(&group));
                !is_in_use && kill_process(pid, Signal::KILL).is_ok()
            });
            if strays.is_empty() {
                break;
            }
            for stray in strays {
                let _ = waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }
}

/// The kernel gives orphans to the main thread. That thread starts no run, so
/// one that is not yet in [`RUNNING`] is never taken for an orphan.
fn orphans() -> Vec<Pid> {
    let Some(inherited) = INHERITED.get() else {
        return Vec::new();
    };
    let mut children = main_thread_children().unwrap_or_default();
    children.retain(|child| !inherited.contains(child));
    children
}

fn main_thread_children() -> Option<Vec<Pid>> {
    let listed = fs::read_to_string(format!("/proc/self/task/{}/children", getpid())).ok()?;
    Some(pids(&listed).collect())
}

fn pids(text: &str) -> impl Iterator<Item = Pid> {
    (text.split_whitespace()).filter_map(|word| Pid::from_raw(word.parse().ok()?))
}

fn group(pid: Pid) -> Option<Pid> {
    status(pid)?.group
}

fn status(pid: Pid) -> Option<Status> {
    status_in(Path::new(&format!("/proc/{pid}")))
}

fn status_in(folder: &Path) -> Option<Status> {
    let bytes = fs::read(folder.join("stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    // The second field is the program's name, in parentheses, and may hold anything.
    let fields: Vec<_> = text.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks: u64 = (14..=17).filter_map(field).sum();
    Some(Status {
        is_awake: matches!(*fields.first()?, "R" | "D"),
        group: Pid::from_raw(field(5)?.try_into().ok()?),
        usage: Usage {
            cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            memory: field(24)? * page_size() as u64,
        },
    })
}
