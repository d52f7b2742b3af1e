//! What is being judged: its inputs, their right outputs, and what counts as an answer.

use malpan_core::Rng;

/// A valid input, and the text that a right program prints for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub input: String,
    pub right: String,
}

impl Case {
    pub fn new(input: impl ToString, right: impl ToString) -> Self {
        let (input, right) = (input.to_string(), right.to_string());
        Self { input, right }
    }
}

/// The methods that give cases are `async`, because a right output may take a run to get.
#[allow(async_fn_in_trait, reason = "the judge never moves to another thread")]
pub trait Problem: Sync {
    /// The cases that every program is given, the most telling first.
    async fn suite(&self) -> Vec<Case>;

    async fn fresh(&self, count: usize, rng: &mut Rng) -> Vec<Case>;

    /// Cases that are as small as can be, roughly the easiest first.
    async fn smallest(&self, count: usize, rng: &mut Rng) -> Vec<Case>;

    /// Cases that are like this one but simpler, big cuts first. Repeating it always ends.
    async fn smaller(&self, case: &Case) -> Vec<Case>;

    /// How hard a case is to follow by hand. Only the order of the values means anything.
    fn effort(&self, case: &Case) -> u32;

    /// The answer that an output holds, however untidily, spelled as a right output would be.
    fn answer_in(&self, output: &str) -> Option<String>;

    /// How many rounds of its main loop a plain program needs. None if that is not known, or if
    /// runs are long.
    fn rounds(&self, case: &Case) -> Option<u64>;
}
