//! An area of the screen, in cells. It may reach past the edges.

/// A corner and a size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// An area of that size in the middle of this one.
    pub fn centred(self, width: i32, height: i32) -> Self {
        self.part((self.width - width) / 2, (self.height - height) / 2, width, height)
    }

    /// `x` and `y` count from this one's corner.
    pub fn part(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, width, height }
    }

    /// `y` counts from its top.
    pub fn row(self, y: i32) -> Self {
        self.part(0, y, self.width, 1)
    }

    pub fn last_row(self) -> Self {
        self.row(self.height - 1)
    }

    /// `width` of its columns, from the `x`th.
    pub fn columns(self, x: i32, width: i32) -> Self {
        self.part(x, 0, width, self.height)
    }

    /// The smallest that holds both.
    pub fn joined(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Self { x, y, width: right - x, height: bottom - y }
    }

    /// What is in both. Its width or height is not positive if that is nothing.
    pub fn within(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self { x, y, width: right - x, height: bottom - y }
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The same area in pixels, which are one column wide and half a row high.
    pub fn in_pixels(self) -> Self {
        Self { y: 2 * self.y, height: 2 * self.height, ..self }
    }

    /// The rows that an area in pixels touches.
    pub fn covering_rows(self) -> Self {
        let y = self.y.div_euclid(2);
        Self { y, height: (self.bottom() + 1).div_euclid(2) - y, ..self }
    }

    /// What is left without so many rows at the top.
    pub fn below(self, rows: i32) -> Self {
        self.part(0, rows, self.width, self.height - rows)
    }

    /// Takes so many rows off the bottom, and returns them.
    pub fn take_bottom(&mut self, rows: i32) -> Self {
        self.height -= rows;
        self.part(0, self.height, self.width, rows)
    }

    /// Takes so many columns off the left, and returns them.
    pub fn take_left(&mut self, columns: i32) -> Self {
        let left = self.columns(0, columns);
        *self = self.columns(columns, self.width - columns);
        left
    }

    /// The column after its last.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The row after its last.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Without so many columns at each side, and rows at the top and the bottom. Negative numbers grow it.
    pub fn inset(self, sides: i32, ends: i32) -> Self {
        self.part(sides, ends, self.width - 2 * sides, self.height - 2 * ends)
    }
}
