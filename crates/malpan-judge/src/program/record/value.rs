//! A variable's value, in any language.
//!
//! Its text is words with spaces between them: a number, `[ ITEM... ]`, a tuple `( ITEM... )`,
//! `{ KEY VALUE ... }`, an object `< IDENTITY FIELD VALUE ... >`, a string `" [ CODE... ]`, or `?`.

use std::{fmt, iter::from_fn};

/// No recorder nests values as deeply.
const DEEPEST: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Value {
    /// Null, or something that cannot be read.
    #[default]
    Nothing,
    Number(i64),
    Letter(char),
    List(Kind, Vec<Value>),
    Map(Vec<(Value, Value)>),
    /// An identity, which is 0 if there is none, and the fields.
    Object(i64, Vec<(Value, Value)>),
    /// The key of a field.
    Field(Box<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Tuple,
    Text,
}

impl Value {
    pub fn parse(text: &str) -> Self {
        Self::next(&mut text.split_ascii_whitespace(), 0).unwrap_or_default()
    }

    /// None at a closing bracket.
    fn next<'a>(words: &mut impl Iterator<Item = &'a str>, depth: usize) -> Option<Self> {
        let word = words.next().filter(|_| depth < DEEPEST)?;
        let mut next = || Self::next(words, depth + 1);
        Some(match word {
            "]" | ")" | "}" | ">" => return None,
            "?" => Self::Nothing,
            "[" => Self::List(Kind::Plain, from_fn(next).collect()),
            "(" => Self::List(Kind::Tuple, from_fn(next).collect()),
            "{" => Self::Map(from_fn(|| Some((next()?, next()?))).collect()),
            "<" => Self::Object(
                next()?.number()?,
                from_fn(|| Some((next()?, next()?))).collect(),
            ),
            "\"" => {
                let letter = |code: &Self| char::from_u32(code.number()?.try_into().ok()?);
                let letter = |code: &Self| Self::Letter(letter(code).unwrap_or('?'));
                Self::List(Kind::Text, next()?.items().iter().map(letter).collect())
            }
            _ => (word.parse()).map_or_else(|_| Self::Field(word.into()), Self::Number),
        })
    }

    pub fn number(&self) -> Option<i64> {
        match *self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(_, items) => items,
            _ => &[],
        }
    }

    /// What a key leads to, or nothing.
    pub fn get(&self, key: &Self) -> &Self {
        let found = match self {
            Self::List(_, items) => {
                (key.number()).and_then(|at| items.get(usize::try_from(at).ok()?))
            }
            Self::Map(entries) | Self::Object(_, entries) => {
                let entry = entries.iter().find(|(other, _)| other.is_key(key));
                entry.map(|(_, value)| value)
            }
            _ => None,
        };
        found.unwrap_or(&Self::Nothing)
    }

    pub fn at(&self, path: &[Self]) -> &Self {
        path.iter().fold(self, Self::get)
    }

    /// A tuple also finds a key that is a pair or a small object with the same numbers.
    fn is_key(&self, key: &Self) -> bool {
        match (self, key) {
            (Self::Object(_, fields), Self::List(_, items)) => {
                fields.iter().map(|(_, value)| value).eq(items)
            }
            (Self::List(_, own), Self::List(_, items)) => own == items,
            _ => self == key,
        }
    }

    /// The keys of its fields, and of its first few items.
    pub fn first_keys(&self, items: usize) -> Vec<Self> {
        match self {
            Self::List(_, all) => (0..all.len().min(items) as i64).map(Self::Number).collect(),
            Self::Map(all) => all.iter().take(items).map(|(key, _)| key.clone()).collect(),
            Self::Object(_, fields) => fields.iter().map(|(key, _)| key.clone()).collect(),
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |items: &mut dyn Iterator<Item = &Self>| {
            Vec::from_iter(items.map(Self::to_string)).join(", ")
        };
        match self {
            Self::Nothing => write!(out, "-"),
            Self::Number(number) => write!(out, "{number}"),
            Self::Letter(letter) => write!(out, "{letter:?}"),
            Self::Field(name) => write!(out, "{name}"),
            Self::List(Kind::Plain, items) => write!(out, "[{}]", list(&mut items.iter())),
            Self::List(Kind::Tuple, items) => write!(out, "({})", list(&mut items.iter())),
            Self::List(Kind::Text, items) => {
                let letter = |item: &Self| match *item {
                    Self::Letter(letter) => letter,
                    _ => '?',
                };
                write!(out, "{:?}", String::from_iter(items.iter().map(letter)))
            }
            Self::Map(all) | Self::Object(_, all) => {
                write!(out, "{{{}}}", list(&mut all.iter().map(|(_, value)| value)))
            }
        }
    }
}

#[test]
fn every_kind_of_value_is_read_and_shown() {
    let value = Value::parse("{ ( 1 2 ) [ < 7 x -3 name \" [ 65 ] > ? ] }");
    let stack = value.get(&Value::parse("( 1 2 )"));
    assert_eq!(stack.to_string(), "[{-3, \"A\"}, -]");
    assert_eq!(stack.at(&["0", "x"].map(Value::parse)), &Value::Number(-3));
    assert_eq!(Value::parse(&"[ ".repeat(9999)).items().len(), 1);
}
