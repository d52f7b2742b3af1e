//! `malpan generate`.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use indicatif::{ProgressBar, ProgressFinish};
use malpan_core::unstable::Shape;
use malpan_core::{Game, NotFound, Puzzle, Rng};

use super::arguments::{answer, game, number, option};
use super::subcommand::{Exit, Subcommand, for_game};
use crate::failure::Failure;
use crate::judging::fresh_seed;
use crate::view::message;
use crate::wording::{errors, help, local};

const DEFAULT_BUDGET: f64 = 30.0;

/// After this many repeats in a row, an answer's inputs are taken to have run out.
const MOST_REPEATS: u32 = 200;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "generate",
    about: help::GENERATE,
    arguments,
    run: for_game!(run),
};

fn arguments(command: Command) -> Command {
    command.args([
        game(),
        number("count", "N", 0, help::COUNT),
        number("seed", "S", 0, help::GENERATE_SEED),
        number("size", "N", 0, help::SIZE),
        number("pieces", "K", 0, help::PIECES),
        answer("answer", "A", help::ANSWER),
        option("budget", "SECONDS", help::GENERATE_BUDGET)
            .value_parser(budget)
            .requires("answer"),
    ])
}

fn budget(text: &str) -> Result<f64, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.0..f64::INFINITY).contains(seconds));
    seconds.ok_or_else(|| local(errors::ANY_SECONDS))
}

fn shape(game: Game, matches: &ArgMatches) -> Result<Shape, Failure> {
    let chosen = |index: usize, name| {
        let Some(&value) = matches.get_one::<u64>(name) else {
            return Ok(None);
        };
        let flag = format!("--{name}");
        let cause = match game.facts().shapes.as_ref().map(|shapes| &shapes[index]) {
            None => errors::no_shape(flag, game),
            Some(allowed) => match u8::try_from(value) {
                Ok(value) if allowed.contains(&value) => return Ok(Some(value)),
                _ => errors::out_of_range(flag, value, allowed.start(), allowed.end()),
            },
        };
        Err(Failure::Refused(cause, None))
    };
    Ok(Shape {
        size: chosen(0, "size")?,
        pieces: chosen(1, "pieces")?,
    })
}

fn run(puzzle: impl Puzzle, matches: &ArgMatches) -> Exit {
    let number = |name| matches.get_one::<u64>(name).copied();
    let shape = shape(puzzle.game(), matches)?;
    let seconds = *matches.get_one("budget").unwrap_or(&DEFAULT_BUDGET);
    let mut rng = Rng::new(number("seed").unwrap_or_else(fresh_seed));
    let mut out = BufWriter::new(io::stdout().lock());
    let mut seen = Some(HashSet::new());
    for _ in 0..number("count").unwrap_or(1) {
        let input = match matches.get_one::<i32>("answer") {
            None => puzzle.random_case(shape, &mut rng).to_string(),
            Some(&answer) => {
                out.flush().map_err(Failure::Print)?;
                unseen(&mut seen, || {
                    search(puzzle, answer, shape, seconds, &mut rng)
                })?
            }
        };
        out.write_all(input.as_bytes()).map_err(Failure::Print)?;
    }
    out.flush().map_err(Failure::Print)?;
    Ok(ExitCode::SUCCESS)
}

/// An input that is not in `seen`. Once there seem to be no more, `seen` is given up.
fn unseen(
    seen: &mut Option<HashSet<String>>,
    mut next: impl FnMut() -> Result<String, Failure>,
) -> Result<String, Failure> {
    if let Some(inputs) = seen {
        for _ in 0..MOST_REPEATS {
            let input = next()?;
            if inputs.insert(input.clone()) {
                return Ok(input);
            }
        }
        message::note(errors::inputs_repeat(inputs.len()));
        *seen = None;
    }
    next()
}

fn search(
    puzzle: impl Puzzle,
    answer: i32,
    shape: Shape,
    seconds: f64,
    rng: &mut Rng,
) -> Result<String, Failure> {
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let found = puzzle.case_with_answer(answer, shape, rng, |tried| {
        progress.set_message(local(errors::searching(answer, tried)));
        progress.elapsed().as_secs_f64() < seconds
    });
    found.map(|case| case.to_string()).map_err(|why| match why {
        NotFound::GaveUp => Failure::Refused(
            errors::not_found(answer, seconds),
            Some(errors::SEARCH_LONGER),
        ),
        NotFound::Impossible => {
            let possible = puzzle.game().facts().advice.possible_answers.clone();
            Failure::Refused(errors::impossible(puzzle.game(), answer), Some(possible))
        }
    })
}
