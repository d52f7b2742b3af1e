//! `malpan mistakes`.

use clap::{ArgMatches, Command};
use malpan_core::Puzzle;
use malpan_core::mistakes::Mistake;

use super::arguments::{flag, game, model, positional};
use super::subcommand::{Exit, Subcommand, for_game, print};
use crate::failure::Failure;
use crate::view::mistakes;
use crate::view::text::{PAGE_WIDTH, join_lines, wrap};
use crate::wording::{help, local, views as say};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "mistakes",
    about: help::MISTAKES,
    arguments,
    run: for_game!(run),
};

fn arguments(command: Command) -> Command {
    command.args([
        game(),
        positional("ID", help::ID),
        flag("example", help::EXAMPLE).requires("ID"),
        flag("verbose", help::ALL_MISTAKES),
    ])
}

fn run(puzzle: impl Puzzle, matches: &ArgMatches) -> Exit {
    let (game, id) = (puzzle.game(), matches.get_one::<String>("ID"));
    let mut listed = Mistake::catalogue(game);
    if let Some(id) = id {
        // An id without its parameters stands for the listed example.
        listed.retain(|mistake| mistake.id() == id);
        if listed.is_empty() {
            listed = model(game, [id])?.mistakes().to_vec();
        }
    } else if !matches.get_flag("verbose") {
        return print(&join_lines(&mistakes::list(game, &listed)));
    }
    let examples = Vec::from_iter(listed.iter().map(|&mistake| puzzle.example(mistake)));
    if matches.get_flag("example") {
        return print(
            &examples[0]
                .as_ref()
                .ok_or(Failure::Refused(say::HARMLESS, None))?
                .to_string(),
        );
    }

    let mut lines = Vec::new();
    for (&mistake, example) in listed.iter().zip(&examples) {
        lines.extend(mistakes::entry(puzzle, mistake, example.as_ref()));
        lines.push(String::new());
    }
    let facts = game.facts();
    let harmless =
        (!facts.harmless.is_empty()).then(|| say::harmless_here(facts.harmless.join(", "), game));
    let footnotes = harmless
        .iter()
        .chain(&facts.advice.parameters)
        .filter(|_| id.is_none());
    lines.extend(footnotes.flat_map(|text| wrap("", &local(text), PAGE_WIDTH)));
    if examples[0].is_some() {
        let id = id.map_or("ID".to_owned(), |_| listed[0].to_string());
        lines.push(local(say::TO_WATCH));
        lines.push(format!(
            "  malpan mistakes {game} {id} --example | malpan replay {game} --mistake {id}"
        ));
    }
    print(&join_lines(&lines))
}
