//! Bytes in any usual encoding, to UTF-8 whose lines end in `\n`.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How many bytes from the first non-ASCII one tell UTF-8 from CP949, if the line is longer.
const EVIDENCE: usize = 256;

#[derive(Default)]
pub(super) struct Decoder {
    /// None while the stream could still be in any encoding that extends ASCII.
    chosen: Option<encoding_rs::Decoder>,
    /// Bytes that wait for that choice.
    held: Vec<u8>,
    past_start: bool,
    after_cr: bool,
}

impl Decoder {
    /// Appends to `text`. How the stream is cut into calls makes no difference.
    pub(super) fn push(&mut self, bytes: &[u8], last: bool, text: &mut String) {
        let start = text.len();
        if self.held.is_empty() {
            self.decode(bytes, last, text);
        } else {
            let mut held = std::mem::take(&mut self.held);
            held.extend_from_slice(bytes);
            self.decode(&held, last, text);
        }
        self.unify_line_ends(text, start);
    }

    fn decode(&mut self, mut bytes: &[u8], last: bool, text: &mut String) {
        if !self.past_start {
            if bytes.len() < 2 && !last {
                return self.held.extend_from_slice(bytes);
            }
            self.past_start = true;
            self.chosen = utf16(bytes).map(Encoding::new_decoder_with_bom_removal);
        }
        if self.chosen.is_none() {
            let (ascii, rest) = bytes.split_at(Encoding::ascii_valid_up_to(bytes));
            text.push_str(&UTF_8.decode_without_bom_handling(ascii).0);
            bytes = rest;
            self.chosen = utf8_or_cp949(rest, last).map(Encoding::new_decoder_without_bom_handling);
        }
        match &mut self.chosen {
            Some(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
                // With that much room it takes all the bytes. Bad ones become U+FFFD.
                let _ = decoder.decode_to_string(bytes, text, last);
            }
            None => self.held.extend_from_slice(bytes),
        }
    }

    fn unify_line_ends(&mut self, text: &mut String, start: usize) {
        let fresh = &text.as_bytes()[start..];
        if fresh.is_empty() || !self.after_cr && memchr::memchr(b'\r', fresh).is_none() {
            return;
        }
        let fresh = text.split_off(start);
        for (index, piece) in fresh.split('\r').enumerate() {
            if index > 0 {
                text.push('\n');
            }
            let follows_cr = index > 0 || self.after_cr;
            text.push_str(
                piece
                    .strip_prefix('\n')
                    .filter(|_| follows_cr)
                    .unwrap_or(piece),
            );
        }
        self.after_cr = fresh.ends_with('\r');
    }
}

/// By its byte order mark, or by the zero half of a first ASCII character.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Korean text in CP949 is almost never valid UTF-8. `None` asks for more bytes.
fn utf8_or_cp949(rest: &[u8], last: bool) -> Option<&'static Encoding> {
    let sample = &rest[..rest.len().min(EVIDENCE)];
    let line_end = memchr::memchr2(b'\n', b'\r', sample);
    if rest.is_empty() || line_end.is_none() && sample.len() < EVIDENCE && !last {
        return None;
    }
    let line = &sample[..line_end.unwrap_or(sample.len())];
    let is_utf8 = match std::str::from_utf8(line) {
        Ok(_) => true,
        Err(cut) => cut.error_len().is_none() && line.len() == EVIDENCE,
    };
    // The web's EUC-KR is CP949.
    Some(if is_utf8 || line.starts_with("\u{FEFF}".as_bytes()) {
        UTF_8
    } else {
        EUC_KR
    })
}
