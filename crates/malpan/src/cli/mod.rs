//! The command line: one file a subcommand.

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
mod subcommand;
mod suggest;
mod usage;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{ArgAction, Command};

use crate::failure::Failure;
use crate::wording::{help, local};
use arguments::flag;
use subcommand::{Exit, Subcommand, print};

static SUBCOMMANDS: [Subcommand; 9] = [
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

pub fn run(arguments: &[OsString]) -> Exit {
    let mut arguments = arguments.to_vec();
    // `malpan help solve` is `malpan solve --help`.
    if arguments.get(1).is_some_and(|word| word == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    // Describing the other subcommands would take longer than solving an input.
    let named = SUBCOMMANDS
        .iter()
        .find(|sub| arguments.get(1).is_some_and(|word| word == sub.name));
    let offered = named.map_or(&SUBCOMMANDS[..], std::slice::from_ref);

    let matches = match command(offered).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(shown) if !shown.use_stderr() => {
            let show = || print(&shown.render().ansi().to_string());
            return suggest::for_single_dash().map_or_else(show, Err);
        }
        Err(error) => return Err(usage::failure(&error)),
    };
    match offered
        .iter()
        .find_map(|sub| Some((sub.run, matches.subcommand_matches(sub.name)?)))
    {
        Some((run, matches)) => {
            run(matches, || command(&SUBCOMMANDS)).map_err(|failure| match failure {
                Failure::BadInput(..) => suggest::judging_instead().unwrap_or(failure),
                _ => failure,
            })
        }
        None => {
            let _ = write!(
                anstream::stderr(),
                "{}",
                command(&SUBCOMMANDS).render_help().ansi()
            );
            Ok(ExitCode::from(2))
        }
    }
}

fn command(subcommands: &[Subcommand]) -> Command {
    let described =
        |sub: &Subcommand| (sub.arguments)(arguments::command(sub.name, sub.about.clone()));
    arguments::command("malpan", help::ABOUT)
        .bin_name("malpan")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(local(help::COMMANDS))
        .args(settings::arguments())
        .arg(
            flag("help", help::HELP)
                .short('h')
                .action(ArgAction::Help)
                .global(true)
                .display_order(200),
        )
        .arg(
            flag("version", help::VERSION)
                .short('V')
                .action(ArgAction::Version)
                .display_order(201),
        )
        .subcommands(subcommands.iter().map(described))
}
