//! Misread rules, as models that answer any input the way a mistaken program does.
//!
//! ```
//! use malpan_core::mistakes::Model;
//! use malpan_core::{Game, Puzzle, yut::DiceYutnori};
//!
//! let dice = "5 5 5 5 5 5 5 5 4 3".parse()?;
//! let model = Model::parse(Game::DiceYutnori, ["finished-piece-uses-die"])?;
//! assert_eq!(DiceYutnori.solve(&dice), 142);
//! assert_eq!(DiceYutnori.predict(&model, &dice), 155);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod model;

use std::fmt;

pub use model::{Error, Model};

use crate::yut::Slip;
use crate::{Game, Lang, Text, stacking, stored, yut};

/// A row of a game's catalogue. Each pair of texts is English, then Korean.
pub(crate) struct Entry<Change> {
    pub(crate) change: Change,
    pub(crate) about: About,
}

pub(crate) struct About {
    pub(crate) id: &'static str,
    /// Two mistakes that change the same decision exclude each other.
    pub(crate) decision: Option<&'static str>,
    pub(crate) rule: [&'static str; 2],
    pub(crate) behaviour: [&'static str; 2],
    pub(crate) look: [&'static str; 2],
}

/// One mistake in one game: a named one, or a member of a family.
///
/// It displays as on the command line: `two-40s`, `wrong-score:27:26`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mistake {
    game: Game,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// By its index in the game's catalogue.
    Named(usize),
    Member(Slip),
}

/// How often a mistake alone gives a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Frequency {
    /// The inputs that it gets wrong.
    pub wrong: u32,
    /// The inputs that were tried.
    pub out_of: u32,
    /// Whether those are all the inputs there are, or a random sample.
    pub is_exact: bool,
}

impl Mistake {
    /// The mistakes that change some answer of a game, with one member to stand for each family.
    pub fn catalogue(game: Game) -> Vec<Self> {
        let families = Slip::examples()
            .into_iter()
            .filter(|_| game == Game::DiceYutnori);
        let named = Self::named(game).filter(|mistake| !mistake.is_harmless_alone());
        named.chain(families.map(Self::from_slip)).collect()
    }

    /// The game that it belongs to.
    pub fn game(self) -> Game {
        self.game
    }

    /// Its id. A family member has the family's.
    pub fn id(self) -> &'static str {
        self.about().id
    }

    /// A family member's parameters, as on the command line. A named mistake has none.
    pub fn parameters(self) -> Vec<String> {
        match self.kind {
            Kind::Named(_) => Vec::new(),
            Kind::Member(slip) => slip.parameters(),
        }
    }

    /// The true rule.
    pub fn rule(self) -> Text {
        match self.kind {
            Kind::Named(_) => both(self.about().rule),
            Kind::Member(slip) => Text::new(|lang| slip.rule(lang)),
        }
    }

    /// What the mistaken program does, as a sentence: "A blocked piece may be chosen."
    pub fn behaviour(self) -> Text {
        match self.kind {
            Kind::Named(_) => both(self.about().behaviour),
            Kind::Member(slip) => Text::new(|lang| slip.behaviour(lang)),
        }
    }

    /// Where in a typical program to look.
    pub fn look(self) -> Text {
        both(self.about().look)
    }

    /// How often it bites. For a family member this solves every input, in about 0.1 s.
    pub fn frequency(self) -> Frequency {
        stored::frequency(self).unwrap_or_else(|| match self.game {
            Game::DiceYutnori => {
                let wrong = yut::wrong_answers(&self.into());
                Frequency {
                    wrong,
                    out_of: yut::INPUTS as u32,
                    is_exact: true,
                }
            }
            // The stored figures lack only the mistakes that are harmless alone.
            Game::NewGame | Game::NewGame2 => Frequency {
                wrong: 0,
                out_of: 0,
                is_exact: false,
            },
        })
    }

    /// Whether it bites so rarely that online judges have accepted programs with it.
    pub fn has_been_accepted(self) -> bool {
        matches!(
            self.id(),
            "last-turn-999" | "last-turn-1001" | "finished-piece-uses-die"
        )
    }

    /// In 17780 stacks never split, so these two matter only beside another mistake.
    pub fn is_harmless_alone(self) -> bool {
        self.game == Game::NewGame
            && matches!(self.id(), "stuck-keeps-direction" | "check-at-turn-end")
    }

    pub(crate) fn named(game: Game) -> impl Iterator<Item = Self> + Clone {
        let count = match game {
            Game::NewGame | Game::NewGame2 => stacking::CATALOGUE.len(),
            Game::DiceYutnori => yut::CATALOGUE.len(),
        };
        (0..count).map(move |index| Self {
            game,
            kind: Kind::Named(index),
        })
    }

    pub(crate) fn members(game: Game) -> Vec<Self> {
        match game {
            Game::NewGame | Game::NewGame2 => Vec::new(),
            Game::DiceYutnori => Slip::all().map(Self::from_slip).collect(),
        }
    }

    pub(crate) fn from_slip(slip: Slip) -> Self {
        Self {
            game: Game::DiceYutnori,
            kind: Kind::Member(slip),
        }
    }

    pub(crate) fn is_member(self) -> bool {
        matches!(self.kind, Kind::Member(_))
    }

    pub(crate) fn kind(self) -> Kind {
        self.kind
    }

    fn about(self) -> &'static About {
        match (self.kind, self.game) {
            (Kind::Member(slip), _) => slip.about(),
            (Kind::Named(index), Game::DiceYutnori) => &yut::CATALOGUE[index].about,
            (Kind::Named(index), _) => &stacking::CATALOGUE[index].about,
        }
    }
}

fn both([english, korean]: [&str; 2]) -> Text {
    Text::new(|lang: Lang| lang.pick(english, korean))
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())?;
        self.parameters()
            .iter()
            .try_for_each(|parameter| write!(f, ":{parameter}"))
    }
}

impl fmt::Debug for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl serde::Serialize for Mistake {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut fields = serializer.serialize_struct("Mistake", 5)?;
        fields.serialize_field("id", self.id())?;
        fields.serialize_field("parameters", &self.parameters())?;
        fields.serialize_field("rule", &self.rule())?;
        fields.serialize_field("behaviour", &self.behaviour())?;
        fields.serialize_field("look", &self.look())?;
        fields.end()
    }
}
