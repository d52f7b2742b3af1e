//! Where a report is read. A page has no flags, so its advice differs from the command's.

use malpan_core::{Game, Text};

use super::fix::out_of_time;

malpan_core::sentences! {
    all_right(all, suite, fresh, seed) =
        "Every answer was right on {all} inputs: {suite} from the suite, and {fresh} generated with --seed {seed}.",
        "입력 {all}개에서 모두 맞았습니다. 테스트 모음에서 {suite}개, --seed {seed} 옵션으로 만든 것이 {fresh}개입니다.";
    MEANING_OF_PASS = "That rules out every mistake that `malpan mistakes` lists. Other inputs could still fail; a longer --budget tries more of them.",
        "알려진 실수(`malpan mistakes`)는 발견되지 않았습니다. 다른 입력에서는 틀릴 수도 있으니, 더 확인하려면 --budget을 늘리세요.";
    TRY_BY_HAND = "Try this input by hand. Without --hint, the report tells the cause if it is a known one.",
        "이 입력을 손으로 따라가 보세요. 원인이 궁금하면 --hint 없이 다시 채점하세요.";
    TRY_PYPY = "PyPy often runs the same code several times faster: try --pypy, and submit it as PyPy3.",
        "PyPy는 같은 코드를 몇 배 빠르게 실행하기도 합니다. --pypy로 확인하고 PyPy3로 제출해 보세요.";

    all_right_in_page(all, suite, fresh) =
        "Every answer was right on {all} inputs: {suite} from the suite, and {fresh} newly generated.",
        "입력 {all}개에서 모두 맞았습니다. 테스트 모음에서 {suite}개, 새로 만든 것이 {fresh}개입니다.";
    MEANING_IN_PAGE = "That rules out every mistake that malpan knows. Other inputs could still fail; judging again tries new ones.",
        "알려진 실수는 발견되지 않았습니다. 다른 입력에서는 틀릴 수도 있습니다. 다시 채점하면 새 입력으로 확인합니다.";
    BY_HAND_IN_PAGE = "Try this input by hand.", "이 입력을 손으로 따라가 보세요.";
    PYPY_IN_PAGE = "If it is only slow, submit it as PyPy3, which often runs the same code several times faster.",
        "느리기만 한 것이라면 PyPy3로 제출해 보세요. 같은 코드를 몇 배 빠르게 실행하기도 합니다.";
    out_of_time_in_page(count) = "Time ran out before a fix was found (edits tried: {count}).",
        "수정 {count}가지를 시험하다 시간이 다 됐습니다.";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interface {
    Command,
    Page,
}

impl Interface {
    fn choose<T>(self, in_command: T, in_page: T) -> T {
        match self {
            Self::Command => in_command,
            Self::Page => in_page,
        }
    }

    pub(crate) fn all_right(self, all: &str, suite: usize, fresh: &str, seed: u64) -> Text {
        let in_page = all_right_in_page(all, suite, fresh);
        self.choose(all_right(all, suite, fresh, seed), in_page)
    }

    pub(crate) fn meaning_of_pass(self) -> Text {
        self.choose(MEANING_OF_PASS, MEANING_IN_PAGE)
    }

    pub(crate) fn try_by_hand(self) -> Text {
        self.choose(TRY_BY_HAND, BY_HAND_IN_PAGE)
    }

    /// Where to look when no known mistake fits.
    pub(crate) fn advice(self, game: Game, is_too_high: bool) -> Text {
        let advice = game.facts().advice;
        let in_command = [&advice.when_too_low, &advice.when_too_high];
        self.choose(in_command, advice.in_page.each_ref())[usize::from(is_too_high)].clone()
    }

    pub(crate) fn try_pypy(self) -> Text {
        self.choose(TRY_PYPY, PYPY_IN_PAGE)
    }

    pub(crate) fn no_time_for_fix(self, edits: &str) -> Text {
        self.choose(out_of_time(edits), out_of_time_in_page(edits))
    }
}
