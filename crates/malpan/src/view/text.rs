//! Makes other people's text safe and measurable in a terminal.

use unicode_width::UnicodeWidthChar;

/// `text` with nothing that a terminal would obey: control characters become visible, and
/// those that reorder or hide are left out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => safe.push(' '),
            '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}' => {}
            '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {}
            '\u{2028}' | '\u{2029}' => safe.push(' '),
            _ if c.width().is_none() => safe.push_str(&format!("\\x{:02X}", u32::from(c))),
            _ => safe.push(c),
        }
    }
    safe
}
