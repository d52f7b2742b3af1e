//! What a report is made from: what was asked, and what the stages have found.

use std::time::Duration;

use malpan_core::diagnosis::Diagnosis;
use malpan_core::mistakes::{Mistake, Model};
use malpan_core::unstable::Feature;
use serde::{Deserialize, Serialize};

use super::subject::Subject;
use super::types::Report;
use crate::explain::design::Design;
use crate::explain::line::Followed;
use crate::explain::moves::{Traced, Untraced};
use crate::explain::other_game::OtherGame;
use crate::explain::overrun::Overrun;
use crate::explain::shared::{Counts, Shared};
use crate::explain::slowness::Slowness;
use crate::fix::{Fix, NoFix, Partial, Repair};
use crate::program::edit::Draft;
use crate::program::source::SourceCode;
use crate::run::host::{Confinement, Distrust, Execution, Hindrance, Limits};
use crate::run::note::Note;
use crate::run::trial::Trial;
use crate::search::Search;
use crate::wording::Interface;

/// What there is to judge.
pub struct Program {
    /// As the user gave it.
    pub name: String,
    /// An executable or a command has none.
    pub source: Option<SourceCode>,
    /// False if it was only found in a folder.
    pub is_named: bool,
}

/// What the last judging of the same file has found.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Earlier {
    /// The inputs that it has failed, the latest first.
    pub inputs: Vec<String>,
    pub mistakes: Vec<String>,
    /// If not, there is nothing to tell.
    pub has_changed: bool,
}

#[derive(Clone)]
pub struct Options {
    /// How long fresh inputs are tried after the suite.
    pub budget: Duration,
    /// How long all else may take. No run is started after that. By default, the suite is finished.
    pub max_time: Option<Duration>,
    pub seed: u64,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// The one input to run, in place of a search. It must be valid.
    pub only: Option<String>,
    pub earlier: Earlier,
    pub withholds_cause: bool,
    /// Whether to look for all that a page can show. A table has room only for a mistake's name,
    /// or else for the first wrong move.
    pub follows_moves: bool,
    /// How long a fix is searched for.
    pub fix_time: Duration,
    pub interface: Interface,
}

/// Only `judging.rs` and `stages.rs` write here.
pub struct Findings<'a> {
    pub subject: Subject<'a>,
    pub program: &'a Program,
    pub options: &'a Options,
    pub is_confined: bool,
    pub notes: Vec<Note>,
    pub search: Search,
    /// How many games of a few dice a copy has played rightly.
    pub short_games: usize,
    pub failure: Option<Failure>,
    pub hindrance: Option<Hindrance>,
}

/// The failure to report, and what explains it.
pub struct Failure {
    pub trial: Trial,
    pub cause: Cause,
    pub other_game: Option<OtherGame>,
    pub traced: Option<Result<Traced, Untraced>>,
    pub followed: Option<Followed>,
    pub slowness: Option<Slowness>,
    /// A mistake that explains the reported input, where none explains them all.
    pub on_this_input: Option<Mistake>,
    pub overruns: Vec<Overrun>,
    /// Whether the program was seen to stay inside its arrays.
    pub is_in_bounds: bool,
    /// If nothing is printed: the lines of the prints that are reached, and of all.
    pub prints: Option<[Vec<usize>; 2]>,
    /// The report on the program with the edits that only help.
    pub remaining: Option<Box<Report>>,
    /// The lines that seem to hold the wrong entries of a typed-in board.
    pub wrong_entries: Vec<usize>,
    /// The line that a traceback names.
    pub crash_line: Option<usize>,
    pub repair: Option<Result<Repair, Distrust>>,
    pub shared: Option<Shared>,
    /// Whether a stage has panicked.
    pub has_lost_stage: bool,
}

pub enum Cause {
    /// Nobody has looked, or the run speaks for itself.
    Unsought,
    /// The file that the program reads is the whole reason.
    OwnFile,
    /// The answers are wrong, but no known mistake predicts them.
    Unknown,
    Named(Diagnosis),
    /// These fit all that was seen, but there was no time to test them.
    Suspected(Vec<Model>),
    Design(Design),
    /// More entries of a typed-in board are wrong than a model can hold.
    Board(Vec<Mistake>),
    /// Another run of the same input, which went differently.
    Varies(Execution),
}

impl Program {
    /// With these changes to its source.
    pub(crate) fn with(&self, draft: &Draft) -> Self {
        let source = self
            .source
            .as_ref()
            .map(|own| own.copy(&draft.text(), own.purpose));
        Self {
            name: self.name.clone(),
            source,
            is_named: self.is_named,
        }
    }
}

