//! Times whole processes against a plain C++ solver. `docs/figures.md` has the method.

mod workload;

use std::env::var_os;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// Game, inputs for malpan, inputs for the baseline, and the target ratio.
const BATCHES: [(&str, usize, usize, u32); 3] = [
    ("17825", 1_000_000, 2_000, 10_000),
    ("17780", 100_000, 100_000, 10),
    ("17837", 100_000, 100_000, 6),
];

struct Bench {
    malpan: PathBuf,
    folder: tempfile::TempDir,
}

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let bench = Bench {
        malpan: var_os("MALPAN").map_or(env!("CARGO_BIN_EXE_malpan").into(), PathBuf::from),
        folder: tempfile::tempdir()?,
    };
    println!("| Work | Measured | Ratio | Target |\n|---|---|---|---|");
    let baseline = bench.compile("g++", &Path::new(HERE).join("benches/speed/baseline.cpp"))?;
    for (game, count, sample, target) in BATCHES {
        bench.batch(&baseline, game, count, sample, target)?;
    }
    bench.one_input()
}

impl Bench {
    fn batch(
        &self,
        baseline: &Path,
        game: &str,
        count: usize,
        sample: usize,
        target: u32,
    ) -> Result<()> {
        let (inputs, sampled) = (self.inputs(game, count)?, self.inputs(game, sample)?);
        let (ours, theirs) = (
            self.folder.path().join("ours"),
            self.folder.path().join("theirs"),
        );
        let solve = |jobs: &str| -> Result<f64> {
            time(
                self.solve(game, &inputs)
                    .args(["--batch", "--jobs", jobs])
                    .stdout(File::create(&ours)?),
            )
        };
        let plain = time(
            Command::new(baseline)
                .arg(game)
                .stdin(File::open(sampled)?)
                .stdout(File::create(&theirs)?),
        )?;
        let [one, two] = medians(41, [&|| solve("1"), &|| solve("2")])?;
        if !fs::read(&ours)?.starts_with(&fs::read(&theirs)?) {
            return Err(format!("{game}: malpan and the baseline disagree").into());
        }

        let (each, plain_each) = (one / count as f64 * 1e6, plain / sample as f64 * 1e6);
        let ratio = plain_each / each;
        println!(
            "| {game}, {count} inputs | {each:.3} µs an input; baseline {plain_each:.1} µs | {ratio:.0} | {target} or more |"
        );
        if game != "17825" {
            println!(
                "| {game}, two threads | {:.0} ms; one thread {:.0} ms | {:.2} | 1.6 or more |",
                two * 1e3,
                one * 1e3,
                one / two
            );
        }
        #[cfg(unix)]
        {
            let (once, tenfold) = (
                self.peak_megabytes(game, &inputs, 1)?,
                self.peak_megabytes(game, &inputs, 10)?,
            );
            println!(
                "| {game}, memory at ten times the inputs | {tenfold:.1} MB; before, {once:.1} MB | {:.2} | 1, under 64 MB |",
                tenfold / once
            );
        }
        Ok(())
    }

    fn one_input(&self) -> Result<()> {
        let source = self.folder.path().join("empty.c");
        fs::write(&source, "int main(void) { return 0; }\n")?;
        let empty = self.compile("gcc", &source)?;
        for (game, ..) in BATCHES {
            let longest =
                Path::new(HERE).join(format!("../malpan-core/tests/data/{game}-ends-1000.in"));
            let inputs = [
                ("one input", self.inputs(game, 1)?),
                ("a game of 1000 turns", longest),
            ];
            for (name, input) in inputs.iter().filter(|(_, input)| input.exists()) {
                let [ours, floor] = medians(
                    1001,
                    [
                        &|| time(self.solve(game, input).stdout(Stdio::null())),
                        &|| time(Command::new(&empty).stdout(Stdio::null())),
                    ],
                )?;
                println!(
                    "| {game}, {name} | {:.2} ms; empty C program {:.2} ms | {:.2} | 2.5 or less |",
                    ours * 1e3,
                    floor * 1e3,
                    ours / floor
                );
            }
        }
        Ok(())
    }

    #[cfg(unix)]
    fn peak_megabytes(&self, game: &str, inputs: &Path, repeats: usize) -> Result<f64> {
        use std::io::{BufRead, BufReader};
        use wait4::Wait4;

        let repeated = self.folder.path().join("repeated");
        let mut file = File::create(&repeated)?;
        for _ in 0..repeats {
            std::io::copy(&mut File::open(inputs)?, &mut file)?;
        }
        let mut child = self
            .solve(game, &repeated)
            .arg("--batch")
            .stdout(Stdio::piped())
            .spawn()?;
        let answers = BufReader::new(child.stdout.take().ok_or("no pipe")?)
            .lines()
            .count();
        let usage = child.wait4()?;
        if !usage.status.success() || answers == 0 {
            return Err(format!("{game}: the batch failed").into());
        }
        Ok(usage.rusage.maxrss as f64 / 1e6)
    }

    fn solve(&self, game: &str, input: &Path) -> Command {
        let mut command = Command::new(&self.malpan);
        command.args(["solve", game]).arg(input);
        command
    }

    fn inputs(&self, game: &str, count: usize) -> Result<PathBuf> {
        let path = self.folder.path().join(format!("{game}-{count}"));
        let file = File::create(&path)?;
        match var_os("WORKLOAD") {
            Some(program) => {
                _ = time(
                    Command::new(program)
                        .arg(game)
                        .arg(count.to_string())
                        .stdout(file),
                )?
            }
            None => workload::write(game, count, &mut BufWriter::new(file))?,
        }
        Ok(path)
    }

    fn compile(&self, compiler: &str, source: &Path) -> Result<PathBuf> {
        let program = self
            .folder
            .path()
            .join(source.file_stem().ok_or("no name")?);
        time(
            Command::new(compiler)
                .arg("-O2")
                .arg(source)
                .arg("-o")
                .arg(&program),
        )?;
        Ok(program)
    }
}

/// Seconds from start to exit.
fn time(command: &mut Command) -> Result<f64> {
    // Cargo's library path would slow the start of every program alike, and flatter us.
    command.env_remove("LD_LIBRARY_PATH");
    let start = Instant::now();
    match command.status() {
        Ok(status) if status.success() => Ok(start.elapsed().as_secs_f64()),
        failure => Err(format!("{command:?}: {failure:?}").into()),
    }
}

/// The two take turns, so that a change in the machine's speed falls on both.
fn medians(runs: usize, work: [&dyn Fn() -> Result<f64>; 2]) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..runs {
        for (times, work) in times.iter_mut().zip(work) {
            times.push(work()?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[runs / 2]
    }))
}
