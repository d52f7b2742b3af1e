//! Recognises a program that reads a file such as `input.txt` in place of standard input.

use std::path::{Component, Path, PathBuf};

use malpan_core::Puzzle;

use super::report::{Note, Problem};
use super::run::{Fault, Trial};
use super::session::Session;

/// Decides by experiment, since the code that opens the file may be switched off. If the file
/// can be written for the program, later runs get it, and its logic is judged as well.
pub fn recognise<P: Puzzle>(
    session: &mut Session<P>,
    failure: &Trial<P::Case>,
) -> Result<Option<Note>, Problem> {
    let source = &session.runner.shop.source;
    let mut names: Vec<_> = (source.file_names().take(4))
        .map(|(name, line)| (name.to_owned(), Some(line)))
        .collect();
    if names.is_empty() && failure.run.errors.contains("input.txt") {
        names.push(("input.txt".to_owned(), None));
    }
    for (name, line) in names {
        let last_part = name.rsplit(['/', '\\']).next().unwrap_or_default();
        let is_blamed = failure.fault == Some(Fault::Crash)
            && !last_part.is_empty()
            && is_missing(&failure.run.errors, last_part);
        let is_read = match within_desk(&name) {
            Some(path) => answers_from(session, path, failure, is_blamed)?,
            None => !is_blamed && ignores_stdin(session, failure)?,
        };
        if is_blamed || is_read {
            return Ok(Some(Note::ReadsFile { name, line }));
        }
    }
    Ok(None)
}

/// Whether the program, given the file, does better, and does so whatever is on standard input.
fn answers_from<P: Puzzle>(
    session: &mut Session<P>,
    path: PathBuf,
    failure: &Trial<P::Case>,
    is_blamed: bool,
) -> Result<bool, Problem> {
    let (input, limits) = (failure.case.to_string(), session.limits);
    session.runner.input_file = Some(path);
    let with_both = session.runner.alone(&input, limits)?;
    let number = with_both.last_number();
    let mut is_read = number.is_some() && number != failure.run.last_number();
    if is_read && !is_blamed {
        session.runner.withholds_stdin = true;
        let with_file = session.runner.alone(&input, limits);
        session.runner.withholds_stdin = false;
        is_read = with_file?.last_number() == number;
    }
    if !is_read {
        session.runner.input_file = None;
    }
    Ok(is_read)
}

fn is_missing(errors: &str, name: &str) -> bool {
    let signs = ["FileNotFound", "NoSuchFile", "ENOENT", "o such file"];
    (errors.lines()).any(|line| line.contains(name) && signs.iter().any(|sign| line.contains(sign)))
}

/// For a file that cannot be supplied. It may exist on the learner's machine, and C says
/// nothing if it does not.
fn ignores_stdin<P: Puzzle>(
    session: &mut Session<P>,
    failure: &Trial<P::Case>,
) -> Result<bool, Problem> {
    let Trial { run, .. } = failure;
    // Such a run could go the same way without its input for reasons of its own.
    if session.runner.shop.source.code.contains("#if") || !run.errors.is_empty() {
        return Ok(false);
    }
    let without = session.runner.alone("", session.limits)?;
    Ok(without.ending == run.ending && without.output == run.output)
}

/// The name as a path that stays inside the folder of a run, if it is one.
fn within_desk(name: &str) -> Option<PathBuf> {
    let path = Path::new(name);
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let is_inside = path.components().all(is_plain) && path.file_name().is_some();
    let is_portable =
        name.len() < 100 && !name.contains(|c: char| "\\:*?\"<>|".contains(c) || c < ' ');
    (is_inside && is_portable && !name.ends_with(['/', '.'])).then(|| path.to_owned())
}
