//! Where a report is read. A page has no flags, so its advice differs from the command's.

use malpan_core::{Game, Text};

use crate::wording::{self as say, page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    Command,
    Page,
}

impl Venue {
    fn choose<T>(self, in_command: T, in_page: T) -> T {
        match self {
            Self::Command => in_command,
            Self::Page => in_page,
        }
    }

    pub(crate) fn all_right(self, all: &str, suite: usize, fresh: &str, seed: u64) -> Text {
        self.choose(
            say::all_right(all, suite, fresh, seed),
            page::all_right(all, suite, fresh),
        )
    }

    pub(crate) fn meaning_of_pass(self) -> Text {
        self.choose(say::MEANING_OF_PASS, page::MEANING_OF_PASS)
    }

    pub(crate) fn try_by_hand(self) -> Text {
        self.choose(say::TRY_BY_HAND, page::TRY_BY_HAND)
    }

    /// Where to look when no known mistake fits.
    pub(crate) fn advice(self, game: Game, is_too_high: bool) -> Text {
        let advice = game.facts().advice;
        let both = self.choose(
            [&advice.when_too_low, &advice.when_too_high],
            advice.in_page.each_ref(),
        );
        both[usize::from(is_too_high)].clone()
    }

    pub(crate) fn try_pypy(self) -> Text {
        self.choose(say::TRY_PYPY, page::TRY_PYPY)
    }

    pub(crate) fn no_time_for_fix(self, edits: &str) -> Text {
        self.choose(say::fix::out_of_time(edits), page::no_time_for_fix(edits))
    }
}
