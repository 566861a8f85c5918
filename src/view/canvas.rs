//! A grid of cells to draw on. What falls outside it is dropped.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::colour::Colour;
use super::rect::Rect;
use crate::app::Size;
use crate::environment::ColourDepth;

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
const UNKNOWN: [char; 3] = ['\x7f'; 3];
const SPACE: [char; 3] = [' ', '\0', '\0'];

impl Cell {
    fn new(letter: char, mut style: Style) -> Self {
        if letter == ' ' && !style.reversed {
            // So that two blanks that look the same are the same.
            style = Style { background: style.background, ..Style::default() };
        }
        Self { glyph: [letter, '\0', '\0'], style }
    }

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
    depth: Option<ColourDepth>,
    cells: Vec<Cell>,
    /// The part of it that is being drawn.
    pub clip: Rect,
}

/// In columns. Control characters have none, and are never drawn.
pub fn width_of(text: &str) -> i32 {
    text.chars().map(|letter| letter.width().unwrap_or(0) as i32).sum()
}

impl Canvas {
    pub fn clear(&mut self, size: Size, background: Colour, depth: ColourDepth) {
        self.columns = size.columns.into();
        self.depth = Some(depth);
        self.clip = Rect { x: 0, y: 0, width: size.columns.into(), height: size.rows.into() };
        self.cells.clear();
        let blank = Cell::new(' ', Style { background, ..Style::default() });
        self.cells.resize(self.columns * usize::from(size.rows), blank);
    }

    /// Whatever its cells were, none of them now matches one that was drawn.
    pub fn forget(&mut self, like: &Self) {
        self.clone_from(like);
        self.cells.iter_mut().for_each(|cell| cell.glyph = UNKNOWN);
    }

    /// Copies an area of a canvas like this one, and reports the index of each cell that changes.
    pub fn adopt(&mut self, other: &Self, area: Rect, mut changed: impl FnMut(usize)) {
        for index in self.spans(area).flatten() {
            if self.cells[index] != other.cells[index] {
                self.cells[index] = other.cells[index];
                changed(index);
            }
        }
    }

    /// Row after row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn depth(&self) -> ColourDepth {
        self.depth.unwrap_or(ColourDepth::None)
    }

    /// Whether the two can be compared cell by cell.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.columns, self.cells.len(), self.depth)
            == (other.columns, other.cells.len(), other.depth)
    }

    pub fn style_at(&self, x: i32, y: i32) -> Style {
        self.index(x, y).map_or(Style::default(), |index| self.cells[index].style)
    }

    pub fn restyle(&mut self, change: impl Fn(Colour) -> Colour) {
        for Cell { style, .. } in &mut self.cells {
            (style.foreground, style.background) =
                (change(style.foreground), change(style.background));
        }
    }

    /// `letter` is one column wide.
    pub fn fill(&mut self, area: Rect, letter: char, style: Style) {
        for span in self.spans(area.within(self.clip)) {
            self.split_wide_at(span.start);
            self.split_wide_at(span.end);
            self.cells[span].fill(Cell::new(letter, style));
        }
    }

    /// Draws a character, and returns the column after it.
    pub fn put(&mut self, x: i32, y: i32, letter: char, style: Style) -> i32 {
        let Some(width) = letter.width().map(|width| width as i32) else { return x };

        match (self.index(x, y), self.index(x + width - 1, y)) {
            (_, Some(before)) if width == 0 => self.combine(before, letter),
            (Some(first), Some(last)) => {
                self.split_wide_at(first);
                self.split_wide_at(last + 1);
                self.cells[last] = Cell { glyph: NO_GLYPH, style };
                self.cells[first] = Cell::new(letter, style);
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

    /// The indices of an area's cells, row by row. It lies inside the canvas.
    fn spans(&self, area: Rect) -> impl Iterator<Item = Range<usize>> + use<> {
        let columns = self.columns;
        let rows = area.y..if area.width > 0 { area.bottom() } else { area.y };
        rows.map(move |y| {
            let start = y as usize * columns + area.x as usize;
            start..start + area.width as usize
        })
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = self.clip.overlaps(Rect { x, y, width: 1, height: 1 });
        is_inside.then(|| y as usize * self.columns + x as usize)
    }
}
