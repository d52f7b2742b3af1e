//! Makes a copy of a program that records its own variables. A recorder knows no game.
//!
//! The copy reads the file `malpan-watch`, which holds `STEPS CLOCK AGAIN TICKS NAME...`. It records
//! its first STEPS statements, and after those only the statements CLOCK and AGAIN, until they have
//! come TICKS times. If any NAME is given, it records only those variables.
//!
//! It writes lines to the file `malpan-trace`:
//!
//! - `=NAME KEPT_START KEPT_END TEXT`: a variable has changed. TEXT replaces its last text, apart
//!   from so many bytes at each end. `value.rs` describes the text. A local is `FUNCTION.NAME`.
//!   A variable that is gone, or too large, has no text.
//! - `@STATEMENT LINE`: a statement begins. Statement 0 is no new one: the program has come back
//!   to that line, or has crashed on it.
//!
//! Variables are compared between statements, so a change shows however it was made.

mod c;
mod java;
mod statements;
pub mod trace;
pub mod value;

pub use statements::entry;

use super::source::{Purpose, SourceCode};
use super::syntax::Syntax;

/// None for a language that has no recorder.
pub fn recording_copy(source: &SourceCode) -> Option<SourceCode> {
    let tree = source.small_tree()?;
    let text = match tree.syntax {
        Syntax::C | Syntax::Cpp => c::copy(tree),
        Syntax::Java => java::copy(tree),
        Syntax::Python => {
            let quoted = source.text.lines().flat_map(|line| ["#|", line, "\n"]);
            include_str!("recorder.py").to_owned() + &String::from_iter(quoted)
        }
    };
    Some(source.copy(&text, Purpose::Recording))
}
