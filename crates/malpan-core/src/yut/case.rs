//! A valid input of 17825.

use std::fmt;
use std::str::FromStr;

use super::DICE;
use crate::input::{self, Field, Flaw, Format, Input, Shape};

/// A roll of 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Die(u8);

impl Die {
    /// The five rolls, from 1 up.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// How many steps it moves a piece.
    pub const fn steps(self) -> u8 {
        self.0
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// Ten dice. Get one with [`str::parse`], [`From`] or an [`input::Reader`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case([Die; DICE]);

impl Case {
    /// The dice, in the order of play.
    pub fn dice(&self) -> &[Die; DICE] {
        &self.0
    }

    /// The dice read as a number in base five, first die highest.
    pub(super) fn rank(&self) -> usize {
        self.0
            .iter()
            .fold(0, |rank, die| rank * Die::ALL.len() + die.index())
    }

    pub(super) fn with_rank(mut rank: usize) -> Self {
        let mut dice = [Die(1); DICE];
        for die in dice.iter_mut().rev() {
            *die = Die::ALL[rank % Die::ALL.len()];
            rank /= Die::ALL.len();
        }
        Self(dice)
    }
}

impl From<[Die; DICE]> for Case {
    fn from(dice: [Die; DICE]) -> Self {
        Self(dice)
    }
}

impl Input for Case {}

impl Format for Case {
    const SHAPE: Shape = Shape::Dice;
    const HEAD: usize = DICE;

    fn length(_head: &[u8]) -> usize {
        DICE
    }

    #[inline]
    fn from_numbers(numbers: &[u8]) -> Result<Self, Flaw> {
        let mut dice = [Die(1); DICE];
        for (at, slot) in dice.iter_mut().enumerate() {
            let die = at as u8 + 1;
            *slot = Die(Field::Die { die }.read(numbers, at, 1..=5)?);
        }
        Ok(Self(dice))
    }
}

impl FromStr for Case {
    type Err = input::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        input::parse(text.as_bytes())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.map(|die| die.0.to_string()).join(" "))
    }
}
