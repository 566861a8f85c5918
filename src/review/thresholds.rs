//! Every figure that decides whether a placement is shown as a mistake.

use super::danger::Load;

// Judging.

/// Two searches of one position differ by less.
pub const SMALLEST_LOSS: Load = Load::tenths(3);
/// Up to this loss, a gap that the player soon slid a piece into was a plan and not a repair.
pub const SMALLEST_LOSS_OF_A_TUCK: Load = Load::tenths(7);
/// Up to this loss, the stack's shape is a matter of taste.
pub const SMALLEST_LOSS_OF_SHAPE: Load = Load::tenths(25);
/// In rows, over all the steps between columns. With no more than this extra, a top looks as even.
pub const NOTICEABLE_BUMPS: i32 = 2;
/// In rows. Only an I fills such a gap.
pub const DEEP_GAP: usize = 3;
/// In pieces. A DT cannon takes three bags to build and fire.
pub const LONGEST_PLAN: usize = 21;
/// An all clear of four lines takes ten pieces.
pub const ALL_CLEAR_PIECES: usize = 10;
/// A gap that a piece is slid into within so many was left for that piece.
pub const LONGEST_WAIT_FOR_A_TUCK: usize = 3;

// Choosing.

/// A stack this low is as good as any.
pub const COMFORTABLE: Load = Load::tenths(80);
/// The graph turns from green to yellow here.
pub const WORRYING: Load = Load::tenths(145);
/// The graph turns red here.
pub const DIRE: Load = Load::tenths(210);
/// A dig starts in the red. Up to this much above a round's first load, it can still turn.
pub const LEEWAY_AT_THE_START: Load = Load::tenths(40);
/// From here, a round can hardly be saved.
pub const LOST: Load = Load::tenths(265);
/// Placements this close together are taken for one mistake.
pub const SAME_MISTAKE_PIECES: usize = 2;
pub const MOST_MISTAKES: usize = 3;
/// What follows a turning point is mostly the same trouble.
pub const MOST_AFTER_A_TURNING_POINT: usize = 1;
