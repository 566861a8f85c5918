//! A grid of cells to draw on. What falls outside it is dropped.

use unicode_width::UnicodeWidthChar;

use super::colour::Colour;
use crate::app::Size;
use crate::settings::Depth;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn centred(self, width: i32, height: i32) -> Self {
        self.part((self.width - width) / 2, (self.height - height) / 2, width, height)
    }

    /// `x` and `y` count from this one's corner.
    pub fn part(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, width, height }
    }

    pub fn row(self, y: i32) -> Self {
        self.part(0, y, self.width, 1)
    }

    pub fn last_row(self) -> Self {
        self.row(self.height - 1)
    }

    pub fn columns(self, x: i32, width: i32) -> Self {
        self.part(x, 0, width, self.height)
    }

    pub fn inset(self, sides: i32, ends: i32) -> Self {
        self.part(sides, ends, self.width - 2 * sides, self.height - 2 * ends)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    pub background: Colour,
    pub foreground: Colour,
    pub bold: bool,
    /// Stands in for a background where there is no colour.
    pub reversed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// A character and up to two marks that combine with it, padded with NUL. The right half of
    /// a wide character has none.
    pub glyph: [char; 3],
    pub style: Style,
}

const NO_GLYPH: [char; 3] = ['\0'; 3];
const SPACE: [char; 3] = [' ', '\0', '\0'];

impl Cell {
    pub fn is_right_half(&self) -> bool {
        self.glyph[0] == '\0'
    }

    /// Whether nothing of it is drawn in the foreground colour.
    pub fn is_blank(&self) -> bool {
        self.glyph == SPACE && !self.style.reversed
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.glyph.into_iter().take_while(|&letter| letter != '\0')
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Canvas {
    columns: usize,
    /// How its colours are to be written.
    depth: Option<Depth>,
    cells: Vec<Cell>,
}

/// In columns. Control characters have none, and are never drawn.
pub fn width_of(text: &str) -> i32 {
    text.chars().map(|letter| letter.width().unwrap_or(0) as i32).sum()
}

impl Canvas {
    pub(super) fn clear(&mut self, size: Size, background: Colour, depth: Depth) {
        self.columns = size.columns.into();
        self.depth = Some(depth);
        self.cells.clear();
        let blank = Cell { glyph: SPACE, style: Style { background, ..Style::default() } };
        self.cells.resize(self.columns * usize::from(size.rows), blank);
    }

    pub(super) fn rows(&self) -> std::slice::Chunks<'_, Cell> {
        self.cells.chunks(self.columns.max(1))
    }

    pub(super) fn columns(&self) -> usize {
        self.columns
    }

    pub(super) fn depth(&self) -> Depth {
        self.depth.unwrap_or(Depth::None)
    }

    /// Whether the two can be compared cell by cell.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.columns, self.cells.len(), self.depth)
            == (other.columns, other.cells.len(), other.depth)
    }

    pub(super) fn style_at(&self, x: i32, y: i32) -> Style {
        self.index(x, y).map_or(Style::default(), |index| self.cells[index].style)
    }

    pub(super) fn restyle(&mut self, change: impl Fn(Colour) -> Colour) {
        for Cell { style, .. } in &mut self.cells {
            (style.foreground, style.background) =
                (change(style.foreground), change(style.background));
        }
    }

    /// Draws a character, and returns the column after it.
    pub(super) fn put(&mut self, x: i32, y: i32, letter: char, mut style: Style) -> i32 {
        let Some(width) = letter.width().map(|width| width as i32) else { return x };
        if letter == ' ' && !style.reversed {
            // So that two blanks that look the same are the same.
            style = Style { background: style.background, ..Style::default() };
        }
        match (self.index(x, y), self.index(x + width - 1, y)) {
            (_, Some(before)) if width == 0 => self.combine(before, letter),
            (Some(first), Some(last)) => {
                self.split_wide_at(first);
                self.split_wide_at(last + 1);
                self.cells[first..=last].fill(Cell { glyph: NO_GLYPH, style });
                self.cells[first].glyph[0] = letter;
            }
            _ => {}
        }
        x + width
    }

    fn combine(&mut self, index: usize, mark: char) {
        let base = index - usize::from(self.cells[index].is_right_half());
        if let Some(free) = self.cells[base].glyph.iter_mut().find(|slot| **slot == '\0') {
            *free = mark;
        }
    }

    /// Blanks a wide character whose right half is at `index`: half of one cannot be shown.
    fn split_wide_at(&mut self, index: usize) {
        if self.cells.get(index).is_some_and(Cell::is_right_half) {
            self.cells[index - 1].glyph = SPACE;
            self.cells[index].glyph = SPACE;
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        Some(y * self.columns + x).filter(|&index| x < self.columns && index < self.cells.len())
    }
}
