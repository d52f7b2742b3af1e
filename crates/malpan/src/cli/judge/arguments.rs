//! The arguments of `malpan judge`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgMatches, Command, value_parser};
use malpan_core::{Game, with_puzzle};
use malpan_judge::{Language, MEGABYTE};

use crate::cli::arguments::{flag, game, number, path_option, positional, seconds};
use crate::cli::suggest;
use crate::failure::Failure;
use crate::input::{self, Stream};
use crate::judging::Settings;
use crate::problems::{Folder, Task, Tree, read_input};
use crate::programs::{Submission, language_of};
use crate::wording::{errors, help, problems};

/// The first word is a game or a path. Shells are still told of the games.
#[derive(Clone)]
struct GameOrPath;

impl TypedValueParser for GameOrPath {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        word: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        Ok(word.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            Game::ALL.into_iter().map(|game| game.number().into()),
        ))
    }
}

pub fn describe(command: Command) -> Command {
    let programs = positional("PROGRAM", help::PROGRAM).value_parser(value_parser!(PathBuf));
    let words = positional("COMMAND", help::COMMAND).value_parser(value_parser!(OsString));
    command
        .override_usage("malpan judge [OPTIONS] [GAME] <PROGRAM>...\n       malpan judge [OPTIONS] [GAME] -- <COMMAND>...")
        .args([
            game().required(false).value_parser(GameOrPath),
            programs.num_args(1..),
            words.num_args(1..).last(true).display_order(2),
            path_option("problem", "DIR", help::PROBLEM).conflicts_with_all(["problems", "reference"]),
            path_option("problems", "DIR", help::PROBLEMS).conflicts_with("reference"),
            path_option("reference", "FILE", help::REFERENCE).requires("generator"),
            path_option("generator", "FILE", help::GENERATOR).requires("reference"),
            flag("hint", help::HINT),
            flag("watch", help::WATCH).conflicts_with_all(["COMMAND", "html", "csv"]),
            flag("verbose", help::VERBOSE),
            path_option("input", "FILE", help::ONLY_INPUT),
            seconds("budget", 0.0, help::JUDGE_BUDGET),
            seconds("max-time", 0.001, help::MAX_TIME),
            seconds("fix-time", 0.0, help::FIX_TIME),
            number("seed", "S", 0, help::JUDGE_SEED),
            seconds("time-limit", 0.001, help::TIME_LIMIT),
            number("memory-limit", "MB", 1, help::MEMORY_LIMIT),
            number("member-level", "N", 1, help::MEMBER_LEVEL),
            flag("pypy", help::PYPY),
            flag("no-cache", help::NO_CACHE),
            flag("no-sandbox", help::NO_SANDBOX),
            flag("json", help::JUDGE_JSON),
            path_option("html", "OUT", help::JUDGE_HTML),
            path_option("csv", "OUT", help::CSV),
            flag("force", help::JUDGE_FORCE),
        ])
}

/// What the user has asked to have judged.
pub struct Request {
    pub task: Option<Task>,
    pub tree: Option<Tree>,
    pub paths: Vec<PathBuf>,
    pub command: Option<Submission>,
}

impl Request {
    pub fn of(matches: &ArgMatches) -> Result<Self, Failure> {
        let words = ["GAME", "PROGRAM"].map(|name| matches.get_many::<PathBuf>(name));
        let mut paths = Vec::from_iter(words.into_iter().flatten().flatten().cloned());
        let command = matches
            .get_many::<OsString>("COMMAND")
            .map(|words| Submission::Command(words.cloned().collect()));
        // A folder may be named after its game.
        let is_folder_alone =
            |first: &Path| first.is_dir() && paths.len() == 1 && command.is_none();
        let first = paths.first().filter(|first| !is_folder_alone(first));
        let refused = |cause| Err(Failure::Refused(cause, Some(errors::SEE_HELP)));
        let (given, tree) = other_problems(matches)?;
        let word = first.and_then(|first| first.to_str());
        let is_number = word.is_some_and(|own| own.parse::<u32>().is_ok());
        let game = word.and_then(Game::named);
        let named = match (word, &tree) {
            (Some(word), Some(tree)) if game.is_none() && given.is_none() && is_number => {
                let missing =
                    || Failure::Refused(problems::no_such_problem(word, tree.0.display()), None);
                // It may be a folder of programs that is named after its problem.
                let found = tree.find(word);
                if Path::new(word).exists() {
                    found
                } else {
                    Some(found.ok_or_else(missing)?)
                }
            }
            _ => game.map(Task::Game),
        };
        if named.is_some() && given.is_some() {
            return refused(errors::conflict("[GAME]", "--problem, --reference"));
        }
        paths.drain(..usize::from(named.is_some()));
        let is_stray =
            |path: &&PathBuf| !path.exists() && path.to_string_lossy().parse::<u32>().is_ok();
        if let Some(number) = paths
            .iter()
            .find(is_stray)
            .filter(|_| tree.is_some() || given.is_some())
        {
            return refused(problems::number_is_misplaced(number.display()));
        }
        if let Some(slip) = paths
            .first()
            .filter(|first| !first.exists())
            .and_then(|first| suggest::for_first_path(&first.to_string_lossy(), game))
        {
            return Err(slip);
        }
        match (&paths[..], &command) {
            ([], None) => refused(errors::missing("<PROGRAM>...")),
            ([_, ..], Some(_)) => refused(errors::conflict("<PROGRAM>...", "-- <COMMAND>...")),
            _ => Ok(Self {
                task: named.or(given),
                tree,
                paths,
                command,
            }),
        }
    }
}

