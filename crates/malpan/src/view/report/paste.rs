//! The commands that end a report. They are never wrapped, so that they can be pasted.

use std::path::Path;

use malpan_core::Text;
use malpan_judge::Report;

use crate::view::mistakes;
use crate::view::shell::{arguments, quoted};
use crate::wording::views as say;

/// To replay the failing input and to judge it again, each with its label. The words name
/// the problem, and the program.
pub fn commands(
    report: &Report,
    (problem, again): (&[String], &[String]),
) -> Option<Vec<(Text, String)>> {
    let again = arguments(again);
    if let Some(game) = report.written_for {
        return Some(vec![(
            say::JUDGE_AGAIN,
            format!("malpan judge {game}{again}"),
        )]);
    }
    let (problem, file) = (arguments(problem), path(report.record.input_file.as_ref()?));
    // With a mistake, the replay opens by itself where the two games part.
    let place = match (
        mistakes::flags(&report.model),
        &report.own_line,
        report.opens_at,
    ) {
        (flags, ..) if !flags.is_empty() => flags,
        (_, Some((_, pieces)), _) if !pieces.is_empty() => {
            format!(
                " --play {}",
                String::from_iter(pieces.iter().map(u8::to_string))
            )
        }
        (.., Some((turn, piece))) => format!(" --at {turn}:{piece}"),
        _ => String::new(),
    };
    let replay = (say::REPLAY, format!("malpan replay{problem} {file}{place}"));
    let check = (
        say::CHECK_FIX,
        format!("malpan judge{problem} --input {file}{again}"),
    );
    Some(
        report
            .record
            .built_in()
            .map(|_| replay)
            .into_iter()
            .chain([check])
            .collect(),
    )
}

/// Only the shells of Linux and macOS all know `~`.
fn path(file: &str) -> String {
    let home = dirs::home_dir().filter(|_| cfg!(unix));
    match home.and_then(|home| Path::new(file).strip_prefix(home).ok()?.to_str()) {
        Some(rest) => format!("~/{}", quoted(rest)),
        None => quoted(file),
    }
}
