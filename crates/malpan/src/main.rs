//! The `malpan` command.

mod cli;
mod failure;
mod host;
mod input;
mod judging;
mod programs;
mod save;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod startup;
mod view;
mod wording;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    #[cfg(unix)]
    if arguments
        .get(1)
        .is_some_and(|word| word == host::guard::ARGUMENT)
    {
        host::guard::serve();
        return ExitCode::SUCCESS;
    }
    cli::settings::apply(&arguments);
    cli::run(&arguments).unwrap_or_else(failure::Failure::report)
}
