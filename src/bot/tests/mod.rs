//! The computer is tested on real boards, which these helpers lay out.

mod choices;
mod hands;
mod placements;
mod rounds;

use super::{Pilot, Profile, play_alone};
use crate::rules::{
    Board, BoardSetup, CpuLevel, Handicap, Handling, Kind, Lane, Level, Mode, Named, Player, Seed,
    Well,
};

fn setup(mode: Mode, level: u32) -> BoardSetup {
    BoardSetup {
        rules: mode.rules(),
        starting_level: Level::from(level),
        skills: true,
        handling: Handling::default(),
        handicap: Handicap::default(),
    }
}

/// A drawn stack, and the letters of its first pieces.
fn arranged(setup: BoardSetup, rows: &[&str], pieces: &str) -> Lane {
    let kind = |letter: char| Kind::from_name(&letter.to_string()).expect("a piece's letter");
    let pieces: Vec<Kind> = pieces.chars().map(kind).collect();
    Lane::new(Board::arranged(setup, Seed(1), Well::drawn(rows), &pieces))
}

/// cpu5 as it plays in mid-game, which is where the drawn positions are from.
fn expert() -> Pilot {
    let profile = Profile { opening_blur: 0, ..CpuLevel::Five.into() };
    Pilot::with_profile(profile, Seed(1), Player::One)
}

/// cpu5 with a narrow search, for tests that play many pieces.
fn hasty_expert() -> Pilot {
    let profile = Profile { nodes_per_piece: 200, ..CpuLevel::Five.into() };
    Pilot::with_profile(profile, Seed(1), Player::One)
}
