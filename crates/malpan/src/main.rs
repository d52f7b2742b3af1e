//! The `malpan` command.

mod batch;
mod cli;
mod failure;
mod judge;
mod save;
mod source;
mod view;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let lang = cli::settings::apply(&arguments);
    cli::run(&arguments, lang).unwrap_or_else(|failure| failure.report(lang))
}
