//! Errors, notes and advice on standard error. All text is made printable here.

use std::io::{self, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Element, Level, Origin, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use malpan_core::Text;
use malpan_core::input::{self, Input, Reader};
use malpan_core::unstable::printable;

use super::text::{PAGE_WIDTH, wrap};
use crate::wording::{errors as say, language, local};

const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
const NOTE: Style = AnsiColor::Cyan.on_default().bold();

pub fn error(cause: Text, advice: Option<Text>) {
    labelled(ERROR, say::ERROR, cause);
    advice
        .into_iter()
        .for_each(|advice| labelled(NOTE, say::HELP, advice));
}

/// A terminal would break the line in the middle of a word.
pub fn note(text: Text) {
    if !io::stderr().is_terminal() {
        return labelled(NOTE, say::NOTE, text);
    }
    let label = format!("{NOTE}{}:{NOTE:#} ", local(say::NOTE));
    print(&wrap(&label, &printable(&local(text)), PAGE_WIDTH).join("\n"));
}

pub fn plain(text: Text) {
    print(&printable(&local(text)));
}

/// The cause, the line with a mark under the place, and what to try.
pub fn input_error(source: Text, fault: &input::Error) {
    let origin = match (fault.place(), fault.input_number()) {
        (None, _) => source,
        (Some(place), None) => say::place(source, place.line, place.column),
        (Some(place), Some(input)) => say::place_in_batch(source, input, place.line, place.column),
    };
    let origin = printable(&local(origin));
    let shown: Element<'_> = match fault.place() {
        None => Origin::path(origin).into(),
        Some(place) => {
            let [before, marked, after] =
                [&place.before, &place.marked, &place.after].map(|part| printable(part));
            let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
            let line = Snippet::source(before + &marked + &after).line_start(place.line as usize);
            line.annotation(mark.label(origin)).into()
        }
    };
    let title = Level::ERROR
        .with_name(local(say::ERROR))
        .primary_title(printable(&fault.message(language())));
    print(&Renderer::styled().render(&[title.element(shown)]));
    if let Some(advice) = fault.advice(language()) {
        labelled(NOTE, say::HELP, Text::fixed(advice, advice));
    }
}

/// A note for each title or comment line that the reader passed over.
pub fn skipped_lines<C: Input>(reader: &Reader<C>) {
    (reader.skipped().iter()).for_each(|place| note(say::skipped(place.line, &place.marked)));
    if let more @ 1.. = reader.skipped_count() - reader.skipped().len() as u64 {
        note(say::skipped_more(more));
    }
}

fn labelled(style: Style, label: Text, text: Text) {
    print(&format!(
        "{style}{}:{style:#} {}",
        local(label),
        printable(&local(text))
    ));
}

fn print(line: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{line}");
}
