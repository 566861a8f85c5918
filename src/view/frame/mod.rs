//! One frame being drawn, and when the next one is due.

mod dialog;
mod hints;
mod measuring;
mod widgets;
mod writing;

pub use dialog::{DialogLine, MenuRow};
pub use hints::Hint;
pub use writing::{Align, Ink, Span, bold};

use super::Live;
use super::ascii::to_ascii;
use super::canvas::Canvas;
use super::cell::Style;
use super::colour::Colour;
use super::palette::Palette;
use super::rect::Rect;
use crate::app::{Context, PadKeys, Size};
use crate::environment::ColourDepth;
use crate::rules::Micros;
use crate::settings::Language;

/// Between two frames of an effect.
const FRAME_TIME: Micros = Micros::from_millis(33);

/// A canvas, with all that drawing on it depends on.
pub struct Frame<'a> {
    canvas: Canvas,
    pub context: &'a Context,
    pub palette: Palette,
    pub language: Language,
    /// Wall time.
    pub now: Micros,
    pub is_link_slow: bool,
    /// While a pad works the menus, hints show its buttons in place of these keys.
    pub pad_keys: Option<PadKeys>,
    wake: Option<Micros>,
}

impl<'a> Frame<'a> {
    /// A blank one, of the window's size.
    pub fn new(context: &'a Context, live: &Live) -> Self {
        let palette = Palette::new(context);
        let Size { columns, rows } = context.size;
        Self {
            canvas: Canvas::new(columns.into(), rows.into(), palette.backdrop, palette.depth),
            context,
            palette,
            language: context.language(),
            now: live.wall_time,
            is_link_slow: live.is_link_slow,
            pad_keys: None,
            wake: None,
        }
    }

    pub fn into_canvas(self) -> Canvas {
        self.canvas
    }

    /// All of the window.
    pub fn whole(&self) -> Rect {
        self.canvas.area()
    }

    /// An area of that size in the middle of the window.
    pub fn centred(&self, size: Size) -> Rect {
        self.whole().centred(size.columns.into(), size.rows.into())
    }

    /// How soon something on it changes by itself.
    pub fn wake(&self) -> Option<Micros> {
        self.wake
    }

    /// Asks for another frame no later than this.
    pub fn wake_in(&mut self, delay: Micros) {
        self.wake = Micros::earliest([self.wake, Some(delay)]);
    }

    pub fn wake_for_next_frame(&mut self) {
        self.wake_in(FRAME_TIME);
    }

    pub fn has_animations(&self) -> bool {
        self.context.settings.preferences.animations && !self.is_link_slow
    }

    pub fn fill(&mut self, area: Rect, background: Colour) {
        self.pattern(area, ' ', Style { background, ..Style::default() });
    }

    /// A fill that shows even with no colours. Text on it is written in `palette.well`.
    pub fn highlight(&mut self, area: Rect, background: Colour) {
        let reversed = self.palette.depth == ColourDepth::None;
        self.pattern(area, ' ', Style { background, reversed, ..Style::default() });
    }

    /// Fills an area with a character that is one column wide.
    pub fn pattern(&mut self, area: Rect, letter: char, style: Style) {
        self.canvas.fill(area, self.as_shown(letter), style);
    }

    /// Draws a character that is one column wide.
    pub fn put(&mut self, x: i32, y: i32, letter: char, style: Style) {
        self.canvas.put(x, y, self.as_shown(letter), style);
    }

    /// Shows the terminal's cursor there, where an input method draws. Otherwise it is hidden.
    pub fn put_cursor(&mut self, x: i32, y: i32) {
        self.canvas.put_cursor(x, y);
    }

    /// Colours an area that is given in pixels. See [`Rect::in_pixels`].
    pub fn fill_pixels(&mut self, area: Rect, colour: Colour) {
        self.canvas.fill_pixels(area, colour);
    }

    /// At its top left corner.
    pub fn background_at(&self, place: Rect) -> Colour {
        self.canvas.style_at(place.x, place.y).background
    }

    fn shows_any_letter(&self) -> bool {
        // Players who ask for Chinese in any locale know that their terminal shows it.
        self.context.environment.is_utf8 || self.language != Language::English
    }

    fn as_shown(&self, letter: char) -> char {
        if self.palette.ascii { to_ascii(letter) } else { letter }
    }
}
