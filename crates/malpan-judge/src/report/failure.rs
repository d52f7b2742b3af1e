//! Words the failing input, and the mistakes that explain it.

use malpan_core::Text;
use malpan_core::diagnosis::Diagnosis;
use malpan_core::unstable::{grouped, shortened};

use super::findings::{Cause, Failure, Findings};
use super::types::{Block, excerpt, fact, paragraph, quote, verbatim};
use crate::explain::design::Design;
use crate::explain::overrun::Overrun;
use crate::program::source::SourceCode;
use crate::run::trial::Fault;
use crate::wording as say;

const MOST_SUSPECTS: usize = 4;

/// An input of more lines or bytes is shown only in part. Its file has all of it.
const LONGEST_INPUT: [usize; 2] = [40, 4000];

pub fn input_and_answers(
    findings: &Findings<'_>,
    Failure { trial, cause, .. }: &Failure,
) -> [Vec<Block>; 2] {
    let (run, right) = (&trial.run, trial.case.right.clone());
    let both = [(say::RIGHT_ANSWER, &right), (say::YOUR_OUTPUT, &run.output)];
    let mut facts = Vec::from_iter(
        both.into_iter()
            .filter_map(|(label, text)| output(label, text)),
    );
    match trial.answer.clone().filter(|_| trial.is_bare()) {
        Some(printed) if is_short(&right) && is_short(&printed) => {
            let answers = [(say::RIGHT_ANSWER, right), (say::YOUR_OUTPUT, printed)];
            facts = vec![Block::Answers { answers }];
        }
        Some(printed) if printed != right => facts = first_difference(&right, &printed),
        _ => {}
    }
    let problem = findings
        .subject
        .problem()
        .ok()
        .filter(|_| trial.is_wrong_answer());
    if let Some(said) = problem.and_then(|own| own.objection(&trial.case, &run.output)) {
        // Where many outputs are right, a difference from one of them proves nothing.
        let both = [
            (say::text::ONE_RIGHT_ANSWER, &trial.case.right),
            (say::YOUR_OUTPUT, &run.output),
        ];
        facts = Vec::from_iter(
            both.into_iter()
                .filter_map(|(label, text)| output(label, text)),
        );
        facts.extend(output(say::text::CHECKER, &said));
    }
    let is_broken = [Fault::Crash, Fault::BadExit, Fault::NoAnswer]
        .map(Some)
        .contains(&trial.fault);
    if is_broken && !run.errors.trim().is_empty() {
        facts.push(quote(say::STANDARD_ERROR, excerpt(&run.errors, 7, 6)));
    }
    if let Cause::Varies(other) = cause {
        let ending = fact(say::ANOTHER_RUN, super::faults::ending(&other.ending));
        facts.push(output(say::ANOTHER_RUN, &other.output).unwrap_or(ending));
    }
    let (label, text) = (say::INPUT, trial.case.input.clone());
    let input = match text.lines().count() > LONGEST_INPUT[0] || text.len() > LONGEST_INPUT[1] {
        true => quote(
            say::text::part_of_input(grouped(text.len() as u64)),
            excerpt(&text, 6, 2),
        ),
        false => Block::Input { label, text },
    };
    [vec![input], facts]
}

fn is_short(text: &str) -> bool {
    text.len() <= 40 && !text.contains(char::is_control) && text.trim() == text
}

fn output(label: Text, text: &str) -> Option<Block> {
    let text = text.trim_ascii_end();
    (!text.is_empty()).then(|| match is_short(text) {
        true => fact(label, verbatim(text)),
        false => quote(label, excerpt(text, 2, 3)),
    })
}

