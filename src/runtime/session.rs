//! Feeds the app, and does what the app asks.

mod far;
mod gamepads;

use std::sync::Arc;

use super::audio::AudioHandle;
use super::clock::{self, GameClock, WallClock};
use super::questions::Answerer;
use super::render::RenderHandle;
use super::round::{Round, RoundOutputs};
use super::routing::{KeyboardSettings, Routing};
use super::saver::Saver;
use super::{Mailbox, Message, tell};
use crate::app::{App, Finished, Input, Reply, Request, RoundEnd, RoundKind, RoundSpec};
use crate::pads::PadSettings;
use crate::replay::{Playback, Replay};
use crate::rules::Verdict;
use crate::sound::{AudioState, Pan};
use crate::store::{Paths, SaveReport};
use far::FarMachine;

/// How the main thread reaches the others.
pub struct Handles {
    pub wall: WallClock,
    pub render: RenderHandle,
    pub audio: AudioHandle,
    pub routing: Routing,
    pub saver: Saver,
    pub main: Mailbox,
}

/// The app, with the round and the files that it asks for.
pub struct Session {
    pub app: App,
    pub handles: Handles,
    answerer: Answerer,
    round: Option<(Round, RoundSpec)>,
    /// `None` until a player has chosen Host or Join.
    far: Option<FarMachine>,
    /// Whether the app has heard who is certain to win this round.
    knows_winner: bool,
    /// Whether the app has had an input since the renderer last got a copy.
    has_changed: bool,
    /// What the audio, input and pads threads were last told.
    audio_state: Option<AudioState>,
    keyboard: Option<KeyboardSettings>,
    /// `None` until the `pads` thread is started.
    pads: Option<PadSettings>,
}

impl Session {
    pub fn new(app: App, paths: Option<Paths>, handles: Handles) -> Self {
        Self {
            app,
            answerer: Answerer::new(handles.main.clone(), paths),
            handles,
            round: None,
            far: None,
            knows_winner: false,
            has_changed: false,
            audio_state: None,
            keyboard: None,
            pads: None,
        }
    }

    /// Gives the renderer a copy of the app, unless it has this one already.
    pub fn show_changes(&mut self) {
        if self.has_changed {
            self.has_changed = false;
            self.handles.render.show_app(self.app.clone());
        }
    }

    /// Records what the boards have reported, and tells the app if that settles the round.
    pub fn on_board_reported(&mut self) {
        let Some((round, spec)) = &mut self.round else { return };
        if let RoundKind::Shared { .. } = spec.kind {
            return self.share_reports();
        }
        let Some(playback) = round.catch_up() else { return };
        if playback.verdict().is_some() {
            let playback = playback.clone();
            if let Some((round, spec)) = self.take_round() {
                drop(round);
                self.tell_round_ended(RoundEnd::Decided, &playback, spec);
            }
        } else if let Some(Verdict::Won(winner)) = playback.outcome().verdict
            && !self.knows_winner
        {
            self.knows_winner = true;
            let screen = spec.screen;
            self.feed(Input::Reply(screen, Reply::WinnerCertain(winner)));
        }
    }

    /// Tells the app how a save went. The report's records are left out if it has made changes
    /// since, which they lack.
    pub fn on_saved(&mut self, mut report: SaveReport, jobs: u64) {
        if !self.handles.saver.is_current(jobs) {
            report.records = None;
        }
        self.feed(Input::Saved(report));
    }

    /// Gives the app an input, and carries out all that follows from it.
    pub fn feed(&mut self, input: Input) {
        self.tell_app(input);
        self.carry_out_decisions();
    }

    fn tell_app(&mut self, input: Input) {
        self.app.handle(input, self.handles.wall.now());
        self.has_changed = true;
        self.update_audio();
        self.update_keyboard();
        self.update_pads();
        for request in self.app.take_requests() {
            self.carry_out(request);
        }
    }

    fn update_audio(&mut self) {
        let state = self.app.audio_state();
        if self.audio_state.as_ref() != Some(&state) && !self.app.has_quit() {
            self.handles.audio.play(state.clone());
            self.audio_state = Some(state);
        }
    }

    fn update_keyboard(&mut self) {
        let preferences = &self.app.context.settings.preferences;
        let keyboard =
            KeyboardSettings { keymap: preferences.keymap.clone(), asks_x11: preferences.x11_keys };
        if self.keyboard.as_ref() != Some(&keyboard) {
            self.handles.routing.configure(keyboard.clone());
            self.keyboard = Some(keyboard);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::PrepareRound(spec) => self.prepare_round(*spec),
            Request::Resume => {
                if let Some((_, spec)) = &self.round {
                    let keymap = self.app.context.settings.preferences.keymap_for(spec.seats);
                    self.handles.routing.resume(keymap, spec);
                }
            }
            Request::Pause => self.handles.routing.pause(),
            Request::SwapPads => self.handles.routing.swap_pads(),
            Request::SetRealTime(on) => {
                if let Some((round, _)) = &self.round {
                    round.controls.set_real_time(on);
                }
            }
            Request::EndRound(reason) => self.end_round(reason),
            Request::Save(job) => self.handles.saver.send(job),
            Request::Ask(screen, question) => {
                self.answerer.answer(screen, question, &self.handles.saver)
            }
            Request::OpenLink(screen, plan, opening) => self.open_link(screen, plan, *opening),
            Request::Order(screen, order) => self.order(screen, order),
            Request::Bell => self.handles.render.ring_bell(),
            Request::StopReview => self.answerer.stop_review(),
            Request::StopHint => self.answerer.stop_hint(),
            Request::Sound(cue) => self.handles.audio.cue(cue, Pan::Centre),
        }
    }

    fn prepare_round(&mut self, spec: RoundSpec) {
        drop(self.take_round());
        let main = self.handles.main.clone();
        let clock = GameClock::new(spec.start, 1, move || tell(&main, Input::Interrupted));
        let snapshots = spec.boards.map_present(|it| it.board().snapshot());
        let show = self.handles.render.set_round(clock.clone(), snapshots);
        let audio = if spec.kind == RoundKind::Demonstration {
            AudioHandle::detached()
        } else {
            self.handles.audio.clone()
        };
        let outputs = RoundOutputs { show: Arc::new(show), audio, main: self.handles.main.clone() };
        let round = Round::start(&spec, clock, &outputs);
        self.handles.routing.set_round(Some(round.controls.clone()));
        if spec.past.is_some() {
            // Its winner may be certain already.
            self.handles.main.send(Message::BoardReported).ok();
        }
        self.round = Some((round, spec));
        self.knows_winner = false;
    }

    /// The app hears how the round stood only if it belongs to a match.
    fn end_round(&mut self, reason: RoundEnd) {
        let Some((round, spec)) = self.take_round() else { return };
        if spec.kind == RoundKind::Match
            && let Some(playback) = round.leave()
        {
            self.tell_round_ended(reason, &playback, spec);
        }
    }

    fn take_round(&mut self) -> Option<(Round, RoundSpec)> {
        self.handles.routing.set_round(None);
        self.round.take()
    }

    fn tell_round_ended(&mut self, reason: RoundEnd, playback: &Playback, spec: RoundSpec) {
        let finished = Finished {
            replay: Replay::new(playback, spec.identities, clock::date_and_time()),
            snapshots: playback.snapshots(),
        };
        self.tell_app(Input::Reply(spec.screen, Reply::RoundEnded(reason, Arc::new(finished))));
    }
}
