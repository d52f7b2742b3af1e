//! The functions that the playground calls. All the rules stay on this side.

mod dice;
#[cfg(feature = "judge")]
mod judge;
mod refusal;
mod replies;
#[cfg(test)]
mod typescript;
mod wording;

use malpan_core::unstable::{decode, games_mentioned, header_of};
use malpan_core::{Game, Puzzle, Rng};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::refusal::{Refusal, Reply};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    r#"import type { Exhibit, Listing, Mistake, Played, Reply, Solved } from "../types";"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    fn parse_json(json: &str) -> JsValue;
}

/// Goes through JSON, so that the playground gets exactly the data that a saved page holds.
fn to_js(value: impl Serialize) -> JsValue {
    parse_json(&serde_json::to_string(&value).expect("replies have only strings as keys"))
}

/// Evaluates `$result` with the puzzle that `$game` names.
macro_rules! with_puzzle {
    ($game:expr, |$puzzle:ident| $result:expr) => {
        match Game::named($game) {
            Some(game) => malpan_core::with_puzzle!(game, |$puzzle| $result),
            None => Err(Refusal::from(wording::NO_SUCH_GAME)),
        }
    };
}

/// Every game, with an example input.
#[wasm_bindgen(js_name = listGames, unchecked_return_type = "Listing[]")]
pub fn list_games() -> JsValue {
    to_js(Game::ALL.map(replies::listing))
}

/// The replay of an input, beside the game that the mistakes would play.
#[wasm_bindgen(unchecked_return_type = "Reply<Solved>")]
pub fn solve(game: &str, input: &str, mistakes: Vec<String>) -> JsValue {
    let solved = with_puzzle!(game, |puzzle| replies::solve(puzzle, input, &mistakes));
    to_js(Reply::from(solved))
}

/// The mistakes, or else the pairs of mistakes, that would print this number. A bad input has none.
#[wasm_bindgen(js_name = findSuspects, unchecked_return_type = "Mistake[][]")]
pub fn find_suspects(game: &str, input: &str, printed: i32) -> JsValue {
    let suspects = with_puzzle!(game, |puzzle| replies::suspects(puzzle, input, printed));
    to_js(suspects.unwrap_or_default())
}

/// A random input, unless there is no such game.
#[wasm_bindgen(js_name = randomInput)]
pub fn random_input(game: &str, seed: u32) -> Option<String> {
    let rng = &mut Rng::new(seed.into());
    with_puzzle!(game, |puzzle| Ok(puzzle.random(rng).to_string())).ok()
}

/// Every known mistake of a game, with an input that it gets wrong.
#[wasm_bindgen(js_name = listExhibits, unchecked_return_type = "Exhibit[]")]
pub fn list_exhibits(game: &str) -> JsValue {
    to_js(with_puzzle!(game, |puzzle| Ok(replies::exhibits(puzzle))).unwrap_or_default())
}

/// A game of 17825 in which the user has chosen these pieces so far.
#[wasm_bindgen(js_name = playDice, unchecked_return_type = "Reply<Played>")]
pub fn play_dice(
    input: &str,
    #[wasm_bindgen(unchecked_param_type = "number[]")] pieces: &[u8],
) -> JsValue {
    let case = input.parse().map_err(Refusal::from);
    to_js(Reply::from(case.and_then(|case| dice::play(&case, pieces))))
}

/// The one game that a file's name speaks of, or else the top of its source.
#[wasm_bindgen(js_name = gameMentioned)]
pub fn game_mentioned(file_name: &str, source: &str) -> Option<String> {
    let only = |text: &str| <[Game; 1]>::try_from(games_mentioned(text)).ok();
    let [game] = only(file_name).or_else(|| only(&header_of(source)))?;
    Some(game.to_string())
}

/// A source file as text, as the command would read it.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> String {
    decode(bytes).into()
}
