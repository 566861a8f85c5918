//! A `board` thread. It sleeps on its inbox until the board's next deadline: that is its gravity
//! timer. It never waits for any other thread.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender};

use super::messages::{BoardMessage, BoardReport, BotUpdate};
use super::{Controls, RoundOutputs, cues};
use crate::app::{Input, Reply, RoundKind, ScreenId};
use crate::net::{MARK_INTERVAL, own_part};
use crate::people::Lesson;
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
    /// Only the board that another machine follows has to report while nothing happens.
    next_mark: Option<Micros>,
    shown: Snapshot,
    checkpoint_pieces: u32,
    lessons_reported: BTreeSet<Lesson>,
}

/// Plays the board until it is told to stop.
pub fn run(wiring: Wiring, recorded: RecordedBoard, inbox: &Receiver<BoardMessage>) {
    let clock = wiring.controls.clock.clone();
    let mut worker = Worker::new(wiring, recorded);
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
        worker.publish(now);
    }
}

/// Plays the board from another machine's journal, until it is told to stop. It reads no clock,
/// and reports nothing: main has that journal already.
pub fn follow(wiring: Wiring, recorded: RecordedBoard, inbox: &Receiver<BoardMessage>) {
    let mut worker = Worker::new(wiring, recorded);
    while let Ok(message) = threads::receive(inbox, None) {
        match message {
            BoardMessage::Follow(part) => {
                worker.recorded.follow(&part.entries, part.complete_to);
                worker.show();
            }
            BoardMessage::Transfer(transfer) => worker.recorded.expect(transfer),
            BoardMessage::Stop(_) => return,
            _ => {}
        }
    }
}

impl Worker {
    fn new(wiring: Wiring, recorded: RecordedBoard) -> Self {
        let shown = recorded.board().snapshot();
        let is_shared = matches!(wiring.kind, RoundKind::Shared { .. });
        Self {
            next_mark: if is_shared { Some(wiring.controls.clock.now()) } else { None },
            wiring,
            recorded,
            bot_commands_seen: 0,
            is_report_wanted: false,
            shown,
            checkpoint_pieces: shown.stats.pieces,
            lessons_reported: BTreeSet::new(),
        }
    }

    fn wakes_at(&self) -> Option<Micros> {
        let board = self.recorded.board();
        if board.end().is_some() {
            return self.next_mark;
        }
        let latest = Some(board.now() + LONGEST_SLEEP);
        Micros::earliest([self.recorded.next_deadline(), self.next_mark, latest])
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
            BoardMessage::Follow(_) => {}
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
                self.report(false, at);
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    /// In practice, main gets a copy of the board as each piece appears.
    fn checkpoint(&mut self) {
        let RoundKind::Practice { attempt } = self.wiring.kind else { return };
        let snapshot = self.recorded.board().snapshot();
        let is_settled = snapshot.flashing.is_empty() && snapshot.sweeping.is_empty();
        if snapshot.stats.pieces > self.checkpoint_pieces && is_settled {
            self.checkpoint_pieces = snapshot.stats.pieces;
            let board = Arc::new(self.recorded.without_journal());
            let reply = Reply::Checkpoint { attempt, board };
            tell(&self.wiring.outputs.main, Input::Reply(self.wiring.screen, reply));
        }
    }

    /// Tells everybody what has happened since the last call.
    fn publish(&mut self, now: Micros) {
        let before = self.shown;
        // Before the report, so that the other board has the transfers when it is asked to catch up.
        self.show();
        let has_news = self.shown.stats != before.stats || self.shown.end != before.end;
        let has_entries = self.recorded.journal().iter().next().is_some();
        let is_mark_due = self.next_mark.is_some_and(|due| due <= now || has_entries);
        if has_news || is_mark_due || self.is_report_wanted {
            self.report(has_news, now);
        }
    }

    /// Tells the screen, the speakers, the other board and the computers.
    fn show(&mut self) {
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
                && self.wiring.kind != (RoundKind::Shared { far: *player })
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
    }

    fn report(&mut self, has_news: bool, now: Micros) {
        self.is_report_wanted = false;
        let part = if let Some(next_mark) = &mut self.next_mark {
            *next_mark = now + MARK_INTERVAL;
            own_part(&mut self.recorded, now)
        } else {
            let complete_to = self.recorded.board().now();
            JournalPart { entries: self.recorded.take_journal(), complete_to }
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
