//! What the app is told, and what it asks for.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::size::Size;
use crate::keys::{Key, KeyCaps, Press, Source};
use crate::leaderboard::Score;
use crate::matches::{CupPlan, SavedMatch};
use crate::net::{Address, Code, News, Opening, Order};
use crate::pads::{PadChange, PadList, PadObstacle, PadRound};
use crate::people::{Lesson, Renaming, Roster};
use crate::puzzle::{MissedChance, PuzzleHint};
use crate::replay::{Identity, MatchId, PersonId, Playback, Replay, Timeline};
use crate::review::{Progress, Review};
use crate::rules::{
    Board, Micros, PerPlayer, Player, RecordedBoard, RoundSetup, Seat, Snapshot, Timed,
};
use crate::settings::MatchConfig;
use crate::sound::{AudioReport, Cue};
use crate::store::{NotRenamed, PuzzleFolder, Repair, ReplayPage, SaveJob, SaveReport, StoreError};
use crate::text::Name;

/// Tells one opening of a screen from every other, so that a reply finds the screen that asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenId(pub(super) u64);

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
    /// A change of a pad's control that no board has taken.
    Pad(PadChange),
    /// A pad has come, gone or taken a well.
    Pads(PadList),
    PadObstacle(PadObstacle),
    /// The app's deadline has come.
    Tick,
    /// The program or the machine has slept.
    Interrupted,
    FocusLost,
    FocusGained,
    Resized(Size),
    Reply(ScreenId, Reply),
    Saved(SaveReport),
    /// Work in the background has met a damaged file.
    Repaired(Repair),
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
    /// Gives each pad the other well.
    SwapPads,
    /// Ends the round in play, if there is one.
    EndRound(RoundEnd),
    SetRealTime(bool),
    Save(SaveJob),
    Ask(ScreenId, Question),
    /// Stops the work for a review, or for a person's progress.
    StopReview,
    StopHint,
    Sound(Cue),
    Bell,
    /// Begins to host or to join, in place of any other link. Its news goes to this screen.
    OpenLink(ScreenId, LinkPlan, Box<Opening>),
    /// It is dropped if the link is no longer this screen's.
    Order(ScreenId, Order),
}

/// How to meet the other machine.
#[derive(Clone, Debug)]
pub enum LinkPlan {
    Host { bind: Option<String>, port: Option<u16> },
    Join(JoinPlan),
}

/// Where a guest looks for its host.
#[derive(Clone, Debug)]
pub struct JoinPlan {
    pub code: Code,
    pub address: Option<Address>,
    /// Whether it asks the network too, if the address does not lead there.
    pub searches: bool,
}

/// Work for one screen, which gets a [`Reply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// One that is to be played on.
    OpenMatch(MatchId),
    /// One that is compared with another machine's copy. It may be finished.
    LoadMatch(MatchId),
    DeleteMatch(MatchId),
    /// These places of the list.
    ListReplays(Range<usize>),
    OpenReplay(PathBuf),
    DeleteReplay(PathBuf),
    Review(Box<Replay>),
    /// A person's progress. Replies keep coming while replays are read.
    Progress(PersonId, Arc<Roster>),
    Rename(Renaming),
    /// When this best race reached each ten lines. There is no reply if its replay is gone.
    Splits(Player, Box<Score>),
    /// The files in `puzzles/`.
    ListPuzzles,
    /// The next move on a puzzle's board. There is no reply if it is stopped.
    PuzzleHint {
        attempt: u32,
        board: Box<Board>,
    },
}

/// What one screen is told: about its round, its question, or the screen that it opened.
#[derive(Debug)]
pub enum Reply {
    RoundEnded(RoundEnd, Arc<Finished>),
    /// The round goes on, but this player can no longer lose it.
    WinnerCertain(Player),
    /// A person has done this for the first time in the round.
    Did(Player, Lesson),
    /// In practice, a new piece has appeared or the board has ended.
    Checkpoint {
        attempt: u32,
        board: Arc<RecordedBoard>,
    },
    MatchOpened(Result<Box<SavedMatch>, StoreError>),
    MatchDeleted(MatchId, Result<(), StoreError>),
    ReplaysListed(ReplayPage),
    ReplayOpened(Result<Arc<Timeline>, StoreError>),
    ReplayDeleted(Result<(), StoreError>),
    ReviewProgress {
        percent: u8,
    },
    Reviewed(Box<Review>),
    /// An error says that what was found could not be saved.
    Progress(Result<Arc<Progress>, StoreError>),
    Renamed(Result<SaveReport, NotRenamed>),
    Splits(Player, Vec<Timed<u32>>),
    /// The puzzles in a round. They follow its review.
    ChancesFound(Vec<MissedChance>),
    PuzzlesListed(PuzzleFolder),
    PuzzleHint {
        attempt: u32,
        hint: PuzzleHint,
    },
    /// The player has solved a puzzle, and wants another.
    NextPuzzle,
    /// Who plays on in a cup, and for how long.
    CupChanged(CupPlan),
    Shared(News),
    /// A name for this player's results. An empty one skips them.
    Named(Player, Name),
}

/// Why a round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnd {
    /// The referee has given a verdict.
    Decided,
    /// Its winner was certain, and the players chose not to play on.
    Stopped,
    Restarted,
    /// Its screen has closed.
    Left,
}

/// A round to be played live. It may start in the middle.
#[derive(Clone, Debug)]
pub struct RoundSpec {
    /// The screen that hears how it goes.
    pub screen: ScreenId,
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

impl RoundSpec {
    pub fn for_pads(&self) -> PadRound {
        PadRound { seats: self.seats, is_practice: matches!(self.kind, RoundKind::Practice { .. }) }
    }

    /// A round of this match, from its beginning.
    pub(super) fn new(screen: ScreenId, config: &MatchConfig, setup: RoundSetup) -> Self {
        Self {
            screen,
            kind: RoundKind::Match,
            setup,
            identities: config.identities.clone(),
            seats: config.seats(),
            boards: setup.boards().map_present(|board| RecordedBoard::new(board.clone())),
            start: Micros::ZERO,
            past: None,
        }
    }

    /// A round of this match, from where it was left.
    pub(super) fn continued(screen: ScreenId, config: &MatchConfig, left: &Replay) -> Self {
        Self::going_on(screen, config, left.header.setup, left.playback_at_end())
    }

    /// A round of this match, from where `past` stands.
    pub(super) fn going_on(
        screen: ScreenId,
        config: &MatchConfig,
        setup: RoundSetup,
        past: Playback,
    ) -> Self {
        Self {
            boards: past.resumed_boards(),
            start: past.now(),
            past: Some(past),
            ..Self::new(screen, config, setup)
        }
    }
}

/// What a live round is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundKind {
    Match,
    /// A match, in which another machine plays the `far` well.
    Shared {
        far: Player,
    },
    /// It makes no noise.
    Demonstration,
    /// It has no verdict. Each undo begins a new attempt.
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
