//! A live round: a worker thread for each board, a thread for each computer, and the verdict.

mod cpu;
mod cues;
mod worker;

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Sender, bounded, unbounded};

use super::Mailbox;
use super::audio::AudioHandle;
use super::clock::GameClock;
use super::threads::Thread;
use crate::bot::Bot;
use crate::replay::{Playback, Recording};
use crate::rules::{
    Command, Micros, PerPlayer, Player, RecordedBoard, RoundSetup, Seat, Snapshot, Verdict,
    score_to_reach,
};
use crate::sound::Pan;
use worker::{BoardMessage, Handover, Worker};

const STOP_LIMIT: Duration = Duration::from_millis(200);

/// Who hears from a round.
#[derive(Clone)]
pub struct RoundOutputs {
    pub show: Arc<dyn Fn(Player, Snapshot) + Send + Sync>,
    pub audio: AudioHandle,
    pub main: Mailbox,
}

/// The way to a round's boards, for whoever has a command or a pause for them.
#[derive(Clone)]
pub struct Controls {
    pub clock: GameClock,
    inboxes: PerPlayer<Option<Sender<BoardMessage>>>,
}

impl Controls {
    pub fn command(&self, player: Player, stamp: Micros, command: Command) {
        self.note(player, BoardMessage::PieceCommand { stamp, order: command.into() });
    }

    /// One stamp serves both boards, so both stop at the same game time.
    pub fn pause(&self) {
        if let Some(stamp) = self.clock.stop() {
            self.release_all(stamp);
        }
    }

    pub fn resume(&self) {
        // A clock that stopped because the machine slept has released nothing yet.
        self.release_all(self.clock.now());
        self.clock.start();
        Player::BOTH.into_iter().for_each(|player| self.note(player, BoardMessage::Wake));
    }

    fn release_all(&self, stamp: Micros) {
        Player::BOTH
            .into_iter()
            .for_each(|player| self.command(player, stamp, Command::ReleaseAll));
    }

    /// A worker that has stopped has no more use for notes.
    fn note(&self, player: Player, note: BoardMessage) {
        if let Some(inbox) = &self.inboxes[player] {
            inbox.send(note).ok();
        }
    }
}

/// Its threads stop when it is dropped.
pub struct Round {
    pub controls: Controls,
    setup: RoundSetup,
    threads: Vec<Thread>,
}

impl Round {
    /// Starts the threads. Nothing moves until the controls resume.
    pub fn start(
        setup: RoundSetup,
        seats: PerPlayer<Seat>,
        clock: GameClock,
        outputs: &RoundOutputs,
    ) -> Self {
        let channels = setup.players().map_present(|_| unbounded());
        let controls =
            Controls { clock, inboxes: channels.map_present(|(inbox, _)| inbox.clone()) };
        let mut threads = Vec::new();
        for (player, board) in setup.boards().present() {
            let Some((_, inbox)) = channels[player].clone() else { continue };
            let mut cpu = None;
            if let Seat::Cpu(level) = seats[player] {
                let (updates, seen) = unbounded();
                let (bot, controls) = (Bot::new(level, setup.seed, player), controls.clone());
                let think = move || cpu::think(bot, player, &seen, &controls);
                threads.push(Thread::spawn(format!("cpu-{}", player.number()), think));
                cpu = Some(updates);
            }
            let pan = match player {
                _ if setup.player2.is_none() => Pan::Centre,
                Player::One => Pan::Left,
                Player::Two => Pan::Right,
            };
            let worker = Worker::new(
                player,
                RecordedBoard::new(board.clone()),
                pan,
                controls.clone(),
                outputs.clone(),
                cpu,
            );
            threads.push(Thread::spawn(format!("board-{}", player.number()), move || {
                worker.run(&inbox)
            }));
        }
        Self { controls, setup, threads }
    }

    /// Plays both journals up to the present. The verdict goes by game time, not by which board
    /// spoke first, and is `Abandoned` while the round is open. `None` if a worker has died.
    pub fn review(&self) -> Option<Playback> {
        let now = self.controls.clock.now();
        let replies = self.controls.inboxes.map_present(|inbox| {
            let (reply, replied) = bounded(1);
            inbox.send(BoardMessage::HandOver(Handover { up_to: now, reply })).ok();
            replied
        });
        let mut journals = PerPlayer::default();
        for (player, replied) in replies.present() {
            journals[player] = replied.recv().ok()?;
        }
        let mut playback = Playback::new(Arc::new(Recording { setup: self.setup, journals }));
        playback.advance_to(now);
        Some(playback)
    }

    /// The round, if it is decided. If not, a survivor who plays on is told the score to reach.
    pub fn decide(&self) -> Option<Playback> {
        let playback = self.review()?;
        let outcome = playback.outcome();
        if outcome.verdict != Verdict::Abandoned {
            return Some(playback);
        }
        for (player, stats) in outcome.stats.present() {
            if let Some(score) = score_to_reach(self.setup.mode, stats, outcome.ends[player]) {
                self.controls.note(player.other(), BoardMessage::Chase { score });
            }
        }
        None
    }
}

impl Drop for Round {
    fn drop(&mut self) {
        self.controls.clock.stop();
        Player::BOTH.into_iter().for_each(|player| self.controls.note(player, BoardMessage::Stop));
        for thread in self.threads.drain(..) {
            thread.wait(STOP_LIMIT);
        }
    }
}
