//! What every screen shares.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::message::Request;
use super::nav::Nav;
use super::size::Size;
use crate::environment::{ColourDepth, Environment};
use crate::i18n::{Phrase, Text, say};
use crate::keys::{Binding, KeyCaps, Keymap, Press, Source};
use crate::leaderboard::{Leaderboard, ScoreEdit};
use crate::rules::{Micros, Seed};
use crate::settings::{Language, Settings, Theme};
use crate::sound::{AudioReport, Cue, same_title};
use crate::store::{SaveJob, SaveReport, SavedMatch, SettingsChange};
use crate::text::Name;

/// The settings, the scores, and what is known about the terminal.
#[derive(Clone, Debug)]
pub struct Context {
    pub settings: Settings,
    /// The settings as they were last loaded or saved.
    saved: Arc<Settings>,
    pub leaderboard: Arc<Leaderboard>,
    pub saved_match: Option<Arc<SavedMatch>>,
    /// What the player should know about files, oldest first.
    pub notices: Vec<Text>,
    /// When the latest notice came.
    pub notified_at: Micros,
    pub key_source: Option<Source>,
    pub key_caps: KeyCaps,
    /// A letter has come that no known layout has.
    pub has_unplaced_keys: bool,
    pub muted: bool,
    pub sound_missing: bool,
    pub tunes: Vec<String>,
    pub system_language: Language,
    pub environment: Environment,
    pub size: Size,
    /// Those who have played in this run, the latest last.
    pub(super) played_lately: Vec<Name>,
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
            saved_match: None,
            notices: Vec::new(),
            notified_at: Micros::ZERO,
            key_source: None,
            key_caps: KeyCaps::default(),
            has_unplaced_keys: false,
            muted: false,
            sound_missing: false,
            tunes: Vec::new(),
            system_language: Language::default(),
            environment: Environment::default(),
            size: Size::USUAL,
            played_lately: Vec::new(),
            now: Micros::ZERO,
            seed,
            rounds_begun: 0,
            requests: Vec::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn colour_depth(&self) -> ColourDepth {
        self.settings.colours.unwrap_or(self.environment.depth)
    }

    /// Whether lines, arrows and blocks are drawn in ASCII.
    pub fn is_ascii(&self) -> bool {
        self.settings.ascii_borders
            || self.settings.theme == Theme::Ascii
            || !self.environment.shows_any_script()
    }

    pub fn has_half_blocks(&self) -> bool {
        !self.is_ascii() && self.colour_depth() != ColourDepth::None
    }

    pub fn size_for_wells(&self) -> Size {
        if self.has_half_blocks() { Size::SMALLEST } else { Size::SMALLEST_IN_WHOLE_BLOCKS }
    }

    pub fn fits_wells(&self) -> bool {
        self.size.holds(self.size_for_wells())
    }

    /// What is printed on an action's keys.
    pub fn caps(&self, keymap: &Keymap, binding: Binding) -> Vec<String> {
        self.key_caps.of(keymap.keys(binding))
    }

    /// Everyone on the list of people.
    pub fn people(&self) -> Vec<Name> {
        let mut names: BTreeSet<_> = self.settings.people.keys().collect();
        names.extend(self.leaderboard.names());
        names.into_iter().cloned().collect()
    }

    pub fn notify(&mut self, notice: Text) {
        self.notices.retain(|earlier| *earlier != notice);
        self.notices.push(notice);
        self.notified_at = self.now;
    }

    /// What has been changed so far holds for this run, and is not saved.
    pub(super) fn keep_settings_unsaved(&mut self) {
        self.saved = Arc::new(self.settings.clone());
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn save_settings(&mut self) {
        if *self.saved != self.settings {
            let before = std::mem::replace(&mut self.saved, Arc::new(self.settings.clone()));
            let change = SettingsChange {
                before: Arc::unwrap_or_clone(before),
                after: self.settings.clone(),
            };
            self.request(Request::Save(SaveJob::Settings(change.into())));
        }
    }

    /// The tables change at once, whether or not the save works.
    pub(super) fn edit_scores(&mut self, edits: Vec<ScoreEdit>) {
        if !edits.is_empty() {
            Arc::make_mut(&mut self.leaderboard).apply(&edits);
            self.request(Request::Save(SaveJob::Scores(edits)));
        }
    }

    pub(super) fn save_match(&mut self, saved: Option<SavedMatch>) {
        self.saved_match = saved.clone().map(Arc::new);
        self.request(Request::Save(SaveJob::Match(saved.map(Box::new))));
    }

    pub(super) fn on_saved(&mut self, report: SaveReport) {
        if let Some(scores) = report.scores {
            self.leaderboard = scores.leaderboard.into();
            scores.repair.iter().for_each(|repair| self.notify(repair.into()));
        }
        // A failure that this attempt did not repeat has been made good.
        self.notices.retain(|notice| !matches!(notice, Text::Phrase(Phrase::COULD_NOT_SAVE, _)));
        report.errors.iter().for_each(|error| self.notify(say!(COULD_NOT_SAVE, error)));
    }

    pub(super) fn on_audio(&mut self, report: AudioReport) {
        match report {
            AudioReport::Device { working } => self.sound_missing = !working,
            AudioReport::Library { titles, skipped } => {
                skipped.iter().for_each(|skipped| self.notify(skipped.into()));
                let tune = &self.settings.tune;
                if !tune.is_empty() && !titles.iter().any(|title| same_title(title, tune)) {
                    self.notify(say!(NO_SUCH_TUNE, tune));
                }
                self.tunes = titles;
            }
        }
    }

    /// What a key means in a menu. It makes the menu's sound.
    pub(super) fn nav(&mut self, press: Press) -> Option<Nav> {
        let nav = Nav::of(press, &self.settings.keymap)?;
        self.request(Request::Sound(if nav == Nav::Confirm {
            Cue::MenuSelect
        } else {
            Cue::MenuMove
        }));
        Some(nav)
    }
}
