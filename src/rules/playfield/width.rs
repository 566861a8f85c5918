//! How many of a well's columns are open.

use std::ops::{Range, RangeInclusive};

/// The columns of a well, with those that a narrow one has walled off.
pub const WIDTH: usize = 10;

/// The open columns, as a row's bits. They lie in the middle, and the rest of the well is wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Width(u16);

impl Width {
    pub const FULL: Self = Self((1 << WIDTH) - 1);
    /// A flat I needs four.
    pub const COUNTS: RangeInclusive<u32> = 4..=WIDTH as u32;

    /// Of an odd number of wall columns, the right side has more.
    pub fn new(count: u32) -> Option<Self> {
        if !Self::COUNTS.contains(&count) {
            return None;
        }
        let first = (WIDTH as u32 - count) / 2;
        Some(Self(((1 << count) - 1) << first))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn columns(self) -> Range<usize> {
        self.0.trailing_zeros() as usize..(u16::BITS - self.0.leading_zeros()) as usize
    }

    pub fn is_wall(self, x: i8) -> bool {
        !self.columns().contains(&(x as usize))
    }

    /// A complete row, as a [`Grid`](super::Grid) holds it.
    pub const fn full_row(self) -> u16 {
        self.0
    }
}
