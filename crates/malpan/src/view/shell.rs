//! Commands that can be pasted into a shell.

/// `malpan` with these arguments.
pub fn command(words: impl IntoIterator<Item: AsRef<str>>) -> String {
    format!("malpan{}", arguments(words))
}

/// Each word quoted, with a space before it.
pub fn arguments(words: impl IntoIterator<Item: AsRef<str>>) -> String {
    words
        .into_iter()
        .map(|word| format!(" {}", quoted(word.as_ref())))
        .collect()
}

/// `word` as this system's shells read it back.
pub fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:+=".contains(c) || cfg!(windows) && c == '\\';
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
