//! What every screen shares.

mod devices;
mod history;
mod lessons;
mod notices;
mod pads;
mod people;
mod puzzles;

use std::sync::Arc;

use super::message::{Question, Request, ScreenId};
use super::nav::Nav;
use super::size::Size;
use crate::environment::{ColourDepth, Environment};
use crate::i18n::{Text, say};
use crate::keys::Press;
use crate::leaderboard::{Competitor, ScoreEdit};
use crate::matches::MatchSummary;
use crate::net::Order;
use crate::rules::{Difficulty, Micros, Seed};
use crate::settings::{Language, SettingsInUse, Theme};
use crate::sound::{AudioReport, Cue, same_title};
use crate::store::{Records, SaveJob, SaveReport};
use devices::{KeyboardState, SoundState};
use history::RunHistory;
use notices::Notices;
use pads::PadState;

/// What is saved, what is known about the machine, and the way to ask for more.
#[derive(Clone, Debug)]
pub struct Context {
    pub settings: SettingsInUse,
    pub records: Records,
    pub notices: Notices,
    /// Why the command that started the program has failed, if it has.
    pub failure: Option<Text>,

    pub keyboard: KeyboardState,
    pub pad_state: PadState,
    pub sound: SoundState,
    pub environment: Environment,
    pub system_language: Language,
    pub size: Size,
    pub has_focus: bool,

    pub(super) history: RunHistory,
    /// The wall time of the input that is being handled.
    pub(super) now: Micros,
    /// The screen that is handling it.
    pub(super) screen: ScreenId,
    /// Whether another screen lies over that one.
    pub(super) is_covered: bool,
    pub(super) requests: Vec<Request>,
}

