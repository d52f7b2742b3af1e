//! Makes a copy of a program that records its own variables. A recorder knows no game.
//!
//! The copy reads the file `malpan-watch`, which holds `EDIT LIMIT STEPS CLOCK AGAIN TICKS NAME...`.
//! The first two are the [setting](super::switch::setting) of a copy that holds edits. It records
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

use super::edit::{Edit, Splice, spliced};
use super::source::{Purpose, SourceCode};
use super::switch;
use super::syntax::{Syntax, Tree};

/// None for a language that has no recorder.
pub fn recording_copy(source: &SourceCode) -> Option<SourceCode> {
    let tree = source.small_tree()?;
    Some(source.copy(&recording(tree, &[]), Purpose::Recording))
}

/// One that holds many edits, which must be in the order of the source. With it, the text that a
/// compiler's lines refer to.
pub fn with_edits(source: &SourceCode, edits: &[Edit]) -> Option<(SourceCode, String)> {
    let tree = source.small_tree()?;
    let (text, code) = match tree.is_python() {
        true => (recording(tree, edits), String::new()),
        false => {
            let code = switch::with_switches(tree, edits, true);
            (
                switch::with_chooser(
                    tree.syntax,
                    recording(&Tree::parse(&code, tree.syntax), &[]),
                ),
                code,
            )
        }
    };
    Some((source.copy(&text, Purpose::BriefTrials), code))
}

/// Only Python takes its edits here.
fn recording(tree: &Tree, edits: &[Edit]) -> String {
    match tree.syntax {
        Syntax::C | Syntax::Cpp => c::copy(tree),
        Syntax::Java => java::copy(tree),
        Syntax::Python => {
            let edited = edits
                .iter()
                .map(|edit| spliced(&tree.text, 0, edit.splices.iter().map(Splice::piece)));
            let quoted = |(number, text): (usize, String)| {
                String::from_iter(text.lines().map(|line| format!("#{number}|{line}\n")))
            };
            let versions = [tree.text.clone()].into_iter().chain(edited).enumerate();
            include_str!("recorder.py").to_owned() + &String::from_iter(versions.map(quoted))
        }
    }
}
