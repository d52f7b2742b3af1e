//! Guesses the command that was meant, and spells it out whole, so that it can be pasted.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use malpan_core::mistakes::{Error, Mistake, Model};
use malpan_core::unstable::games_mentioned;
use malpan_core::{Game, Text};

use crate::failure::Failure;
use crate::programs::language_of;
use crate::view::shell;
use crate::wording::errors as say;

/// What other tools call our commands.
const SYNONYMS: [(&str, &str); 8] = [
    ("check", "judge"),
    ("grade", "judge"),
    ("run", "judge"),
    ("test", "judge"),
    ("채점", "judge"),
    ("answer", "solve"),
    ("play", "replay"),
    ("random", "generate"),
];

/// Commands that build or run a source file, whether or not they are installed.
const RUNNERS: &str =
    "python python3 py pypy pypy3 node java javac gcc g++ clang clang++ go rustc kotlinc";

fn typed() -> Vec<String> {
    let words = std::env::args_os().skip(1);
    words
        .map(|word| word.to_string_lossy().into_owned())
        .collect()
}

fn meant(words: impl IntoIterator<Item: AsRef<str>>) -> Text {
    say::did_you_mean(shell::command(words))
}

fn is_source(word: &str) -> bool {
    language_of(Path::new(word)).is_some()
}

/// What was typed, with other words for `old`. A flag may have its value joined on with `=`.
pub fn replacing(old: &str, new: &[&str]) -> Text {
    let mut words = Vec::from_iter(typed().into_iter().flat_map(
        |word| match word.split_once('=') {
            Some((flag, value)) if flag.starts_with("--") => {
                vec![flag.to_owned(), value.to_owned()]
            }
            _ => vec![word],
        },
    ));
    if let Some(at) = words.iter().position(|word| word == old) {
        words.splice(at..=at, new.iter().map(|&word| word.to_owned()));
    }
    meant(words)
}

/// The name that `word` is a slip for, or the beginning of.
fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let distance = |name: &str| match word.len() > 2 && name.contains(&word) {
        true => 1,
        false => strsim::damerau_levenshtein(&word, name),
    };
    names
        .min_by_key(|name| distance(name))
        .filter(|name| distance(name) <= name.len().div_ceil(5))
}

fn game_like(word: &str) -> Option<Game> {
    let names = Game::ALL
        .into_iter()
        .flat_map(|game| [game.number(), game.slug()]);
    (games_mentioned(word)
        .pop()
        .filter(|_| !word.contains(['.', '/', '\\'])))
    .or_else(|| Game::named(nearest(word, names)?))
}

/// Asks for the game, with an example.
pub fn naming_game() -> Text {
    let mut words = typed();
    let is_command = |word: &String| super::SUBCOMMANDS.iter().any(|sub| sub.name == word);
    let at = words.iter().position(is_command).map_or(0, |at| at + 1);
    words.insert(at, Game::NewGame2.to_string());
    say::name_the_game_as_in(Text::join(Game::ALL, ", "), shell::command(words))
}

pub fn for_command(word: &str) -> Option<Text> {
    let (names, mut words) = (super::SUBCOMMANDS.each_ref().map(|sub| sub.name), typed());
    let synonym = SYNONYMS
        .iter()
        .find(|(other, _)| *other == word)
        .map(|(_, ours)| *ours);
    if let Some(name) = synonym.or_else(|| nearest(word, names.into_iter().chain(["help"]))) {
        return Some(replacing(word, &[name]));
    } else if let Some(at) = words.iter().position(|word| names.contains(&word.as_str())) {
        words[..=at].rotate_right(1);
    } else if words
        .iter()
        .any(|word| is_source(word) || Path::new(word).is_dir())
    {
        words.insert(0, "judge".into());
    } else {
        words.insert(0, Game::named(word).map(|_| "solve".into())?);
    }
    Some(meant(words))
}

/// For a `word` that stands where the game should.
pub fn for_game(word: &str) -> Text {
    match (game_of_mistake(word), game_like(word)) {
        (Some(game), _) => replacing(word, &[game.number(), word]),
        (_, Some(game)) => replacing(word, &[game.number()]),
        _ if Path::new(word).is_file() => naming_game(),
        _ => say::name_the_game(Text::join(Game::ALL, ", ")),
    }
}

fn game_of_mistake(id: &str) -> Option<Game> {
    Game::ALL
        .into_iter()
        .rfind(|&game| !matches!(Model::parse(game, [id]), Err(Error::Unknown(..))))
}

