//! `--lang` and `--color`. They are read ahead of the other arguments, because help and
//! usage errors need them too.

use std::ffi::OsString;

use anstream::ColorChoice;
use clap::Arg;
use malpan_core::Lang;

use super::arguments::option;
use crate::wording::{LANGUAGE, help};

pub fn arguments() -> [Arg; 2] {
    [
        option("lang", "ko|en", help::LANG).value_parser(["ko", "en"]),
        option("color", "auto|always|never", help::COLOR).value_parser(["auto", "always", "never"]),
    ]
    .map(|argument| {
        argument
            .global(true)
            .hide_possible_values(true)
            .display_order(100)
    })
}

/// Sets the colour choice and the language for the whole process.
pub fn apply(arguments: &[OsString]) {
    match last_value(arguments, "--color") {
        Some("always") => ColorChoice::Always.write_global(),
        Some("never") => ColorChoice::Never.write_global(),
        _ => {}
    }
    // PowerShell would read that script's Korean in the system's code page.
    let is_for_powershell = ["completions", "powershell"]
        .iter()
        .all(|word| arguments.iter().any(|own| own == word));
    LANGUAGE.get_or_init(|| match last_value(arguments, "--lang") {
        _ if is_for_powershell => Lang::En,
        Some("ko") => Lang::Ko,
        Some("en") => Lang::En,
        _ => system_lang(),
    });
}

fn last_value<'a>(arguments: &'a [OsString], flag: &str) -> Option<&'a str> {
    let words = arguments.iter().map(|word| word.to_str().unwrap_or(""));
    let mut words = words.take_while(|&word| word != "--");
    let mut value = None;
    while let Some(word) = words.next() {
        match word.strip_prefix(flag) {
            Some("") => value = words.next(),
            Some(rest) => value = rest.strip_prefix('=').or(value),
            None => {}
        }
    }
    value
}

fn system_lang() -> Lang {
    // These come first on Windows and macOS too, where a shell may set them.
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable);
    let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
    match locale.split(['_', '-', '.', ':']).next() {
        Some("ko") => Lang::Ko,
        _ => Lang::En,
    }
}
