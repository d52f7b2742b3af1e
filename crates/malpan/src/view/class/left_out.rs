//! Accounts for the files of a folder that were not judged.

use std::path::PathBuf;

use malpan_core::Text;

use super::grid::plain;
use crate::programs::Reason;
use crate::view::message;
use crate::view::text::{PAGE_WIDTH, fill};
use crate::wording::{class as say, local};

/// A longer list shows only its beginning. What may be somebody's work gets more room.
const MOST_LOST: usize = 40;
const MOST_OTHERS: usize = 12;
const BEGINNING: usize = 2;

/// The files under each reason. `left_out` must be sorted.
pub fn groups(left_out: &[(Reason, PathBuf)]) -> impl Iterator<Item = (Reason, Text, Vec<String>)> {
    left_out.chunk_by(|a, b| a.0 == b.0).map(|group| {
        let names = group
            .iter()
            .map(|(_, path)| plain(&path.display().to_string()));
        (
            group[0].0,
            say::counted(say::reason(group[0].0), group.len()),
            names.collect(),
        )
    })
}

pub fn tell(left_out: &[(Reason, PathBuf)], lists_all: bool) {
    if !left_out.is_empty() {
        message::note(say::LEFT_OUT);
    }
    for (reason, heading, mut names) in groups(left_out) {
        let most = if reason < Reason::Unmarked {
            MOST_LOST
        } else {
            MOST_OTHERS
        };
        if !lists_all && names.len() > most {
            let rest = names.split_off(BEGINNING).len();
            names.push(local(say::and_more(rest)));
        }
        let last = names.pop();
        let names = Vec::from_iter(names.into_iter().map(|name| name + ",").chain(last));
        let heading = format!("  {}:", local(heading));
        let mut lines = fill(
            "",
            [heading.clone()].into_iter().chain(names.clone()),
            " ",
            PAGE_WIDTH,
        );
        if lines.len() > 1 {
            lines = [vec![heading], fill("    ", names, " ", PAGE_WIDTH)].concat();
        }
        lines
            .into_iter()
            .for_each(|line| message::plain(Text::new(|_| &line)));
    }
}
