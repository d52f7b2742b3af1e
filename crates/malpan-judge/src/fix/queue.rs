//! The edits that wait to be tried, each with the next test that it must pass.

use crate::program::edit::{Edit, Site};

const MOST_AT_END: usize = 32;

/// Each is slower and surer than the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    /// On short cases, in a shortened copy that holds many edits.
    Short,
    /// On a few whole cases, in a copy that holds many edits.
    Whole,
    /// A whole judging of the program with this one edit.
    Judging,
}

/// Edits are tried in this order, and then by their cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// It has done well in a test.
    Promising,
    /// The failure points straight at it.
    Likeliest,
    Usual,
    /// It failed on short cases, which the shortening itself may have caused.
    Last,
}

#[derive(Default)]
pub struct Queue(Vec<(Rank, Test, Edit)>);

impl Queue {
    /// An edit that no switch can choose needs a build of its own, so each such edit waits longer.
    pub fn push(&mut self, rank: Rank, test: Test, mut edit: Edit) {
        let is_fixed = edit.splices.iter().any(|splice| splice.site == Site::Fixed);
        let test = if is_fixed { Test::Judging } else { test };
        if test == Test::Judging && rank == Rank::Usual {
            let waiting = self.0.iter().filter(|(_, test, _)| *test == Test::Judging);
            edit.cost += 20 + 4 * waiting.count() as i32;
        }
        self.0.push((rank, test, edit));
    }

    /// The best edit, with the next best that wait for the same test: as many as `most` allows.
    pub fn pop(&mut self, most: impl Fn(Test) -> usize) -> Option<(Rank, Test, Vec<Edit>)> {
        let waits = |rank, test| rank == Rank::Promising && test != Test::Judging;
        (self.0).sort_by_key(|&(rank, test, ref edit)| (rank, waits(rank, test), edit.cost));
        let (rank, test, _) = *self.0.first()?;
        let alike = self.0.extract_if(.., |own| (own.0, own.1) == (rank, test));
        let edits = alike.take(most(test)).map(|(.., edit)| edit);
        Some((rank, test, edits.collect()))
    }

    /// How many more edits may have the last rank. Such an edit is hardly ever the fix, and slow to try.
    pub fn room_at_end(&self) -> usize {
        MOST_AT_END.saturating_sub(self.0.iter().filter(|own| own.0 == Rank::Last).count())
    }

    pub fn extend(&mut self, rank: Rank, test: Test, edits: Vec<Edit>) {
        (edits.into_iter()).for_each(|edit| self.push(rank, test, edit));
    }
}
