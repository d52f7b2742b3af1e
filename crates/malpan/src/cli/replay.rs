//! `malpan replay`.

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgAction, ArgMatches, Command};
use malpan_core::Puzzle;
use malpan_core::mistakes::Model;
use malpan_core::replay::{Frame, Replay};

use super::arguments::{answer, file, flag, game, model, open_file, option, path_option};
use super::subcommand::{Exit, Subcommand, for_game, print};
use crate::failure::Failure;
use crate::view::text::join_lines;
use crate::view::{message, mistakes, page, player, transcript};
use crate::wording::{errors, help, local};
use crate::{input, save};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "replay",
    about: help::REPLAY,
    arguments,
    run: for_game!(run),
};

fn arguments(command: Command) -> Command {
    command.args([
        game(),
        file(),
        option("turns", "A..B", help::TURNS).value_parser(turns),
        option("at", "TURN:PIECE", help::AT)
            .value_parser(turn_and_piece)
            .conflicts_with_all(["turns", "got", "json", "html"]),
        option("mistake", "ID", help::MISTAKE).action(ArgAction::Append),
        answer("got", "N", help::GOT)
            .conflicts_with_all(["mistake", "turns", "states", "json", "html"]),
        option("play", "PIECES", help::PLAY)
            .value_parser(pieces)
            .conflicts_with_all(["mistake", "got", "at", "turns"]),
        flag("text", help::TEXT).conflicts_with_all(["json", "html"]),
        flag("states", help::STATES).conflicts_with_all(["json", "html"]),
        flag("json", help::REPLAY_JSON).conflicts_with("html"),
        path_option("html", "OUT", help::REPLAY_HTML),
        flag("force", help::REPLAY_FORCE).requires("html"),
    ])
}

fn turns(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let bound = |text: &str, open| {
        if text.is_empty() {
            Some(open)
        } else {
            text.parse().ok()
        }
    };
    match (bound(first, 0), bound(last, u32::MAX)) {
        (Some(first), Some(last)) if first <= last && !text.is_empty() => Ok(first..=last),
        _ => Err(local(errors::TURN_RANGE)),
    }
}

fn turn_and_piece(text: &str) -> Result<(u32, u8), String> {
    let numbers = text
        .split_once(':')
        .and_then(|(turn, piece)| turn.parse().ok().zip(piece.parse().ok()));
    numbers.ok_or_else(|| local(errors::TURN_AND_PIECE))
}

/// As a program prints them: `1 1 2`, `[0, 0, 1]` or `112`.
fn pieces(text: &str) -> Result<Vec<u8>, String> {
    let digits = text
        .chars()
        .filter(|c| !c.is_whitespace() && !",[](){}".contains(*c));
    let pieces: Option<Vec<_>> = digits.map(|digit| Some(digit.to_digit(5)? as u8)).collect();
    let is_line = |pieces: &Vec<u8>| {
        (1..=10).contains(&pieces.len()) && !(pieces.contains(&0) && pieces.contains(&4))
    };
    pieces
        .filter(is_line)
        .ok_or_else(|| local(errors::PIECES_TO_PLAY))
}

fn claimed<P: Puzzle>(
    puzzle: P,
    case: &P::Case,
    pieces: &[u8],
) -> Result<(Replay, usize), Failure> {
    let is_from_zero = pieces.contains(&0);
    let pieces = Vec::from_iter(pieces.iter().map(|piece| piece + u8::from(is_from_zero)));
    let claimed =
        Replay::claimed(puzzle, case, &pieces).ok_or(Failure::Refused(errors::NO_CHOICES, None))?;
    if is_from_zero {
        message::note(errors::PIECES_FROM_ZERO);
    }
    Ok(claimed)
}

/// The index of a move among the frames of either game.
fn frame_of(replay: &Replay, (turn, piece): (u32, u8)) -> Result<usize, Failure> {
    let mut runs = [&replay.run]
        .into_iter()
        .chain(replay.mistaken.iter().map(|mistaken| &mistaken.run));
    let is_it = |frame: &Frame| (frame.turn, frame.piece) == (turn, Some(piece));
    runs.find_map(|run| run.frames.iter().position(is_it))
        .ok_or_else(|| {
            Failure::Refused(
                errors::no_such_move(turn, piece),
                Some(replay.run.outcome.text.clone()),
            )
        })
}

fn run(puzzle: impl Puzzle, matches: &ArgMatches) -> Exit {
    let model = (matches
        .get_many::<String>("mistake")
        .map(|ids| model(puzzle.game(), ids)))
    .transpose()?;
    let (html, force) = (
        matches.get_one::<PathBuf>("html"),
        matches.get_flag("force"),
    );
    let in_use = Vec::from_iter(matches.get_one::<PathBuf>("FILE").map(PathBuf::as_path));
    save::prepare(html, force, &in_use)?;
    let case = input::read_one(puzzle, open_file(matches)?)?;
    if let Some(&got) = matches.get_one::<i32>("got") {
        let models = Model::printing(puzzle, &case, got);
        return print(&join_lines(&mistakes::suspects(
            puzzle.game(),
            puzzle.solve(&case),
            got,
            &models,
        )));
    }

    let (mut replay, opening) = match matches.get_one::<Vec<u8>>("play") {
        Some(pieces) => {
            claimed(puzzle, &case, pieces).map(|(replay, frame)| (replay, Some(frame)))?
        }
        None => (puzzle.replay(&case, model.as_ref()), None),
    };
    if let Some(turns) = matches.get_one::<RangeInclusive<u32>>("turns") {
        if *turns.start() > replay.last_turn {
            return Err(Failure::Refused(
                errors::replay_stops(replay.last_turn),
                Some(replay.run.outcome.text),
            ));
        }
        replay.keep_turns(turns.clone());
    }
    let can_play =
        io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let plays = can_play && !matches.get_flag("text") && !matches.get_flag("states");
    let at = matches.get_one::<(u32, u8)>("at").copied();
    let frame = at.map(|at| frame_of(&replay, at)).transpose()?;
    if let Some((turn, _)) = at.filter(|_| !plays) {
        replay.keep_turns(turn..=turn);
    }
    if let Some(path) = html {
        save::file(path, &page::game(Some(&replay), None), force)?;
        message::plain(errors::saved_page(path.display()));
        Ok(ExitCode::SUCCESS)
    } else if matches.get_flag("json") {
        print(&crate::view::json::line(&replay.to_json()))
    } else if matches.get_flag("states") {
        print(&join_lines(&transcript::states(&replay)))
    } else if !plays {
        print(&join_lines(&transcript::lines(&replay)))
    } else {
        player::play(&replay, frame.or(opening))
            .map(ExitCode::from)
            .map_err(Failure::Print)
    }
}
