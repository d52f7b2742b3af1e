//! Recognises a program that uses files such as `input.txt` in place of the standard streams.

use crate::problem::Case;
use crate::program::source::FileName;
use crate::run::context::inputs_of;
use crate::run::host::{Batch, Execution, Files, Host};
use crate::run::runner::Runner;
use crate::run::trial::{Fault, Trial};

/// The files that the program uses in place of the standard streams.
pub struct OwnFiles {
    pub read: Option<FileName>,
    pub written: Option<FileName>,
    /// Whether later runs go through them.
    pub is_supplied: bool,
    /// How the program failed without them.
    pub failure: Trial,
}

impl OwnFiles {
    pub fn paths(&self) -> Files {
        paths(self.read.as_ref(), self.written.as_ref())
    }
}

fn paths(read: Option<&FileName>, written: Option<&FileName>) -> Files {
    let [read, written] = [read, written].map(|file| Some(file?.path.clone()));
    Files {
        read,
        written,
        watches: Vec::new(),
    }
}

/// Decides by experiment, since the code that opens a file may be switched off.
pub async fn recognise(runner: &mut Runner<'_, impl Host>, failure: &Trial) -> Option<OwnFiles> {
    let (context, source, Trial { case, run, .. }) = (runner.context, runner.source, failure);
    let found = |read, written, is_supplied| {
        let failure = failure.clone();
        Some(OwnFiles {
            read,
            written,
            is_supplied,
            failure,
        })
    };
    let in_source = source.iter().flat_map(|source| source.file_names());
    let (mut written, mut read): (Vec<_>, Vec<_>) =
        in_source.take(6).partition(|own| own.is_written);
    // The confinement refuses a path outside the run's folder, and C says nothing of that.
    let is_silent = run.output.is_empty() && run.errors.is_empty() && read.is_empty();
    let mut outside = written.iter().filter(|file| !can_be_supplied(&file.path));
    if let Some(file) = outside.find(|file| is_silent || is_missing(&run.errors, &file.path)) {
        return found(None, Some(file.clone()), false);
    }
    let usual = (read.is_empty() && run.errors.contains("input.txt")).then_some("input.txt");
    let is_new = |path: &&str| read.iter().all(|file| file.path != *path);
    if let Some(path) = refused_path(run).or(usual).filter(is_new) {
        read.insert(0, FileName::new(path.into(), run.crash_line(), false));
    }
    let printed = context.problem.answer_in(&run.output);
    written.retain(|file| can_be_supplied(&file.path) && printed.is_none());
    let written = written.into_iter().next();
    let mut again = async |case: &Case, files, withholds_stdin| {
        let inputs = inputs_of([case]);
        let mut batch = Batch::new(&inputs, context.limits).with_files(files);
        batch.withholds_stdin = withholds_stdin;
        let run = runner.experiment(batch).await.pop()?;
        Some((context.problem.answer_in(&run.output), run))
    };
    let only_written = paths(None, written.as_ref());
    for file in read {
        let is_blamed = failure.fault == Some(Fault::Crash) && is_missing(&run.errors, &file.path);
        if can_be_supplied(&file.path) {
            // Given the file, it must do better, whatever is on standard input.
            let [both, only_read] = [written.as_ref(), None].map(|out| paths(Some(&file), out));
            let (answer, _) = again(case, both.clone(), false).await?;
            if answer.is_some()
                && answer != printed
                && (is_blamed || again(case, both, true).await?.0 == answer)
                && (written.is_none()
                    || again(case, only_written.clone(), false).await?.0 != answer)
            {
                let prints = written.is_none() || again(case, only_read, false).await?.0.is_some();
                return found(Some(file), written.filter(|_| !prints), true);
            }
        } else if (run.errors.is_empty() || run.errors.contains("o such file"))
            && source.is_some_and(|own| !own.text.contains("#if"))
        {
            // The file may exist on the learner's machine, and C says nothing if it does not.
            let mut others = context.problem.suite();
            others.retain(|other| printed.as_ref() != Some(&other.right));
            let (mut is_deaf, first, last) = (true, others.first()?, others.last()?);
            for (case, withholds_stdin) in [(case, true), (first, false), (last, false)] {
                let (_, other) = again(case, Files::default(), withholds_stdin).await?;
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
    written.as_ref()?;
    again(case, only_written, false).await?.0?;
    found(None, written, true)
}

/// The path in a runtime's message that it was refused a file.
fn refused_path(run: &Execution) -> Option<&str> {
    let is_refusal = |line: &&str| line.contains("enied") || line.contains("not permitted");
    let line = (run.errors.lines().rfind(is_refusal)).filter(|_| run.was_refused())?;
    let in_java = || line.split_once("Exception: ")?.1.split(" (").next();
    line.split('\'').nth(1).or_else(in_java)
}

fn is_missing(errors: &str, path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let signs = "FileNotFound,NoSuchFile,ENOENT,o such file,enied,not permitted";
    let mut lines = errors.lines().filter(|line| line.contains(name));
    !name.is_empty() && lines.any(|line| signs.split(',').any(|sign| line.contains(sign)))
}

/// Whether a path is valid on every system, and stays inside the folder of a run.
fn can_be_supplied(path: &str) -> bool {
    path.len() < 100
        && !path.contains(|c: char| "\\:*?\"<>|".contains(c) || c < ' ')
        && !path.ends_with('.')
        && path.split('/').all(|part| !matches!(part, "" | ".."))
}
