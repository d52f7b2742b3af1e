//! The files of a problem, in the format of the repository `testcase-ac/testcase-ac`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use malpan_core::Text;
use malpan_core::unstable::decode;
use malpan_judge::{Limits, MEGABYTE};
use yaml_rust2::{Yaml, YamlLoader};

use crate::cache;
use crate::programs::own_name;
use crate::wording::{errors, problems as say};

pub const MOST_INPUT_MEGABYTES: u64 = 32;
const USUAL: Limits = Limits {
    cpu: Duration::from_secs(2),
    memory: 256 * MEGABYTE,
};
/// Resident memory counts a runtime's own too, so a tighter limit would fail right programs.
const LEAST_MEGABYTES: i64 = 64;
/// Where `testlib.h` may be, from a program's folder or any above it.
const TESTLIB: [&str; 2] = ["testlib.h", "third_party/testlib/testlib.h"];

#[derive(Default)]
pub struct Folder {
    pub name: Option<String>,
    pub title: String,
    /// For C++.
    pub limits: Limits,
    /// What names it on the command line.
    pub words: Vec<String>,
    /// None if the user has named each program.
    pub place: Option<PathBuf>,
    pub references: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    /// Inputs, or programs that print one. Each may have a file with its answer.
    pub fixed: Vec<(Fixed, Option<PathBuf>)>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub has_no_input: bool,
    /// Why nothing can be judged against it.
    pub fault: Option<Text>,
}

pub enum Fixed {
    Text(PathBuf),
    Printed(PathBuf),
}

impl Folder {
    pub fn is_at(place: &Path) -> bool {
        let is_telling = |name: &String| name == "metadata.yaml" || name.starts_with("correct");
        names_in(place).iter().any(is_telling)
    }

    pub fn of_programs(reference: &Path, generator: &Path) -> Self {
        let flags = [("--reference", reference), ("--generator", generator)];
        Self {
            limits: USUAL,
            words: flags
                .map(|(flag, path)| [flag.into(), path.display().to_string()])
                .concat(),
            references: vec![reference.into()],
            generators: vec![generator.into()],
            ..Self::default()
        }
    }

    pub fn at(place: &Path) -> Self {
        let (names, mut folder) = (names_in(place), Self::default());
        let answer_of = |name: &String| {
            let own = match name.starts_with("singlegen") {
                true => format!("{name}.out"),
                false => name.replacen(".in", ".out", 1),
            };
            Some(own).filter(|own| own != name && names.contains(own))
        };
        let answers = Vec::from_iter(names.iter().filter_map(answer_of));
        for name in names.iter().filter(|name| !answers.contains(name)) {
            let (path, answer) = (place.join(name), answer_of(name).map(|own| place.join(own)));
            match &**name {
                "validator.cpp" => folder.validator = Some(path),
                "checker.cpp" => folder.checker = Some(path),
                _ if name.starts_with("rejected") => {}
                _ if name.starts_with("correct") => folder.references.push(path),
                _ if name.starts_with("generator") => folder.generators.push(path),
                _ if name.starts_with("singlegen") => {
                    folder.fixed.push((Fixed::Printed(path), answer))
                }
                _ if name.starts_with("testcase") || name.contains(".in") => {
                    folder.fixed.push((Fixed::Text(path), answer))
                }
                _ => {}
            }
        }
        let metadata = names.iter().find(|name| *name == "metadata.yaml");
        folder.fault = folder
            .describe(place, metadata.map(|name| place.join(name)))
            .err();
        Self {
            name: Some(own_name(place)),
            words: vec!["--problem".into(), place.display().to_string()],
            place: Some(place.into()),
            ..folder
        }
    }

