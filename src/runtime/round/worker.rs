//! A `board` thread. It sleeps on its inbox until the board's next deadline: that is its gravity
//! timer. It never waits for any other thread.

use crossbeam_channel::{Receiver, Sender};

use super::cpu::Glimpse;
use super::{Audience, Controls, cues};
use crate::rules::{Journal, Lane, Micros, Order, Player, Sight, Strike, Timed};
use crate::runtime::{Message, threads};
use crate::sound::{Pan, Tension};

pub enum Note {
    Order {
        stamp: Micros,
        order: Order,
    },
    Strike(Timed<Strike>),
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
    lane: Lane,
    pan: Pan,
    controls: Controls,
    audience: Audience,
    cpu: Option<Sender<Glimpse>>,
    cpu_orders_seen: u64,
    chasing: Option<u64>,
    shown: Sight,
}

impl Worker {
    pub fn new(
        player: Player,
        lane: Lane,
        pan: Pan,
        controls: Controls,
        audience: Audience,
        cpu: Option<Sender<Glimpse>>,
    ) -> Self {
        let shown = lane.board().sight();
        Self {
            player,
            lane,
            pan,
            controls,
            audience,
            cpu,
            cpu_orders_seen: 0,
            chasing: None,
            shown,
        }
    }

    pub fn run(mut self, inbox: &Receiver<Note>) {
        loop {
            let first =
                threads::receive(inbox, self.controls.clock.until(self.lane.next_deadline())).ok();
            threads::panic_if_asked();
            // Read before the inbox is drained, so that no waiting key falls behind the board's time.
            let now = self.controls.clock.now();
            for note in first.into_iter().chain(inbox.try_iter()) {
                match note {
                    Note::Order { stamp, order } => {
                        self.cpu_orders_seen += u64::from(order.for_piece.is_some());
                        self.lane.order(stamp, order);
                    }
                    Note::Strike(strike) => self.lane.expect(strike),
                    Note::Wake => self.set_tension(&self.shown),
                    Note::Chase { score } => self.chasing = Some(score),
                    Note::HandOver(Handover { up_to, reply }) => {
                        self.lane.advance_to(up_to);
                        reply.send(self.lane.journal().clone()).ok();
                    }
                    Note::Stop => return,
                }
            }
            self.lane.advance_to(now);
            self.publish();
        }
    }

    fn publish(&mut self) {
        let sight = self.lane.board().sight();
        let before = std::mem::replace(&mut self.shown, sight);
        // The time alone is nothing to draw.
        if sight != (Sight { now: sight.now, ..before }) {
            (self.audience.show)(self.player, sight);
        }
        for event in self.lane.drain_events() {
            if let Some(landing) = event.landing() {
                self.controls.note(self.player.other(), Note::Strike(landing));
            }
            if let Some(cue) = cues::for_event(event.what) {
                self.audience.audio.cue(cue, self.pan);
            }
        }
        if let Some(cpu) = &self.cpu {
            cpu.send(Glimpse { sight, orders_seen: self.cpu_orders_seen }).ok();
        }
        if tension(&sight) != tension(&before) {
            self.set_tension(&sight);
        }
        let has_caught_up = self.chasing.take_if(|score| sight.stats.score >= *score).is_some();
        if has_caught_up || sight.end != before.end {
            self.audience.main.send(Message::BoardDone).ok();
        }
    }

    fn set_tension(&self, sight: &Sight) {
        self.audience.audio.tension(self.pan, tension(sight));
    }
}

fn tension(sight: &Sight) -> Tension {
    Tension { level: sight.stats.level.number(), danger: sight.in_danger() }
}
