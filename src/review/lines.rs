//! Playing a move on the player's own board, and letting the computer go on from it.

use super::placements::Step;
use crate::bot::{self, Bot, Move, Profile, StackFeatures};
use crate::rules::{
    Board, CLEAR_FLASH, Command, CpuLevel, EndReason, Event, Player, RecordedBoard, Seed,
};

/// One game is mostly luck, so a trial has several from each move.
const TRIAL_GAMES: u64 = 4;
const TRIAL_PIECES: u32 = 20;
/// By how many rows or lines the advice has to lead, in the mean of those games.
const SMALLEST_LEAD: i32 = 2;
/// The standing after a top-out: far below that of any stack.
const TOPPED_OUT: i32 = -50;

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

/// A trial: whether cpu4, with the same pieces, does better from the advice than from the move
/// that was played.
pub fn advice_leads(board: &Board, played: Move, advice: Move) -> bool {
    let mut lead = 0;
    for game in 0..TRIAL_GAMES {
        let Some(advised) = standing_after(board, advice, Seed(game)) else { return false };
        let Some(actual) = standing_after(board, played, Seed(game)) else { return false };
        lead += advised - actual;
    }
    lead >= SMALLEST_LEAD * TRIAL_GAMES as i32
}

/// Makes a move with real time off, and waits for the next piece. `None` if no keys lead there.
fn make(board: &mut Board, played: Move) -> Option<Step> {
    board.set_real_time(false);
    board.apply(Command::ReleaseAll);
    board.advance_to(board.snapshot().hard_drop_from);
    let before = board.snapshot();
    for tap in bot::keys_for(&before, played)? {
        board.apply(tap);
    }
    if board.snapshot().active.is_none() {
        board.advance_to(board.now() + CLEAR_FLASH);
    }
    Some(Step { before, played })
}

/// The lines that cpu4's clears would send, less the holes and the height that it leaves.
fn standing_after(board: &Board, first: Move, seed: Seed) -> Option<i32> {
    let mut board = board.clone();
    make(&mut board, first)?;
    board.set_real_time(true);
    let last = board.stats().pieces + TRIAL_PIECES;
    let mut recorded = RecordedBoard::new(board);
    bot::play_alone(&mut recorded, &mut Bot::new(CpuLevel::Four, seed, Player::One), last);

    let snapshot = recorded.board().snapshot();
    if snapshot.is_knocked_out || snapshot.end.is_some_and(|end| end.how == EndReason::ToppedOut) {
        return Some(TOPPED_OUT);
    }
    let mut sent = 0;
    for event in recorded.drain_events() {
        if let Event::Locked(_, clear) = event.what
            && clear.lines > 0
        {
            sent += i32::from(clear.attack());
        }
    }
    let mut grid = *snapshot.well.grid();
    grid.remove(snapshot.flashing);
    let stack = StackFeatures::of(&grid, false);
    Some(sent - stack.holes - stack.height)
}
