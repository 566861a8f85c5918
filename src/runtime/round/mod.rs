//! A live round: a worker thread for each board, a thread for each computer, and the verdict.
//!
//! A board reports its new journal entries whenever its stats or its end change. Main records
//! them, and asks the other board to report up to the same time. So the verdict goes by game time,
//! not by which board spoke first, and is one message late at most.
//!
//! In a round that two machines share, this machine's board reports all the time, and main sends
//! that on. The far board's worker is fed by the network.

mod cpu;
mod cues;
mod messages;
mod worker;

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, unbounded};

use super::Mailbox;
use super::audio::AudioHandle;
use super::clock::GameClock;
use super::threads::Thread;
use crate::app::{RoundKind, RoundSpec};
use crate::bot::Bot;
use crate::replay::{JournalPart, Playback, Recorder};
use crate::rules::{Command, Micros, PerPlayer, Player, Seat, Snapshot};
use crate::sound::Pan;
use messages::{BoardMessage, BoardReport, BotUpdate};
use worker::Wiring;

/// A board that takes this long for its last report is stuck. The round then ends at its report
/// before that.
const LAST_REPORT_LIMIT: Duration = Duration::from_secs(2);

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
    /// Sends a person's command, made at game time `stamp`.
    pub fn command(&self, player: Player, stamp: Micros, command: Command) {
        let command = command.into();
        self.send(player, BoardMessage::Command { stamp, command, is_from_bot: false });
    }

    /// Gives the board that another machine plays more of its journal.
    pub fn follow(&self, player: Player, part: JournalPart) {
        self.send(player, BoardMessage::Follow(part));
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
        for player in Player::BOTH {
            self.send(player, BoardMessage::Wake);
        }
    }

    pub fn set_real_time(&self, on: bool) {
        for player in Player::BOTH {
            self.send(player, BoardMessage::RealTime(on));
        }
    }

    fn release_all(&self, stamp: Micros) {
        for player in Player::BOTH {
            self.command(player, stamp, Command::ReleaseAll);
        }
    }

    fn stop_boards(&self) {
        self.pause();
        let now = self.clock.now();
        for player in Player::BOTH {
            self.send(player, BoardMessage::Stop(now));
        }
    }

    /// A worker that has stopped has no more use for messages.
    fn send(&self, player: Player, message: BoardMessage) {
        if let Some(inbox) = &self.inboxes[player] {
            inbox.send(message).ok();
        }
    }
}

/// A round in play. Dropping it tells its threads to stop, and waits for none.
pub struct Round {
    pub controls: Controls,
    judge: Judge,
}

/// Who gives a round its verdict. Each channel disconnects when the boards' threads have ended.
enum Judge {
    /// It is practice.
    Nobody,
    Recorder(Box<Recorder>, Receiver<BoardReport>),
    /// The shared match, which has the other machine's journal too.
    Shared(Receiver<BoardReport>),
}

impl Round {
    /// Starts the threads. Nothing moves until the controls resume.
    pub fn start(spec: &RoundSpec, clock: GameClock, outputs: &RoundOutputs) -> Self {
        let channels = spec.boards.map_present(|_| unbounded());
        let inboxes = channels.map_present(|(inbox, _)| inbox.clone());
        let controls = Controls { clock, inboxes };
        let bots = PerPlayer::from_fn(|player| start_computer(spec, player, &controls));
        let (report_sender, reports) = unbounded();
        for (player, board) in spec.boards.present() {
            let Some((_, inbox)) = channels[player].clone() else { continue };
            let wiring = Wiring {
                player,
                pan: pan(spec, player),
                controls: controls.clone(),
                outputs: outputs.clone(),
                bots: bots.clone(),
                kind: spec.kind,
                screen: spec.screen,
                reports: report_sender.clone(),
            };
            let board = board.clone();
            let name = format!("board-{}", player.number());
            let is_far = spec.kind == RoundKind::Shared { far: player };
            let work = if is_far { worker::follow } else { worker::run };
            Thread::spawn(name, move || work(wiring, board, &inbox));
        }
        let judge = match spec.kind {
            RoundKind::Practice { .. } => Judge::Nobody,
            RoundKind::Shared { .. } => Judge::Shared(reports),
            RoundKind::Match | RoundKind::Demonstration => {
                Judge::Recorder(Box::new(Recorder::new(starting_point(spec))), reports)
            }
        };
        Self { controls, judge }
    }

    /// Records the reports that have come, without waiting, and returns the round as far as it is
    /// known. `None` unless it is judged here.
    pub fn catch_up(&mut self) -> Option<&Playback> {
        let Judge::Recorder(recorder, reports) = &mut self.judge else { return None };
        for BoardReport { player, part, has_news } in reports.try_iter() {
            if has_news {
                self.controls.send(player.other(), BoardMessage::Report(part.complete_to));
            }
            recorder.add(player, part);
        }
        Some(recorder.playback())
    }

    /// Stops the round, and returns it as far as both boards have reported it. `None` unless it is
    /// judged here.
    pub fn leave(mut self) -> Option<Playback> {
        let Judge::Recorder(recorder, reports) = &mut self.judge else { return None };
        self.controls.stop_boards();
        let deadline = Instant::now() + LAST_REPORT_LIMIT;
        while let Ok(report) = reports.recv_deadline(deadline) {
            recorder.add(report.player, report.part);
        }
        Some(recorder.playback().clone())
    }

    /// In a shared round, what this machine's board has reported since the last call.
    pub fn waiting_parts(&self) -> Vec<JournalPart> {
        let Judge::Shared(reports) = &self.judge else { return Vec::new() };
        reports.try_iter().map(|report| report.part).collect()
    }
}

impl Drop for Round {
    fn drop(&mut self) {
        self.controls.stop_boards();
    }
}

/// Starts a `cpu` thread if the computer has this seat, and returns the way to it.
fn start_computer(
    spec: &RoundSpec,
    player: Player,
    controls: &Controls,
) -> Option<Sender<BotUpdate>> {
    let Seat::Cpu(level) = spec.seats[player] else { return None };
    let mut bot = Bot::new(level, spec.setup.seed, player);
    if let Some(partner) = &spec.boards[player.other()] {
        bot.see_partner(&partner.board().snapshot());
    }
    let (sender, updates) = unbounded();
    let controls = controls.clone();
    let name = format!("cpu-{}", player.number());
    Thread::spawn(name, move || cpu::think(bot, player, &updates, &controls));
    Some(sender)
}

fn pan(spec: &RoundSpec, player: Player) -> Pan {
    if spec.boards[player.other()].is_none() {
        return Pan::Centre;
    }
    match player {
        Player::One => Pan::Left,
        Player::Two => Pan::Right,
    }
}

fn starting_point(spec: &RoundSpec) -> Playback {
    if let Some(past) = &spec.past {
        return past.clone();
    }
    Playback::empty(spec.setup)
}
