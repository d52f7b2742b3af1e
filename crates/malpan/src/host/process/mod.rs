//! The only module that starts processes. A run is watched, stopped at its limits, and ended
//! together with whatever it started.

mod barrier;
mod capture;
#[cfg(unix)]
pub mod guard;
mod interrupt;
mod invocation;
mod leash;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod server;
#[cfg(any(test, target_os = "macos"))]
mod ticks;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;
mod workplace;

#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub use interrupt::{catch_signals, is_interrupted, is_outdated, set_outdated};
pub use invocation::Invocation;
pub use leash::{Hold, Leash};
pub use platform::{can_signal, set_stack};
pub use server::Server;
pub use workplace::{Permit, Workplace};

/// All runs are started inside this, since on Linux any child of the main thread is taken for an orphan.
pub fn off_main_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(16 << 20);
        let worker = (thread.spawn_scoped(scope, work)).expect("a thread can be started");
        (worker.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Call once, before any run.
pub fn prepare() {
    interrupt::catch_signals();
    platform::prepare();
}
