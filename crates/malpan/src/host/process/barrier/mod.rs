//! What each system offers to keep a run away from the rest of the computer.
//!
//! A `Barrier` lets its runs write in one folder, and read that, the system and some further paths.
//! Nothing here is taken on trust: `host/probe.rs` tries each way out.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
#[cfg(target_os = "linux")]
mod system_calls;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
pub use linux::Barrier;
#[cfg(all(unix, not(target_os = "linux")))]
pub use macos::Barrier;
#[cfg(windows)]
pub use windows::Barrier;
