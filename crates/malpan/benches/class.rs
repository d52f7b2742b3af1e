//! What a class costs, beside judging each program alone. `docs/figures.md` has the method.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    #[cfg(target_os = "linux")]
    if std::env::args().any(|argument| argument == "--bench") {
        linux::compare()?;
    }
    Ok(())
}

/// Only `/proc` tells the judge's own memory from that of the compilers it starts.
#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::thread;
    use std::time::Duration;

    use wait4::Wait4;

    type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

    /// A right program, and an edit to it. Three of the five edits make it wrong.
    const KINDS: [(&str, &str, &str); 5] = [
        ("17837/piece_records.c", "", ""),
        ("17837/piece_records.c", "1000", "1001"),
        ("17780/array_stacks.c", "1000", "999"),
        ("17825/landing_table.c", "", ""),
        ("17825/landing_table.c", "{27, 28, 29,", "{26, 28, 29,"),
    ];

    pub fn compare() -> Result<()> {
        let home = tempfile::tempdir()?;
        let home = home.path();
        let programs = write_class(home, "small", 30)?;
        write_class(home, "large", 300)?;
        let (mut alone, mut wrong) = (0.0, 0);
        for program in &programs {
            let cost = judge(home, &[program, "--html", "one.html"])?;
            alone += cost.cpu;
            wrong += usize::from(cost.has_failure);
        }
        let class = |name| judge(home, &[name, "--html", "pages/", "--csv", "marks.csv"]);
        let (small, again, large) = (class("small")?, class("small")?, class("large")?);

        println!("Of the 30 programs, {wrong} are wrong.\n");
        println!("| Cost | Measured | Compared with | Ratio | Target |\n|---|---|---|---|---|");
        for (name, ours, other, unit, target) in [
            (
                "CPU of 30, and of each alone",
                small.cpu,
                alone,
                "s",
                "1.2 or less",
            ),
            (
                "CPU of 300, and of 30",
                large.cpu,
                small.cpu,
                "s",
                "about 10",
            ),
            (
                "Memory of 300, and of 30",
                large.memory,
                small.memory,
                "MB",
                "about 1",
            ),
            (
                "CPU of 30 again, and the first time",
                again.cpu,
                small.cpu,
                "s",
                "under 0.05",
            ),
        ] {
            let ratio = ours / other;
            println!("| {name} | {ours:.2} {unit} | {other:.2} {unit} | {ratio:.3} | {target} |");
        }
        Ok(())
    }

    fn write_class(home: &Path, class: &str, size: usize) -> Result<Vec<String>> {
        let write = |(member, (file, old, new)): (usize, (&str, &str, &str))| {
            let source = fs::read_to_string(format!("tests/programs/learners/{file}"))?;
            let name = format!("{class}/member{member}/{file}");
            fs::create_dir_all(home.join(&name).with_file_name(""))?;
            fs::write(
                home.join(&name),
                format!("// {name}\n{}", source.replacen(old, new, 1)),
            )?;
            Ok(name)
        };
        (0..size)
            .zip(KINDS.into_iter().cycle())
            .map(write)
            .collect()
    }

    struct Cost {
        /// Seconds, children included.
        cpu: f64,
        /// The judge's own peak, in MB.
        memory: f64,
        has_failure: bool,
    }

    fn judge(home: &Path, arguments: &[&str]) -> Result<Cost> {
        let mut judge = Command::new(env!("CARGO_BIN_EXE_malpan"));
        // Work that is bounded by the clock would cost the same on both sides, and flatter us.
        judge.args("judge --budget 0 --fix-time 0 --seed 1 --force".split(' '));
        judge
            .args(arguments)
            .current_dir(home)
            .env("XDG_CACHE_HOME", home);
        let mut child = judge.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let mut memory = 0.0;
        while let Some(peak) = peak_memory(child.id()) {
            memory = peak;
            thread::sleep(Duration::from_millis(5));
        }
        let used = child.wait4()?;
        match used.status.code() {
            Some(status @ (0 | 1)) => Ok(Cost {
                cpu: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
                memory,
                has_failure: status == 1,
            }),
            _ => Err(format!("{arguments:?}: {}", used.status).into()),
        }
    }

    /// None once the process has ended.
    fn peak_memory(process: u32) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kilobytes.parse::<f64>().ok()? / 1024.0)
    }
}
