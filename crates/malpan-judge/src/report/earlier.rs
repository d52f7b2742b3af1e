//! Words what has changed since the same file was last judged.

use malpan_core::Text;

use super::findings::{Cause, Findings};
use super::types::Record;
use crate::run::tally::Tally;
use crate::run::trial::Verdict;
use crate::wording::habits as say;

pub fn news(findings: &Findings<'_>, tally: &Tally, record: &Record) -> Option<Text> {
    let earlier = Some(&findings.options.earlier).filter(|own| own.has_changed)?;
    // A mistake that is not named now may only be hidden, unless every answer is accounted for.
    let is_settled =
        record.verdict == Verdict::Passed || matches!(findings.cause(), Cause::Named(_));
    let gone = Vec::from_iter(
        earlier
            .mistakes
            .iter()
            .filter(|id| is_settled && !record.mistakes.contains(id)),
    );
    if gone.is_empty() {
        let last = tally
            .seen
            .iter()
            .find(|own| Some(&own.case.input) == earlier.inputs.first())?;
        return Some(if last.has_failed {
            say::STILL_FAILS
        } else {
            say::PASSES_NOW
        });
    }
    let left = [None, Some(say::ONE_LEFT), Some(say::TWO_LEFT)]
        .into_iter()
        .nth(record.mistakes.len());
    Some(Text::join(
        gone.into_iter().map(say::gone).chain(left.flatten()),
        " ",
    ))
}
