//! The `malpan` command.

mod cli;
mod failure;
mod host;
mod input;
mod judging;
mod programs;
mod save;
mod view;
mod wording;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    // The judge starts copies of malpan for jobs of its own.
    match arguments.get(1).and_then(|word| word.to_str()) {
        #[cfg(unix)]
        Some(host::guard::ARGUMENT) => return host::guard::serve(),
        Some(host::probe::ARGUMENT) => return host::probe::attempt(&arguments[2..]),
        _ => {}
    }
    env_logger::init_from_env(env_logger::Env::new().filter_or("MALPAN_LOG", "off"));
    cli::settings::apply(&arguments);
    cli::run(&arguments).unwrap_or_else(failure::Failure::report)
}
