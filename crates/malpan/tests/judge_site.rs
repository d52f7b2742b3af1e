//! A program gets the verdict that the site would give it, whatever this computer's tools are like.

mod support;

use serde_json::{Value, json};
use support::is_installed;
use support::judge::{Workspace, assert_has, parsed};

/// Judges a source on one input, whose answer is 142.
fn judged(tool: &str, file: &str, source: &str) -> Option<(Value, String)> {
    is_installed(tool).then(|| {
        let workspace = Workspace::new();
        workspace.write(file, source);
        let arguments = format!("{file} --input ../dice");
        (workspace.json(&arguments), workspace.judge(&arguments).out)
    })
}

#[track_caller]
fn gets(tool: &str, file: &str, source: &str, verdict: &str, notes: &[&str], words: &[&str]) {
    if let Some((line, report)) = judged(tool, file, source) {
        let got = json!([line["verdict"], line["notes"]]);
        assert_eq!(got, json!([verdict, notes]), "{report}");
        assert_has(&report, words);
    }
}

fn cpp(top: &str, body: &str) -> String {
    format!("#include <cstdio>\n{top}\nint main() {{\n{body}\n}}\n")
}

fn java(body: &str) -> String {
    format!("public class Main {{ public static void main(String[] a) {{\n{body}\n}} }}\n")
}

const PRINT: &str = "printf(\"142\");";

#[test]
fn another_version_of_cpp_passes_with_a_note() {
    for (top, version) in [
        ("consteval int one() { return 1; }", "Choose C++20"),
        ("void f() throw(int) {}", "Choose C++14"),
    ] {
        let (source, notes) = (cpp(top, PRINT), &["language-version"]);
        gets("g++", "a.cpp", &source, "passed", notes, &[version]);
    }
}

#[test]
fn what_the_site_would_not_compile_passes_with_a_note() {
    let notes = &["site-would-not-compile"];
    let narrowing = cpp("char table[] = {300};", PRINT);
    gets("g++", "a.cpp", &narrowing, "passed", notes, &["a.cpp:2"]);
    let two_public = java("System.out.print(142);") + "public class Piece {}";
    gets("javac", "A.java", &two_public, "passed", notes, &["Piece"]);
}

#[test]
fn a_library_call_after_java_11_gets_a_note() {
    let source = java("System.out.print(\"%d\".formatted(142));");
    let words = &["A.java:2", "formatted"];
    gets("javac", "A.java", &source, "passed", &["newer-java"], words);
}

