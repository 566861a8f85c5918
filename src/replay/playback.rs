//! Both journals played instant by instant. This decides live rounds as well as recorded ones.

use std::collections::VecDeque;
use std::sync::Arc;

use super::recording::Recording;
use crate::rules::{
    Action, Board, Command, Entry, Journal, JournalCursor, Micros, Named, Outcome, PerPlayer,
    Player, RecordedBoard, Snapshot, Timed, Transfer, Verdict, certain_winner, judge,
};

/// How long a tapped key shows as pressed.
const TAP_SHOWN: Micros = Micros::from_millis(120);

/// A recording, played up to some instant.
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Arc<Recording>,
    boards: PerPlayer<Option<Board>>,
    cursors: PerPlayer<JournalCursor>,
    /// Transfers sent to each player that have not arrived yet.
    in_flight: PerPlayer<VecDeque<Timed<Transfer>>>,
    /// Until when each action's key counts as down.
    keys_down_until: PerPlayer<[Micros; Action::ALL.len()]>,
    met_unsent_arrival: bool,
    now: Micros,
}

impl Playback {
    pub fn new(recording: Arc<Recording>) -> Self {
        let mut playback = Self {
            boards: recording.setup.boards(),
            recording,
            cursors: PerPlayer::default(),
            in_flight: PerPlayer::default(),
            keys_down_until: PerPlayer::default(),
            met_unsent_arrival: false,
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

    /// The pieces that the two have locked between them.
    pub fn pieces(&self) -> u32 {
        self.boards.present().map(|(_, board)| board.stats().pieces).sum()
    }

    pub fn is_key_down(&self, player: Player, action: Action) -> bool {
        self.now < self.keys_down_until[player][action as usize]
    }

    /// `None` while the round is open.
    pub fn verdict(&self) -> Option<Verdict> {
        judge(&self.recording.setup, self.boards.map(Option::as_ref))
    }

    /// The round's result if it is left now.
    pub fn outcome(&self) -> Outcome {
        let outcome = Outcome::new(self.verdict(), self.now, self.boards.map(Option::as_ref));
        let certain = certain_winner(&self.recording.setup, outcome.stats, outcome.ends);
        Outcome { verdict: outcome.verdict.or(certain.map(Verdict::Won)), ..outcome }
    }

    /// When a board next changes.
    pub fn next_instant(&self) -> Option<Micros> {
        let due = |(player, board): (Player, &Board)| {
            [board.next_deadline(), self.unplayed(player).next().map(|entry| entry.at)]
        };
        Micros::earliest(self.boards.present().flat_map(due))
    }

    /// Runs to `time`, or to the instant that decides the round if that comes first.
    pub fn advance_to(&mut self, time: Micros) {
        while self.now < time && self.verdict().is_none() && !self.met_unsent_arrival {
            self.now = self.next_instant().map_or(time, |instant| instant.min(time));
            self.play_instant();
        }
    }

    /// The boards as they are now, for both players to go on with the round.
    pub fn continued(&self) -> PerPlayer<Option<RecordedBoard>> {
        PerPlayer::from_fn(|player| {
            let in_flight = self.in_flight[player].clone();
            Some(RecordedBoard::resumed(
                self.boards[player].clone()?,
                in_flight,
                self.played(player),
            ))
        })
    }

    /// One board as it is now, to be played alone. What reached it later in the recording still will.
    pub fn taken_over(&self, player: Player) -> Option<RecordedBoard> {
        let arrivals = self.unplayed(player).filter_map(|Timed { at, what }| match what {
            Entry::Arrival(transfer) => Some(Timed { at, what: transfer }),
            Entry::Command(_) => None,
        });
        let board = self.boards[player].clone().filter(|board| board.end().is_none())?;
        Some(RecordedBoard::resumed(board, arrivals.collect(), Journal::default()))
    }

    pub(super) fn recording_so_far(&self) -> Recording {
        Recording {
            setup: self.recording.setup,
            journals: PerPlayer::from_fn(|player| self.played(player)),
        }
    }

    pub(super) fn met_unsent_arrival(&self) -> bool {
        self.met_unsent_arrival
    }

    pub(super) fn used_every_entry(&self) -> bool {
        Player::BOTH.into_iter().all(|player| self.unplayed(player).next().is_none())
    }

    fn played(&self, player: Player) -> Journal {
        self.recording.journals[player].iter().take_while(|entry| entry.at <= self.now).collect()
    }

    fn unplayed(&self, player: Player) -> impl Iterator<Item = Timed<Entry>> {
        self.recording.journals[player].iter_from(self.cursors[player])
    }

    fn play_instant(&mut self) {
        for player in Player::BOTH {
            let Some(board) = &mut self.boards[player] else { continue };
            board.advance_to(self.now);
            loop {
                let sent = board.drain_events().filter_map(|event| event.arrival());
                self.in_flight[player.other()].extend(sent);
                let mut cursor = self.cursors[player];
                let next = self.recording.journals[player].next(&mut cursor);
                let Some(entry) = next.filter(|entry| entry.at <= self.now) else { break };
                match entry.what {
                    Entry::Command(command) => {
                        note_key(&mut self.keys_down_until[player], command, self.now)
                    }
                    // A stalled board may take a transfer late, but never early or out of order.
                    Entry::Arrival(transfer) => {
                        let sent = self.in_flight[player].pop_front();
                        if sent.is_none_or(|sent| sent.what != transfer || sent.at > entry.at) {
                            self.met_unsent_arrival = true;
                            return;
                        }
                    }
                }
                entry.apply_to(board);
                self.cursors[player] = cursor;
            }
        }
    }
}

fn note_key(down_until: &mut [Micros], command: Command, now: Micros) {
    match command {
        Command::Tap(action) => down_until[action as usize] = now + TAP_SHOWN,
        Command::Sustain(action) => down_until[action as usize] = Micros(u64::MAX),
        Command::Release(action) => down_until[action as usize] = now,
        Command::ReleaseAll => down_until.fill(now),
    }
}
