//! Gives inputs to a built program, on all cores.

use std::fs::File;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use log::debug;
use malpan_core::Text;
use malpan_judge::{
    Audience, Batch, Confinement, Execution, Hindrance, Host, Language, Limits, Note,
    ROOM_FOR_FILES, Report, SourceCode, Stage, excerpt,
};

use super::builder::{Builder, allow_stack};
use super::built::Built;
use super::cores::{cores, on_cores};
use super::languages;
use super::process::{Invocation, is_interrupted};
use super::scratch::{Scratch, read_back, unstarted, unwritable};
use super::warm::STDIN;
use crate::view::report::progress::Progress;
use crate::wording::confinement as say;

const WATCH: &str = "malpan-watch";
const TRACE: &str = "malpan-trace";

/// How much of a program's own output file is read.
const MOST_READ_BACK: u64 = 16 << 10;
/// A recorder stops by itself before it has written this much.
const LONGEST_TRACE: u64 = 20 << 20;

pub struct NativeHost {
    pub builder: Builder,
    /// How to start a program that has no source, or why that cannot be done.
    pub ready: Result<Invocation, Hindrance>,
    /// A command runs where the user gave it, since its arguments may be relative paths.
    pub stays_here: bool,
    /// Whether an answer may be of any length.
    pub keeps_all_output: bool,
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
        if let Some(source) = source {
            let built = self.builder.build(source, limits, notes);
            debug!("built for {:?}: {}", source.purpose, built.is_ok());
            return built;
        }
        let invocation = self.ready.clone()?;
        let needs = (vec![invocation.program.clone()], Vec::new());
        let permit = self.builder.sandbox().permit(needs);
        Ok(Built::new(Scratch::new()?, invocation, permit))
    }

    fn foresee(&self, source: SourceCode, limits: Limits) {
        self.builder.foresee(source, limits);
    }

    async fn run(&self, built: &Built, batch: &Batch<'_>) -> Result<Vec<Execution>, Hindrance> {
        allow_stack(batch.limits);
        let (next, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
        let work = |core| {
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
        let starts = |core| {
            let (station, (_, memory)) = (built.station(core).ok()?, built.driver.as_ref()?);
            station.warm()?.started(*memory).map(drop)
        };
        // The drivers can be switched off, in order to measure what they gain.
        std::env::var_os("MALPAN_NO_WARM").is_none()
            && on_cores(cores(), starts).iter().all(Option::is_some)
    }

    fn warn_of_time_out(&self, input: &str, limit: Duration) {
        self.progress.warn_of_time_out(input, limit);
    }

    fn confinement(&self) -> Confinement {
        self.builder.sandbox().confinement.clone()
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
        // The benchmark reads this line.
        debug!("stage {stage:?}");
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
        let (scratch, station) = (&built.scratch, built.station(core)?);
        let workplace = &*station.workplace;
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
        let warm = station.warm().filter(|_| batch.is_warm);
        let run = match warm.and_then(|mut warm| warm.run(batch.limits)) {
            Some(run) => Ok(run),
            None => (built
                .invocation
                .clone()
                .keeping_all_output(self.keeps_all_output))
            .run(
                (!self.stays_here).then_some(workplace),
                Some(File::open(stdin).map_err(unwritable)?),
                batch.limits,
            ),
        };
        let answer = read_back(
            written.as_deref(),
            if self.keeps_all_output {
                ROOM_FOR_FILES
            } else {
                MOST_READ_BACK
            },
        );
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
