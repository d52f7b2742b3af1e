//! Turns a source file into something to run, the way the site did.

mod build;
mod c;
mod installation;
mod java;
mod java_source;
mod recipes;
mod script;
mod toolchain;
mod tools;

pub use build::{Build, Translation};
pub use installation::needs;
pub use recipes::{build, settled};
pub use toolchain::{described, release, toolchain};
pub use tools::TOOL_LIMITS;
