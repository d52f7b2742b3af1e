//! JSON that is plain ASCII. PowerShell reads a pipe in the system's code page, and a terminal would
//! obey some other characters.

pub fn line(json: &str) -> String {
    let mut text = String::with_capacity(json.len() + 1);
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ ..0x7F) => text.push(byte.into()),
            _ => {
                let digit = |place: u16| {
                    char::from(b"0123456789abcdef"[usize::from(unit >> (4 * place) & 15)])
                };
                text.extend(['\\', 'u', digit(3), digit(2), digit(1), digit(0)]);
            }
        }
    }
    text + "\n"
}

#[test]
fn any_text_comes_back_whole() {
    let json = serde_json::json!({ "가": "😀\u{7F}\u{202E}\\" });
    let line = line(&json.to_string());
    assert!(line.is_ascii() && line.parse::<serde_json::Value>().unwrap() == json);
}
