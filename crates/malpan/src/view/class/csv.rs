//! The class as a file that Excel opens correctly.

use malpan_core::Text;
use malpan_core::unstable::printable;

use super::Row;
use crate::problems::Task;
use crate::wording::local;

/// Scripts count on these staying where they are, so the grid comes after them.
const COLUMNS: &str =
    "program,verdict,mistakes,cause,runs,input,expected,output,game,changed,member";

pub fn table(rows: &[Row], tasks: &[Task], members: &[String]) -> String {
    let headings = String::from_iter(tasks.iter().map(|task| format!(",{}", cell(task.name()))));
    // Without the byte order mark, Excel reads the system's code page.
    let mut text = format!("\u{FEFF}{COLUMNS}{headings}\r\n");
    for (index, row) in rows.iter().enumerate() {
        let verdict = serde_json::json!(row.verdict);
        let cells = [
            row.program.clone(),
            verdict.as_str().unwrap_or_default().to_owned(),
            local(Text::join(row.model.mistakes(), " ")),
            local(row.cause()),
            row.runs.to_string(),
            row.input.clone().unwrap_or_default(),
            row.expected.clone(),
            row.output.clone(),
            row.task.name().into(),
            local(row.change().unwrap_or_default()),
            row.member.clone(),
        ];
        let is_first = rows[..index]
            .iter()
            .all(|earlier| earlier.member != row.member);
        let results = tasks.iter().map(|task| match is_first {
            true => results(rows, &row.member, task),
            false => String::new(),
        });
        text += &Vec::from_iter(cells.into_iter().chain(results).map(|text| cell(&text))).join(",");
        text += "\r\n";
    }
    for absent in members
        .iter()
        .filter(|&own| rows.iter().all(|row| row.member != *own))
    {
        let [before, after] =
            [COLUMNS.matches(',').count(), tasks.len()].map(|own| ",".repeat(own));
        text += &format!("{before}{}{after}\r\n", cell(absent));
    }
    text
}

fn results(rows: &[Row], member: &str, task: &Task) -> String {
    let told = |(row, label): (&Row, Option<String>)| {
        let parts = [
            label.unwrap_or_default(),
            local(row.verdict.title()),
            local(row.cause()),
        ];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(": ")
    };
    Vec::from_iter(super::cell(rows, member, task).into_iter().map(told)).join("\n")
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
