//! One cell of a canvas: a character and its style.

use super::colour::Colour;

/// Not the upper half: in many fonts that leaves a line of background above it.
const LOWER_HALF: char = '▄';
const JOINER: char = '\u{200d}';

/// A cell's colours and attributes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    pub background: Colour,
    pub foreground: Colour,
    pub bold: bool,
    /// Stands in for a background where there is no colour.
    pub reversed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Glyph {
    /// A character, and up to two marks that combine with it.
    Letter(char, [Option<char>; 2]),
    /// The second column of a wide character.
    RightHalf,
}

/// One column of one row of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CanvasCell {
    glyph: Glyph,
    pub style: Style,
    /// It has two columns, of which the terminal may use only the first.
    pub is_padded: bool,
}

impl Glyph {
    const fn plain(letter: char) -> Self {
        Self::Letter(letter, [None; 2])
    }
}

impl CanvasCell {
    pub fn new(letter: char, mut style: Style) -> Self {
        if letter == ' ' && !style.reversed {
            // So that two blanks that look the same are equal.
            style = Style { background: style.background, ..Style::default() };
        }
        Self { glyph: Glyph::plain(letter), style, is_padded: false }
    }

    /// Of emoji that are joined into one, it keeps only the first: terminals disagree about the
    /// width of the whole.
    pub fn of_grapheme(grapheme: &str, style: Style) -> Self {
        let mut letters = grapheme.chars().take_while(|&letter| letter != JOINER).fuse();
        let base = letters.next().unwrap_or(' ');
        let marks = [letters.next(), letters.next()];
        Self { glyph: Glyph::Letter(base, marks), style, is_padded: false }
    }

    /// The second column of a wide character.
    pub fn right_half(style: Style) -> Self {
        Self { glyph: Glyph::RightHalf, style, is_padded: false }
    }

    /// A cell that shows two pixels, one above the other.
    pub fn of_pixels(upper: Colour, lower: Colour) -> Self {
        let style = Style { foreground: lower, background: upper, ..Style::default() };
        Self::new(if upper == lower { ' ' } else { LOWER_HALF }, style)
    }

    pub fn upper_pixel(&self) -> Colour {
        self.style.background
    }

    pub fn lower_pixel(&self) -> Colour {
        if self.glyph == Glyph::plain(LOWER_HALF) {
            self.style.foreground
        } else {
            self.style.background
        }
    }

    /// Removes the character, and keeps the background.
    pub fn erase(&mut self) {
        *self = Self::new(' ', self.style);
    }

    pub fn is_right_half(&self) -> bool {
        self.glyph == Glyph::RightHalf
    }

    /// Whether nothing of it is drawn in the foreground colour.
    pub fn is_blank(&self) -> bool {
        self.glyph == Glyph::plain(' ') && !self.style.reversed
    }

    /// Whether it is part of a word or a number.
    pub fn is_in_word(&self) -> bool {
        match self.glyph {
            Glyph::Letter(letter, _) => letter.is_alphanumeric() || "-+/:'!%，！".contains(letter),
            Glyph::RightHalf => true,
        }
    }

    /// The character, and then its marks.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        let letters = match self.glyph {
            Glyph::Letter(letter, [first, second]) => [Some(letter), first, second],
            Glyph::RightHalf => [None; 3],
        };
        letters.into_iter().flatten()
    }
}
