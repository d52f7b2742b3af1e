//! `malpan solve`.

use std::io::{self, Write};
use std::num::NonZero;
use std::process::ExitCode;
use std::thread;

use clap::{ArgMatches, Command};
use malpan_core::{Lang, Puzzle};

use super::{Outcome, Subcommand, arguments};
use crate::failure::Failure;
use crate::view::message;
use crate::{batch, source};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "solve",
    command,
    run: |matches, lang| with_puzzle!(arguments::chosen_game(matches), run(matches, lang)),
};

fn command(lang: Lang) -> Command {
    let about = lang.pick("Print the answer to an input", "입력의 정답을 출력합니다");
    arguments::command(SUBCOMMAND.name, about, lang)
        .args([arguments::game(lang), arguments::file(lang)])
        .arg(arguments::flag("batch", lang).help(lang.pick(
            "Read inputs back to back; print one answer a line",
            "여러 입력을 이어서 읽고 한 줄에 하나씩 답을 출력합니다",
        )))
        .arg(
            arguments::option("jobs", "N", lang)
                .value_parser(arguments::at_least(1, lang))
                .help(lang.pick(
                    "Threads for --batch (default: all cores)",
                    "--batch에 쓸 스레드 수 (기본값: 모든 코어)",
                )),
        )
}

fn run<P: Puzzle>(puzzle: P, matches: &ArgMatches, lang: Lang) -> Outcome {
    let source = arguments::open_file(matches)?;
    if matches.get_flag("batch") {
        if source.is_terminal() {
            source::prompt(puzzle.game(), lang);
            message::plain(if cfg!(windows) {
                lang.pick(
                    "Ctrl-Z and Enter end the batch.",
                    "끝내려면 Ctrl-Z와 Enter를 누르세요.",
                )
            } else {
                lang.pick("Ctrl-D ends the batch.", "끝내려면 Ctrl-D를 누르세요.")
            });
        }
        let jobs = match matches.get_one::<u64>("jobs") {
            Some(&jobs) => jobs.try_into().unwrap_or(usize::MAX),
            None => thread::available_parallelism().map_or(1, NonZero::get),
        };
        batch::solve(puzzle, source, jobs, lang)?;
    } else {
        let answer = puzzle.solve(&source::read_one(puzzle, source, lang)?);
        writeln!(io::stdout(), "{answer}").map_err(Failure::Print)?;
    }
    Ok(ExitCode::SUCCESS)
}
