//! Writing text on a frame.

use unicode_segmentation::UnicodeSegmentation;

use super::Frame;
use crate::environment::ColourDepth;
use crate::i18n::{Text, shorten, wrap};
use crate::settings::Language;
use crate::view::canvas::width_of;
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

    pub fn write_parts(&mut self, line: Rect, align: Align, parts: &[Span]) {
        let rendered: Vec<_> =
            parts.iter().map(|(text, ink)| (text.render(self.language), *ink)).collect();
        let spare =
            (line.width - rendered.iter().map(|(text, _)| width_of(text)).sum::<i32>()).max(0);
        let mut x = match align {
            Align::Left => line.x,
            Align::Centre => line.x + spare / 2,
            Align::Right => line.x + spare,
        };
        for (text, ink) in rendered {
            for grapheme in shorten(&text, line.x + line.width - x).graphemes(true) {
                x = self.put_grapheme(x, line.y, grapheme, self.style_on(x, line.y, ink));
            }
        }
    }

    /// `left` is shortened, so that `right` never is.
    pub fn write_ends(&mut self, line: Rect, left: &[Span], right: &[Span]) {
        self.write_parts(
            line.columns(0, line.width - self.width_of_all(right) - 1),
            Align::Left,
            left,
        );
        self.write_parts(line, Align::Right, right);
    }

    /// A sentence about someone, in which their name is shortened and the other words never are.
    pub fn naming(&self, name: &Text, columns: i32, sentence: impl Fn(Text) -> Text) -> Text {
        let room = columns - self.width(&sentence("".into()));
        sentence(shorten(&name.render(self.language), room).into_owned().into())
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

    pub fn paragraph(
        &mut self,
        area: Rect,
        align: Align,
        text: impl Into<Text>,
        ink: impl Into<Ink>,
    ) {
        let (ink, mut lines) = (ink.into(), wrap(&text.into().render(self.language), area.width));
        if let Ok(last @ 0..) = usize::try_from(area.height - 1)
            && lines.len() > last + 1
        {
            // What does not fit joins the last line, which then shows that it was cut.
            lines[last] = lines[last..].join(" ");
        }
        for (row, line) in (0..area.height).zip(lines) {
            self.write(area.row(row), align, line, ink);
        }
    }

    pub fn width(&self, text: &Text) -> i32 {
        width_of(&text.render(self.language))
    }

    pub fn width_of_all(&self, spans: &[Span]) -> i32 {
        spans.iter().map(|(text, _)| self.width(text)).sum()
    }

    /// The rows that a paragraph takes.
    pub fn height(&self, text: &Text, columns: i32) -> i32 {
        wrap(&text.render(self.language), columns).len() as i32
    }

    fn put_grapheme(&mut self, x: i32, y: i32, grapheme: &str, style: Style) -> i32 {
        let Some(letter) = grapheme.chars().next() else { return x };
        // Players who ask for Chinese in any locale know that their terminal shows it.
        let can_show = self.context.environment.is_utf8 || self.language != Language::English;
        match self.as_shown(letter) {
            shown if shown.is_ascii() && (shown != letter || grapheme.len() == 1) => {
                self.put(x, y, shown, style)
            }
            _ if can_show => return self.canvas.put_grapheme(x, y, grapheme, style),
            _ => self.put(x, y, '?', style),
        }
        x + 1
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
