//! Compiles C and C++ for WebAssembly, and tells the learner's errors from that target's gaps.

use malpan_judge::c_build::{self, Attempt, Compiler};
use malpan_judge::{Hindrance, Kind, Language, Node, Note, Purpose, SourceCode, spliced};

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
    let wide = source.copy(&with_wide_longs(source), source.purpose);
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
        .chain(c_build::dialect(source))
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
    let tree = source.tree().expect("C and C++ have grammars");
    let is_token = |node: &Node<'_>| {
        node.is(Kind::Text) || node.children().next().is_none() && !node.is_in(Kind::Text)
    };
    let tokens = Vec::from_iter(tree.nodes().filter(is_token));
    let widened = |index: usize, token: Node<'_>| {
        let (text, beside) = (
            token.text(),
            [index.wrapping_sub(1), index + 1].map(|at| tokens.get(at)),
        );
        let is_qualified = beside.iter().flatten().any(|other| {
            other.line() == token.line() && ["long", "double"].contains(&other.text())
        });
        let is_long_number = text
            .strip_suffix(['l', 'L'])
            .is_some_and(|digits| !digits.ends_with(['l', 'L']) && !digits.contains('.'));
        Some(match token.kind() {
            Kind::Text => ["d", "i", "u", "x"]
                .iter()
                .fold(text.to_owned(), |text, kind| {
                    text.replace(&format!("%l{kind}"), &format!("%ll{kind}"))
                }),
            Kind::MacroBody => with_wide_longs(&source.copy(text, source.purpose)),
            Kind::Number if is_long_number => text.to_owned() + &text[text.len() - 1..],
            _ if text == "long" && !is_qualified => "long long".into(),
            _ => return None,
        })
    };
    let pieces = tokens
        .iter()
        .enumerate()
        .filter_map(|(index, &token)| Some((token.range(), widened(index, token)?)));
    spliced(&source.text, 0, pieces)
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
        assert_eq!(
            wide(
                "#define ll long\n#define BIG (1L << 40)\nint f(char c, ll n) { if (c == '\"') printf(\"%ld\", n %ld); }"
            ),
            "#define ll long long\n#define BIG (1LL << 40)\nint f(char c, ll n) { if (c == '\"') printf(\"%lld\", n %ld); }"
        );
        let kept = r#"long  long a = 1LL, along = n %ld; long double b = 1.0L; puts("long %lld");"#;
        assert_eq!(wide(kept), kept);
    }
}
