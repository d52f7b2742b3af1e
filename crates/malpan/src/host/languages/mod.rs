//! Turns a source file into something to run, the way the site did.

mod build;
mod c;
mod headers;
mod installation;
mod java;
mod java_source;
mod javac;
mod recipes;
mod script;
mod toolchain;
mod tools;

pub use build::{Build, Shared, Translation};
pub use installation::needs;
pub use recipes::{build, settled};
pub use toolchain::{described, release, toolchain};
pub use tools::TOOL_LIMITS;
