//! One thing that the game says, in every language.

use crate::settings::Language;

/// A wording for each language. `{0}`, `{1}` and so on stand for values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(super) en: &'static str,
    pub(super) zh: &'static str,
}

impl Phrase {
    /// The wording, with its placeholders still in it.
    pub fn pattern(self, language: Language) -> &'static str {
        match language {
            Language::English => self.en,
            Language::Chinese => self.zh,
        }
    }

    /// How many placeholders it has.
    pub const fn value_count(self) -> usize {
        let mut rest = self.en.as_bytes();
        let mut count = 0;
        while let [first, others @ ..] = rest {
            if *first == b'{' {
                count += 1;
            }
            rest = others;
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::phrases;
    use crate::rules::Named;

    fn placeholders(pattern: &str) -> Vec<&str> {
        let mut found: Vec<_> = pattern.split(['{', '}']).skip(1).step_by(2).collect();
        found.sort_unstable();
        found
    }

    #[test]
    fn every_language_uses_each_value_of_a_phrase_once() {
        for phrase in phrases::all() {
            let wanted: Vec<_> = (0..phrase.value_count()).map(|index| index.to_string()).collect();
            for &language in Language::ALL {
                assert_eq!(placeholders(phrase.pattern(language)), wanted, "{phrase:?}");
            }
        }
    }

    #[test]
    fn no_english_is_left_in_the_chinese() {
        let same_in_both = [Phrase::ENGLISH, Phrase::ASCII, Phrase::WASD];
        for phrase in phrases::all() {
            let has_words = phrase.en.contains(|it: char| it.is_ascii_alphabetic());
            if has_words && !same_in_both.contains(&phrase) {
                assert!(!phrase.zh.is_ascii(), "{phrase:?}");
            }
        }
    }
}
