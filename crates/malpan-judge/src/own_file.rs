//! Recognises a program that uses files such as `input.txt` in place of the standard streams.

use malpan_core::Puzzle;

use crate::evidence::{Evidence, OwnFiles};
use crate::host::{Execution, Files, Host};
use crate::runner::Runner;
use crate::source::FileName;
use crate::trial::{Fault, Trial};

/// Decides by experiment, since the code that opens a file may be switched off.
pub async fn recognise<P: Puzzle>(
    runner: &Runner<'_, P, impl Host>,
    evidence: &mut Evidence<P::Case>,
    failure: &Trial<P::Case>,
) -> Option<OwnFiles<P::Case>> {
    let Trial {
        case, run, fault, ..
    } = failure;
    let in_source = runner.source.iter().flat_map(|source| source.file_names());
    let (written, mut read): (Vec<_>, Vec<_>) = in_source.take(6).partition(|file| file.is_written);
    // The confinement refuses a path outside the run's folder, and C says nothing of that.
    let is_refused = |file: &&FileName| {
        let is_silent = run.output.is_empty() && run.errors.is_empty() && read.is_empty();
        !can_be_supplied(&file.path) && (is_silent || is_missing(&run.errors, &file.path))
    };
    if let Some(file) = written.iter().find(is_refused) {
        return Some(OwnFiles {
            read: None,
            written: Some(file.clone()),
            is_supplied: false,
            failure: failure.clone(),
        });
    }
    if let Some(path) = refused_path(run).filter(|path| read.iter().all(|file| file.path != *path))
    {
        let (path, line) = (path.to_owned(), run.crash_line());
        read.insert(
            0,
            FileName {
                path,
                line,
                is_written: false,
            },
        );
    }
    if read.is_empty() && run.errors.contains("input.txt") {
        read.push(FileName {
            path: "input.txt".into(),
            line: None,
            is_written: false,
        });
    }
    let written = written
        .into_iter()
        .find(|file| can_be_supplied(&file.path) && run.last_number().is_none());
    let mut again = async |case: &P::Case,
                           read: Option<&FileName>,
                           written: Option<&FileName>,
                           withholds_stdin| {
        let files = Files::of(read, written);
        runner
            .experiment(evidence, case, runner.limits, files, withholds_stdin)
            .await
    };
    let found = |read, written, is_supplied| {
        Some(OwnFiles {
            read,
            written,
            is_supplied,
            failure: failure.clone(),
        })
    };

    for file in read {
        let is_blamed = *fault == Some(Fault::Crash) && is_missing(&run.errors, &file.path);
        if can_be_supplied(&file.path) {
            // Given the file, it must do better, whatever is on standard input.
            let number = again(case, Some(&file), written.as_ref(), false)
                .await?
                .last_number();
            if number.is_some()
                && number != run.last_number()
                && (is_blamed
                    || again(case, Some(&file), written.as_ref(), true)
                        .await?
                        .last_number()
                        == number)
                && (written.is_none()
                    || again(case, None, written.as_ref(), false)
                        .await?
                        .last_number()
                        != number)
            {
                let prints = written.is_none()
                    || again(case, Some(&file), None, false)
                        .await?
                        .last_number()
                        .is_some();
                return found(Some(file), written.filter(|_| !prints), true);
            }
        } else if run.errors.is_empty()
            && runner
                .source
                .is_some_and(|source| !source.code.contains("#if"))
        {
            // The file may exist on the learner's machine, and C says nothing if it does not.
            let mut others = runner.puzzle.suite();
            others.retain(|entry| Some(entry.answer) != run.last_number());
            let mut is_deaf = true;
            for (case, withholds_stdin) in [
                (case, true),
                (&others[0].case, false),
                (&others[others.len() - 1].case, false),
            ] {
                let other = again(case, None, None, withholds_stdin).await?;
                is_deaf &= other.ending == run.ending && other.output == run.output;
            }
            if is_deaf {
                return found(Some(file), None, false);
            }
        }
        if is_blamed {
            return found(Some(file), None, false);
        }
    }
    again(case, None, Some(written.as_ref()?), false)
        .await?
        .last_number()?;
    found(None, written, true)
}

/// The path in a runtime's message that it was refused a file.
fn refused_path(run: &Execution) -> Option<&str> {
    let line = run
        .errors
        .lines()
        .rfind(|line| is_missing(line, "enied") || is_missing(line, "permitted"));
    let line = line.filter(|_| run.was_refused())?;
    let in_java = || line.split_once("Exception: ")?.1.split(" (").next();
    line.split('\'').nth(1).or_else(in_java)
}

fn is_missing(errors: &str, path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let signs = [
        "FileNotFound",
        "NoSuchFile",
        "ENOENT",
        "o such file",
        "denied",
        "Denied",
        "not permitted",
    ];
    let mut lines = errors
        .lines()
        .filter(|line| !name.is_empty() && line.contains(name));
    lines.any(|line| signs.iter().any(|sign| line.contains(sign)))
}

/// Whether a path is valid on every system, and stays inside the folder of a run.
fn can_be_supplied(path: &str) -> bool {
    path.len() < 100
        && !path.contains(|c: char| "\\:*?\"<>|".contains(c) || c < ' ')
        && !path.ends_with('.')
        && path.split('/').all(|part| !matches!(part, "" | ".."))
}
