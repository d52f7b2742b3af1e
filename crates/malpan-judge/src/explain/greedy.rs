//! Recognises a program for 17825 that takes the highest score with each die, and tries nothing else.

use malpan_core::yut::DiceYutnori;
use malpan_core::yut::unstable::greedy_loss;

use super::line::Followed;
use crate::games::cases::typed;
use crate::problem::Problem;
use crate::run::host::Host;
use crate::run::runner::Runner;
use crate::run::trial::Trial;

/// So many wrong answers must be the greedy ones.
const FEWEST: usize = 8;
const MOST_ANSWERS: usize = 100;

/// Such programs often have another slip too, so four answers in five are enough.
pub async fn recognise(
    runner: &mut Runner<'_, impl Problem, impl Host>,
) -> Option<(Followed, Trial)> {
    let seen = runner
        .tally()
        .seen
        .iter()
        .filter(|seen| seen.answer.is_some());
    let mut seen = Vec::from_iter(seen.take(MOST_ANSWERS).map(|own| (&own.case, &own.answer)));
    seen.sort_by_cached_key(|own| (runner.context.problem.effort(own.0), &own.0.input));
    seen.dedup();
    let fitting = seen.iter().filter_map(|&(case, answer)| {
        Some((
            case,
            greedy_loss(&typed(DiceYutnori, case), answer.as_ref()?.parse().ok()?)?,
        ))
    });
    let fitting = Vec::from_iter(fitting);
    let is_usual = 5 * fitting.len() >= 4 * seen.len();
    let losses = Vec::from_iter(
        fitting
            .into_iter()
            .filter_map(|(case, loss)| Some((case, loss?))),
    );
    let (case, finding) = losses
        .first()
        .filter(|_| is_usual && losses.len() >= FEWEST)?;
    let (case, finding) = ((*case).clone(), finding.clone());
    let scores = Vec::from_iter(finding.own.iter().map(|own| own.points));
    let trial = runner.try_all(&[case], None).await.pop()?;
    let is_as_foretold = trial.answer == Some(scores.iter().sum::<i32>().to_string());
    let (hints, suspects) = Default::default();
    is_as_foretold.then_some((
        Followed {
            finding,
            scores,
            hints,
            suspects,
        },
        trial,
    ))
}
