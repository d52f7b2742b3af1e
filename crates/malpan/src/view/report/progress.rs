//! A progress line on a terminal's standard error.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use malpan_core::Text;
use malpan_judge::{Report, Stage, Verdict, excerpt};

use crate::view::message;
use crate::wording::{errors, local, views as say};

/// Of an input. Those of the games are shorter.
const MOST_ROWS: usize = 24;

/// The line is cleared when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    /// The stage to go back to after a time-out has been checked.
    stage: Mutex<Stage>,
    /// The lines that stand above the bar once a failure is known.
    failure: Mutex<String>,
}

impl Progress {
    pub fn new(prefix: String) -> Self {
        let bar = ProgressBar::no_length()
            .with_prefix(prefix)
            .with_finish(ProgressFinish::AndClear);
        Self {
            bar,
            stage: Mutex::new(Stage::Building),
            failure: Mutex::default(),
        }
    }

    pub fn enter(&self, stage: Stage) {
        // The judging of a fix has stages of its own, which would read as a new start.
        if *locked(&self.stage) == Stage::Verifying && stage != Stage::Fixing {
            return;
        }
        // A reset draws the bar, so it must have its style by then.
        self.show(stage);
        if stage != Stage::ConfirmingTimeOut {
            *locked(&self.stage) = stage;
            self.bar.reset();
            self.show(stage);
        }
    }

    /// The report takes the place of these lines when it is ready.
    pub fn show_failure(&self, verdict: Verdict, input: &str) {
        if self.bar.prefix().is_empty() {
            let found = local(say::found(verdict.title()));
            *locked(&self.failure) = format!("{found}\n{}\n", excerpt(input, MOST_ROWS, 0));
        }
    }

    pub fn show_draft(&self, report: &Report) {
        if self.bar.prefix().is_empty() && !self.bar.is_hidden() {
            *locked(&self.failure) = super::terminal::text(
                report,
                (&Vec::from_iter(report.record.game.clone()), &[]),
                true,
                false,
                1,
            );
        }
    }

    pub fn warn_of_time_out(&self, input: &str, limit: Duration) {
        // In a class, the table is enough.
        if self.bar.prefix().is_empty() {
            self.bar.suspend(|| {
                message::note(errors::probable_time_out(limit.as_secs_f64()));
                excerpt(input, MOST_ROWS, 0)
                    .lines()
                    .for_each(|line| message::plain(Text::new(|_| line)));
            });
        }
    }

    pub fn count_runs(&self, count: u64) {
        if !self.bar.is_hidden() {
            self.bar.inc(count);
            self.show(*locked(&self.stage));
        }
    }

    fn show(&self, stage: Stage) {
        let runs = self.bar.position();
        let (figures, length) = match stage {
            Stage::Suite(size) => ("[{bar:24}] {pos}/{len}", runs.max(size as u64)),
            Stage::Fresh(budget) => {
                let share = self
                    .bar
                    .elapsed()
                    .div_duration_f64(budget.max(Duration::from_millis(1)));
                ("[{bar:24}] {pos}", (runs as f64 / share) as u64 + 1)
            }
            Stage::Naming | Stage::Shrinking | Stage::Comparing => ("({pos})", 0),
            Stage::Fixing => ("({elapsed})", 0),
            _ => ("", 0),
        };
        let name = match stage {
            Stage::Fixing | Stage::Verifying => say::may_be_stopped(stage.title()),
            _ => stage.title(),
        };
        let style = ProgressStyle::with_template(&format!("{{prefix}}{{msg}} {figures}"));
        self.bar
            .set_style(style.expect("the templates are fixed").progress_chars("= "));
        self.bar.set_length(length);
        let failure = locked(&self.failure).clone();
        self.bar.set_message(failure + &local(name));
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
