//! Many programs: a row each, and then how many made each mistake.

use std::collections::BTreeMap;

use anstyle::Style;
use malpan_core::{Lang, say};
use unicode_width::UnicodeWidthStr;

use super::{counted, problem, run, style, title};
use crate::judge::{Cause, Fault, Note, Outcome, Report};
use crate::view::text::{pad, printable};

const BOLD: Style = Style::new().bold();
/// The width of the longest verdict in either language.
const VERDICT_WIDTH: usize = 13;

/// Rows are printed as they come, so the widths are settled beforehand.
pub struct Table {
    name_width: usize,
    lang: Lang,
}

impl Table {
    pub fn new(names: impl Iterator<Item = String>, lang: Lang) -> Self {
        let widest = names.map(|name| printable(&name).width()).max();
        Self {
            name_width: widest.unwrap_or(0).clamp(8, 48),
            lang,
        }
    }

    pub fn header(&self) -> String {
        let [program, verdict, cause] = (self.lang).pick(
            ["Program", "Verdict", "Mistake or cause"],
            ["프로그램", "결과", "실수 또는 원인"],
        );
        let (program, verdict) = (pad(program, self.name_width), pad(verdict, VERDICT_WIDTH));
        format!("{BOLD}{program}  {verdict}  {cause}{BOLD:#}\n")
    }

    pub fn row<C>(&self, report: &Report<C>) -> String {
        let program = pad(&printable(&report.program), self.name_width);
        let (verdict, style) = (title(report.verdict(), self.lang), style(report.verdict()));
        let mut causes: Vec<_> = report.mistakes().iter().map(ToString::to_string).collect();
        causes.extend(brief(report, self.lang));
        let gap = " ".repeat(VERDICT_WIDTH - verdict.width());
        let causes = printable(&causes.join(", "));
        let row = format!("{program}  {style}{verdict}{style:#}{gap}  {causes}");
        format!("{}\n", row.trim_end())
    }

    pub fn summary<C>(&self, reports: &[Report<C>]) -> String {
        let lang = self.lang;
        let (mut verdicts, mut mistakes) = (BTreeMap::new(), BTreeMap::new());
        for report in reports {
            *verdicts.entry(report.verdict()).or_insert(0) += 1;
            for mistake in report.mistakes() {
                *mistakes.entry(mistake.id()).or_insert(0) += 1;
            }
        }
        let tally = |(verdict, count)| {
            let verdict = title(verdict, lang);
            say!(lang, "{count} {verdict}", "{verdict} {count}개")
        };
        let tallies = verdicts
            .into_iter()
            .map(tally)
            .collect::<Vec<_>>()
            .join(", ");
        let count = reports.len();
        let total = lang.pick(
            counted(count as u64, "program"),
            format!("프로그램 {count}개"),
        );
        let mut text = format!("\n{BOLD}{total}:{BOLD:#} {tallies}\n");

        let mut mistakes = Vec::from_iter(mistakes);
        mistakes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        if !mistakes.is_empty() {
            let heading = lang.pick("Programs with each mistake", "실수별 프로그램 수");
            text += &format!("\n{BOLD}{heading}:{BOLD:#}\n");
        }
        text.extend(
            mistakes
                .iter()
                .map(|(id, count)| format!("{count:4}  {id}\n")),
        );
        text
    }
}

/// What is wrong apart from named mistakes, in a few words each.
pub fn brief<C>(report: &Report<C>, lang: Lang) -> Vec<String> {
    let finding = match &report.outcome {
        Outcome::Passed => return Vec::new(),
        Outcome::Unfinished(why) => return vec![cut(&problem::cause(why, lang))],
        Outcome::Failed(finding) => finding,
    };
    let mut causes = Vec::new();
    for note in &report.notes {
        if let Note::ReadsFile { name, .. } = note {
            causes.push(cut(&say!(lang, "reads {name}", "{name} 파일을 읽음")));
        }
    }
    let trial = &finding.trial;
    let shows = |fault| trial.shows(fault, report.limits.cpu);
    if shows(Fault::Crash) && causes.is_empty() || shows(Fault::BadExit) {
        causes.push(run::ending_in_brief(&trial.run, lang));
    }
    let others = [
        (
            matches!(finding.cause, Cause::Unknown),
            "no known mistake fits",
            "원인 미확인",
        ),
        (
            matches!(finding.cause, Cause::Varies(_)),
            "answers vary",
            "실행할 때마다 답이 다름",
        ),
        (
            shows(Fault::NoNumber),
            "prints no answer",
            "답을 출력하지 않음",
        ),
        (
            report.has(Fault::ExtraOutput),
            "extra output",
            "불필요한 출력",
        ),
        (
            report.has(Fault::Slow) && trial.answer().is_some(),
            "too slow",
            "너무 느림",
        ),
    ];
    let present = others.into_iter().filter(|other| other.0);
    causes.extend(present.map(|(_, english, korean)| lang.pick(english, korean).to_owned()));
    causes
}

fn cut(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
