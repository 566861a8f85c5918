//! How much room text takes on this terminal, and how it is made to fit.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::Frame;
use super::writing::Span;
use crate::i18n::{Text, shorten, wrap};
use crate::view::ambiguous::has_ambiguous_width;
use crate::view::ascii::spell_arrow_keys;
use crate::view::canvas::width_of;

impl Frame<'_> {
    /// The words that are measured and drawn for a text.
    pub(super) fn rendered<'t>(&self, text: &'t Text) -> Cow<'t, str> {
        let words = text.render(self.language);
        if self.palette.ascii { spell_arrow_keys(&words).into() } else { words }
    }

    /// In columns.
    pub fn width(&self, text: &Text) -> i32 {
        self.columns_of(&self.rendered(text))
    }

    pub fn width_of_all(&self, spans: &[Span]) -> i32 {
        spans.iter().map(|(text, _)| self.width(text)).sum()
    }

    /// The rows that a paragraph takes.
    pub fn height(&self, text: &Text, columns: i32) -> i32 {
        self.wrapped(text, columns).len() as i32
    }

    /// The text, cut to so many columns if it is wider.
    pub fn shortened(&self, text: &Text, columns: i32) -> Text {
        Text::of(self.cut(&self.rendered(text), columns))
    }

    /// `shorten` takes ambiguous characters to be narrow, so it may have to be asked for less.
    pub(super) fn cut<'t>(&self, text: &'t str, columns: i32) -> Cow<'t, str> {
        for limit in (1..=columns).rev() {
            let short = shorten(text, limit);
            if self.columns_of(&short) <= columns {
                return short;
            }
        }
        "".into()
    }

    /// `wrap` takes ambiguous characters to be narrow, so it may have to be asked for less.
    pub fn wrapped(&self, text: &Text, columns: i32) -> Vec<String> {
        let text = self.rendered(text);
        for limit in (2..=columns).rev() {
            let lines = wrap(&text, limit);
            if lines.iter().all(|line| self.columns_of(line) <= columns) {
                return lines;
            }
        }
        wrap(&text, columns)
    }

    /// With `ascii_borders`, which is for terminals that draw them wide, ambiguous characters get two
    /// columns.
    pub(super) fn grapheme_width(&self, grapheme: &str) -> i32 {
        let may_be_wide =
            self.context.settings.preferences.ascii_borders && self.shows_any_letter();
        if may_be_wide && grapheme.starts_with(|letter| has_ambiguous_width(self.as_shown(letter)))
        {
            return 2;
        }
        width_of(grapheme).min(2)
    }

    fn columns_of(&self, text: &str) -> i32 {
        text.graphemes(true).map(|grapheme| self.grapheme_width(grapheme)).sum()
    }
}
