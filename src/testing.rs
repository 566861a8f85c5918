//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::i18n::{Language, Text};
use crate::leaderboard::Score;
use crate::replay::{Identity, Replay};
use crate::rules::{Difficulty, Mode, PlayerSetup, RoundSetup, Seed};
use crate::store::open_replay;
use crate::text::Name;

/// Property tests try the same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn english(text: impl Into<Text>) -> String {
    text.into().render(Language::English).into()
}

pub fn round_setup(mode: Mode, seed: u64) -> RoundSetup {
    let player_setup = PlayerSetup::default();
    RoundSetup {
        mode,
        seed: Seed(seed),
        skills: true,
        player1: player_setup,
        player2: Some(player_setup),
    }
}

pub fn person(name: &str) -> Identity {
    Identity { name: Name::new(name), cpu: None }
}

/// A replay in `tests/fixtures/replays`.
pub fn fixture(name: &str) -> Replay {
    let path = format!("{}/tests/fixtures/replays/{name}.replay", env!("CARGO_MANIFEST_DIR"));
    open_replay(path.as_ref()).expect("a fixture verifies")
}

pub fn score(name: &str, points: u64) -> Score {
    Score {
        mode: Mode::Versus,
        difficulty: Difficulty::Normal,
        name: Name::new(name),
        score: points,
        lines: 12,
        level: 4,
        millis: 83_250,
        date: "2026-12-25".into(),
        assisted: false,
        replay: String::new(),
    }
}
