//! A run is a job object, which holds all that it starts and dies with the judge.

#![allow(unsafe_code)]

use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::thread;
use std::time::Duration;

use malpan_judge::{Ending, Usage};
use windows_sys::Win32::Foundation::{FILETIME, HANDLE, NTSTATUS, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetSystemTimes, OpenProcess,
    PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_TERMINATE, PROCESS_VM_READ, WaitForSingleObject,
};
use windows_sys::core::BOOL;

use super::capture::Capture;
use super::watch::{Sample, Watch};
use super::workplace::Workplace;

// The standard library keeps the handle of the first thread to itself, so `ResumeThread` is
// no use without a snapshot of every thread on the machine.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the list.
#[repr(C)]
#[derive(Default)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

pub fn prepare() {
    // Children inherit this: a crash or a missing DLL opens no dialog.
    // SAFETY: the call takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// On Windows the executable sets its own stack.
pub fn set_stack(_: u64) -> Option<u64> {
    None
}

/// A child's peak is all its own.
pub fn memory_floor() -> u64 {
    0
}

pub fn run(
    mut command: Command,
    watch: &mut Watch<'_>,
    blank: &Capture,
) -> io::Result<(Ending, [Capture; 2], Usage)> {
    let job = Job::new()?;
    // Suspended, so that it starts nothing before it is in the job. A new group ignores Ctrl-C.
    command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
    let mut child = Workplace::spawn(watch.workplace, command)?;
    if let Err(error) = job.start(&child) {
        let _ = child.kill().and_then(|()| child.wait());
        return Err(error);
    }
    let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
    let mut last = (job.usage().cpu, idle_time());
    // Windows does not tell whether a process is ready to run. But it was if it has used
    // CPU time, and it may have been if no core was idle. Wine counts no CPU time at all, and
    // there only the clock can stop a run.
    let mut sample = || {
        let (usage, idle) = (job.usage(), idle_time());
        let is_awake = usage.cpu > last.0 || idle == last.1 && !usage.cpu.is_zero();
        last = (usage.cpu, idle);
        Sample { usage, is_awake }
    };
    thread::scope(|scope| {
        let readers = [
            scope.spawn(|| job.read(stdout, blank.clone())),
            scope.spawn(|| job.read(stderr, blank.clone())),
        ];
        let stopped = loop {
            let wait = watch.until_next_look().as_millis() as u32;
            // SAFETY: `child` keeps its handle open.
            if unsafe { WaitForSingleObject(child.as_raw_handle(), wait) } != WAIT_TIMEOUT {
                break None;
            } else if let Some(limit) = watch.look(sample()) {
                break Some(limit);
            }
        };
        // This closes the pipes too, whoever holds them.
        job.end();
        let code = child.wait()?.code().unwrap_or_default();
        let captures = readers.map(|reader| reader.join().unwrap_or_default());
        let natural = match code as u32 >> 28 {
            0x8 | 0xC => Ending::Crashed(exception_name(code)),
            _ => Ending::Exited(code),
        };
        let usage = Usage {
            cpu: job.usage().cpu,
            memory: memory(&child).PeakWorkingSetSize as u64,
        };
        Ok((
            stopped.map_or(natural, Ending::Exceeded),
            captures,
            watch.peak.max(usage),
        ))
    })
}

impl Job {
    fn new() -> io::Result<Self> {
        // SAFETY: null asks for the defaults.
        let job = Self(own(unsafe { CreateJobObjectW(null(), null()) })?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // A job's own limits are on user time and committed memory, which are not the site's.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits));
        // SAFETY: the structure is the one that the class names, with its size.
        check(unsafe {
            SetInformationJobObject(job.handle(), class, (&raw const limits).cast(), size as u32)
        })?;
        Ok(job)
    }

    fn handle(&self) -> HANDLE {
        self.0.as_raw_handle()
    }

    fn start(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.handle(), child.as_raw_handle()) })?;
        // SAFETY: the handle is open.
        check_status(unsafe { NtResumeProcess(child.as_raw_handle()) })
    }

    fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.handle(), 1) };
    }

    /// Reads a pipe to its end, and ends the job if too much comes.
    fn read(&self, pipe: Option<impl Read>, mut capture: Capture) -> Capture {
        let mut buffer = [0; 16 << 10];
        let Some(mut pipe) = pipe else { return capture };
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            capture.push(&buffer[..length]);
            if capture.is_over_limit() {
                self.end();
            }
        }
        capture
    }

    fn usage(&self) -> Usage {
        // SAFETY: each structure is the one that its class names.
        let (times, members): (JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, Members) = unsafe {
            (
                self.query(JobObjectBasicAccountingInformation),
                self.query(JobObjectBasicProcessIdList),
            )
        };
        let open = |&id: &usize| {
            // SAFETY: a stale id gives an error, or a handle that is only read from.
            own(unsafe {
                OpenProcess(
                    PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ,
                    0,
                    id as u32,
                )
            })
            .ok()
        };
        let listed = members.ids.iter().take(members.listed as usize);
        let resident = listed.filter_map(open).map(|p| memory(&p).WorkingSetSize);
        Usage {
            // The unit is 100 ns.
            cpu: Duration::from_nanos((times.TotalUserTime + times.TotalKernelTime) as u64 * 100),
            memory: resident.map(|bytes| bytes as u64).sum(),
        }
    }

    /// # Safety
    /// `T` must be the structure that `class` names.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        let (buffer, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        // SAFETY: the buffer is live, and `size` bytes long.
        unsafe { QueryInformationJobObject(self.handle(), class, buffer, size, null_mut()) };
        answer
    }
}

/// Whether this process could end that one.
pub fn can_signal(process: u32) -> bool {
    // SAFETY: the call takes only numbers, and the handle is closed unused.
    own(unsafe { OpenProcess(PROCESS_TERMINATE, 0, process) }).is_ok()
}

/// It grows whenever a core has nothing to do.
fn idle_time() -> u32 {
    let mut idle = FILETIME::default();
    // SAFETY: the one result that is asked for has a live place.
    unsafe { GetSystemTimes(&mut idle, null_mut(), null_mut()) };
    idle.dwLowDateTime
}

fn memory(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the buffer is live and `size` bytes long.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

/// Takes over what a call that opens a handle returned.
pub fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null()).into())?;
    // SAFETY: the handle is new, so nothing else closes it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

pub fn check_status(status: NTSTATUS) -> io::Result<()> {
    match status {
        0.. => Ok(()),
        _ => Err(io::Error::other(format!("NTSTATUS {status:#X}"))),
    }
}

pub fn check(result: BOOL) -> io::Result<()> {
    match result {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

fn exception_name(code: i32) -> String {
    let name = match code as u32 {
        0xC000_0005 => "STATUS_ACCESS_VIOLATION",
        0xC000_001D => "STATUS_ILLEGAL_INSTRUCTION",
        0xC000_0094 => "STATUS_INTEGER_DIVIDE_BY_ZERO",
        0xC000_00FD => "STATUS_STACK_OVERFLOW",
        0xC000_0135 => "STATUS_DLL_NOT_FOUND",
        0xC000_0374 => "STATUS_HEAP_CORRUPTION",
        0xC000_0409 => "STATUS_STACK_BUFFER_OVERRUN",
        other => return format!("{other:#X}"),
    };
    name.to_owned()
}
