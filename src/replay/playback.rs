//! Both journals played instant by instant. This decides live rounds as well as recorded ones.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Recording;
use crate::rules::{
    Attack, Board, Entry, Micros, Outcome, PerPlayer, Player, Snapshot, Timed, Verdict, judge,
};

#[derive(Clone, Debug)]
pub struct Playback {
    recording: Arc<Recording>,
    boards: PerPlayer<Option<Board>>,
    entries_used: PerPlayer<usize>,
    /// Strikes sent to each player that have not landed yet.
    in_flight: PerPlayer<VecDeque<Timed<Attack>>>,
    met_unsent_landing: bool,
    now: Micros,
}

impl Playback {
    pub fn new(recording: Arc<Recording>) -> Self {
        let mut playback = Self {
            boards: recording.setup.boards(),
            recording,
            entries_used: PerPlayer::default(),
            in_flight: PerPlayer::default(),
            met_unsent_landing: false,
            now: Micros::ZERO,
        };
        playback.play_instant();
        playback
    }

    pub fn now(&self) -> Micros {
        self.now
    }

    pub fn snapshots(&self) -> PerPlayer<Option<Snapshot>> {
        self.boards.map_present(Board::snapshot)
    }

    /// The round as it stands: abandoned, if nothing has decided it yet.
    pub fn outcome(&self) -> Outcome {
        let verdict = self.verdict().unwrap_or(Verdict::Abandoned);
        Outcome::new(verdict, self.now, self.boards.map(Option::as_ref))
    }

    /// When a board next changes.
    pub fn next_instant(&self) -> Option<Micros> {
        let due = |(player, board): (Player, &Board)| {
            [board.next_deadline(), self.next_entry(player).map(|entry| entry.at)]
        };
        Micros::earliest(self.boards.present().flat_map(due))
    }

    /// Runs to `time`, or to the instant that decides the round if that comes first.
    pub fn advance_to(&mut self, time: Micros) {
        while self.now < time && self.verdict().is_none() && !self.met_unsent_landing {
            self.now = self.next_instant().map_or(time, |instant| instant.min(time));
            self.play_instant();
        }
    }

    /// Like `advance_to`, in either direction.
    pub fn seek(&mut self, time: Micros) {
        if time < self.now {
            *self = Self::new(Arc::clone(&self.recording));
        }
        self.advance_to(time);
    }

    pub(super) fn recording(&self) -> &Recording {
        &self.recording
    }

    pub(super) fn met_unsent_landing(&self) -> bool {
        self.met_unsent_landing
    }

    pub(super) fn used_every_entry(&self) -> bool {
        Player::BOTH.into_iter().all(|player| self.next_entry(player).is_none())
    }

    fn verdict(&self) -> Option<Verdict> {
        judge(&self.recording.setup, self.boards.map(Option::as_ref))
    }

    fn next_entry(&self, player: Player) -> Option<Timed<Entry>> {
        self.recording.journals[player].get(self.entries_used[player]).copied()
    }

    fn play_instant(&mut self) {
        for player in Player::BOTH {
            let Some(board) = &mut self.boards[player] else { continue };
            board.advance_to(self.now);
            let unused = &self.recording.journals[player][self.entries_used[player]..];
            for entry in unused.iter().take_while(|entry| entry.at <= self.now) {
                // A stalled board may land a strike late, but never early or out of order.
                if let Entry::Arrival(strike) = entry.what {
                    let sent = self.in_flight[player].pop_front();
                    if sent.is_none_or(|sent| sent.what != strike || sent.at > entry.at) {
                        self.met_unsent_landing = true;
                        return;
                    }
                }
                entry.apply_to(board);
                self.entries_used[player] += 1;
            }
            self.in_flight[player.other()]
                .extend(board.drain_events().filter_map(|event| event.arrival()));
        }
    }
}
