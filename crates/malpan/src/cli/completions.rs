//! `malpan completions`.

use clap::{ArgMatches, Command, value_parser};
use clap_complete::Shell;
use malpan_core::Lang;

use super::{Outcome, SUBCOMMANDS, Subcommand, arguments, print};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "completions",
    command,
    run,
};

fn command(lang: Lang) -> Command {
    let about = lang.pick(
        "Print a completion script for a shell",
        "셸 자동 완성 스크립트를 출력합니다",
    );
    let shell = arguments::positional("SHELL", lang)
        .required(true)
        .value_parser(value_parser!(Shell));
    let shells = lang.pick(
        "bash, zsh, fish, powershell or elvish",
        "bash, zsh, fish, powershell, elvish 중 하나",
    );
    arguments::command(SUBCOMMAND.name, about, lang)
        .arg(shell.hide_possible_values(true).help(shells))
}

fn run(matches: &ArgMatches, lang: Lang) -> Outcome {
    let shell: Shell = *matches.get_one("SHELL").expect("SHELL is required");
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut super::command(SUBCOMMANDS, lang),
        "malpan",
        &mut script,
    );
    print(&String::from_utf8_lossy(&script))
}
