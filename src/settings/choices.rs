//! The choices that exist only as settings.

use crate::rules::{Named, named_enum};

named_enum! {
    /// A set of colours, and a way to draw blocks.
    #[derive(Default)]
    pub enum Theme {
        #[default]
        Midnight = "midnight",
        Daylight = "daylight",
        ColourBlind = "colour-blind",
        Ascii = "ascii",
    }
}

named_enum! {
    /// The tag of a language that the game speaks. Its words are in `i18n`.
    #[derive(Default)]
    pub enum Language {
        #[default]
        English = "en",
        Chinese = "zh",
    }
}

impl Language {
    /// The language of a locale such as `zh_CN.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split(['_', '-', '.', ':']).next().and_then(Self::from_name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_names_its_language() {
        let chinese = ["zh_CN.UTF-8", "zh-Hans-CN", "zh"].map(Language::of_locale);
        assert_eq!(chinese, [Some(Language::Chinese); 3]);
        assert_eq!(["C.UTF-8", "xx_YY", ""].map(Language::of_locale), [None; 3]);
    }
}
