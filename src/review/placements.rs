//! One player's round, piece by piece.

use crate::bot::{Move, Placement};
use crate::replay::Replay;
use crate::rules::{Action, Board, Clear, Command, Entry, Event, Player, Snapshot, Timed};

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
    let (mut before, mut taps, mut holds) = (None, Vec::new(), false);
    loop {
        if before.is_none() {
            before = Some(board.snapshot()).filter(|snapshot| snapshot.active.is_some());
        }
        let deadline = board.next_deadline().filter(|&due| due <= replay.header.outcome.at);
        // Timers go before entries of the same instant.
        match (entries.next_if(|entry| deadline.is_none_or(|due| entry.at < due)), deadline) {
            (Some(entry), _) => apply(entry, &mut board, &mut taps),
            (None, Some(due)) => board.advance_to(due),
            (None, None) => return,
        }
        let (mut lock, mut garbage_rows) = (None, 0);
        for event in board.drain_events() {
            match event.what {
                Event::Held if lock.is_none() => holds = true,
                Event::Locked(piece, clear) => lock = lock.or(Some((piece, clear))),
                Event::GarbageRose(rows) => garbage_rows += rows,
                _ => {}
            }
        }
        let Some((piece, clear)) = lock else { continue };
        let played = Move { placement: Placement::new(piece, clear.spin), holds };
        if let Some(before) = &before.take() {
            found(&PlacedPiece { before, played, clear, taps: &taps, garbage_rows });
        }
        (taps, holds) = (Vec::new(), false);
    }
}

fn apply(entry: Timed<Entry>, board: &mut Board, taps: &mut Vec<Action>) {
    if let Entry::Command(Command::Tap(action)) = entry.what {
        taps.push(action);
    }
    entry.apply_to(board);
}
