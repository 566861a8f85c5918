//! A grid of cells to draw on. What falls outside it is dropped.

use unicode_width::UnicodeWidthStr;

use super::cell::{CanvasCell, Style};
use super::colour::Colour;
use super::rect::Rect;
use crate::environment::ColourDepth;

/// A cell's column and row, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub x: usize,
    pub y: usize,
}

/// What a whole terminal shows, or is to show.
pub struct Canvas {
    area: Rect,
    /// How its colours are to be written.
    depth: ColourDepth,
    /// Row after row.
    cells: Vec<CanvasCell>,
    /// Where the terminal's cursor shows. `None` hides it.
    cursor: Option<Position>,
}

/// In columns.
pub fn width_of(text: &str) -> i32 {
    text.width() as i32
}

impl Canvas {
    /// A blank one.
    pub fn new(width: i32, height: i32, background: Colour, depth: ColourDepth) -> Self {
        let blank = CanvasCell::new(' ', Style { background, ..Style::default() });
        let cells = vec![blank; (width * height) as usize];
        Self { area: Rect { x: 0, y: 0, width, height }, depth, cells, cursor: None }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn columns(&self) -> usize {
        self.area.width as usize
    }

    pub fn depth(&self) -> ColourDepth {
        self.depth
    }

    pub fn cursor(&self) -> Option<Position> {
        self.cursor
    }

    /// Outside the canvas it is hidden.
    pub fn put_cursor(&mut self, x: i32, y: i32) {
        self.cursor = self.index(x, y).map(|index| self.position(index));
    }

    /// The cells to write over `shown`, in reading order: all of them if it is unknown, or has
    /// another size or depth. A wide character is listed by its left half alone.
    pub fn changes_from(&self, shown: Option<&Self>) -> Vec<(Position, CanvasCell)> {
        let comparable = shown.filter(|shown| shown.area == self.area && shown.depth == self.depth);
        let mut changes = Vec::new();
        for (index, cell) in self.cells.iter().enumerate() {
            let is_shown = comparable.is_some_and(|shown| shown.cells[index] == *cell);
            if !is_shown && !cell.is_right_half() {
                changes.push((self.position(index), *cell));
            }
        }
        changes
    }

    /// The default style outside the canvas.
    pub fn style_at(&self, x: i32, y: i32) -> Style {
        self.index(x, y).map_or(Style::default(), |index| self.cells[index].style)
    }

    /// `letter` is one column wide.
    pub fn fill(&mut self, area: Rect, letter: char, style: Style) {
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                self.put(x, y, letter, style);
            }
        }
    }

    /// Draws a character that is one column wide.
    pub fn put(&mut self, x: i32, y: i32, letter: char, style: Style) {
        if let Some(index) = self.index(x, y) {
            self.replace(index, CanvasCell::new(letter, style));
        }
    }

    /// Draws it in `width` columns, which is at most 2, if all of them are on the canvas.
    pub fn put_grapheme(&mut self, x: i32, y: i32, grapheme: &str, width: i32, style: Style) {
        if width > 0
            && let Some(first) = self.index(x, y)
            && let Some(last) = self.index(x + width - 1, y)
        {
            let mut cell = CanvasCell::of_grapheme(grapheme, style);
            cell.is_padded = width > width_of(grapheme);
            self.replace(first, cell);
            if last != first {
                self.replace(last, CanvasCell::right_half(style));
            }
        }
    }

    /// Colours an area whose `y` and `height` count half rows.
    pub fn fill_pixels(&mut self, area: Rect, colour: Colour) {
        let rows = area.covering_rows();
        for y in rows.y..rows.bottom() {
            let covers_upper = 2 * y >= area.y;
            let covers_lower = 2 * y + 1 < area.bottom();
            for x in rows.x..rows.right() {
                let Some(index) = self.index(x, y) else { continue };
                let cell = self.cells[index];
                let upper = if covers_upper { colour } else { cell.upper_pixel() };
                let lower = if covers_lower { colour } else { cell.lower_pixel() };
                self.replace(index, CanvasCell::of_pixels(upper, lower));
            }
        }
    }

    /// Blanks what would be left of the words that run across the sides of `area`.
    pub fn erase_words_across(&mut self, area: Rect) {
        for y in area.y..area.bottom() {
            self.erase_word_from(area.x, y, -1);
            self.erase_word_from(area.right() - 1, y, 1);
        }
    }

    /// Blanks from `x` to the end of the word, leftwards if `step` is -1 and rightwards if it is 1.
    fn erase_word_from(&mut self, mut x: i32, y: i32, step: i32) {
        while let Some(index) = self.index(x, y)
            && self.cells[index].is_in_word()
        {
            self.cells[index].erase();
            x += step;
        }
    }

    /// Also erases the rest of a wide character that the cell is part of: half cannot be shown.
    fn replace(&mut self, index: usize, cell: CanvasCell) {
        if self.cells[index].is_right_half() {
            self.cells[index - 1].erase();
        }
        if let Some(next) = self.cells.get_mut(index + 1)
            && next.is_right_half()
        {
            next.erase();
        }
        self.cells[index] = cell;
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        if self.area.contains(x, y) { Some((y * self.area.width + x) as usize) } else { None }
    }

    fn position(&self, index: usize) -> Position {
        Position { x: index % self.columns(), y: index / self.columns() }
    }
}
