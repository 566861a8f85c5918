//! The few moves that follow a placement: the player's own, and the computer's.

use super::placements::{PlacedPiece, Step};
use crate::bot::{self, Profile};
use crate::moves::{Move, keys_for};
use crate::rules::{Board, Command};

/// A mistake and its advice are each shown with the pieces that follow, this many in all.
pub const LINE_LENGTH: usize = 5;

/// The first of `pieces`, and the player's next few.
pub fn happened(pieces: &[PlacedPiece]) -> Vec<Step> {
    pieces.iter().take(LINE_LENGTH).map(|piece| piece.step).collect()
}

/// `first`, and then the computer's moves: `length` in all, or fewer if the game ends. The pieces
/// are those that the player got. Only the garbage that was waiting rises.
pub fn played_on(board: &Board, first: Move, profile: &Profile, length: usize) -> Vec<Step> {
    let mut board = board.clone();
    let mut line = Vec::from_iter(make(&mut board, first));
    while (1..length).contains(&line.len())
        && let Some(next) = bot::advise(profile, &board.snapshot())
        && let Some(step) = make(&mut board, next)
    {
        line.push(step);
    }
    line
}

/// Makes a move with real time off, and waits for the next piece. `None` if no keys lead there.
fn make(board: &mut Board, played: Move) -> Option<Step> {
    board.set_real_time(false);
    board.apply(Command::ReleaseAll);
    board.advance_to(board.snapshot().hard_drop_from);
    let before = board.snapshot();
    for tap in keys_for(&before, played)? {
        board.apply(tap);
    }
    while board.snapshot().active.is_none()
        && let Some(deadline) = board.next_deadline()
    {
        board.advance_to(deadline);
    }
    Some(Step { before, played })
}
