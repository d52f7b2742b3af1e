//! Has a program judged on this computer, and remembers what came of it.

mod earlier;
mod memory;
mod news;
mod outcome;

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use malpan_core::Game;
use malpan_judge::{
    Earlier, Hindrance, Host, Interface, Limits, Options, OtherProblem, Problem, Program, Report,
    SourceCode, Stage, Subject, broken_tools, game_played, on_site,
};

use crate::cache;
use crate::host::{self, Builder, NativeHost, Sandbox};
use crate::problems::{Supply, Task};
use crate::programs::Submission;
use crate::view::report::progress::Progress;
pub use earlier::Rounds;
pub use memory::Memory;
pub use news::{Change, News};
pub use outcome::Outcome;

/// All that the user has chosen and that a report depends on.
#[derive(Hash)]
pub struct Settings {
    pub budget: Duration,
    pub max_time: Option<Duration>,
    pub fix_time: Duration,
    pub seed: Option<u64>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// For a game, it is valid.
    pub only: Option<String>,
    pub withholds_cause: bool,
    pub wants_pypy: bool,
    pub lifts_sandbox: bool,
}

impl Settings {
    fn sandbox(&self) -> Sandbox {
        match self.lifts_sandbox {
            true => Sandbox::LIFTED,
            false => Sandbox::proven(),
        }
    }
}

/// A program that has been read, and the host that will run it.
pub struct Candidate {
    program: Program,
    host: NativeHost,
    pub earlier: Earlier,
}

impl Candidate {
    /// `prefix` begins the line of progress.
    pub fn open(submission: &Submission, settings: &Settings, prefix: String) -> Self {
        let (mut source, ready) = submission.open();
        if let Some(SourceCode { language, .. }) = &mut source {
            *language = host::settled(*language, settings.wants_pypy);
        }
        let is_command = matches!(submission, Submission::Command(_));
        let sandbox = match is_command {
            true => Sandbox::LIFTED,
            false => settings.sandbox(),
        };
        Self {
            earlier: Earlier::default(),
            program: Program {
                name: submission.name(),
                source,
                is_named: !matches!(submission, Submission::InFolder(_)),
            },
            host: NativeHost {
                builder: Builder::new(sandbox, submission.file_name()),
                ready,
                stays_here: is_command,
                keeps_all_output: false,
                progress: Progress::new(prefix),
                since: Instant::now(),
            },
        }
    }

    /// The game whose inputs the program answers, if that is clear.
    pub fn game(mut self) -> Result<Option<Game>, Hindrance> {
        match self.try_games() {
            Ok(None) | Err(_) if self.drops_barrier() => self.try_games(),
            found => found,
        }
    }

    pub fn judge(mut self, task: &Task, settings: &Settings, follows_moves: bool) -> Report {
        let folder = match task {
            Task::Game(game) => return self.against((*game).into(), settings, follows_moves),
            Task::Folder(folder) => folder,
        };
        self.host.keeps_all_output = true;
        self.host.announce(Stage::Building);
        let supply = Supply::open(folder, &settings.sandbox(), settings.only.as_deref());
        let problem = match &supply {
            _ if host::is_interrupted() => Err(Hindrance::Interrupted),
            Ok(supply) => Ok(supply as &dyn Problem),
            Err(hindrance) => Err(hindrance.clone()),
        };
        let other = OtherProblem {
            name: folder.name.clone(),
            title: folder.title.clone(),
            limits: folder.limits,
            least: supply.as_ref().map_or(Limits::default(), Supply::least),
            problem,
        };
        self.against(Subject::Other(&other), settings, follows_moves)
    }

    fn against(mut self, subject: Subject<'_>, settings: &Settings, follows_moves: bool) -> Report {
        let mut report = self.report(subject, settings, follows_moves);
        if report.obstacle.is_some() && self.drops_barrier() {
            report = self.report(subject, settings, follows_moves);
        }
        cache::keep_input(&mut report.record);
        report
    }

    /// Goes without the barrier if the language's tools work only so. That is decided with a
    /// program of our own, so the one that is judged has no say in it.
    fn drops_barrier(&mut self) -> bool {
        let Some(language) = self.program.source.as_ref().map(|source| source.language) else {
            return false;
        };
        let works = |host: &NativeHost| pollster::block_on(broken_tools(host, language)).is_none();
        let open = self.host.builder.sandbox().without_barrier(language);
        let Some(open) = open.filter(|_| !works(&self.host)) else {
            return false;
        };
        let open = self.host.builder.with_sandbox(open);
        let closed = std::mem::replace(&mut self.host.builder, open);
        let helps = works(&self.host);
        if !helps {
            self.host.builder = closed;
        }
        helps
    }

    fn try_games(&self) -> Result<Option<Game>, Hindrance> {
        let source = self.program.source.as_ref();
        let limits = |game: Game| {
            on_site(
                source.map(|source| source.language),
                game.facts().time_limit,
            )
        };
        pollster::block_on(async {
            let built = self
                .host
                .build(source, limits(Game::ALL[0]), &mut Vec::new())
                .await?;
            game_played(&self.host, &built, limits, &Cell::new(0)).await
        })
    }

    fn report(&self, subject: Subject<'_>, settings: &Settings, follows_moves: bool) -> Report {
        let options = Options {
            budget: settings.budget,
            max_time: settings.max_time,
            seed: settings.seed.unwrap_or_else(|| fresh_seed() % 1_000_000),
            time_limit: settings.time_limit,
            memory_limit: settings.memory_limit,
            only: settings.only.clone(),
            earlier: self.earlier.clone(),
            withholds_cause: settings.withholds_cause,
            follows_moves,
            fix_time: settings.fix_time,
            interface: Interface::Command,
        };
        pollster::block_on(malpan_judge::judge(
            &self.host,
            subject,
            &self.program,
            &options,
        ))
    }
}

/// A seed for when the user gives none.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
