//! Tells what has changed in a class. A mark stays for some hours, since a leader may look at the grid,
//! change an option, and only then save the pages.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use malpan_judge::Verdict;
use serde::{Deserialize, Serialize};

use crate::cache::{self, hash};
use crate::problems::Task;
use crate::programs::Submission;

const MARK_LASTS: Duration = Duration::from_secs(12 * 3600);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Others of its class were there before, and it was not.
    New,
    /// Its source or its verdict is different. This is the verdict that it had.
    From(Verdict),
}

/// How a program compares with the last time.
#[derive(Clone, Copy, Default)]
pub struct News {
    /// Whether it was not judged again.
    pub is_remembered: bool,
    pub change: Option<Change>,
}

/// The hash of a source, and its verdict.
type State = (u64, Verdict);

#[derive(Serialize, Deserialize)]
struct History {
    now: State,
    /// When it last changed, and what it was until then.
    changed: Option<(SystemTime, Option<State>)>,
}

pub struct Changes {
    knows_class: bool,
}

impl Changes {
    pub fn new(class: &[(Submission, Task)]) -> Self {
        let files = Vec::from_iter(
            class
                .iter()
                .filter_map(|(program, task)| file_for(program, task)),
        );
        let knows_class = files.iter().any(|file| file.is_file());
        // If the first judging is interrupted, those whom it did not reach are not new next time.
        for file in files.iter().filter(|_| !knows_class) {
            let _ = cache::write(file, "");
        }
        Self { knows_class }
    }

    pub fn note(&self, submission: &Submission, task: &Task, now: State) -> Option<Change> {
        let (file, time) = (file_for(submission, task)?, SystemTime::now());
        let history = match cache::load::<History>(&file) {
            Some(last) => last.followed_by(now, time),
            None => History {
                now,
                changed: (self.knows_class && !file.exists()).then_some((time, None)),
            },
        };
        let _ = cache::store(&file, &history);
        history.change()
    }
}

impl History {
    fn followed_by(self, now: State, time: SystemTime) -> Self {
        let is_recent =
            |own: &(SystemTime, _)| time.duration_since(own.0).is_ok_and(|age| age < MARK_LASTS);
        let latest = (self.now != now).then_some((time, Some(self.now)));
        let changed = self.changed.filter(is_recent).or(latest);
        Self { now, changed }
    }

    fn change(&self) -> Option<Change> {
        match self.changed?.1 {
            None => Some(Change::New),
            Some(before) => (before != self.now).then_some(Change::From(before.1)),
        }
    }
}

fn file_for(submission: &Submission, task: &Task) -> Option<PathBuf> {
    let key = hash((submission.path()?.canonicalize().ok()?, task));
    Some(cache::folder()?.join("changes").join(format!("{key:016x}")))
}

#[test]
fn a_mark_is_gone_by_the_next_day() {
    let (start, now) = (SystemTime::now(), (2, Verdict::Passed));
    let first = History {
        now: (1, Verdict::WrongAnswer),
        changed: None,
    };
    let later = first
        .followed_by(now, start)
        .followed_by(now, start + MARK_LASTS / 2);
    assert!(later.change() == Some(Change::From(Verdict::WrongAnswer)));
    assert!(
        later
            .followed_by(now, start + MARK_LASTS)
            .change()
            .is_none()
    );
}
