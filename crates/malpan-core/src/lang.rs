//! The languages that malpan speaks, and text in both of them.

use std::borrow::Cow;
use std::fmt::Display;

/// A language for messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lang {
    /// English.
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// Chooses between two wordings of one thing.
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::En => english,
            Self::Ko => korean,
        }
    }
}

/// A sentence in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Text {
    en: Cow<'static, str>,
    ko: Cow<'static, str>,
}

impl Text {
    /// Words something once for each language.
    pub fn new<S: Into<String>>(mut wording: impl FnMut(Lang) -> S) -> Self {
        Self {
            en: wording(Lang::En).into().into(),
            ko: wording(Lang::Ko).into().into(),
        }
    }

    /// The sentence in one language.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.ko)
    }

    #[doc(hidden)]
    pub const fn fixed(english: &'static str, korean: &'static str) -> Self {
        Self {
            en: Cow::Borrowed(english),
            ko: Cow::Borrowed(korean),
        }
    }

    /// Sentences one after another, or the items of a list.
    #[doc(hidden)]
    pub fn join(parts: impl IntoIterator<Item: Word>, gap: &str) -> Self {
        let parts = Vec::from_iter(parts);
        Self::new(|lang| {
            Vec::from_iter(parts.iter().map(|part| part.in_lang(lang).to_string())).join(gap)
        })
    }
}

/// What can fill a gap in a sentence: a [`Text`], or anything that reads the same in both languages.
pub trait Word {
    /// How it reads in one language.
    fn in_lang(&self, lang: Lang) -> &dyn Display;
}

impl<T: Display> Word for T {
    fn in_lang(&self, _: Lang) -> &dyn Display {
        self
    }
}

impl Word for Text {
    fn in_lang(&self, lang: Lang) -> &dyn Display {
        lang.pick(&self.en, &self.ko)
    }
}

/// Declares the sentences of a wording module, each in English and then in Korean, so that a
/// missing translation fails the build. `NAME = ...` is a constant, and `name(gap) = ...` a function.
#[doc(hidden)]
#[macro_export]
macro_rules! sentences {
    ($($name:ident $(($($gap:ident),+))? = $english:literal, $korean:literal;)*) => {
        $($crate::sentences!(@one $name $(($($gap),+))? $english $korean);)*
    };
    (@one $name:ident $english:literal $korean:literal) => {
        pub(crate) const $name: $crate::Text = $crate::Text::fixed($english, $korean);
    };
    (@one $name:ident ($($gap:ident),+) $english:literal $korean:literal) => {
        pub(crate) fn $name($($gap: impl $crate::unstable::Word),+) -> $crate::Text {
            $crate::Text::new(|lang| {
                $(let $gap = $crate::unstable::Word::in_lang(&$gap, lang);)+
                match lang {
                    $crate::Lang::En => format!($english),
                    $crate::Lang::Ko => format!($korean),
                }
            })
        }
    };
}
