//! Why a request has no answer, in the command's own words.

use malpan_core::{Text, input, mistakes, say};
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
pub struct Refusal {
    message: Text,
    advice: Option<Text>,
    place: Option<Box<Place>>,
}

#[derive(Debug, Serialize)]
struct Place {
    line: u64,
    column: u64,
    before: String,
    marked: String,
    after: String,
}

impl From<Text> for Refusal {
    fn from(message: Text) -> Self {
        Self {
            message,
            ..Self::default()
        }
    }
}

impl From<input::Error> for Refusal {
    fn from(error: input::Error) -> Self {
        let advice = Text::new(|lang| error.advice(lang).unwrap_or_default());
        Self {
            message: Text::new(|lang| error.message(lang)),
            advice: (advice != Text::default()).then_some(advice),
            place: error.place().cloned().map(|place| {
                Box::new(Place {
                    line: place.line,
                    column: place.column,
                    before: place.before,
                    marked: place.marked,
                    after: place.after,
                })
            }),
        }
    }
}

impl From<mistakes::Error> for Refusal {
    fn from(error: mistakes::Error) -> Self {
        Text::new(|lang| error.message(lang)).into()
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Text::new(|lang| {
            say!(
                lang,
                "The request cannot be read: {error}",
                "요청을 읽을 수 없습니다: {error}"
            )
        })
        .into()
    }
}
