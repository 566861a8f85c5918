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

    pub fn holds(self, other: Self) -> bool {
        self.columns >= other.columns && self.rows >= other.rows
    }

    /// The part of the window that a menu takes.
    pub fn menu(self) -> Self {
        self.at_most(Self::USUAL)
    }

    /// The part of the window that a table or a chart takes.
    pub fn page(self) -> Self {
        let is_large = self.holds(Self { columns: 110, rows: 36 });
        self.at_most(if is_large {
            Self { columns: 104, rows: 44 }
        } else {
            Self { columns: 80, rows: 28 }
        })
    }

    fn at_most(self, most: Self) -> Self {
        Self { columns: self.columns.min(most.columns), rows: self.rows.min(most.rows) }
    }
}
