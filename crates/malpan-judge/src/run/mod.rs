//! Has a host build and run programs, and keeps count of what came of that.

pub mod c_build;
pub mod context;
pub mod host;
pub mod note;
pub mod runner;
pub mod sanitizer;
pub mod tally;
pub mod times;
pub mod toolchain;
pub mod trial;
