//! Tells a broken compiler or runtime from a broken program.

use malpan_core::{Game, Text};

use crate::evidence::Evidence;
use crate::host::{Batch, Files, Hindrance, Host};
use crate::language::{self, Language};
use crate::report::excerpt;
use crate::source::SourceCode;
use crate::wording as say;

/// If nothing about a program has worked, tries one that cannot be wrong. Should that fail
/// too, the program is not to blame.
pub async fn check<C: Clone>(
    host: &impl Host,
    language: Language,
    game: Game,
    evidence: Evidence<C>,
) -> Evidence<C> {
    let has_worked = match (&evidence.hindrance, &evidence.finding) {
        (Some(Hindrance::DoesNotCompile(_) | Hindrance::CompilerStopped(_)), _) => false,
        (None, Some(finding)) => {
            finding.trial.run.is_bare()
                || evidence.tried.len() > evidence.failed.len()
                || evidence.supplied_files() != Files::default()
        }
        _ => true,
    };
    if has_worked {
        return evidence;
    }
    let (source, limits) = (
        SourceCode::new(language.printing_7(), language),
        language::limits(Some(language), game),
    );
    let batch = Batch {
        inputs: &[String::new()],
        limits,
        files: Files::default(),
        withholds_stdin: false,
        deadline: None,
        is_enough: &|_, _| true,
    };
    let run = match host.build(Some(&source), limits, &mut Vec::new()).await {
        Ok(built) => host.run(&built, &batch).await.map(|mut runs| runs.pop()),
        Err(hindrance) => Err(hindrance),
    };
    let message = match run {
        // A time-out here would only say that the machine is busy.
        Ok(Some(run))
            if run
                .fault(7, limits.cpu)
                .is_some_and(|fault| !fault.is_time_out()) =>
        {
            run.output + &run.errors
        }
        Err(Hindrance::DoesNotCompile(message)) => message,
        Err(Hindrance::CompilerStopped(_)) => String::new(),
        _ => return evidence,
    };
    let said = (!message.trim().is_empty())
        .then(|| say::toolchain_said(excerpt(&message, 3, 1).replace('\n', " / ")));
    let advice = Vec::from_iter(host.describe_tools(language).into_iter().chain(said));
    let hindrance = Some(Hindrance::Host {
        reason: say::broken_toolchain(language.name()),
        advice: (!advice.is_empty()).then(|| Text::join(advice, " ")),
    });
    Evidence {
        hindrance,
        runs: evidence.runs,
        ..Evidence::new()
    }
}
