//! A source file as text, and just enough of its syntax to find names in it.

use crate::language::Language;

pub struct SourceCode {
    pub language: Language,
    /// With `\n`, whatever the file had.
    pub text: String,
    /// `text` with comments and literals blanked, byte for byte.
    pub code: String,
    pub purpose: Purpose,
    /// Each string literal's offset and content.
    literals: Vec<(usize, String)>,
}

/// What a source is built for. No verdict rests on the copies that the judge writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Verdict,
    /// A copy that records its variables.
    Recording,
    /// A copy that holds many edits.
    LongTrials,
    /// The same, run so briefly that a quick build matters more than quick code.
    BriefTrials,
}

impl Purpose {
    pub fn is_copy(self) -> bool {
        self != Self::Verdict
    }

    pub fn has_edits(self) -> bool {
        matches!(self, Self::LongTrials | Self::BriefTrials)
    }
}

/// A string in the source that looks like a data file's name.
#[derive(Clone)]
pub struct FileName {
    pub path: String,
    pub line: Option<usize>,
    pub is_written: bool,
}

impl SourceCode {
    pub fn new(text: &str, language: Language) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (mut code, mut literals) = (String::new(), Vec::new());
        while let Some(first) = text[code.len()..].chars().next() {
            let rest = &text[code.len()..];
            if let Some(length) = comment(rest, language) {
                blank(&mut code, &rest[..length]);
            } else if let Some(length) = literal(rest, language) {
                let content = rest[..length].trim_matches(first);
                literals.push((code.len(), content.to_owned()));
                blank(&mut code, &rest[..length]);
            } else {
                code.push(first);
            }
        }
        Self {
            language,
            text,
            code,
            purpose: Purpose::Verdict,
            literals,
        }
    }

    /// The line that a compiler's message begins by naming, as in `a.cpp:12:3: error`.
    pub(crate) fn line_named_in(&self, error: &str) -> Option<&str> {
        let number = error
            .split([':', '(', ')'])
            .skip(1)
            .find_map(|part| part.parse::<usize>().ok())?;
        self.text.lines().nth(number.checked_sub(1)?)
    }

    pub(crate) fn file_names(&self) -> impl Iterator<Item = FileName> {
        let line_at = |offset: usize| self.code[..offset].matches('\n').count() + 1;
        (self.literals.iter().enumerate()).filter_map(move |(index, (offset, path))| {
            let before = &self.code[..*offset];
            let call = before.trim_end().strip_suffix('(').unwrap_or("").trim_end();
            let openers = ["open", "File", "FileReader", "FileInputStream", "FileSync"];
            let is_file = [".txt", ".in", ".inp", ".out"]
                .iter()
                .any(|end| path.ends_with(end))
                || openers.iter().any(|opener| call.ends_with(opener));
            (is_file && !path.is_empty() && !path.contains("dev/std")).then(|| {
                let statement = before.rsplit([';', '\n']).next().unwrap_or("");
                let writers = [
                    "Writer",
                    "OutputStream",
                    "PrintStream",
                    "ofstream",
                    "writeFile",
                ];
                let mode = self
                    .literals
                    .get(index + 1)
                    .filter(|(next, _)| line_at(*next) == line_at(*offset));
                FileName {
                    path: path.clone(),
                    line: Some(line_at(*offset)),
                    is_written: writers.iter().any(|writer| statement.contains(writer))
                        || mode.is_some_and(|(_, mode)| {
                            mode.len() <= 3 && mode.starts_with(['w', 'a'])
                        }),
                }
            })
        })
    }
}

fn blank(code: &mut String, text: &str) {
    code.extend(text.bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }));
}

/// The length of the comment that `text` begins with.
fn comment(text: &str, language: Language) -> Option<usize> {
    let is_python = matches!(language, Language::Python | Language::PyPy);
    if text.starts_with(if is_python { "#" } else { "//" }) {
        Some(text.find('\n').unwrap_or(text.len()))
    } else if !is_python && text.starts_with("/*") {
        Some(text[2..].find("*/").map_or(text.len(), |end| end + 4))
    } else {
        None
    }
}

/// The length of the literal that `text` begins with. A quote that its line does not close,
/// such as that of a Rust lifetime, begins none.
fn literal(text: &str, language: Language) -> Option<usize> {
    let quotes = ["\"\"\"", "'''", "`", "\"", "'"];
    let quote = quotes.into_iter().find(|quote| text.starts_with(quote))?;
    let spans_lines = quote.len() == 3 || quote == "`" && language != Language::Kotlin;
    let mut rest = text.char_indices().skip(quote.len());
    while let Some((offset, c)) = rest.next() {
        match c {
            '\\' => _ = rest.next(),
            '\n' if !spans_lines => break,
            _ if text[offset..].starts_with(quote) => return Some(offset + quote.len()),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(text: &str, language: Language) -> Vec<(String, usize)> {
        let source = SourceCode::new(text, language);
        assert_eq!(source.code.len(), source.text.len());
        (source
            .file_names()
            .map(|file| (file.path, file.line.unwrap())))
        .collect()
    }

    #[test]
    fn finds_file_names_in_code_but_not_in_comments() {
        let python = "# open('가.txt')\n'''\nopen('b.txt')\n'''\nx = 4 // 2; open('data')\n";
        assert_eq!(files(python, Language::Python), [("data".into(), 5)]);
        let c = "/* \"a.txt\" */ char q = '\"';\n// \"b.txt\"\nf(\"c.txt\", \"/dev/stdin\");";
        assert_eq!(files(c, Language::C), [("c.txt".into(), 3)]);
    }
}
