//! The bytes that turn one canvas into another on a terminal.
//!
//! Changed cells are written grouped by style, since a colour costs more bytes than a jump.

use super::canvas::{Canvas, CanvasCell, Style};
use super::colour::Layer;
use super::csi;
use super::rect::Rect;
use crate::environment::ColourDepth;

const BEGIN_SYNCHRONIZED: &[u8] = b"\x1b[?2026h";
/// A move changes no more. It reaches the terminal in one piece, so it cannot be seen half drawn.
const MOST_CELLS_UNSYNCHRONIZED: usize = 32;
const END_SYNCHRONIZED: &[u8] = b"\x1b[?2026l";
/// The Windows console returns to the first column on a line feed.
const ONE_ROW_DOWN: &[u8] = if cfg!(windows) { b"\x1b[B" } else { b"\n" };

#[derive(Clone, Copy)]
struct Place {
    y: usize,
    x: usize,
}

/// A cell's style and index as one number, which sorts in the order of writing. Blanks go last
/// within their background, where they take whichever foreground is set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ChangedCell(u128);

impl ChangedCell {
    fn new(cell: &CanvasCell, index: usize) -> Self {
        let Style { background, foreground, bold, reversed } = cell.style;
        let mut order = u128::from(background.number()) << 1 | u128::from(cell.is_blank());
        order = order << 32 | u128::from(foreground.number());
        order = order << 2 | u128::from(bold) << 1 | u128::from(reversed);
        Self(order << 32 | index as u128)
    }

    fn index(self) -> usize {
        self.0 as u32 as usize
    }
}

struct Writer<'a> {
    out: &'a mut Vec<u8>,
    depth: ColourDepth,
    /// `None` where the terminal's state is not known.
    place: Option<Place>,
    style: Option<Style>,
}

/// Makes these areas of `shown` as they are in `wanted`, and appends the bytes that do the same.
pub fn paint(shown: &mut Canvas, wanted: &Canvas, areas: &[Rect], out: &mut Vec<u8>) {
    if !shown.is_like(wanted) {
        shown.forget(wanted);
    }
    let (cells, columns) = (wanted.cells(), wanted.columns());
    let mut changes = Vec::with_capacity(MOST_CELLS_UNSYNCHRONIZED);
    for &area in areas {
        shown.adopt(wanted, area, |index| {
            if !cells[index].is_right_half() {
                changes.push(ChangedCell::new(&cells[index], index));
            }
        });
    }
    if changes.is_empty() {
        return;
    }
    changes.sort_unstable();
    let mut writer = Writer { out, depth: wanted.depth(), place: None, style: None };
    let is_large = changes.len() > MOST_CELLS_UNSYNCHRONIZED;
    writer.out.extend(if is_large { BEGIN_SYNCHRONIZED } else { b"" });
    for index in changes.into_iter().map(ChangedCell::index) {
        let place = Place { y: index / columns, x: index % columns };
        writer.move_to(place);
        writer.take_style_of(&cells[index]);
        writer.write(&cells[index], place, columns);
    }
    writer.out.extend(if is_large { END_SYNCHRONIZED } else { b"" });
}

impl Writer<'_> {
    fn move_to(&mut self, to: Place) {
        let Some(from) = self.place.filter(|from| (from.y..=from.y + 1).contains(&to.y)) else {
            csi::begin(self.out, to.y + 1, b';');
            return csi::number(self.out, to.x + 1, b'H');
        };
        if to.y > from.y {
            self.out.extend(ONE_ROW_DOWN);
        }
        match to.x as isize - from.x as isize {
            back @ -4..=0 => self.out.extend(&b"\x08\x08\x08\x08"[..back.unsigned_abs()]),
            back @ ..0 => csi::begin(self.out, back.unsigned_abs(), b'D'),
            1 => self.out.extend(b"\x1b[C"),
            forward => csi::begin(self.out, forward.unsigned_abs(), b'C'),
        }
    }

    fn take_style_of(&mut self, cell: &CanvasCell) {
        let mut wanted = cell.style;
        if let Some(current) = self.style.filter(|_| cell.is_blank()) {
            wanted = Style { foreground: current.foreground, bold: current.bold, ..wanted };
        }
        if self.style == Some(wanted) {
            return;
        }
        self.out.extend(b"\x1b[");
        let same_attributes =
            |style: &Style| (style.bold, style.reversed) == (wanted.bold, wanted.reversed);
        let current = self.style.filter(same_attributes).unwrap_or_else(|| {
            self.out.extend(b"0;");
            self.out.extend(wanted.bold.then_some(b"1;").into_iter().flatten());
            self.out.extend(wanted.reversed.then_some(b"7;").into_iter().flatten());
            Style::default()
        });
        for (layer, from, to) in [
            (Layer::Foreground, current.foreground, wanted.foreground),
            (Layer::Background, current.background, wanted.background),
        ] {
            if from != to {
                to.select(layer, self.depth, self.out);
            }
        }
        self.out.pop();
        self.out.push(b'm');
        self.style = Some(wanted);
    }

    fn write(&mut self, cell: &CanvasCell, at: Place, columns: usize) {
        // Terminals disagree about other characters' widths, and about the last column.
        let is_narrow = cell.letters().all(|letter| matches!(letter, ' '..='~' | '─'..='▟'));
        self.place = (is_narrow && at.x + 1 < columns).then_some(Place { x: at.x + 1, ..at });
        for letter in cell.letters() {
            self.out.extend(letter.encode_utf8(&mut [0; 4]).bytes());
        }
    }
}
