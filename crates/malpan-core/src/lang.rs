//! The languages that malpan speaks.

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

/// Formats a sentence. It takes both wordings, so a missing one fails the build.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($lang:expr, $english:literal, $korean:literal $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($english),
            $crate::Lang::Ko => format!($korean),
        }
    };
}

/// A sentence in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Text {
    en: String,
    ko: String,
}

impl Text {
    /// Words something once for each language.
    pub fn new<S: Into<String>>(mut wording: impl FnMut(Lang) -> S) -> Self {
        Self {
            en: wording(Lang::En).into(),
            ko: wording(Lang::Ko).into(),
        }
    }

    /// The sentence in one language.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.ko)
    }
}

/// [`say!`] in both languages at once.
macro_rules! text {
    ($english:literal, $korean:literal $(,)?) => {
        $crate::Text::new(|lang| $crate::say!(lang, $english, $korean))
    };
}
pub(crate) use text;
