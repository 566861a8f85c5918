//! What every screen shares.

use std::sync::Arc;

use super::{MatchOverrides, Request};
use crate::i18n::{Language, Text};
use crate::keys::{Key, Press, Source};
use crate::leaderboard::{Leaderboard, Update};
use crate::rules::{Action, Micros, Seed, Side};
use crate::settings::Settings;
use crate::sound::{AudioReport, Cue};

/// Of the terminal, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: u16,
    pub rows: u16,
}

impl Size {
    pub const SMALLEST: Self = Self { columns: 80, rows: 24 };

    pub fn fits_the_game(self) -> bool {
        self.columns >= Self::SMALLEST.columns && self.rows >= Self::SMALLEST.rows
    }
}

/// What a key means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nav {
    Up,
    Down,
    Sideways(Side),
    Confirm,
    Tab,
    Back,
}

impl Nav {
    /// Where this key takes a cursor in a list of `length`, going round at the ends.
    pub fn moved(self, cursor: usize, length: usize) -> usize {
        let step = match self {
            Self::Up => length.saturating_sub(1),
            Self::Down => 1,
            _ => 0,
        };
        (cursor + step).checked_rem(length).unwrap_or(0)
    }
}

#[derive(Clone, Debug)]
pub struct Context {
    pub settings: Settings,
    /// The settings as they were last loaded or saved.
    saved: Arc<Settings>,
    pub leaderboard: Arc<Leaderboard>,
    /// What the player should know about files, oldest first.
    pub notices: Vec<Text>,
    /// When the latest notice came.
    pub notified_at: Micros,
    pub key_source: Option<Source>,
    pub muted: bool,
    pub sound_missing: bool,
    pub tunes: Vec<String>,
    pub system_language: Language,
    pub size: Size,
    pub(super) now: Micros,
    pub(super) seed: Seed,
    pub(super) rounds_begun: u32,
    pub(super) requests: Vec<Request>,
}

impl Context {
    pub fn new(settings: Settings, leaderboard: Leaderboard, seed: Seed) -> Self {
        Self {
            saved: Arc::new(settings.clone()),
            settings,
            leaderboard: Arc::new(leaderboard),
            notices: Vec::new(),
            notified_at: Micros::ZERO,
            key_source: None,
            muted: false,
            sound_missing: false,
            tunes: Vec::new(),
            system_language: Language::default(),
            size: Size::SMALLEST,
            now: Micros::ZERO,
            seed,
            rounds_begun: 0,
            requests: Vec::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn notify(&mut self, notice: Text) {
        self.notices.retain(|earlier| *earlier != notice);
        self.notices.push(notice);
        self.notified_at = self.now;
    }

    /// Flags hold for this run, and are not saved.
    pub(super) fn grant(&mut self, overrides: &MatchOverrides) {
        overrides.apply_to(&mut self.settings);
        self.saved = Arc::new(self.settings.clone());
        self.seed = overrides.seed.unwrap_or(self.seed);
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn save_settings(&mut self) {
        if *self.saved != self.settings {
            let before = std::mem::replace(&mut self.saved, Arc::new(self.settings.clone()));
            let (before, after) =
                (Arc::unwrap_or_clone(before).into(), self.settings.clone().into());
            self.request(Request::SaveSettings { before, after });
        }
    }

    /// The tables change at once, whether or not the save works.
    pub(super) fn enter(&mut self, updates: Vec<Update>) {
        if !updates.is_empty() {
            Arc::make_mut(&mut self.leaderboard).apply(&updates);
            self.request(Request::SaveScores(updates));
        }
    }

    pub(super) fn hear(&mut self, report: AudioReport) {
        match report {
            AudioReport::Device { working } => self.sound_missing = !working,
            AudioReport::Library { titles, skipped } => {
                self.tunes = titles;
                skipped.iter().for_each(|skipped| self.notify(skipped.into()));
            }
        }
    }

    /// Either player's keys work the menus. Only those that move a cursor repeat.
    pub(super) fn nav(&mut self, press: Press) -> Option<Nav> {
        let action = self.settings.keymap.binding(press.key).map(|binding| binding.action);
        let nav = match (press.key, action) {
            (Key::Escape, _) => Nav::Back,
            (Key::Tab, _) => Nav::Tab,
            (Key::Enter, _) => Nav::Confirm,
            (Key::Up, _) => Nav::Up,
            (Key::Down, _) => Nav::Down,
            (Key::Left, _) => Nav::Sideways(Side::Left),
            (Key::Right, _) => Nav::Sideways(Side::Right),
            (_, Some(Action::Rotate)) => Nav::Up,
            (_, Some(Action::SoftDrop)) => Nav::Down,
            (_, Some(Action::Left)) => Nav::Sideways(Side::Left),
            (_, Some(Action::Right)) => Nav::Sideways(Side::Right),
            (Key::Char(' '), _) | (_, Some(Action::HardDrop)) => Nav::Confirm,
            _ => return None,
        };
        let moves = matches!(nav, Nav::Up | Nav::Down | Nav::Sideways(_));
        if press.repeat && !moves {
            return None;
        }
        self.request(Request::Sound(if nav == Nav::Confirm {
            Cue::MenuSelect
        } else {
            Cue::MenuMove
        }));
        Some(nav)
    }
}
