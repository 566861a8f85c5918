//! One thing that the game says, in every language.

use crate::settings::Language;

/// A wording for each language. `{0}`, `{1}` and so on stand for values. `{0|line|lines}` is
/// the first word if that value is 1, and otherwise the second.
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

    /// How many values it takes.
    pub const fn value_count(self) -> usize {
        let mut rest = self.en.as_bytes();
        let mut count = 0;
        while let [first, others @ ..] = rest {
            if *first == b'{' && matches!(others, [_, b'}', ..]) {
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
        found.retain(|it| !it.contains('|'));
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

    /// A plural right after a value, or after a value and one word that describes the plural.
    fn fixed_plural(pattern: &str) -> Option<&str> {
        /// They end in S, but are not counted.
        const NO_PLURALS: &str = "Press as chooses does drops gets goes has holds is its leads ms \
                                  needs plays rises s takes was wins";
        const ADJECTIVES: &str = "broken garbage more other puzzle spare";
        let is_among = |list: &str, word: &str| list.split(' ').any(|it| it == word);
        pattern.split("} ").skip(1).zip(pattern.split("} ")).find_map(|(after, before)| {
            let mut words = after.split(|it: char| !it.is_ascii_alphabetic());
            let word = words.find(|word| !is_among(ADJECTIVES, word))?;
            let follows_value = before.ends_with(|it: char| it.is_ascii_digit());
            (follows_value && word.ends_with('s') && !is_among(NO_PLURALS, word)).then_some(word)
        })
    }

    #[test]
    fn a_word_that_is_counted_has_a_singular() {
        assert_eq!(fixed_plural("{0} has {1} more lines."), Some("lines"));
        let mut faulty = phrases::all();
        faulty.retain(|phrase| fixed_plural(phrase.en).is_some());
        assert_eq!(faulty, [], "write {{0}} {{0|line|lines}}, or add a verb to NO_PLURALS");
    }

    #[test]
    fn every_choice_of_words_has_two_and_goes_by_a_value_of_its_phrase() {
        for phrase in phrases::all() {
            for part in phrase.en.split(['{', '}']).skip(1).step_by(2) {
                let fields: Vec<_> = part.split('|').collect();
                assert!(matches!(fields.len(), 1 | 3), "{phrase:?}");
                assert!(fields[0].parse::<usize>().unwrap() < phrase.value_count(), "{phrase:?}");
            }
        }
    }

    #[test]
    fn no_english_is_left_in_the_chinese() {
        let same_in_both = [Phrase::ENGLISH, Phrase::ASCII, Phrase::WASD];
        for phrase in phrases::all() {
            let has_words = phrase.en.contains(|it: char| it.is_ascii_alphabetic());
            if has_words && !same_in_both.contains(&phrase) {
                assert!(!phrase.zh.is_ascii(), "translate {phrase:?}, or add it to same_in_both");
            }
        }
    }
}
