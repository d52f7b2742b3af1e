//! `malpan rules`.

use clap::Command;
use malpan_core::{Lang, Puzzle};

use super::{Outcome, Subcommand, arguments, print};
use crate::view::lessons;
use crate::view::text::join_lines;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "rules",
    command,
    run: |matches, lang| with_puzzle!(arguments::chosen_game(matches), run(lang)),
};

fn command(lang: Lang) -> Command {
    let about = lang.pick(
        "Explain a game and its input, with pictures",
        "게임의 규칙과 입력을 그림과 함께 설명합니다",
    );
    arguments::command(SUBCOMMAND.name, about, lang).arg(arguments::game(lang))
}

fn run<P: Puzzle>(puzzle: P, lang: Lang) -> Outcome {
    print(&join_lines(&lessons::lines(
        puzzle.game(),
        &puzzle.lessons(),
        lang,
    )))
}
