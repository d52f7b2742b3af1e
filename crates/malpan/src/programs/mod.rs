//! Finds the programs among the paths that were given: what each is for, and whose it is.

mod folder;
mod helper;
pub mod members;
mod names;
mod subject;
mod submission;

use std::path::{Path, PathBuf};

use malpan_core::Game;

use subject::{Subject, Survey};
pub use submission::{Submission, language_of};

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
    pub programs: Vec<(Submission, Option<Game>)>,
    pub left_out: Vec<(Reason, PathBuf)>,
    /// How many files of folders are judged as the given game, though they do not mention it.
    pub unmarked: usize,
}

impl Found {
    /// The programs at `paths` and in them, for `game` or else for any game.
    pub fn at(paths: &[PathBuf], game: Option<Game>) -> Self {
        let mut found = Self::default();
        for path in paths {
            if path.is_dir() {
                found.add_folder(path, game);
            } else {
                let game = game.or_else(|| subject::of_named_file(path));
                found.programs.push((Submission::File(path.clone()), game));
            }
        }
        found
    }

    fn add_folder(&mut self, folder: &Path, game: Option<Game>) {
        let (listing, before) = (folder::list(folder), self.programs.len());
        let survey = Survey::new(folder, &listing.programs);
        for path in listing.programs {
            let subject = survey.subject_of(&path);
            match subject.judged_as(game) {
                Ok(game) => {
                    self.unmarked += usize::from(subject == Subject::Unmarked);
                    self.programs.push((Submission::InFolder(path), Some(game)));
                }
                Err(reason) => self.left_out.push((reason, path)),
            }
        }
        for (path, error) in listing.unreadable {
            match game {
                Some(_) => self
                    .programs
                    .push((Submission::Unlisted(path, error), game)),
                None => self.left_out.push((Reason::Unreadable, path)),
            }
        }
        for (reason, path) in listing.others {
            let is_beside_the_point = reason <= Reason::UnknownKind
                && survey.subject_of_path(&path).judged_as(game) == Err(Reason::OtherProblem);
            let reason = if is_beside_the_point {
                Reason::OtherProblem
            } else {
                reason
            };
            self.left_out.push((reason, path));
        }
        if game.is_some() && self.programs.len() == before {
            self.programs
                .push((Submission::EmptyFolder(folder.into()), game));
        }
    }
}
