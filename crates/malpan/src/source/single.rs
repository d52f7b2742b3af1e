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
    let (mut total, mut told) = (0, None);
    while total <= MOST_BYTES {
        let length = source.feed(&mut reader, &mut buffer)?;
        total += length;
        let line_ended = is_typed && buffer[..length].ends_with(b"\n");
        if length == 0 || line_ended && reader.has_case() != Ok(false) {
            break;
        }
        if line_ended
            && let Some(doubt) = reader.doubt()
            && told.as_ref() != Some(&doubt)
        {
            let cause = doubt.message(lang);
            message::note(
                &say!(
                    lang,
                    "{cause} Still waiting for more; Ctrl-C stops.",
                    "{cause} 나머지 입력을 기다립니다. 그만두려면 Ctrl-C를 누르세요."
                ),
                lang,
            );
            told = Some(doubt);
        }
    }
    if is_typed && source.discard_typed_ahead() {
        message::note(
            lang.pick(
                "The rest of what was pasted is ignored.",
                "붙여 넣은 내용의 나머지는 무시했습니다.",
            ),
            lang,
        );
    }
    let case = reader.only_case();
    message::skipped_lines(&reader, lang);
    case.map_err(|error| source.blame(error))
}

/// Says what a person at a terminal is expected to type.
pub fn prompt(game: Game, lang: Lang) {
    message::plain(&match game {
        Game::DiceYutnori => say!(
            lang,
            "{game}: type or paste ten dice (1 to 5), then press Enter.",
            "{game}: 주사위 눈 10개(1~5)를 입력하거나 붙여 넣고 Enter를 누르세요."
        ),
        Game::NewGame | Game::NewGame2 => say!(
            lang,
            "{game}: type or paste N K, N rows of colours, and K lines: row column direction.",
            "{game}: N K, 체스판 N줄, 말 K줄(행 열 방향)을 입력하거나 붙여 넣으세요."
        ),
    });
}
