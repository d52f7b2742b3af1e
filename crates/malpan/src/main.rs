//! The `malpan` command.

mod cache;
mod cli;
mod failure;
mod host;
mod input;
mod judging;
mod problems;
mod programs;
mod save;
mod view;
mod wording;

use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

fn main() -> ExitCode {
    // The shells of Windows leave `*.py` to the program.
    let arguments: Vec<_> = wild::args_os().collect();
    // The judge starts copies of malpan for jobs of its own.
    match arguments.get(1).and_then(|word| word.to_str()) {
        #[cfg(unix)]
        Some(host::guard::ARGUMENT) => return host::guard::serve(),
        Some(host::probe::ARGUMENT) => return host::probe::attempt(&arguments[2..]),
        _ => {}
    }
    let began = Instant::now();
    env_logger::Builder::from_env(env_logger::Env::new().filter_or("MALPAN_LOG", "off"))
        .format(move |out, it| writeln!(out, "{:.3} {}", began.elapsed().as_secs_f64(), it.args()))
        .init();
    cli::settings::apply(&arguments);
    cli::run(&arguments).unwrap_or_else(failure::Failure::report)
}
