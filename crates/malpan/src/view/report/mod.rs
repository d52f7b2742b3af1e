//! The judge's report on one program, for a terminal and as JSON.

pub mod json;
mod paste;
pub mod progress;
pub mod terminal;
