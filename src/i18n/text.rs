//! What is to be said, kept as a value until the language is known.

use std::borrow::Cow;
use std::path::Path;

use super::Phrase;
use crate::settings::Language;
use crate::text::{Name, plain};

/// Something to say, in whichever language is wanted when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    /// Holds no control characters.
    Verbatim(String),
    Path(String),
    Phrase(Phrase, Vec<Text>),
}

/// A phrase, with values for its `{0}`, `{1}` and so on. Too few or too many fail the build.
macro_rules! say {
    ($phrase:ident $(, $value:expr)* $(,)?) => {{
        const PHRASE: $crate::i18n::Phrase = $crate::i18n::Phrase::$phrase;
        const _: () = assert!(PHRASE.value_count() == <[&str]>::len(&[$(stringify!($value)),*]));
        $crate::i18n::Text::Phrase(PHRASE, vec![$($crate::i18n::Text::from($value)),*])
    }};
}
pub(crate) use say;

impl Text {
    /// Anything that can be printed, as it is in every language.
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
            Self::Phrase(phrase, values) if values.is_empty() => phrase.pattern(language).into(),
            Self::Phrase(phrase, values) => {
                let mut text = String::new();
                // Every second part was between braces.
                for (place, part) in phrase.pattern(language).split(['{', '}']).enumerate() {
                    if place % 2 == 1 {
                        text += &filled_in(part, values, language).unwrap_or_default();
                    } else {
                        text += part;
                    }
                }
                text.into()
            }
        }
    }
}

/// What stands for a placeholder, which is given without its braces.
fn filled_in<'a>(part: &'a str, values: &'a [Text], language: Language) -> Option<Cow<'a, str>> {
    let (index, words) = part.split_once('|').unwrap_or((part, ""));
    let value = values.get(index.parse::<usize>().ok()?)?.render(language);
    Some(match words.split_once('|') {
        Some((singular, _)) if value == "1" => singular.into(),
        Some((_, plural)) => plural.into(),
        None => value,
    })
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        debug_assert_eq!(phrase.value_count(), 0, "{phrase:?} needs values");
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_takes_the_singular() {
        let lines = [0_u32, 1, 2, 11].map(|count| say!(LINES_COUNT, count));
        let english = lines.each_ref().map(|it| it.render(Language::English));
        assert_eq!(english, ["0 lines", "1 line", "2 lines", "11 lines"]);
        assert_eq!(lines[1].render(Language::Chinese), "1 行");
    }

    #[test]
    fn a_value_is_never_read_as_a_pattern() {
        assert_eq!(say!(WINS, "{0}\x1b[2J").render(Language::English), "{0}[2J wins!");
    }
}
