//! `malpan export`.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Command, value_parser};
use malpan_core::Puzzle;

use super::arguments::{flag, game, positional};
use super::subcommand::{Exit, Subcommand, for_game};
use crate::failure::Failure;
use crate::view::message;
use crate::wording::{errors, help};
use crate::{host, save};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "export",
    about: help::EXPORT,
    arguments,
    run: for_game!(run),
};

fn arguments(command: Command) -> Command {
    command.args([
        game(),
        positional("DIR", help::DIR)
            .required(true)
            .value_parser(value_parser!(PathBuf)),
        flag("numbered", help::NUMBERED),
    ])
}

fn run(puzzle: impl Puzzle, matches: &ArgMatches) -> Exit {
    let folder: &PathBuf = matches.get_one("DIR").expect("DIR is required");
    let mut files = Vec::new();
    for (number, entry) in (1..).zip(puzzle.suite()) {
        let name = match matches.get_flag("numbered") {
            true => format!("{number:03}"),
            false => entry.name.to_string(),
        };
        files.push((folder.join(format!("{name}.in")), entry.case.to_string()));
        files.push((
            folder.join(format!("{name}.out")),
            format!("{}\n", entry.answer),
        ));
    }
    let count = files.len() / 2;
    // An export that was cut short goes on where it stopped.
    let is_done = |(path, text): &(PathBuf, String)| {
        path.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes())
    };
    if !files.iter().all(is_done) {
        files.retain(|file| !is_done(file));
    }
    if let Some((taken, _)) = files
        .iter()
        .find(|(path, _)| path.symlink_metadata().is_ok())
    {
        return Err(Failure::Refused(
            errors::export_exists(taken.display()),
            Some(errors::USE_EMPTY_FOLDER),
        ));
    }
    // It takes only a moment, so Ctrl-C waits for the suite to be whole.
    host::catch_signals();
    for (written, (path, text)) in files.iter().enumerate() {
        let take_back = |_: &_| {
            files[..written]
                .iter()
                .for_each(|(path, _)| _ = fs::remove_file(path))
        };
        save::file(path, text, false).inspect_err(take_back)?;
    }
    message::plain(errors::exported(count, folder.display()));
    Ok(ExitCode::SUCCESS)
}
