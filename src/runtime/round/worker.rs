//! A `board` thread. It sleeps on its inbox until the board's next deadline: that is its gravity
//! timer. It never waits for any other thread.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender};

use super::messages::{BoardMessage, BoardReport, BotUpdate};
use super::{Controls, RoundOutputs, cues};
use crate::app::{Input, Reply, RoundKind, ScreenId};
use crate::leaderboard::Lesson;
use crate::replay::JournalPart;
use crate::rules::{Micros, PerPlayer, Player, RecordedBoard, Snapshot};
use crate::runtime::{Message, tell, threads};
use crate::sound::{Pan, Tension};

/// A clock that nobody reads for longer would take it that the machine has slept.
const LONGEST_SLEEP: Micros = Micros::from_secs(1);

/// Who a board is, and whom it talks to.
pub struct Wiring {
    pub player: Player,
    pub pan: Pan,
    pub controls: Controls,
    pub outputs: RoundOutputs,
    pub bots: PerPlayer<Option<Sender<BotUpdate>>>,
    pub kind: RoundKind,
    /// The screen whose round it is.
    pub screen: ScreenId,
    pub reports: Sender<BoardReport>,
}

struct Worker {
    wiring: Wiring,
    recorded: RecordedBoard,
    bot_commands_seen: u64,
    is_report_wanted: bool,
    shown: Snapshot,
    checkpoint_pieces: u32,
    lessons_reported: BTreeSet<Lesson>,
}

/// Plays the board until it is told to stop.
pub fn run(wiring: Wiring, recorded: RecordedBoard, inbox: &Receiver<BoardMessage>) {
    let clock = wiring.controls.clock.clone();
    let shown = recorded.board().snapshot();
    let mut worker = Worker {
        wiring,
        recorded,
        bot_commands_seen: 0,
        is_report_wanted: false,
        shown,
        checkpoint_pieces: shown.stats.pieces,
        lessons_reported: BTreeSet::new(),
    };
    loop {
        let first = threads::receive(inbox, clock.until(worker.wakes_at())).ok();
        // Read before the inbox is drained, so that no waiting key falls behind the board's time.
        let now = clock.now();
        for message in first.into_iter().chain(inbox.try_iter()) {
            if worker.handle(message).is_break() {
                return;
            }
            worker.checkpoint();
        }
        worker.recorded.advance_to(now);
        worker.checkpoint();
        worker.publish();
    }
}

impl Worker {
    /// `None` once the board has ended.
    fn wakes_at(&self) -> Option<Micros> {
        let board = self.recorded.board();
        if board.end().is_some() {
            return None;
        }
        Micros::earliest([self.recorded.next_deadline(), Some(board.now() + LONGEST_SLEEP)])
    }

    fn handle(&mut self, message: BoardMessage) -> ControlFlow<()> {
        match message {
            BoardMessage::Command { stamp, command, is_from_bot } => {
                if is_from_bot {
                    self.bot_commands_seen += 1;
                }
                self.recorded.apply(stamp, command);
            }
            BoardMessage::Transfer(transfer) => self.recorded.expect(transfer),
            BoardMessage::Wake => {
                self.wiring.outputs.audio.tension(self.wiring.pan, tension(&self.shown));
            }
            BoardMessage::RealTime(on) => self.recorded.set_real_time(on),
            BoardMessage::Report(up_to) => {
                self.recorded.advance_to(up_to);
                self.is_report_wanted = true;
            }
            BoardMessage::Stop(at) => {
                self.recorded.advance_to(at);
                self.report(false);
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    /// In practice, main gets a copy of the board as each piece appears.
    fn checkpoint(&mut self) {
        let RoundKind::Practice { attempt } = self.wiring.kind else { return };
        let snapshot = self.recorded.board().snapshot();
        if snapshot.stats.pieces > self.checkpoint_pieces && snapshot.flashing.is_empty() {
            self.checkpoint_pieces = snapshot.stats.pieces;
            let board = Arc::new(self.recorded.without_journal());
            let reply = Reply::Checkpoint { attempt, board };
            tell(&self.wiring.outputs.main, Input::Reply(self.wiring.screen, reply));
        }
    }

    /// Tells everybody what has happened since the last call.
    fn publish(&mut self) {
        let Wiring { player, pan, controls, outputs, bots, .. } = &self.wiring;
        let snapshot = self.recorded.board().snapshot();
        let before = std::mem::replace(&mut self.shown, snapshot);
        // The time alone is nothing to draw.
        if snapshot != (Snapshot { now: snapshot.now, ..before }) {
            (outputs.show)(*player, snapshot);
        }
        for transfer in self.recorded.take_sent() {
            controls.send(player.other(), BoardMessage::Transfer(transfer));
        }
        for event in self.recorded.drain_events() {
            if let Some(cue) = cues::for_event(event.what) {
                outputs.audio.cue(cue, *pan);
            }
            if let Some(lesson) = Lesson::of(event.what)
                && bots[*player].is_none()
                && self.lessons_reported.insert(lesson)
            {
                tell(&outputs.main, Input::Reply(self.wiring.screen, Reply::Did(*player, lesson)));
            }
        }
        if let Some(own_bot) = &bots[*player] {
            own_bot.send(BotUpdate::Own(Box::new(snapshot), self.bot_commands_seen)).ok();
        }
        if let Some(partners_bot) = &bots[player.other()]
            && snapshot.needs_help() != before.needs_help()
        {
            partners_bot.send(BotUpdate::Partner(Box::new(snapshot))).ok();
        }
        if tension(&snapshot) != tension(&before) {
            outputs.audio.tension(*pan, tension(&snapshot));
        }
        // After the transfers, so that the other board has them before it is asked to catch up.
        let has_news = snapshot.stats != before.stats || snapshot.end != before.end;
        if has_news || self.is_report_wanted {
            self.report(has_news);
        }
    }

    fn report(&mut self, has_news: bool) {
        self.is_report_wanted = false;
        let part = JournalPart {
            entries: self.recorded.take_journal(),
            complete_to: self.recorded.board().now(),
        };
        let report = BoardReport { player: self.wiring.player, part, has_news };
        // Nobody listens in practice, or once the round is over.
        if self.wiring.reports.send(report).is_ok() {
            self.wiring.outputs.main.send(Message::BoardReported).ok();
        }
    }
}

fn tension(snapshot: &Snapshot) -> Tension {
    Tension { level: snapshot.stats.level.number(), danger: snapshot.in_danger() }
}
