//! `malpan judge`.

mod arguments;
mod files;
mod results;
mod roll;
mod watch;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Once;

use clap::ArgMatches;
use malpan_core::Text;
use malpan_judge::Verdict;

use super::subcommand::{Exit, Subcommand};
use super::suggest;
use crate::failure::{Failure, INTERRUPTED};
use crate::host;
use crate::programs::Found;
use crate::view::class::left_out;
use crate::view::message;
use crate::wording::{class as say, errors, help};
use arguments::Request;
use files::Files;
use results::{Results, lists_all};
use roll::Roll;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "judge",
    about: help::JUDGE,
    arguments: arguments::describe,
    run: |matches, _| host::off_main_thread(|| run(matches)),
};

/// Signals are caught only once the arguments have been read, since `--input` may wait for typing.
static PREPARED: Once = Once::new();

fn run(matches: &ArgMatches) -> Exit {
    let request = Request::of(matches)?;
    if !matches.get_flag("watch") {
        return judge(matches, request);
    }
    let path = match &request.paths[..] {
        [only] if only.is_file() => only,
        _ => return Err(Failure::Refused(errors::WATCH_NEEDS_ONE, None)),
    };
    loop {
        let version = watch::version(path);
        watch::until_saved(path, version, || judge(matches, Request::of(matches)?))?;
        if !watch::await_save(path, version) {
            return Ok(INTERRUPTED.into());
        }
    }
}

fn judge(
    matches: &ArgMatches,
    Request {
        task,
        tree,
        paths,
        command,
    }: Request,
) -> Exit {
    let mut found = Found::at(&paths, task.as_ref(), tree.as_ref());
    found
        .programs
        .extend(command.map(|command| (command, task.clone())));
    if found.programs.is_empty() {
        found.left_out.sort();
        left_out::tell(&found.left_out, lists_all(matches));
        return Err(Failure::Refused(
            errors::NOTHING_FOUND,
            Some(suggest::naming_game()),
        ));
    }
    let games = Vec::from_iter(found.programs.iter().map(|(_, task)| task.clone()));
    let (settings, unmarked) = (arguments::settings(matches, &games)?, found.unmarked);

    PREPARED.call_once(host::prepare);
    let member_level = matches
        .get_one::<u64>("member-level")
        .map(|&own| own as usize);
    let roll = Roll::call(found, &paths, member_level, &settings);
    if roll.programs.is_empty() {
        return Ok(if host::is_interrupted() {
            INTERRUPTED
        } else {
            2
        }
        .into());
    }
    let mut results = Results {
        files: Files::prepare(matches, &roll)?,
        matches,
        settings: &settings,
        roll: &roll,
        printed: Ok(ExitCode::SUCCESS),
        obstacles: Vec::new(),
    };
    // In a folder that names its problems, a file that names none is likely to be for another.
    if let Some(task) =
        task.filter(|own| !own.name().is_empty() && (1..roll.programs.len()).contains(&unmarked))
    {
        message::note(say::unmarked(unmarked, task.name()));
    }
    let rows = match games.len() {
        1 => vec![results.one()?],
        _ => results.class()?,
    };
    for (program, (reason, advice)) in results.obstacles {
        let advice = advice.or_else(|| suggest::for_missing_file(Path::new(&program)));
        message::error(Text::join([Text::new(|_| &program), reason], ": "), advice);
    }
    // Half a class is not saved, or the files would be in the way of going on.
    if games.len() > 1 && host::is_interrupted() {
        message::note(say::GOES_ON);
    } else {
        results.files.save(&roll, &rows)?;
    }
    let has = |wanted: fn(Verdict) -> bool| rows.iter().any(|row| wanted(row.verdict));
    match results.printed {
        // A closed pipe must not turn a failure into status 0.
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ if host::is_interrupted() => Ok(INTERRUPTED.into()),
        _ if roll.lacks_one || has(|verdict| verdict == Verdict::NotJudged) => Ok(2.into()),
        _ => Ok(u8::from(has(|verdict| verdict != Verdict::Passed)).into()),
    }
}