/// The first line that differs, from a little before the place at which it does.
fn first_difference(right: &str, printed: &str) -> Vec<Block> {
    let mut lines = [right, printed].map(|text| text.lines().map(str::trim_ascii_end));
    let pairs = std::iter::from_fn(|| {
        Some(lines.each_mut().map(Iterator::next)).filter(|own| *own != [None; 2])
    });
    let Some((number, pair)) = (1..)
        .zip(pairs)
        .find(|(_, [right, printed])| right != printed)
    else {
        return vec![paragraph(say::text::ONLY_SPACES)];
    };
    let [first, second] = pair.map(|line| line.unwrap_or_default().chars());
    let hidden = first
        .zip(second)
        .take_while(|(a, b)| a == b)
        .count()
        .saturating_sub(30);
    let shown = |label, line: Option<&str>| match line {
        Some(line) => {
            let rest = (hidden > 0)
                .then_some('…')
                .into_iter()
                .chain(line.chars().skip(hidden).take(80));
            fact(
                label,
                verbatim(format!("\"{}\"", shortened(&String::from_iter(rest), 56))),
            )
        }
        None => fact(label, say::text::HAS_ENDED),
    };
    vec![
        paragraph(say::text::differ_on(number)),
        shown(say::RIGHT_ANSWER, pair[0]),
        shown(say::YOUR_OUTPUT, pair[1]),
    ]
}

pub fn explained(findings: &Findings<'_>, failure: &Failure) -> Vec<Block> {
    let (trial, interface) = (&failure.trial, findings.options.interface);
    let has_more = failure.trace().is_some()
        || failure.followed.is_some()
        || failure.partial().is_some()
        || !failure.overruns.is_empty()
        || failure.fix().is_some();
    let is_too_high = trial.side().is_some_and(|(is_too_high, _)| is_too_high);
    let game = findings.subject.game();
    let is_withheld = findings.options.withholds_cause && trial.is_wrong_answer() && game.is_some();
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
        Cause::Design(Design::PiecesMoveAtOnce) => say::AT_ONCE,
        Cause::Varies(_) => say::VARIES,
        Cause::Unknown if failure.on_this_input.is_some() => {
            let named = (failure.on_this_input).map(|mistake| Block::Mistake {
                label: say::ON_THIS_INPUT,
                mistake,
            });
            return named
                .into_iter()
                .chain([Block::Remark {
                    text: say::MAYBE_MORE,
                }])
                .collect();
        }
        Cause::Unknown if has_more => return vec![Block::Remark { text: say::UNKNOWN }],
        Cause::Unknown => say::together(
            say::UNKNOWN,
            game.map(|game| interface.advice(game, is_too_high)),
        ),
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

pub fn overruns(overruns: &[Overrun], source: Option<&SourceCode>) -> Vec<Block> {
    let told = overruns.first().map(
        |Overrun {
             array, index, size, ..
         }| {
            let [array, index] = [array, index].map(|own| verbatim(shortened(own, 40)));
            match size {
                Some(size) => say::habits::outside(index, array, size),
                None => say::habits::no_such_key(index, array),
            }
        },
    );
    let remark = |own: &Overrun| {
        (
            own.line,
            say::habits::out_of_bounds(verbatim(shortened(&own.index, 12))),
        )
    };
    told.map(paragraph)
        .into_iter()
        .chain(Block::lines(source, overruns.iter().map(remark)))
        .collect()
}

/// Why nothing is printed.
pub fn silence([reached, all]: &[Vec<usize>; 2], source: Option<&SourceCode>) -> Vec<Block> {
    let (text, lines, remark) = match (reached.is_empty(), all.is_empty()) {
        (_, true) => (say::habits::HAS_NO_PRINT, all, say::habits::NEVER_REACHED),
        (true, _) => (
            say::habits::REACHES_NO_PRINT,
            all,
            say::habits::NEVER_REACHED,
        ),
        _ => (say::habits::REACHES_A_PRINT, reached, say::habits::REACHED),
    };
    let remarks = lines.iter().take(3).map(|&line| (line, remark.clone()));
    [paragraph(text)]
        .into_iter()
        .chain(Block::lines(source, remarks))
        .collect()
}
