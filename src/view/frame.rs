//! One frame being drawn, with the pens that every screen uses.

use super::Live;
use super::canvas::{Canvas, Style, width_of};
use super::colour::Colour;
use super::palette::{Palette, to_ascii};
use super::rect::Rect;
use super::wrap::{shorten, wrap};
use crate::app::{Context, Size};
use crate::environment::ColourDepth;
use crate::i18n::{Language, Phrase, Text};
use crate::rules::Micros;

/// Between two frames of an effect.
const FRAME_TIME: Micros = Micros::from_millis(33);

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

/// A key, and what it does.
pub type Hint = (Text, Phrase);

pub struct Frame<'a> {
    canvas: &'a mut Canvas,
    pub context: &'a Context,
    pub palette: Palette,
    pub language: Language,
    /// Wall time.
    pub now: Micros,
    is_link_slow: bool,
    wake: Option<Micros>,
}

impl<'a> Frame<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        context: &'a Context,
        terminal_depth: ColourDepth,
        live: &Live,
    ) -> Self {
        let palette = Palette::new(&context.settings, terminal_depth);

        Self {
            canvas,
            context,
            palette,
            language: context.language(),
            now: live.wall_time,
            is_link_slow: live.is_link_slow,
            wake: None,
        }
    }

    pub fn clear(&mut self) {
        self.canvas.clear(self.context.size, self.palette.backdrop, self.palette.depth);
    }

    /// Clears an area of the last frame, and keeps all drawing inside it.
    pub fn start_over(&mut self, area: Rect) {
        self.canvas.clip = area;
        self.fill(area, self.palette.backdrop);
    }

    /// The part of the screen that is being drawn.
    pub fn clip(&self) -> Rect {
        self.canvas.clip
    }

    pub fn whole(&self) -> Rect {
        let Size { columns, rows } = self.context.size;
        Rect { x: 0, y: 0, width: columns.into(), height: rows.into() }
    }

    /// The smallest screen, centred.
    pub fn page(&self) -> Rect {
        self.whole().centred(Size::SMALLEST.columns.into(), Size::SMALLEST.rows.into())
    }

    pub fn wake(&self) -> Option<Micros> {
        self.wake
    }

    pub fn wake_in(&mut self, delay: Micros) {
        self.wake = Micros::earliest([self.wake, Some(delay)]);
    }

    pub fn wake_for_next_frame(&mut self) {
        self.wake_in(FRAME_TIME);
    }

    pub fn has_animations(&self) -> bool {
        self.context.settings.animations && !self.is_link_slow
    }

    pub fn fill(&mut self, area: Rect, background: Colour) {
        self.pattern(area, ' ', Style { background, ..Style::default() });
    }

    /// A fill that shows even with no colours. Text on it is written in `palette.well`.
    pub fn highlight(&mut self, area: Rect, background: Colour) {
        let reversed = self.palette.depth == ColourDepth::None;
        self.pattern(area, ' ', Style { background, reversed, ..Style::default() });
    }

    fn pattern(&mut self, area: Rect, letter: char, style: Style) {
        self.canvas.fill(area, self.as_shown(letter), style);
    }

    pub fn put(&mut self, x: i32, y: i32, letter: char, style: Style) -> i32 {
        self.canvas.put(x, y, self.as_shown(letter), style)
    }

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

    /// As many of the hints as fit, centred.
    pub fn hints(&mut self, line: Rect, hints: &[Hint]) {
        let (key_ink, what_ink) = (bold(self.palette.text), Ink::from(self.palette.faint));
        let mut parts = Vec::new();
        let mut used = 0;
        for (key, what) in hints {
            let gap = if parts.is_empty() { "" } else { "  " };
            let hint = [
                (gap.into(), what_ink),
                (key.clone(), key_ink),
                (" ".into(), what_ink),
                ((*what).into(), what_ink),
            ];
            used += hint.iter().map(|(text, _)| self.width(text)).sum::<i32>();
            if used <= line.width {
                parts.extend(hint);
            }
        }
        self.write_parts(line, Align::Centre, &parts);
    }

    /// Draws a page's heading and hints, and returns the page.
    pub fn headed_page(&mut self, heading: impl Into<Text>, hints: &[Hint]) -> Rect {
        let page = self.page();
        self.stroke(page.row(0).inset(2, 0), '─', self.palette.line);
        self.caption(page.row(0), heading, bold(self.palette.accent));
        self.hints(page.last_row(), hints);
        page
    }

    /// Text let into the middle of a line.
    pub fn caption(&mut self, line: Rect, text: impl Into<Text>, ink: impl Into<Ink>) {
        let ink = ink.into();
        self.write_parts(
            line,
            Align::Centre,
            &[(" ".into(), ink), (text.into(), ink), (" ".into(), ink)],
        );
    }

    /// Draws a bordered card, and returns its inside.
    pub fn card(&mut self, area: Rect, border: Colour) -> Rect {
        self.fill(area, self.palette.card);
        self.open_box(area.inset(1, 1), border);
        self.stroke(area.row(0), '─', border);
        self.stroke(area.part(0, 0, 1, 1), '╭', border);
        self.stroke(area.part(area.width - 1, 0, 1, 1), '╮', border);
        area.inset(2, 1)
    }

    /// Walls and a floor around `inside`.
    pub fn open_box(&mut self, inside: Rect, colour: Colour) {
        let floor = inside.row(inside.height);
        self.stroke(floor, '─', colour);
        for (x, corner) in [(-1, '╰'), (inside.width, '╯')] {
            self.stroke(inside.columns(x, 1), '│', colour);
            self.stroke(floor.columns(x, 1), corner, colour);
        }
    }

    pub fn background_at(&self, place: Rect) -> Colour {
        self.canvas.style_at(place.x, place.y).background
    }

    /// Fades what has been drawn, so that a dialog stands out from it.
    pub fn dim(&mut self) {
        if self.is_link_slow {
            return;
        }
        let backdrop = self.palette.backdrop;
        self.canvas.restyle(|colour| colour.towards(backdrop, 45));
    }

    fn as_shown(&self, letter: char) -> char {
        if self.palette.ascii { to_ascii(letter) } else { letter }
    }

    fn style_on(&self, x: i32, y: i32, ink: Ink) -> Style {
        // Terminals show bold in one of the first eight colours as another colour.
        let bold = ink.bold && self.palette.depth != ColourDepth::Basic;
        Style { foreground: ink.colour, bold, ..self.canvas.style_at(x, y) }
    }
}
