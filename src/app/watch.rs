//! Watching a replay.

use std::sync::Arc;

use super::context::Nav;
use super::{Context, Go, Screen};
use crate::keys::{Key, Press};
use crate::replay::{Playback, Replay};
use crate::rules::{Micros, Side};

const SEEK: Micros = Micros::from_secs(5);
/// At high speed, many instants share one frame.
const SHORTEST_FRAME: Micros = Micros::from_millis(16);
const NORMAL_SPEED: u64 = 4;
const TOP_SPEED: u64 = 8 * NORMAL_SPEED;

#[derive(Clone, Debug)]
pub struct Watch {
    pub replay: Arc<Replay>,
    pub playback: Playback,
    pub paused: bool,
    /// In quarters of normal speed.
    speed: u64,
    /// The wall time that the playback's time belongs to.
    pub caught_up_at: Micros,
}

impl Watch {
    pub fn open(replay: Arc<Replay>, now: Micros) -> Screen {
        let playback = replay.playback();
        Screen::Watch(Box::new(Self {
            replay,
            playback,
            paused: false,
            speed: NORMAL_SPEED,
            caught_up_at: now,
        }))
    }

    pub fn length(&self) -> Micros {
        self.replay.header.outcome.at
    }

    pub fn is_at_end(&self) -> bool {
        self.playback.now() >= self.length()
    }

    /// `1/4` to `8`.
    pub fn speed(&self) -> String {
        match self.speed / NORMAL_SPEED {
            0 => format!("1/{}", NORMAL_SPEED / self.speed),
            times => times.to_string(),
        }
    }

    /// The round's time at a wall time.
    pub fn game_time(&self, now: Micros) -> Micros {
        let elapsed = if self.paused { Micros::ZERO } else { now - self.caught_up_at };
        self.playback.now() + elapsed * self.speed / NORMAL_SPEED
    }

    pub(super) fn next_deadline(&self) -> Option<Micros> {
        let next = self.playback.next_instant().unwrap_or(self.length()).min(self.length());
        let wait = (next - self.playback.now()) * NORMAL_SPEED / self.speed;
        (!self.paused && !self.is_at_end()).then(|| self.caught_up_at + wait.max(SHORTEST_FRAME))
    }

    pub(super) fn catch_up(&mut self, now: Micros) {
        self.seek(self.game_time(now), now);
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let now = context.now;
        self.catch_up(now);
        let pauses = press.shortcut() == Some(Key::PAUSE);
        match (if pauses { Some(Nav::Confirm) } else { context.nav(press) }, press.key) {
            (Some(Nav::Back), _) => return Go::Back,
            (Some(Nav::Confirm), _) if self.is_at_end() => {
                self.paused = false;
                self.seek(Micros::ZERO, now);
            }
            (Some(Nav::Confirm), _) => self.paused ^= true,
            (Some(Nav::Up), _) => self.speed = TOP_SPEED.min(self.speed * 2),
            (Some(Nav::Down), _) => self.speed = self.speed.div_ceil(2),
            (Some(Nav::Sideways(Side::Left)), _) => self.seek(self.playback.now() - SEEK, now),
            (Some(Nav::Sideways(Side::Right)), _) => self.seek(self.playback.now() + SEEK, now),
            (_, Key::Home) => self.seek(Micros::ZERO, now),
            (_, Key::End) => self.seek(self.length(), now),
            (_, Key::PageUp) => self.seek(self.playback.now() - self.length() / 10, now),
            (_, Key::PageDown) => self.seek(self.playback.now() + self.length() / 10, now),
            _ => {}
        }
        Go::Stay
    }

    fn seek(&mut self, time: Micros, now: Micros) {
        let stays_at_end = self.is_at_end() && time >= self.length();
        if !stays_at_end {
            self.playback.seek(time.min(self.length()));
            self.caught_up_at = now;
        }
    }
}
