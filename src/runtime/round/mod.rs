//! A live round: a worker thread for each board, a thread for each computer, and the verdict.

mod cpu;
mod cues;
mod messages;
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
use crate::app::{RoundKind, RoundSpec};
use crate::bot::Bot;
use crate::replay::{Playback, Recording};
use crate::rules::{Command, Contest, Micros, PerPlayer, Player, RoundSetup, Seat, Snapshot};
use crate::sound::Pan;
use messages::{BoardMessage, Chase};
use worker::Wiring;

const STOP_LIMIT: Duration = Duration::from_millis(200);

/// A board that takes this long to hand over its journal is taken for dead.
const HAND_OVER_LIMIT: Duration = Duration::from_secs(10);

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
        self.send(
            player,
            BoardMessage::Command { stamp, command: command.into(), is_from_bot: false },
        );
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
        Player::BOTH.into_iter().for_each(|player| self.send(player, BoardMessage::Wake));
    }

    pub fn set_gravity(&self, on: bool) {
        Player::BOTH.into_iter().for_each(|player| self.send(player, BoardMessage::Gravity(on)));
    }

    fn release_all(&self, stamp: Micros) {
        Player::BOTH
            .into_iter()
            .for_each(|player| self.command(player, stamp, Command::ReleaseAll));
    }

    /// A worker that has stopped has no more use for messages.
    fn send(&self, player: Player, message: BoardMessage) {
        if let Some(inbox) = &self.inboxes[player] {
            inbox.send(message).ok();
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
    pub fn start(spec: &RoundSpec, clock: GameClock, outputs: &RoundOutputs) -> Self {
        let channels = spec.boards.map_present(|_| unbounded());
        let controls =
            Controls { clock, inboxes: channels.map_present(|(inbox, _)| inbox.clone()) };
        let mut threads = Vec::new();
        let bots = PerPlayer::from_fn(|player| {
            let Seat::Cpu(level) = spec.seats[player] else { return None };
            let (updates, seen) = unbounded();
            let (mut bot, controls) = (Bot::new(level, spec.setup.seed, player), controls.clone());
            spec.boards[player.other()]
                .iter()
                .for_each(|partner| bot.see_partner(&partner.board().snapshot()));
            threads.push(Thread::spawn(format!("cpu-{}", player.number()), move || {
                cpu::think(bot, player, &seen, &controls)
            }));
            Some(updates)
        });
        for (player, board) in spec.boards.present() {
            let Some((_, inbox)) = channels[player].clone() else { continue };
            let pan = match player {
                _ if spec.boards[player.other()].is_none() => Pan::Centre,
                Player::One => Pan::Left,
                Player::Two => Pan::Right,
            };
            let practice_attempt =
                if let RoundKind::Practice { attempt } = spec.kind { Some(attempt) } else { None };
            let wiring = Wiring {
                player,
                pan,
                controls: controls.clone(),
                outputs: outputs.clone(),
                bots: bots.clone(),
                practice_attempt,
            };
            let board = board.clone();
            threads.push(Thread::spawn(format!("board-{}", player.number()), move || {
                worker::run(wiring, board, &inbox)
            }));
        }
        Self { controls, setup: spec.setup, threads }
    }

    /// Plays both journals up to the present. The verdict goes by game time, not by which board
    /// spoke first. `None` if a worker has died.
    pub fn playback(&self) -> Option<Playback> {
        let now = self.controls.clock.now();
        let replies = self.controls.inboxes.map_present(|inbox| {
            let (reply, replied) = bounded(1);
            inbox.send(BoardMessage::HandOver { up_to: now, reply }).ok();
            replied
        });
        let mut journals = PerPlayer::default();
        for (player, replied) in replies.present() {
            journals[player] = replied.recv_timeout(HAND_OVER_LIMIT).ok()?;
        }
        let mut playback = Playback::new(Arc::new(Recording { setup: self.setup, journals }));
        playback.advance_to(now);
        Some(playback)
    }

    /// The round as it stands. If it is open, a survivor who is behind is told the score that will
    /// win it, or make it certain.
    pub fn judge(&self) -> Option<Playback> {
        let playback = self.playback()?;
        let (outcome, is_plain) = (playback.outcome(), self.setup.compares_plain_scores());
        for (player, stats) in outcome.stats.present() {
            if outcome.verdict.is_none() && outcome.ends[player].is_some() {
                let lead = u64::from(self.setup.mode.contest() == Contest::BothDone);
                let score = lead + if is_plain { stats.plain_score } else { stats.score };
                self.controls.send(player.other(), BoardMessage::Chase(Chase { score, is_plain }));
            }
        }
        Some(playback)
    }
}

impl Drop for Round {
    fn drop(&mut self) {
        self.controls.clock.stop();
        Player::BOTH.into_iter().for_each(|player| self.controls.send(player, BoardMessage::Stop));
        for thread in self.threads.drain(..) {
            thread.wait(STOP_LIMIT);
        }
    }
}