pub fn for_mistake(error: &Error) -> Option<Text> {
    let Error::Unknown(game, word) = error else {
        return None;
    };
    if let Some(other) = game_of_mistake(word) {
        return Some(Text::join(
            [say::of_other_game(other), say::see_mistakes(game)],
            " ",
        ));
    }
    let (id, parameters) = word.split_at(word.find(':').unwrap_or(word.len()));
    let id = nearest(id, Mistake::catalogue(*game).into_iter().map(Mistake::id))?;
    Some(replacing(word, &[&format!("{id}{parameters}")]))
}

/// For a program that was given to a command that takes an input.
pub fn judging_instead() -> Option<Failure> {
    let words = typed();
    let program = words.iter().find(|word| is_source(word))?;
    let takes_input = words.iter().any(|word| word == "solve" || word == "replay");
    let game = words.iter().find(|word| Game::named(word).is_some());
    let words = ["judge"]
        .into_iter()
        .chain(game.map(String::as_str))
        .chain([program.as_str()]);
    takes_input.then(|| Failure::Refused(say::not_an_input(program), Some(meant(words))))
}

/// For a `word` that `judge` would take for a path, though there is no such file.
pub fn for_first_path(word: &str, game: Option<Game>) -> Option<Failure> {
    let is_number = word.parse::<u32>().is_ok();
    if game.is_none() && (is_number || game_like(word).is_some()) {
        return Some(Failure::Refused(
            say::no_such_game(word),
            Some(match is_number && game_like(word).is_none() {
                true => Text::join(
                    [crate::wording::problems::OTHER_PROBLEMS, for_game(word)],
                    " ",
                ),
                false => for_game(word),
            }),
        ));
    }
    for_runner()
}

/// The file beside `path` that it is a slip for, or that it names without the extension.
pub fn for_missing_file(path: &Path) -> Option<Text> {
    let path = Some(path).filter(|path| !path.exists())?;
    let folder = Path::new(".").join(path.with_file_name(""));
    let names = fs::read_dir(folder)
        .ok()?
        .flatten()
        .filter_map(|file| file.file_name().into_string().ok());
    let names = BTreeSet::from_iter(names.filter(|name| is_source(name)));
    let name = nearest(
        path.file_name()?.to_str()?,
        names.iter().map(String::as_str),
    )?;
    Some(replacing(
        path.to_str()?,
        &[path.with_file_name(name).to_str()?],
    ))
}

/// For `-hint`, which would be taken for `-h`.
pub fn for_single_dash() -> Option<Failure> {
    let mut words = typed().into_iter().take_while(|word| word != "--");
    let word = words.find(|word| word.starts_with("-h") && !["-h", "-help"].contains(&&**word))?;
    Some(Failure::Refused(
        say::unexpected(&word),
        Some(replacing(&word, &[&format!("-{word}")])),
    ))
}

/// For a number that no argument takes.
pub fn for_number() -> Text {
    match typed().iter().any(|word| word == "generate") {
        true => say::SHAPE_FLAGS,
        false => say::INPUT_IN_FILE,
    }
}

/// For `judge python3 main.py`, where the file alone would do, or `judge ruby main.rb`.
pub fn for_runner() -> Option<Failure> {
    let mut words = typed();
    let start = words.iter().position(|word| word == "judge")?;
    let is_known = |name: &str| RUNNERS.split(' ').any(|runner| runner == name);
    let runs = |word: &String| {
        let name = word.split(' ').next().unwrap_or_default();
        !Path::new(word).exists() && (is_known(name) || which::which(name).is_ok())
    };
    let is_value = |at: usize| ["--html", "--csv", "--input"].contains(&words[at - 1].as_str());
    let mut before_command = (start + 1..words.len()).take_while(|&at| words[at] != "--");
    let at = before_command.find(|&at| runs(&words[at]) && !is_value(at))?;
    let after = words.split_off(at + 1);
    let quoted = words.pop()?;
    let command = Vec::from_iter(quoted.split(' ').map(String::from).chain(after));
    let runner = command[0].clone();
    match command
        .iter()
        .position(|word| is_source(word))
        .filter(|_| is_known(&runner))
    {
        Some(source) => {
            words.extend(runner.starts_with("pypy").then(|| "--pypy".into()));
            words.extend_from_slice(&command[source..]);
        }
        None if command.len() > 1 => words.extend(["--".into()].into_iter().chain(command)),
        None => return None,
    }
    Some(Failure::Refused(
        say::not_a_program(runner),
        Some(meant(words)),
    ))
}
