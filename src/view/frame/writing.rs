//! Writing text on a frame.

use unicode_segmentation::UnicodeSegmentation;

use super::Frame;
use crate::environment::ColourDepth;
use crate::i18n::Text;
use crate::view::cell::Style;
use crate::view::colour::Colour;
use crate::view::rect::Rect;

/// Where text sits on a line that is wider than it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How text is written.
#[derive(Clone, Copy)]
pub struct Ink {
    colour: Colour,
    bold: bool,
    /// `None` keeps the background that is there.
    background: Option<Colour>,
}

/// A stretch of a line, in one ink.
pub type Span = (Text, Ink);

impl Ink {
    /// The same ink, with a background of its own.
    pub fn on(self, background: Colour) -> Self {
        Self { background: Some(background), ..self }
    }
}

impl From<Colour> for Ink {
    fn from(colour: Colour) -> Self {
        Self { colour, bold: false, background: None }
    }
}

pub fn bold(colour: Colour) -> Ink {
    Ink { colour, bold: true, background: None }
}

impl Frame<'_> {
    /// Fills an area with a character, on the background that is there.
    pub fn stroke(&mut self, area: Rect, letter: char, ink: impl Into<Ink>) {
        let style = self.style_on(area.x, area.y, ink.into());
        self.pattern(area, letter, style);
    }

    /// Writes one line, shortened if it must be.
    pub fn write(&mut self, line: Rect, align: Align, text: impl Into<Text>, ink: impl Into<Ink>) {
        self.write_parts(line, align, &[(text.into(), ink.into())]);
    }

    /// Writes spans one after another on a line, shortened if they must be.
    pub fn write_parts(&mut self, line: Rect, align: Align, parts: &[Span]) {
        let spare = || (line.width - self.width_of_all(parts)).max(0);
        let mut x = match align {
            Align::Left => line.x,
            Align::Centre => line.x + spare() / 2,
            Align::Right => line.x + spare(),
        };
        for (text, ink) in parts {
            let text = self.rendered(text);
            for grapheme in self.cut(&text, line.right() - x).graphemes(true) {
                let style = self.style_on(x, line.y, *ink);
                x = self.put_grapheme(x, line.y, grapheme, style);
            }
        }
    }

    /// Writes at both ends of a line. `left` is shortened, so that `right` never is.
    pub fn write_ends(&mut self, line: Rect, left: &[Span], right: &[Span]) {
        let room = line.width - self.width_of_all(right) - 1;
        self.write_parts(line.columns(0, room), Align::Left, left);
        self.write_parts(line, Align::Right, right);
    }

    /// A sentence about someone, in which their name is shortened and the other words never are.
    pub fn naming(&self, name: &Text, columns: i32, sentence: impl Fn(Text) -> Text) -> Text {
        let room = columns - self.width(&sentence("".into()));
        sentence(self.shortened(name, room))
    }

    /// Like [`Self::naming`] for two names. The longer is shortened first.
    pub fn naming_both(
        &self,
        [one, other]: &[Text; 2],
        columns: i32,
        sentence: impl Fn(Text, Text) -> Text,
    ) -> Text {
        let room = columns - self.width(&sentence("".into(), "".into()));
        let other = self.shortened(other, (room - self.width(one)).max(room / 2));
        self.naming(one, columns, |one| sentence(one, other.clone()))
    }

    /// A label at the left of a line, and a value at its right.
    pub fn write_pair(
        &mut self,
        line: Rect,
        label: impl Into<Text>,
        value: impl Into<Text>,
        ink: impl Into<Ink>,
    ) {
        self.write_ends(
            line,
            &[(label.into(), self.palette.faint.into())],
            &[(value.into(), ink.into())],
        );
    }

    /// Wraps text into an area. If it does not fit, its last line shows that it was cut.
    pub fn paragraph(
        &mut self,
        area: Rect,
        align: Align,
        text: impl Into<Text>,
        ink: impl Into<Ink>,
    ) {
        let ink = ink.into();
        let mut lines = self.wrapped(&text.into(), area.width);
        let rows = area.height.max(1) as usize;
        if lines.len() > rows {
            let last = rows - 1;
            // What does not fit joins the last line, which then shows that it was cut.
            lines[last] = lines[last..].join(" ");
        }
        for (row, line) in (0..area.height).zip(lines) {
            self.write(area.row(row), align, line, ink);
        }
    }

    /// Returns the column after it.
    fn put_grapheme(&mut self, x: i32, y: i32, grapheme: &str, style: Style) -> i32 {
        let Some(letter) = grapheme.chars().next() else { return x };
        let stand_in = self.as_shown(letter);
        if stand_in != letter {
            self.put(x, y, stand_in, style);
            x + 1
        } else if grapheme.len() == 1 {
            self.put(x, y, letter, style);
            x + 1
        } else if self.shows_any_letter() {
            let width = self.grapheme_width(grapheme);
            self.canvas.put_grapheme(x, y, grapheme, width, style);
            x + width
        } else {
            self.put(x, y, '?', style);
            x + 1
        }
    }

    fn style_on(&self, x: i32, y: i32, ink: Ink) -> Style {
        // Terminals show bold in one of the first eight colours as another colour.
        let bold = ink.bold && self.palette.depth != ColourDepth::Basic;
        let under = self.canvas.style_at(x, y);
        Style {
            foreground: ink.colour,
            background: ink.background.unwrap_or(under.background),
            bold,
            ..under
        }
    }
}
