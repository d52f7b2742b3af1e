//! Words a fix, and what the failures share.

use super::types::{Block, DiffRow, Line};
use crate::Program;
use crate::evidence::Evidence;
use crate::explain::shared::{Counts, Shared};
use crate::fix::{Change, Lead, Repair};
use crate::venue::Venue;
use crate::wording::{fix as say, moves::CRASHES_HERE};
use malpan_core::Text;
use malpan_core::unstable::{grouped, shortened};

pub fn repair(repair: &Repair, venue: Venue) -> Block {
    match repair {
        Repair::NotFound {
            edits,
            is_cut_short: true,
            ..
        } => Block::Paragraph {
            text: venue.no_time_for_fix(&grouped(*edits as u64)),
        },
        Repair::NotFound { edits, .. } => Block::Remark {
            text: say::no_fix(grouped(*edits as u64)),
        },
        Repair::Verified(fix) => {
            let texts = fix
                .changes
                .iter()
                .flat_map(|change| change.before.lines().chain(change.after.lines()));
            let margins = texts
                .filter(|line| !line.trim().is_empty())
                .map(|line| line.len() - line.trim_start_matches([' ', '\t']).len());
            let margin = margins.min().unwrap_or(0);
            Block::Fix {
                text: say::one_way(grouped(fix.tried as u64)),
                rows: fix
                    .changes
                    .iter()
                    .flat_map(|change| rows(change, margin))
                    .collect(),
            }
        }
    }
}

/// A line that only gets a neighbour is shown as it is.
fn rows(
    Change {
        line,
        before,
        after,
    }: &Change,
    margin: usize,
) -> Vec<DiffRow> {
    let row = |number, sign, code: &str, other: &str| {
        let [code, other] =
            [code, other].map(|text| text.get(margin..).unwrap_or("").replace('\t', "    "));
        DiffRow {
            number,
            sign,
            differs_at: code
                .chars()
                .zip(other.chars())
                .take_while(|(a, b)| a == b)
                .count(),
            code: code.trim_end().into(),
        }
    };
    let is_kept = |new: &str| new.trim_end() == before.trim_end();
    let removed = (!after.lines().any(is_kept)).then(|| row(Some(*line), '-', before, after));
    let added = after.lines().map(|new| match (is_kept(new), &removed) {
        (true, _) => row(Some(*line), ' ', new, ""),
        (false, Some(_)) => row(None, '+', new, before),
        (false, None) => row(None, '+', new, ""),
    });
    let added = Vec::from_iter(added);
    removed.into_iter().chain(added).collect()
}

/// The lines that seem to hold a wrong entry of the board, that an edit helped on, and that crashed.
pub fn pointed<C>(program: &Program, evidence: &Evidence<C>) -> Vec<Line> {
    let lead = match evidence.repair {
        Some(Repair::NotFound { lead, .. }) => lead,
        _ => None,
    };
    let helpful = lead.map(|lead| match lead {
        Lead::Partial(number) => (number, say::HELPS),
        Lead::Unfinished(number) => (number, say::PASSES_SO_FAR),
    });
    let entries = evidence
        .wrong_entries
        .iter()
        .map(|&number| (number, say::MAYBE_THE_ENTRY));
    let line = |(number, remark): (usize, Text)| {
        let code = program
            .source
            .as_ref()?
            .text
            .lines()
            .nth(number.checked_sub(1)?)?;
        Some(Line {
            number,
            code: shortened(code.trim(), 200),
            remark,
        })
    };
    entries
        .chain(helpful)
        .chain(evidence.crash_line.map(|number| (number, CRASHES_HERE)))
        .filter_map(line)
        .collect()
}

pub fn shared(shared: &Shared) -> Block {
    let text = match shared {
        Shared::EveryInput => say::EVERY_INPUT,
        Shared::Feature(feature, Counts { with, without }) => {
            let [failed, all, others_failed, others] =
                [with[0], with[1], without[0], without[1]].map(|count| grouped(count as u64));
            let counts = match without[0] {
                0 => say::only_those(failed, all, others),
                _ => say::mostly_those(failed, all, others_failed, others),
            };
            Text::join([say::in_common(feature.text.clone()), counts], " ")
        }
    };
    Block::Paragraph { text }
}
