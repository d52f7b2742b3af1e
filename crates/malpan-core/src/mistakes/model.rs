//! Sets of mistakes, and their spelling on the command line.

use std::fmt;

use super::Mistake;
use crate::yut::Slip;
use crate::{Game, Lang, Puzzle, say};

/// How a program reads the rules: with one mistake, with two, or (the default) with none.
///
/// It displays as its mistakes joined by ` + `.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Model(Vec<Mistake>);

/// Why some ids make no [`Model`]. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The game has no such mistake.
    Unknown(Game, String),
    /// The parameters do not name a member of the family; this mistake is one that does.
    Parameters(String, Mistake),
    /// The two change the same decision.
    Exclusive(Mistake, Mistake),
    /// More than two were given.
    TooMany,
}

impl Model {
    /// Reads mistakes as they are spelled on the command line.
    pub fn parse<S: AsRef<str>>(
        game: Game,
        spellings: impl IntoIterator<Item = S>,
    ) -> Result<Self, Error> {
        let mut mistakes = Vec::new();
        for spelling in spellings {
            let mistake = parse_mistake(game, spelling.as_ref())?;
            if !mistakes.contains(&mistake) {
                mistakes.push(mistake);
            }
        }
        match mistakes[..] {
            [] | [_] => Ok(Self(mistakes)),
            [first, second] => Self::pair(first, second).ok_or(Error::Exclusive(first, second)),
            _ => Err(Error::TooMany),
        }
    }

    /// Two mistakes at once, unless they exclude each other.
    pub fn pair(first: Mistake, second: Mistake) -> Option<Self> {
        let decision = first.about().decision;
        let clash = first == second || decision.is_some() && decision == second.about().decision;
        (first.game == second.game && !clash).then(|| Self(vec![first, second]))
    }

    /// Every allowed pair of a game's named mistakes.
    pub fn named_pairs(game: Game) -> Vec<Self> {
        let named = Mistake::named(game);
        let with_later = |(index, first)| {
            named
                .clone()
                .skip(index + 1)
                .filter_map(move |second| Self::pair(first, second))
        };
        named.clone().enumerate().flat_map(with_later).collect()
    }

    /// The named mistakes that would print `output` here, for someone who has only a wrong
    /// number. If no single one would, the pairs that would. None explains the right answer.
    pub fn printing<P: Puzzle>(puzzle: P, case: &P::Case, output: i32) -> Vec<Self> {
        if puzzle.solve(case) == output {
            return Vec::new();
        }
        let prints = |model: &Self| puzzle.predict(model, case) == output;
        let singles: Vec<_> = Mistake::named(puzzle.game())
            .map(Self::from)
            .filter(prints)
            .collect();
        match singles.is_empty() {
            true => Self::named_pairs(puzzle.game())
                .into_iter()
                .filter(prints)
                .collect(),
            false => singles,
        }
    }

    /// Its mistakes.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.0
    }

    pub(crate) fn commonest_first(mut self) -> Self {
        self.0
            .sort_by_cached_key(|mistake| std::cmp::Reverse(mistake.frequency().wrong));
        self
    }
}

fn parse_mistake(game: Game, spelling: &str) -> Result<Mistake, Error> {
    if let Some(named) = Mistake::named(game).find(|mistake| mistake.id() == spelling) {
        return Ok(named);
    }
    let words: Vec<_> = spelling.split(':').collect();
    let family = Slip::examples().map(Mistake::from_slip).into_iter();
    match family
        .filter(|example| example.game == game)
        .find(|example| example.id() == words[0])
    {
        None => Err(Error::Unknown(game, spelling.to_owned())),
        Some(example) => (Slip::parse(&words).map(Mistake::from_slip))
            .ok_or_else(|| Error::Parameters(spelling.to_owned(), example)),
    }
}

impl From<Mistake> for Model {
    fn from(mistake: Mistake) -> Self {
        Self(vec![mistake])
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spellings: Vec<_> = self.0.iter().map(Mistake::to_string).collect();
        f.write_str(&spellings.join(" + "))
    }
}

impl Error {
    /// What is wrong, as a sentence. It may quote what was given.
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Unknown(game, id) => say!(
                lang,
                "{game} has no mistake called \"{id}\".",
                "{game}번에는 이런 이름의 실수가 없습니다: \"{id}\""
            ),
            Self::Parameters(given, example) => say!(
                lang,
                "\"{given}\" names no mistake of its family. Write it like {example}, with values that differ from the true board.",
                "\"{given}\"의 매개변수가 올바르지 않습니다. {example}처럼, 실제 게임판과 다른 값을 적어 주세요."
            ),
            Self::Exclusive(first, second) => say!(
                lang,
                "{first} and {second} exclude each other: they change the same decision.",
                "같은 규칙을 서로 다르게 바꾸므로 함께 쓸 수 없습니다: {first}, {second}"
            ),
            Self::TooMany => say!(
                lang,
                "At most two mistakes go together.",
                "실수는 두 개까지만 함께 쓸 수 있습니다."
            ),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
