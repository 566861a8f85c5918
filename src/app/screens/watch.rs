//! Watching a replay.

use std::sync::Arc;

use super::Destination;
use super::sharing::Sharing;
use crate::app::nav::Nav;
use crate::app::{Context, Go, Screen};
use crate::keys::{Key, Press};
use crate::replay::{Playback, Timeline};
use crate::rules::{Micros, Player, Side};
use crate::sound::Music;

const SEEK: Micros = Micros::from_secs(5);
/// At high speed, many instants share one frame.
const SHORTEST_FRAME: Micros = Micros::from_millis(16);
const NORMAL_SPEED: u64 = 4;
const TOP_SPEED: u64 = 8 * NORMAL_SPEED;

/// A replay that is playing.
#[derive(Clone, Debug)]
pub struct Watch {
    pub timeline: Arc<Timeline>,
    pub playback: Playback,
    pub paused: bool,
    pub shows_keys: bool,
    /// The bottom row shows the second set of hints.
    pub shows_more_hints: bool,
    /// In quarters of normal speed.
    speed: u64,
    /// The wall time that the playback's time belongs to.
    pub caught_up_at: Micros,
}

impl Watch {
    pub const SHOW_KEYS: char = 'k';
    pub const REVIEW: char = 'c';

    pub(super) fn new(timeline: Arc<Timeline>, now: Micros) -> Self {
        Self {
            playback: timeline.at(Micros::ZERO),
            timeline,
            paused: false,
            shows_keys: false,
            shows_more_hints: false,
            speed: NORMAL_SPEED,
            caught_up_at: now,
        }
    }

    pub fn length(&self) -> Micros {
        self.timeline.length()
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

    fn catch_up(&mut self, now: Micros) {
        self.seek(self.game_time(now), now);
    }

    /// To the next lock in either well, or the one before.
    fn step(&mut self, side: Side) {
        let pieces = self.playback.pieces().saturating_add_signed(side.step().into());
        self.playback = self.timeline.at_pieces(pieces);
        self.paused = true;
    }

    fn take_over(&mut self, player: Player) -> Go {
        self.paused = true;
        Go::Open(Destination::Practice {
            timeline: Arc::clone(&self.timeline),
            player,
            at: self.playback.now(),
        })
    }

    fn share(&mut self) -> Go {
        self.paused = true;
        let identities = &self.timeline.replay.header.identities;
        Go::Open(Destination::Sharing(Sharing::of_wells(&self.playback.snapshots(), identities)))
    }

    fn seek(&mut self, time: Micros, now: Micros) {
        if self.is_at_end() && time >= self.length() {
            return;
        }
        let time = time.min(self.length());
        let just_ahead = self.playback.now()..self.playback.now() + SEEK;
        if just_ahead.contains(&time) {
            self.playback.advance_to(time);
        } else {
            self.playback = self.timeline.at(time);
        }
        self.caught_up_at = now;
    }
}

impl Screen for Watch {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let now = context.now;
        self.catch_up(now);
        let nav = context.nav(press).or(press.pauses().then_some(Nav::Confirm));
        match (nav, press.key) {
            (Some(Nav::Back), _) => return Go::Back,
            (Some(Nav::Confirm), _) if self.is_at_end() => {
                self.paused = false;
                self.seek(Micros::ZERO, now);
            }
            (Some(Nav::Confirm), _) => self.paused = !self.paused,
            (Some(Nav::Up), _) => self.speed = TOP_SPEED.min(self.speed * 2),
            (Some(Nav::Down), _) => self.speed = self.speed.div_ceil(2),
            (Some(Nav::Sideways(Side::Left)), _) => self.seek(self.playback.now() - SEEK, now),
            (Some(Nav::Sideways(Side::Right)), _) => self.seek(self.playback.now() + SEEK, now),
            (Some(Nav::Tab), _) => self.shows_more_hints = !self.shows_more_hints,
            (_, Key::Char(',')) => self.step(Side::Left),
            (_, Key::Char('.')) => self.step(Side::Right),
            (_, Key::Char('1')) => return self.take_over(Player::One),
            (_, Key::Char('2')) => return self.take_over(Player::Two),
            _ if press.shortcut() == Some(Self::SHOW_KEYS) => self.shows_keys = !self.shows_keys,
            _ if press.shortcut() == Some(Self::REVIEW) => {
                self.paused = true;
                return Go::Open(Destination::Review(Arc::clone(&self.timeline)));
            }
            (_, Sharing::KEY) if !press.repeat => return self.share(),
            (_, Key::Home) => self.seek(Micros::ZERO, now),
            (_, Key::End) => self.seek(self.length(), now),
            (_, Key::PageUp) => self.seek(self.playback.now() - self.length() / 10, now),
            (_, Key::PageDown) => self.seek(self.playback.now() + self.length() / 10, now),
            _ => {}
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Micros> {
        if self.paused || self.is_at_end() {
            return None;
        }
        let next = self.playback.next_instant().unwrap_or(self.length()).min(self.length());
        let wait = (next - self.playback.now()) * NORMAL_SPEED / self.speed;
        Some(self.caught_up_at + wait.max(SHORTEST_FRAME))
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.catch_up(context.now);
        Go::Stay
    }

    fn interrupt(&mut self, _: &mut Context) -> Go {
        self.paused = true;
        Go::Stay
    }

    fn music(&self, context: &Context) -> Option<Music> {
        Some(if self.paused { Music::Paused } else { context.sound.round_music() })
    }
}
