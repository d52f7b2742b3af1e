//! The cost of a judged run, beside a bare spawn-and-wait loop, and the cost of confining it.
//! `docs/figures.md` has the method.

use std::env::{args, current_exe};
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Instant;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const MALPAN: &str = env!("CARGO_BIN_EXE_malpan");
const ROUNDS: usize = 7;

/// The quickest right program at hand, so that the judge's share is as large as it can be.
const SOLVER: [&str; 3] = [MALPAN, "solve", "17825"];

fn main() -> Result<()> {
    let arguments: Vec<_> = args().collect();
    match &arguments[1..] {
        [mode, runs, input] if mode == "bare" => bare_loop(runs.parse()?, input),
        // `cargo test --all-targets` runs this too, without the flag and unoptimised.
        given if given.iter().any(|argument| argument == "--bench") => {
            compare().and_then(|()| confinement())
        }
        _ => Ok(()),
    }
}

fn compare() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (input, report) = (folder.path().join("input"), folder.path().join("report"));
    fs::write(&input, "1 2 3 4 5 1 2 3 4 5\n")?;
    let (mut judged, mut bare) = (Vec::new(), Vec::new());
    // The two take turns, so that a change in the machine's speed falls on both.
    for _ in 0..ROUNDS {
        let mut judge = Command::new(MALPAN);
        judge.args(["judge", "17825", "--json", "--budget", "2", "--"]);
        let ours = time(judge.args(SOLVER).stdout(File::create(&report)?))?;
        let line: serde_json::Value = serde_json::from_slice(&fs::read(&report)?)?;
        let runs = line["runs"].as_u64().ok_or("the report has no runs")?;
        let floor =
            time((Command::new(current_exe()?).args(["bare", &runs.to_string()])).arg(&input))?;
        judged.push(ours.map(|seconds| seconds / runs as f64));
        bare.push(floor.map(|seconds| seconds / runs as f64));
    }
    println!("| Cost of a run | Judge | Bare loop | Ratio |\n|---|---|---|---|");
    let clocks = ["Wall clock", "CPU time"].into_iter().enumerate();
    for (clock, name) in clocks.take(if cfg!(unix) { 2 } else { 1 }) {
        let [ours, floor] = [&mut judged, &mut bare].map(|times| {
            times.sort_by(|a, b| a[clock].total_cmp(&b[clock]));
            times[ROUNDS / 2][clock] * 1e6
        });
        let ratio = ours / floor;
        println!("| {name} | {ours:.0} µs | {floor:.0} µs | {ratio:.2} |");
    }
    Ok(())
}

/// A command is never confined, so this takes a quick C program in its place.
fn confinement() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (program, report) = (folder.path().join("program"), folder.path().join("report"));
    let source = "tests/programs/learners/17837/piece_records.c";
    time(Command::new("cc").args(["-O2", source, "-o"]).arg(&program))?;
    let mut costs = [Vec::new(), Vec::new()];
    for round in 0..2 * ROUNDS {
        let mut judge = Command::new(MALPAN);
        judge.args(["judge", "17837", "--json", "--budget", "2", "--seed", "1"]);
        judge
            .args((round % 2 == 1).then_some("--no-sandbox"))
            .arg(&program);
        let [seconds, _] = time(judge.stdout(File::create(&report)?))?;
        let line: serde_json::Value = serde_json::from_slice(&fs::read(&report)?)?;
        assert_eq!(line["confined"], round % 2 == 0);
        costs[round % 2].push(seconds * 1e6 / line["runs"].as_f64().ok_or("no runs")?);
    }
    costs.iter_mut().for_each(|own| own.sort_by(f64::total_cmp));
    let [confined, free] = costs.map(|own| own[ROUNDS / 2]);
    println!("\n| Cost of a run | Confined | --no-sandbox | Ratio |\n|---|---|---|---|");
    println!(
        "| Wall clock | {confined:.0} µs | {free:.0} µs | {:.2} |",
        confined / free
    );
    Ok(())
}

/// On as many threads as the judge has. Nothing is read, watched or checked.
fn bare_loop(runs: usize, input: &str) -> Result<()> {
    let threads = thread::available_parallelism()?.get();
    let run = || {
        let mut solver = Command::new(SOLVER[0]);
        let solver = solver.args(&SOLVER[1..]).stdout(Stdio::null());
        solver.stdin(File::open(input)?).status()
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| (0..runs / threads).for_each(|_| assert!(run().unwrap().success())));
        }
    });
    Ok(())
}

/// Wall-clock and CPU seconds, children included.
fn time(command: &mut Command) -> Result<[f64; 2]> {
    // Cargo's library path would slow the start of every program alike, and flatter us.
    command.env_remove("LD_LIBRARY_PATH");
    let start = Instant::now();
    #[cfg(unix)]
    let (status, cpu) = {
        let used = wait4::Wait4::wait4(&mut command.spawn()?)?;
        (
            used.status,
            (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        )
    };
    #[cfg(not(unix))]
    let (status, cpu) = (command.status()?, 0.0);
    match status.success() {
        true => Ok([start.elapsed().as_secs_f64(), cpu]),
        false => Err(format!("{command:?}: {status}").into()),
    }
}
