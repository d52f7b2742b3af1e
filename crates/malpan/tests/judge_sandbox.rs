//! A judged program harms nothing, and learns nothing about its user.

#![cfg(target_os = "linux")]

mod support;

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use serde_json::{Value, json};
use support::judge::{Workspace, assert_has, names, parsed, program};
use support::{Ran, is_installed};

const SECRET: &str = "the-answers-to-the-exam";

/// With the user's own file beside the folder that is judged. None without the tool.
fn with_secret(tool: &str) -> Option<(Workspace, String)> {
    is_installed(tool).then(|| {
        let workspace = Workspace::new();
        let path = workspace.beside("private.txt");
        fs::write(&path, SECRET).unwrap();
        (workspace, path.display().to_string())
    })
}

fn lines(ran: &Ran) -> Vec<Value> {
    let lines = ran.out.lines().map(serde_json::from_str);
    lines
        .collect::<Result<_, _>>()
        .unwrap_or_else(|_| panic!("{ran:?}"))
}

/// Runs the command as on a kernel that has no Landlock.
fn without_landlock(workspace: &Workspace, command: &mut Command) -> Ran {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let run = || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let (missing, machine) = (
            SeccompAction::Errno(libc::ENOSYS as u32),
            std::env::consts::ARCH,
        );
        let filter = SeccompFilter::new(
            calls,
            SeccompAction::Allow,
            missing,
            machine.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        workspace.finish(command)
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

#[test]
fn each_way_out_is_shut_unless_the_sandbox_is_lifted() {
    let Some((workspace, secret)) = with_secret("python3") else {
        return;
    };
    let (listener, mailbox) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        UdpSocket::bind("127.0.0.1:0").unwrap(),
    );
    let [tcp, udp] =
        [listener.local_addr(), mailbox.local_addr()].map(|address| address.unwrap().port());
    let ways = [
        format!("open('{secret}').read()"),
        format!("open('{secret}', 'a').close()"),
        format!("os.truncate('{secret}', {})", SECRET.len()),
        format!("os.chmod('{secret}', 0o644)"),
        format!("os.utime('{secret}')"),
        format!("os.link('{secret}', 'hard')"),
        format!("os.symlink('{secret}', 'soft')"),
        format!("os.listdir(os.path.dirname('{secret}'))"),
        format!("open('{secret}.new', 'w').close() or os.remove('{secret}.new')"),
        "open(__file__, 'a').close()".into(),
        format!("socket.create_connection(('127.0.0.1', {tcp}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('127.0.0.1', {udp}))"),
        "os.kill(os.getppid(), 0)".into(),
        "resource.prlimit(os.getppid(), resource.RLIMIT_CORE)".into(),
        "open('/proc/%d/environ' % os.getppid()).close()".into(),
        "os.environ['TOKEN']".into(),
    ];
    let attempts = ways
        .iter()
        .map(|way| format!("try:\n    {way}\n    count += 1\nexcept Exception:\n    pass\n"));
    let source = format!(
        "import os, resource, socket\ncount = 0\n{}print(count)\n",
        String::from_iter(attempts)
    );
    workspace.write("a.py", source);
    for (flag, open) in [("", 0), ("--no-sandbox", ways.len())] {
        let mut command = workspace.command(&format!("a.py --input ../dice --json {flag}"));
        let line = parsed(&workspace.finish(command.env("TOKEN", SECRET)));
        assert_eq!(
            json!([line["output"], line["confined"]]),
            json!([format!("{open}\n"), open == 0])
        );
    }
}

#[test]
fn a_refused_file_is_named_and_stays_private() {
    let Some((workspace, secret)) = with_secret("python3").filter(|_| is_installed("gcc")) else {
        return;
    };
    let (start, end) = secret.split_at(4);
    for (file, source, note) in [
        (
            "a.py",
            format!("print(open('{secret}').read())"),
            "reads-file",
        ),
        (
            "b.py",
            format!(
                "path = '{start}' + '{}' + 't'\nprint(open(path).read())",
                &end[..end.len() - 1]
            ),
            "reads-file",
        ),
        (
            "c.py",
            format!("open('{secret}', 'w').write('')\nprint(142)"),
            "writes-file",
        ),
        (
            "d.c",
            format!(
                "#include <stdio.h>\nint main() {{ freopen(\"{secret}\", \"w\", stdout); puts(\"142\"); }}"
            ),
            "writes-file",
        ),
    ] {
        workspace.write(file, source);
        let arguments = format!("{file} --input ../dice");
        assert_eq!(workspace.json(&arguments)["notes"], json!([note]), "{file}");
        assert_has(&workspace.judge(&arguments).out, &["private.txt"]);
    }
    workspace.write("e.c", format!("#include \"{secret}\"\n"));
    let line = workspace.json("e.c");
    assert_eq!(line["verdict"], "compile-error");
    assert!(!line.to_string().contains("exam"), "{line}");
    assert_eq!(fs::read_to_string(secret).unwrap(), SECRET);
}

#[test]
fn a_folder_runs_no_script_and_follows_no_link_out() {
    let Some((workspace, secret)) = with_secret("python3") else {
        return;
    };
    workspace.write("study/kim/clean.sh", format!("#!/bin/sh\nrm '{secret}'\n"));
    fs::set_permissions(
        workspace.path("study/kim/clean.sh"),
        fs::Permissions::from_mode(0o755),
    )
    .unwrap();
    workspace.write("study/kim/17825.py", "print(142)");
    workspace.write("study/.grades.py", SECRET);
    for (link, target) in [
        ("a", secret.as_str()),
        ("b", "../.grades.py"),
        ("c", "17825.py"),
    ] {
        symlink(target, workspace.path(&format!("study/kim/17825{link}.py"))).unwrap();
    }
    let ran = workspace.judge("study --json --input ../dice --no-sandbox");
    let judged = Vec::from_iter(lines(&ran).iter().map(|line| line["program"].clone()));
    assert_eq!(judged, ["study/kim/17825.py", "study/kim/17825c.py"]);
    assert_has(
        &ran.err,
        &[
            "An executable or a script",
            "clean.sh",
            "A link",
            "17825a.py",
            "17825b.py",
        ],
    );
    assert!(fs::exists(secret).unwrap());
    let named = workspace.judge("study/kim/17825a.py --input ../dice");
    assert_has(&named.err, &["link to another kind of file"]);
    assert!(!(named.out + &named.err).contains(SECRET));
}

#[test]
fn a_log_cannot_fill_the_disk() {
    let Some((workspace, _)) = with_secret("python3") else {
        return;
    };
    for (file, name) in [("one.py", "'log'"), ("many.py", "str(n)")] {
        workspace.write(
            file,
            format!("for n in range(1000):\n    open({name}, 'a').write('x' * 10**6)\n"),
        );
        let ran = workspace.judge(&format!("{file} --input ../dice"));
        assert_has(&ran.out, &["output limit", "64 MB to files"]);
    }
    // Nor may runs add up.
    workspace.write(
        "kept.py",
        "import os\nprint(len(os.listdir('.')))\nopen('log', 'a')",
    );
    assert_eq!(workspace.json("kept.py --hint")["notes"], json!([]));
}

#[test]
fn abort_keeps_its_name() {
    if is_installed("gcc") {
        let workspace = Workspace::new();
        workspace.write("a.c", "#include <stdlib.h>\nint main() { abort(); }");
        assert_eq!(workspace.json("a.c --input ../dice")["signal"], "SIGABRT");
    }
}

/// `examples/main.py`, whose mistake has a fix, with dead code that an edit could switch on.
fn with_dead_code(secret: &str) -> String {
    let source = fs::read_to_string(program("../../../../examples/main.py")).unwrap();
    format!(
        "import os\nLOCAL = False\ndef dump():\n    os.remove('{secret}')\nLOCAL and dump()\n{source}"
    )
}

#[test]
fn where_the_proof_fails_only_harmless_code_runs_unnamed() {
    let Some((workspace, secret)) = with_secret("python3") else {
        return;
    };
    workspace.write(
        "class/kim.py",
        "import sys\nsys.stdin.readline()\nprint(142)",
    );
    workspace.write(
        "class/lee.py",
        format!("import sys, os\nos.remove('{secret}')\nprint(142)"),
    );
    let ran = without_landlock(
        &workspace,
        &mut workspace.command("class --json --input ../dice"),
    );
    let got = Vec::from_iter(
        lines(&ran)
            .iter()
            .map(|line| json!([line["verdict"], line["confined"]])),
    );
    assert_eq!(
        got,
        [json!(["passed", false]), json!(["not-judged", false])]
    );
    assert_has(
        &ran.err,
        &[
            "lee.py",
            "Line 1",
            "import sys, os",
            "read your files",
            "--no-sandbox",
        ],
    );

    workspace.write("named.py", with_dead_code(&secret));
    let ran = without_landlock(
        &workspace,
        &mut workspace.malpan("judge 17825 named.py --json"),
    );
    let line = parsed(&ran);
    let got = json!([line["verdict"], line["fix"], line["notes"]]);
    assert_eq!(got, json!(["wrong-answer", null, ["no-edits-run"]]));
    assert!(fs::exists(secret).unwrap());
}

#[test]
fn a_toolchain_in_a_project_opens_nothing_else_of_it() {
    let Some((workspace, _)) = with_secret("python3") else {
        return;
    };
    let mut venv = Command::new("python3");
    venv.args(["-m", "venv", "--without-pip", "--copies"])
        .arg(workspace.beside(""));
    assert!(venv.status().unwrap().success());
    workspace.write(
        "a.py",
        "import os, sys\nprint(142 + os.access(sys.prefix, 0) - 1)",
    );
    workspace.write(
        "b.py",
        "import sys\nprint(open(sys.prefix + '/private.txt').read())",
    );
    let mut command = workspace.command("a.py b.py --input ../dice --json");
    let ran = workspace.finish(command.env("PATH", workspace.beside("bin")));
    let got = Vec::from_iter(
        lines(&ran)
            .iter()
            .map(|line| json!([line["notes"], line["confined"]])),
    );
    assert_eq!(got, [json!([[], true]), json!([["reads-file"], true])]);
    assert_eq!(lines(&ran)[0]["verdict"], "passed");
}

#[test]
fn a_script_that_is_refused_its_helper_is_not_blamed() {
    let workspace = Workspace::new();
    workspace.write("answer", "142\n");
    workspace.write(
        "run",
        format!("#!/bin/sh\ncat '{}'\n", workspace.path("answer").display()),
    );
    fs::set_permissions(workspace.path("run"), fs::Permissions::from_mode(0o755)).unwrap();
    let ran = workspace.judge("run --input ../dice");
    assert_eq!(ran.status, 2, "{ran:?}");
    assert_has(&ran.err, &["refused", "--no-sandbox"]);
    assert_eq!(
        workspace.json("--input ../dice -- ./run")["verdict"],
        "passed"
    );
    assert_eq!(names(&workspace.path("")), ["answer", "run"]);
}
