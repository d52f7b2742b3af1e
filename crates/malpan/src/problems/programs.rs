//! Builds a problem's own programs, and has them make, check and answer inputs.

use std::path::{Path, PathBuf};

use malpan_core::Text;
use malpan_judge::{Case, Ending, Execution, Hindrance, Language, Limit, MEGABYTE, Usage, excerpt};

use super::folder::{Folder, MOST_INPUT_MEGABYTES, read_text, testlib_for};
use crate::host::{self, HELPER_LIMITS, Helper, Sandbox};
use crate::programs::read_source;
use crate::wording::{errors, problems as say};

const MOST_OUTPUT_MEGABYTES: u64 = 64;

pub struct Program {
    pub path: PathBuf,
    pub language: Language,
    helper: Helper,
}

pub struct Programs {
    pub reference: Program,
    pub generators: Vec<Program>,
    pub validator: Option<Program>,
    pub checker: Option<Program>,
}

/// What a checker has made of an output.
#[derive(Clone, PartialEq)]
pub enum Opinion {
    Right,
    /// With its message.
    Wrong(String),
    Undecided(Text),
}

pub fn broken(reason: Text) -> Hindrance {
    let advice = None;
    Hindrance::Host { reason, advice }
}

impl Program {
    pub fn build(path: &Path, sandbox: &Sandbox) -> Result<Self, Hindrance> {
        let unreadable =
            |error| broken(errors::cannot_read(path.display(), errors::reason(&error)));
        let source = read_source(path).map_err(unreadable)?;
        let mut source = source.ok_or_else(|| broken(say::unknown_language(path.display())))?;
        source.language = host::settled(source.language, false);
        let includes =
            |line: &str| line.trim_start().starts_with('#') && line.contains("testlib.h");
        let testlib = match source.language == Language::Cpp && source.text.lines().any(includes) {
            false => None,
            true => {
                let found = testlib_for(path).ok_or_else(|| Hindrance::Host {
                    reason: say::no_testlib(path.display()),
                    advice: Some(say::PUT_TESTLIB),
                })?;
                Some(read_text(&found).map_err(broken)?)
            }
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let built = Helper::build(sandbox, &name, &source, testlib.as_deref());
        let helper = built.map_err(|hindrance| {
            let (cause, advice) = match hindrance {
                Hindrance::Host { reason, advice } => (reason, advice),
                Hindrance::DoesNotCompile(message) | Hindrance::Gap(_, message) => {
                    let error = message.lines().find(|line| line.contains("rror"));
                    (
                        Text::new(|_| excerpt(error.unwrap_or(&message), 1, 0)),
                        None,
                    )
                }
                _ => (say::COMPILER_STOPPED, None),
            };
            let reason = say::does_not_build(path.display(), cause);
            Hindrance::Host { reason, advice }
        })?;
        Ok(Self {
            path: path.into(),
            language: source.language,
            helper,
        })
    }

    fn run(
        &self,
        input: &str,
        arguments: &[String],
        files: &[(&str, &str)],
    ) -> Result<Execution, Text> {
        self.helper
            .run(input, arguments, files)
            .map_err(|hindrance| match hindrance {
                Hindrance::Host { reason, .. } => say::fails(self.path.display(), reason),
                _ => say::fails(self.path.display(), say::STOPPED),
            })
    }

    /// What it prints, if it ends well and stays within so many megabytes.
    fn output(
        &self,
        input: &str,
        arguments: &[String],
        most: u64,
    ) -> Result<(String, Usage), Text> {
        let run = self.run(input, arguments, &[])?;
        match run.ending {
            _ if run.output.len() as u64 > most * MEGABYTE => {
                Err(say::prints_too_much(self.path.display(), most))
            }
            Ending::Exited(0) => Ok((run.output.replace("\r\n", "\n"), run.usage)),
            _ => Err(self.failure(&run)),
        }
    }

    pub fn generate(&self, seed: Option<u64>) -> Result<String, Text> {
        let arguments = Vec::from_iter(seed.map(|seed| seed.to_string()));
        let explain = |cause| Text::join([cause].into_iter().chain(seed.map(say::given_seed)), " ");
        Ok(self
            .output("", &arguments, MOST_INPUT_MEGABYTES)
            .map_err(explain)?
            .0)
    }

    fn failure(&self, run: &Execution) -> Text {
        let said = excerpt(
            run.errors
                .trim_end()
                .lines()
                .next_back()
                .unwrap_or_default(),
            1,
            0,
        );
        let cause = match &run.ending {
            Ending::Exceeded(Limit::Cpu | Limit::Waiting) => {
                say::takes_too_long(HELPER_LIMITS.cpu.as_secs())
            }
            Ending::Exceeded(_) => say::STOPPED,
            _ if !said.is_empty() => Text::new(|_| &said),
            Ending::Crashed(signal) => Text::new(|_| signal),
            Ending::Exited(status) => say::exit_status(status),
        };
        say::fails(self.path.display(), cause)
    }
}

impl Programs {
    pub fn build(folder: &Folder, sandbox: &Sandbox) -> Result<Self, Hindrance> {
        let generators = folder
            .generators
            .iter()
            .chain(&folder.validator)
            .chain(&folder.checker);
        let choices = Vec::from_iter(
            generators
                .map(std::slice::from_ref)
                .chain([&folder.references[..]]),
        );
        // Of several right solutions, the first that this computer can build is used.
        let build = |paths: &&[PathBuf]| {
            let mut results = paths.iter().map(|path| Program::build(path, sandbox));
            let first = results.next().expect("a folder without one has a fault");
            first.or_else(|hindrance| results.flatten().next().ok_or(hindrance))
        };
        let results = host::on_each(&choices, build).into_iter();
        let mut built = results.collect::<Result<Vec<_>, _>>()?;
        Ok(Self {
            reference: built.pop().expect("it is always among the choices"),
            checker: folder.checker.as_ref().and_then(|_| built.pop()),
            validator: folder.validator.as_ref().and_then(|_| built.pop()),
            generators: built,
        })
    }