#[test]
fn what_the_site_accepts_passes_without_a_note() {
    let bare = "#include <stdio.h>\nint f() { return; }\nint main() { f(); puts(\"142\"); }";
    gets("gcc", "a.c", bare, "passed", &[], &[]);
    let module = "console.log(await Promise.resolve(142));";
    gets("node", "a.mjs", module, "passed", &[], &[]);
    let switch = java("if (System.getProperty(\"BOJ\") != null) System.out.print(142);");
    gets("javac", "A.java", &switch, "passed", &[], &[]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_may_take_all_the_memory() {
    let deep = "int deep(int n) { volatile char frame[1000]; frame[0] = 0; \
        return n ? deep(n - 1) + frame[0] : 142; }";
    let source = cpp(deep, "printf(\"%d\", deep(350000));");
    gets("g++", "a.cpp", &source, "passed", &[], &[]);
}

#[test]
fn a_missing_return_is_told_only_of_a_program_that_fails() {
    let top = "int unfinished() { }";
    gets("g++", "a.cpp", &cpp(top, PRINT), "passed", &[], &[]);
    let (crash, notes) = (cpp(top, "__builtin_trap();"), &["missing-return"]);
    gets("g++", "a.cpp", &crash, "runtime-error", notes, &["a.cpp:2"]);
}

#[test]
fn both_files_are_named() {
    let body = "freopen(\"in.txt\", \"r\", stdin);\nfreopen(\"out.txt\", \"w\", stdout);\n\
        int sum = 95, die; while (scanf(\"%d\", &die) == 1) sum += die; printf(\"%d\", sum);";
    let notes = &["reads-file", "writes-file"];
    let words = &["in.txt (line 4)", "out.txt (line 5)"];
    gets("g++", "a.cpp", &cpp("", body), "wrong-answer", notes, words);
}

/// Judges with a script in the place of a tool. It gets the real one's path as `$REAL`.
#[cfg(unix)]
fn with_stand_in(tool: &str, script: &str, file: &str, source: &str) -> Option<Value> {
    use std::os::unix::fs::PermissionsExt;

    let workspace = is_installed(tool).then(Workspace::new)?;
    let real = which::which(tool).unwrap().canonicalize().unwrap();
    workspace.write(file, source);
    workspace.write(
        &format!("tools/bin/{tool}"),
        format!("#!/bin/sh\nREAL='{}'\n{script}\n", real.display()),
    );
    let mode = std::fs::Permissions::from_mode(0o755);
    std::fs::set_permissions(workspace.path(&format!("tools/bin/{tool}")), mode).unwrap();
    let path = format!(
        "{}:{}",
        workspace.path("tools/bin").display(),
        std::env::var("PATH").unwrap()
    );
    let mut command = workspace.command(&format!("{file} --input ../dice --json"));
    Some(parsed(&workspace.finish(command.env("PATH", path))))
}

#[cfg(unix)]
#[test]
fn a_fault_of_the_computer_is_not_the_programs() {
    let real = "case \"$*\" in --version) exec $REAL --version ;; esac";
    for (fault, words) in [
        ("echo 'cc1plus: internal error' >&2; exit 4", "one-line"),
        (
            "echo 'ld: final link failed: No space left on device' >&2; exit 1",
            "disk is full",
        ),
        (
            "echo 'g++: fatal error: Killed signal terminated program cc1plus' >&2; exit 1",
            "ended the compiler",
        ),
    ] {
        if let Some(line) =
            with_stand_in("g++", &format!("{real}\n{fault}"), "a.cpp", &cpp("", PRINT))
        {
            assert_eq!(line["verdict"], "not-judged", "{line}");
            assert_has(line["message"].as_str().unwrap(), &[words]);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_compiler_that_works_only_outside_the_sandbox_still_judges_a_named_file() {
    let script = "cat /etc/passwd > /dev/null && exec $REAL \"$@\"";
    if let Some(line) = with_stand_in(
        "gcc",
        script,
        "a.c",
        "int main() { __builtin_puts(\"142\"); }",
    ) {
        assert_eq!(
            json!([line["verdict"], line["confined"]]),
            json!(["passed", false])
        );
    }
}

#[cfg(unix)]
#[test]
fn what_only_a_macs_library_refuses_is_no_compile_error() {
    if !support::has_libcxx() {
        return;
    }
    let named = |name: &str| {
        format!(
            "#include <iostream>\n#include <vector>\n#include <algorithm>\nusing namespace std;\nint {name}[2];\nint one() {{ return {name}[1]; }}"
        )
    };
    for (top, verdict) in [
        (named("visit"), "passed"),
        (named("array"), "not-judged"),
        (
            "#include <ext/pb_ds/assoc_container.hpp>".into(),
            "not-judged",
        ),
        ("int one() { return unknown; }".into(), "compile-error"),
    ] {
        let script = "exec clang++ -stdlib=libc++ \"$@\"";
        if let Some(line) = with_stand_in("g++", script, "a.cpp", &cpp(&top, PRINT)) {
            assert_eq!(
                json!([line["verdict"], line["notes"]]),
                json!([verdict, []]),
                "{line}"
            );
        }
    }
}

#[test]
fn only_a_header_that_the_sites_gcc_brought_in_is_excused() {
    let (lacking, notes) = (cpp("uint8_t small;", PRINT), &["lacks-header"]);
    gets("g++", "a.cpp", &lacking, "passed", notes, &["uint8_t"]);
    gets(
        "g++",
        "a.cpp",
        &cpp("std::deque<int> pile;", PRINT),
        "compile-error",
        &[],
        &["deque"],
    );
}

#[cfg(unix)]
#[test]
fn an_old_java_is_not_the_programs_fault() {
    let script = "case \"$*\" in -version) echo 'javac 1.8.0' ;; *XshowSettings*) ;; *--release*) exit 2 ;; *) exec $REAL --release 8 \"$@\" ;; esac";
    for (body, verdict) in [
        ("var answer = 142; System.out.print(answer);", "not-judged"),
        (
            "System.out.print(java.util.List.of(142).get(0));",
            "not-judged",
        ),
        ("System.out.print(answer);", "compile-error"),
    ] {
        if let Some(line) = with_stand_in("javac", script, "Main.java", &java(body)) {
            assert_eq!(line["verdict"], verdict, "{line}");
        }
    }
}

/// Under `LC_ALL=C`, some versions of Java cannot open a path with Hangul in it.
#[cfg(unix)]
#[test]
fn a_hangul_temporary_folder_fails_no_right_program() {
    if is_installed("javac") {
        let workspace = Workspace::new();
        workspace.write("Main.java", java("System.out.print(142);"));
        workspace.write("임시/keep", "");
        let mut command = workspace.command("Main.java --input ../dice --json");
        let ran = workspace.finish(command.env("TMPDIR", workspace.path("임시")));
        assert_ne!(ran.status, 1, "{ran:?}");
    }
}

/// Each script stands in for a compiler with a known fault, and otherwise calls the real one.
#[cfg(unix)]
#[test]
fn faults_of_windows_compilers_are_worked_round() {
    use std::os::unix::fs::PermissionsExt;

    let mingw_8_1 = r#"case "$*" in *-Iinclude* | --version) ;; *)
        echo 'In file included from C:/mingw64/include/c++/bits/stdc++.h:123,'
        echo 'C:/mingw64/include/c++/bits/fs_path.h:237:47: error: no match for operator!='
        exit 1 ;; esac"#;
    let no_hangul = r#"case "$TMP" in *임시*) echo 'Fatal error: cannot create'; exit 1 ;; esac"#;
    for fault in [mingw_8_1, no_hangul] {
        if is_installed("g++") {
            let (workspace, path) = (Workspace::new(), std::env::var("PATH").unwrap());
            workspace.write("a.cpp", cpp("#include <bits/stdc++.h>", PRINT));
            let script = format!("#!/bin/sh\n{fault}\nPATH='{path}' exec g++ \"$@\"\n");
            workspace.write("임시/g++", script);
            let mode = std::fs::Permissions::from_mode(0o755);
            std::fs::set_permissions(workspace.path("임시/g++"), mode).unwrap();
            let folder = workspace.path("임시");
            let mut command = workspace.command("a.cpp --input ../dice");
            command.env("PATH", format!("{}:{path}", folder.display()));
            let ran = workspace.finish(command.envs([("TMPDIR", &folder), ("TMP", &folder)]));
            assert_eq!(ran.status, 0, "{ran:?}");
        }
    }
}
