//! `malpan replay`.

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgAction, ArgMatches, Command, value_parser};
use malpan_core::mistakes::Model;
use malpan_core::replay::Replay;
use malpan_core::{Lang, Puzzle, say};

use super::arguments::{self, flag, option};
use super::{Outcome, Subcommand, print};
use crate::failure::Failure;
use crate::view::text::join_lines;
use crate::view::{message, mistakes, page, player, transcript};
use crate::{save, source};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "replay",
    command,
    run: |matches, lang| with_puzzle!(arguments::chosen_game(matches), run(matches, lang)),
};

fn command(lang: Lang) -> Command {
    let about = lang.pick(
        "Show every move and the rule behind it",
        "모든 이동과 그 이유가 되는 규칙을 보여 줍니다",
    );
    arguments::command(SUBCOMMAND.name, about, lang).args([
        arguments::game(lang),
        arguments::file(lang),
        option("turns", "A..B", lang)
            .value_parser(move |text: &str| turns(text, lang))
            .help(lang.pick(
                "Only these turns (17825: dice): 3..7, 3.., ..7 or 3",
                "이 턴(17825번은 주사위)만 보여 줍니다: 3..7, 3.., ..7, 3",
            )),
        option("mistake", "ID", lang)
            .action(ArgAction::Append)
            .help(lang.pick(
                "Show the game with this mistake too; twice for a pair",
                "이 실수를 한 게임도 함께 보여 줍니다 (두 번까지)",
            )),
        arguments::answer("got", "N", lang)
            .conflicts_with_all(["mistake", "turns", "states", "json", "html"])
            .help(lang.pick(
                "List the mistakes that would print N",
                "N을 출력하게 만드는 실수를 찾습니다",
            )),
        flag("text", lang)
            .conflicts_with_all(["json", "html"])
            .help(lang.pick(
                "Plain text, even in a terminal",
                "터미널에서도 일반 텍스트로 출력합니다",
            )),
        flag("states", lang)
            .conflicts_with_all(["json", "html"])
            .help(lang.pick(
                "Only the state after each move, to compare with your own",
                "이동마다 상태만 한 줄씩 출력합니다 (내 출력과 비교할 때)",
            )),
        flag("json", lang)
            .conflicts_with("html")
            .help(lang.pick("Print JSON", "JSON으로 출력합니다")),
        option("html", "OUT", lang)
            .value_parser(value_parser!(PathBuf))
            .help(lang.pick(
                "Save a web page that works offline",
                "인터넷 없이 열리는 웹 페이지로 저장합니다",
            )),
        flag("force", lang)
            .requires("html")
            .help(lang.pick("Replace OUT if it exists", "OUT이 이미 있으면 덮어씁니다")),
    ])
}

fn turns(text: &str, lang: Lang) -> Result<RangeInclusive<u32>, &'static str> {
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
        _ => Err(lang.pick(
            "Give the first and the last turn, as in 3..7.",
            "3..7처럼 처음 턴과 마지막 턴을 지정하세요.",
        )),
    }
}

fn run<P: Puzzle>(puzzle: P, matches: &ArgMatches, lang: Lang) -> Outcome {
    let ids = matches.get_many::<String>("mistake");
    let model = ids
        .map(|ids| arguments::model(puzzle.game(), ids, lang))
        .transpose()?;
    let (html, force) = (
        matches.get_one::<PathBuf>("html"),
        matches.get_flag("force"),
    );
    if let Some(path) = html {
        save::check_free(path, force, lang)?;
    }
    let case = source::read_one(puzzle, arguments::open_file(matches)?, lang)?;
    if let Some(&got) = matches.get_one::<i32>("got") {
        let models = Model::printing(puzzle, &case, got);
        return print(&join_lines(&mistakes::suspects(
            puzzle.game(),
            puzzle.solve(&case),
            got,
            &models,
            lang,
        )));
    }

    let mut replay = puzzle.replay(&case, model.as_ref());
    if let Some(turns) = matches.get_one::<RangeInclusive<u32>>("turns") {
        select(&mut replay, turns.clone(), lang)?;
    }
    if let Some(path) = html {
        save::file(path, page::html(&replay, &[], lang).as_bytes(), force, lang)?;
        let name = path.display();
        message::plain(&say!(
            lang,
            "Saved {name}. Open it in a browser.",
            "{name}에 저장했습니다. 브라우저로 열어 보세요."
        ));
        Ok(ExitCode::SUCCESS)
    } else if matches.get_flag("json") {
        print(&(replay.to_json() + "\n"))
    } else if matches.get_flag("states") {
        print(&join_lines(&transcript::states(&replay)))
    } else if matches.get_flag("text") || !can_play() {
        print(&join_lines(&transcript::lines(&replay, lang)))
    } else {
        player::play(&replay, lang)
            .map(ExitCode::from)
            .map_err(Failure::Print)
    }
}

fn can_play() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn select(replay: &mut Replay, turns: RangeInclusive<u32>, lang: Lang) -> Result<(), Failure> {
    let last = replay.last_turn;
    if *turns.start() > last {
        let message = say!(
            lang,
            "This replay stops after turn {last}.",
            "이 재생은 {last}번째 턴까지만 있습니다."
        );
        return Err(Failure::request(
            message,
            replay.run.outcome.text.get(lang).to_owned(),
        ));
    }
    replay.keep_turns(turns);
    Ok(())
}
