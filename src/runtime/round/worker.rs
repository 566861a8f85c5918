//! A `board` thread. It sleeps on its inbox until the board's next deadline: that is its gravity
//! timer. It never waits for any other thread.

use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender};

use super::messages::{BoardMessage, BotUpdate, Chase};
use super::{Controls, RoundOutputs, cues};
use crate::app::Input;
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
    /// In practice, main gets a copy of the board as each piece appears.
    pub practice_attempt: Option<u32>,
}

struct Worker {
    wiring: Wiring,
    recorded: RecordedBoard,
    bot_commands_seen: u64,
    chase: Option<Chase>,
    shown: Snapshot,
    checkpoint_pieces: u32,
}

pub fn run(wiring: Wiring, recorded: RecordedBoard, inbox: &Receiver<BoardMessage>) {
    let shown = recorded.board().snapshot();
    let mut worker = Worker {
        wiring,
        recorded,
        bot_commands_seen: 0,
        chase: None,
        shown,
        checkpoint_pieces: shown.stats.pieces,
    };
    let clock = worker.wiring.controls.clock.clone();
    loop {
        let latest = worker
            .recorded
            .board()
            .end()
            .is_none()
            .then(|| worker.recorded.board().now() + LONGEST_SLEEP);
        let first = threads::receive(
            inbox,
            clock.until(Micros::earliest([worker.recorded.next_deadline(), latest])),
        )
        .ok();
        // Read before the inbox is drained, so that no waiting key falls behind the board's time.
        let now = clock.now();
        for message in first.into_iter().chain(inbox.try_iter()) {
            if let BoardMessage::Stop = message {
                return;
            }
            worker.handle(message);
            worker.checkpoint();
        }
        worker.recorded.advance_to(now);
        worker.checkpoint();
        worker.publish();
    }
}

impl Worker {
    fn handle(&mut self, message: BoardMessage) {
        match message {
            BoardMessage::Command { stamp, command, is_from_bot } => {
                self.bot_commands_seen += u64::from(is_from_bot);
                self.recorded.apply(stamp, command);
            }
            BoardMessage::Transfer(transfer) => self.recorded.expect(transfer),
            BoardMessage::Wake => {
                self.wiring.outputs.audio.tension(self.wiring.pan, tension(&self.shown))
            }
            BoardMessage::Chase(chase) => self.chase = Some(chase),
            BoardMessage::Gravity(on) => self.recorded.set_gravity(on),
            BoardMessage::HandOver { up_to, reply } => {
                self.recorded.advance_to(up_to);
                reply.send(self.recorded.journal().clone()).ok();
            }
            BoardMessage::Stop => {}
        }
    }

    fn checkpoint(&mut self) {
        let Some(attempt) = self.wiring.practice_attempt else { return };
        let snapshot = self.recorded.board().snapshot();
        if snapshot.stats.pieces > self.checkpoint_pieces && snapshot.flashing.is_empty() {
            self.checkpoint_pieces = snapshot.stats.pieces;
            tell(
                &self.wiring.outputs.main,
                Input::Checkpoint { attempt, board: Arc::new(self.recorded.without_journal()) },
            );
        }
    }

    fn publish(&mut self) {
        let Wiring { player, pan, controls, outputs, bots, .. } = &self.wiring;
        let snapshot = self.recorded.board().snapshot();
        let before = std::mem::replace(&mut self.shown, snapshot);
        // The time alone is nothing to draw.
        if snapshot != (Snapshot { now: snapshot.now, ..before }) {
            (outputs.show)(*player, snapshot);
        }
        for event in self.recorded.drain_events() {
            event
                .arrival()
                .into_iter()
                .for_each(|it| controls.send(player.other(), BoardMessage::Transfer(it)));
            cues::for_event(event.what).into_iter().for_each(|cue| outputs.audio.cue(cue, *pan));
        }
        if let Some(bot) = &bots[*player] {
            bot.send(BotUpdate::Own(Box::new(snapshot), self.bot_commands_seen)).ok();
        }
        if let Some(bot) =
            bots[player.other()].as_ref().filter(|_| snapshot.needs_help() != before.needs_help())
        {
            bot.send(BotUpdate::Partner(Box::new(snapshot))).ok();
        }
        if tension(&snapshot) != tension(&before) {
            outputs.audio.tension(*pan, tension(&snapshot));
        }
        let score = |chase: &Chase| {
            if chase.is_plain { snapshot.stats.plain_score } else { snapshot.stats.score }
        };
        if self.chase.take_if(|chase| score(chase) >= chase.score).is_some()
            || snapshot.end != before.end
        {
            outputs.main.send(Message::BoardDone).ok();
        }
    }
}

fn tension(snapshot: &Snapshot) -> Tension {
    Tension { level: snapshot.stats.level.number(), danger: snapshot.in_danger() }
}
