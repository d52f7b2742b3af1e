//! The beginning and the end of a stream, in bounded memory.

use malpan_judge::MEGABYTE;

/// The most that a run may write to either stream.
pub(super) const OUTPUT_LIMIT: u64 = 32 * MEGABYTE;
/// The same where all of it is kept, since so much may be the answer.
const LIMIT_IF_WHOLE: u64 = 80 * MEGABYTE;

/// How many bytes are kept at each end.
const KEPT: usize = 8 << 10;

#[derive(Clone, Default)]
pub struct Capture {
    /// Whether the beginning may grow up to the limit.
    is_whole: bool,
    head: Vec<u8>,
    tail: Vec<u8>,
    total: u64,
    /// Whether more than white space was dropped between the two.
    has_gap: bool,
}

impl Capture {
    pub(super) fn new(is_whole: bool) -> Self {
        Self {
            is_whole,
            ..Self::default()
        }
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let room = if self.is_whole {
            LIMIT_IF_WHOLE as usize
        } else {
            KEPT
        };
        let (first, rest) = bytes.split_at(bytes.len().min(room - self.head.len()));
        self.head.extend_from_slice(first);
        self.tail.extend_from_slice(rest);
        // Trailing white space must not push the last word out.
        let words = self.tail.trim_ascii_end().len();
        self.tail.truncate(words + KEPT);
        if let Some(excess @ 1..) = words.checked_sub(KEPT) {
            self.has_gap |= !self.tail[..excess].trim_ascii().is_empty();
            self.tail.drain(..excess);
        }
    }

    pub fn len(&self) -> u64 {
        self.total
    }

    pub(super) fn is_over_limit(&self) -> bool {
        self.total
            > if self.is_whole {
                LIMIT_IF_WHOLE
            } else {
                OUTPUT_LIMIT
            }
    }

    /// What was kept, with `…` on a line of its own for what was not.
    pub fn text(&self) -> String {
        let gap = if self.has_gap { "\n…\n" } else { "" };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), &self.tail].concat()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn captured(text: &str) -> String {
        let mut capture = Capture::default();
        (text.as_bytes().chunks(3000)).for_each(|chunk| capture.push(chunk));
        capture.text()
    }

    #[test]
    fn keeps_both_ends_and_marks_the_gap() {
        let text = captured(&format!("first\n{}last\n", "noise\n".repeat(KEPT)));
        assert!(text.starts_with("first\n") && text.ends_with("\nlast\n"));
        assert!(text.contains("\n…\n") && text.len() < 3 * KEPT);
    }

    #[test]
    fn a_whole_capture_keeps_the_middle_too() {
        let text = format!("{0}error\n{0}", "note\n".repeat(KEPT));
        let mut capture = Capture::new(true);
        capture.push(text.as_bytes());
        assert_eq!(capture.text(), text);
    }

    #[test]
    fn trailing_white_space_hides_nothing() {
        let blank = " \n".repeat(5 * KEPT);
        assert_eq!(captured(&format!("142{blank}")).trim_end(), "142");
        let two = captured(&format!("142{blank}7{blank}"));
        assert_eq!(two.split_whitespace().collect::<Vec<_>>(), ["142", "7"]);
    }
}