impl<'a> Findings<'a> {
    pub fn new(
        subject: Subject<'a>,
        program: &'a Program,
        options: &'a Options,
        runs: Confinement,
    ) -> Self {
        Self {
            subject,
            program,
            options,
            is_confined: runs == Confinement::Proven,
            notes: Vec::new(),
            search: Search::default(),
            short_games: 0,
            failure: None,
            hindrance: None,
        }
    }

    pub fn source(&self) -> Option<&'a SourceCode> {
        self.program.source.as_ref()
    }

    pub fn limits(&self) -> Limits {
        self.limits_as(self.subject)
    }

    pub fn limits_as(&self, subject: Subject<'_>) -> Limits {
        let language = self.program.source.as_ref().map(|source| source.language);
        let usual = subject.limits(language);
        Limits {
            cpu: self.options.time_limit.unwrap_or(usual.cpu),
            memory: self.options.memory_limit.unwrap_or(usual.memory),
        }
    }

    /// A missing `return` is a likely cause, so it is told only of a failure that has no other.
    pub fn told_notes(&self) -> impl Iterator<Item = &Note> {
        let is_open = self.failure.is_some() && !matches!(self.cause(), Cause::Named(_));
        let is_wanted = is_open && !self.options.withholds_cause;
        (self.notes.iter()).filter(move |note| is_wanted || !matches!(note, Note::MissingReturn(_)))
    }

    /// The cause as far as it may be told.
    pub fn cause(&self) -> &Cause {
        let is_secret = |own: &&Cause| !matches!(own, Cause::OwnFile | Cause::Varies(_));
        let cause = self.failure.as_ref().map(|failure| &failure.cause);
        let told = cause.filter(|own| !self.options.withholds_cause || !is_secret(own));
        told.unwrap_or(&Cause::Unsought)
    }
}

impl Failure {
    pub fn new(trial: Trial, cause: Cause) -> Self {
        Self {
            trial,
            cause,
            other_game: None,
            traced: None,
            followed: None,
            slowness: None,
            on_this_input: None,
            overruns: Vec::new(),
            is_in_bounds: false,
            prints: None,
            remaining: None,
            wrong_entries: Vec::new(),
            crash_line: None,
            repair: None,
            shared: None,
            has_lost_stage: false,
        }
    }

    pub fn is_unexplained(&self) -> bool {
        matches!(self.cause, Cause::Unsought | Cause::Unknown)
    }

    /// Whether it comes the same way each time, and from the logic of a program for this game.
    pub fn is_of_logic(&self) -> bool {
        !matches!(self.cause, Cause::Varies(_) | Cause::OwnFile)
            && self.other_game.is_none_or(|other| other.has_same_inputs)
    }

    pub fn trace(&self) -> Option<&Traced> {
        self.traced.as_ref()?.as_ref().ok()
    }

    pub fn hinted_lines(&self) -> impl Iterator<Item = usize> {
        let of_moves = self
            .trace()
            .into_iter()
            .flat_map(|own| own.hints.iter().map(|hint| hint.0));
        let of_die = self
            .followed
            .iter()
            .flat_map(|own| own.hints.iter().map(|hint| hint.0));
        let of_time = self
            .slowness
            .iter()
            .flat_map(|own| own.lines.iter().copied());
        (self.overruns.iter().map(|own| own.line))
            .chain(of_moves)
            .chain(of_die)
            .chain(of_time.filter(|_| !self.trial.is_wrong_answer()))
    }

    /// Whether a mistake, a move or a fix tells what is wrong.
    pub fn is_told(&self) -> bool {
        let has_move = self.trace().is_some_and(Traced::names_a_move) || self.followed.is_some();
        !self.is_unexplained()
            || self.fix().is_some()
            || self.partial().is_some()
            || has_move
            || !self.overruns.is_empty()
    }

    /// A search for a fix that has found none.
    pub fn no_fix(&self) -> Option<&NoFix> {
        self.repair.as_ref()?.as_ref().ok()?.as_ref().err()
    }

    pub fn partial(&self) -> Option<&Partial> {
        self.no_fix()?.partial.as_ref()
    }

    pub fn feature(&self) -> Option<(&Feature, Counts)> {
        match self.shared.as_ref()? {
            Shared::Feature(feature, counts) => Some((feature, *counts)),
            Shared::EveryInput => None,
        }
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.repair.as_ref()?.as_ref().ok()?.as_ref().ok()
    }
}

impl Cause {
    pub fn mistakes(&self) -> &[Mistake] {
        match self {
            Self::Named(diagnosis) => diagnosis.model.mistakes(),
            Self::Board(entries) => entries,
            _ => &[],
        }
    }
}
