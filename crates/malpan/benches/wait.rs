//! The time of each stage of a whole judging, beside that of an older malpan. `docs/figures.md` has
//! the method.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// As the log names them.
const STAGES: [&str; 11] = [
    "Building",
    "Suite",
    "Fresh",
    "ConfirmingTimeOut",
    "Naming",
    "Shrinking",
    "Recording",
    "Timing",
    "Fixing",
    "Verifying",
    "Comparing",
];

struct Judged {
    seconds: f64,
    stages: [f64; STAGES.len()],
    line: Value,
}

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let folder = env::var("FOLDER").unwrap_or("../../examples".into());
    let mut files = Vec::from_iter(fs::read_dir(folder)?.flatten().map(|entry| entry.path()));
    files.retain(|path| {
        path.extension().is_some_and(|own| own != "txt") && !path.ends_with("largest.py")
    });
    files.sort();
    println!(
        "| Program | {} | All | Found | Before | Found |",
        STAGES.join(" | ")
    );
    println!("{}|", "|---".repeat(STAGES.len() + 5));
    let (before, mut waits) = (env::var("BEFORE").ok(), [Vec::new(), Vec::new()]);
    for file in files {
        let now = judge(env!("CARGO_BIN_EXE_malpan"), &file)?;
        let then = before.as_ref().map(|own| judge(own, &file)).transpose()?;
        print!("| {} ", file.file_name().unwrap_or_default().display());
        now.stages.iter().for_each(|own| print!("| {own:.1} "));
        for (judged, waits) in [Some(&now), then.as_ref()]
            .into_iter()
            .flatten()
            .zip(&mut waits)
        {
            print!("| {:.1} | {} ", judged.seconds, found(&judged.line));
            waits.extend((now.line["verdict"] != "passed").then_some(judged.seconds));
        }
        println!("|");
    }
    println!(
        "\n| {} failing programs | Median | The slowest tenth begins at |",
        waits[0].len()
    );
    println!("|---|---|---|");
    for (name, mut waits) in ["Now", "Before"].into_iter().zip(waits) {
        waits.sort_by(f64::total_cmp);
        if let [Some(median), Some(slow)] = [5, 9].map(|own| waits.get(waits.len() * own / 10)) {
            println!("| {name} | {median:.1} s | {slow:.1} s |");
        }
    }
    Ok(())
}

fn judge(malpan: &str, file: &Path) -> Result<Judged> {
    let mut judge = Command::new(malpan);
    (judge.args(["judge", "--json", "--seed", "1", "--no-cache"])).arg(file);
    judge
        .env("MALPAN_LOG", "debug")
        .env_remove("LD_LIBRARY_PATH");
    let began = Instant::now();
    let output = judge.output()?;
    let (seconds, log) = (
        began.elapsed().as_secs_f64(),
        String::from_utf8(output.stderr)?,
    );
    let entered = log.lines().filter_map(|line| {
        let (time, name) = line.split_once(" stage ")?;
        let stage = STAGES.iter().position(|own| name.starts_with(own))?;
        Some((time.parse::<f64>().ok()?, stage))
    });
    let (mut stages, mut end) = ([0.0; STAGES.len()], seconds);
    for (start, stage) in entered.rev() {
        stages[stage] += end - start;
        end = start;
    }
    let line = serde_json::from_slice(&output.stdout).map_err(|_| log)?;
    Ok(Judged {
        seconds,
        stages,
        line,
    })
}

/// The verdict, the mistakes, and which parts of an explanation there are.
fn found(line: &Value) -> String {
    let mistakes = line["mistakes"].as_array().into_iter().flatten();
    let words = [&line["verdict"]]
        .into_iter()
        .chain(mistakes)
        .flat_map(Value::as_str);
    let parts = ["first_wrong", "fix", "partial_fix"].into_iter();
    Vec::from_iter(words.chain(parts.filter(|&part| !line[part].is_null()))).join(" ")
}
