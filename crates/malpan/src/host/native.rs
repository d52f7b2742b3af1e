//! Gives inputs to a built program, on all cores.

use std::fs::File;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use malpan_core::Text;
use malpan_judge::{
    Audience, Batch, Confinement, Ending, Execution, Hindrance, Host, Language, Limits, Note,
    Report, SourceCode, Stage, WarmCase, WarmRuns, excerpt,
};

use super::built::{Built, cores, for_compiler};
use super::languages::{self, Build, TOOL_LIMITS, Translation};
use super::process::{Invocation, is_interrupted, set_stack};
use super::sandbox::Sandbox;
use super::scratch::{Scratch, read_back, unstarted, unwritable};
use crate::view::report::progress::Progress;
use crate::wording::confinement as say;

const STDIN: &str = "dev/stdin";
const WATCH: &str = "malpan-watch";
const TRACE: &str = "malpan-trace";

/// How much of a program's own output file is read.
const MOST_READ_BACK: u64 = 16 << 10;
/// A recorder stops by itself before it has written this much.
const LONGEST_TRACE: u64 = 20 << 20;

pub struct NativeHost {
    pub sandbox: Sandbox,
    /// What a compiler would call the program.
    pub file_name: String,
    /// How to start a program that has no source, or why that cannot be done.
    pub ready: Result<Invocation, Hindrance>,
    /// A command runs where the user gave it, since its arguments may be relative paths.
    pub stays_here: bool,
    pub progress: Progress,
    pub since: Instant,
}

impl Host for NativeHost {
    type Built = Built;

    async fn build(
        &self,
        source: Option<&SourceCode>,
        limits: Limits,
        notes: &mut Vec<Note>,
    ) -> Result<Built, Hindrance> {
        // As on the site, the stack may take all the memory.
        let stack = set_stack(limits.memory.clamp(8 << 20, 4 << 30));
        let Some(source) = source else {
            let invocation = self.ready.clone()?;
            let permit = (self.sandbox).permit((vec![invocation.program.clone()], Vec::new()));
            return Ok(Built::new(Scratch::new()?, invocation, permit));
        };
        let scratch = Scratch::new()?;
        let permit = self.sandbox.permit(languages::needs(source.language));
        let translation = Translation::new(scratch.folder(), &self.file_name);
        let mut build = Build {
            scratch: &scratch,
            workplace: &for_compiler(&scratch, &permit)?,
            source,
            limits,
            notes,
            translation,
            stack,
            driver: None,
        };
        let invocation = languages::build(&mut build)?;
        Ok(Built {
            translation: Some(build.translation),
            driver: build.driver,
            ..Built::new(scratch, invocation, permit)
        })
    }

    async fn run(&self, built: &Built, batch: &Batch<'_>) -> Result<Vec<Execution>, Hindrance> {
        let (next, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
        let work = |core, _| {
            let mut runs = Vec::new();
            while !is_over.load(Relaxed) && !is_interrupted() {
                let index = next.fetch_add(1, Relaxed);
                let Some(input) = batch.inputs.get(index) else {
                    break;
                };
                let run = self.run_one(built, core, input, batch.files.watches.get(index), batch);
                let is_late = batch
                    .deadline
                    .is_some_and(|deadline| self.now() >= deadline);
                is_over.fetch_or(
                    is_late
                        || run
                            .as_ref()
                            .map_or(true, |run| (batch.is_enough)(index, run)),
                    Relaxed,
                );
                runs.extend((!is_interrupted()).then_some((index, run)));
            }
            runs
        };
        let mut runs = Vec::from_iter(on_cores(batch.inputs.len(), work).into_iter().flatten());
        runs.sort_by_key(|(index, _)| *index);
        (0..)
            .zip(runs)
            .map_while(|(place, (index, run))| (place == index).then_some(run))
            .collect()
    }

    async fn warm_up(&self, built: &Built) -> bool {
        let succeeds = |compiler: &Invocation| {
            for_compiler(&built.scratch, &built.permit).is_ok_and(|workplace| {
                let run = compiler.run(Some(&workplace), None, TOOL_LIMITS);
                run.is_ok_and(|run| run.ending == Ending::Exited(0))
            })
        };
        // The benchmark switches the drivers off, in order to compare.
        std::env::var_os("MALPAN_NO_WARM").is_none()
            && (built.driver.as_ref()).is_some_and(|driver| driver.compiler.iter().all(succeeds))
    }

    async fn run_warm(
        &self,
        built: &Built,
        cases: &[WarmCase],
        limits: Limits,
        time: Duration,
    ) -> Result<WarmRuns, Hindrance> {
        let driver = built.driver.as_ref().expect("it has warmed up");
        let shares = on_cores(cases.len(), |core, cores| {
            let indices = (core..cases.len()).step_by(cores);
            let share = Vec::from_iter(indices.clone().map(|index| &cases[index]));
            let workplace = built.workplace(core)?;
            let outcomes = driver.run(&built.scratch, workplace, &share, limits, time)?;
            self.progress.count_runs(outcomes.len() as u64);
            Ok(Vec::from_iter(indices.zip(outcomes)))
        });
        let processes = shares.len() as u64;
        let outcomes = shares.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
        Ok(WarmRuns {
            outcomes,
            processes,
        })
    }

    fn warn_of_time_out(&self, input: &str, limit: Duration) {
        self.progress.warn_of_time_out(input, limit);
    }

    fn confinement(&self) -> Confinement {
        self.sandbox.confinement.clone()
    }

    fn release(&self, language: Language) -> Option<u32> {
        languages::release(language)
    }

    fn describe_tools(&self, language: Language) -> Option<Text> {
        Some(languages::described(language))
    }

    fn now(&self) -> Duration {
        self.since.elapsed()
    }

    fn is_interrupted(&self) -> bool {
        is_interrupted()
    }

    fn announce(&self, stage: Stage) {
        self.progress.enter(stage);
    }
}

impl Audience for NativeHost {
    fn show_failure(&self, Report { record, .. }: &Report) {
        self.progress
            .show_failure(record.verdict, record.input.as_deref().unwrap_or_default());
    }

