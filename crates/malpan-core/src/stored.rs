//! The suites and the mistakes' figures, which `cargo run --example regenerate` writes.
//!
//! A line of a suite is `NAME ANSWER NUMBERS...`. A line of figures is
//! `ID WRONG OUT_OF NUMBERS...`. The numbers are an input.

use crate::Game;
use crate::input::{self, Input};
use crate::mistakes::{Frequency, Mistake};

const CHECKED: &str = "the tests check the stored data";

/// One input of a [suite](crate::Puzzle::suite).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SuiteCase<C> {
    /// What it is there for, in lower-case letters, digits and dashes. Unique in its suite.
    pub name: &'static str,
    /// The input.
    pub case: C,
    /// The right answer.
    pub answer: i32,
}

pub(crate) fn suite<C: Input>(game: Game) -> Vec<SuiteCase<C>> {
    let lines = match game {
        Game::NewGame => include_str!("../data/17780-suite.txt"),
        Game::NewGame2 => include_str!("../data/17837-suite.txt"),
        Game::DiceYutnori => include_str!("../data/17825-suite.txt"),
    };
    let read = |line: &'static str| {
        let [name, answer, numbers] = fields(line)?;
        let case = input::parse(numbers.as_bytes()).ok()?;
        Some(SuiteCase {
            name,
            case,
            answer: answer.parse().ok()?,
        })
    };
    lines
        .lines()
        .map(|line| read(line).expect(CHECKED))
        .collect()
}

pub(crate) fn example<C: Input>(mistake: Mistake) -> Option<C> {
    let [.., numbers] = figures(mistake)?;
    input::parse(numbers.as_bytes()).ok()
}

pub(crate) fn frequency(mistake: Mistake) -> Option<Frequency> {
    let [_, wrong, out_of, _] = figures(mistake)?;
    Some(Frequency {
        wrong: wrong.parse().expect(CHECKED),
        out_of: out_of.parse().expect(CHECKED),
        is_exact: mistake.game() == Game::DiceYutnori,
    })
}

fn figures(mistake: Mistake) -> Option<[&'static str; 4]> {
    let lines = match mistake.game() {
        Game::NewGame => include_str!("../data/17780-mistakes.txt"),
        Game::NewGame2 => include_str!("../data/17837-mistakes.txt"),
        Game::DiceYutnori => include_str!("../data/17825-mistakes.txt"),
    };
    let spelling = mistake.to_string();
    lines
        .lines()
        .filter_map(fields::<4>)
        .find(|[id, ..]| *id == spelling)
}

fn fields<const N: usize>(line: &str) -> Option<[&str; N]> {
    line.splitn(N, ' ').collect::<Vec<_>>().try_into().ok()
}
