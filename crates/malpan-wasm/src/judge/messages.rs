//! What passes between the judge and the scripts of the page.

use std::collections::BTreeMap;

use malpan_core::Text;
use malpan_core::replay::Replay;
use malpan_judge::Report;
use serde::{Deserialize, Serialize};

/// What the user has asked for.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Order {
    pub source: String,
    #[cfg_attr(test, ts(type = r#""py" | "c" | "cpp""#))]
    pub extension: String,
    /// Whether only the text suggests the language. What looks like C may then be C++.
    pub is_guess: bool,
    /// Without it, the program's answers decide.
    pub game: Option<String>,
    pub withholds_cause: bool,
    pub seed: u32,
    pub earlier: malpan_judge::Earlier,
}

/// What the page shows meanwhile, and at the end.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum News {
    Progress {
        stage: Text,
        /// From 0 to 1, if the stage has a known length.
        share: Option<f64>,
        /// How many inputs the program has answered rightly.
        passed: usize,
    },
    /// A failing input or a compiler's message, while the judge works on.
    Finding {
        title: Text,
        text: String,
    },
    /// That message no longer holds.
    NoFinding,
    /// The report to show if the judge should break down from here on.
    Fallback(Box<Judged>),
    Draft(Box<Judged>),
    Done(Box<Judged>),
    UnknownGame,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judged {
    pub report: Report,
    pub replay: Option<Replay>,
}

/// Work for the sandbox.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Task {
    Python {
        source: String,
    },
    /// The command must write the file `program`.
    Clang {
        command: Vec<String>,
        files: BTreeMap<String, String>,
    },
    Run {
        program: u32,
        job: Job,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Job {
    pub stdin: String,
    /// Files to put in the program's folder.
    pub files: BTreeMap<String, String>,
    /// A file that counts as printed.
    pub output_file: Option<String>,
    pub trace_file: Option<&'static str>,
    pub milliseconds: f64,
    pub bytes: u64,
    /// Whether it may find the runtime as the last run left it.
    pub is_warm: bool,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Answer {
    Built {
        program: u32,
        warnings: String,
    },
    Refused {
        message: String,
    },
    Ran(Ran),
    /// The runtime has failed, through no fault of the program.
    Broken {
        message: String,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ran {
    pub end: End,
    pub output: String,
    pub errors: String,
    pub written: u64,
    pub trace: String,
    pub milliseconds: f64,
    pub bytes: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum End {
    Exited(i32),
    /// With the browser's words for it.
    Trapped(String),
    OverTime,
    OverMemory,
    OverOutput,
    /// The browser's own stack is full, which is far smaller than the site's.
    TooDeep,
    /// With the name of what the runtime does not have.
    Lacks(String),
}