    fn show_draft(&self, report: &Report) {
        self.progress.show_draft(report);
    }
}

impl NativeHost {
    /// Each core has a folder of its own.
    fn run_one(
        &self,
        built: &Built,
        core: usize,
        input: &str,
        watch: Option<&String>,
        batch: &Batch<'_>,
    ) -> Result<Execution, Hindrance> {
        let (scratch, workplace) = (&built.scratch, built.workplace(core)?);
        let folder = &workplace.folder;
        // A file, not a pipe: some programs ask for its size, or open this relative path.
        let stdin = scratch.write(
            folder.join(STDIN),
            if batch.withholds_stdin { "" } else { input },
        )?;
        let put = |name: &Option<String>, text| {
            name.as_ref()
                .map(|name| scratch.write(folder.join(name), text))
        };
        put(&batch.files.read, input).transpose()?;
        let written = put(&batch.files.written, "").transpose()?;
        let trace = watch.map(|watch| {
            scratch.write(folder.join(WATCH), watch)?;
            scratch.write(folder.join(TRACE), "")
        });
        let trace = trace.transpose()?;
        let stdin = File::open(stdin).map_err(unwritable)?;
        let run = built.invocation.run(
            (!self.stays_here).then_some(workplace),
            Some(stdin),
            batch.limits,
        );
        let answer = read_back(written.as_deref(), MOST_READ_BACK);
        let trace = read_back(trace.as_deref(), LONGEST_TRACE);
        workplace.sweep(&[STDIN, WATCH, TRACE]);
        self.progress.count_runs(1);
        let mut run = run.map_err(|error| unstarted(&error))?;
        (run.output, run.trace) = (run.output + &answer, trace);
        if run.errors.is_empty() || self.stays_here {
            return Ok(run);
        }
        scratch.check_space(&run.errors)?;
        match &built.translation {
            Some(translation) => run.errors = translation.apply(&run.errors),
            // A script may start an interpreter or other files that nobody could foresee.
            None if built.permit.is_some() && run.was_refused() => {
                return Err(Hindrance::Host {
                    reason: say::refused(excerpt(&run.errors, 0, 1).replace('\n', " ")),
                    advice: Some(say::RUN_AS_COMMAND),
                });
            }
            None => {}
        }
        Ok(run)
    }
}

/// Calls `work` with each core's number, and the number of cores used.
fn on_cores<T: Send>(most: usize, work: impl Fn(usize, usize) -> T + Sync) -> Vec<T> {
    let (cores, work) = (cores().min(most), &work);
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..cores).map(|core| scope.spawn(move || work(core, cores))));
        let joined = workers.into_iter().map(|worker| worker.join());
        joined
            .map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}
