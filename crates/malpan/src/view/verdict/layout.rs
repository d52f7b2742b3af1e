//! A report as blocks, laid out for a terminal or a page. All text is made printable here.

use anstyle::Style;
use malpan_core::Lang;
use malpan_core::mistakes::Mistake;

use crate::view::mistakes::explanation;
use crate::view::text::{PAGE_WIDTH, printable, wrap};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

pub enum Block {
    Heading {
        program: String,
        verdict: &'static str,
        style: Style,
        detail: String,
    },
    Gap,
    Text(String),
    /// A label and sentences.
    Item(String, String),
    /// What the program does, the true rule, and where to look.
    Mistake(Mistake, Lang),
    /// A label and a command, which is never wrapped.
    Command(&'static str, String),
    /// A title and the input, with no margin, ready to paste.
    Input(&'static str, String),
    /// A title and what a program wrote.
    Quote(&'static str, String),
    /// Ours, and already styled.
    Picture(Vec<String>),
}

/// In a pipe, sentences stay on one line each.
pub fn for_terminal(blocks: &[Block], wraps: bool) -> String {
    let width = if wraps { PAGE_WIDTH } else { usize::MAX };
    let mut lines = Vec::new();
    for block in blocks {
        match block {
            Block::Heading {
                program,
                verdict,
                style,
                detail,
            } => {
                let program = printable(program);
                lines.push(format!(
                    "{BOLD}{program}:{BOLD:#} {style}{verdict}{style:#}"
                ));
                lines.push(format!("{DIM}{detail}{DIM:#}"));
            }
            Block::Gap if lines.last().is_none_or(String::is_empty) => {}
            Block::Gap => lines.push(String::new()),
            Block::Text(text) => lines.extend(wrap("", &printable(text), width)),
            Block::Item(label, text) => {
                lines.extend(wrap(
                    &format!("{BOLD}{label}:{BOLD:#} "),
                    &printable(text),
                    width,
                ));
            }
            Block::Mistake(mistake, lang) => lines.extend(explanation(*mistake, width, *lang)),
            Block::Command(label, command) => {
                lines.push(format!("{BOLD}{label}:{BOLD:#} {}", printable(command)));
            }
            Block::Input(title, text) => {
                lines.push(format!("{BOLD}{title}:{BOLD:#}"));
                lines.extend(text.lines().map(printable));
            }
            Block::Quote(title, text) => {
                lines.push(format!("{BOLD}{title}:{BOLD:#}"));
                let quoted = |line| format!("{DIM}  |{DIM:#} {}", printable(line));
                lines.extend(text.lines().map(quoted));
            }
            Block::Picture(picture) => lines.extend_from_slice(picture),
        }
    }
    lines.join("\n").trim_end().to_owned() + "\n"
}

/// Plain paragraphs. The page shows mistakes and pictures itself, and outlives our paths.
pub fn for_page(blocks: &[Block]) -> Vec<String> {
    let paragraph = |block: &Block| match block {
        Block::Heading {
            program,
            verdict,
            detail,
            ..
        } => Some(format!("{program}: {verdict} ({detail})")),
        Block::Text(text) => Some(text.clone()),
        Block::Item(label, text) => Some(format!("{label}: {text}")),
        Block::Input(title, text) | Block::Quote(title, text) => Some(format!("{title}:\n{text}")),
        Block::Gap | Block::Mistake(..) | Block::Command(..) | Block::Picture(_) => None,
    };
    let safe = |text: String| text.lines().map(printable).collect::<Vec<_>>().join("\n");
    blocks.iter().filter_map(paragraph).map(safe).collect()
}

/// At most `first` and `last` lines of `text`, each cut to a length that a screen can take.
pub fn excerpt(text: &str, first: usize, last: usize) -> String {
    let mut lines: Vec<_> = text.trim_end().lines().collect();
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, ["…"]);
    }
    let cut = |line: &&str| match line.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => (*line).to_owned(),
    };
    lines.iter().map(cut).collect::<Vec<_>>().join("\n")
}

/// `word` as this system's shells read it back.
pub fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:+".contains(c) || cfg!(windows) && c == '\\';
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if !cfg!(windows) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else if word.contains(['$', '`', '"']) {
        // PowerShell would act on these inside double quotes.
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{word}\"")
    }
}
