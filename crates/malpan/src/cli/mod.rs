//! The command line: one file a subcommand.

/// Calls a function that is generic over [`Puzzle`](malpan_core::Puzzle) for a game.
macro_rules! with_puzzle {
    ($game:expr, $function:ident($($argument:expr),*)) => {{
        use malpan_core::{Game, stacking::Variant, yut::DiceYutnori};
        match $game {
            Game::NewGame => $function(Variant::NewGame, $($argument),*),
            Game::NewGame2 => $function(Variant::NewGame2, $($argument),*),
            Game::DiceYutnori => $function(DiceYutnori, $($argument),*),
        }
    }};
}

mod arguments;
mod completions;
mod export;
mod generate;
mod judge;
mod man;
mod mistakes;
mod replay;
mod rules;
pub mod settings;
mod solve;
mod usage;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ArgAction, ArgMatches, Command};
use malpan_core::Lang;

use crate::failure::Failure;

type Outcome = Result<ExitCode, Failure>;

struct Subcommand {
    name: &'static str,
    command: fn(Lang) -> Command,
    run: fn(&ArgMatches, Lang) -> Outcome,
}

const SUBCOMMANDS: &[Subcommand] = &[
    judge::SUBCOMMAND,
    solve::SUBCOMMAND,
    replay::SUBCOMMAND,
    rules::SUBCOMMAND,
    mistakes::SUBCOMMAND,
    generate::SUBCOMMAND,
    export::SUBCOMMAND,
    completions::SUBCOMMAND,
    man::SUBCOMMAND,
];

pub fn run(arguments: &[OsString], lang: Lang) -> Outcome {
    let mut arguments = arguments.to_vec();
    // `malpan help solve` is `malpan solve --help`.
    if arguments.get(1).is_some_and(|word| word == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    // Describing the other subcommands would take longer than solving an input.
    let named = SUBCOMMANDS
        .iter()
        .position(|sub| arguments.get(1).is_some_and(|word| word == sub.name));
    let offered = named.map_or(SUBCOMMANDS, |index| &SUBCOMMANDS[index..=index]);

    match command(offered, lang).try_get_matches_from(arguments) {
        Ok(matches) => {
            let chosen = offered
                .iter()
                .find_map(|sub| Some((sub.run, matches.subcommand_matches(sub.name)?)));
            let Some((run, matches)) = chosen else {
                let help = command(SUBCOMMANDS, lang).render_help();
                let _ = write!(anstream::stderr(), "{}", help.ansi());
                return Ok(ExitCode::from(2));
            };
            run(matches, lang)
        }
        Err(shown)
            if matches!(
                shown.kind(),
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion
            ) =>
        {
            print(&shown.render().ansi().to_string())
        }
        Err(error) => Err(usage::failure(&error, lang)),
    }
}

fn command(subcommands: &[Subcommand], lang: Lang) -> Command {
    let about = lang.pick(
        "Solve, replay and judge Baekjoon 17780, 17837 and 17825",
        "백준 17780, 17837, 17825번을 풀고, 재생하고, 채점합니다",
    );
    let help = arguments::flag("help", lang)
        .short('h')
        .action(ArgAction::Help)
        .global(true)
        .display_order(200);
    let version = arguments::flag("version", lang)
        .short('V')
        .action(ArgAction::Version)
        .display_order(201);
    arguments::command("malpan", about, lang)
        .bin_name("malpan")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(lang.pick("Commands", "명령"))
        .args(settings::arguments(lang))
        .arg(help.help(lang.pick("Show this help", "이 도움말을 보여 줍니다")))
        .arg(version.help(lang.pick("Show the version", "버전을 보여 줍니다")))
        .subcommands(subcommands.iter().map(|sub| (sub.command)(lang)))
}

/// Prints a whole result. Its colours are dropped where they are not wanted.
fn print(text: &str) -> Outcome {
    let mut stdout = anstream::stdout().lock();
    (stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush()))
    .map_err(Failure::Print)?;
    Ok(ExitCode::SUCCESS)
}
