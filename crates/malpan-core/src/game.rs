//! The names of the games.

use std::fmt;

use crate::Lang;

/// One of the problems, by name. It displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    /// 17780: only the bottom piece of a stack goes.
    NewGame,
    /// 17837: every piece goes.
    NewGame2,
    /// 17825: the best score with ten dice.
    DiceYutnori,
}

impl Game {
    /// The three games.
    pub const ALL: [Self; 3] = [Self::NewGame, Self::NewGame2, Self::DiceYutnori];

    /// Finds a game by its [number](Self::number) or its [slug](Self::slug).
    ///
    /// ```
    /// use malpan_core::Game;
    ///
    /// assert_eq!(Game::named("17837"), Some(Game::NewGame2));
    /// assert_eq!(Game::named("dice-yutnori"), Some(Game::DiceYutnori));
    /// assert_eq!(Game::named("chess"), None);
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|game| name == game.number() || name == game.slug())
    }

    /// The problem's number on acmicpc.net.
    pub fn number(self) -> &'static str {
        match self {
            Self::NewGame => "17780",
            Self::NewGame2 => "17837",
            Self::DiceYutnori => "17825",
        }
    }

    /// The name on the command line.
    pub fn slug(self) -> &'static str {
        match self {
            Self::NewGame => "new-game",
            Self::NewGame2 => "new-game-2",
            Self::DiceYutnori => "dice-yutnori",
        }
    }

    /// The problem's title.
    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::NewGame => lang.pick("New Game", "새로운 게임"),
            Self::NewGame2 => lang.pick("New Game 2", "새로운 게임 2"),
            Self::DiceYutnori => lang.pick("Dice Yutnori", "주사위 윷놀이"),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.number())
    }
}

impl serde::Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.number())
    }
}
