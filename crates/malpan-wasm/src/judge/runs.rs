//! Turns a batch into jobs for the sandbox, and what comes back into executions.

use std::time::Duration;

use malpan_judge::{Batch, Ending, Execution, Hindrance, Limit, Usage};

use super::messages::{End, Job, Ran};
use super::wording;

pub fn job(batch: &Batch<'_>, index: usize) -> Job {
    let (input, watch) = (&batch.inputs[index], batch.files.watches.get(index));
    let read = batch.files.read.clone().map(|name| (name, input.clone()));
    let watched = watch.map(|watch| ("malpan-watch".into(), watch.clone()));
    Job {
        stdin: if batch.withholds_stdin {
            String::new()
        } else {
            input.clone()
        },
        files: read.into_iter().chain(watched).collect(),
        output_file: batch.files.written.clone(),
        trace_file: watch.map(|_| "malpan-trace"),
        milliseconds: batch.limits.cpu.as_secs_f64() * 1000.0,
        bytes: batch.limits.memory,
        is_warm: batch.is_warm,
    }
}

/// What the browser lacks is no verdict on a program. A run that decides none just fails.
pub fn execution(ran: Ran, decides_nothing: bool) -> Result<Execution, Hindrance> {
    let lacks = |reason| Hindrance::Host {
        reason,
        advice: None,
    };
    let ending = match ran.end {
        End::Exited(status) => Ending::Exited(status),
        End::Trapped(_) if ran.errors.contains("bad_alloc") => Ending::Exceeded(Limit::Memory),
        End::Trapped(words) => Ending::Crashed(signal(&words, &ran.errors).into()),
        End::OverTime => Ending::Exceeded(Limit::Cpu),
        End::OverMemory => Ending::Exceeded(Limit::Memory),
        End::OverOutput => Ending::Exceeded(Limit::Output),
        End::TooDeep | End::Lacks(_) if decides_nothing => Ending::Exited(1),
        End::TooDeep => return Err(lacks(wording::TOO_DEEP)),
        End::Lacks(name) => return Err(lacks(wording::python_lacks(name))),
    };
    Ok(Execution {
        ending,
        output: ran.output,
        errors: ran.errors,
        written: ran.written,
        trace: ran.trace,
        usage: Usage {
            cpu: Duration::try_from_secs_f64(ran.milliseconds / 1000.0).unwrap_or_default(),
            memory: ran.bytes,
        },
    })
}

/// The signal that Linux would send. Each browser has its own words for a trap.
fn signal(trap: &str, errors: &str) -> &'static str {
    let has = |words| trap.to_lowercase().contains(words);
    match () {
        _ if has("by zero") => "SIGFPE",
        _ if has("unreachable") && errors.is_empty() => "SIGILL",
        _ if has("unreachable") => "SIGABRT",
        _ => "SIGSEGV",
    }
}
