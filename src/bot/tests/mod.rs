//! The computer is tested on real boards, which these helpers lay out.

mod choices;
mod commands;
mod placements;
mod rounds;

use super::{Bot, Profile, play_alone};
use crate::rules::{
    Board, BoardSetup, Handicap, Handling, Level, ModeId, Named, PieceKind, Player, RecordedBoard,
    Rival, Seed, Well,
};

fn setup(mode: ModeId, level: u32) -> BoardSetup {
    BoardSetup {
        mode: mode.spec().without_sudden_death(),
        difficulty: Default::default(),
        starting_level: Level::from(level),
        skills: true,
        handling: Handling::default(),
        handicap: Handicap::default(),
    }
}

/// A drawn stack, and the letters of its first pieces.
fn arranged(setup: BoardSetup, rows: &[&str], pieces: &str) -> RecordedBoard {
    let kind = |letter: char| PieceKind::from_name(&letter.to_string()).expect("a piece's letter");
    let pieces: Vec<PieceKind> = pieces.chars().map(kind).collect();
    RecordedBoard::new(Board::arranged(setup, Seed(1), Well::drawn(rows), &pieces))
}

/// cpu5 as it plays in mid-game, which is where the drawn positions are from.
fn expert() -> Bot {
    let profile = Profile { opening_noise: 0, ..Rival::CPU5.into() };
    Bot::with_profile(profile, Seed(1), Player::One)
}

/// cpu5 with a narrow search, for tests that play many pieces.
fn narrow_expert() -> Bot {
    let profile = Profile { nodes_per_piece: 200, ..Rival::CPU5.into() };
    Bot::with_profile(profile, Seed(1), Player::One)
}
