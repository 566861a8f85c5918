//! Feeds the app, and does what the app asks.

use std::sync::Arc;

use crossbeam_channel::Sender;

use super::audio::AudioHandle;
use super::clock::{self, GameClock, WallClock};
use super::input::{InputControl, Keyboard};
use super::render::RenderHandle;
use super::round::{Round, RoundOutputs};

use super::session_event::SessionEvent;
use super::{Mailbox, tell};
use crate::app::{App, Finished, Input, Request, RoundSpec};
use crate::i18n::Text;
use crate::keys::Router;
use crate::leaderboard::Update;
use crate::replay::{Playback, Replay};
use crate::rules::{Board, Micros};
use crate::sound::{Pan, Programme};
use crate::store::{Store, open_replay};

/// How the main thread reaches the others.
pub struct Links {
    pub wall: WallClock,
    pub render: RenderHandle,
    pub audio: AudioHandle,
    pub input: Sender<InputControl>,
    pub main: Mailbox,
}

/// The app, with the round and the files that it asks for.
pub struct Session<'a> {
    pub app: App,
    pub links: Links,
    store: &'a mut Store,
    round: Option<(Round, RoundSpec)>,
    /// What the audio and input threads were last told.
    programme: Option<Programme>,
    keyboard: Option<Keyboard>,
}

impl<'a> Session<'a> {
    pub fn new(app: App, store: &'a mut Store, links: Links) -> Self {
        Self { app, links, store, round: None, programme: None, keyboard: None }
    }

    /// Saves what is still unsaved, and returns what is left to tell the player.
    pub fn finish(mut self) -> Vec<Text> {
        if self.store.has_unsaved_scores() {
            self.save_scores(&[]);
        }
        self.app.context.notices
    }

    pub fn on_event(&mut self, event: SessionEvent) {
        match event {
            SessionEvent::BoardDone => {
                if let Some(playback) = self.round.as_ref().and_then(|(round, _)| round.decide()) {
                    self.end_round(&playback, Input::RoundDecided);
                }
            }
        }
    }

    pub fn feed(&mut self, input: Input) {
        self.app.handle(input, self.links.wall.now());
        let programme = self.app.programme();
        if self.programme.as_ref() != Some(&programme) && !self.app.has_quit() {
            self.links.audio.play(self.programme.insert(programme).clone());
        }
        let settings = &self.app.context.settings;
        let keyboard = Keyboard { layout: settings.keymap.layout(), asks_x11: settings.x11_keys };
        if self.keyboard.replace(keyboard) != Some(keyboard) {
            self.direct(InputControl::Keyboard(keyboard));
        }
        for request in self.app.take_requests() {
            self.grant(request);
        }
    }

    fn grant(&mut self, request: Request) {
        let round = self.round.as_ref().map(|(round, _)| round);
        match (request, round) {
            (Request::PrepareRound(order), _) => self.prepare_round(*order),
            (Request::Resume, Some(round)) => round.controls.resume(),
            (Request::Pause, Some(round)) => round.controls.pause(),
            (Request::AbandonRound, Some(round)) => {
                round.controls.pause();
                if let Some(playback) = round.review() {
                    self.end_round(&playback, Input::RoundAbandoned);
                }
            }
            (Request::Resume | Request::Pause | Request::AbandonRound, None) => {}
            (Request::SaveScores(updates), _) => self.save_scores(&updates),
            (Request::SaveSettings { before, after }, _) => {
                if let Err(trouble) = self.store.save_settings(&before, &after) {
                    self.feed(Input::SaveFailed(trouble));
                }
            }
            (Request::ListReplays, _) => self.feed(Input::ReplaysListed(self.store.list_replays())),
            (Request::OpenReplay(path), _) => {
                self.feed(Input::ReplayOpened(open_replay(&path).map(Arc::new)))
            }
            (Request::Sound(cue), _) => self.links.audio.cue(cue, Pan::Centre),
        }
    }

    fn prepare_round(&mut self, order: RoundSpec) {
        let (main, stage) = (self.links.main.clone(), self.links.render.clone());
        let clock = GameClock::new(1, move || tell(&main, Input::Interrupted));
        self.links
            .render
            .set_round(clock.clone(), order.setup.boards().map_present(Board::snapshot));
        let outputs = RoundOutputs {
            show: Arc::new(move |player, snapshot| stage.show_well(player, snapshot)),
            audio: if order.demonstration {
                AudioHandle::detached()
            } else {
                self.links.audio.clone()
            },
            main: self.links.main.clone(),
        };
        let round = Round::start(order.setup, order.seats(), clock, &outputs);
        let router = Router::new(self.app.context.settings.keymap.clone(), order.seats());
        self.direct(InputControl::Round(Some(Box::new((round.controls.clone(), router)))));
        self.round = Some((round, order));
    }

    fn end_round(&mut self, playback: &Playback, announce: fn(Arc<Finished>) -> Input) {
        let Some((round, order)) = self.round.take() else { return };
        drop(round);
        self.direct(InputControl::Round(None));
        let replay = Replay::new(playback, order.entrants, clock::date_and_time());
        let mut file = String::new();
        if !order.demonstration && playback.now() > Micros::ZERO {
            match self.store.save_replay(&replay) {
                Ok(name) => file = name,
                Err(trouble) => self.feed(Input::SaveFailed(trouble)),
            }
        }
        let is_saved = !file.is_empty();
        self.feed(announce(Arc::new(Finished {
            replay: Arc::new(replay),
            file,
            snapshots: playback.snapshots(),
        })));
        if is_saved {
            self.store.prune_replays();
        }
    }

    fn save_scores(&mut self, updates: &[Update]) {
        match self.store.save_scores(updates) {
            Ok(loaded) => {
                self.feed(Input::ScoresSaved(loaded.leaderboard));
                loaded.notice.into_iter().for_each(|notice| self.feed(Input::Notice(notice)));
            }
            Err(trouble) => self.feed(Input::SaveFailed(trouble)),
        }
    }

    /// An input thread that has ended has also asked main to quit.
    fn direct(&self, direction: InputControl) {
        self.links.input.send(direction).ok();
    }
}
