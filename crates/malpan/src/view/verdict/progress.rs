//! A progress line on a terminal's standard error.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use malpan_core::Lang;

use crate::judge::{Progress, Stage};
use crate::view::message;

/// Short work shows nothing.
const DELAY: Duration = Duration::from_millis(400);
const PERIOD: Duration = Duration::from_millis(100);
const BAR: usize = 24;

/// Shows `progress` after `prefix` for as long as `work` lasts, and leaves the line empty.
pub fn while_doing<T>(prefix: &str, lang: Lang, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return work(progress);
    }
    let (working, ended) = channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let (mut wait, mut is_shown) = (DELAY, false);
            while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                message::progress(&format!("{prefix}{}", line(progress, lang)));
                (wait, is_shown) = (PERIOD, true);
            }
            if is_shown {
                message::progress("");
            }
        });
        let _working = working;
        work(progress)
    })
}

fn line(progress: &Progress, lang: Lang) -> String {
    let (stage, runs) = progress.now();
    let name = match stage {
        Stage::Building => return lang.pick("Building", "빌드 중").into(),
        Stage::Suite(_) => lang.pick("Suite", "테스트 모음"),
        Stage::Fresh(..) => lang.pick("Fresh inputs", "새 입력"),
        Stage::Confirming => {
            return (lang.pick("Checking a time-out again", "시간 초과를 다시 확인하는 중")).into();
        }
        Stage::Naming => lang.pick(
            "Found a failure; seeking its cause",
            "틀리는 입력 발견, 원인을 찾는 중",
        ),
        Stage::Shrinking => lang.pick("Making the input smaller", "입력을 줄이는 중"),
    };
    let bar = |share: f64| {
        let filled = (share.min(1.0) * BAR as f64) as usize;
        format!("[{:BAR$}]", "=".repeat(filled))
    };
    match stage {
        Stage::Suite(size) => {
            format!(
                "{name} {} {}/{size}",
                bar(runs as f64 / size as f64),
                runs.min(size)
            )
        }
        Stage::Fresh(start, budget) => {
            format!(
                "{name} {} {runs}",
                bar(start.elapsed().div_duration_f64(budget))
            )
        }
        _ => format!("{name} ({runs})"),
    }
}
