//! Words clap's usage errors in the user's language.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use malpan_core::{Lang, say};

use crate::failure::Failure;

pub fn failure(error: &clap::Error, lang: Lang) -> Failure {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = context(ContextKind::InvalidSubcommand);
            say!(
                lang,
                "There is no command \"{name}\".",
                "없는 명령입니다: \"{name}\""
            )
        }
        ErrorKind::MissingSubcommand => {
            say!(lang, "A command is needed.", "명령을 지정해야 합니다.")
        }
        ErrorKind::UnknownArgument => say!(
            lang,
            "\"{argument}\" is not expected here.",
            "여기에 쓸 수 없는 인자입니다: \"{argument}\""
        ),
        ErrorKind::MissingRequiredArgument => say!(
            lang,
            "This is missing: {argument}",
            "필요한 인자가 빠졌습니다: {argument}"
        ),
        ErrorKind::InvalidValue if value.is_empty() => say!(
            lang,
            "{argument} needs a value.",
            "{argument}에 값이 필요합니다."
        ),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(
                lang,
                "{argument} cannot be \"{value}\".",
                "{argument}에 쓸 수 없는 값입니다: \"{value}\""
            )
        }
        ErrorKind::ArgumentConflict => {
            let other = context(ContextKind::PriorArg);
            say!(
                lang,
                "{argument} cannot be used with {other}.",
                "함께 쓸 수 없습니다: {argument}, {other}"
            )
        }
        ErrorKind::InvalidUtf8 => say!(
            lang,
            "An argument is not valid text.",
            "글자로 읽을 수 없는 인자가 있습니다."
        ),
        _ => say!(
            lang,
            "The arguments are not understood.",
            "인자를 이해할 수 없습니다."
        ),
    };

    let similar = context(ContextKind::SuggestedSubcommand) + &context(ContextKind::SuggestedArg);
    let valid = context(ContextKind::ValidValue);
    let advice = if let Some(cause) = error.source() {
        cause.to_string()
    } else if !similar.is_empty() {
        say!(
            lang,
            "Did you mean {similar}?",
            "혹시 이것을 찾으셨나요? {similar}"
        )
    } else if !valid.is_empty() {
        say!(
            lang,
            "Choose one of {valid}.",
            "다음 중에서 고르세요: {valid}"
        )
    } else if error.kind() == ErrorKind::UnknownArgument && argument.parse::<u32>().is_ok() {
        say!(
            lang,
            "Put the input in a file, or leave it out and paste it when asked.",
            "입력은 파일로 주거나, 파일 없이 실행한 뒤 붙여 넣으세요."
        )
    } else if argument.contains("GAME") {
        say!(
            lang,
            "Name the game: 17780, 17837 or 17825.",
            "게임을 지정하세요: 17780, 17837, 17825"
        )
    } else {
        say!(
            lang,
            "Add --help to see how it is used.",
            "--help를 붙이면 사용법을 볼 수 있습니다."
        )
    };
    Failure::Request {
        message,
        advice: Some(advice),
    }
}
