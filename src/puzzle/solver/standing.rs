//! A stack on its way to a goal, and how far from it the stack is at least.

use crate::rules::{Grid, Piece, PuzzleGoal, Rows, Spin, Streak, WIDTH};

/// What the pieces so far have made of a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub grid: Grid,
    /// When digging, bit `y` is set while row `y` holds a cell of the starting stack.
    pub rows_to_dig: u32,
    /// How many have been cleared.
    pub lines: u32,
}

impl Standing {
    /// Locks a piece, and returns how many lines it clears.
    pub fn lock(&mut self, piece: Piece) -> u8 {
        let rows = self.grid.settle(piece);
        if !rows.is_empty() {
            self.grid.remove(rows);
            self.rows_to_dig = without(self.rows_to_dig, rows);
            self.lines += u32::from(rows.count());
        }
        rows.count()
    }

    /// Whether the lock that led here, with so many lines and this spin, reached the goal.
    pub fn reaches(&self, goal: PuzzleGoal, lines: u8, spin: Spin) -> bool {
        if lines == 0 {
            return false;
        }
        let clear = Streak::default().extend(lines, spin, self.grid == Grid::EMPTY);
        goal.is_reached(&clear, self.lines, self.rows_to_dig == 0)
    }

    /// The cells that have yet to be filled, at least. `None` if so many pieces cannot reach the
    /// goal. For an all clear, exactly that many have to do it.
    pub fn cells_needed(&self, goal: PuzzleGoal, pieces: u32) -> Option<u32> {
        let rows = &self.grid.0[..self.grid.height()];
        let needed = match goal {
            PuzzleGoal::AllClear if can_clear_all(rows, pieces) => 4 * pieces,
            PuzzleGoal::AllClear => return None,
            PuzzleGoal::TSpinSingle => emptiness_of_fullest(rows, 1),
            PuzzleGoal::TSpinDouble => emptiness_of_fullest(rows, 2),
            PuzzleGoal::TSpinTriple => emptiness_of_adjacent(rows, 3),
            PuzzleGoal::FourLines => emptiness_of_adjacent(rows, 4),
            PuzzleGoal::Lines(lines) => {
                emptiness_of_fullest(rows, lines.saturating_sub(self.lines))
            }
            PuzzleGoal::Dig => {
                let to_dig =
                    rows.iter().enumerate().filter(|(y, _)| self.rows_to_dig >> y & 1 == 1);
                to_dig.map(|(_, &row)| empty_cells(row)).sum()
            }
        };
        if needed <= 4 * pieces { Some(needed) } else { None }
    }

    /// The empty cells that have a filled one somewhere above.
    pub fn holes(&self) -> u32 {
        let mut covered = 0;
        let mut holes = 0;
        for &row in self.grid.0[..self.grid.height()].iter().rev() {
            holes += (covered & !row).count_ones();
            covered |= row;
        }
        holes
    }

    /// No piece of an all clear with exactly so many pieces has a cell in this row or above.
    pub fn all_clear_ceiling(&self, pieces: u32) -> i8 {
        let rows = &self.grid.0[..self.grid.height()];
        let empty_rows = rows.iter().filter(|&&row| row == 0).count() as u32;
        let lines = (filled_cells(rows) + 4 * pieces) / WIDTH as u32;
        i8::try_from(lines + empty_rows).unwrap_or(i8::MAX)
    }
}

fn can_clear_all(rows: &[u16], pieces: u32) -> bool {
    let cells = filled_cells(rows) + 4 * pieces;
    let lines = (cells / WIDTH as u32) as usize;
    let used_rows = rows.iter().filter(|&&row| row != 0).count();
    if !cells.is_multiple_of(WIDTH as u32) || used_rows > lines {
        return false;
    }
    if used_rows < lines {
        return true;
    }
    // No piece can lie across two columns that have no row in which both are empty, whatever
    // lines are cleared first. So whole pieces have to fill what is left of such a wall.
    let used = || rows.iter().filter(|&&row| row != 0);
    let mut walls = used().fold(Grid::FULL_ROW >> 1, |walls, row| walls & (row | row >> 1));
    while walls != 0 {
        let left_of_wall = walls ^ (walls - 1);
        let empty: u32 = used().map(|row| (!row & left_of_wall).count_ones()).sum();
        if !empty.is_multiple_of(4) {
            return false;
        }
        walls &= walls - 1;
    }
    true
}

/// The empty cells in the `count` fullest rows, counting the empty rows above.
fn emptiness_of_fullest(rows: &[u16], mut count: u32) -> u32 {
    let mut rows_by_emptiness = [0; WIDTH + 1];
    for &row in rows {
        rows_by_emptiness[empty_cells(row) as usize] += 1;
    }
    rows_by_emptiness[WIDTH] = count;
    let mut total = 0;
    for (emptiness, rows) in (0..).zip(rows_by_emptiness) {
        let taken = count.min(rows);
        total += taken * emptiness;
        count -= taken;
    }
    total
}

/// The fewest empty cells in `count` adjacent rows. Rows that become adjacent cost no less,
/// since those between them have to be filled too.
fn emptiness_of_adjacent(rows: &[u16], count: usize) -> u32 {
    let mut most_filled = 0;
    for first in 0..rows.len() {
        let end = rows.len().min(first + count);
        most_filled = most_filled.max(filled_cells(&rows[first..end]));
    }
    (count * WIDTH) as u32 - most_filled
}

fn filled_cells(rows: &[u16]) -> u32 {
    rows.iter().map(|row| row.count_ones()).sum()
}

fn empty_cells(row: u16) -> u32 {
    WIDTH as u32 - row.count_ones()
}

/// A set of rows as bits, after `cleared` have gone and those above have come down.
fn without(set: u32, cleared: Rows) -> u32 {
    let mut result = 0;
    let kept = (0..u32::BITS as usize).filter(|&y| !cleared.contains(y));
    for (new_y, y) in kept.enumerate() {
        result |= (set >> y & 1) << new_y;
    }
    result
}
