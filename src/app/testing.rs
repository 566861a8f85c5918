//! An app under test, with a stand-in for the runtime.

use std::sync::Arc;

use super::{App, Context, Finished, Input, MatchOverrides, MatchPhase, Play, Request, Screen};
use crate::keys::{Key, KeyEvent, Motion, Press};
use crate::leaderboard::Leaderboard;
use crate::replay::Replay;
use crate::rules::{Micros, Seed};
use crate::settings::Settings;

pub struct Rig {
    pub app: App,
    pub now: Micros,
    /// All that the app has asked for, but sounds.
    pub requests: Vec<Request>,
}

impl Rig {
    pub fn at_title(settings: Settings, leaderboard: Leaderboard) -> Self {
        Self::new(App::at_title(Context::new(settings, leaderboard, Seed(1))))
    }

    pub fn in_match(settings: Settings, overrides: &MatchOverrides) -> Self {
        Self::new(App::in_match(Context::new(settings, Leaderboard::default(), Seed(1)), overrides))
    }

    fn new(app: App) -> Self {
        let mut rig = Self { app, now: Micros::ZERO, requests: Vec::new() };
        rig.tell(Input::Tick);
        rig
    }

    pub fn tell(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.now);
        let requests = self.app.take_requests().into_iter();
        self.requests.extend(requests.filter(|request| !matches!(request, Request::Sound(_))));
        self
    }

    /// Presses keys by their names, such as `Down Enter y`.
    pub fn press(&mut self, names: &str) -> &mut Self {
        for key in names.split_whitespace().map(|name| Key::from_name(name).expect("a key")) {
            self.tell(Input::Key(Press::new(&KeyEvent::new(key, Motion::Stroke), key, false)));
        }
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let until = self.now + Micros::from_millis(millis);
        while let Some(due) = self.app.next_deadline().filter(|&due| due <= until) {
            self.now = due;
            self.tell(Input::Tick);
        }
        self.now = until;
        self
    }

    /// Ends the round in play as this recorded one ended.
    pub fn finish(&mut self, mut replay: Replay) -> &mut Self {
        replay.header.identities = self.play().plan.round.identities.clone();
        let mut playback = replay.playback();
        playback.advance_to(replay.header.outcome.at);
        let file = format!("{}.replay", self.play().match_score.rounds_played);
        let round = Finished { snapshots: playback.snapshots(), replay: Arc::new(replay), file };
        self.tell(Input::RoundDecided(Arc::new(round)))
    }

    pub fn screen(&self) -> &Screen {
        self.app.screens().last().expect("the app runs")
    }

    pub fn play(&self) -> &Play {
        let Screen::Play(play) = self.screen() else { panic!("not in play: {:?}", self.screen()) };
        play
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.play().phase, MatchPhase::Paused { .. })
    }
}
