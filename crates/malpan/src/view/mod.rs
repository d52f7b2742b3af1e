//! How things look. Nothing here applies a rule.

pub mod board;
pub mod class;
pub mod json;
pub mod lessons;
pub mod message;
pub mod mistakes;
pub mod page;
pub mod parting;
pub mod player;
pub mod report;
pub mod shell;
pub mod text;
pub mod transcript;
