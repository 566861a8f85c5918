//! One machine's view of a round that two machines play.

use super::breach::Breach;
use super::message::PeerMessage;
use super::readiness::{ClockStatus, Ready, WhoIsReady};
use crate::replay::{JournalPart, LONGEST_ROUND, Playback, Recorder, Replay};
use crate::rules::{Micros, PerPlayer, Player, RecordedBoard};

/// A board with no new entry says this often how far its journal is complete. The far well's
/// pieces fall only by these marks.
pub const MARK_INTERVAL: Micros = Micros::from_millis(40);
/// The clock stops when the far journal is further behind.
const MOST_BEHIND: Micros = Micros::from_secs(2);
/// So no honest journal is further ahead, or puts an arrival off for longer, even on a machine
/// that is slow to stop its clock.
const MOST_AHEAD: Micros = Micros::from_secs(6);
/// The far journal may have so many entries, and so many more for each second of play.
const ENTRIES_AT_ONCE: u64 = 5_000;
const ENTRIES_A_SECOND: u64 = 500;

/// Takes what this machine's board has written. Its clock says `now`.
pub fn own_part(recorded: &mut RecordedBoard, now: Micros) -> JournalPart {
    let board = recorded.board();
    let complete_to = match board.end() {
        // Its own time has stopped, and it writes nothing more, even at that instant.
        Some(end) => now.max(end.at + Micros(1)),
        None => board.now(),
    };
    JournalPart { entries: recorded.take_journal(), complete_to }
}

/// Both journals as far as this machine knows them, and whether its clock may run.
#[derive(Clone, Debug)]
pub struct SharedRound {
    own: Player,
    recorder: Recorder,
    start: Micros,
    marks: PerPlayer<Micros>,
    far_entries: u64,
    readiness: WhoIsReady,
    round_trip: Micros,
    has_sent_verdict: bool,
    outbox: Vec<PeerMessage>,
}

impl SharedRound {
    /// Goes on from where `playback` stands. Neither player is ready yet.
    pub fn new(own: Player, playback: Playback, round_trip: Micros) -> Self {
        let start = playback.now();
        Self {
            own,
            recorder: Recorder::new(playback),
            start,
            marks: PerPlayer([start; 2]),
            far_entries: 0,
            readiness: WhoIsReady::default(),
            round_trip,
            has_sent_verdict: false,
            outbox: Vec::new(),
        }
    }

    /// The round as far as both journals are complete. It has the verdict, and makes the replay.
    pub fn playback(&self) -> &Playback {
        self.recorder.playback()
    }

    /// The round as it is saved when it is left.
    pub fn kept(&self) -> Playback {
        let playback = self.playback();
        if playback.foul().is_none() {
            return playback.clone();
        }
        // The referee stopped in the middle of an instant. Without the foul it plays all of it.
        Replay::new(playback, PerPlayer::default(), String::new()).playback_at_end()
    }

    /// The clock has to stand unless this is [`ClockStatus::Starts`].
    pub fn clock_status(&self) -> ClockStatus {
        self.readiness.clock_status()
    }

    /// What the other machine has to be told, since the last call.
    pub fn take_messages(&mut self) -> Vec<PeerMessage> {
        std::mem::take(&mut self.outbox)
    }

    pub fn set_round_trip(&mut self, round_trip: Micros) {
        self.round_trip = round_trip;
    }

    /// This machine's player is ready. The longer of the two countdowns is used.
    pub fn ready(&mut self, countdown: u16, now: Micros) {
        let at = self.marks[self.own];
        self.readiness.own = Some(Ready { arrives: now + self.round_trip / 2, at, countdown });
        self.outbox.push(PeerMessage::Ready { at, countdown });
    }

    /// This machine's player has paused.
    pub fn pause(&mut self) {
        self.readiness.own = None;
        self.readiness.far = None;
        self.outbox.push(PeerMessage::Pause);
    }

    /// Stops both clocks until the other machine answers.
    pub fn halt(&mut self, now: Micros) {
        self.outbox.push(PeerMessage::Halt);
        self.ask_again(now);
    }

    /// Records and sends a part of this machine's journal.
    pub fn add_own(&mut self, part: JournalPart, now: Micros) -> Result<(), Breach> {
        let has_advanced = part.complete_to > self.marks[self.own];
        let is_far_behind = part.complete_to > self.marks[self.own.other()] + MOST_BEHIND;
        self.outbox.push(PeerMessage::Journal(part.clone()));
        self.record(self.own, part)?;
        if has_advanced && is_far_behind && matches!(self.clock_status(), ClockStatus::Starts(_)) {
            self.halt(now);
        }
        Ok(())
    }

    /// Takes in a message about this round. A journal part that passes may go to the far board.
    pub fn receive(&mut self, message: &PeerMessage, now: Micros) -> Result<(), Breach> {
        match *message {
            PeerMessage::Journal(ref part) => {
                self.check(part)?;
                self.record(self.own.other(), part.clone())?;
            }
            PeerMessage::Ready { at, countdown } => {
                self.readiness.far = Some(Ready { arrives: now, at, countdown });
                self.readiness.has_far_paused = false;
            }
            PeerMessage::Pause => {
                self.readiness.has_far_paused = true;
                self.ask_again(now);
            }
            PeerMessage::Halt => self.ask_again(now),
            // The entries that decide the round came before it.
            PeerMessage::Verdict(ref outcome) => {
                let playback = self.playback();
                let agrees = playback.verdict().is_some() && playback.outcome() == **outcome;
                return if agrees { Ok(()) } else { Err(Breach::OtherVerdict) };
            }
            _ => {}
        }
        Ok(())
    }

    /// The clocks have moved since either side said that it was ready, so both say it anew.
    fn ask_again(&mut self, now: Micros) {
        self.readiness.far = None;
        if let Some(own) = self.readiness.own {
            self.ready(own.countdown, now);
        }
    }

    fn check(&mut self, part: &JournalPart) -> Result<(), Breach> {
        let last_mark = self.marks[self.own.other()];
        let furthest = (self.marks[self.own] + MOST_AHEAD).min(LONGEST_ROUND);
        if !(last_mark..=furthest).contains(&part.complete_to) {
            return Err(Breach::ImpossibleMoves);
        }
        let most = ENTRIES_AT_ONCE + ENTRIES_A_SECOND * (part.complete_to - self.start).secs();
        for entry in part.entries.iter() {
            self.far_entries += 1;
            if self.far_entries > most {
                return Err(Breach::TooMuch);
            }
            if !(last_mark..=part.complete_to).contains(&entry.at) {
                return Err(Breach::ImpossibleMoves);
            }
        }
        Ok(())
    }

    fn record(&mut self, player: Player, part: JournalPart) -> Result<(), Breach> {
        self.marks[player] = part.complete_to;
        if self.has_sent_verdict {
            return Ok(());
        }
        // A later part may have entries at the very instant of this mark. The two machines would
        // judge that instant with different entries, so it waits for the next mark.
        let complete_to = part.complete_to - Micros(1);
        self.recorder.add(player, JournalPart { complete_to, ..part });

        let playback = self.recorder.playback();
        let due = playback.next_arrival_due(self.own.other());
        let is_left_out = due.is_some_and(|due| due + MOST_AHEAD < playback.now());
        if is_left_out || playback.foul().is_some() {
            return Err(Breach::ImpossibleMoves);
        }
        if playback.verdict().is_some() {
            self.has_sent_verdict = true;
            self.outbox.push(PeerMessage::Verdict(Box::new(playback.outcome())));
        }
        Ok(())
    }
}
