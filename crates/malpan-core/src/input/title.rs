//! Tells a line that was copied along with an input from a mistyped line of the input.

use super::scan::{is_blank, value_of};

/// Whether a line, which does not begin with a number that could be data, may be skipped.
///
/// When in doubt it may not: an error is harmless, and a dropped row is not.
pub(super) fn is_title(line: &str) -> bool {
    if line.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return false;
    }
    let is_comment = line.starts_with('#') || line.starts_with("//");
    is_comment || (has_word(line) || is_ruler(line.trim_end())) && !has_data(line)
}

/// One Latin letter is more likely a slip (`l` for 1, `O` for 0) than a word.
fn has_word(line: &str) -> bool {
    let is_syllable = |c| matches!(c, '가'..='힣');
    line.contains(is_syllable)
        || (line.split(|c: char| !c.is_alphabetic())).any(|letters| letters.chars().count() >= 2)
}

/// A Markdown fence, or a row of dashes or the like.
fn is_ruler(line: &str) -> bool {
    ["```", "~~~", "---", "===", "***", "___"]
        .iter()
        .any(|ruler| line.starts_with(ruler))
}

/// Two small numbers in a row, as in `dice: 1 2 3`, but not in `Sample 1` or a date.
fn has_data(line: &str) -> bool {
    let words = line
        .split(|c| is_blank(c) || matches!(c, '`' | '"' | '='))
        .filter(|word| !word.is_empty());
    let small = words.map(|word| value_of(word).is_some_and(|value| value <= 12));
    small
        .clone()
        .zip(small.skip(1))
        .any(|(first, second)| first && second)
}
