//! What a person can see of a board. The renderer draws this, and the computer plays from it.

use crate::rules::{
    ActivePiece, BoardSetup, Cell, End, Grid, Micros, Piece, PieceKind, QUEUE_LENGTH, RecentEvents,
    Rows, Skill, Stats, StatusEffects, Streak, Timed, VISIBLE_HEIGHT, Well,
};

/// A stack this close to the top is in danger.
const DANGER_HEIGHT: usize = VISIBLE_HEIGHT - 4;

/// What a player can see of one board at one instant. The view and the bot get nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub setup: BoardSetup,
    pub now: Micros,
    pub well: Well,
    /// The cells of the stack that cannot be seen. They stay in `well`: the computer remembers them.
    pub faded: Grid,
    /// The cells that fade next, and when.
    pub fades_next: Option<Timed<Grid>>,
    /// The rows of a long dig that have yet to enter the well.
    pub rows_below: u16,
    /// The piece in play. There is none between two pieces, or after the end.
    pub active: Option<ActivePiece>,
    pub ghost: Option<Piece>,
    /// Complete rows, still in the well while they flash.
    pub flashing: Rows,
    /// The rows that a heart is taking away.
    pub sweeping: Rows,
    /// The blocks that are slipping into holes.
    pub slipping: Option<[Cell; 4]>,
    pub hearts: u8,
    /// Pieces have locked, and help has stopped for want of a key.
    pub is_idle: bool,
    /// The coming pieces, as far as the mode and Fog show them.
    pub queue: [Option<PieceKind>; QUEUE_LENGTH],
    /// In a puzzle, how many pieces are in the queue, shown or not.
    pub pieces_left: Option<usize>,
    pub held: Option<PieceKind>,
    pub can_hold: bool,
    /// How long a piece takes to fall a row by gravity alone: [`Micros::MAX`] while nothing falls.
    pub row_time: Micros,
    /// A hard drop before this time is ignored.
    pub hard_drop_from: Micros,
    pub stats: Stats,
    pub streak: Streak,
    pub waiting_garbage: u32,
    pub next_skill: Option<Skill>,
    pub skills_ready: usize,
    pub lines_to_skill: Option<u32>,
    pub status: StatusEffects,
    /// The lines that the flood sends next, and when.
    pub next_flood: Option<Timed<u8>>,
    pub is_knocked_out: bool,
    /// While the partner is knocked out, the lines that bring them back.
    pub lines_to_rescue: Option<u32>,
    pub recent: RecentEvents,
    pub end: Option<End>,
}

impl Snapshot {
    /// The piece in play.
    pub fn piece(&self) -> Option<Piece> {
        self.active.map(|active| active.piece)
    }

    /// In a puzzle, all the pieces that have yet to come. The held one is not among them.
    pub fn puzzle_queue(&self) -> Option<&[PieceKind]> {
        let all = self.setup.mode.puzzle.as_ref()?.queue.pieces();
        all.get(all.len() - self.pieces_left?..)
    }

    /// In a dig, the rows of garbage that are left, in the well or below it.
    pub fn rows_to_dig(&self) -> u32 {
        self.well.garbage_rows().count() as u32 + u32::from(self.rows_below)
    }

    /// Whether a partner in co-op should clear lines at once.
    pub fn needs_help(&self) -> bool {
        self.setup.mode.is_cooperative() && (self.is_knocked_out || self.in_danger())
    }

    /// Whether the stack, with the garbage that waits, is close to the top.
    pub fn in_danger(&self) -> bool {
        let height = self.well.grid().height() + self.waiting_garbage as usize;
        self.end.is_none() && !self.is_knocked_out && height >= DANGER_HEIGHT
    }
}
