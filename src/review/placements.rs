//! One player's round, piece by piece.

use super::keys::{KeyLog, PieceKeys};
use super::stack::holes_made_by;
use crate::moves::{Move, Placement};
use crate::replay::Replay;
use crate::rules::{Board, Clear, Entry, Event, Grid, Micros, Player, Snapshot, Spin, Timed};

/// A move, and the board as its piece appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub before: Snapshot,
    pub played: Move,
}

impl Step {
    /// The piece's number, counted from 1.
    pub fn piece(&self) -> u32 {
        self.before.stats.pieces + 1
    }

    /// The stack once the move's lines have gone, and before any garbage rises.
    pub(super) fn grid_after(&self) -> Grid {
        self.before.grid_after(self.played.placement.piece())
    }

    /// The cells that the move covers, in the rows as they are before its lines go.
    pub(super) fn new_holes(&self) -> Grid {
        holes_made_by(self.played.placement.piece(), *self.before.well.grid())
    }
}

/// One piece, from its appearance to its lock.
pub struct PlacedPiece {
    /// As the piece appeared.
    pub board: Board,
    pub step: Step,
    pub clear: Clear,
    pub keys: PieceKeys,
    /// The rows of garbage that rose after it.
    pub garbage_rows: u32,
    /// Help let its blocks slip into holes.
    pub came_apart: bool,
}

impl PlacedPiece {
    pub fn clears_by_spin(&self) -> bool {
        self.clear.spin == Spin::Full && self.clear.lines > 0
    }
}

/// The pieces that the player locked. One that was dropped before it could be seen is left out.
pub fn placed_pieces(replay: &Replay, player: Player) -> impl Iterator<Item = PlacedPiece> {
    let mut board = replay.header.setup.boards()[player].take();
    let mut entries = replay.recording.journals[player].iter().peekable();
    let mut keys = KeyLog::default();
    std::iter::from_fn(move || {
        let board = board.as_mut()?;
        let repeat_delay = Micros::from_millis(board.setup().handling.repeat_delay_ms.into());
        let mut appeared: Option<(Board, Snapshot)> = None;
        let mut holds = false;
        let mut came_apart = false;
        loop {
            if appeared.is_none() {
                let snapshot = board.snapshot();
                if snapshot.active.is_some() {
                    appeared = Some((board.clone(), snapshot));
                }
            }
            if appeared.is_some() {
                keys.note_piece_in_play();
            }

            // Timers go before entries of the same instant.
            let deadline = board.next_deadline().filter(|&due| due <= replay.header.outcome.at);
            if let Some(entry) = entries.next_if(|it| deadline.is_none_or(|due| it.at < due)) {
                if let Entry::Command(command) = entry.what {
                    keys.note(Timed { at: entry.at, what: command });
                }
                entry.apply_to(board);
            } else {
                board.advance_to(deadline?);
            }

            let mut lock = None;
            let mut garbage_rows = 0;
            for event in board.drain_events() {
                match event.what {
                    // A hold that was pressed while lines flashed is done as the piece appears.
                    Event::Held if lock.is_none() && appeared.is_some() => holds = true,
                    Event::CameApart if lock.is_none() => came_apart = true,
                    Event::Locked(piece, clear) if lock.is_none() => lock = Some((piece, clear)),
                    Event::GarbageRose(rows) => garbage_rows += rows,
                    _ => {}
                }
            }
            let Some((piece, clear)) = lock else { continue };
            let keys = keys.finish_piece(board.now(), repeat_delay);
            if let Some((board, before)) = appeared {
                let played = Move { placement: Placement::new(piece, clear.spin), holds };
                let step = Step { before, played };
                return Some(PlacedPiece { board, step, clear, keys, garbage_rows, came_apart });
            }
        }
    })
}
