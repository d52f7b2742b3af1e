//! Words the failing input, and the mistakes that explain it.

use malpan_core::diagnosis::Diagnosis;
use malpan_core::unstable::grouped;
use malpan_core::{Puzzle, Text};

use super::types::{Block, excerpt, paragraph, verbatim};
use crate::Options;
use crate::evidence::{Explanation, Finding};
use crate::host::Execution;
use crate::trial::Fault;
use crate::wording as say;

pub fn failure<C: ToString>(Finding { trial, explanation }: &Finding<C>) -> [Vec<Block>; 2] {
    let mut facts = if trial.run.is_bare() {
        let printed = trial.run.output.trim().to_owned();
        let answers = [
            (say::RIGHT_ANSWER, trial.expected.to_string()),
            (say::YOUR_OUTPUT, printed),
        ];
        vec![Block::Answers { answers }]
    } else {
        let right = Block::Fact {
            label: say::RIGHT_ANSWER,
            value: verbatim(trial.expected),
        };
        Vec::from_iter(
            [right]
                .into_iter()
                .chain(output(say::YOUR_OUTPUT, &trial.run)),
        )
    };
    if matches!(
        trial.fault,
        Some(Fault::Crash | Fault::BadExit | Fault::NoNumber)
    ) && !trial.run.errors.trim().is_empty()
    {
        facts.push(Block::Quote {
            label: say::STANDARD_ERROR,
            text: excerpt(&trial.run.errors, 7, 6),
        });
    }
    if let Explanation::Varies(other) = explanation {
        let ending = Block::Fact {
            label: say::ANOTHER_RUN,
            value: super::faults::ending(&other.ending),
        };
        facts.push(output(say::ANOTHER_RUN, other).unwrap_or(ending));
    }
    [
        vec![Block::Input {
            label: say::INPUT,
            text: trial.case.to_string(),
        }],
        facts,
    ]
}

fn output(label: Text, run: &Execution) -> Option<Block> {
    let text = run.output.trim_ascii_end();
    let is_short = text.len() <= 40 && !text.contains('\n') && text.trim() == text;
    (!text.is_empty()).then(|| match is_short {
        true => Block::Fact {
            label,
            value: verbatim(text),
        },
        false => Block::Quote {
            label,
            text: excerpt(text, 2, 3),
        },
    })
}

pub fn explained<P: Puzzle>(
    puzzle: P,
    Finding { trial, .. }: &Finding<P::Case>,
    explanation: &Explanation,
    options: &Options<P::Case>,
    has_account: bool,
) -> Vec<Block> {
    let text = match explanation {
        Explanation::Named(diagnosis) => return named(diagnosis),
        Explanation::Board(entries) => {
            let told = entries
                .iter()
                .map(|entry| say::fix::instead(entry.behaviour(), entry.rule()));
            return [say::fix::WRONG_ENTRIES]
                .into_iter()
                .chain(told)
                .map(paragraph)
                .collect();
        }
        Explanation::Varies(_) => say::VARIES,
        Explanation::Unknown if has_account => return vec![Block::Remark { text: say::UNKNOWN }],
        Explanation::Unknown => {
            let is_too_high = trial.answer() > Some(trial.expected);
            Text::join(
                [
                    say::UNKNOWN,
                    options.venue.advice(puzzle.game(), is_too_high),
                ],
                " ",
            )
        }
        Explanation::Unsought if options.withholds_cause && trial.is_wrong_number() => {
            options.venue.try_by_hand()
        }
        Explanation::Unsought | Explanation::OwnFile => return Vec::new(),
    };
    vec![paragraph(text)]
}

fn named(
    Diagnosis {
        model,
        alternatives,
        ..
    }: &Diagnosis,
) -> Vec<Block> {
    let labelled = [say::BEHAVES_AS_IF, say::RARER_ONE_TOO]
        .into_iter()
        .zip(model.mistakes());
    let mut blocks =
        Vec::from_iter(labelled.map(|(label, &mistake)| Block::Mistake { label, mistake }));
    if let [only] = *model.mistakes()
        && only.has_been_accepted()
    {
        let frequency = only.frequency();
        let text = match frequency.is_exact {
            true => say::rare_exactly(
                grouped(frequency.wrong.into()),
                grouped(frequency.out_of.into()),
            ),
            false => say::RARE,
        };
        blocks.push(Block::Remark { text });
    }
    if !alternatives.is_empty() {
        blocks.push(Block::Fact {
            label: say::FITS_AS_WELL,
            value: Text::join(alternatives.iter().take(3), ", "),
        });
    }
    blocks
}
