//! One player's round, piece by piece.

use crate::bot::{Move, Placement};
use crate::replay::Replay;
use crate::rules::{Action, Clear, Command, Entry, Event, Player, Snapshot};

/// One piece, from its appearance to its lock.
pub struct PlacedPiece<'a> {
    /// The board when it appeared.
    pub before: &'a Snapshot,
    pub played: Move,
    pub clear: Clear,
    /// The keys that were tapped for it, hold and hard drop included.
    pub taps: &'a [Action],
    /// The rows of garbage that rose after it.
    pub garbage_rows: u32,
}

/// Calls `found` for each piece that the player locked.
pub fn each_placed_piece(replay: &Replay, player: Player, mut found: impl FnMut(&PlacedPiece)) {
    let Some(mut board) = replay.header.setup.boards()[player].take() else { return };
    let mut entries = replay.recording.journals[player].iter().peekable();
    // These three are about the piece in play.
    let mut before = None;
    let mut taps = Vec::new();
    let mut holds = false;
    loop {
        if before.is_none() {
            before = Some(board.snapshot()).filter(|snapshot| snapshot.active.is_some());
        }

        // Timers go before entries of the same instant.
        let deadline = board.next_deadline().filter(|&due| due <= replay.header.outcome.at);
        if let Some(entry) = entries.next_if(|entry| deadline.is_none_or(|due| entry.at < due)) {
            if let Entry::Command(Command::Tap(action)) = entry.what {
                taps.push(action);
            }
            entry.apply_to(&mut board);
        } else if let Some(due) = deadline {
            board.advance_to(due);
        } else {
            return;
        }

        let mut lock = None;
        let mut garbage_rows = 0;
        for event in board.drain_events() {
            match event.what {
                Event::Held if lock.is_none() => holds = true,
                Event::Locked(piece, clear) if lock.is_none() => lock = Some((piece, clear)),
                Event::GarbageRose(rows) => garbage_rows += rows,
                _ => {}
            }
        }
        let Some((piece, clear)) = lock else { continue };
        let played = Move { placement: Placement::new(piece, clear.spin), holds };
        if let Some(before) = &before.take() {
            found(&PlacedPiece { before, played, clear, taps: &taps, garbage_rows });
        }
        taps.clear();
        holds = false;
    }
}
