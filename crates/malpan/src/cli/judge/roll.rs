//! Settles what will be judged, as which game, and under whose name.

use std::path::PathBuf;

use malpan_core::{Game, Text};
use malpan_judge::Hindrance;

use crate::cli::suggest;
use crate::host;
use crate::judging::{Candidate, Settings};
use crate::problems::Task;
use crate::programs::members::Group;
use crate::programs::{Found, Reason, Submission};
use crate::view::message;
use crate::wording::{errors, problems};

pub struct Roll {
    pub programs: Vec<(Submission, Task)>,
    /// Whose each program is.
    pub members: Vec<String>,
    /// Each member once, with those who have no program, in order of their names.
    pub everybody: Vec<String>,
    pub group: Group,
    /// Whether a folder was given, which may hold more programs next time.
    pub has_folder: bool,
    pub tasks: Vec<Task>,
    /// Sorted by reason.
    pub left_out: Vec<(Reason, PathBuf)>,
    /// Whether a program that was named is missing, because its game is not known.
    pub lacks_one: bool,
}

impl Roll {
    pub fn call(
        found: Found,
        paths: &[PathBuf],
        member_level: Option<usize>,
        settings: &Settings,
    ) -> Self {
        let (wanted, has_tree) = (found.programs.len(), found.has_tree);
        let with_game = |(program, game): (Submission, Option<Task>)| {
            let game = game.or_else(|| recognise(&program, settings, has_tree).map(Task::Game))?;
            Some((program, game))
        };
        let programs = Vec::from_iter(found.programs.into_iter().filter_map(with_game));
        let group = Group::of(paths, member_level);
        let members = group.members(&programs);
        let (mut everybody, mut left_out) = (Vec::new(), found.left_out);
        let absent = group.absent(paths, &programs, &members);
        for member in members.iter().chain(absent.iter().map(|(name, _)| name)) {
            if !everybody.contains(member) {
                everybody.push(member.clone());
            }
        }
        everybody.sort_by_cached_key(|member: &String| member.to_lowercase());
        left_out.extend(
            absent
                .into_iter()
                .map(|(_, folder)| (Reason::NoProgram, folder)),
        );
        left_out.sort();
        let mut tasks = Vec::from_iter(programs.iter().map(|(_, task)| task.clone()));
        tasks.sort_by_key(Task::order);
        tasks.dedup();
        Self {
            tasks,
            group,
            has_folder: paths.iter().any(|path| path.is_dir()),
            lacks_one: programs.len() < wanted,
            programs,
            members,
            everybody,
            left_out,
        }
    }
}

/// By the program's answers. Where they do not tell, the user is asked.
fn recognise(program: &Submission, settings: &Settings, has_tree: bool) -> Option<Game> {
    let ask = |cause| match has_tree {
        true => (cause, Some(problems::NAME_THE_PROBLEM)),
        false => (cause, Some(suggest::naming_game())),
    };
    let (cause, advice) = match Candidate::open(program, settings, String::new()).game() {
        Ok(Some(game)) => return Some(game),
        _ if host::is_interrupted() => return None,
        Err(Hindrance::Host { reason, advice }) => (
            reason,
            advice.or_else(|| suggest::for_missing_file(program.path()?)),
        ),
        Err(_) => ask(errors::GAME_UNKNOWN_UNBUILT),
        Ok(None) => ask(errors::GAME_UNKNOWN),
    };
    message::error(
        Text::join([Text::new(|_| program.name()), cause], ": "),
        advice,
    );
    None
}
