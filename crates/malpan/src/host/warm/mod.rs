//! Runs many inputs in one process, for the languages that are slow to start.
//!
//! A driver takes the program and a number of milliseconds. It reads the file `cases`, which
//! holds `ANSWER:INPUT;ANSWER:INPUT...`, and adds each output to the file `printed` as a line.
//! An ANSWER of `?` stands for any number. It exits with 0 when the cases or the time run out,
//! and otherwise stops on the case that went wrong.
//!
//! A case may end in `:SETTING`, which the Python and Java drivers put in the file `malpan-watch`.
//! If such a case goes wrong, they add an empty line and go on.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use malpan_judge::{Ending, Hindrance, Limits, MEGABYTE, WarmCase};

use super::process::{Invocation, Workplace};
use super::scratch::{Scratch, read_back};

pub const PYTHON: &str = include_str!("driver.py");
pub const JAVA: &str = include_str!("Driver.java");
pub const NODE: &str = include_str!("driver.cjs");

pub struct Driver {
    /// What must be run once before the driver can be.
    pub compiler: Option<Invocation>,
    /// The runtime, the driver and the program.
    pub invocation: Invocation,
}

impl Driver {
    pub fn of_script(runtime: &Invocation, driver: impl Into<OsString>, program: &Path) -> Self {
        Self {
            compiler: None,
            invocation: runtime.clone().arg(driver.into()).arg(program),
        }
    }

    /// For each case that was reached, the number printed, or none if it went wrong.
    pub fn run(
        &self,
        scratch: &Scratch,
        workplace: &Workplace,
        cases: &[&WarmCase],
        limits: Limits,
        time: Duration,
    ) -> Result<Vec<Option<String>>, Hindrance> {
        let lines = Vec::from_iter(cases.iter().map(|case| {
            let answer = case.answer.as_deref().unwrap_or("?");
            let setting =
                String::from_iter(case.setting.iter().map(|setting| format!(":{setting}")));
            format!("{answer}:{}{setting}", case.input)
        }));
        let folder = &workplace.folder;
        scratch.write(folder.join("cases"), &lines.join(";"))?;
        scratch.write(folder.join("dev/stdin"), "")?;
        let printed = scratch.write(folder.join("printed"), "")?;
        // A runtime's own threads use CPU time too.
        let limits = Limits {
            cpu: 2 * time + limits.cpu,
            ..limits
        };
        let run = self
            .invocation
            .clone()
            .arg(time.as_millis().to_string())
            .run(Some(workplace), None, limits);
        let printed = read_back(Some(&printed), MEGABYTE);
        workplace.sweep(&[]);
        let number = |line: &str| Some(line.parse::<i32>().ok()?.to_string());
        let mut outcomes = Vec::from_iter(printed.lines().map(number));
        // A program that ends the process by itself, on the first case, looks like an early end.
        if outcomes.is_empty() || !run.is_ok_and(|run| run.ending == Ending::Exited(0)) {
            outcomes.push(None);
        }
        outcomes.truncate(cases.len());
        Ok(outcomes)
    }
}
