//! Feeds the app, and does what the app asks.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::audio::AudioHandle;
use super::clock::{self, GameClock, WallClock};
use super::render::RenderHandle;
use super::round::{Round, RoundOutputs};
use super::routing::{KeyboardSettings, Routing};
use super::saver::Saver;
use super::threads::Thread;
use super::{Mailbox, Message, tell};
use crate::app::{App, Finished, Input, Request, RoundKind, RoundSpec};
use crate::leaderboard::Score;
use crate::replay::{Playback, Replay, Timeline};
use crate::review;
use crate::rules::{Player, Verdict};
use crate::sound::{AudioState, Pan};
use crate::store::{Paths, SaveReport, list_replays, open_replay};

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
    paths: Option<Paths>,
    round: Option<(Round, RoundSpec)>,
    /// Cleared to stop the review that is running.
    wants_review: Arc<AtomicBool>,
    /// What the audio and input threads were last told.
    audio_state: Option<AudioState>,
    keyboard: Option<KeyboardSettings>,
}

impl Session {
    pub fn new(app: App, paths: Option<Paths>, handles: Handles) -> Self {
        Self {
            app,
            handles,
            paths,
            round: None,
            wants_review: Arc::default(),
            audio_state: None,
            keyboard: None,
        }
    }

    pub fn on_board_done(&mut self) {
        let judged = self
            .round
            .as_ref()
            .filter(|(_, spec)| !matches!(spec.kind, RoundKind::Practice { .. }));
        let Some(playback) = judged.and_then(|(round, _)| round.judge()) else { return };
        match (playback.verdict(), playback.outcome().verdict) {
            (Some(_), _) => self.end_round(Some(&playback)),
            (None, Some(Verdict::Won(winner))) => self.feed(Input::WinnerCertain(winner)),
            (None, _) => {}
        }
    }

    /// Scores that were saved before the latest change would undo it on screen.
    pub fn on_saved(&mut self, mut report: SaveReport, jobs: u64) {
        if let Some(scores) =
            report.scores.as_mut().filter(|_| !self.handles.saver.is_current(jobs))
        {
            scores.leaderboard = (*self.app.context.leaderboard).clone();
        }
        self.feed(Input::Saved(report));
    }

    pub fn feed(&mut self, input: Input) {
        self.app.handle(input, self.handles.wall.now());
        let audio_state = self.app.audio_state();
        if self.audio_state.as_ref() != Some(&audio_state) && !self.app.has_quit() {
            self.handles.audio.play(self.audio_state.insert(audio_state).clone());
        }
        let settings = &self.app.context.settings;
        if self
            .keyboard
            .as_ref()
            .is_none_or(|told| told.keymap != settings.keymap || told.asks_x11 != settings.x11_keys)
        {
            let keyboard =
                KeyboardSettings { keymap: settings.keymap.clone(), asks_x11: settings.x11_keys };
            self.handles.routing.configure(self.keyboard.insert(keyboard).clone());
        }
        for request in self.app.take_requests() {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match (request, &self.round) {
            (Request::PrepareRound(spec), _) => self.prepare_round(*spec),
            (Request::Resume, Some((_, spec))) => self
                .handles
                .routing
                .resume(self.app.context.settings.keymap_for(spec.seats), spec.seats),
            (Request::Pause, _) => self.handles.routing.pause(),
            (Request::SetGravity(on), Some((round, _))) => round.controls.set_gravity(on),
            (Request::LeaveRound, Some((round, spec))) => {
                round.controls.pause();
                let playback = (spec.kind == RoundKind::Match).then(|| round.playback()).flatten();
                self.end_round(playback.as_ref());
            }
            (Request::Resume | Request::SetGravity(_) | Request::LeaveRound, None) => {}
            (Request::Save(job), _) => self.handles.saver.send(job),
            (Request::ListReplays, _) => {
                let paths = self.paths.clone();
                self.in_background(move |_| {
                    Some(Input::ReplaysListed(paths.as_ref().map(list_replays).unwrap_or_default()))
                });
            }
            (Request::OpenReplay(path), _) => self.in_background(move |_| {
                Some(Input::ReplayOpened(open_replay(&path).map(|it| Timeline::new(it).into())))
            }),
            (Request::LoadSplits(player, best), _) => self.load_splits(player, *best),
            (Request::Review(timeline), _) => self.review(timeline),
            (Request::StopReview, _) => self.wants_review.store(false, Relaxed),
            (Request::Sound(cue), _) => self.handles.audio.cue(cue, Pan::Centre),
        }
    }

    fn prepare_round(&mut self, spec: RoundSpec) {
        self.end_round(None);
        let (main, render) = (self.handles.main.clone(), self.handles.render.clone());
        let clock = GameClock::new(spec.start, 1, move || tell(&main, Input::Interrupted));
        render.set_round(clock.clone(), spec.boards.map_present(|it| it.board().snapshot()));
        let outputs = RoundOutputs {
            show: Arc::new(move |player, snapshot| render.show_well(player, snapshot)),
            audio: if spec.kind == RoundKind::Demonstration {
                AudioHandle::detached()
            } else {
                self.handles.audio.clone()
            },
            main: self.handles.main.clone(),
        };
        let round = Round::start(&spec, clock, &outputs);
        self.handles.routing.set_round(Some(round.controls.clone()));
        if spec.boards.present().any(|(_, it)| it.board().end().is_some()) {
            self.handles.main.send(Message::BoardDone).ok();
        }
        self.round = Some((round, spec));
    }

    /// Stops the round's threads. The app hears of it only if the round comes with its playback.
    fn end_round(&mut self, playback: Option<&Playback>) {
        let Some((round, spec)) = self.round.take() else { return };
        self.handles.routing.set_round(None);
        drop(round);
        if let Some(playback) = playback {
            let replay = Replay::new(playback, spec.identities, clock::date_and_time());
            self.feed(Input::RoundEnded(Arc::new(Finished {
                replay,
                snapshots: playback.snapshots(),
            })));
        }
    }

    /// A best time whose replay is gone has no splits.
    fn load_splits(&self, player: Player, best: Score) {
        let Some(paths) = self.paths.clone() else { return };
        self.in_background(move |_| {
            let replay = open_replay(&paths.replays.join(&best.replay)).ok()?;
            let made_it = |&side: &Player| {
                Score::of_round(&replay.header, side).is_some_and(|it| it.is_same_game(&best))
            };
            Some(Input::BestSplits(
                player,
                review::splits(&replay, Player::BOTH.into_iter().find(made_it)?),
            ))
        });
    }

    fn review(&mut self, timeline: Arc<Timeline>) {
        self.wants_review = Arc::new(AtomicBool::new(true));
        let (is_wanted, mut reported) = (Arc::clone(&self.wants_review), 0);
        self.in_background(move |main| {
            let review = review::review(&timeline.replay, |percent| {
                if std::mem::replace(&mut reported, percent) != percent {
                    tell(main, Input::ReviewProgress { percent });
                }
                is_wanted.load(Relaxed)
            })?;
            Some(Input::Reviewed(timeline, review))
        });
    }

    /// For work that reads files or thinks. Nobody waits for it.
    fn in_background(&self, work: impl FnOnce(&Mailbox) -> Option<Input> + Send + 'static) {
        let main = self.handles.main.clone();
        Thread::spawn("background", move || {
            work(&main).into_iter().for_each(|input| tell(&main, input))
        });
    }
}
