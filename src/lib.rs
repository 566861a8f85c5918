//! The inside of the `twinwell` binary. `docs/internals/architecture.md` is the map.
//!
//! It is a library only so that tests, benchmarks and fuzzers can reach it: nothing here is a stable
//! API. The modules are private, so that the compiler finds dead code.

mod app;
mod bot;
mod cli;
mod environment;
mod i18n;
mod keys;
mod leaderboard;
mod matches;
mod moves;
mod net;
#[cfg_attr(
    not(feature = "gamepads"),
    allow(dead_code, unused_imports, reason = "that build hears of no pad")
)]
mod pads;
mod people;
mod program;
mod puzzle;
mod replay;
mod review;
mod rules;
mod runtime;
mod settings;
mod simulation;
#[cfg_attr(
    not(feature = "audio"),
    expect(dead_code, unused_imports, reason = "the silent build mixes nothing")
)]
mod sound;
mod store;
mod text;
mod view;

#[cfg(test)]
mod testing;

pub use program::main;

/// What the tests, benchmarks and fuzzers outside this crate use.
pub mod internals {
    pub use crate::app::{App, Context, Destination, Input, Reply, Request, Size};
    pub use crate::bot::{
        Arena, Bot, Contestant, Pace, Profile, StackFeatures, WeightSets, Weights, play_alone,
    };
    pub use crate::keys::{Decoder, Key, KeyEvent, Motion, Press};
    pub use crate::leaderboard::Leaderboard;
    pub use crate::moves::{Move, Placement, keys_for};
    pub use crate::net::{Code, ConnectionId, Link, PeerMessage};
    pub use crate::people::Roster;
    pub use crate::puzzle::{Chapter, Fumen, PuzzleHint, hint, missed_chances};
    pub use crate::replay::{PersonId, Playback, Recording, Replay, Timeline};
    pub use crate::review::{Cost, Feat, Mistake, Reason, Review, review};
    pub use crate::rules::{
        Action, Board, BoardSetup, CLEAR_FLASH, Cell, Command, Difficulty, EndReason, Entry,
        Facing, FixedQueue, Goal, Handicap, Handling, HeadlessRound, Journal, Level, Levelling,
        Micros, ModeId, ModeSpec, Named, Outcome, PerPlayer, Piece, PieceKind, Player, PlayerSetup,
        Puzzle, PuzzleGoal, RecordedBoard, Rival, Rng, RoundSetup, Seed, Snapshot, Spin, Stars,
        Stats, Stream, Timed, Transfer, Verdict, WIDTH, Well,
    };
    pub use crate::settings::Settings;
    pub use crate::simulation::{
        Conditions, EveningCounts, RoundPlan, simulate_evening, simulate_round,
    };
    pub use crate::sound::{
        SampleRate, Song, SongPlayer, StereoSample, TempoBoost, Tension, Track, tunes,
    };
    pub use crate::store::{Paths, follow_progress, open_replay};
    pub use crate::text::Name;
    pub use crate::view::{DiffRenderer, Live};
}
