//! Where the wells and panels go. Player 2's side mirrors player 1's, so the middle is shared.

use crate::rules::{Cell, Piece, Player, VISIBLE_HEIGHT, WIDTH, Width};
use crate::view::frame::Frame;
use crate::view::lettering;
use crate::view::rect::Rect;

/// Row 21 shows above the open top of the well.
pub const SHOWN_ROWS: i32 = VISIBLE_HEIGHT as i32 + 1;

/// `0:00.0` in large digits, in blocks.
const WIDEST_CLOCK: i32 = 19;

/// The names, the floor and the keys.
const OTHER_ROWS: i32 = 3;

/// The side of a block in pixels: 2 is the normal size, and an odd one needs half blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(pub i32);

/// The part of the screen that a round takes.
pub struct FieldLayout {
    pub area: Rect,
    pub scale: Scale,
    pub is_for_two: bool,
    /// The rows that a large clock takes in the middle, with the gap below it.
    pub clock_rows: i32,
}

/// One player's part of the screen.
pub struct PlayerLayout {
    pub player: Player,
    pub scale: Scale,
    /// All of it, from the top row to the keys.
    pub area: Rect,
    /// The cells of the well, row 21 included, without walls or floor.
    pub well: Rect,
    pub panel: Rect,
    pub nameplate: Rect,
    /// The column outside the well, where waiting garbage shows.
    pub meter: Rect,
}

impl Scale {
    pub const HALF: Self = Self(1);
    pub const NORMAL: Self = Self(2);

    /// Whether a block takes whole rows of the terminal.
    pub fn is_whole(self) -> bool {
        self.0 % 2 == 0
    }

    /// An odd size needs half blocks.
    pub fn suits(self, frame: &Frame) -> bool {
        self.is_whole() || frame.context.has_half_blocks()
    }

    /// The rows that so many blocks take.
    pub fn rows(self, blocks: i32) -> i32 {
        (blocks * self.0 + 1) / 2
    }

    fn well_width(self) -> i32 {
        WIDTH as i32 * self.0
    }

    fn side_width(self) -> i32 {
        (13 * self.0 + 14).max(36)
    }

    /// At half size the panel is taller than the well.
    fn height(self) -> i32 {
        let panel_overhang = if self == Self::HALF { 3 } else { 0 };
        self.rows(SHOWN_ROWS) + OTHER_ROWS + panel_overhang
    }

    fn fits(self, screen: Rect, is_for_two: bool) -> bool {
        if self == Self::NORMAL {
            // A little less will do, rather than half the size.
            return screen.width >= 72 && screen.height >= self.height() - 1;
        }
        let for_two = 2 * self.side_width();
        let width = if is_for_two { for_two } else { for_two - self.well_width() - 4 };
        screen.width >= width && screen.height >= self.height()
    }
}

impl FieldLayout {
    /// With the largest blocks that fit.
    pub fn new(frame: &Frame, is_for_two: bool) -> Self {
        let screen = frame.whole();
        let fitting = (2..).map(Scale).take_while(|scale| scale.fits(screen, is_for_two));
        let scale = fitting.filter(|scale| scale.suits(frame)).last().unwrap_or(Scale::HALF);
        let width = (2 * scale.side_width()).min(screen.width);
        let height = scale.height().min(screen.height);
        let area = screen.centred(width, height);
        Self { area, scale, is_for_two, clock_rows: 0 }
    }

    /// The same, with room for a clock in large digits.
    pub fn with_large_clock(self, frame: &Frame) -> Self {
        let size = self.clock_size();
        let is_in_pixels = size % 2 == 0 || frame.context.has_half_blocks();
        let digit_rows =
            if is_in_pixels { Scale(size).rows(lettering::HEIGHT) } else { lettering::HEIGHT };
        Self { clock_rows: digit_rows + 1, ..self }
    }

    /// The side of one block of the large clock's digits, in pixels.
    pub fn clock_size(&self) -> i32 {
        (self.scale.0 / 2).min(self.middle().width / WIDEST_CLOCK).max(1)
    }

    /// Where a player's well and panel go.
    pub fn of(&self, player: Player) -> PlayerLayout {
        let scale = self.scale;
        let area = self.area;
        let width = self.scale.well_width();
        let side_width = if self.is_for_two { area.width / 2 } else { scale.side_width() };
        let margin = if side_width < 40 { 2 } else { 4 };
        let left = if self.is_for_two { margin } else { (area.width - width) / 2 };
        let is_mirrored = self.is_for_two && player == Player::Two;
        let placed = |rect: Rect| {
            if is_mirrored {
                Rect { x: area.x + area.right() - rect.right(), ..rect }
            } else {
                rect
            }
        };
        let rows = scale.rows(SHOWN_ROWS);
        let well = area.part(left, area.height - 2 - rows, width, rows);
        let panel =
            area.part(left + width + 2, 1, side_width - margin - width - 3, area.height - 2);
        let panel = if self.is_for_two { panel.below(self.clock_rows) } else { panel };
        let meter_width = (scale.0 / 2).clamp(1, margin - 1);
        let mut nameplate = Rect { y: area.y.max(well.y - 1), ..well.row(0) };
        if scale == Scale::HALF {
            nameplate = nameplate.columns(-2, width + 3);
        }
        PlayerLayout {
            player,
            scale,
            area: if self.is_for_two { placed(area.columns(0, side_width)) } else { area },
            well: placed(well),
            panel: placed(panel.within(area)),
            nameplate: placed(nameplate),
            meter: placed(well.columns(-1 - meter_width, meter_width)),
        }
    }

    /// What belongs to neither player: the columns between the wells, or left of the only one.
    pub fn middle(&self) -> Rect {
        let before_well = self.of(Player::One).well.x - self.area.x;
        if self.is_for_two {
            self.area.inset(before_well + self.scale.well_width() + 1, 0)
        } else {
            self.area.columns(0, before_well - 3)
        }
    }
}

impl PlayerLayout {
    /// Where a cell of the well is, in pixels, if it shows.
    pub fn place(&self, cell: Cell) -> Option<Rect> {
        let size = self.scale.0;
        let well = self.well.in_pixels();
        let x = i32::from(cell.x);
        let y = i32::from(cell.y);
        if y >= SHOWN_ROWS {
            return None;
        }
        Some(well.part(x * size, well.height - (y + 1) * size, size, size))
    }

    /// Where the cells of a piece are, of those that show.
    pub fn places(&self, piece: Piece) -> Vec<Rect> {
        piece.cells().into_iter().filter_map(|cell| self.place(cell)).collect()
    }

    /// Every cell of the well that shows, with its place.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Rect)> {
        let row = |y| (0..WIDTH as i8).map(move |x| Cell { x, y });
        (0..SHOWN_ROWS as i8).flat_map(row).filter_map(|cell| Some((cell, self.place(cell)?)))
    }

    /// The well below its open top.
    pub fn shaft(&self) -> Rect {
        self.well.below(self.scale.rows(1))
    }

    /// The shaft without the walls of a narrow well.
    pub fn between_walls(&self, width: Width) -> Rect {
        let size = self.scale.0;
        self.shaft().columns(width.columns().start as i32 * size, width.count() as i32 * size)
    }

    /// The row below the well.
    pub fn floor(&self) -> Rect {
        self.well.row(self.well.height)
    }
}
