//! The arguments that subcommands share, with help in the user's language.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use malpan_core::mistakes::Model;
use malpan_core::{Game, Text};

use super::suggest;
use crate::failure::Failure;
use crate::input::Stream;
use crate::view::text::paint;
use crate::wording::{errors, help, language, local};

/// A command whose help has no English left in it when the language is Korean.
pub fn command(name: &'static str, about: Text) -> Command {
    let usage = paint(
        anstyle::Style::new().bold().underline(),
        &(local(help::USAGE) + ":"),
    );
    Command::new(name)
        .about(local(about))
        .help_template(format!(
            "{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .disable_help_flag(true)
        .args_override_self(true)
}

pub fn flag(name: &'static str, about: Text) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help(local(about))
        .help_heading(local(help::OPTIONS))
}

pub fn option(name: &'static str, value: &'static str, about: Text) -> Arg {
    flag(name, about).value_name(value).action(ArgAction::Set)
}

pub fn path_option(name: &'static str, value: &'static str, about: Text) -> Arg {
    option(name, value, about).value_parser(value_parser!(PathBuf))
}

/// An option that takes a whole number from `least` up.
pub fn number(name: &'static str, value: &'static str, least: u64, about: Text) -> Arg {
    let parse = move |text: &str| {
        (text.parse().ok().filter(|&number: &u64| number >= least))
            .ok_or_else(|| local(errors::at_least(least)))
    };
    option(name, value, about).value_parser(parse)
}

/// An option that takes from `least` seconds up to a day.
pub fn seconds(name: &'static str, least: f64, about: Text) -> Arg {
    option(name, "SECONDS", about).value_parser(move |text: &str| match text.parse() {
        Ok(seconds) if (least..=86400.0).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(local(errors::seconds(least))),
    })
}

/// An option that takes an answer, which may be -1.
pub fn answer(name: &'static str, value: &'static str, about: Text) -> Arg {
    let parse = |text: &str| text.parse::<i32>().map_err(|_| local(errors::WHOLE_NUMBER));
    option(name, value, about)
        .allow_negative_numbers(true)
        .value_parser(parse)
}

pub fn positional(name: &'static str, about: Text) -> Arg {
    Arg::new(name)
        .help(local(about))
        .help_heading(local(help::ARGUMENTS))
        .display_order(1)
}

pub fn game() -> Arg {
    let names = Game::ALL.map(|game| PossibleValue::new(game.number()).alias(game.slug()));
    let parser =
        PossibleValuesParser::new(names).try_map(|name| Game::named(&name).ok_or("unknown game"));
    let lines = Game::ALL.map(|game| help::game(game, game.slug(), game.title(language())));
    (positional("GAME", Text::join(lines, "\n")).display_order(0))
        .required(true)
        .value_parser(parser)
        .hide_possible_values(true)
}

pub fn chosen_game(matches: &ArgMatches) -> Game {
    *matches.get_one("GAME").expect("GAME is required")
}

pub fn file() -> Arg {
    positional("FILE", help::FILE).value_parser(value_parser!(PathBuf))
}

pub fn open_file(matches: &ArgMatches) -> Result<Stream, Failure> {
    Stream::open(matches.get_one::<PathBuf>("FILE").map(PathBuf::as_path))
}

/// The model that some mistake ids name.
pub fn model(game: Game, ids: impl IntoIterator<Item: AsRef<str>>) -> Result<Model, Failure> {
    Model::parse(game, ids).map_err(|error| {
        Failure::Refused(
            Text::new(|lang| error.message(lang)),
            Some(suggest::for_mistake(&error).unwrap_or(errors::see_mistakes(game))),
        )
    })
}
