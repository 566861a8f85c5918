//! The open screens, and which of them each input is for.

use std::sync::Arc;

use super::context::Context;
use super::form::FormItem;
use super::match_state::MatchState;
use super::message::{Finished, Input, Request};
use super::naming::NameFor;
use super::overrides::MatchOverrides;
use super::pause::KEYS_IGNORED;
use super::play::{MatchPhase, Play};
use super::screen::Screen;
use super::title::Title;
use super::{Destination, Go};
use crate::keys::{Key, Press};
use crate::rules::{Micros, Player};
use crate::settings::{Setting, SharedSetting};
use crate::sound::{AudioState, Music};
use crate::text::Name;

/// All of the program's state that is not on a board.
#[derive(Clone, Debug)]
pub struct App {
    pub context: Context,
    /// The screen that is up is the last. With none left, the program ends.
    screens: Vec<Screen>,
    /// A match whose screen has closed, until its round has been handed over.
    leaving: Option<Box<MatchState>>,
    /// Two people often reach for Esc together, so after one in a match, the next key does not
    /// quit before this if it is Esc again.
    escape_quits_from: Micros,
}

impl App {
    pub fn at_title(context: Context) -> Self {
        Self {
            screens: vec![Screen::Title(Title::new(&context))],
            context,
            leaving: None,
            escape_quits_from: Micros::ZERO,
        }
    }

    /// Starts at one screen, which leads nowhere else. `None` if there is nothing there to open.
    pub fn at(destination: Destination, mut context: Context) -> Option<Self> {
        let screen = Screen::open(destination, &mut context)?;
        Some(Self { screens: vec![screen], ..Self::at_title(context) })
    }

    pub fn in_match(mut context: Context, overrides: &MatchOverrides) -> Self {
        overrides.apply_to(&mut context);
        let mut app = Self::at_title(context);
        app.go(Go::Open(Destination::Match));
        app
    }

    /// `None` if no match is saved.
    pub fn in_saved_match(context: Context) -> Option<Self> {
        let mut app = context.saved_match.is_some().then(|| Self::at_title(context))?;
        app.go(Go::Open(Destination::Continue));
        Some(app)
    }

