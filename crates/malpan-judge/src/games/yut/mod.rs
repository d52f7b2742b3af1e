//! 17825.

pub mod finish;
pub mod shorten;
pub mod tables;

use crate::program::editor::Rule;

pub const RULES: &[Rule] = &[finish::SKIP, finish::SHARE, finish::STOP];
