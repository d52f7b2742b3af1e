//! Reads exactly one input.

use malpan_core::input::{MOST_BYTES, Reader};
use malpan_core::{Game, Puzzle, Text};

use super::stream::Stream;
use crate::failure::Failure;
use crate::view::message;
use crate::wording::errors;

/// Reads to the end of a file or pipe, but from a terminal only to the end of the line
/// that completes the input.
pub fn read_one<P: Puzzle>(puzzle: P, mut stream: Stream) -> Result<P::Case, Failure> {
    let is_typed = stream.is_terminal();
    if is_typed {
        prompt(puzzle.game());
    }
    let mut reader = Reader::single();
    let mut buffer = [0; 4096];
    let (mut total, mut told) = (0, None);
    while total <= MOST_BYTES {
        let length = stream.feed(&mut reader, &mut buffer)?;
        total += length;
        let line_ended = is_typed && buffer[..length].ends_with(b"\n");
        if length == 0 || line_ended && reader.has_case() != Ok(false) {
            break;
        }
        if line_ended
            && let Some(doubt) = reader.doubt()
            && told.as_ref() != Some(&doubt)
        {
            message::note(Text::join(
                [Text::new(|lang| doubt.message(lang)), errors::STILL_WAITING],
                " ",
            ));
            told = Some(doubt);
        }
    }
    if is_typed && stream.discard_typed_ahead() {
        message::note(errors::PASTE_IGNORED);
    }
    let case = reader.only_case();
    // Code that was given for an input has no titles or comments worth telling of.
    if case.is_ok() || !stream.is_source() {
        message::skipped_lines(&reader);
    }
    case.map_err(|error| stream.blame(error))
}

/// Says what a person at a terminal is expected to type.
pub fn prompt(game: Game) {
    message::plain(game.facts().advice.what_to_type.clone());
}
