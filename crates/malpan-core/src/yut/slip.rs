//! The three families of mistakes in 17825: one slip in a typed-in board.

use super::wording::name;
use super::{Cell, Die};
use crate::mistakes::About;
use crate::{Lang, say};

/// The highest score that a mistyped cell is thought to have.
const HIGHEST_TYPED: u8 = 50;

/// One slip in a typed-in board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slip {
    Score {
        cell: Cell,
        score: u8,
    },
    Landing {
        from: Cell,
        die: Die,
        to: Cell,
    },
    /// The earlier cell comes first.
    Collide(Cell, Cell),
}

impl Slip {
    /// One member of each family.
    pub(crate) fn examples() -> [Self; 3] {
        [
            "wrong-score:27:26",
            "wrong-landing:inner-22:5:start",
            "cells-collide:28:inner-28",
        ]
        .map(|spelling| Self::parse(&spelling.split(':').collect::<Vec<_>>()).expect("a member"))
    }

    /// The members that a diagnosis considers.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let scores = Cell::all()
            .flat_map(|cell| (0..=HIGHEST_TYPED).map(move |score| Self::Score { cell, score }));
        let pairs = || Cell::all().flat_map(|a| Cell::all().map(move |b| (a, b)));
        let landings =
            pairs().flat_map(|(from, to)| Die::ALL.map(|die| Self::Landing { from, die, to }));
        scores
            .chain(landings)
            .chain(pairs().map(|(a, b)| Self::Collide(a, b)))
            .filter(|slip| slip.is_valid())
    }

    pub(crate) fn parse(words: &[&str]) -> Option<Self> {
        let slip = match *words {
            ["wrong-score", cell, score] => Self::Score {
                cell: Cell::named(cell)?,
                score: score.parse().ok()?,
            },
            ["wrong-landing", from, die, to] => Self::Landing {
                from: Cell::named(from)?,
                die: Die::ALL
                    .into_iter()
                    .find(|face| face.steps().to_string() == die)?,
                to: Cell::named(to)?,
            },
            ["cells-collide", a, b] => {
                let (a, b) = (Cell::named(a)?, Cell::named(b)?);
                Self::Collide(a.min(b), a.max(b))
            }
            _ => return None,
        };
        slip.is_valid().then_some(slip)
    }

    fn is_valid(self) -> bool {
        match self {
            Self::Score { cell, score } => cell != Cell::START && cell.score() != i32::from(score),
            Self::Landing { from, die, to } => from != Cell::FINISH && from.landing(die) != to,
            Self::Collide(a, b) => Cell::START < a && a < b && b < Cell::FINISH,
        }
    }

    /// A score off by one, a landing off by a step, or any two cells.
    pub(super) fn is_small(self) -> bool {
        match self {
            Self::Score { cell, score } => cell.score().abs_diff(score.into()) == 1,
            Self::Landing { from, die, to } => {
                let one_short = [from]
                    .into_iter()
                    .chain(from.path(die))
                    .take_while(|&cell| cell != from.landing(die))
                    .last();
                Some(to) == one_short || to == from.landing(die).next()
            }
            Self::Collide(..) => true,
        }
    }

    pub(crate) fn parameters(self) -> Vec<String> {
        match self {
            Self::Score { cell, score } => vec![cell.to_string(), score.to_string()],
            Self::Landing { from, die, to } => {
                vec![from.to_string(), die.steps().to_string(), to.to_string()]
            }
            Self::Collide(a, b) => vec![a.to_string(), b.to_string()],
        }
    }

    pub(crate) fn about(self) -> &'static About {
        match self {
            Self::Score { .. } => &FAMILIES[0],
            Self::Landing { .. } => &FAMILIES[1],
            Self::Collide(..) => &FAMILIES[2],
        }
    }

    pub(crate) fn rule(self, lang: Lang) -> String {
        match self {
            Self::Score { cell, .. } => Self::scores(cell, cell.score(), lang),
            Self::Landing { from, die, .. } => Self::leads(from, die, from.landing(die), lang),
            Self::Collide(a, b) => {
                let (a, b) = (name(a, lang), name(b, lang));
                say!(
                    lang,
                    "A piece on {a} and a piece on {b} are on different cells, and do not block each other.",
                    "{a}과 {b}은 서로 다른 칸이라 말이 서로를 막지 않습니다."
                )
            }
        }
    }

    pub(crate) fn behaviour(self, lang: Lang) -> String {
        match self {
            Self::Score { cell, score } => Self::scores(cell, score.into(), lang),
            Self::Landing { from, die, to } => Self::leads(from, die, to, lang),
            Self::Collide(a, b) => {
                let (a, b) = (name(a, lang), name(b, lang));
                say!(
                    lang,
                    "A piece on {a} and a piece on {b} block each other.",
                    "{a}과 {b}의 말이 서로를 막습니다."
                )
            }
        }
    }

    fn scores(cell: Cell, score: i32, lang: Lang) -> String {
        let cell = name(cell, lang);
        say!(
            lang,
            "A move that ends on {cell} scores {score}.",
            "{cell}에서 이동을 마치면 {score}점을 얻습니다."
        )
    }

    fn leads(from: Cell, die: Die, to: Cell, lang: Lang) -> String {
        let (from, die, to) = (name(from, lang), die.steps(), name(to, lang));
        say!(
            lang,
            "From {from}, a {die} leads to {to}.",
            "{from}에서 {die}칸 이동하면 {to}에 멈춥니다."
        )
    }
}

/// A member words its own rule and behaviour.
const fn family(id: &'static str, look: [&'static str; 2]) -> About {
    About {
        id,
        decision: Some("one slip"),
        rule: ["", ""],
        behaviour: ["", ""],
        look,
    }
}

static FAMILIES: [About; 3] = [
    family(
        "wrong-score",
        [
            "That cell's entry in the table of scores.",
            "점수 배열에서 그 칸의 값을 확인하세요.",
        ],
    ),
    family(
        "wrong-landing",
        [
            "That cell's row in the table of moves, for a missing or mistyped entry.",
            "이동 표에서 그 칸의 행에 빠지거나 잘못 적은 값이 없는지 확인하세요.",
        ],
    ),
    family(
        "cells-collide",
        [
            "The cells' indices, and any special case in the test for an occupied cell.",
            "두 칸의 번호와, 말이 있는지 검사하는 부분의 예외 처리를 확인하세요.",
        ],
    ),
];