    /// From the bottom up.
    pub fn screens(&self) -> &[Screen] {
        &self.screens
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    /// When it wants [`Input::Tick`].
    pub fn next_deadline(&self) -> Option<Micros> {
        match self.screens.last()? {
            Screen::Title(title) => title.demo_at,
            Screen::Play(play) => play.next_deadline(),
            Screen::Watch(watch) => watch.next_deadline(),
            _ => None,
        }
    }

    pub fn audio_state(&self) -> AudioState {
        let Context { settings, muted, rounds_begun, .. } = &self.context;
        let round = Music::Round { number: rounds_begun.saturating_sub(1) };
        let music = self.screens.iter().rev().find_map(|screen| match screen {
            Screen::Play(play) if !play.is_demonstration => Some(match play.phase {
                MatchPhase::Countdown { .. } | MatchPhase::Running { .. } => round,
                MatchPhase::Paused(_) => Music::Paused,
                MatchPhase::Over(_) => Music::Rest,
            }),
            Screen::Watch(watch) => Some(if watch.paused { Music::Paused } else { round }),
            Screen::Practice(practice) => {
                Some(if practice.is_waiting { Music::Paused } else { round })
            }
            // A tune or a volume is heard while it is being chosen.
            Screen::Form(form) => match form.item(&self.context) {
                FormItem::Setting(Setting::Shared(SharedSetting::Tune))
                    if !settings.tune.is_empty() =>
                {
                    Some(round)
                }
                FormItem::Setting(Setting::Shared(
                    SharedSetting::MusicVolume | SharedSetting::EffectsVolume,
                )) => Some(Music::Menu),
                _ => None,
            },
            _ => None,
        });
        AudioState {
            music: music.unwrap_or(Music::Menu),
            tune: Some(settings.tune.clone()).filter(|title| !title.is_empty()),
            music_volume: settings.music_volume as u8,
            effects_volume: settings.effects_volume as u8,
            muted: *muted,
        }
    }

    pub fn handle(&mut self, input: Input, now: Micros) {
        let context = &mut self.context;
        context.now = now;
        let mut go = Go::Stay;
        match (input, self.screens.last_mut()) {
            (Input::Key(press), _) => go = self.key(press),
            (Input::KeyHeld { key, down }, Some(Screen::KeyTest(test))) => test.held(key, down),
            (Input::Text(letter), Some(Screen::Naming(naming))) => naming.type_in(letter),
            (Input::Tick, Some(Screen::Title(title))) => go = title.tick(context),
            (Input::Tick, Some(Screen::Play(play))) => go = play.tick(context),
            (Input::Tick, Some(Screen::Watch(watch))) => watch.catch_up(now),
            (Input::Interrupted, Some(Screen::Play(play))) => go = play.pause(context),
            (Input::Interrupted, Some(Screen::Watch(watch))) => watch.paused = true,
            (Input::Interrupted, Some(Screen::Practice(practice))) => practice.pause(context),
            (Input::Resized(size), _) => {
                context.size = size;
                if !context.fits_wells() {
                    self.handle(Input::Interrupted, now);
                }
            }
            (Input::RoundEnded(round), _) => self.on_round_ended(round),
            (Input::WinnerCertain(winner), Some(Screen::Play(play))) => {
                play.certain_winner = Some(winner)
            }
            (Input::BestSplits(player, splits), Some(Screen::Play(play))) => {
                play.best_splits[player] = splits
            }
            (Input::Checkpoint { attempt, board }, Some(Screen::Practice(it))) => {
                it.on_checkpoint(attempt, board)
            }
            (Input::ReplaysListed(listings), Some(Screen::Replays(list))) => {
                list.listings = Some(listings.into())
            }
            (Input::ReplayOpened(Ok(timeline)), Some(Screen::Replays(_))) => {
                go = Go::Open(Destination::Watch(timeline))
            }
            (Input::ReplayOpened(Err(error)), Some(Screen::Replays(list))) => {
                list.error = Some(error)
            }
            (Input::ReviewProgress { percent }, Some(Screen::Review(screen))) => {
                screen.percent_done = percent
            }
            (Input::Reviewed(timeline, review), Some(Screen::Review(screen)))
                if Arc::ptr_eq(&timeline, &screen.timeline) =>
            {
                screen.show(review)
            }
            (Input::KeySource(source), _) => context.key_source = source,
            (Input::KeyCaps(caps), _) => context.key_caps = caps,
            (Input::Sound(report), _) => context.on_audio(report),
            (Input::Saved(report), _) => context.on_saved(report),
            (Input::Quit, _) => go = Go::Quit,
            _ => {}
        }
        self.go(go);
    }

    fn key(&mut self, press: Press) -> Go {
        let is_in_match = self.screens.iter().any(|it| matches!(it, Screen::Play(_)));
        let context = &mut self.context;
        let Some(screen) = self.screens.last_mut() else { return Go::Stay };
        if !screen.takes_every_key() {
            if press.shortcut() == Some(Key::MUTE) {
                context.muted ^= true;
                return Go::Stay;
            }
            let is_unknown_letter = matches!(press.key, Key::Char(letter) if !letter.is_ascii());
            context.has_unplaced_keys |=
                is_unknown_letter && context.settings.keymap.binding(press.key).is_none();
            if press.key.is_modifier() && !matches!(screen, Screen::KeyTest(_)) {
                return Go::Stay;
            }
        }
        if press.key != Key::Escape {
            self.escape_quits_from = Micros::ZERO;
        }
        match screen.key(press, context) {
            Go::Quit if press.key == Key::Escape && context.now < self.escape_quits_from => {
                Go::Stay
            }
            go @ (Go::Back | Go::Home(_)) if press.key == Key::Escape && is_in_match => {
                self.escape_quits_from = context.now + KEYS_IGNORED;
                go
            }
            go => go,
        }
    }

    fn on_round_ended(&mut self, round: Arc<Finished>) {
        match (self.leaving.take(), play_in(&mut self.screens)) {
            (Some(state), _) => state.leave(&round.replay, &mut self.context),
            (None, Some(play)) => play.on_round_ended(round, &mut self.context),
            (None, None) => {}
        }
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::Open(destination) => {
                return self.screens.extend(Screen::open(destination, &mut self.context));
            }
            Go::Back => {
                // After a demonstration, the title starts no other until a key is pressed.
                let was_demonstration = matches!(self.screens.last(), Some(Screen::Play(_)));
                self.close_top();
                if let Some(Screen::Title(title)) =
                    self.screens.last_mut().filter(|_| !was_demonstration)
                {
                    title.wake(&self.context);
                }
            }
            Go::Home(next) => {
                self.close_all();
                self.screens.push(Screen::Title(Title::new(&self.context)));
                self.screens.extend(next.and_then(|next| Screen::open(next, &mut self.context)));
            }
            Go::Signed(player, name) => self.sign(player, name),
            Go::Quit => self.close_all(),
        }
        self.context.save_settings();
    }

    /// Then asks the next unnamed player.
    fn sign(&mut self, player: Player, name: Name) {
        self.close_top();
        let Some(play) = play_in(&mut self.screens) else { return };
        if !name.is_empty() {
            self.context.settings.sign(player, name.clone());
            play.state.sign(player, name, &mut self.context);
        }
        let next = play.state.unsigned().find(|&other| other > player);
        self.go(next.map_or(Go::Stay, |next| Go::Open(Destination::Naming(NameFor::Results(next)))));
    }

    fn close_top(&mut self) {
        match self.screens.pop() {
            Some(Screen::Play(play)) => self.leaving = play.close(&mut self.context).map(Box::new),
            Some(Screen::Practice(_)) => self.context.request(Request::LeaveRound),
            Some(Screen::Review(_)) => self.context.request(Request::StopReview),
            _ => {}
        }
    }

    fn close_all(&mut self) {
        while !self.screens.is_empty() {
            self.close_top();
        }
    }
}

fn play_in(screens: &mut [Screen]) -> Option<&mut Play> {
    screens
        .iter_mut()
        .find_map(|screen| if let Screen::Play(play) = screen { Some(&mut **play) } else { None })
}
