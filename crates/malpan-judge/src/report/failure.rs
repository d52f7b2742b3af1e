//! Words the failing input, and the mistakes that explain it.

use malpan_core::Text;
use malpan_core::diagnosis::Diagnosis;
use malpan_core::unstable::grouped;

use super::findings::{Cause, Design, Failure, Findings};
use super::types::{Block, excerpt, fact, paragraph, quote, verbatim};
use crate::run::host::Execution;
use crate::run::trial::Fault;
use crate::wording as say;

const MOST_SUSPECTS: usize = 4;

pub fn input_and_answers(Failure { trial, cause, .. }: &Failure) -> [Vec<Block>; 2] {
    let (run, right) = (&trial.run, trial.case.right.clone());
    let mut facts = vec![fact(say::RIGHT_ANSWER, verbatim(&right))];
    facts.extend(output(say::YOUR_OUTPUT, run));
    if let Some(printed) = trial.answer.clone().filter(|_| trial.is_bare()) {
        let answers = [(say::RIGHT_ANSWER, right), (say::YOUR_OUTPUT, printed)];
        facts = vec![Block::Answers { answers }];
    }
    let is_broken = [Fault::Crash, Fault::BadExit, Fault::NoAnswer]
        .map(Some)
        .contains(&trial.fault);
    if is_broken && !run.errors.trim().is_empty() {
        facts.push(quote(say::STANDARD_ERROR, excerpt(&run.errors, 7, 6)));
    }
    if let Cause::Varies(other) = cause {
        let ending = fact(say::ANOTHER_RUN, super::faults::ending(&other.ending));
        facts.push(output(say::ANOTHER_RUN, other).unwrap_or(ending));
    }
    let (label, text) = (say::INPUT, trial.case.input.clone());
    [vec![Block::Input { label, text }], facts]
}

fn output(label: Text, run: &Execution) -> Option<Block> {
    let text = run.output.trim_ascii_end();
    let is_short = text.len() <= 40 && !text.contains('\n') && text.trim() == text;
    (!text.is_empty()).then(|| match is_short {
        true => fact(label, verbatim(text)),
        false => quote(label, excerpt(text, 2, 3)),
    })
}

pub fn explained(findings: &Findings<'_>, failure: &Failure) -> Vec<Block> {
    let (trial, interface) = (&failure.trial, findings.options.interface);
    let has_more =
        failure.trace().is_some() || failure.followed.is_some() || failure.fix().is_some();
    let is_too_high = trial.side().is_some_and(|(is_too_high, _)| is_too_high);
    let is_withheld = findings.options.withholds_cause && trial.is_wrong_answer();
    let text = match findings.cause() {
        Cause::Named(diagnosis) => return named(diagnosis),
        Cause::Board(entries) => {
            let told = (entries.iter()).map(|own| say::fix::instead(own.behaviour(), own.rule()));
            let all = [say::fix::WRONG_ENTRIES].into_iter().chain(told);
            return all.map(paragraph).collect();
        }
        Cause::Suspected(models) => {
            let told = models.iter().take(MOST_SUSPECTS).map(|model| {
                let titles = model.mistakes().iter().map(|own| own.title());
                say::suspect(model.to_string(), Text::join(titles, " + "))
            });
            return [say::SUSPECTS]
                .into_iter()
                .chain(told)
                .map(paragraph)
                .collect();
        }
        Cause::Design(Design::Greedy) => say::line::GREEDY,
        Cause::Varies(_) => say::VARIES,
        Cause::Unknown if has_more => return vec![Block::Remark { text: say::UNKNOWN }],
        Cause::Unknown => {
            say::together(say::UNKNOWN, [interface.advice(findings.game, is_too_high)])
        }
        Cause::Unsought if is_withheld => interface.try_by_hand(),
        Cause::Unsought | Cause::OwnFile => return Vec::new(),
    };
    vec![paragraph(text)]
}

fn named(diagnosis: &Diagnosis) -> Vec<Block> {
    let (mistakes, others) = (diagnosis.model.mistakes(), &diagnosis.alternatives);
    let labelled = mistakes
        .iter()
        .zip([say::BEHAVES_AS_IF, say::RARER_ONE_TOO]);
    let mut blocks =
        Vec::from_iter(labelled.map(|(&mistake, label)| Block::Mistake { label, mistake }));
    if let [only] = *mistakes
        && only.has_been_accepted()
    {
        let frequency = only.frequency();
        let [wrong, all] = [frequency.wrong, frequency.out_of].map(|own| grouped(own.into()));
        let exactly = frequency.is_exact.then(|| say::rare_exactly(wrong, all));
        let text = exactly.unwrap_or(say::RARE);
        blocks.push(Block::Remark { text });
    }
    let others = (!others.is_empty()).then(|| Text::join(others.iter().take(3), ", "));
    blocks.extend(others.map(|others| fact(say::FITS_AS_WELL, others)));
    blocks
}
