//! Finds the numbers in decoded text.

use std::ops::Range;

use super::title::is_title;

/// Stands for any number that no input can hold: a negative one, or one above 254.
const FAR_OUT: u8 = u8::MAX;

/// Windows consoles and old editors end a file with this.
const CTRL_Z: char = '\x1A';

/// Why there is no next number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// The text so far does not tell.
    NeedsMore,
    End,
    /// This is in the way.
    Stray(Range<usize>),
}

pub(super) struct Number {
    pub(super) value: u8,
    pub(super) span: Range<usize>,
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    /// Whether no more text will come.
    complete: bool,
    /// Just after the last number or skipped line.
    pub(super) at: usize,
    /// The title and comment lines passed.
    pub(super) skipped: Vec<Range<usize>>,
}

impl<'a> Scanner<'a> {
    #[inline]
    pub(super) fn new(text: &'a str, at: usize, complete: bool) -> Self {
        Self {
            text,
            complete,
            at,
            skipped: Vec::new(),
        }
    }

    /// Reads numbers until `count` reaches `wanted`. It finds the same as
    /// [`number`](Self::number) in a loop, with short cuts for clean text.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        numbers: &mut [u8],
        count: &mut usize,
        wanted: usize,
    ) -> Result<(), Stop> {
        let bytes = self.text.as_bytes();
        let (mut at, mut filled) = (self.at, *count);
        let mut stop = Ok(());
        while filled < wanted {
            if let Some(&window) = bytes[at..].first_chunk::<9>() {
                if wanted - filled >= 4
                    && let Some(four) = four_digits(window)
                {
                    numbers[filled..filled + 4].copy_from_slice(&four);
                    (at, filled) = (at + 8, filled + 4);
                    continue;
                }
                if let Some((value, length)) = short_number(window) {
                    numbers[filled] = value;
                    (at, filled) = (at + length, filled + 1);
                    continue;
                }
            }
            self.at = at;
            let number = self.number();
            at = self.at;
            match number {
                Ok(number) => numbers[filled] = number.value,
                Err(reason) => {
                    stop = Err(reason);
                    break;
                }
            }
            filled += 1;
        }
        (self.at, *count) = (at, filled);
        stop
    }

    /// The next number.
    pub(super) fn number(&mut self) -> Result<Number, Stop> {
        loop {
            let span = self.word()?;
            let value = value_of(&self.text[span.clone()]);
            // A title may begin with a problem's number, but never with one that could be data.
            if value.is_none_or(|value| value == FAR_OUT)
                && let Some(line) = self.title_at(span.start)?
            {
                self.at = line.end;
                self.skipped.push(line);
                continue;
            }
            let value = value.ok_or_else(|| Stop::Stray(span.clone()))?;
            self.at = span.end;
            return Ok(Number { value, span });
        }
    }

    /// The next run of characters between separators.
    fn word(&self) -> Result<Range<usize>, Stop> {
        let rest = self.text[self.at..].trim_start_matches(is_blank);
        let start = self.text.len() - rest.len();
        if rest.starts_with(CTRL_Z) || rest.is_empty() {
            return Err(match rest.chars().all(|c| c == CTRL_Z || is_blank(c)) {
                true if self.complete => Stop::End,
                true => Stop::NeedsMore,
                false => Stop::Stray(start..start + 1),
            });
        }
        match rest.find(|c| is_separator(c) || c == CTRL_Z) {
            Some(length) => Ok(start..start + length),
            None if self.complete => Ok(start..self.text.len()),
            None => Err(Stop::NeedsMore),
        }
    }

    /// The line around `word`, if the word opens it and it is a title or a comment.
    fn title_at(&self, word: usize) -> Result<Option<Range<usize>>, Stop> {
        let before = self.text[..word].trim_end_matches(|c| c != '\n' && is_blank(c));
        if !before.is_empty() && !before.ends_with('\n') {
            return Ok(None);
        }
        let end = match self.text[word..].find('\n') {
            Some(length) => word + length,
            None if self.complete => self.text.len(),
            None => return Err(Stop::NeedsMore),
        };
        Ok(is_title(self.text[word..end].trim_end_matches(CTRL_Z)).then_some(before.len()..end))
    }
}

/// Reads " d d d d " in one step, where each space may also be a line end.
#[inline(always)]
fn four_digits([first @ .., after]: [u8; 9]) -> Option<[u8; 4]> {
    const EACH: u64 = 0x0001_0001_0001_0001;
    let pairs = u64::from_le_bytes(first);
    let (gaps, digits) = (
        pairs & (0xFF * EACH),
        (pairs >> 8 & (0xFF * EACH)) ^ (0x30 * EACH),
    );
    // Of the two gaps only the space has bit 5, so that bit tells which one to expect.
    let expected = b'\n' as u64 * EACH + (gaps >> 5 & EACH) * (b' ' - b'\n') as u64;
    let above_nine = (digits + 0xF6 * EACH) & (0x100 * EACH);
    let paired = digits | digits >> 8;
    let packed = (paired & 0xFFFF | paired >> 16 & 0xFFFF_0000) as u32;
    ((gaps ^ expected) | above_nine == 0 && is_gap(after)).then_some(packed.to_le_bytes())
}

/// Reads " d " or " dd ": the value, and the length without the last gap.
#[inline(always)]
fn short_number([gap, first, second, third, ..]: [u8; 9]) -> Option<(u8, usize)> {
    let (tens, ones) = (first.wrapping_sub(b'0'), second.wrapping_sub(b'0'));
    // No branch on the length: in piece lines it cannot be predicted.
    let (value, length, after) = std::hint::select_unpredictable(
        ones < 10,
        (tens.wrapping_mul(10).wrapping_add(ones), 3, third),
        (tens, 2, second),
    );
    (is_gap(gap) & (tens < 10) & is_gap(after)).then_some((value, length))
}

#[inline(always)]
fn is_gap(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n')
}

/// The value of a word that is a whole number, as a person sees it.
pub(super) fn value_of(word: &str) -> Option<u8> {
    let unsigned = word.strip_prefix(['-', '−', '－']);
    let mut value = None;
    for c in unsigned
        .unwrap_or(word)
        .chars()
        .filter(|&c| !is_invisible(c))
    {
        let digit = match c {
            '0'..='9' => c as u32 - '0' as u32,
            '０'..='９' => c as u32 - '０' as u32,
            _ => return None,
        };
        value = Some(
            value
                .unwrap_or(0u8)
                .saturating_mul(10)
                .saturating_add(digit as u8),
        );
    }
    value.map(|value| if unsigned.is_some() { FAR_OUT } else { value })
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}')
        || matches!(
            c,
            '，' | '；' | '［' | '］' | '（' | '）' | '｛' | '｝' | '、'
        )
}

/// Characters of no width. They neither make a number nor split one.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

pub(super) fn is_blank(c: char) -> bool {
    is_separator(c) || is_invisible(c)
}