impl Context {
    pub fn new(
        settings: impl Into<SettingsInUse>,
        records: impl Into<Records>,
        random: Seed,
    ) -> Self {
        let mut settings = settings.into();
        let mut records = records.into();
        // A game may have been killed between a rename and saving the settings.
        settings.rename_people(|name| records.roster.name_in_settings(name));
        Arc::make_mut(&mut records.roster).add_names(settings.people.named.keys());
        Self {
            settings,
            records,
            notices: Notices::default(),
            failure: None,
            keyboard: KeyboardState::default(),
            pad_state: PadState::default(),
            sound: SoundState::default(),
            environment: Environment::default(),
            system_language: Language::default(),
            size: Size::USUAL,
            has_focus: true,
            history: RunHistory::new(random),
            now: Micros::ZERO,
            screen: ScreenId::default(),
            is_covered: false,
            requests: Vec::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.settings.preferences.language.unwrap_or(self.system_language)
    }

    pub fn colour_depth(&self) -> ColourDepth {
        self.settings.preferences.colours.unwrap_or(self.environment.depth)
    }

    /// Whether lines, arrows and blocks are drawn in ASCII.
    pub fn is_ascii(&self) -> bool {
        let preferences = &self.settings.preferences;
        preferences.ascii_borders
            || preferences.theme == Theme::Ascii
            || !self.environment.shows_any_script()
    }

    /// Half blocks cannot carry the patterns that tell pieces apart where colours do not.
    pub fn has_half_blocks(&self) -> bool {
        let has_only_patterns = match self.colour_depth() {
            ColourDepth::None => true,
            ColourDepth::Basic => self.settings.preferences.theme == Theme::ColourBlind,
            ColourDepth::Indexed | ColourDepth::True => false,
        };
        !self.is_ascii() && !has_only_patterns
    }

    /// The smallest window in which the wells can be drawn.
    pub fn size_for_wells(&self) -> Size {
        if self.has_half_blocks() { Size::SMALLEST } else { Size::SMALLEST_IN_WHOLE_BLOCKS }
    }

    pub fn fits_wells(&self) -> bool {
        self.size.holds(self.size_for_wells())
    }

    /// The unfinished matches that have a well for a guest. Those from two machines come first.
    pub fn matches_to_host(&self) -> Vec<&MatchSummary> {
        let mut matches: Vec<_> = self.records.unfinished.iter().collect();
        matches.retain(|summary| summary.can_be_hosted());
        matches.sort_by_key(|summary| summary.other_machine.is_none());
        matches
    }

    /// Whether the match that was played last in this run can be continued.
    pub fn has_left_a_match(&self) -> bool {
        let latest = self.records.unfinished.first();
        latest.is_some_and(|summary| Some(summary.id) == self.history.last_left)
    }

    pub fn notify(&mut self, notice: Text) {
        self.notices.add(notice, self.now);
    }

    /// What to print once the terminal is the player's again.
    pub fn last_words(&self) -> Vec<Text> {
        let mut words = self.notices.all.clone();
        if self.has_left_a_match() && !self.notices.has_save_failure() {
            let is_shared = self.records.unfinished[0].other_machine.is_some();
            words.push(if is_shared { say!(SHARED_MATCH_IS_KEPT) } else { say!(MATCH_IS_KEPT) });
        }
        for fumen in &self.history.fumens {
            words.push(say!(FUMEN_GIVEN_OUT, fumen));
        }
        words
    }

    /// Until the two who are seated have a co-op result, their co-op starts on easy.
    pub(super) fn ease_first_coop(&mut self) {
        let pair = Competitor::pair(&self.match_of(&self.settings).identities);
        let has_result = self.records.leaderboard.all().iter().any(|score| {
            score.partner.is_some() && pair.iter().all(|who| score.holders().any(|it| it == who))
        });
        self.settings.override_with(|settings| {
            let difficulty = &mut settings.setup.first_coop_difficulty;
            *difficulty = if has_result { None } else { difficulty.or(Some(Difficulty::Easy)) };
        });
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// For the link of the screen that calls this.
    pub(super) fn order(&mut self, order: Order) {
        self.request(Request::Order(self.screen, order));
    }

    /// The reply goes to the screen that calls this.
    pub(super) fn ask(&mut self, question: Question) {
        self.request(Request::Ask(self.screen, question));
    }

    /// The records change at once, whether or not the save works.
    pub(super) fn save(&mut self, job: SaveJob) {
        job.apply_to(&mut self.records);
        self.request(Request::Save(job));
    }

    pub(super) fn save_settings(&mut self) {
        if let Some(change) = self.settings.take_change() {
            let roster = Arc::clone(&self.records.roster);
            self.save(SaveJob::Settings { change: change.into(), roster });
        }
    }

    pub(super) fn edit_scores(&mut self, edits: impl Into<Vec<ScoreEdit>>) {
        self.save(SaveJob::Scores(edits.into()));
    }

    pub(super) fn on_saved(&mut self, report: SaveReport) {
        if let Some(records) = report.records {
            self.take_records(records);
        }
        self.notices.replace_save_failures(&report.errors, self.now);
        for repair in &report.repairs {
            self.notices.add_once(repair.into(), self.now);
        }
    }

    pub(super) fn on_audio(&mut self, report: AudioReport) {
        match report {
            AudioReport::Device { working } => self.sound.is_missing = !working,
            AudioReport::Library { titles, skipped } => {
                for tune in &skipped {
                    self.notify(tune.into());
                }
                let tune = &self.settings.preferences.tune;
                if !tune.is_empty() && !titles.iter().any(|title| same_title(title, tune)) {
                    self.notify(say!(NO_SUCH_TUNE, tune));
                }
                self.sound.tunes = titles;
            }
        }
    }

    /// What a key means in a menu. It makes the menu's sound.
    pub(super) fn nav(&mut self, press: Press) -> Option<Nav> {
        let nav = Nav::of(press, &self.settings.preferences.keymap)?;
        let cue = if nav == Nav::Confirm { Cue::MenuSelect } else { Cue::MenuMove };
        self.request(Request::Sound(cue));
        Some(nav)
    }
}
