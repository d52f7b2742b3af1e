//! The only module that starts processes. A run is watched, stopped at its limits, and ended
//! together with whatever it started.

mod barrier;
mod capture;
#[cfg(unix)]
pub mod guard;
mod interrupt;
mod invocation;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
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
pub use platform::{can_signal, set_stack};
pub use workplace::{Permit, Workplace};

/// Call once, on the main thread, before any run.
pub fn prepare() {
    interrupt::catch_signals();
    platform::prepare();
}
