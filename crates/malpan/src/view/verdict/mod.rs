//! The judge's results: a report, a class table, JSON, CSV, and progress on the way.

pub mod class;
pub mod csv;
pub mod json;
mod layout;
mod mistake;
mod problem;
pub mod progress;
mod report;
mod run;

use anstyle::{AnsiColor, Style};
use malpan_core::Lang;

use crate::judge::Verdict;
pub use layout::{for_page, for_terminal};
pub use problem::complain;
pub use report::{Context, blocks};

fn title(verdict: Verdict, lang: Lang) -> &'static str {
    match verdict {
        Verdict::Passed => lang.pick("passed", "통과"),
        Verdict::WrongAnswer => lang.pick("wrong answer", "틀렸습니다"),
        Verdict::TimeLimit => lang.pick("time limit", "시간 초과"),
        Verdict::MemoryLimit => lang.pick("memory limit", "메모리 초과"),
        Verdict::OutputLimit => lang.pick("output limit", "출력 초과"),
        Verdict::RuntimeError => lang.pick("runtime error", "런타임 에러"),
        Verdict::CompileError => lang.pick("compile error", "컴파일 에러"),
        Verdict::NotJudged => lang.pick("not judged", "채점 못 함"),
    }
}

fn style(verdict: Verdict) -> Style {
    let color = match verdict {
        Verdict::Passed => AnsiColor::Green,
        Verdict::NotJudged => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    color.on_default().bold()
}

/// "1 run" or "2 runs".
fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
