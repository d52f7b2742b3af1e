//! Compiles C and C++ as the site's GCC did, with whichever compiler a host has.

mod gaps;
mod gcc_only;
mod messages;

use super::host::{Gap, Hindrance};
use super::note::Note;
use crate::program::source::{Purpose, SourceCode};
use crate::program::switch;
use crate::program::syntax::Syntax;
pub use gaps::Compiler;
use messages::{lacks_a_name, lacks_every_header, line_with, without_warnings};

/// Stands in for GCC's `bits/stdc++.h`, which Apple's and Microsoft's libraries lack.
const EVERY_HEADER: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional \
    iomanip iostream iterator limits list map memory numeric optional queue random regex set \
    sstream stack stdexcept string string_view tuple unordered_map unordered_set utility \
    valarray variant vector";
const NEWER_HEADERS: &str = "#if __cplusplus > 201703L && __has_include(<ranges>)\n\
    #include <bit>\n#include <ranges>\n#include <span>\n#endif\n";

/// The part of that header which nearly every solution makes do with. It compiles in half the time.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio \
    cstdlib cstring ctime deque iostream list map numeric queue set stack string tuple \
    unordered_map unordered_set utility vector";

/// Headers that the site's GCC 11 brought in with others, and that newer ones do not.
const ONCE_INCLUDED: &str = "array cstdint iterator memory utility";

/// What only Visual Studio has, and the flag that makes up for it if one is needed.
const VISUAL_STUDIO: [(&str, Option<&str>); 4] = [
    ("pch.h", None),
    ("stdafx.h", None),
    ("scanf_s", Some("-Dscanf_s=scanf")),
    ("printf_s", Some("-Dprintf_s=printf")),
];

/// The site offers these too. The first of each pair is as old compilers spell it.
const OTHER_STANDARDS: [(&str, &str); 3] = [
    ("-std=gnu++2a", "C++20"),
    ("-std=gnu++14", "C++14"),
    ("-std=gnu++2b", "C++23"),
];

/// One way to compile a program.
#[derive(Clone)]
pub struct Attempt {
    pub text: String,
    /// To follow the host's own flags.
    pub flags: Vec<&'static str>,
    /// Files to put beside the source.
    pub headers: Vec<(String, String)>,
    /// GCC's flag for another version of C++, and that version's name.
    pub standard: Option<(&'static str, &'static str)>,
}

impl Attempt {
    fn of(source: &SourceCode) -> Self {
        Self {
            text: source.text.clone(),
            flags: Vec::new(),
            headers: Vec::new(),
            standard: None,
        }
    }

    /// Gives it a `bits/stdc++.h` that includes every header.
    fn with_every_header(self) -> Self {
        let text = including(EVERY_HEADER) + NEWER_HEADERS;
        self.with_header("-Iinclude", "bits/stdc++.h", text)
    }

    /// Includes headers that the program may rely on without naming them.
    fn with_more_headers(self, source: &SourceCode, kind: Compiler) -> Self {
        let headers = match kind {
            // That one brought in all the algorithms.
            Compiler::Gcc if source.text.contains("<functional>") => {
                including(ONCE_INCLUDED) + &including("algorithm")
            }
            Compiler::Gcc => including(ONCE_INCLUDED),
            _ => including(EVERY_HEADER),
        };
        let attempt = self.with_header("-Imore", "malpan-more.h", headers);
        attempt.with_flag("-include").with_flag("malpan-more.h")
    }

    fn with_header(mut self, flag: &'static str, name: &str, text: String) -> Self {
        self.headers.push((format!("{}/{name}", &flag[2..]), text));
        self.with_flag(flag)
    }

    fn with_flag(mut self, flag: &'static str) -> Self {
        self.flags.push(flag);
        self
    }
}

/// The flags that make GCC or Clang take what the site took.
pub fn dialect(source: &SourceCode) -> impl Iterator<Item = &'static str> {
    // The site's GCC only warned of these, and `char` was signed there, as it is not on Arm.
    const BOTH: [&str; 2] = ["-fsigned-char", "-Wno-error=parentheses"];
    const CPP: &str = "-std=gnu++17 -Wno-register";
    const C: &str = "-std=gnu11 -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
        -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type \
        -Wno-return-mismatch";
    if is_cpp(source) { CPP } else { C }.split(' ').chain(BOTH)
}

