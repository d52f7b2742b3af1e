//! Errors, notes and advice on standard error. All text is made printable here.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use malpan_core::input::{self, Input, Place, Reader};
use malpan_core::{Lang, say};
use unicode_width::UnicodeWidthStr;

use super::text::{pad, printable};

const ERROR: Style = AnsiColor::Red.on_default().bold();
const NOTE: Style = AnsiColor::Cyan.on_default().bold();
const MARGIN: Style = AnsiColor::Blue.on_default().bold();

pub fn error(text: &str, lang: Lang) {
    labelled(ERROR, lang.pick("error", "오류"), text);
}

pub fn note(text: &str, lang: Lang) {
    labelled(NOTE, lang.pick("note", "참고"), text);
}

pub fn advice(text: &str, lang: Lang) {
    labelled(NOTE, lang.pick("help", "힌트"), text);
}

pub fn plain(text: &str) {
    print(&format!("{}\n", printable(text)));
}

/// Replaces the terminal's current line. An empty text clears it.
pub fn progress(text: &str) {
    print(&format!("\r{}\r", pad(text, 70)));
}

/// The cause, the line with a mark under the place, and what to try.
pub fn input_error(source: &str, fault: &input::Error, lang: Lang) {
    error(&fault.message(lang), lang);
    show_place(source, fault, lang);
    if let Some(text) = fault.advice(lang) {
        advice(text, lang);
    }
    if let Some(origin) = fault.origin() {
        let cause = origin.message(lang);
        note(
            &say!(
                lang,
                "The trouble seems to begin earlier. {cause}",
                "문제는 더 앞에서 시작된 것 같습니다. {cause}"
            ),
            lang,
        );
        show_place(source, origin, lang);
        let shifted = lang.pick(
            "From there on the numbers are shifted, so do not trust those answers.",
            "여기부터 숫자가 밀렸으므로, 그 뒤로 출력된 답은 믿을 수 없습니다.",
        );
        note(shifted, lang);
    }
}

/// A note for each title or comment line that the reader passed over.
pub fn skipped_lines<C: Input>(reader: &Reader<C>, lang: Lang) {
    for Place { line, marked, .. } in reader.skipped() {
        note(
            &say!(
                lang,
                "Skipped line {line}, a title or comment: {marked}",
                "{line}번째 줄은 제목이나 주석으로 보고 건너뛰었습니다: {marked}"
            ),
            lang,
        );
    }
    let more = reader.skipped_count() - reader.skipped().len() as u64;
    if more > 0 {
        note(
            &say!(
                lang,
                "More title or comment lines skipped: {more}",
                "제목이나 주석 {more}줄을 더 건너뛰었습니다."
            ),
            lang,
        );
    }
}

fn show_place(source: &str, fault: &input::Error, lang: Lang) {
    let source = printable(source);
    let Some(Place {
        line,
        column,
        before,
        marked,
        after,
        ..
    }) = fault.place()
    else {
        return print(&format!(" {MARGIN}-->{MARGIN:#} {source}\n"));
    };
    let input = fault.input_number().map_or(String::new(), |number| {
        say!(lang, "input {number}, ", "{number}번째 입력, ")
    });
    let at = say!(
        lang,
        "{input}line {line}, column {column}",
        "{input}{line}번째 줄, {column}번째 글자"
    );
    let [before, marked, after] = [before, marked, after].map(|part| printable(part));
    let gutter = " ".repeat(line.to_string().len());
    let (indent, marks) = (
        " ".repeat(before.width()),
        "^".repeat(marked.width().max(1)),
    );
    print(&format!(
        "{gutter}{MARGIN}-->{MARGIN:#} {source}: {at}\n\
         {MARGIN}{line} |{MARGIN:#} {before}{marked}{after}\n\
         {MARGIN}{gutter} |{MARGIN:#} {indent}{ERROR}{marks}{ERROR:#}\n"
    ));
}

fn labelled(style: Style, label: &str, text: &str) {
    print(&format!("{style}{label}:{style:#} {}\n", printable(text)));
}

fn print(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = anstream::stderr().write_all(text.as_bytes());
}
