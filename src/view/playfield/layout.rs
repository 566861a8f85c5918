//! Where the wells and panels go.

use super::Scale;
use crate::rules::{Cell, Player, VISIBLE_HEIGHT, WIDTH};
use crate::view::rect::Rect;

/// Row 21 shows above the open top of the well.
pub const SHOWN_ROWS: i32 = VISIBLE_HEIGHT as i32 + 1;
/// The names, the floor and the keys.
const OTHER_ROWS: i32 = 3;

pub struct FieldLayout {
    pub area: Rect,
    scale: Scale,
    is_duel: bool,
}

/// One player's part of the screen.
pub struct Half {
    pub player: Player,
    pub scale: Scale,
    /// The cells of the well, row 21 included, without walls or floor.
    pub well: Rect,
    pub panel: Rect,
    /// The bottom row.
    pub keys: Rect,
}

impl Scale {
    fn half_width(self) -> i32 {
        match self {
            Self::Single => 40,
            Self::Double => 66,
        }
    }

    fn arena_height(self) -> i32 {
        SHOWN_ROWS * self.height() + OTHER_ROWS
    }
}

impl FieldLayout {
    pub fn new(screen: Rect, is_duel: bool) -> Self {
        let width = |scale: Scale| match scale {
            Scale::Double if !is_duel => 84,
            _ => 2 * scale.half_width(),
        };
        let is_roomy =
            screen.width >= width(Scale::Double) && screen.height >= Scale::Double.arena_height();
        let scale = if is_roomy { Scale::Double } else { Scale::Single };
        Self { area: screen.centred(width(scale), scale.arena_height()), scale, is_duel }
    }

    pub fn half(&self, player: Player) -> Half {
        let (scale, area) = (self.scale, self.area);
        let own = area.columns(scale.half_width() * player as i32, scale.half_width());
        let width = WIDTH as i32 * scale.width();
        let left = if self.is_duel { own.x + 4 } else { area.centred(width, 0).x };
        let well = Rect { x: left, y: area.y + 1, width, height: SHOWN_ROWS * scale.height() };
        let panel = well.part(
            width + 2 + (scale.height() - 1),
            0,
            scale.half_width() - width - 7 - (scale.height() - 1),
            well.height + 1,
        );
        Half { player, scale, well, panel, keys: if self.is_duel { own } else { area }.last_row() }
    }

    /// The stretch of the top row that lies between the two names, or before the only one.
    pub fn headline(&self) -> Rect {
        let first = self.half(Player::One).nameplate();
        if self.is_duel {
            first.columns(first.width, self.scale.half_width() - first.width)
        } else {
            self.area.part(0, 0, first.x - self.area.x, 1)
        }
    }
}

impl Half {
    /// Where a cell of the well is, if it shows.
    pub fn place(&self, cell: Cell) -> Option<Rect> {
        let (width, height) = (self.scale.width(), self.scale.height());
        let row = SHOWN_ROWS - 1 - i32::from(cell.y);
        (row >= 0).then(|| self.well.part(i32::from(cell.x) * width, row * height, width, height))
    }

    /// The well below its open top.
    pub fn shaft(&self) -> Rect {
        let top = self.scale.height();
        self.well.part(0, top, self.well.width, self.well.height - top)
    }

    pub fn floor(&self) -> Rect {
        self.well.row(self.well.height)
    }

    /// The column beside the left wall, where waiting garbage shows.
    pub fn meter(&self) -> Rect {
        self.shaft().columns(-1 - self.scale.height(), self.scale.height())
    }

    pub fn nameplate(&self) -> Rect {
        self.well.row(-1)
    }
}
