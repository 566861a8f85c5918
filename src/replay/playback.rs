//! A recording played through the referee, with the keys that were down.

use std::sync::Arc;

use super::recording::Recording;
use crate::rules::{
    Action, Board, Command, Entry, Foul, Journal, Micros, Named, Outcome, PerPlayer, Player,
    RecordedBoard, Referee, RoundSetup, Snapshot, Timed, Verdict,
};

/// How long a tapped key shows as pressed.
const TAP_SHOWN: Micros = Micros::from_millis(120);

/// A recording, played up to some instant.
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Arc<Recording>,
    referee: Referee,
    keys: PerPlayer<KeysShown>,
}

impl Playback {
    /// At time zero, with the entries of that instant played.
    pub fn new(recording: Arc<Recording>) -> Self {
        let referee = Referee::new(recording.setup);
        let mut playback = Self { recording, referee, keys: PerPlayer::default() };
        playback.advance_to(Micros::ZERO);
        playback
    }

    /// A round in which nobody has pressed a key yet.
    pub fn empty(setup: RoundSetup) -> Self {
        Self::new(Arc::new(Recording { setup, journals: PerPlayer::default() }))
    }

    pub fn setup(&self) -> RoundSetup {
        self.recording.setup
    }

    pub fn now(&self) -> Micros {
        self.referee.now()
    }

    pub fn snapshots(&self) -> PerPlayer<Option<Snapshot>> {
        self.boards().map_present(|board| board.snapshot())
    }

    /// The pieces that the two have locked between them.
    pub fn pieces(&self) -> u32 {
        self.boards().present().map(|(_, board)| board.stats().pieces).sum()
    }

    /// Whether the key is held, or was tapped a moment ago.
    pub fn is_key_down(&self, player: Player, action: Action) -> bool {
        self.now() < self.keys[player].down_until[action as usize]
    }

    /// `None` while the round is open.
    pub fn verdict(&self) -> Option<Verdict> {
        self.referee.verdict()
    }

    /// The round's result if it is left now. An open round counts for a player who is certain to
    /// win it.
    pub fn outcome(&self) -> Outcome {
        self.referee.outcome()
    }

    /// What has stopped the playback, if the journals break the rules.
    pub fn foul(&self) -> Option<Foul> {
        self.referee.foul()
    }

    /// When a board next changes.
    pub fn next_instant(&self) -> Option<Micros> {
        self.referee.next_instant(&self.recording.journals)
    }

    /// Runs to `time`, or to the instant that decides the round if that comes first.
    pub fn advance_to(&mut self, time: Micros) {
        let journals = &self.recording.journals;
        let before = self.referee.cursors();
        self.referee.advance_to(journals, time);
        let after = self.referee.cursors();
        for player in Player::BOTH {
            for entry in journals[player].iter_between(before[player], after[player]) {
                self.keys[player].note(entry);
            }
        }
    }

    /// The boards as they are now, for both players to go on with a saved round. Their journals
    /// are empty: the past stays with the [`Recorder`](super::Recorder) made from this playback.
    pub fn resumed_boards(&self) -> PerPlayer<Option<RecordedBoard>> {
        PerPlayer::from_fn(|player| {
            let board = self.boards()[player]?.clone();
            let in_flight = self.referee.in_flight(player).clone();
            Some(RecordedBoard::resumed(board, in_flight, Journal::default()))
        })
    }

    /// One board as it is now, to be played alone. What reached it later in the recording still
    /// will. `None` if there is no such board, or it has ended.
    pub fn taken_over(&self, player: Player) -> Option<RecordedBoard> {
        let board = self.boards()[player]?;
        if board.end().is_some() {
            return None;
        }
        let mut recorded = RecordedBoard::new(board.clone());
        for entry in self.unplayed(player) {
            if let Entry::Arrival(transfer) = entry.what {
                recorded.expect(Timed { at: entry.at, what: transfer });
            }
        }
        Some(recorded)
    }

    /// When the oldest transfer that this player's board has not taken in was due. `None` once
    /// the board has ended.
    pub fn next_arrival_due(&self, player: Player) -> Option<Micros> {
        if self.boards()[player]?.end().is_some() {
            return None;
        }
        self.referee.in_flight(player).next_due()
    }

    pub(super) fn boards(&self) -> PerPlayer<Option<&Board>> {
        self.referee.boards()
    }

    /// Exactly the entries that have been played.
    pub(super) fn recording_so_far(&self) -> Recording {
        Recording {
            setup: self.recording.setup,
            journals: PerPlayer::from_fn(|player| self.played(player)),
        }
    }

    pub(super) fn drop_unplayed(&mut self) {
        self.recording = Arc::new(self.recording_so_far());
    }

    /// Adds entries to the end of a journal, without playing them.
    pub(super) fn append(&mut self, player: Player, entries: &Journal) {
        Arc::make_mut(&mut self.recording).journals[player].append(entries);
    }

    pub(super) fn used_every_entry(&self) -> bool {
        Player::BOTH.into_iter().all(|player| self.unplayed(player).next().is_none())
    }

    fn played(&self, player: Player) -> Journal {
        self.recording.journals[player].before(self.referee.cursors()[player])
    }

    fn unplayed(&self, player: Player) -> impl Iterator<Item = Timed<Entry>> {
        self.recording.journals[player].iter_from(self.referee.cursors()[player])
    }
}

/// Until when each of one player's keys shows as pressed.
#[derive(Clone, Copy, Debug, Default)]
struct KeysShown {
    down_until: [Micros; Action::ALL.len()],
}

impl KeysShown {
    fn note(&mut self, entry: Timed<Entry>) {
        let Entry::Command(command) = entry.what else { return };
        match command {
            Command::Tap(action) => self.down_until[action as usize] = entry.at + TAP_SHOWN,
            Command::Sustain(action) => self.down_until[action as usize] = Micros::MAX,
            Command::Release(action) => self.down_until[action as usize] = entry.at,
            Command::ReleaseAll => self.down_until.fill(entry.at),
        }
    }
}
