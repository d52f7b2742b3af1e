//! Reads exactly one input.

use malpan_core::input::{MOST_BYTES, Reader};
use malpan_core::{Game, Lang, Puzzle, say};

use super::Source;
use crate::failure::Failure;
use crate::view::message;

/// Reads to the end of a file or pipe, but from a terminal only to the end of the line
/// that completes the input.
pub fn read_one<P: Puzzle>(puzzle: P, mut source: Source, lang: Lang) -> Result<P::Case, Failure> {
    let is_typed = source.is_terminal();
    if is_typed {
        prompt(puzzle.game(), lang);
    }
    let mut reader = Reader::single();
    let mut buffer = [0; 4096];
    let mut total = 0;
    while total <= MOST_BYTES {
        let length = source.feed(&mut reader, &mut buffer)?;
        total += length;
        let line_ended = buffer[..length].ends_with(b"\n");
        if length == 0 || is_typed && line_ended && reader.has_case() != Ok(false) {
            break;
        }
    }
    let case = reader.only_case();
    message::skipped_lines(&reader, lang);
    case.map_err(|error| source.blame(error))
}

/// Says what a person at a terminal is expected to type.
pub fn prompt(game: Game, lang: Lang) {
    let title = game.title(lang);
    message::plain(&match game {
        Game::DiceYutnori => say!(
            lang,
            "{game} {title}: type or paste ten dice (1 to 5), then press Enter.",
            "{game} {title}: 주사위 눈 10개(1~5)를 입력하거나 붙여 넣고 Enter를 누르세요."
        ),
        Game::NewGame | Game::NewGame2 => say!(
            lang,
            "{game} {title}: type or paste N K, N rows of colours, then K lines of row column direction.",
            "{game} {title}: N K, 체스판 N줄, 말 K줄(행 열 방향)을 차례로 입력하거나 붙여 넣으세요."
        ),
    });
}
