//! Makes a copy of a Python program that tells which index it has died of.
//!
//! It writes four lines to the file `malpan-trace`: the line of the source, the code of the list,
//! the index, and the length of the list. A dictionary has no length.

use super::source::{Purpose, SourceCode, python_bytes};

/// None for another language.
pub fn copy(source: &SourceCode) -> Option<SourceCode> {
    source.tree().filter(|tree| tree.is_python())?;
    let (script, code) = (include_str!("crash.py"), python_bytes(&source.text));
    Some(source.copy(
        &format!("{script}\n\nmalpan_run({code})\n"),
        Purpose::Following,
    ))
}
