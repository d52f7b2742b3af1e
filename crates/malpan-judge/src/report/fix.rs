//! Words a fix, and what the failures share.

use malpan_core::Text;

use super::findings::Failure;
use super::types::{Block, DiffRow, Line, Report, paragraph, quote};
use crate::explain::shared::{Counts, Shared};
use crate::fix::{NoFix, Partial, Repair};
use crate::program::edit::Change;
use crate::wording::{Interface, count, fix as say, moves::CRASHES_HERE, together};

pub fn repair(repair: &Repair, remaining: Option<&Report>, interface: Interface) -> Vec<Block> {
    vec![match repair {
        Ok(fix) => changes(say::one_way(count(fix.tried)), &fix.changes),
        Err(NoFix {
            partial: Some(partial),
            ..
        }) => return progress(partial, remaining),
        Err(it) if it.is_cut_short && it.edits == 0 => Block::Remark {
            text: say::NONE_TRIED,
        },
        Err(it) if it.is_cut_short => paragraph(interface.no_time_for_fix(&count(it.edits))),
        Err(it) => Block::Remark {
            text: say::no_fix(count(it.edits)),
        },
    }]
}

pub fn changes(text: Text, changes: &[Change]) -> Block {
    let lines = changes
        .iter()
        .flat_map(|own| own.before.lines().chain(own.after.lines()));
    let margin = lines
        .filter_map(|line| line.find(|c| c != ' ' && c != '\t'))
        .min();
    let rows = changes
        .iter()
        .flat_map(|change| rows(change, margin.unwrap_or(0)))
        .collect();
    Block::Fix { text, rows }
}

fn progress(
    Partial {
        draft,
        steps,
        failed: [before, tried],
    }: &Partial,
    remaining: Option<&Report>,
) -> Vec<Block> {
    let after = before - steps.iter().map(|own| own.1).sum::<usize>();
    let text = match before - after > before / 10 {
        true => say::progress(before, after, tried),
        false => say::gets_further(after, tried),
    };
    let mut blocks = vec![changes(text, &draft.changes())];
    let each = steps.iter().map(|(line, count)| say::removes(line, count));
    blocks.extend((steps.len() > 1).then(|| Block::Remark {
        text: Text::join(each, " "),
    }));
    let Some((report, input)) = remaining.and_then(|own| Some((own, own.record.input.clone()?)))
    else {
        return blocks;
    };
    let told = report
        .sections
        .iter()
        .flatten()
        .filter_map(|block| match block.clone() {
            Block::Lines { lines } => {
                let renumbered = |line: Line| Line {
                    number: draft.origin(line.number),
                    ..line
                };
                Some(Block::Lines {
                    lines: lines.into_iter().map(renumbered).collect(),
                })
            }
            Block::Input { .. } | Block::Comparison | Block::Remark { .. } | Block::Fact { .. } => {
                None
            }
            other => Some(other),
        });
    let input = quote(say::STILL_WRONG, input.trim_end().into());
    blocks.push(Block::Afterwards {
        blocks: [input].into_iter().chain(told).collect(),
    });
    blocks
}

/// A line that only gets a neighbour is shown as it is.
fn rows(change: &Change, margin: usize) -> Vec<DiffRow> {
    let (line, before, after) = (Some(change.line), &change.before, &change.after);
    let shown = |text: &str| text.get(margin..).unwrap_or("").replace('\t', "    ");
    let row = |number, sign, code, other| {
        let [code, other] = [code, other].map(shown);
        let same = code.chars().zip(other.chars()).take_while(|(a, b)| a == b);
        DiffRow {
            number,
            sign,
            differs_at: same.count(),
            code: code.trim_end().into(),
        }
    };
    let is_kept = |new: &str| new.trim_end() == before.trim_end();
    let is_removed = !after.lines().any(is_kept);
    let added = after.lines().map(|new| match is_kept(new) {
        true => row(line, ' ', new, ""),
        false => row(None, '+', new, if is_removed { before } else { "" }),
    });
    let removed = is_removed.then(|| row(line, '-', before, after));
    removed.into_iter().chain(added).collect()
}

/// The three lines to look at first, and those of them that no other part of the report shows.
pub fn lines(failure: &Failure) -> (Vec<usize>, Vec<(usize, Text)>) {
    let entries = failure.wrong_entries.iter();
    let mut others = Vec::from_iter(entries.map(|&line| (line, say::MAYBE_THE_ENTRY)));
    let unfinished = failure.no_fix().and_then(|search| search.unfinished);
    others.extend(unfinished.map(|line| (line, say::PASSES_SO_FAR)));
    others.extend(failure.crash_line.map(|line| (line, CRASHES_HERE)));
    let mut lines = Vec::new();
    let mut adds = |line: usize| {
        let is_new = lines.len() < 3 && !lines.contains(&line);
        lines.extend(is_new.then_some(line));
        is_new
    };
    let fixed = failure.fix().into_iter().flat_map(|fix| &fix.changes);
    let helping = failure
        .partial()
        .into_iter()
        .flat_map(|own| own.steps.iter().map(|step| step.0));
    let shown = fixed
        .map(|own| own.line)
        .chain(helping)
        .chain(failure.hinted_lines());
    shown.for_each(|line| _ = adds(line));
    others.retain(|&(line, _)| failure.fix().is_none() && adds(line));
    (lines, others)
}

pub fn shared(shared: &Shared) -> Block {
    let Shared::Feature(feature, Counts { with, without }) = shared else {
        return paragraph(say::EVERY_INPUT);
    };
    let ([failed, all], [others_failed, others]) = (with.map(count), without.map(count));
    let counts = match without[0] {
        0 => say::only_those(failed, all, others),
        _ => say::mostly_those(failed, all, others_failed, others),
    };
    paragraph(together(say::in_common(feature.text.clone()), [counts]))
}
