//! The size of the terminal, and of the pages in it.

/// In cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: u16,
    pub rows: u16,
}

impl Size {
    pub const SMALLEST: Self = Self { columns: 60, rows: 16 };
    /// For the wells, where half blocks cannot be used.
    pub const SMALLEST_IN_WHOLE_BLOCKS: Self = Self { columns: 72, rows: 23 };
    pub const USUAL: Self = Self { columns: 80, rows: 24 };
    /// From here the blocks are larger than usual.
    const LARGE: Self = Self { columns: 106, rows: 35 };
    const LARGE_PAGE: Self = Self { columns: 100, rows: 32 };

    /// Whether the other fits inside it.
    pub fn holds(self, other: Self) -> bool {
        self.columns >= other.columns && self.rows >= other.rows
    }

    /// Whether there is room for larger pages, and for a free row between the rows of a menu.
    pub fn is_large(self) -> bool {
        self.holds(Self::LARGE)
    }

    /// The part of the window that every screen without wells takes.
    pub fn page(self) -> Self {
        self.at_most(if self.is_large() { Self::LARGE_PAGE } else { Self::USUAL })
    }

    fn at_most(self, most: Self) -> Self {
        Self { columns: self.columns.min(most.columns), rows: self.rows.min(most.rows) }
    }
}
