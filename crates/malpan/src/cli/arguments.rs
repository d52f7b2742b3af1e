//! The arguments that subcommands share, with help in the user's language.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use malpan_core::mistakes::Model;
use malpan_core::{Game, Lang, say};

use crate::failure::Failure;
use crate::source::Source;

/// A command whose help has no English left in it when the language is Korean.
pub fn command(name: &'static str, about: &'static str, lang: Lang) -> Command {
    let heading = anstyle::Style::new().bold().underline();
    let usage = lang.pick("Usage", "사용법");
    Command::new(name)
        .about(about)
        .help_template(format!(
            "{{about}}\n\n{heading}{usage}:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .disable_help_flag(true)
        .args_override_self(true)
}

pub fn flag(name: &'static str, lang: Lang) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help_heading(lang.pick("Options", "옵션"))
}

pub fn option(name: &'static str, value: &'static str, lang: Lang) -> Arg {
    flag(name, lang).value_name(value).action(ArgAction::Set)
}

pub fn positional(name: &'static str, lang: Lang) -> Arg {
    Arg::new(name)
        .help_heading(lang.pick("Arguments", "인자"))
        .display_order(1)
}

/// A parser of whole numbers from `least` up.
pub fn at_least(least: u64, lang: Lang) -> impl TypedValueParser<Value = u64> {
    move |text: &str| match text.parse() {
        Ok(number) if number >= least => Ok(number),
        _ => Err(say!(
            lang,
            "Give a whole number, {least} or more.",
            "{least} 이상의 정수를 지정하세요."
        )),
    }
}

pub fn game(lang: Lang) -> Arg {
    let names = Game::ALL.map(|game| PossibleValue::new(game.number()).alias(game.slug()));
    let parser =
        PossibleValuesParser::new(names).try_map(|name| Game::named(&name).ok_or("unknown game"));
    let lines = Game::ALL.map(|game| {
        let (slug, title) = (game.slug(), game.title(lang));
        say!(
            lang,
            "{game} or {slug}: {title}",
            "{game} 또는 {slug}: {title}"
        )
    });
    positional("GAME", lang)
        .display_order(0)
        .required(true)
        .value_parser(parser)
        .hide_possible_values(true)
        .help(lines.join("\n"))
}

pub fn chosen_game(matches: &ArgMatches) -> Game {
    *matches.get_one("GAME").expect("GAME is required")
}

pub fn file(lang: Lang) -> Arg {
    positional("FILE", lang)
        .value_parser(value_parser!(PathBuf))
        .help(lang.pick(
            "The input. Without it, or with -, standard input",
            "입력 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다",
        ))
}

pub fn open_file(matches: &ArgMatches) -> Result<Source, Failure> {
    Source::open(matches.get_one::<PathBuf>("FILE").map(PathBuf::as_path))
}

/// An option that takes an answer, which may be -1.
pub fn answer(name: &'static str, value: &'static str, lang: Lang) -> Arg {
    let parser = move |text: &str| {
        (text.parse::<i32>()).map_err(|_| lang.pick("Give a whole number.", "정수를 지정하세요."))
    };
    option(name, value, lang)
        .allow_negative_numbers(true)
        .value_parser(parser)
}

/// The model that some mistake ids name.
pub fn model(
    game: Game,
    ids: impl IntoIterator<Item = impl AsRef<str>>,
    lang: Lang,
) -> Result<Model, Failure> {
    Model::parse(game, ids).map_err(|error| {
        let advice = say!(
            lang,
            "`malpan mistakes {game}` lists them.",
            "`malpan mistakes {game}`로 목록을 볼 수 있습니다."
        );
        Failure::request(error.message(lang), advice)
    })
}

/// A seed for when the user gives none.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};

    RandomState::new().hash_one(())
}
