//! 17780 and 17837.

pub mod stacks;
pub mod truth;
pub mod turn_limit;

use crate::program::editor::Rule;

pub const RULES: &[Rule] = &[
    turn_limit::ADD,
    turn_limit::RAISE,
    stacks::EMPTY,
    stacks::REVERSE,
    stacks::REVERSE_GROUP,
    stacks::STOP_THE_TURN,
    stacks::TURN_ROUND,
];
