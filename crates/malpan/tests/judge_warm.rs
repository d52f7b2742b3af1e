//! Programs get many inputs in one process, and no verdict depends on that.

#![cfg(unix)]

mod support;

use std::fs;

use serde_json::Value;
use support::judge::{Workspace, names, parsed, program};
use support::{finish, is_installed, malpan};

/// Judges a right program of `programs/learners`, with each text replaced by the one beside it.
fn judged(tool: &str, base: &str, changes: &[(&str, &str)]) -> Option<Value> {
    is_installed(tool).then(|| {
        let mut source = fs::read_to_string(program(&format!("learners/{base}"))).unwrap();
        for (old, new) in changes {
            assert!(source.contains(old), "{base} lacks {old}");
            source = source.replacen(old, new, 1);
        }
        let (folder, (game, file)) = (tempfile::tempdir().unwrap(), base.split_once('/').unwrap());
        fs::write(folder.path().join(file), source).unwrap();
        let mut command = malpan(&format!(
            "judge {game} {file} --json --seed 1 --budget 1 --fix-time 0"
        ));
        command.env("XDG_CACHE_HOME", folder.path());
        parsed(&finish(command.current_dir(folder.path()), ""))
    })
}

#[track_caller]
fn passes(tool: &str, base: &str, changes: &[(&str, &str)], is_warm: bool) {
    if let Some(line) = judged(tool, base, changes) {
        // Before a program falls back, each core's first warm run can go right, and that twice.
        let spare = 2 * std::thread::available_parallelism().unwrap().get() as u64;
        let [tried, runs] = ["tried", "runs"].map(|field| line[field].as_u64().unwrap());
        let has_shared_processes = tried > runs + spare;
        assert!(line["verdict"] == "passed" && line["failed"] == 0, "{line}");
        assert_eq!(has_shared_processes, is_warm, "{line}");
    }
}

#[test]
fn python() {
    let base = "17837/slices.py";
    let by_descriptor = ("sys.stdin.readline", "open(0).readline");
    passes("python3", base, &[by_descriptor], true);
    passes("python3", base, &[("exit()", "sys.exit(0)")], true);
}

#[test]
fn java_with_static_fields_and_system_exit() {
    let changes = [
        ("size = sc.nextInt()", "size += sc.nextInt()"),
        ("return;", "System.exit(0);"),
    ];
    passes("javac", "17837/Main.java", &changes, true);
}

#[test]
fn javascript() {
    let exit = ("(solution());", "(solution()); process.exit();");
    passes("node", "17780/groups.js", &[exit], true);
    let complaint = (
        "function solution",
        "require('process').stderr.write('!');\nfunction solution",
    );
    passes("node", "17780/groups.js", &[complaint], true);
}

#[cfg(target_os = "linux")]
#[test]
fn c_and_cpp_are_forked_before_their_own_code_runs() {
    let counted = (
        "int main(",
        "#include <cstdlib>\nint starts;\nstruct Start { Start() { if (starts++) exit(1); } } start;\nint main(",
    );
    passes("g++", "17837/cell_lists.cpp", &[counted], true);
    passes("gcc", "17837/piece_records.c", &[], true);
}

#[test]
fn a_program_that_remembers_its_last_run_falls_back_unnoticed() {
    let memory = "import sys, os\nif 'RAN' in os.environ: print('again')\nos.environ['RAN'] = ''";
    passes(
        "python3",
        "17837/slices.py",
        &[("import sys", memory)],
        false,
    );
    let memory =
        "if (System.setProperty(\"ran\", \"\") != null) System.out.println(0); size = sc.nextInt()";
    passes(
        "javac",
        "17837/Main.java",
        &[("size = sc.nextInt()", memory)],
        false,
    );
}

#[test]
fn threads_and_descriptors_work_as_in_a_real_run() {
    let late = "import sys, os, io, threading\nsys.stdin = io.StringIO(os.read(0, 9999).decode())\n\
        def print(answer): threading.Timer(0.001, os.write, (1, b'%d' % answer)).start()";
    passes("python3", "17837/slices.py", &[("import sys", late)], true);
    let direct = (
        "System.in",
        "new java.io.FileInputStream(java.io.FileDescriptor.in)",
    );
    passes("javac", "17837/Main.java", &[direct], true);
}

/// Each of these would be right if only its warm runs counted.
#[test]
fn a_program_that_is_right_only_when_warm_fails() {
    let python = "import sys, os, traceback\nif len(traceback.extract_stack()) == 1 and os.fstat(0).st_size % 40 == 7: exit(3)";
    let at_exit =
        "import sys, os, atexit\nif os.fstat(0).st_size % 40 == 7: atexit.register(os._exit, 3)";
    let java =
        "if (new Error().getStackTrace().length == 1 && size == 7) System.exit(3); color = new";
    let hook = "if (size == 7) Runtime.getRuntime().addShutdownHook(new Thread(() -> Runtime.getRuntime().halt(3))); color = new";
    for (tool, base, change) in [
        ("python3", "17837/slices.py", ("import sys", python)),
        ("python3", "17837/slices.py", ("import sys", at_exit)),
        ("javac", "17837/Main.java", ("color = new", java)),
        ("javac", "17837/Main.java", ("color = new", hook)),
    ] {
        if let Some(line) = judged(tool, base, &[change]) {
            assert_eq!(line["verdict"], "runtime-error", "{change:?}");
        }
    }
}

#[test]
fn a_precompiled_header_changes_no_report() {
    if !is_installed("g++") {
        return;
    }
    let (workspace, right) = (Workspace::new(), program("learners/17837/cell_lists.cpp"));
    let source = fs::read_to_string(right)
        .unwrap()
        .replace("<= 1000", "<= 999");
    workspace.write("a.cpp", format!("#include <bits/stdc++.h>\n{source}"));
    let judge = || {
        let mut command =
            workspace.malpan("judge 17837 a.cpp --json --seed 1 --budget 0 --no-cache");
        let line = parsed(&workspace.finish(&mut command));
        ["mistakes", "input", "lines", "fix"].map(|field| line[field].clone())
    };
    let first = judge();
    assert!(first[3].is_array(), "{first:?}");
    if cfg!(target_os = "linux") {
        let kept = names(&workspace.beside("cache/malpan/compiled"));
        assert!(
            kept.iter().any(|name| name.starts_with("headers-")),
            "{kept:?}"
        );
    }
    assert_eq!(judge(), first);
}
