//! Text as people bring it, to a valid case or to an error with a place.
//!
//! Only the sequence of numbers decides what an input means. Encodings, line ends,
//! spaces, commas and brackets do not, and title or comment lines are skipped.
//!
//! ```
//! use malpan_core::{Lang, input, yut};
//!
//! let pasted = "예제 입력 1 복사\r\n[1, 2, 3, 4, 5, 1, 2, 3, 4, 5]";
//! let case: yut::Case = input::parse(pasted.as_bytes())?;
//! assert_eq!(case.to_string(), "1 2 3 4 5 1 2 3 4 5\n");
//!
//! let error = input::parse::<yut::Case>(b"1 2 6 4 5 1 2 3 4 5").unwrap_err();
//! assert_eq!(error.message(Lang::En), "Die 3 is 6, but a die shows 1 to 5.");
//! assert_eq!(error.place().map(|place| place.column), Some(5));
//! # Ok::<(), input::Error>(())
//! ```

mod decode;
mod error;
mod explain;
mod format;
mod layout;
mod reader;
mod scan;
mod text;
mod title;
mod wording;

pub(crate) use error::Cause;
pub use error::Error;
pub use format::Input;
pub(crate) use format::{Field, Flaw, Format, Shape};
pub use reader::Reader;
pub use text::Place;

/// The most bytes that one input may take: 1 MiB.
pub const MOST_BYTES: usize = 1 << 20;

/// Reads exactly one input. A [`Reader`] also tells which lines it skipped.
pub fn parse<C: Input>(bytes: &[u8]) -> Result<C, Error> {
    let mut reader = Reader::single();
    reader.push(bytes);
    reader.only_case()
}
