//! `malpan generate`.

use std::collections::HashSet;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{ArgMatches, Command};
use malpan_core::{Game, Lang, NotFound, Puzzle, Rng, say};

use super::arguments::{self, at_least, option};
use super::{Outcome, Subcommand};
use crate::failure::Failure;
use crate::view::message;

const DEFAULT_BUDGET: u64 = 30;

/// After this many repeats in a row, an answer's inputs are taken to have run out.
const MOST_REPEATS: u32 = 200;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "generate",
    command,
    run: |matches, lang| with_puzzle!(arguments::chosen_game(matches), run(matches, lang)),
};

fn command(lang: Lang) -> Command {
    let about = lang.pick(
        "Print valid random inputs",
        "조건에 맞는 입력을 무작위로 만듭니다",
    );
    arguments::command(SUBCOMMAND.name, about, lang).args([
        arguments::game(lang),
        option("count", "N", lang)
            .value_parser(at_least(0, lang))
            .help(lang.pick("How many (default: 1)", "만들 개수 (기본값: 1)")),
        option("seed", "S", lang)
            .value_parser(at_least(0, lang))
            .help(lang.pick(
                "The same seed gives the same inputs (default: a new one)",
                "같은 시드는 같은 입력을 만듭니다 (기본값: 매번 다름)",
            )),
        arguments::answer("answer", "A", lang).help(lang.pick(
            "Only inputs whose answer is A",
            "정답이 A인 입력만 만듭니다",
        )),
        option("budget", "SECONDS", lang)
            .requires("answer")
            .value_parser(at_least(0, lang))
            .help(lang.pick(
                "How long to search for each (default: 30)",
                "하나를 찾는 데 쓸 시간(초) (기본값: 30)",
            )),
    ])
}

fn run<P: Puzzle>(puzzle: P, matches: &ArgMatches, lang: Lang) -> Outcome {
    let number = |name| matches.get_one::<u64>(name).copied();
    let mut rng = Rng::new(number("seed").unwrap_or_else(arguments::fresh_seed));
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut seen, mut repeats) = (HashSet::new(), 0);
    for _ in 0..number("count").unwrap_or(1) {
        let case = match matches.get_one::<i32>("answer") {
            None => puzzle.random(&mut rng),
            Some(&answer) => loop {
                out.flush().map_err(Failure::Print)?;
                let seconds = number("budget").unwrap_or(DEFAULT_BUDGET);
                let case = search(puzzle, answer, seconds, &mut rng, lang)?;
                if repeats == MOST_REPEATS {
                    break case;
                } else if seen.insert(case.to_string()) {
                    repeats = 0;
                    break case;
                }
                repeats += 1;
                if repeats == MOST_REPEATS {
                    let count = seen.len();
                    message::note(
                        &say!(
                            lang,
                            "Only {count} different inputs with this answer were found, so the rest repeat.",
                            "이 답이 나오는 서로 다른 입력을 {count}개만 찾아서, 나머지는 중복됩니다."
                        ),
                        lang,
                    );
                }
            },
        };
        write!(out, "{case}").map_err(Failure::Print)?;
    }
    out.flush().map_err(Failure::Print)?;
    Ok(ExitCode::SUCCESS)
}

fn search<P: Puzzle>(
    puzzle: P,
    answer: i32,
    seconds: u64,
    rng: &mut Rng,
    lang: Lang,
) -> Result<P::Case, Failure> {
    // A terminal gets one line that changes; a log gets a few.
    let is_terminal = io::stderr().is_terminal();
    let interval = Duration::from_millis(if is_terminal { 100 } else { 1000 });
    let (started, mut reports) = (Instant::now(), 0);
    let found = puzzle.with_answer(answer, rng, |tried| {
        if started.elapsed() > interval * (reports + 1) {
            reports += 1;
            let text = say!(
                lang,
                "Searching for the answer {answer}: {tried} inputs tried",
                "정답이 {answer}인 입력을 찾는 중: {tried}개 시도"
            );
            if is_terminal {
                message::progress(&text)
            } else {
                message::plain(&text)
            }
        }
        started.elapsed().as_secs() < seconds
    });
    if is_terminal && reports > 0 {
        message::progress("");
    }
    found.map_err(|why| match (why, puzzle.game()) {
        (NotFound::GaveUp, _) => Failure::request(
            say!(
                lang,
                "No input with the answer {answer} was found in {seconds} s.",
                "{seconds}초 안에 정답이 {answer}인 입력을 찾지 못했습니다."
            ),
            say!(
                lang,
                "Try a larger --budget or another --seed.",
                "--budget을 늘리거나 --seed를 바꿔 보세요."
            ),
        ),
        (NotFound::Impossible, game) => Failure::request(
            say!(
                lang,
                "No input of {game} has the answer {answer}.",
                "{game}번에는 정답이 {answer}인 입력이 없습니다."
            ),
            match game {
                Game::DiceYutnori => say!(
                    lang,
                    "The answers are 113 to 284, except 115, 279, 281 and 283.",
                    "가능한 답은 113부터 284까지이고, 그중 115, 279, 281, 283은 나오지 않습니다."
                ),
                Game::NewGame | Game::NewGame2 => say!(
                    lang,
                    "The answers are 1 to 1000, and -1.",
                    "가능한 답은 1부터 1000까지와 -1입니다."
                ),
            },
        ),
    })
}
