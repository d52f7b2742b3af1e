//! macOS: a kqueue tells of the exit, and libproc of usage.

#![allow(unsafe_code)]

use std::mem::{size_of_val, zeroed};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::ptr::{null, null_mut};

use mach2::mach_time::mach_timebase_info;
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::Pid;

use super::watch::{Sample, Watch};

/// From `<sys/proc_info.h>`.
const PROC_PGRP_ONLY: u32 = 2;

/// A run's process group. Orphans go to launchd, so one that left the group is out of reach.
pub struct Family {
    leader: libc::pid_t,
    exit_event: Option<OwnedFd>,
}

pub fn prepare() {}

/// A child's peak is all its own.
pub fn memory_floor() -> u64 {
    0
}

impl Family {
    pub fn new(leader: Pid, _: &Watch<'_>) -> Self {
        let leader = leader.as_raw_nonzero().get();
        Self {
            leader,
            exit_event: exit_event(leader),
        }
    }

    pub fn exit_event(&self) -> Option<&OwnedFd> {
        self.exit_event.as_ref()
    }

    pub fn sample(&self) -> Sample {
        let mut members: [libc::pid_t; 256] = [0; 256];
        let mut unit = mach_timebase_info { numer: 1, denom: 1 };
        // SAFETY: each call gets a live buffer, and the first its size in bytes.
        unsafe {
            let size = size_of_val(&members) as libc::c_int;
            let buffer = members.as_mut_ptr().cast();
            libc::proc_listpids(PROC_PGRP_ONLY, self.leader as u32, buffer, size);
            mach_timebase_info(&mut unit);
        }
        let members = members.into_iter().filter(|&pid| pid > 0);
        let mut total = Sample {
            is_awake: members.clone().any(is_awake),
            ..Sample::default()
        };
        for used in members.filter_map(used) {
            let ticks = used.ri_user_time
                + used.ri_system_time
                + used.ri_child_user_time
                + used.ri_child_system_time;
            total.usage.cpu +=
                super::ticks::duration(ticks, [unit.numer, unit.denom], is_under_rosetta());
            // The resident size leaves out compressed pages, which a hog soon has.
            total.usage.memory += used.ri_phys_footprint;
        }
        total
    }
}

/// A descriptor that becomes readable when `pid` exits. None if it has already.
fn exit_event(pid: libc::pid_t) -> Option<OwnedFd> {
    // SAFETY: `kqueue` takes nothing, and a descriptor that it returns is ours alone.
    let queue = unsafe {
        let descriptor = libc::kqueue();
        (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor))?
    };
    let _ = fcntl_setfd(&queue, FdFlags::CLOEXEC);
    let change = libc::kevent {
        ident: pid as usize,
        filter: libc::EVFILT_PROC,
        flags: libc::EV_ADD,
        fflags: libc::NOTE_EXIT,
        data: 0,
        udata: null_mut(),
    };
    // SAFETY: one live change is passed, and no event is asked for.
    let result = unsafe { libc::kevent(queue.as_raw_fd(), &change, 1, null_mut(), 0, null()) };
    (result == 0).then_some(queue)
}

fn is_under_rosetta() -> bool {
    let mut is_translated: libc::c_int = 0;
    let (name, mut size) = (c"sysctl.proc_translated", size_of_val(&is_translated));
    // SAFETY: the name ends in a zero, and the buffer is live and `size` bytes long.
    unsafe {
        libc::sysctlbyname(
            name.as_ptr(),
            (&raw mut is_translated).cast(),
            &mut size,
            null_mut(),
            0,
        )
    };
    is_translated == 1
}

/// Whether one of its threads is running, or ready to.
fn is_awake(pid: libc::pid_t) -> bool {
    // SAFETY: the structure holds only integers, and is the one that this flavour fills.
    unsafe {
        let mut task: libc::proc_taskinfo = zeroed();
        let size = size_of_val(&task) as libc::c_int;
        libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        task.pti_numrunning > 0
    }
}

fn used(pid: libc::pid_t) -> Option<libc::rusage_info_v2> {
    // SAFETY: the structure holds only integers, and is the one that this flavour fills.
    unsafe {
        let mut used: libc::rusage_info_v2 = zeroed();
        (libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut used).cast()) == 0)
            .then_some(used)
    }
}
