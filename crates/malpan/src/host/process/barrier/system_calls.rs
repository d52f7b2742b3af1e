//! The system calls that a confined run may make on Linux.
//!
//! Any other fails as if the kernel were too old to have it, which libraries are ready for. That
//! shuts out sockets, signals and debugging, and what Landlock does not cover, such as `chmod`.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, apply_filter,
};

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files. Landlock decides which.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Its own threads and children.
    SYS_clone, SYS_clone3, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_setpgid,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_prctl, SYS_sched_yield,
    SYS_pipe2, SYS_socketpair, SYS_recvfrom, SYS_eventfd2, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_ppoll, SYS_pselect6,
    // Receiving signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall,
    // Time.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_setitimer, SYS_times, SYS_getrusage,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getpriority, SYS_getcpu, SYS_getrandom,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sysinfo, SYS_uname,
];

/// The older forms of the same calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename,
    SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_fork,
    SYS_vfork, SYS_arch_prctl, SYS_time, SYS_alarm, SYS_pause, SYS_getpgrp, SYS_getrlimit,
];
/// On Arm, `renameat` and `getrlimit`, which the crate `libc` does not name everywhere.
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[38, 163];

/// Each call that opens a file, and which of its arguments has the flags.
const OPENING: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

/// Limits the calling thread, and all that it starts.
pub fn limit() -> Result<(), seccompiler::Error> {
    // `abort` signals its own process. A filter cannot tell that from another process, so it ends
    // the caller, as `abort` would have. The run then dies of SIGSYS.
    let aborting = BTreeMap::from([
        (SYS_tgkill, one_of(2, Eq, [SIGABRT])?),
        (SYS_tkill, one_of(1, Eq, [SIGABRT])?),
    ]);
    apply(aborting, SeccompAction::KillProcess, SeccompAction::Allow)?;
    let unknown = SeccompAction::Errno(ENOSYS as u32);
    apply(allowed()?, SeccompAction::Allow, unknown)
}

fn allowed() -> Result<BTreeMap<c_long, Vec<SeccompRule>>, BackendError> {
    let mut rules = BTreeMap::from_iter(ALLOWED.iter().chain(OLDER).map(|&call| (call, vec![])));
    // Before Linux 6.2, Landlock lets a file that may only be read be emptied as it is opened.
    for &(call, flags) in OPENING {
        let mut ways = one_of(flags, MaskedEq(O_ACCMODE as u64), [O_WRONLY, O_RDWR])?;
        ways.extend(one_of(flags, MaskedEq(O_TRUNC as u64), [0])?);
        rules.insert(call, ways);
    }
    // Other uses of these three can signal or end another process.
    let descriptors = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    let questions = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    rules.extend([
        (SYS_fcntl, one_of(1, Eq, descriptors)?),
        (SYS_ioctl, one_of(1, Eq, questions.map(|one| one as c_int))?),
        (SYS_prlimit64, one_of(0, Eq, [0])?),
    ]);
    Ok(rules)
}

fn one_of(
    argument: u8,
    test: SeccompCmpOp,
    values: impl IntoIterator<Item = c_int>,
) -> Result<Vec<SeccompRule>, BackendError> {
    let rule = |value| {
        let length = SeccompCmpArgLen::Dword;
        let condition = SeccompCondition::new(argument, length, test.clone(), value as u64)?;
        SeccompRule::new(vec![condition])
    };
    values.into_iter().map(rule).collect()
}

fn apply(
    rules: BTreeMap<c_long, Vec<SeccompRule>>,
    if_listed: SeccompAction,
    otherwise: SeccompAction,
) -> Result<(), seccompiler::Error> {
    let machine = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, otherwise, if_listed, machine)?;
    apply_filter(&BpfProgram::try_from(filter)?)
}
