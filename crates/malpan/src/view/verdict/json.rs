//! One line of JSON for each program. No value depends on the language.

use std::collections::BTreeMap;

use malpan_core::mistakes::Model;
use malpan_core::{Game, Lang};
use serde::Serialize;

use super::problem;
use crate::judge::{Cause, Ending, Fault, MEGABYTE, Note, Outcome, Problem, Report, crash_name};

#[derive(Serialize)]
struct Line<'a> {
    format: u32,
    game: &'static str,
    program: &'a str,
    verdict: &'static str,
    runs: u64,
    input: Option<String>,
    expected: Option<i32>,
    output: Option<&'a str>,
    mistakes: Vec<&'static str>,
    parameters: BTreeMap<&'static str, Vec<String>>,
    alternatives: Vec<Vec<String>>,
    notes: Vec<&'static str>,
    message: Option<String>,
    exit_status: Option<i32>,
    signal: Option<String>,
    input_file: Option<String>,
    seed: u64,
    cpu_seconds: f64,
    memory_mb: u64,
}

pub fn line<C: ToString>(game: Game, report: &Report<C>, seed: u64) -> String {
    let finding = report.finding();
    let trial = finding.map(|finding| &finding.trial);
    let ending = trial.map(|trial| trial.run.ending);
    let spelled = |model: &Model| model.mistakes().iter().map(ToString::to_string).collect();
    let alternatives = report
        .diagnosis()
        .map_or(&[][..], |found| &found.alternatives);
    let line = Line {
        format: 1,
        game: game.number(),
        program: &report.program,
        verdict: report.verdict().id(),
        runs: report.runs,
        input: trial.map(|trial| trial.case.to_string()),
        expected: trial.map(|trial| trial.expected),
        output: trial.map(|trial| trial.run.output.as_str()),
        mistakes: report
            .mistakes()
            .iter()
            .map(|mistake| mistake.id())
            .collect(),
        parameters: (report.mistakes().iter())
            .map(|mistake| (mistake.id(), mistake.parameters()))
            .filter(|(_, parameters)| !parameters.is_empty())
            .collect(),
        alternatives: alternatives.iter().map(spelled).collect(),
        notes: notes(report),
        message: match &report.outcome {
            Outcome::Passed => None,
            Outcome::Failed(finding) => {
                Some(finding.trial.run.errors.clone()).filter(|text| !text.is_empty())
            }
            Outcome::Unfinished(Problem::Compile(message)) => Some(message.clone()),
            Outcome::Unfinished(other) => Some(problem::cause(other, Lang::En)),
        },
        exit_status: ending.and_then(|ending| match ending {
            Ending::Exited(status) => Some(status),
            _ => None,
        }),
        signal: ending.and_then(|ending| match ending {
            Ending::Crashed(code) => Some(crash_name(code)),
            _ => None,
        }),
        input_file: finding.and_then(|finding| Some(finding.kept.as_ref()?.display().to_string())),
        seed,
        cpu_seconds: report.peak.cpu.as_millis() as f64 / 1000.0,
        memory_mb: report.peak.memory.div_ceil(MEGABYTE),
    };
    let json = serde_json::to_string(&line).expect("a line has only strings as keys");
    // JSON allows these as they are, but a terminal would obey them.
    let escaped = json.chars().map(|c| match c {
        '\u{7F}'..='\u{9F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            format!("\\u{:04x}", u32::from(c))
        }
        _ => c.to_string(),
    });
    escaped.chain(["\n".into()]).collect()
}

fn notes<C>(report: &Report<C>) -> Vec<&'static str> {
    let mut notes: Vec<_> = (report.notes.iter())
        .filter_map(|note| match note {
            Note::JavaNeedsMain { .. } => Some("java-needs-main"),
            Note::VisualStudioOnly(_) => Some("visual-studio-only"),
            Note::ReadsFile { .. } => Some("reads-file"),
            Note::CutShort => Some("cut-short"),
            Note::RightWithFile | Note::AlwaysPrints(_) | Note::Also(_) => None,
        })
        .collect();
    notes.dedup();
    let faults = [
        (Fault::ExtraOutput, "extra-output"),
        (Fault::BadExit, "bad-exit"),
        (Fault::Slow, "too-slow"),
    ];
    notes.extend(
        faults
            .iter()
            .filter(|(fault, _)| report.has(*fault))
            .map(|(_, id)| id),
    );
    if (report.finding()).is_some_and(|finding| matches!(finding.cause, Cause::Varies(_))) {
        notes.push("answers-vary");
    }
    notes
}
