//! What the app is told, and what it asks for.

use std::path::PathBuf;
use std::sync::Arc;

use super::size::Size;
use crate::keys::{Key, KeyCaps, Press, Source};
use crate::leaderboard::Score;
use crate::replay::{Identity, Playback, Replay, Timeline};
use crate::review::Review;
use crate::rules::{Micros, PerPlayer, Player, RecordedBoard, RoundSetup, Seat, Snapshot, Timed};
use crate::sound::{AudioReport, Cue};
use crate::store::{Listing, SaveJob, SaveReport, StoreError};

/// Something that has happened outside the app.
#[derive(Debug)]
pub enum Input {
    Key(Press),
    /// A key is known to be held, or has been let go.
    KeyHeld {
        key: Key,
        down: bool,
    },
    Text(char),
    KeySource(Option<Source>),
    KeyCaps(KeyCaps),
    /// The app's deadline has come.
    Tick,
    /// The players are no longer there: focus was lost, or the program or the machine slept.
    Interrupted,
    Resized(Size),
    /// The round is over: decided, or left at the app's request.
    RoundEnded(Arc<Finished>),
    /// The round goes on, but this player can no longer lose it.
    WinnerCertain(Player),
    /// In practice, a new piece has appeared or the board has ended.
    Checkpoint {
        attempt: u32,
        board: Arc<RecordedBoard>,
    },
    Saved(SaveReport),
    ReplaysListed(Vec<Listing>),
    ReplayOpened(Result<Arc<Timeline>, StoreError>),
    ReviewProgress {
        percent: u8,
    },
    Reviewed(Arc<Timeline>, Review),
    /// When a player's best race reached each ten lines.
    BestSplits(Player, Vec<Timed<u32>>),
    Sound(AudioReport),
    Quit,
}

/// Something that the app wants done.
#[derive(Clone, Debug)]
pub enum Request {
    /// Sets up a round, with its clock stopped, in place of any other.
    PrepareRound(Box<RoundSpec>),
    Resume,
    Pause,
    /// Ends the round in play, if there is one.
    LeaveRound,
    SetGravity(bool),
    Save(SaveJob),
    ListReplays,
    OpenReplay(PathBuf),
    Review(Arc<Timeline>),
    StopReview,
    LoadSplits(Player, Box<Score>),
    Sound(Cue),
}

/// A round to be played live. It may start in the middle.
#[derive(Clone, Debug)]
pub struct RoundSpec {
    pub kind: RoundKind,
    pub setup: RoundSetup,
    pub identities: PerPlayer<Identity>,
    pub seats: PerPlayer<Seat>,
    pub boards: PerPlayer<Option<RecordedBoard>>,
    /// The game time at which it starts.
    pub start: Micros,
    /// A saved round that goes on: all of it up to `start`.
    pub past: Option<Playback>,
}

/// What a live round is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundKind {
    Match,
    /// It makes no noise and leaves no file.
    Demonstration,
    /// It has no verdict and leaves no file. Each undo begins a new attempt.
    Practice {
        attempt: u32,
    },
}

/// A round that is over.
#[derive(Debug)]
pub struct Finished {
    pub replay: Replay,
    /// The wells at its last instant.
    pub snapshots: PerPlayer<Option<Snapshot>>,
}
