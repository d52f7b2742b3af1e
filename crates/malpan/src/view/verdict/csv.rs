//! The class table as a file that Excel opens correctly.

use malpan_core::Lang;

use super::class;
use crate::judge::Report;
use crate::view::text::printable;

const COLUMNS: &str = "program,verdict,mistakes,cause,runs,input,expected,output";

pub fn table<C: ToString>(reports: &[Report<C>], lang: Lang) -> String {
    // Without the byte order mark, Excel reads the system's code page.
    let mut text = format!("\u{FEFF}{COLUMNS}\r\n");
    for report in reports {
        let mistakes = Vec::from_iter(report.mistakes().iter().map(ToString::to_string));
        let trial = report.finding().map(|finding| &finding.trial);
        let cells = [
            report.program.clone(),
            report.verdict().id().to_owned(),
            mistakes.join(" "),
            class::brief(report, lang).join(", "),
            report.runs.to_string(),
            trial.map_or(String::new(), |trial| trial.case.to_string()),
            trial.map_or(String::new(), |trial| trial.expected.to_string()),
            trial.map_or(String::new(), |trial| {
                super::layout::excerpt(&trial.run.output, 2, 3)
            }),
        ];
        text += &cells.map(|text| cell(&text)).join(",");
        text += "\r\n";
    }
    text
}

fn cell(text: &str) -> String {
    let mut text = Vec::from_iter(text.trim_end().lines().map(printable)).join("\n");
    // A spreadsheet would run this as a formula.
    if text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<i32>().is_err() {
        text.insert(0, '\'');
    }
    if text.contains([',', ';', '"', '\n']) {
        text = format!("\"{}\"", text.replace('"', "\"\""));
    }
    text
}
