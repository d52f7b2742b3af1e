//! HTML files that need no network.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use malpan_core::replay::Lesson;
use malpan_core::{Game, Text};
use serde::Serialize;
use serde_json::{Value, json};

use crate::wording::language;

// `npm run bundle` makes these from `web/`. They are checked in, so that installing needs no Node.
const TEMPLATE: &str = include_str!("../../assets/page.html");
const STYLE: &str = include_str!("../../assets/page.css");
const SCRIPT: &str = include_str!("../../assets/page.js");

pub fn game(replay: Option<&impl Serialize>, report: Option<&Value>) -> String {
    // A long game is much quicker to write straight out than through `json!`.
    #[derive(Serialize)]
    struct Data<'a, R> {
        replay: Option<&'a R>,
        report: Option<&'a Value>,
    }
    html(&Data { replay, report }, "")
}

pub fn rules(game: Game, lessons: &[Lesson]) -> String {
    let lesson = |Lesson {
                      title,
                      text,
                      picture,
                      ..
                  }: &Lesson| json!({ "title": title, "text": text, "picture": picture });
    let title = Text::new(|lang| game.title(lang));
    html(
        &json!({ "game": game, "title": title, "lessons": Value::from_iter(lessons.iter().map(lesson)) }),
        "",
    )
}

/// `body` is markup.
pub fn index(body: &str) -> String {
    html(&Value::Null, body)
}

fn html(data: &impl Serialize, body: &str) -> String {
    let data = serde_json::to_vec(data).expect("the data has only text for keys");
    // Compression keeps the longest game small, and base64 keeps users' text out of the markup.
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&data, 7);
    TEMPLATE
        .replace("{{lang}}", language().pick("en", "ko"))
        .replace("{{style}}", STYLE)
        .replace("{{script}}", SCRIPT)
        .replace("{{data}}", &STANDARD.encode(packed))
        .replace("{{body}}", body)
}
