//! What the app is told, and what it asks for.

use std::path::PathBuf;
use std::sync::Arc;

use super::Size;
use crate::i18n::Text;
use crate::keys::{Key, Press, Source};
use crate::leaderboard::{Leaderboard, Update};
use crate::replay::{Identity, Replay};
use crate::rules::{PerPlayer, RoundSetup, Seat, Snapshot};
use crate::settings::Settings;
use crate::sound::{AudioReport, Cue};
use crate::store::Listing;

#[derive(Debug)]
pub enum Input {
    Key(Press),
    /// A key is known to be held, or has been let go.
    KeyHeld {
        key: Key,
        down: bool,
    },
    Text(char),
    KeySource(Source),
    /// The app's deadline has come.
    Tick,
    /// The players are no longer there: focus was lost, or the program or the machine slept.
    Interrupted,
    Resized(Size),
    RoundDecided(Arc<Finished>),
    RoundAbandoned(Arc<Finished>),
    ScoresSaved(Leaderboard),
    SaveFailed(Text),
    ReplaysListed(Vec<Listing>),
    ReplayOpened(Result<Arc<Replay>, Text>),
    Sound(AudioReport),
    Notice(Text),
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Sets up a round, with its clock stopped.
    PrepareRound(Box<RoundSpec>),
    Resume,
    Pause,
    /// Ends the round in play, if there is one.
    AbandonRound,
    SaveScores(Vec<Update>),
    SaveSettings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
    ListReplays,
    OpenReplay(PathBuf),
    Sound(Cue),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundSpec {
    pub setup: RoundSetup,
    pub entrants: PerPlayer<Identity>,
    /// A demonstration makes no noise and leaves no file.
    pub demonstration: bool,
}

impl RoundSpec {
    pub fn seats(&self) -> PerPlayer<Seat> {
        PerPlayer::from_fn(|player| match self.setup.players()[player] {
            Some(_) => self.entrants[player].cpu.map_or(Seat::Human, Seat::Cpu),
            None => Seat::Empty,
        })
    }
}

/// A round that is over.
#[derive(Debug)]
pub struct Finished {
    pub replay: Arc<Replay>,
    /// Its name in `replays/`. Empty if it was not saved.
    pub file: String,
    /// The wells at the deciding instant.
    pub snapshots: PerPlayer<Option<Snapshot>>,
}
