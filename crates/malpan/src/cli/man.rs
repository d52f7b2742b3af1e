//! `malpan man`: one page for all the commands, from the same texts as `--help`.

use clap::{Arg, Command};
use malpan_core::Lang;

use super::{SUBCOMMANDS, Subcommand, arguments, print};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "man",
    command,
    run: |_, lang| print(&page(lang)),
};

fn command(lang: Lang) -> Command {
    let about = lang.pick(
        "Print the manual page, for man to show",
        "man으로 볼 수 있는 설명서를 출력합니다",
    );
    arguments::command(SUBCOMMAND.name, about, lang)
}

fn page(lang: Lang) -> String {
    let mut malpan = super::command(SUBCOMMANDS, lang);
    malpan.build();
    let mut page = format!(
        ".TH MALPAN 1 \"\" \"malpan {}\"\n",
        env!("CARGO_PKG_VERSION")
    );
    page += &format!(
        ".SH {}\nmalpan \\- {}\n",
        lang.pick("NAME", "이름"),
        about(&malpan)
    );
    page += &format!(
        ".SH {}\n\\fBmalpan\\fR COMMAND GAME [ARGUMENT]...\n",
        lang.pick("SYNOPSIS", "사용법")
    );
    page += &format!(".SH {}\n", lang.pick("OPTIONS", "옵션"));
    page.extend(malpan.get_arguments().map(argument));

    page += &format!(".SH {}\n", lang.pick("COMMANDS", "명령"));
    for command in malpan.get_subcommands_mut() {
        let usage = command.render_usage().to_string();
        page += &format!(".SS {}\n", command.get_name());
        page.extend(
            usage
                .trim_start_matches("Usage:")
                .lines()
                .map(|line| format!("\\fB{}\\fR\n.br\n", escape(line.trim()))),
        );
        page += &format!("{}\n", about(command));
        page.extend(
            command
                .get_arguments()
                .filter(|argument| !argument.is_global_set())
                .map(argument),
        );
    }

    page += &format!(".SH \"{}\"\n", lang.pick("EXIT STATUS", "종료 코드"));
    let statuses = [
        (
            0,
            lang.pick(
                "Done; every judged program passed",
                "완료. 채점한 프로그램이 모두 통과함",
            ),
        ),
        (
            1,
            lang.pick("A judged program failed", "채점한 프로그램이 틀림"),
        ),
        (
            2,
            lang.pick(
                "Bad usage, bad input or a missing compiler",
                "잘못된 사용법이나 입력, 또는 컴파일러 없음",
            ),
        ),
        (130, lang.pick("Interrupted", "중단됨")),
    ];
    page.extend(statuses.map(|(status, meaning)| format!(".TP\n{status}\n{meaning}\n")));
    page
}

fn about(command: &Command) -> String {
    escape(
        &command
            .get_about()
            .map(ToString::to_string)
            .unwrap_or_default(),
    )
}

fn argument(argument: &Arg) -> String {
    let help = argument
        .get_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    format!(
        ".TP\n\\fB{}\\fR\n{}\n",
        escape(&argument.to_string()),
        escape(&help).replace('\n', "\n.br\n")
    )
}

/// `\&` keeps a line that begins with a dot or a quote from being a request.
fn escape(text: &str) -> String {
    format!("\\&{}", text.replace('\\', "\\e").replace('-', "\\-"))
}
