//! What a program is judged against: one of the games, or any other problem.

use malpan_core::{Game, Text};

use crate::problem::Problem;
use crate::program::language::Language;
use crate::run::host::{Hindrance, Limits};
use crate::run::times;

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Game(Game),
    Other(&'a OtherProblem<'a>),
}

pub struct OtherProblem<'a> {
    /// What JSON calls it.
    pub name: Option<String>,
    pub title: String,
    /// What the site allowed C++.
    pub limits: Limits,
    /// No program gets less, since its right solution needs so much on this computer.
    pub least: Limits,
    /// Or why it cannot be judged.
    pub problem: Result<&'a dyn Problem, Hindrance>,
}

impl Subject<'_> {
    pub(crate) fn game(self) -> Option<Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Other(_) => None,
        }
    }

    pub(crate) fn problem(&self) -> Result<&dyn Problem, Hindrance> {
        match self {
            Self::Game(game) => Ok(game),
            Self::Other(other) => other.problem.clone(),
        }
    }

    pub(crate) fn name(self) -> Option<String> {
        match self {
            Self::Game(game) => Some(game.to_string()),
            Self::Other(other) => other.name.clone(),
        }
    }

    pub(crate) fn heading(self) -> Text {
        let title = match self {
            Self::Game(game) => Text::new(|lang| game.title(lang)),
            Self::Other(other) => Text::new(|_| &other.title),
        };
        let name = self.name().map(|name| Text::new(|_| &name));
        Text::join(
            name.into_iter()
                .chain(Some(title).filter(|own| *own != Text::default())),
            " ",
        )
    }

    pub(crate) fn limits(self, language: Option<Language>) -> Limits {
        match self {
            Self::Game(game) => times::on_site(language, game.facts().time_limit),
            Self::Other(other) => other.limits.for_language(language).max(other.least),
        }
    }
}

impl From<Game> for Subject<'_> {
    fn from(game: Game) -> Self {
        Self::Game(game)
    }
}
