//! Which screen is up, and what a key does there. It is told of [`Input`]s and answers with
//! [`Request`]s; it does no I/O and reads no clock.

mod browse;
mod context;
mod form;
mod key_test;
mod message;
mod naming;
mod plan;
mod play;
mod rebind;
mod title;
mod watch;

#[cfg(test)]
pub(crate) mod rig;
#[cfg(test)]
mod tests;

pub use browse::{Figures, Pages, Replays, ScoreView, Scores};
pub use context::{Context, Size};
pub use form::{Form, FormKind, Row};
pub use key_test::KeyTest;
pub use message::{Finished, Input, Request, RoundSpec};
pub use naming::Naming;
pub use plan::{MatchOverrides, MatchPlan};
pub use play::{MatchPhase, PauseItem, Play, RoundResult};
pub use rebind::Capture;
pub use title::{Title, TitleItem};
pub use watch::Watch;

use crate::i18n::say;
use crate::keys::{Key, Press};
use crate::leaderboard::Update;
use crate::rules::{Micros, Player};
use crate::sound::{Music, Programme};
use crate::text::Name;

#[derive(Clone, Debug)]
pub enum Screen {
    Title(Title),
    Form(Form),
    Naming(Naming),
    Play(Box<Play>),
    Figures(Figures),
    Scores(Scores),
    Replays(Replays),
    Watch(Box<Watch>),
    KeyTest(KeyTest),
    Help(Pages),
    Notices(Pages),
}

/// Where a screen leads after a key.
enum Go {
    Stay,
    Open(Screen),
    Back,
    /// Back to the title, and on to another screen from there if one is given.
    Home(Option<Screen>),
    Named(Player, Name),
    Quit,
}

#[derive(Clone, Debug)]
pub struct App {
    pub context: Context,
    /// The screen that is up is the last. With none left, the program ends.
    screens: Vec<Screen>,
}

impl App {
    pub fn at_title(context: Context) -> Self {
        Self::at(Screen::Title(Title::new(&context)), context)
    }

    /// Starts at one screen, which leads nowhere else.
    pub fn at(screen: Screen, context: Context) -> Self {
        Self { context, screens: vec![screen] }
    }

    pub fn in_match(mut context: Context, overrides: &MatchOverrides) -> Self {
        context.grant(overrides);
        let mut app = Self::at_title(context);
        let plan =
            MatchPlan { countdown: overrides.countdown, ..MatchPlan::new(&app.context.settings) };
        app.screens.push(Play::begin(plan, &mut app.context));
        app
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

    pub fn programme(&self) -> Programme {
        let Context { settings, muted, rounds_begun, .. } = &self.context;
        let round = Music::Round { number: rounds_begun.saturating_sub(1) };
        let music = self.screens.iter().rev().find_map(|screen| match screen {
            Screen::Play(play) if !play.plan.round.demonstration => Some(match play.phase {
                MatchPhase::Countdown { .. } | MatchPhase::Running => round,
                MatchPhase::Paused { .. } => Music::Paused,
                MatchPhase::Over(_) => Music::Rest,
            }),
            Screen::Watch(watch) => Some(if watch.paused { Music::Paused } else { round }),
            // A tune is heard while it is being chosen.
            Screen::Form(form) if form.is_on_tune() && !settings.tune.is_empty() => Some(round),
            _ => None,
        });
        Programme {
            music: music.unwrap_or(Music::Menu),
            tune: Some(settings.tune.clone()).filter(|title| !title.is_empty()),
            music_volume: settings.music_volume.get() as u8,
            effects_volume: settings.effects_volume.get() as u8,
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
            (Input::Resized(size), _) => {
                context.size = size;
                if !size.fits_the_game() {
                    self.handle(Input::Interrupted, now);
                }
            }
            (Input::RoundDecided(finished), Some(Screen::Play(play))) => {
                play.finish(finished, context)
            }
            (Input::RoundAbandoned(finished), _) => {
                context.enter(Update::of_round(&finished.replay.header, &finished.file));
            }
            (Input::ScoresSaved(leaderboard), _) => context.leaderboard = leaderboard.into(),
            (Input::ReplaysListed(listings), _) => {
                go = Go::Open(Screen::Replays(Replays::new(listings)))
            }
            (Input::ReplayOpened(Ok(replay)), _) => go = Go::Open(Watch::open(replay, now)),
            (Input::ReplayOpened(Err(trouble)), Some(Screen::Replays(list))) => {
                list.trouble = Some(trouble)
            }
            (Input::KeySource(source), _) => context.key_source = Some(source),
            (Input::Sound(report), _) => context.hear(report),
            (Input::Notice(notice), _) => context.notify(notice),
            (Input::SaveFailed(trouble), _) => context.notify(say!(CouldNotSave, trouble)),
            (Input::Quit, _) => go = Go::Quit,
            _ => {}
        }
        self.go(go);
    }

    fn key(&mut self, press: Press) -> Go {
        let context = &mut self.context;
        let Some(screen) = self.screens.last_mut() else { return Go::Stay };
        let takes_every_key = match screen {
            Screen::Naming(_) => true,
            Screen::Form(form) => form.capture.is_some(),
            _ => false,
        };
        if !takes_every_key && press.shortcut() == Some(Key::MUTE) {
            context.muted ^= true;
            return Go::Stay;
        }
        match screen {
            Screen::Title(title) => title.key(press, context),
            Screen::Form(form) => form.key(press, context),
            Screen::Naming(naming) => naming.key(press),
            Screen::Play(play) => play.key(press, context),
            Screen::Figures(_) => Figures::key(press, context),
            Screen::Scores(scores) => scores.key(press, context),
            Screen::Replays(replays) => replays.key(press, context),
            Screen::Watch(watch) => watch.key(press, context),
            Screen::KeyTest(test) => test.key(press, context),
            Screen::Help(pages) | Screen::Notices(pages) => pages.key(press, context),
        }
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => {}
            Go::Open(screen) => self.screens.push(screen),
            Go::Back => {
                self.context.save_settings();
                let left = self.screens.pop();
                let after_demo = matches!(left, Some(Screen::Play(_)));
                if let Some(Screen::Title(title)) = self.screens.last_mut().filter(|_| !after_demo)
                {
                    title.wake(&self.context);
                }
            }
            Go::Home(next) => {
                self.context.save_settings();
                self.screens = vec![Screen::Title(Title::new(&self.context))];
                self.screens.extend(next);
            }
            Go::Named(player, name) => {
                self.context.settings.players[player].name = name.clone();
                self.go(Go::Back);
                if let Some(Screen::Play(play)) = self.screens.last_mut() {
                    play.rename(player, name, &mut self.context);
                }
            }
            Go::Quit => {
                self.context.request(Request::AbandonRound);
                self.context.save_settings();
                self.screens.clear();
            }
        }
    }
}
