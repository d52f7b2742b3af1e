//! One line of JSON for each program. No value depends on the language.

use malpan_judge::Record;

pub fn line(record: &Record) -> String {
    let json = serde_json::to_string(record).expect("a record has only strings as keys");
    // JSON allows these as they are, but a terminal would obey them.
    let escaped = json.chars().map(|c| match c {
        '\u{7F}'..='\u{9F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            format!("\\u{:04x}", u32::from(c))
        }
        _ => c.to_string(),
    });
    escaped.chain(["\n".into()]).collect()
}
