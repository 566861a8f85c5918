//! What the tests of several modules share.

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};

use crate::leaderboard::{Competitor, Leaderboard, Score};
use crate::replay::{Identity, Playback, Recording, Replay};
use crate::rules::{
    Action, Command, Difficulty, HeadlessRound, Micros, ModeId, ModeSpec, Player, PlayerSetup,
    RoundSetup, Seed,
};

use crate::text::{Name, ShortText};

/// Property tests try the same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn round_setup(mode: ModeId, seed: u64) -> RoundSetup {
    let player_setup = PlayerSetup::default();
    RoundSetup::new(mode, Seed(seed), player_setup, Some(player_setup))
}

/// The mode in a file with this id and this text.
pub fn house_rules(id: &str, text: &str) -> ModeSpec {
    ModeSpec::read_house_rules(ShortText::new(id).unwrap(), text.as_bytes()).unwrap()
}

/// A round in which each run of taps comes a second after the last.
pub fn round_of_taps(setup: RoundSetup, runs: &[(Player, &[Action])]) -> Replay {
    let mut round = HeadlessRound::new(setup);
    for &(player, actions) in runs {
        for &action in actions {
            round.apply(player, Command::Tap(action).into());
        }
        round.advance_to(round.now() + Micros::from_secs(1));
    }
    let mut played = Playback::new(Arc::new(Recording { setup, journals: round.journals() }));
    played.advance_to(round.now());
    Replay::new(&played, Default::default(), "2026-12-25 12:00".into())
}

pub fn person(name: &str) -> Identity {
    Identity::named(Name::new(name))
}

/// A replay in `tests/fixtures/replays`.
pub fn fixture(name: &str) -> Replay {
    let path = format!("{}/tests/fixtures/replays/{name}.replay", env!("CARGO_MANIFEST_DIR"));
    Replay::from_bytes(&std::fs::read(path).unwrap()).expect("a fixture verifies")
}

pub fn score(name: &str, points: u64) -> Score {
    Score {
        mode: ModeId::Versus.into(),
        house_rules: None,
        difficulty: Difficulty::Normal,
        name: named(name),
        partner: None,
        score: points,
        lines: 12,
        level: 4,
        millis: 83_250,
        date: "2026-12-25".into(),
        assisted: false,
        replay: String::new(),
        origin: None,
    }
}

/// Someone with the id that their name had before ids.
pub fn named(name: &str) -> Competitor {
    Competitor::of_name(Name::new(name))
}

pub fn leaderboard(scores: impl IntoIterator<Item = Score>) -> Leaderboard {
    Leaderboard::new(scores.into_iter().collect(), Vec::new())
}
