//! Ctrl-C and its kin only set a flag, so that runs and temporary folders are cleared away in order.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

static OUTDATED: AtomicBool = AtomicBool::new(false);

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed) || is_outdated()
}

/// Whether the program that is being judged has been saved again.
pub fn is_outdated() -> bool {
    OUTDATED.load(Ordering::Relaxed)
}

pub fn set_outdated(is_outdated: bool) {
    OUTDATED.store(is_outdated, Ordering::Relaxed);
}

pub fn catch_signals() {
    let catch = |&signal: &i32| _ = signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED));
    signal_hook::consts::TERM_SIGNALS.iter().for_each(catch);
    #[cfg(windows)]
    catch(&signal_hook::consts::SIGBREAK);
    // Under `nohup`, a closed terminal is no reason to stop.
    #[cfg(unix)]
    #[allow(unsafe_code)]
    // SAFETY: ignoring a signal installs no handler.
    if unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) } != libc::SIG_IGN {
        catch(&libc::SIGHUP);
    }
}
