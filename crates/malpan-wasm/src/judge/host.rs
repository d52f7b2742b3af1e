//! Builds and runs programs in the page's sandbox.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use malpan_core::Text;
use malpan_judge::{
    Audience, Batch, Confinement, Execution, Hindrance, Host, Language, Limits, Note, Purpose,
    Report, SourceCode, Stage, excerpt,
};

use super::link::Link;
use super::messages::Judged;
use super::progress::Progress;
use super::runs::{execution, job};
use super::{Answer, News, Task, clang, wording};

pub struct PageHost {
    pub link: Rc<Link>,
    pub progress: Progress,
    /// The learner's own source, and what came of building it. Recognising the game needs it first.
    own: OnceCell<(String, Result<u32, Hindrance>, Vec<Note>)>,
}

pub struct Built {
    program: u32,
    is_copy: bool,
    is_python: bool,
}

impl Host for PageHost {
    type Built = Built;

    async fn build(
        &self,
        source: Option<&SourceCode>,
        _: Limits,
        notes: &mut Vec<Note>,
    ) -> Result<Built, Hindrance> {
        let source = source.expect("a page always has the source");
        let program = match self.own.get() {
            // This compiler has no sanitizer.
            _ if source.purpose == Purpose::Sanitizing => {
                Err(Hindrance::DoesNotCompile(String::new()))
            }
            Some((text, program, own_notes)) if *text == source.text => {
                notes.extend_from_slice(own_notes);
                program.clone()
            }
            _ => {
                let program = self.compile(source, notes).await;
                (self.own).get_or_init(|| (source.text.clone(), program.clone(), notes.clone()));
                program
            }
        };
        Ok(Built {
            program: program?,
            is_copy: source.purpose.is_copy(),
            is_python: source.language == Language::Python,
        })
    }

    async fn run(&self, built: &Built, batch: &Batch<'_>) -> Result<Vec<Execution>, Hindrance> {
        let (mut runs, mut started, mut is_over) = (BTreeMap::new(), 0, false);
        loop {
            while !is_over && started < batch.inputs.len().min(runs.len() + self.link.workers()) {
                let (program, job) = (built.program, job(batch, started));
                self.link.start(started, Task::Run { program, job });
                started += 1;
            }
            if runs.len() == started {
                break;
            }
            let Ok((index, answer)) = self.link.next_answer().await else {
                break;
            };
            let run = match answer {
                Answer::Ran(ran) => execution(ran, built.is_copy || batch.is_warm),
                other => Err(broken(other)),
            };
            if let Ok(run) = &run {
                self.progress.count(&batch.inputs[index], run);
            }
            is_over |= batch.deadline.is_some_and(|end| self.now() >= end)
                || (run.as_ref()).map_or(true, |run| (batch.is_enough)(index, run));
            runs.insert(index, run);
        }
        (0..)
            .zip(runs)
            .map_while(|(place, (index, run))| (place == index).then_some(run))
            .collect()
    }

    /// A compiled program starts too quickly to gain from it.
    async fn warm_up(&self, built: &Built) -> bool {
        built.is_python
    }

    /// A program reaches nothing but the sandbox's own worker.
    fn confinement(&self) -> Confinement {
        Confinement::Proven
    }

    fn now(&self) -> Duration {
        self.link.now()
    }

    fn is_interrupted(&self) -> bool {
        self.link.is_stopped()
    }

    fn announce(&self, stage: Stage) {
        self.progress.enter(stage);
    }

    fn warn_of_time_out(&self, input: &str, limit: Duration) {
        if !self.progress.is_verifying() {
            self.show_finding(wording::probable_time_out(limit.as_secs_f64()), input);
        }
    }
}

impl Audience for PageHost {
    fn show_failure(&self, report: &Report) {
        let input = report.record.input.as_deref().unwrap_or_default();
        self.show_finding(wording::found(report.verdict_title.clone()), input);
        // WebAssembly cannot go on after a panic, so the script keeps this report for that case.
        self.link.tell(News::Fallback(Judged::of(report.clone())));
    }

    fn show_draft(&self, report: &Report) {
        self.link.tell(News::Draft(Judged::of(report.clone())));
    }
}

impl PageHost {
    pub fn new(link: Rc<Link>) -> Self {
        Self {
            progress: Progress::new(link.clone()),
            link,
            own: OnceCell::new(),
        }
    }

    async fn compile(&self, source: &SourceCode, notes: &mut Vec<Note>) -> Result<u32, Hindrance> {
        // Other ways to compile it take seconds each, and seldom help.
        let mut is_worth_showing = self.own.get().is_none();
        let mut build = async |task| {
            self.link.start(0, task);
            match self.link.next_answer().await?.1 {
                Answer::Built { program, warnings } => Ok((program, warnings)),
                Answer::Refused { message } => {
                    if std::mem::take(&mut is_worth_showing) && source.language == Language::Cpp {
                        self.show_finding(wording::TRYING_OTHER_WAYS, &excerpt(&message, 12, 1));
                    }
                    Err(Hindrance::DoesNotCompile(message))
                }
                other => Err(broken(other)),
            }
        };
        if source.language == Language::Python {
            let source = source.text.clone();
            return Ok(build(Task::Python { source }).await?.0);
        }
        let program = clang::compile(source, notes, build).await;
        if program.is_ok() && self.own.get().is_none() {
            self.link.tell(News::NoFinding);
        }
        program
    }

    fn show_finding(&self, title: Text, text: &str) {
        let text = text.to_owned();
        self.link.tell(News::Finding { title, text });
    }
}

fn broken(answer: Answer) -> Hindrance {
    let advice = match answer {
        Answer::Broken { message } | Answer::Refused { message } => Some(Text::new(|_| &message)),
        _ => None,
    };
    Hindrance::Host {
        reason: wording::BROKEN,
        advice,
    }
}
