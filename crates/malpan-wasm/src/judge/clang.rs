//! Compiles C and C++ for WebAssembly, and tells the learner's errors from that target's gaps.

use malpan_judge::c_build::{self, Attempt, Compiler};
use malpan_judge::{Hindrance, Language, Note, Purpose, SourceCode};

use super::Task;

/// The site's stack could take all the memory. Pages that are never touched cost nothing.
/// With the stack first, an overflow traps instead of overwriting the variables.
const LINKER: &str = "-Wl,-s,-z,stack-size=67108864,--stack-first,--max-memory=2147483648,--export=sched_yield,--export=__stack_pointer";
const FLAGS: [&str; 10] = [
    "-DONLINE_JUDGE",
    "-DBOJ",
    "-fno-exceptions",
    "-fno-color-diagnostics",
    "-Wno-vla",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-lwasi-emulated-process-clocks",
    "-lc-printscan-long-double",
    "-Wl,--allow-undefined-file=imports",
    LINKER,
];

/// Each spares a second attempt.
const FOR_A_COPY: [&str; 3] = ["-w", "-Wno-narrowing", "-ferror-limit=0"];

/// `build` gives the program's number and the compiler's warnings.
pub async fn compile(
    source: &SourceCode,
    notes: &mut Vec<Note>,
    mut build: impl AsyncFnMut(Task) -> Result<(u32, String), Hindrance>,
) -> Result<u32, Hindrance> {
    let mut program = 0;
    let mut compile = async |source: &SourceCode| {
        let compiler = async |attempt: &Attempt| {
            let warnings;
            (program, warnings) = build(task(source, attempt)).await?;
            Ok(warnings)
        };
        c_build::compile(source, Compiler::InPage, notes, compiler).await
    };
    let mut wide = SourceCode::new(&with_wide_longs(source), source.language);
    wide.purpose = source.purpose;
    match compile(&wide).await {
        // Widening can make two types differ that were the same, as in `min(v.size(), 4UL)`.
        Err(_) if wide.text != source.text && !source.purpose.has_edits() => compile(source).await,
        result => result,
    }?;
    Ok(program)
}

fn task(source: &SourceCode, attempt: &Attempt) -> Task {
    let (compiler, file) = match source.language {
        Language::C => ("clang", "main.c"),
        _ => ("clang++", "main.cpp"),
    };
    // Optimising a copy that records takes eight times as long as compiling it.
    let is_brief = matches!(source.purpose, Purpose::BriefTrials | Purpose::Recording);
    let level = if is_brief { "-O0" } else { "-O2" };
    let command = ([compiler, file, "-o", "program", level].into_iter())
        .chain(FLAGS)
        .chain(FOR_A_COPY.into_iter().filter(|_| source.purpose.is_copy()))
        .chain(c_build::dialect(source.language).iter().copied())
        .chain(attempt.standard.map(|(flag, _)| flag))
        .chain(attempt.flags.iter().copied());
    let own = (file.to_owned(), attempt.text.clone());
    // Programs from Visual Studio end in `system("pause")`. `process.ts` answers it.
    let imports = ("imports".to_owned(), "system\n".to_owned());
    Task::Clang {
        command: command.map(String::from).collect(),
        files: attempt
            .headers
            .iter()
            .cloned()
            .chain([own, imports])
            .collect(),
    }
}

/// On the site `long` had 64 bits, and here it has 32.
fn with_wide_longs(source: &SourceCode) -> String {
    let (code, mut text, mut done) = (&source.code, String::new(), 0);
    let is_break = |c: char| !c.is_alphanumeric() && c != '_' && c != '.';
    let mut offset = 0;
    let words = Vec::from_iter(code.split_inclusive(is_break).filter_map(|piece| {
        let word = piece.trim_end_matches(is_break);
        let end = offset + word.len();
        offset += piece.len();
        // A sign parts two words, and a space does not.
        (!piece.trim().is_empty()).then_some((word, end, piece.trim_end() == word))
    }));
    for (index, &(word, end, is_open)) in words.iter().enumerate() {
        let before = index.checked_sub(1).map(|index| words[index]);
        let before = before.filter(|(.., is_open)| *is_open);
        let after = words.get(index + 1).copied().filter(|_| is_open);
        let is_qualified =
            (before.iter().chain(&after)).any(|(other, ..)| ["long", "double"].contains(other));
        let is_literal = word.strip_suffix(['l', 'L']).is_some_and(|digits| {
            digits.starts_with(|c: char| c.is_ascii_digit())
                && !digits.ends_with(['l', 'L'])
                && !digits.contains('.')
        });
        let addition = match word {
            "long" if !is_qualified => " long",
            _ if is_literal => &word[word.len() - 1..],
            _ => continue,
        };
        text.extend([&source.text[done..end], addition]);
        done = end;
    }
    text += &source.text[done..];
    (["d", "i", "u", "x"].iter()).fold(text, |text, kind| {
        let wide = |literal: &str| literal.replace(&format!("%l{kind}"), &format!("%ll{kind}"));
        let parts = text.split('"').enumerate();
        Vec::from_iter(parts.map(|(index, part)| {
            if index % 2 == 1 {
                wide(part)
            } else {
                part.into()
            }
        }))
        .join("\"")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_gets_64_bits() {
        let wide = |text| with_wide_longs(&SourceCode::new(text, Language::Cpp));
        assert_eq!(
            wide(r#"long f(long, unsigned long b) { printf("%ld", 1L << 40); } // long"#),
            r#"long long f(long long, unsigned long long b) { printf("%lld", 1LL << 40); } // long"#
        );
        let kept = r#"long  long a = 1LL, along = n %ld; long double b = 1.0L; puts("long %lld");"#;
        assert_eq!(wide(kept), kept);
    }
}
