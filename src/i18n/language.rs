//! Each language has one file of phrases.

use super::{Phrase, en, zh};
use crate::settings::Language;

impl Language {
    /// The phrase with its placeholders still in it.
    pub fn pattern(self, phrase: Phrase) -> &'static str {
        match self {
            Self::English => en::pattern(phrase),
            Self::Chinese => zh::pattern(phrase),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Named;

    fn placeholders(pattern: &str) -> Vec<&str> {
        let mut found: Vec<_> = pattern.split(['{', '}']).skip(1).step_by(2).collect();
        found.sort_unstable();
        found
    }

    #[test]
    fn every_language_uses_each_value_of_a_phrase_once() {
        for (&language, &phrase) in
            Language::ALL.iter().flat_map(|each| Phrase::ALL.iter().map(move |it| (each, it)))
        {
            let wanted: Vec<_> = (0..phrase.value_count()).map(|index| index.to_string()).collect();
            assert_eq!(placeholders(language.pattern(phrase)), wanted, "{language:?} {phrase:?}");
        }
    }

    #[test]
    fn no_english_is_left_in_the_chinese() {
        let same_in_both = [Phrase::English, Phrase::Ascii, Phrase::Wasd];
        for &phrase in Phrase::ALL.iter().filter(|phrase| !same_in_both.contains(phrase)) {
            let has_words = en::pattern(phrase).contains(|it: char| it.is_ascii_alphabetic());
            assert!(!has_words || !zh::pattern(phrase).is_ascii(), "{phrase:?}");
        }
    }

    #[test]
    fn a_locale_names_its_language() {
        let chinese = ["zh_CN.UTF-8", "zh-Hans-CN", "zh"].map(Language::of_locale);
        assert_eq!(chinese, [Some(Language::Chinese); 3]);
        assert_eq!(["C.UTF-8", "xx_YY", ""].map(Language::of_locale), [None; 3]);
    }
}
