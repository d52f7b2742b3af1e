//! Words a fix, and what the failures share.

use malpan_core::Text;

use super::findings::Failure;
use super::types::{Block, DiffRow, paragraph};
use crate::explain::shared::{Counts, Shared};
use crate::fix::{Lead, Repair};
use crate::program::edit::Change;
use crate::wording::{Interface, count, fix as say, moves::CRASHES_HERE, together};

pub fn repair(repair: &Repair, interface: Interface) -> Block {
    match repair {
        Err(it) if it.is_cut_short => paragraph(interface.no_time_for_fix(&count(it.edits))),
        Err(it) => Block::Remark {
            text: say::no_fix(count(it.edits)),
        },
        Ok(fix) => {
            let changes = fix.changes.iter();
            let lines =
                (changes.clone()).flat_map(|own| own.before.lines().chain(own.after.lines()));
            let margins = lines.filter_map(|line| line.find(|c| c != ' ' && c != '\t'));
            let (margin, text) = (margins.min().unwrap_or(0), say::one_way(count(fix.tried)));
            let rows = changes.flat_map(|change| rows(change, margin)).collect();
            Block::Fix { text, rows }
        }
    }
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
    let lead = failure.no_fix().and_then(|search| search.lead);
    others.extend(lead.map(|lead| match lead {
        Lead::Partial(line) => (line, say::HELPS),
        Lead::Unfinished(line) => (line, say::PASSES_SO_FAR),
    }));
    others.extend(failure.crash_line.map(|line| (line, CRASHES_HERE)));
    let mut lines = Vec::new();
    let mut adds = |line: usize| {
        let is_new = lines.len() < 3 && !lines.contains(&line);
        lines.extend(is_new.then_some(line));
        is_new
    };
    let fixed = failure.fix().into_iter().flat_map(|fix| &fix.changes);
    let shown = fixed.map(|own| own.line).chain(failure.hinted_lines());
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
