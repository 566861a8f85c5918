//! A grid of cells to draw on. What falls outside it is dropped.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::colour::Colour;
use super::rect::Rect;
use crate::app::Size;
use crate::environment::ColourDepth;

/// A cell's colours and attributes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub background: Colour,
    pub foreground: Colour,
    pub bold: bool,
    /// Stands in for a background where there is no colour.
    pub reversed: bool,
}

/// One column of one row of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CanvasCell {
    /// A character and up to two marks that combine with it, padded with NUL. The right half of
    /// a wide character has none.
    pub glyph: [char; 3],
    pub style: Style,
}

const NO_GLYPH: [char; 3] = ['\0'; 3];
const UNKNOWN: [char; 3] = ['\x7f'; 3];
/// Not the upper half: in many fonts that leaves a line of background above it.
const LOWER_HALF: char = '▄';
const JOINER: char = '\u{200d}';
const SPACE: [char; 3] = [' ', '\0', '\0'];

impl CanvasCell {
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

    fn is_in_word(&self) -> bool {
        self.is_right_half()
            || self.glyph[0].is_alphanumeric()
            || "-+/:'!%，！".contains(self.glyph[0])
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.glyph.into_iter().take_while(|&letter| letter != '\0')
    }
}

/// What a whole terminal shows, or is to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Canvas {
    columns: usize,
    /// How its colours are to be written.
    depth: Option<ColourDepth>,
    cells: Vec<CanvasCell>,
    /// The part of it that is being drawn.
    pub clip: Rect,
}

/// In columns.
pub fn width_of(text: &str) -> i32 {
    text.width() as i32
}

impl Canvas {
    pub fn clear(&mut self, size: Size, background: Colour, depth: ColourDepth) {
        self.columns = size.columns.into();
        self.depth = Some(depth);
        self.clip = Rect { x: 0, y: 0, width: size.columns.into(), height: size.rows.into() };
        self.cells.clear();
        let blank = CanvasCell::new(' ', Style { background, ..Style::default() });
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
    pub fn cells(&self) -> &[CanvasCell] {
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

    /// `letter` is one column wide.
    pub fn fill(&mut self, area: Rect, letter: char, style: Style) {
        for span in self.spans(area.within(self.clip)) {
            self.split_wide_at(span.start);
            self.split_wide_at(span.end);
            self.cells[span].fill(CanvasCell::new(letter, style));
        }
    }

    /// Draws a character that is one column wide.
    pub fn put(&mut self, x: i32, y: i32, letter: char, style: Style) {
        if let Some(index) = self.index(x, y) {
            self.split_wide_at(index);
            self.split_wide_at(index + 1);
            self.cells[index] = CanvasCell::new(letter, style);
        }
    }

    /// Returns the column after it. Of emoji that are joined into one, only the first is drawn:
    /// terminals disagree about the width of the whole.
    pub fn put_grapheme(&mut self, x: i32, y: i32, grapheme: &str, style: Style) -> i32 {
        let width = width_of(grapheme).min(2);
        let mut letters = grapheme.chars().take_while(|&letter| letter != JOINER);
        if let (Some(first), Some(last), Some(base), 1..) =
            (self.index(x, y), self.index(x + width - 1, y), letters.next(), width)
        {
            self.put(x + width - 1, y, base, style);
            self.put(x, y, base, style);
            self.cells[first].glyph[1..]
                .iter_mut()
                .zip(letters)
                .for_each(|(slot, mark)| *slot = mark);
            self.cells[first + 1..=last].fill(CanvasCell { glyph: NO_GLYPH, style });
        }
        x + width
    }

    /// Colours an area whose `y` and `height` count half rows.
    pub fn fill_pixels(&mut self, area: Rect, colour: Colour) {
        let rows = area.covering_rows().within(self.clip);
        for (y, span) in (rows.y..).zip(self.spans(rows)) {
            self.split_wide_at(span.start);
            self.split_wide_at(span.end);
            for cell in &mut self.cells[span] {
                let Style { foreground, background, .. } = cell.style;
                let lower = if cell.glyph[0] == LOWER_HALF { foreground } else { background };
                let upper = if 2 * y >= area.y { colour } else { background };
                let lower = if 2 * y + 1 < area.bottom() { colour } else { lower };
                let style = Style { foreground: lower, background: upper, ..Style::default() };
                *cell = CanvasCell::new(if upper == lower { ' ' } else { LOWER_HALF }, style);
            }
        }
    }

    /// Blanks what would be left of the words that run across the sides of `area`.
    pub fn erase_words_across(&mut self, area: Rect) {
        for y in area.y..area.bottom() {
            for (edge, outward) in [(area.x, -1), (area.right() - 1, 1)] {
                let is_word = |x| self.index(x, y).filter(|&index| self.cells[index].is_in_word());
                let word: Vec<_> = (0..).map_while(|step| is_word(edge + step * outward)).collect();
                for index in word {
                    self.cells[index] = CanvasCell::new(' ', self.cells[index].style);
                }
            }
        }
    }

    /// Blanks a wide character whose right half is at `index`: half of one cannot be shown.
    #[inline]
    fn split_wide_at(&mut self, index: usize) {
        if self.cells.get(index).is_some_and(CanvasCell::is_right_half) {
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

    #[inline]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = self.clip.overlaps(Rect { x, y, width: 1, height: 1 });
        is_inside.then(|| y as usize * self.columns + x as usize)
    }
}
