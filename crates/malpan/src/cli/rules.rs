//! `malpan rules`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use malpan_core::Puzzle;

use super::arguments::{flag, game, path_option};
use super::subcommand::{Exit, Subcommand, for_game, print};
use crate::save;
use crate::view::text::join_lines;
use crate::view::{lessons, message, page};
use crate::wording::{errors, help};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "rules",
    about: help::RULES,
    arguments,
    run: for_game!(run),
};

fn arguments(command: Command) -> Command {
    command.args([
        game(),
        path_option("html", "OUT", help::REPLAY_HTML),
        flag("force", help::REPLAY_FORCE).requires("html"),
    ])
}

fn run(puzzle: impl Puzzle, matches: &ArgMatches) -> Exit {
    let (game, lessons) = (puzzle.game(), puzzle.lessons());
    let Some(path) = matches.get_one::<PathBuf>("html") else {
        return print(&join_lines(&lessons::lines(game, &lessons)));
    };
    save::file(
        path,
        &page::rules(game, &lessons),
        matches.get_flag("force"),
    )?;
    message::plain(errors::saved_page(path.display()));
    Ok(ExitCode::SUCCESS)
}
