//! What warm runs gain for a right program: on the suite, and in the time for fresh inputs.
//! `docs/figures.md` has the method.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Instant;
use std::{env, thread};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const MALPAN: &str = env!("CARGO_BIN_EXE_malpan");
const ROUNDS: usize = 3;

/// Each path begins with the program's game.
const PROGRAMS: [&str; 5] = [
    "17837/Main.java",
    "17837/slices.py",
    "17837/cell_lists.cpp",
    "17825/Main.java",
    "17825/states.py",
];

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let own = || PROGRAMS.join(" ");
    let folder = env::var("FOLDER").unwrap_or("tests/programs/learners".into());
    let names = env::var("PROGRAMS").unwrap_or_else(|_| own());
    let programs = Vec::from_iter(names.split(' ').map(|name| (&name[..5], name)));
    println!("| The suite | The judge | A plain loop | Ratio |\n|---|---|---|---|");
    for &(game, name) in &programs {
        let file = Path::new(&folder).join(name);
        let [ours, plain] = in_turn(|is_ours| match is_ours {
            true => timed(|| judge(MALPAN, game, &file, "0").map(drop)),
            false => plain_loop(game, &file),
        })?;
        println!(
            "| {name} | {ours:.2} s | {plain:.2} s | {:.1} |",
            plain / ours
        );
    }
    if let Ok(before) = env::var("BEFORE") {
        println!("\n| Fresh inputs | Now | Before | Ratio |\n|---|---|---|---|");
        for &(game, name) in programs.iter().filter(|own| own.0 != "17825") {
            let file = Path::new(&folder).join(name);
            let [now, then] = in_turn(|is_ours| {
                let line = judge(if is_ours { MALPAN } else { &before }, game, &file, "3")?;
                Ok(line["tried"].as_f64().ok_or("no count")? - suite_of(game)?.1.len() as f64)
            })?;
            println!("| {name} | {now} | {then} | {:.1} |", now / then);
        }
    }
    #[cfg(target_os = "linux")]
    memory(&Path::new("tests/programs/learners").join(PROGRAMS[2]))?;
    Ok(())
}

/// The medians of two measures that take turns, so that a change in the machine's speed falls on both.
fn in_turn(measure: impl Fn(bool) -> Result<f64>) -> Result<[f64; 2]> {
    let mut figures = [Vec::new(), Vec::new()];
    for round in 0..2 * ROUNDS {
        figures[round % 2].push(measure(round % 2 == 0)?);
    }
    Ok(figures.map(|mut own| *own.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1))
}

fn timed(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let began = Instant::now();
    work().map(|()| began.elapsed().as_secs_f64())
}

/// Cargo's library path would slow each start, and flatter the warm runs.
fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null());
    command
}

fn judging(malpan: &str, game: &str, file: &Path, budget: &str) -> Command {
    let mut judge = command(malpan);
    (judge.args(["judge", game, "--json", "--seed", "1", "--budget", budget])).arg(file);
    judge
}

fn judge(malpan: &str, game: &str, file: &Path, budget: &str) -> Result<Value> {
    let output = (judging(malpan, game, file, budget).stdout(Stdio::piped())).output()?;
    let line: Value = serde_json::from_slice(&output.stdout)?;
    match output.status.success() {
        true => Ok(line),
        false => Err(line.to_string().into()),
    }
}

/// The exported suite, and its inputs.
fn suite_of(game: &str) -> Result<(tempfile::TempDir, Vec<PathBuf>)> {
    let folder = tempfile::tempdir()?;
    let suite = folder.path().join("suite");
    (command(MALPAN).args(["export", game]).arg(&suite)).output()?;
    let files = fs::read_dir(suite)?.flatten().map(|entry| entry.path());
    let inputs = files.filter(|path| path.extension().is_some_and(|own| own == "in"));
    Ok((folder, inputs.collect()))
}

/// Builds the program, and starts it for each input on every core. Its answers are not even read.
fn plain_loop(game: &str, file: &Path) -> Result<f64> {
    let (folder, inputs) = suite_of(game)?;
    let (copy, build, run): (_, &[_], &[_]) = match file.extension().and_then(|own| own.to_str()) {
        Some("java") => (
            "Main.java",
            &["javac", "Main.java"],
            &["java", "-XX:+UseSerialGC", "Main"],
        ),
        Some("py") => ("main.py", &[], &["python3", "main.py"]),
        _ => ("main.cpp", &["g++", "-O2", "main.cpp"], &["./a.out"]),
    };
    fs::copy(file, folder.path().join(copy))?;
    let start = |words: &[&str], input: Stdio| {
        let mut process = command(words[0]);
        let status = process
            .args(&words[1..])
            .current_dir(&folder)
            .stdin(input)
            .status();
        assert!(status.is_ok_and(|status| status.success()), "{words:?}");
    };
    let waiting = Mutex::new(inputs);
    let next = || {
        waiting
            .lock()
            .ok()?
            .pop()
            .and_then(|path| File::open(path).ok())
    };
    timed(|| {
        if !build.is_empty() {
            start(build, Stdio::null());
        }
        let cores = thread::available_parallelism()?.get();
        thread::scope(|scope| {
            for _ in 0..cores {
                scope.spawn(|| std::iter::from_fn(next).for_each(|own| start(run, own.into())));
            }
        });
        Ok(())
    })
}

/// The judge's own peak, without the compiler's.
#[cfg(target_os = "linux")]
fn memory(file: &Path) -> Result<()> {
    let peak = |budget| -> Result<f64> {
        let (mut judge, mut kilobytes) = (judging(MALPAN, "17837", file, budget).spawn()?, 0.0);
        while judge.try_wait()?.is_none() {
            let status = fs::read_to_string(format!("/proc/{}/status", judge.id()))?;
            let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
            let number = line.and_then(|line| line.split_whitespace().next()?.parse().ok());
            kilobytes = number.unwrap_or(kilobytes);
            thread::sleep(std::time::Duration::from_millis(50));
        }
        Ok(kilobytes / 1024.0)
    };
    let (long, short) = (peak("30")?, peak("3")?);
    println!("\n| The judge's memory | A budget of 30 s | Of 3 s | Ratio |\n|---|---|---|---|");
    println!(
        "| {} | {long:.0} MB | {short:.0} MB | {:.2} |",
        PROGRAMS[2],
        long / short
    );
    Ok(())
}
