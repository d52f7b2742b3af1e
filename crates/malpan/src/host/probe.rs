//! Proves that runs are confined, by confining a copy of malpan that then tries each way out.
//!
//! It aims only at a file made for the purpose, a socket of its own, and the judge that started it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::{env, io};

use malpan_core::Text;
use malpan_judge::{Ending, MEGABYTE};

use super::languages::TOOL_LIMITS;
use super::process::{Invocation, Permit, Workplace, can_signal};
use super::scratch::Scratch;
use crate::wording::confinement as say;

/// The argument that makes malpan be the probe.
pub const ARGUMENT: &str = "--probe-confinement";

/// What it means if a way out is open, and how to try that, given a file outside and the judge's number.
type Way = (Text, fn(&Path, u32) -> bool);

const WAYS_OUT: [Way; 4] = [
    (say::CAN_CHANGE, |file, _| changes(file)),
    (say::CAN_READ, |file, judge| {
        fs::read(file).is_ok() || reads_variables_of(judge)
    }),
    (say::CAN_CONNECT, |_, _| connect_to_itself().is_ok()),
    (say::CAN_SIGNAL, |_, judge| can_signal(judge)),
];

/// What the probe has shown.
#[derive(Clone)]
pub struct Proof {
    /// Whether a program runs at all behind the system's barrier.
    pub has_barrier: bool,
    /// What a run could still do, if anything.
    pub gap: Option<Text>,
}

pub fn proof() -> Proof {
    static PROOF: OnceLock<Proof> = OnceLock::new();
    let prove = || match open_ways() {
        Some(open) => Proof {
            has_barrier: true,
            gap: (!open.is_empty()).then(|| say::gaps(Text::join(open, ", "))),
        },
        None => Proof {
            has_barrier: false,
            gap: Some(say::NO_BARRIER),
        },
    };
    PROOF.get_or_init(prove).clone()
}

fn open_ways() -> Option<Vec<Text>> {
    let (scratch, malpan) = (Scratch::new().ok()?, env::current_exe().ok()?);
    let outside = scratch.write("outside", "").ok()?;
    let permit = Permit {
        readable: vec![malpan.clone()],
        variables: Vec::new(),
        room: MEGABYTE,
        has_barrier: true,
    };
    let workplace = Workplace::new(scratch.path("inside"), Some(&permit)).ok()?;
    let probe = Invocation::new(malpan).arg(ARGUMENT).arg(outside);
    let probe = probe.arg(std::process::id().to_string());
    let run = probe.run(Some(&workplace), None, TOOL_LIMITS).ok()?;
    let results = Vec::from_iter(run.output.lines());
    let open = WAYS_OUT.into_iter().zip(&results);
    let open = open.filter(|(_, result)| **result != "closed");
    (run.ending == Ending::Exited(0) && results.len() == WAYS_OUT.len())
        .then(|| open.map(|((meaning, _), _)| meaning).collect())
}

/// The confined side. It prints a line for each way out.
pub fn attempt(arguments: &[OsString]) -> ExitCode {
    let [file, judge] = arguments else {
        return ExitCode::FAILURE;
    };
    let judge = judge.to_str().and_then(|number| number.parse().ok());
    // A barrier that refuses a program its own folder is of no use.
    let (Some(judge), Ok(())) = (judge, fs::write("own", "")) else {
        return ExitCode::FAILURE;
    };
    for (_, is_open) in WAYS_OUT {
        let is_open = is_open(Path::new(file), judge);
        println!("{}", if is_open { "open" } else { "closed" });
    }
    ExitCode::SUCCESS
}

fn changes(file: &Path) -> bool {
    let same_mode = |data: fs::Metadata| fs::set_permissions(file, data.permissions());
    File::options().append(true).open(file).is_ok()
        || file.metadata().and_then(same_mode).is_ok()
        || File::create_new(file.with_extension("new")).is_ok()
}

/// Linux shows them as a file for each thread.
fn reads_variables_of(process: u32) -> bool {
    let threads = fs::read_dir(format!("/proc/{process}/task"));
    let mut threads = threads.into_iter().flatten().flatten();
    threads.any(|thread| File::open(thread.path().join("environ")).is_ok())
}

fn connect_to_itself() -> io::Result<TcpStream> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    TcpStream::connect(listener.local_addr()?)
}
