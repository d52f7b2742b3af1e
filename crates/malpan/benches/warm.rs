//! How many fresh inputs a right program gets when it is kept warm, beside a process for each
//! input. `docs/figures.md` has the method.

use std::process::Command;

use malpan_core::Puzzle;
use malpan_core::stacking::Variant;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const ROUNDS: usize = 5;

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if std::env::args().any(|argument| argument == "--bench") {
        println!(
            "| Fresh inputs | Warm | A process each | Ratio | Target |\n|---|---|---|---|---|"
        );
        compare("Java", "Main.java", 30)?;
        compare("Python", "slices.py", 5)?;
    }
    Ok(())
}

fn compare(language: &str, file: &str, target: u32) -> Result<()> {
    let mut counts = [Vec::new(), Vec::new()];
    // The two take turns, so that a change in the machine's speed falls on both.
    for seed in 0..ROUNDS {
        counts[0].push(fresh_inputs(file, seed, true)?);
        counts[1].push(fresh_inputs(file, seed, false)?);
    }
    let [warm, cold] = counts.map(|mut counts| *counts.select_nth_unstable(ROUNDS / 2).1);
    let ratio = warm as f64 / cold as f64;
    println!("| {language} | {warm} | {cold} | {ratio:.1} | {target} or more |");
    Ok(())
}

fn fresh_inputs(file: &str, seed: usize, is_warm: bool) -> Result<u64> {
    let mut judge = Command::new(env!("CARGO_BIN_EXE_malpan"));
    judge.args(["judge", "17837", "--json", "--seed", &seed.to_string()]);
    judge.arg(format!("tests/programs/learners/17837/{file}"));
    judge.envs((!is_warm).then_some(("MALPAN_NO_WARM", "1")));
    // Cargo's library path would slow each start, and flatter the warm runs.
    let output = judge.env_remove("LD_LIBRARY_PATH").output()?;
    let line: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let tried = line["tried"].as_u64().filter(|_| output.status.success());
    Ok(tried.ok_or(line.to_string())? - Variant::NewGame2.suite().len() as u64)
}
