//! Makes a copy of a Python program that tells which index it has died of.
//!
//! It writes four lines to the file `malpan-trace`: the line of the source, the code of the list,
//! the index, and the length of the list. A dictionary has no length.

use super::source::SourceCode;

/// None for another language.
pub fn copy(source: &SourceCode) -> Option<SourceCode> {
    source.run_by(include_str!("crash.py"))
}