    /// `origin` is what the input came from.
    pub fn validate(&self, input: &str, origin: &Path) -> Result<(), Text> {
        let Some(validator) = &self.validator else {
            return Ok(());
        };
        let run = validator.run(input, &[], &[])?;
        match run.ending {
            Ending::Exited(0) => Ok(()),
            Ending::Exited(_) => Err(say::refuses(
                validator.path.display(),
                origin.display(),
                excerpt(&run.errors, 1, 0),
            )),
            _ => Err(validator.failure(&run)),
        }
    }

    /// With what the right solution has used.
    pub fn answer(&self, input: String) -> Result<(Case, Usage), Text> {
        let explain = |cause| {
            Text::join(
                [
                    cause,
                    say::given_input(excerpt(&input, 3, 0).replace('\n', " / ")),
                ],
                " ",
            )
        };
        let (mut right, usage) = self
            .reference
            .output(&input, &[], MOST_OUTPUT_MEGABYTES)
            .map_err(explain)?;
        right.truncate(right.trim_ascii_end().len());
        Ok((Case { input, right }, usage))
    }

    pub fn opinion(&self, case: &Case, output: &str) -> Opinion {
        let Some(checker) = &self.checker else {
            let is_right = is_alike(&case.right, &output.replace("\r\n", "\n"));
            return if is_right {
                Opinion::Right
            } else {
                Opinion::Wrong(String::new())
            };
        };
        let trimmed = |text: &str| {
            Vec::from_iter(text.trim_ascii_end().lines().map(str::trim_ascii_end)).join("\n")
        };
        let (output, right) = (trimmed(output), trimmed(&case.right));
        let files = [
            ("input", &*case.input),
            ("output", &output),
            ("answer", &right),
        ];
        match checker.run("", &[], &files) {
            Ok(run) if run.ending == Ending::Exited(0) => Opinion::Right,
            Ok(run) if matches!(run.ending, Ending::Exited(1 | 2)) => {
                Opinion::Wrong(excerpt(&run.errors, 2, 0))
            }
            Ok(run) => Opinion::Undecided(checker.failure(&run)),
            Err(reason) => Opinion::Undecided(reason),
        }
    }
}

/// As testcase.ac compares: either a line break counts as a space, or one space may end any line.
fn is_alike(right: &str, output: &str) -> bool {
    let texts = [right, output].map(str::trim_ascii_end);
    [("\n", " "), (" \n", "\n")].into_iter().any(|(old, new)| {
        let [right, output] = texts.map(|text| text.replace(old, new));
        right == output
    })
}

#[test]
fn only_some_white_space_is_ignored() {
    for output in ["1 2\n3", "1\n2 3\n\n", "1 2 \n3 \t"] {
        assert!(is_alike("1 2\n3", output), "{output:?}");
    }
    for output in [
        " 1 2\n3",
        "1  2\n3",
        "1 2  \n3",
        "1 \n2 \n3",
        "1 2\n\n3",
        "12\n3",
    ] {
        assert!(!is_alike("1 2\n3", output), "{output:?}");
    }
}
