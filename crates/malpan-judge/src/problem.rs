//! What is being judged: its inputs, their right outputs, and what counts as an answer.

use malpan_core::Rng;
use malpan_core::Text;
use serde::{Deserialize, Serialize};

/// A valid input, and the text that a right program prints for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

/// Any method may take as long as some runs, since a right output may come from a program.
pub trait Problem: Sync {
    /// The cases that every program is given, the most telling first.
    fn suite(&self) -> Vec<Case>;

    /// It may give fewer. None at all means that there are no more.
    fn fresh(&self, count: usize, rng: &mut Rng) -> Vec<Case>;

    /// Cases that are as small as can be, roughly the easiest first.
    fn smallest(&self, count: usize, rng: &mut Rng) -> Vec<Case>;

    /// Cases that are like this one but simpler, big cuts first. They come in parts, counted from 0,
    /// and None follows the last. Repeating it always ends.
    fn smaller(&self, case: &Case, part: usize) -> Option<Vec<Case>>;

    /// None unless the input is valid.
    fn case(&self, input: &str) -> Option<Case>;

    /// How hard a case is to follow by hand. Only the order of the values means anything.
    fn effort(&self, case: &Case) -> u32;

    /// The answer that an output holds, however untidily, spelled as a right output would be.
    fn answer_in(&self, output: &str) -> Option<String>;

    /// Whether an output is right just as it is, though it may be spelled differently.
    fn accepts(&self, case: &Case, output: &str) -> bool {
        output.trim_ascii_end() == case.right
    }

    /// What a checker has against an output that was not accepted, if there is a checker.
    fn objection(&self, _: &Case, _output: &str) -> Option<String> {
        None
    }

    /// Why it could not be decided whether an output is right.
    fn doubt(&self, _: &Case, _output: &str) -> Option<Text> {
        None
    }

    /// How many rounds of its main loop a plain program needs. None if runs are long.
    fn rounds(&self, case: &Case) -> Option<u64>;

    /// Whether its programs are known to read one test, to print one number, and to need about
    /// [so many rounds](Self::rounds). If not, those are only a guess.
    fn is_familiar(&self) -> bool;
}
