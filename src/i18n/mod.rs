//! Words: the phrases in each language, and text that comes from people and their files.

mod labels;

mod phrases;

use std::borrow::Cow;
use std::path::Path;

pub use labels::Labelled;

pub use phrases::Phrase;

use crate::rules::{Micros, Named, named_enum};
use crate::text::{Name, plain};

named_enum! {
    #[derive(Default)]
    pub enum Language {
        #[default]
        English = "en",
        Chinese = "zh",
    }
}

impl Language {
    /// The language of a locale such as `zh_CN.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        locale.split(['_', '-', '.', ':']).next().and_then(Self::from_name).unwrap_or_default()
    }
}

/// Something to say, in whichever language is wanted when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    /// Holds no control characters.
    Verbatim(String),
    Path(String),
    Phrase(Phrase, Vec<Text>),
}

/// A phrase, with values for its `{0}`, `{1}` and so on.
macro_rules! say {
    ($phrase:ident $(, $value:expr)* $(,)?) => {
        $crate::i18n::Text::Phrase(
            $crate::i18n::Phrase::$phrase,
            vec![$($crate::i18n::Text::from($value)),*],
        )
    };
}
pub(crate) use say;

impl Text {
    pub fn of(value: impl ToString) -> Self {
        Self::Verbatim(plain(&value.to_string()))
    }

    /// The same with files named without their folders, for where there is little room.
    pub fn brief(&self) -> Self {
        match self {
            Self::Path(path) => {
                Path::new(path).file_name().map_or(self.clone(), |name| Self::of(name.display()))
            }
            Self::Phrase(phrase, values) => {
                Self::Phrase(*phrase, values.iter().map(Self::brief).collect())
            }
            Self::Verbatim(_) => self.clone(),
        }
    }

    pub fn render(&self, language: Language) -> Cow<'_, str> {
        match self {
            Self::Verbatim(text) | Self::Path(text) => text.into(),
            Self::Phrase(phrase, values) if values.is_empty() => phrase.spoken(language).into(),
            Self::Phrase(phrase, values) => {
                let value = |index: &str| values.get(index.parse::<usize>().ok()?);
                // Every second part was between braces.
                let parts = phrase.spoken(language).split(['{', '}']).enumerate();
                parts
                    .map(|(place, part)| match value(part) {
                        Some(value) if place % 2 == 1 => value.render(language),
                        _ => part.into(),
                    })
                    .collect::<String>()
                    .into()
            }
        }
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase, Vec::new())
    }
}

macro_rules! shown_verbatim {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Text {
            fn from(value: $kind) -> Self {
                Self::of(value)
            }
        }
    )+};
}
shown_verbatim!(&str, String, &String, &Name, u8, u16, u32, u64, usize);

impl From<&Path> for Text {
    fn from(path: &Path) -> Self {
        Self::Path(plain(&path.to_string_lossy()))
    }
}

/// `1:05`, as a running clock shows it.
pub fn minutes(time: Micros) -> String {
    format!("{}:{:02}", time.secs() / 60, time.secs() % 60)
}

/// `1:05.32`, as a result is given.
pub fn exact_time(time: Micros) -> String {
    format!("{}.{:02}", minutes(time), time.millis() % 1000 / 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_never_read_as_a_pattern() {
        assert_eq!(say!(Wins, "{0}\x1b[2J").render(Language::English), "{0}[2J wins!");
    }

    #[test]
    fn a_locale_names_its_language() {
        let chinese = ["zh_CN.UTF-8", "zh-Hans-CN", "zh"].map(Language::of_locale);
        assert_eq!(chinese, [Language::Chinese; 3]);
        assert_eq!(["C.UTF-8", "de_DE", ""].map(Language::of_locale), [Language::English; 3]);
    }
}
