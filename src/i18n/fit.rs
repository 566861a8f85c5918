//! Fitting text into a width, in terminal columns.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Breaks English between words and Chinese between clauses, and inside one only if it is too long.
pub fn wrap(text: &str, columns: i32) -> Vec<String> {
    let options = Options::new(columns.max(1) as usize)
        .word_separator(WordSeparator::Custom(unbreakable_runs))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Cow::into_owned).collect()
}

/// Chinese has no spaces to show where a word ends, and its spaces only set off numbers and Latin
/// words. So it is broken after punctuation.
fn unbreakable_runs(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let breaks = match line.contains(['，', '。', '：', '；', '、']) {
        true => &['，', '。', '：', '；', '、', '！', '？', '/'][..],
        false => &[' '],
    };
    Box::new(line.split_inclusive(breaks).map(Word::from))
}

/// Ends with `…` if it had to be cut. No grapheme is cut in two.
pub fn shorten(text: &str, columns: i32) -> Cow<'_, str> {
    let Ok(columns @ 1..) = usize::try_from(columns) else { return "".into() };
    if text.width() <= columns {
        return text.into();
    }
    let mut used = 0;
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used < columns
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::phrases;
    use crate::settings::Language;

    #[test]
    fn english_breaks_between_words_and_chinese_between_clauses() {
        assert_eq!(wrap("two wells duel", 9), ["two wells", "duel"]);
        assert_eq!(wrap("abcdefg", 3), ["abc", "def", "g"]);
        assert_eq!(wrap("两人对战，消 2 行即可。", 20), ["两人对战，", "消 2 行即可。"]);
    }

    #[test]
    fn every_chinese_clause_fits_the_narrowest_paragraph() {
        for phrase in phrases::all() {
            for clause in unbreakable_runs(phrase.pattern(Language::Chinese)) {
                assert!(clause.width() <= 46, "{phrase:?}: {}", clause.word);
            }
        }
    }

    #[test]
    fn shortening_keeps_graphemes_whole() {
        assert_eq!(shorten("小明小明", 6), "小明…");
        assert_eq!(shorten("👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧", 5), "👨‍👩‍👧👨‍👩‍👧…");
        assert_eq!(shorten("Zoe\u{308} Smith", 4), "Zoe\u{308}…");
    }
}
