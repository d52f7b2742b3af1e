//! Reads what GCC and Clang say.

/// How GCC and Clang say that they do not know a name.
const UNKNOWN_NAME: &str = "not declared,not been declared,not a member of,does not name a,\
    incomplete type,undeclared,undefined template,named '";

pub fn lacks_a_name(message: &str) -> bool {
    UNKNOWN_NAME.split(',').any(|words| message.contains(words))
}

/// The first line of a compiler's own that has `words`.
pub fn line_with(message: &str, words: &str) -> Option<String> {
    let mut own = message.lines().filter(|line| !is_quoted_source(line));
    own.find(|line| line.contains(words)).map(str::to_owned)
}

/// Warnings would push the first error off the screen.
pub fn without_warnings(message: &str) -> String {
    let mut is_warning = false;
    let kept = message.split_inclusive('\n').filter(|line| {
        if !is_quoted_source(line)
            && (line.contains("error") || line.contains(": In ") || line.contains(": warning"))
        {
            is_warning = line.contains(": warning");
        }
        !is_warning
    });
    kept.collect()
}

fn is_quoted_source(line: &str) -> bool {
    let margin = line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
    margin.starts_with('|')
}

/// MinGW 8.1 has the header, but cannot compile the `<filesystem>` in it.
pub fn lacks_every_header(message: &str) -> bool {
    let is_absent = |line: &str| line.contains("bits/stdc++.h") && !line.contains("/include/");
    message.lines().any(is_absent)
        || message.contains("bits/stdc++.h") && message.contains("fs_path.h")
}
