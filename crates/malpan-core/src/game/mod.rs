//! The only place that lists the games.

pub(crate) mod drawing;
pub(crate) mod mention;

use std::fmt;

use serde::Serialize;

use crate::input::{self, Input};
use crate::lang::Lang;
use crate::rulebook::{Facts, Rulebook};

/// Declares [`Game`], and `with_puzzle!(game, |puzzle| ...)`, which runs generic code for one.
/// `$d` is a dollar sign, which a macro cannot otherwise write.
macro_rules! games {
    ($d:tt $($(#[$about:meta])* $name:ident = $($rulebook:ident)::+,)*) => {
        /// One of the problems, by name. It displays as its number.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
        pub enum Game { $($(#[$about])* $name),* }

        impl Game {
            /// All the games.
            pub const ALL: [Self; [$(Self::$name),*].len()] = [$(Self::$name),*];
        }

        #[doc(hidden)]
        #[macro_export]
        macro_rules! with_puzzle {
            ($d game:expr, |$d puzzle:ident| $d work:expr) => {
                match $d game {
                    $($crate::Game::$name => {
                        let $d puzzle = $crate::$($rulebook)::+;
                        $d work
                    })*
                }
            };
        }
    };
}

games! { $
    /// 17780: only the bottom piece of a stack moves.
    NewGame = stacking::Variant::NewGame,
    /// 17837: every piece moves.
    NewGame2 = stacking::Variant::NewGame2,
    /// 17825: the best score with ten dice.
    DiceYutnori = yut::DiceYutnori,
}

impl Game {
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
        (Self::ALL.into_iter()).find(|game| name == game.number() || name == game.slug())
    }

    /// The problem's number on acmicpc.net.
    pub fn number(self) -> &'static str {
        self.facts().number
    }

    /// The name on the command line.
    pub fn slug(self) -> &'static str {
        self.facts().slug
    }

    /// The problem's title.
    pub fn title(self, lang: Lang) -> &'static str {
        self.facts().title.get(lang)
    }

    /// The answer to one input.
    pub fn solve(self, text: &str) -> Result<i32, input::Error> {
        with_puzzle!(self, |rules| Ok(rules.answer(&input::parse_text(text)?)))
    }

    #[doc(hidden)]
    pub fn facts(self) -> &'static Facts {
        with_puzzle!(self, |rules| rules.facts())
    }

    pub(crate) fn count_wrong(self, mistakes: &[crate::catalogue::Code]) -> u32 {
        with_puzzle!(self, |rules| rules.count_wrong(mistakes))
    }

    /// What to say if the input that caused `error` is this game's, and was read as another's.
    pub(crate) fn claim(self, error: &input::Error) -> Option<&'static input::Complaint> {
        fn claim<C: Input>(
            _: impl Rulebook<Input = C>,
            error: &input::Error,
        ) -> Option<&'static input::Complaint> {
            error.would_read_as::<C>().then(C::given_to_another_game)
        }
        with_puzzle!(self, |rules| claim(rules, error))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.number())
    }
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.number())
    }
}
