//! How things look. Nothing here applies a rule.

pub mod message;
pub mod text;
