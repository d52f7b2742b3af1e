//! Makes a copy of a program in which a total remembers the numbers that it was added up from.
//!
//! Each `+` and `-` becomes a call. One that adds to a total gives `value << 20 | number`, where
//! the number names an entry of a table. That is still a whole number, and still compares as the
//! value does. So it passes through `max`, queues and memos, and is printed in the end.
//!
//! The copy reads the file `malpan-watch`, which holds `TEST FROM UNTIL ROLES`. ROLES has a digit
//! for each addition: a [`Role`]. A moment is an addition to a total, or a test that refuses. From
//! moment FROM on, the test numbered TEST refuses nothing, and at moment UNTIL the copy crashes.
//!
//! It writes lines to the file `malpan-trace`:
//!
//! - `? ADDITION LEFT RIGHT`: the two sides of an addition whose role is still to be found.
//! - `+ ADDITION TOTAL ADDED MOMENT`: a new entry. A search that returns `score + search(...)` adds
//!   its totals up backwards. So the scores of the calls under way make a total too, whose ADDITION
//!   is 4000 higher.
//! - `! COUNT`: so often a total has been begun. Only powers of two are told.

mod sites;
mod table;

pub use sites::Sites;
pub use table::{Entry, Role, Table, roles};

use super::edit::spliced;
use super::source::{Purpose, SourceCode, python_bytes as bytes};
use super::syntax::Syntax;

/// What the file `malpan-watch` is to hold. `waived` is a test, and the moment from which it
/// refuses nothing.
pub fn setting(roles: &[Role], waived: Option<(usize, u64)>, until: u64) -> String {
    let digits = String::from_iter(roles.iter().map(|&role| char::from(b'0' + role as u8)));
    let (test, from) = waived.unwrap_or_default();
    format!("{test} {from} {until} {digits}")
}

pub fn copy(source: &SourceCode, sites: &Sites<'_>) -> SourceCode {
    let code = || {
        spliced(
            &source.text,
            0,
            sites.pieces().into_iter().map(|own| (own.1, own.2)),
        )
    };
    let text = match sites.syntax {
        Syntax::C | Syntax::Cpp => format!("{}#line 1\n{}", include_str!("totals.h"), code()),
        Syntax::Java => code() + "\n" + include_str!("MalpanTotals.java"),
        // A call is slow in Python, so the script leaves out those that the setting does not need.
        Syntax::Python => {
            let rows = String::from_iter(sites.pieces().iter().map(|(addition, range, text)| {
                let addition = addition.map_or(-1, |index| index as i64);
                format!(
                    "({addition}, {}, {}, {}),\n",
                    range.start,
                    range.end,
                    bytes(text)
                )
            }));
            let (script, source) = (include_str!("totals.py"), bytes(&source.text));
            format!("{script}\n\nmalpan_run({source}, [\n{rows}])\n")
        }
    };
    source.copy(&text, Purpose::Following)
}
