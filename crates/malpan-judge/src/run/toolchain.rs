//! Tells what this computer cannot do from what is wrong with a program.

use super::host::{Batch, Confinement, Distrust, Ending, Execution, Hindrance, Host};
use super::times;
use crate::program::language::Language;
use crate::program::source::SourceCode;
use crate::program::{harmless, newer};

/// What is wrong with a language's tools, if a program that cannot be wrong fails too.
pub async fn broken_tools(host: &impl Host, language: Language) -> Option<Hindrance> {
    let source = SourceCode::new(language.facts().printing_7, language);
    let limits = times::on_site(Some(language), times::ONE_LINE);
    let run = async {
        let built = host.build(Some(&source), limits, &mut Vec::new()).await?;
        host.run(&built, &Batch::new(&[String::new()], limits))
            .await
    };
    let said = match run.await.map(|mut runs| runs.pop()) {
        // A time-out here would only say that the machine is busy.
        Ok(run) => {
            let is_right = |run: &Execution| {
                run.ending == Ending::Exited(0) && run.output.trim_ascii_end() == "7"
            };
            let run = run.filter(|run| !is_right(run) && !run.is_time_out(limits.cpu))?;
            run.output + &run.errors
        }
        Err(Hindrance::DoesNotCompile(message)) => message,
        Err(Hindrance::CompilerStopped(_)) => String::new(),
        Err(other) => return Some(other),
    };
    let tools = host.describe_tools(language);
    Some(Hindrance::BrokenTools(language, said, tools))
}

/// Why a source cannot be trusted on a computer that does not confine it.
pub fn distrust(host: &impl Host, source: &SourceCode) -> Option<Distrust> {
    match host.confinement() {
        Confinement::Unproven(why) => Some(Distrust(why, harmless::risk(source)?)),
        _ => None,
    }
}

/// Whether the error on a line comes from something that the installed release does not have yet.
pub fn too_old(
    host: &impl Host,
    source: &SourceCode,
    error: &str,
    line: Option<usize>,
) -> Option<Hindrance> {
    let in_message = || {
        let (_, rest) = (error.split_once("\", line ")).or(error.split_once(".java:"))?;
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok()
    };
    let (line, installed) = (line.or_else(in_message)?, host.release(source.language)?);
    let releases = [
        newer::needed(source.tree()?, installed, line, error)?,
        installed,
    ];
    Some(Hindrance::TooOld(source.language, line, releases))
}
