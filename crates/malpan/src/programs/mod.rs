//! Finds the programs among the paths that were given: what each is for, and whose it is.

mod folder;
mod helper;
pub mod members;
mod names;
mod person;
mod subject;
mod submission;

use std::path::{Path, PathBuf};

use crate::problems::{Task, Tree};
pub use names::own_name;
use subject::{Subject, Survey};
pub use submission::{Submission, language_of, read_source};

/// Why a file in a folder is not judged. Those that may be somebody's lost work come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// A member's folder.
    NoProgram,
    Misnamed,
    Archive,
    Executable,
    UnknownKind,
    Unreadable,
    Link,
    SeveralGames,
    MaybeDay,
    Unmarked,
    Helper,
    ProblemOrDay,
    OtherProblem,
    NotCode,
    MadeByTools,
}

#[derive(Default)]
pub struct Found {
    /// A file that was named has no game yet if neither its path nor its header gives one.
    pub programs: Vec<(Submission, Option<Task>)>,
    pub left_out: Vec<(Reason, PathBuf)>,
    /// How many files of folders are judged as the given game, though they do not mention it.
    pub unmarked: usize,
    /// Whether other problems than the games could be looked up.
    pub has_tree: bool,
}

impl Found {
    /// The programs at `paths` and in them, for `task` or else for any that is known.
    pub fn at(paths: &[PathBuf], task: Option<&Task>, tree: Option<&Tree>) -> Self {
        let mut found = Self {
            has_tree: tree.is_some(),
            ..Self::default()
        };
        for path in paths {
            if path.is_dir() {
                found.add_folder(path, task, tree);
            } else {
                let of_game = || subject::of_named_file(path).map(Task::Game);
                let of_tree =
                    || tree?.find(&subject::problem_named(path, &names::names_in(path), None)?);
                let task = task.cloned().or_else(of_game).or_else(of_tree);
                found.programs.push((Submission::File(path.clone()), task));
            }
        }
        found
    }

    fn add_folder(&mut self, folder: &Path, given: Option<&Task>, tree: Option<&Tree>) {
        let (listing, before) = (folder::list(folder), self.programs.len());
        let survey = Survey::new(folder, &listing.programs);
        let task_of = |subject: &Subject, path: &Path| {
            let is_other = matches!(subject, Subject::OtherProblem | Subject::OtherProblemOrDay);
            let number = || {
                survey
                    .problem_of(path, given.map(Task::name))
                    .filter(|_| is_other)
            };
            match given {
                Some(task @ Task::Folder(_)) => match subject {
                    Subject::Helper => Err(Reason::Helper),
                    Subject::Unmarked => Ok(task.clone()),
                    _ if number().as_deref() == Some(task.name()) => Ok(task.clone()),
                    _ => Err(Reason::OtherProblem),
                },
                _ => (subject
                    .judged_as(given.and_then(Task::game))
                    .map(Task::Game))
                .or_else(|reason| {
                    let known = tree
                        .filter(|_| given.is_none())
                        .and_then(|own| own.find(&number()?));
                    let may_be_day =
                        tree.is_some() && given.is_none() && *subject == Subject::OtherProblemOrDay;
                    known.ok_or(if may_be_day { Reason::MaybeDay } else { reason })
                }),
            }
        };
        for path in listing.programs {
            let subject = survey.subject_of(&path);
            match task_of(&subject, &path) {
                Ok(task) => {
                    self.unmarked += usize::from(subject == Subject::Unmarked);
                    self.programs.push((Submission::InFolder(path), Some(task)));
                }
                Err(reason) => self.left_out.push((reason, path)),
            }
        }
        for (path, error) in listing.unreadable {
            match given {
                Some(_) => {
                    (self.programs).push((Submission::Unlisted(path, error), given.cloned()))
                }
                None => self.left_out.push((Reason::Unreadable, path)),
            }
        }
        for (reason, path) in listing.others {
            let is_beside_the_point = reason <= Reason::UnknownKind
                && task_of(&survey.subject_of_path(&path), &path) == Err(Reason::OtherProblem);
            let reason = if is_beside_the_point {
                Reason::OtherProblem
            } else {
                reason
            };
            self.left_out.push((reason, path));
        }
        if given.is_some() && self.programs.len() == before {
            (self.programs).push((Submission::EmptyFolder(folder.into()), given.cloned()));
        }
    }
}