/// The problem that the options give, and the tree in which others are looked up.
fn other_problems(matches: &ArgMatches) -> Result<(Option<Task>, Option<Tree>), Failure> {
    let path = |name| matches.get_one::<PathBuf>(name).cloned();
    let of_variable = std::env::var_os("MALPAN_PROBLEMS").filter(|own| !own.is_empty());
    let folders = [
        path("problem"),
        path("problems").or(of_variable.map(PathBuf::from)),
    ];
    if let Some(missing) = folders.iter().flatten().find(|own| !own.is_dir()) {
        return Err(Failure::Refused(
            problems::not_a_folder(missing.display()),
            None,
        ));
    }
    let ([problem, tree], programs) = (folders, path("reference").zip(path("generator")));
    let of_programs =
        programs.map(|(right, maker)| Task::Folder(Folder::of_programs(&right, &maker).into()));
    Ok((
        problem.as_deref().map(Task::at).or(of_programs),
        tree.map(Tree),
    ))
}

/// `games` has one item for each program.
pub fn settings(matches: &ArgMatches, games: &[Option<Task>]) -> Result<Settings, Failure> {
    let time = |name, usual| *matches.get_one(name).unwrap_or(&Duration::from_secs(usual));
    let read = |path: &PathBuf| match games {
        [first @ Some(task), others @ ..] if others.iter().all(|other| other == first) => {
            let Some(game) = task.game() else {
                return read_input(path).map_err(|cause| Failure::Refused(cause, None));
            };
            with_puzzle!(game, |puzzle| Ok(input::read_one(
                puzzle,
                Stream::open(Some(path))?
            )?
            .to_string()))
        }
        _ => Err(Failure::Refused(
            errors::INPUT_NEEDS_GAME,
            Some(suggest::naming_game()),
        )),
    };
    let megabytes = matches.get_one::<u64>("memory-limit");
    Ok(Settings {
        budget: time("budget", 3),
        max_time: matches.get_one("max-time").copied(),
        fix_time: time("fix-time", if games.len() > 1 { 0 } else { 20 }),
        seed: matches.get_one("seed").copied(),
        time_limit: matches.get_one("time-limit").copied(),
        memory_limit: megabytes.map(|megabytes| megabytes.saturating_mul(MEGABYTE)),
        only: matches.get_one("input").map(read).transpose()?,
        withholds_cause: matches.get_flag("hint"),
        wants_pypy: matches.get_flag("pypy"),
        lifts_sandbox: matches.get_flag("no-sandbox"),
    })
}

/// The words that would run one program under the same limits.
pub fn again(matches: &ArgMatches, program: &Submission) -> Vec<String> {
    let is_python = program.path().and_then(language_of) == Some(Language::Python);
    let mut words =
        Vec::from_iter((is_python && matches.get_flag("pypy")).then(|| "--pypy".to_owned()));
    words.extend(
        matches
            .get_flag("no-sandbox")
            .then(|| "--no-sandbox".to_owned()),
    );
    for (name, flag) in [
        ("time-limit", "--time-limit"),
        ("memory-limit", "--memory-limit"),
        ("COMMAND", "--"),
    ] {
        if let Some(values) = matches.get_raw(name) {
            words.push(flag.to_owned());
            words.extend(values.map(|value| value.to_string_lossy().into_owned()));
        }
    }
    words.extend(program.path().map(|_| program.name()));
    words
}
