//! What the page may ask. `playground/messages.d.ts` has the same shapes.

use malpan_core::input::{self, Reader};
use malpan_core::mistakes::{Mistake, Model};
use malpan_core::replay::{Board, Frame, Replay};
use malpan_core::stacking::Variant;
use malpan_core::yut::DiceYutnori;
use malpan_core::{Game, Puzzle, Rng, Text, say};
use serde::{Deserialize, Serialize};

use crate::dice;
use crate::refusal::Refusal;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Games {},
    Play { input: String, pieces: Vec<u8> },
    About { game: String, question: Question },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    Replay {
        input: String,
        mistakes: Vec<String>,
    },
    Suspects {
        input: String,
        printed: i32,
    },
    Random {
        seed: u64,
    },
    Gallery {},
}

#[derive(Serialize)]
struct Listing {
    game: Game,
    title: Text,
    example: &'static str,
}

#[derive(Serialize)]
struct Solved {
    replay: Replay,
    skipped_lines: u64,
}

#[derive(Serialize)]
struct Exhibit {
    mistake: Mistake,
    input: String,
    answer: i32,
    printed: i32,
    board: Board,
    start: Frame,
}

/// The reply is `{"value": ...}` or `{"refusal": ...}`.
pub fn respond(request: &[u8]) -> String {
    answer(request).unwrap_or_else(|refusal| field("refusal", &refusal))
}

fn field(name: &str, value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("replies have only strings as keys");
    format!(r#"{{"{name}":{json}}}"#)
}

fn answer(request: &[u8]) -> Result<String, Refusal> {
    match serde_json::from_slice(request)? {
        Request::Games {} => Ok(field("value", &Game::ALL.map(listing))),
        Request::Play { input, pieces } => {
            Ok(field("value", &dice::play(&input.parse()?, &pieces)?))
        }
        Request::About { game, question } => {
            match Game::named(&game) {
                Some(Game::NewGame) => about(Variant::NewGame, question),
                Some(Game::NewGame2) => about(Variant::NewGame2, question),
                Some(Game::DiceYutnori) => about(DiceYutnori, question),
                None => Err(Text::new(|lang| {
                    say!(lang, "There is no such game.", "그런 게임은 없습니다.")
                })
                .into()),
            }
        }
    }
}

fn about<P: Puzzle>(puzzle: P, question: Question) -> Result<String, Refusal> {
    Ok(match question {
        Question::Replay { input, mistakes } => {
            let model = Model::parse(puzzle.game(), &mistakes)?;
            let mut reader = Reader::single();
            reader.push(input.as_bytes());
            let solved = Solved {
                replay: puzzle.replay(
                    &reader.only_case()?,
                    (!mistakes.is_empty()).then_some(&model),
                ),
                skipped_lines: reader.skipped_count(),
            };
            field("value", &solved)
        }
        Question::Suspects { input, printed } => {
            let models = Model::printing(puzzle, &input::parse(input.as_bytes())?, printed);
            field("value", &Vec::from_iter(models.iter().map(Model::mistakes)))
        }
        Question::Random { seed } => {
            field("value", &puzzle.random(&mut Rng::new(seed)).to_string())
        }
        Question::Gallery {} => {
            let mistakes = Mistake::catalogue(puzzle.game()).into_iter();
            field(
                "value",
                &Vec::from_iter(mistakes.filter_map(|mistake| exhibit(puzzle, mistake))),
            )
        }
    })
}

fn listing(game: Game) -> Listing {
    Listing {
        game,
        title: Text::new(|lang| game.title(lang)),
        example: match game {
            Game::NewGame | Game::NewGame2 => include_str!("../../../examples/board.txt"),
            Game::DiceYutnori => include_str!("../../../examples/dice.txt"),
        },
    }
}

fn exhibit<P: Puzzle>(puzzle: P, mistake: Mistake) -> Option<Exhibit> {
    let case = puzzle.example(mistake)?;
    let replay = puzzle.replay(&case, None);
    Some(Exhibit {
        mistake,
        input: replay.input,
        answer: replay.run.answer,
        printed: puzzle.predict(&mistake.into(), &case),
        board: replay.board,
        start: replay.run.frames.into_iter().next()?,
    })
}
