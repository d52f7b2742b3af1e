//! From a failure to a small one with a cause.

use malpan_core::{Puzzle, Rng};

use super::progress::Stage;
use super::report::{Cause, Finding, Problem};
use super::run::{Fault, Run, Trial};
use super::session::Session;
use super::{naming, shrink};

/// Improves `finding` step by step, so that it holds what is known if a step is cut short.
pub fn explain<P: Puzzle + 'static>(
    session: &mut Session<P>,
    finding: &mut Finding<P::Case>,
    rng: &Rng,
) -> Result<(), Problem> {
    match finding.trial.fault {
        Some(Fault::WrongNumber | Fault::NoNumber | Fault::Crash) => {}
        // A program that never answers fails as well on this input as on a smaller one.
        Some(Fault::Exceeded(_)) if !session.answers.is_empty() => {
            return shrink_excess(session, &mut finding.trial);
        }
        _ => return Ok(()),
    }
    session.progress.enter(Stage::Naming);
    if let Some(other) = variation(session, &finding.trial)? {
        finding.cause = Cause::Varies(other);
        return Ok(());
    }
    let is_wrong = finding.trial.is_wrong_number();
    if is_wrong && let Some(diagnosis) = naming::name(session, &mut finding.trial, rng)? {
        finding.cause = Cause::Named(diagnosis);
        return Ok(());
    }

    session.progress.enter(Stage::Shrinking);
    if is_wrong {
        finding.cause = Cause::Unknown;
    }
    let found = finding.trial.case.clone();
    shrink::by_running(session, &mut finding.trial)?;
    if finding.trial.case != found
        && let Some(other) = variation(session, &finding.trial)?
    {
        finding.cause = Cause::Varies(other);
    }
    Ok(())
}

/// Runs the input again, more often if that is cheap, and returns a run that went differently.
fn variation<P: Puzzle>(
    session: &mut Session<P>,
    trial: &Trial<P::Case>,
) -> Result<Option<Run>, Problem> {
    let repeats = (1000 / (trial.run.usage.cpu.as_millis() + 1)).clamp(2, 12);
    let again = session.try_all(&vec![trial.case.clone(); repeats as usize])?;
    let differs = |other: &Trial<P::Case>| {
        !matches!(other.fault, Some(Fault::Exceeded(_))) && other.answer() != trial.answer()
    };
    Ok(again.into_iter().find(differs).map(|other| other.run))
}

/// Shrinks an input on which a limit was passed. The result must pass it alone, too.
fn shrink_excess<P: Puzzle>(
    session: &mut Session<P>,
    trial: &mut Trial<P::Case>,
) -> Result<(), Problem> {
    session.progress.enter(Stage::Shrinking);
    let mut smaller = trial.clone();
    shrink::by_running(session, &mut smaller)?;
    if smaller.case != trial.case {
        let alone = session.try_alone(smaller.case)?;
        if alone.fails_like(trial) {
            *trial = alone;
        }
    }
    Ok(())
}
