//! Tells a broken compiler or runtime from a broken program.

use malpan_core::{Game, Text};

use crate::evidence::Evidence;
use crate::fix::syntax::Tree;
use crate::host::{Batch, Execution, Files, Hindrance, Host, Limits};
use crate::language::{self, Language};
use crate::newer;
use crate::report::excerpt;
use crate::source::SourceCode;
use crate::wording as say;

/// Whether a program that cannot be wrong builds and runs.
pub async fn tools_work(host: &impl Host, language: Language) -> bool {
    let limits = language::limits(Some(language), Game::DiceYutnori);
    matches!(print_7(host, language, limits).await, Ok(Some(run)) if run.fault(7, limits.cpu).is_none())
}

async fn print_7(
    host: &impl Host,
    language: Language,
    limits: Limits,
) -> Result<Option<Execution>, Hindrance> {
    let source = SourceCode::new(language.printing_7(), language);
    let batch = Batch {
        inputs: &[String::new()],
        limits,
        files: Files::default(),
        withholds_stdin: false,
        deadline: None,
        is_enough: &|_, _| true,
    };
    let built = host.build(Some(&source), limits, &mut Vec::new()).await?;
    Ok(host.run(&built, &batch).await?.pop())
}

/// Whether an error comes from something that the installed Python or Java does not have yet.
fn too_old<C>(host: &impl Host, source: &SourceCode, evidence: &Evidence<C>) -> Option<Hindrance> {
    let (releases, name) = match source.language {
        Language::Python | Language::PyPy => (newer::PYTHON, "Python 3."),
        Language::Java => (newer::JAVA, "Java "),
        _ => return None,
    };
    let (error, line) = match (&evidence.hindrance, &evidence.finding) {
        (Some(Hindrance::DoesNotCompile(message)), _) => {
            let (_, rest) = message
                .split_once("\", line ")
                .or(message.split_once(".java:"))?;
            (
                message,
                rest.split(|c: char| !c.is_ascii_digit())
                    .next()?
                    .parse()
                    .ok()?,
            )
        }
        (_, finding) => (
            &finding.as_ref()?.trial.run.errors,
            finding.as_ref()?.trial.run.crash_line()?,
        ),
    };
    let installed = host.release(source.language)?;
    let needed = newer::needed(&Tree::parse(source)?, releases, installed, line, error)?;
    Some(Hindrance::Host {
        reason: say::too_old(
            format!("{name}{needed}"),
            format!("{name}{installed}"),
            line,
        ),
        advice: Some(say::INSTALL_NEWER),
    })
}

/// If nothing about a program has worked, tries one that cannot be wrong. Should that fail
/// too, the program is not to blame.
pub async fn check<C: Clone>(
    host: &impl Host,
    source: &SourceCode,
    game: Game,
    evidence: Evidence<C>,
) -> Evidence<C> {
    let language = source.language;
    let unjudged = |hindrance| Evidence {
        hindrance: Some(hindrance),
        runs: evidence.runs,
        is_confined: evidence.is_confined,
        ..Evidence::new()
    };
    if let Some(hindrance) = too_old(host, source, &evidence) {
        return unjudged(hindrance);
    }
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
    let limits = language::limits(Some(language), game);
    let run = print_7(host, language, limits).await;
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
    unjudged(Hindrance::Host {
        reason: say::broken_toolchain(language.name()),
        advice: (!advice.is_empty()).then(|| Text::join(advice, " ")),
    })
}
