//! Chooses our own sentences for clap's usage errors.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use malpan_core::Text;

use super::suggest;
use crate::failure::Failure;
use crate::wording::errors as say;

pub fn failure(error: &clap::Error) -> Failure {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        &context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            say::no_such_command(context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => say::unexpected(argument),
        ErrorKind::MissingRequiredArgument => say::missing(argument),
        ErrorKind::InvalidValue if value.is_empty() => say::needs_value(argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say::bad_value(argument, &value)
        }
        ErrorKind::ArgumentConflict => say::conflict(argument, context(ContextKind::PriorArg)),
        ErrorKind::InvalidUtf8 => say::ARGUMENT_NOT_TEXT,
        _ => say::NOT_UNDERSTOOD,
    };

    let valid = context(ContextKind::ValidValue);
    let is_unknown = error.kind() == ErrorKind::UnknownArgument;
    let is_bad_game = argument.contains("GAME") && !value.is_empty();
    let misplaced = || suggest::judging_instead().or_else(suggest::for_runner);
    let advice = match (error.source(), context(ContextKind::SuggestedArg)) {
        (Some(cause), _) => Text::new(|_| cause.to_string()),
        (_, flag) if flag.starts_with("--") => suggest::replacing(argument, &[&flag]),
        _ if is_unknown || is_bad_game => match misplaced() {
            Some(failure) => return failure,
            None if is_bad_game => suggest::for_game(&value),
            None if argument.parse::<u32>().is_ok() => suggest::for_number(),
            None => say::SEE_HELP,
        },
        _ if error.kind() == ErrorKind::InvalidSubcommand => {
            suggest::for_command(&context(ContextKind::InvalidSubcommand)).unwrap_or(say::SEE_HELP)
        }
        _ if !valid.is_empty() => say::choose(valid),
        _ if argument.contains("GAME") => suggest::naming_game(),
        _ => say::SEE_HELP,
    };
    Failure::Refused(message, Some(advice))
}
