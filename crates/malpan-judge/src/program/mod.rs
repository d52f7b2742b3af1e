//! A learner's source: its language, its one syntax tree, and the copies that are made from that.

pub mod crash;
pub mod edit;
pub mod editor;
pub mod guide;
pub mod harmless;
pub mod language;
pub mod newer;
pub mod profile;
pub mod record;
pub mod scaffolding;
pub mod source;
pub mod switch;
pub mod syntax;
pub mod totals;
mod vocabulary;
