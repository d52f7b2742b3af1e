//! The judge's host on a computer: builds a program with the installed tools, and runs it in
//! processes.

mod builder;
mod built;
mod cores;
mod helper;
mod languages;
mod native;
pub mod probe;
mod process;
mod sandbox;
mod scratch;
mod shelf;
mod warm;

pub use builder::Builder;
pub use cores::on_each;
pub use helper::{HELPER_LIMITS, Helper};
pub use languages::{settled, toolchain};
pub use native::NativeHost;
#[cfg(unix)]
pub use process::guard;
pub use process::{
    Invocation, catch_signals, is_interrupted, is_outdated, off_main_thread, prepare, set_outdated,
};
pub use sandbox::Sandbox;
