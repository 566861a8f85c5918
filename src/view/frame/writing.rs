//! Writing text on a frame.

use super::Frame;
use crate::environment::ColourDepth;
use crate::i18n::{Text, shorten, wrap};
use crate::view::canvas::{Style, width_of};
use crate::view::colour::Colour;
use crate::view::rect::Rect;

/// Where text sits on a line that is wider than it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How text is written. It keeps the background that it finds.
#[derive(Clone, Copy)]
pub struct Ink {
    colour: Colour,
    bold: bool,
}

impl From<Colour> for Ink {
    fn from(colour: Colour) -> Self {
        Self { colour, bold: false }
    }
}

pub fn bold(colour: Colour) -> Ink {
    Ink { colour, bold: true }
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

    pub fn write_parts(&mut self, line: Rect, align: Align, parts: &[(Text, Ink)]) {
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
            for letter in shorten(&text, line.x + line.width - x).chars() {
                x = self.put(x, line.y, letter, self.style_on(x, line.y, ink));
            }
        }
    }

    /// A label at the left of a line, and a value at its right.
    pub fn write_pair(
        &mut self,
        line: Rect,
        label: impl Into<Text>,
        value: impl Into<Text>,
        ink: impl Into<Ink>,
    ) {
        let value = value.into();
        self.write(
            line.columns(0, line.width - self.width(&value) - 1),
            Align::Left,
            label,
            self.palette.faint,
        );
        self.write(line, Align::Right, value, ink);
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

    fn style_on(&self, x: i32, y: i32, ink: Ink) -> Style {
        // Terminals show bold in one of the first eight colours as another colour.
        let bold = ink.bold && self.palette.depth != ColourDepth::Basic;
        Style { foreground: ink.colour, bold, ..self.canvas.style_at(x, y) }
    }
}
