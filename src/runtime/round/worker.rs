//! A `board` thread. It sleeps on its inbox until the board's next deadline: that is its gravity
//! timer. It never waits for any other thread.

use crossbeam_channel::{Receiver, Sender};

use super::cpu::BotUpdate;
use super::{Controls, RoundOutputs, cues};
use crate::rules::{Attack, Journal, Micros, PieceCommand, Player, RecordedBoard, Snapshot, Timed};
use crate::runtime::session_event::SessionEvent;
use crate::runtime::{Message, threads};
use crate::sound::{Pan, Tension};

pub enum BoardMessage {
    PieceCommand {
        stamp: Micros,
        order: PieceCommand,
    },
    Attack(Timed<Attack>),
    /// The clock runs again.
    Wake,
    /// Tell main on reaching this score.
    Chase {
        score: u64,
    },
    HandOver(Handover),
    Stop,
}

/// Asks for the journal, complete up to a time.
pub struct Handover {
    pub up_to: Micros,
    pub reply: Sender<Journal>,
}

pub struct Worker {
    player: Player,
    lane: RecordedBoard,
    pan: Pan,
    controls: Controls,
    outputs: RoundOutputs,
    cpu: Option<Sender<BotUpdate>>,
    cpu_orders_seen: u64,
    chasing: Option<u64>,
    shown: Snapshot,
}

impl Worker {
    pub fn new(
        player: Player,
        lane: RecordedBoard,
        pan: Pan,
        controls: Controls,
        outputs: RoundOutputs,
        cpu: Option<Sender<BotUpdate>>,
    ) -> Self {
        let shown = lane.board().snapshot();
        Self { player, lane, pan, controls, outputs, cpu, cpu_orders_seen: 0, chasing: None, shown }
    }

    pub fn run(mut self, inbox: &Receiver<BoardMessage>) {
        loop {
            let first =
                threads::receive(inbox, self.controls.clock.until(self.lane.next_deadline())).ok();

            // Read before the inbox is drained, so that no waiting key falls behind the board's time.
            let now = self.controls.clock.now();
            for note in first.into_iter().chain(inbox.try_iter()) {
                match note {
                    BoardMessage::PieceCommand { stamp, order } => {
                        self.cpu_orders_seen += u64::from(order.for_piece.is_some());
                        self.lane.order(stamp, order);
                    }
                    BoardMessage::Attack(strike) => self.lane.expect(strike),
                    BoardMessage::Wake => self.set_tension(&self.shown),
                    BoardMessage::Chase { score } => self.chasing = Some(score),
                    BoardMessage::HandOver(Handover { up_to, reply }) => {
                        self.lane.advance_to(up_to);
                        reply.send(self.lane.journal().clone()).ok();
                    }
                    BoardMessage::Stop => return,
                }
            }
            self.lane.advance_to(now);
            self.publish();
        }
    }

    fn publish(&mut self) {
        let snapshot = self.lane.board().snapshot();
        let before = std::mem::replace(&mut self.shown, snapshot);
        // The time alone is nothing to draw.
        if snapshot != (Snapshot { now: snapshot.now, ..before }) {
            (self.outputs.show)(self.player, snapshot);
        }
        for event in self.lane.drain_events() {
            if let Some(arrival) = event.arrival() {
                self.controls.note(self.player.other(), BoardMessage::Attack(arrival));
            }
            if let Some(cue) = cues::for_event(event.what) {
                self.outputs.audio.cue(cue, self.pan);
            }
        }
        if let Some(cpu) = &self.cpu {
            cpu.send(BotUpdate { snapshot, orders_seen: self.cpu_orders_seen }).ok();
        }
        if tension(&snapshot) != tension(&before) {
            self.set_tension(&snapshot);
        }
        let has_caught_up = self.chasing.take_if(|score| snapshot.stats.score >= *score).is_some();
        if has_caught_up || snapshot.end != before.end {
            self.outputs.main.send(Message::Session(SessionEvent::BoardDone)).ok();
        }
    }

    fn set_tension(&self, snapshot: &Snapshot) {
        self.outputs.audio.tension(self.pan, tension(snapshot));
    }
}

fn tension(snapshot: &Snapshot) -> Tension {
    Tension { level: snapshot.stats.level.number(), danger: snapshot.in_danger() }
}
