//! One block, in each size and theme. A block is coloured spaces, because block characters are
//! double width in many East Asian terminals.

use crate::view::canvas::Style;
use crate::view::colour::Colour;
use crate::view::frame::Frame;
use crate::view::rect::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Single,
    Double,
}

/// The characters of a block at single size, and of its two rows at double size.
pub struct Face(pub &'static str, pub [&'static str; 2]);

pub const SOLID: Face = Face("[]", ["[##]", "[##]"]);
pub const RUBBLE: Face = Face("##", ["%%%%", "%%%%"]);
pub const FLASH: Face = Face("==", ["====", "===="]);
pub const GHOST: Face = Face("[]", ["┌──┐", "└──┘"]);
/// Where blocks are brackets themselves.
pub const FAINT_GHOST: Face = Face("::", ["::::", "::::"]);
pub const EMPTY: Face = Face(" .", ["    ", "   ."]);
pub const MIST: Face = Face(" ~", ["~   ", "  ~ "]);
pub const RAIN: Face = Face(" |", ["   |", "   |"]);
pub const BLANK: Face = Face("  ", ["    ", "    "]);

impl Scale {
    pub fn height(self) -> i32 {
        match self {
            Self::Single => 1,
            Self::Double => 2,
        }
    }

    pub fn width(self) -> i32 {
        2 * self.height()
    }
}

pub fn stamp(frame: &mut Frame, place: Rect, face: &Face, foreground: Colour, background: Colour) {
    let rows = if place.height == 1 { std::slice::from_ref(&face.0) } else { &face.1 };
    let style = Style { foreground, background, ..Style::default() };
    for (y, row) in (place.y..).zip(rows) {
        row.chars().fold(place.x, |x, letter| frame.put(x, y, letter, style));
    }
}

pub fn block(frame: &mut Frame, place: Rect, colour: Colour) {
    faced_block(frame, place, &SOLID, colour);
}

/// `face` shows only where blocks are lettered.
pub fn faced_block(frame: &mut Frame, place: Rect, face: &Face, colour: Colour) {
    let palette = frame.palette;
    if palette.lettered_blocks {
        return stamp(frame, place, face, colour, frame.background_at(place));
    }
    frame.fill(place, colour);
    if place.height > 1 {
        frame.fill(place.last_row(), palette.shaded(colour, 11));
        frame.fill(place.columns(place.width - 1, 1), palette.shaded(colour, 18));
    }
}
