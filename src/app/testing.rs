//! An app under test, with a stand-in for the runtime.

use std::sync::Arc;

use super::{
    App, Context, Finished, Input, MatchOverrides, MatchPhase, Play, Request, RoundKind, RoundSpec,
    Screen,
};
use crate::keys::{Key, KeyEvent, Motion, Press};
use crate::leaderboard::Leaderboard;
use crate::replay::{Playback, Recording, Replay};
use crate::rules::{Micros, Seed};
use crate::settings::Settings;
use crate::store::SaveJob;

pub struct Rig {
    pub app: App,
    pub now: Micros,
    /// All that the app has asked for, but sounds.
    pub requests: Vec<Request>,
    /// What the round in play has come to, if the app leaves it.
    pub round_so_far: Option<Playback>,
    round: Option<RoundSpec>,
}

impl Rig {
    pub fn at_title(settings: Settings, leaderboard: Leaderboard) -> Self {
        Self::new(App::at_title(Context::new(settings, leaderboard, Seed(1))))
    }

    pub fn in_match(settings: Settings, overrides: &MatchOverrides) -> Self {
        Self::new(App::in_match(Context::new(settings, Leaderboard::default(), Seed(1)), overrides))
    }

    pub fn new(app: App) -> Self {
        let mut rig =
            Self { app, now: Micros::ZERO, requests: Vec::new(), round_so_far: None, round: None };
        rig.tell(Input::Tick);
        rig
    }

    pub fn tell(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.now);
        for request in
            self.app.take_requests().into_iter().filter(|it| !matches!(it, Request::Sound(_)))
        {
            self.requests.push(request.clone());
            match (request, &self.round) {
                (Request::PrepareRound(spec), _) => self.round = Some(*spec),
                (Request::LeaveRound, Some(RoundSpec { kind: RoundKind::Match, setup, .. })) => {
                    let empty = Recording { setup: *setup, journals: Default::default() };
                    let played =
                        self.round_so_far.take().unwrap_or_else(|| Playback::new(Arc::new(empty)));
                    self.finish(Replay::new(
                        &played,
                        Default::default(),
                        "2026-12-25 12:00".into(),
                    ));
                }
                _ => {}
            }
        }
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
    pub fn finish(&mut self, replay: Replay) -> &mut Self {
        let identities = self.round.take().expect("a round is in play").identities;
        let round = Finished {
            snapshots: replay.playback_at_end().snapshots(),
            replay: replay.signed(identities),
        };
        self.tell(Input::RoundEnded(Arc::new(round)))
    }

    pub fn rounds_prepared(&self) -> Vec<&RoundSpec> {
        self.requests
            .iter()
            .filter_map(
                |it| if let Request::PrepareRound(spec) = it { Some(&**spec) } else { None },
            )
            .collect()
    }

    pub fn saved(&self) -> impl Iterator<Item = &SaveJob> {
        self.requests
            .iter()
            .filter_map(|it| if let Request::Save(job) = it { Some(job) } else { None })
    }

    pub fn screen(&self) -> &Screen {
        self.app.screens().last().expect("the app runs")
    }

    pub fn play(&self) -> &Play {
        let Screen::Play(play) = self.screen() else { panic!("not in play: {:?}", self.screen()) };
        play
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.play().phase, MatchPhase::Paused(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.play().phase, MatchPhase::Over(_))
    }
}

/// From the title to the first tab of Settings.
pub const TO_SETTINGS: &str = "Up Right Right Right Enter";
