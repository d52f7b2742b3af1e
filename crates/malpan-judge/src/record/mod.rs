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
mod declaration;
mod java;
mod outline;
mod tokens;
pub mod trace;
pub mod value;

use crate::language::Language;
use crate::source::{Purpose, SourceCode};

/// None for a language that has no recorder.
pub fn recording_copy(source: &SourceCode) -> Option<SourceCode> {
    let text = match source.language {
        Language::C | Language::Cpp => c::copy(source),
        Language::Java => java::copy(source),
        Language::Python | Language::PyPy => {
            let quoted = source.text.lines().flat_map(|line| ["#|", line, "\n"]);
            include_str!("recorder.py").to_owned() + &String::from_iter(quoted)
        }
        _ => return None,
    };
    let mut copy = SourceCode::new(&text, source.language);
    copy.purpose = Purpose::Recording;
    Some(copy)
}

/// `text` with each piece put in at its offset. None has a line break, so lines keep their numbers.
fn with_insertions(text: &str, insertions: impl IntoIterator<Item = (usize, String)>) -> String {
    let (mut copy, mut done) = (String::new(), 0);
    for (offset, piece) in insertions {
        copy.extend([&text[done..offset], &piece]);
        done = offset;
    }
    copy + &text[done..]
}