    fn describe(&mut self, place: &Path, metadata: Option<PathBuf>) -> Result<(), Text> {
        let text = metadata
            .as_deref()
            .map(read_text)
            .transpose()?
            .unwrap_or_default();
        let bad = |cause: Text| say::bad_metadata(place.join("metadata.yaml").display(), cause);
        let documents = YamlLoader::load_from_str(&text)
            .map_err(|error| bad(Text::new(|_| error.to_string())))?;
        let facts = documents.first().unwrap_or(&Yaml::Null);
        let limit = |key: &str| match facts[key] {
            Yaml::BadValue | Yaml::Null | Yaml::Integer(0) => Ok(None),
            Yaml::Integer(number @ 1..=86_400_000) => Ok(Some(number)),
            _ => Err(bad(say::needs_number(key))),
        };
        let (time, memory) = (limit("timeLimitMs")?, limit("memoryLimitMb")?);
        self.limits = Limits {
            cpu: time.map_or(USUAL.cpu, |own| Duration::from_millis(own as u64)),
            memory: memory.map_or(USUAL.memory, |own| {
                own.max(LEAST_MEGABYTES) as u64 * MEGABYTE
            }),
        };
        self.title = facts["title"].as_str().unwrap_or_default().into();
        self.has_no_input = facts["outputOnly"].as_bool() == Some(true);
        let needs_checker = facts["isSpecialJudge"].as_bool() == Some(true);
        let has_inputs = self.has_no_input || self.generators.len() + self.fixed.len() > 0;
        let lacking = |name| place.join(name).display().to_string();
        match () {
            _ if self.references.is_empty() => Err(say::no_reference(lacking("correct*"))),
            _ if !has_inputs => Err(say::no_generator(lacking("generator*"))),
            _ if needs_checker && self.checker.is_none() => {
                Err(say::no_checker(lacking("checker.cpp")))
            }
            _ => Ok(()),
        }
    }

    /// All that decide a verdict, but for `metadata.yaml`.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let fixed =
            self.fixed
                .iter()
                .flat_map(|(Fixed::Text(path) | Fixed::Printed(path), answer)| {
                    [path].into_iter().chain(answer)
                });
        let programs = [&self.references, &self.generators].into_iter().flatten();
        programs
            .chain(&self.validator)
            .chain(&self.checker)
            .chain(fixed)
    }

    /// It is different once any of those is, or a limit.
    pub fn stamp(&self) -> u64 {
        let texts = self
            .files()
            .map(|path| (path.file_name(), cache::hash(read_text(path).ok())));
        let limits = (self.limits.cpu, self.limits.memory, self.has_no_input);
        cache::hash((Vec::from_iter(texts), limits, env!("CARGO_PKG_VERSION")))
    }
}

/// A link could lead to any file of the user's, so it is passed over.
fn names_in(place: &Path) -> Vec<String> {
    let entries = fs::read_dir(place).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
    let mut names = Vec::from_iter(files.filter_map(|entry| entry.file_name().into_string().ok()));
    names.sort();
    names
}

pub fn testlib_for(program: &Path) -> Option<PathBuf> {
    let program = program.canonicalize().ok()?;
    let mut places = program
        .ancestors()
        .flat_map(|folder| TESTLIB.map(|own| folder.join(own)));
    places.find(|path| path.is_file() && !path.is_symlink())
}

/// With `\n`, whatever the file had.
pub fn read_text(path: &Path) -> Result<String, Text> {
    let (most, mut bytes) = (MOST_INPUT_MEGABYTES * MEGABYTE, Vec::new());
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    match read {
        Err(error) => Err(errors::cannot_read(path.display(), errors::reason(&error))),
        Ok(length) if length as u64 > most => {
            Err(say::too_large(path.display(), MOST_INPUT_MEGABYTES))
        }
        Ok(_) => Ok(decode(&bytes).replace("\r\n", "\n")),
    }
}

/// An input that someone has typed or pasted, without the white space that a validator would refuse.
pub fn read_input(path: &Path) -> Result<String, Text> {
    let text = read_text(path)?.replace('\r', "\n");
    Ok(text
        .trim_start_matches('\n')
        .trim_end()
        .lines()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect())
}