/// Calls `compiler`, which returns its warnings, until an attempt succeeds.
pub async fn compile(
    source: &SourceCode,
    kind: Compiler,
    notes: &mut Vec<Note>,
    mut compiler: impl AsyncFnMut(&Attempt) -> Result<String, Hindrance>,
) -> Result<(), Hindrance> {
    let (is_cpp, is_copy) = (is_cpp(source), source.purpose.is_copy());
    let has_every_header = source.text.contains("bits/stdc++.h");
    let mut first = Attempt::of(source);
    if is_cpp && kind == Compiler::InPage {
        first = first.with_every_header();
    }
    let mut attempt =
        async |attempt| match with_stand_ins(attempt, source, notes, &mut compiler).await {
            Ok(warnings) => Ok(Ok(warnings)),
            Err(Hindrance::DoesNotCompile(message)) => Ok(Err(message)),
            Err(other) => Err(other),
        };
    let is_in_a_hurry = is_cpp && has_every_header && (is_copy || kind == Compiler::InPage);
    let usual =
        Attempt::of(source).with_header("-Iusual", "bits/stdc++.h", including(USUAL_HEADERS));
    let mut result = attempt(if is_in_a_hurry { usual } else { first.clone() }).await?;
    let mut note = None;
    if let Err(message) = result.clone()
        && is_cpp
    {
        let error = line_with(&message, "error").unwrap_or_default();
        // A copy with edits is often refused, and the fault is then the edits'.
        let is_of_edit = blames_edit(source, &error);
        if lacks_a_name(&error) && !is_of_edit && is_in_a_hurry {
            result = attempt(first.clone()).await?;
        } else if lacks_a_name(&error) && !is_of_edit && !has_every_header {
            let more = attempt(first.clone().with_more_headers(source, kind)).await?;
            if more.is_ok() || is_copy {
                (result, note) = (more, Some(Note::LacksHeader(error.clone())));
            }
        }
        let tries_others = !is_of_edit && source.purpose != Purpose::Sanitizing;
        for standard in OTHER_STANDARDS.into_iter().filter(|_| tries_others) {
            let mut other = first.clone();
            other.standard = Some(standard);
            if result.is_err()
                && let Ok(warnings) = attempt(other).await?
            {
                // The site's library may not have the name at all.
                let is_needed = gaps::gap(&error, kind) != Some(Gap::NameIsTaken);
                note = is_needed.then_some(Note::NeedsVersion(standard.1));
                result = Ok(warnings);
            }
        }
    }
    let warnings = result.map_err(|message| {
        let gap = line_with(&message, "error").and_then(|error| gaps::gap(&error, kind));
        match gap.filter(|_| !is_copy) {
            Some(gap) => Hindrance::Gap(gap, message),
            None => Hindrance::DoesNotCompile(message),
        }
    })?;
    notes.extend(note);
    // In C, a missing return does no harm until its value is used.
    let missing = line_with(&warnings, "[-Wreturn-type]").filter(|_| is_cpp);
    notes.extend(missing.map(Note::MissingReturn));
    Ok(())
}

/// The program is first built as it stands, so a stand-in is used only where needed.
async fn with_stand_ins(
    mut attempt: Attempt,
    source: &SourceCode,
    all_notes: &mut Vec<Note>,
    compiler: &mut impl AsyncFnMut(&Attempt) -> Result<String, Hindrance>,
) -> Result<String, Hindrance> {
    let (is_cpp, is_copy) = (is_cpp(source), source.purpose.is_copy());
    let (mut untried, mut notes) = (Vec::from(VISUAL_STUDIO), Vec::new());
    loop {
        let message = match compiler(&attempt).await {
            Err(Hindrance::DoesNotCompile(message)) => without_warnings(&message),
            built => return built.inspect(|_| all_notes.append(&mut notes)),
        };
        let has = |flag| attempt.flags.contains(&flag);
        let is_named = |(name, _): &(&str, _)| line_with(&message, name).is_some();
        if let Some(index) = untried.iter().position(is_named) {
            let (name, flag) = untried.remove(index);
            attempt = match flag {
                Some(flag) => attempt.with_flag(flag),
                None => attempt.with_header("-Ivisual-studio", name, String::new()),
            };
            notes.push(Note::VisualStudioOnly(name));
        } else if is_cpp && !has("-Iinclude") && lacks_every_header(&message) {
            attempt = attempt.with_every_header();
        } else if !has("-Wno-narrowing") && message.contains("narrowing]") {
            // Clang refuses more than the site's GCC did, so only what both refuse gets a note.
            let refused = line_with(&message, "[-Wnarrowing]")
                .or(line_with(&message, "constant expression evaluates"));
            notes.extend(refused.map(Note::Narrowing));
            attempt = attempt.with_flag("-Wno-narrowing");
        } else if is_copy && message.contains("[-ferror-limit=]") && !has("-ferror-limit=0") {
            // Each edit that Clang refuses must be named, so that all can be taken out at once.
            attempt = attempt.with_flag("-ferror-limit=0");
        } else if let Some(text) = gcc_only::rewritten(&attempt.text, &message).filter(|_| is_cpp) {
            attempt.text = text;
        } else {
            return Err(Hindrance::DoesNotCompile(message));
        }
    }
}

/// Whether a compiler's message finds fault with one of the edits that a copy holds.
pub fn blames_edit(copy: &SourceCode, message: &str) -> bool {
    !switch::blamed(&copy.text, message).is_empty()
}

pub fn is_cpp(source: &SourceCode) -> bool {
    source.language.facts().syntax == Some(Syntax::Cpp)
}

fn including(headers: &str) -> String {
    let line = |header| format!("#include <{header}>\n");
    headers.split(' ').map(line).collect()
}
