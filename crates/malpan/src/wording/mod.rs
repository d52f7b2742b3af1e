//! Every sentence of the command, and the language that this run of it speaks.

pub mod class;
pub mod confinement;
pub mod errors;
pub mod help;
pub mod problems;
pub mod views;

use std::borrow::Borrow;
use std::sync::OnceLock;

use malpan_core::{Lang, Text};

pub static LANGUAGE: OnceLock<Lang> = OnceLock::new();

pub fn language() -> Lang {
    *LANGUAGE.get().unwrap_or(&Lang::En)
}

/// The text in the user's language.
pub fn local(text: impl Borrow<Text>) -> String {
    text.borrow().get(language()).to_owned()
}
