//! Gives inputs to a built program, on all cores.

use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::language::Workshop;
use super::process::{Ending, Invocation, Limits, is_interrupted};
use super::progress::Progress;
use super::report::Problem;
use super::run::Run;

/// Where a desk keeps the input. Some programs open this relative path, which worked on the site.
const INPUT: &str = "dev/stdin";

pub struct Runner<'a> {
    pub shop: &'a Workshop,
    invocation: Invocation,
    /// A command runs where the user gave it, since its arguments may be relative paths.
    stays_here: bool,
    /// A folder for each core.
    desks: Vec<PathBuf>,
    progress: &'a Progress,
    started: AtomicU64,
    /// The file that the program reads in place of standard input, to be written for it.
    pub input_file: Option<PathBuf>,
    /// Leaves standard input empty, to see whether the program needs it.
    pub withholds_stdin: bool,
}

impl<'a> Runner<'a> {
    pub fn new(
        shop: &'a Workshop,
        invocation: Invocation,
        stays_here: bool,
        progress: &'a Progress,
    ) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            shop,
            invocation,
            stays_here,
            desks: ((0..cores).map(|core| shop.path(&format!("run{core}")))).collect(),
            progress,
            started: AtomicU64::new(0),
            input_file: None,
            withholds_stdin: false,
        }
    }

    pub fn started(&self) -> u64 {
        self.started.load(Relaxed)
    }

    /// Runs the inputs in order, and starts no more once `is_enough` says so of a run and its
    /// index. Returns the runs of the first so many. After Ctrl-C those are the ones that ended.
    pub fn run_until(
        &self,
        inputs: &[String],
        limits: Limits,
        is_enough: &(dyn Fn(usize, &Run) -> bool + Sync),
    ) -> Result<Vec<Run>, Problem> {
        let (next, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
        let work = |desk: &Path| {
            let mut runs = Vec::new();
            while !is_over.load(Relaxed) && !is_interrupted() {
                let index = next.fetch_add(1, Relaxed);
                let Some(input) = inputs.get(index) else {
                    break;
                };
                let run = self.run(desk, input, limits);
                if run.as_ref().map_or(true, |run| is_enough(index, run)) {
                    is_over.store(true, Relaxed);
                }
                runs.push((index, run));
            }
            runs
        };
        let mut runs: Vec<_> = thread::scope(|scope| {
            let desks = self.desks.iter().take(inputs.len());
            let workers: Vec<_> = desks.map(|desk| scope.spawn(|| work(desk))).collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            (joined.flat_map(|runs| runs.unwrap_or_else(|panic| std::panic::resume_unwind(panic))))
                .collect()
        });
        runs.sort_by_key(|(index, _)| *index);
        (runs.into_iter().map(|(_, run)| run))
            .take_while(|run| {
                !run.as_ref()
                    .is_ok_and(|run| run.ending == Ending::Interrupted)
            })
            .collect()
    }

    /// Runs one input, with nothing beside it.
    pub fn alone(&self, input: &str, limits: Limits) -> Result<Run, Problem> {
        let mut runs = self.run_until(&[input.to_owned()], limits, &|_, _| true)?;
        runs.pop().ok_or(Problem::Interrupted)
    }

    fn run(&self, desk: &Path, input: &str, limits: Limits) -> Result<Run, Problem> {
        // A file, not a pipe: some programs ask for its size, or map it.
        let stdin = (write(
            &desk.join(INPUT),
            if self.withholds_stdin { "" } else { input },
        ))
        .and_then(|()| File::open(desk.join(INPUT)))
        .map_err(Problem::Scratch)?;
        let own_file = self.input_file.as_ref().map(|name| desk.join(name));
        if let Some(path) = &own_file {
            write(path, input).map_err(Problem::Scratch)?;
        }
        let folder = (!self.stays_here).then_some(desk);
        let finished =
            (self.invocation.run(folder, Some(stdin), limits)).map_err(Problem::Start)?;
        if let Some(path) = own_file {
            let _ = fs::remove_file(path);
        }
        self.started.fetch_add(1, Relaxed);
        self.progress.advance();
        Ok(Run {
            ending: finished.ending,
            output: finished.stdout.text(),
            errors: finished.stderr.text(),
            written: finished.stdout.len() + finished.stderr.len(),
            usage: finished.usage,
        })
    }
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    // Emptying a file and writing it again makes ext4 send it to the disk.
    let open = || (File::options().write(true).create(true).truncate(false)).open(path);
    let mut file = open().or_else(|_| {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        open()
    })?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}
