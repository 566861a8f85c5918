//! An app under test, with a stand-in for the runtime.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::screens::{MatchPhase, Play};
use super::{
    AnyScreen, App, Context, Destination, Finished, Go, Input, MatchOverrides, Question, Reply,
    Request, RoundEnd, RoundKind, RoundSpec,
};
use crate::keys::{Key, KeyEvent, Motion, Press};
use crate::leaderboard::{Competitor, Leaderboard};
use crate::matches::SavedMatch;
use crate::net::News;
use crate::pads::testing::buttons;
use crate::pads::{PadEvent, PadRouter};
use crate::puzzle::testing::press;
use crate::replay::{Playback, Replay};
use crate::rules::{Action, Catalogue, Micros, Player, RecordedBoard, Seed};
use crate::settings::Settings;
use crate::store::{NotRenamed, Paths, SaveJob, SaveReport, Store};
use crate::text::Name;

/// From the title to the first tab of Settings.
pub const TO_SETTINGS: &str = "Up Right Right Right Enter";

#[derive(Clone)]
pub struct Rig {
    pub app: App,
    pub now: Micros,
    /// All that the app has asked for, but sounds.
    pub requests: Vec<Request>,
    /// What the round in play has come to, if the app ends it.
    pub round_so_far: Option<Playback>,
    round: Option<RoundSpec>,
    is_clock_running: bool,
    pads: PadRouter,
    /// Without one, nothing is written.
    store: Option<Rc<RefCell<Store>>>,
    /// What the store has yet to be given.
    jobs: Vec<SaveJob>,
}

impl Rig {
    pub fn at_title(settings: Settings, leaderboard: Leaderboard) -> Self {
        Self::at(Destination::Title, Context::new(settings, leaderboard, Seed(1)))
    }

    pub fn at(destination: Destination, context: Context) -> Self {
        Self::new(App::new([destination], context))
    }

    /// With no scores and no countdown.
    pub fn in_match(settings: Settings, overrides: &MatchOverrides) -> Self {
        Self::playing(Context::new(settings, Leaderboard::default(), Seed(1)), overrides)
    }

    /// With no countdown.
    pub fn playing(mut context: Context, overrides: &MatchOverrides) -> Self {
        context.settings.override_with(|it| it.preferences.countdown = 0);
        overrides.apply_to(&mut context);
        Self::new(App::new([Destination::Title, Destination::Match], context))
    }

    /// A game that starts on the files in this folder, with no countdown. Dropping it kills it.
    pub fn on_files(paths: &Paths, random: u64) -> Self {
        let store = Store::new(Some(paths.clone()));
        let (settings, _) = store.load_settings(Catalogue::default());
        let mut context = Context::new(settings, store.load_records().0, Seed(random));
        context.settings.override_with(|it| it.preferences.countdown = 0);
        let mut rig = Self::at(Destination::Title, context);
        rig.store = Some(Rc::new(RefCell::new(store)));
        rig.save();
        rig
    }

    fn new(app: App) -> Self {
        let mut rig = Self {
            app,
            now: Micros::ZERO,
            requests: Vec::new(),
            round_so_far: None,
            round: None,
            is_clock_running: false,
            pads: PadRouter::default(),
            store: None,
            jobs: Vec::new(),
        };
        rig.tell(Input::Tick);
        rig
    }

    pub fn tell(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.now);
        let requests = self.app.take_requests();
        self.jobs.extend(requests.iter().filter_map(job_of).cloned());
        for request in requests {
            if !matches!(request, Request::Sound(_)) {
                self.requests.push(request.clone());
            }
            match request {
                Request::PrepareRound(spec) => {
                    self.pads.assign(spec.for_pads());
                    self.round = Some(*spec);
                    self.is_clock_running = false;
                }
                Request::Resume => self.is_clock_running = true,
                Request::Pause => self.is_clock_running = false,
                Request::SwapPads => {
                    self.pads.swap_sides();
                    self.tell_pad_list();
                }
                Request::EndRound(reason) => self.end_round(reason),
                Request::Ask(screen, question) => {
                    if let Some(reply) = self.answer(&question) {
                        self.tell(Input::Reply(screen, reply));
                    }
                }
                _ => {}
            }
        }
        if !self.jobs.is_empty() {
            self.save();
        }
        self
    }

    /// Does what the `saver` thread does whenever it wakes.
    pub fn save(&mut self) -> &mut Self {
        let jobs = std::mem::take(&mut self.jobs);
        let Some(store) = self.store.clone() else { return self };
        let report = store.borrow_mut().save(jobs);
        self.tell(Input::Saved(report))
    }

    /// Answers the questions that are for the store.
    fn answer(&mut self, question: &Question) -> Option<Reply> {
        let Some(store) = self.store.clone() else { return self.answer_without_files(question) };
        self.save();
        let mut store = store.borrow_mut();
        match question {
            Question::OpenMatch(id) => {
                Some(Reply::MatchOpened(store.continue_match(*id).map(Box::new)))
            }
            Question::DeleteMatch(id) => Some(Reply::MatchDeleted(*id, store.delete_match(*id))),
            Question::Rename(renaming) => Some(Reply::Renamed(store.rename(renaming))),
            _ => None,
        }
    }

    fn answer_without_files(&self, question: &Question) -> Option<Reply> {
        match question {
            Question::OpenMatch(id) => {
                let saved = self.saved_matches().filter(|it| it.summary.id == *id).last();
                Some(Reply::MatchOpened(Ok(saved.expect("it was saved").clone().into())))
            }
            Question::Rename(renaming) => {
                let mut records = self.app.context.records.clone();
                let renamed = renaming.apply_to(Arc::make_mut(&mut records.roster));
                records.add_everyone();
                let report = SaveReport { records: Some(records), ..SaveReport::default() };
                Some(Reply::Renamed(renamed.map(|()| report).map_err(NotRenamed::NameInUse)))
            }
            _ => None,
        }
    }

    /// Closes every screen, and opens this one over the title.
    pub fn open(&mut self, destination: Destination) -> &mut Self {
        self.app.go(Go::Home(None));
        self.tell(Input::Tick);
        if !matches!(destination, Destination::Title) {
            self.app.go(Go::Open(destination));
        }
        self.tell(Input::Tick)
    }

    /// The person who has this name now.
    pub fn who(&self, name: &str) -> Competitor {
        Competitor::Named(self.app.context.person_called(&Name::new(name)).expect("it is a name"))
    }

    /// Answers the latest question.
    pub fn reply(&mut self, reply: Reply) -> &mut Self {
        let asker = self.requests.iter().rev().find_map(|request| match request {
            Request::Ask(screen, _) => Some(*screen),
            _ => None,
        });
        self.tell(Input::Reply(asker.expect("a screen has asked"), reply))
    }

    /// Tells the screen that has the link.
    pub fn hear(&mut self, news: News) -> &mut Self {
        let screen = self.requests.iter().rev().find_map(|request| match request {
            Request::OpenLink(screen, ..) => Some(*screen),
            _ => None,
        });
        self.tell(Input::Reply(screen.expect("a link is open"), Reply::Shared(news)))
    }

    /// Presses keys by their names, such as `Down Enter y`.
    pub fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            let key = Key::from_name(name).expect("a key");
            self.pads.note_key(None);
            self.tell_pad_list();
            self.tell(Input::Key(Press::new(&KeyEvent::new(key, Motion::Stroke), key, false)));
        }
        self
    }

    /// Presses a pad's buttons, which are written as for [`buttons`].
    pub fn pad(&mut self, pad: usize, names: &str) -> &mut Self {
        for event in buttons(pad, names) {
            self.pad_event(event);
        }
        self
    }

    /// The app hears all of it that a running board would not take.
    pub fn pad_event(&mut self, event: PadEvent) -> &mut Self {
        self.pads.configure(self.app.context.pad_settings());
        for change in self.pads.hear(event, self.now) {
            let is_taken = self.is_clock_running && self.round.is_some() && change.player.is_some();
            if !is_taken {
                self.pads.note_in_menu(change, self.now);
                self.tell_pad_list().tell(Input::Pad(change));
            }
        }
        self.tell_pad_list()
    }

    fn tell_pad_list(&mut self) -> &mut Self {
        if *self.pads.list() == self.app.context.pad_state.list {
            return self;
        }
        self.tell(Input::Pads(self.pads.list().clone()))
    }

    /// Presses the key of each letter.
    pub fn type_in(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            let event = KeyEvent::new(Key::Char(letter), Motion::Stroke);
            let key = Key::Char(letter.to_ascii_lowercase());
            self.tell(Input::Key(Press::new(&event, key, false)));
        }
        self
    }

    /// Player 1's board in the round in play, as it started or as [`Rig::play_piece`] left it.
    pub fn practice_board(&self) -> Option<&RecordedBoard> {
        self.round.as_ref()?.boards[Player::One].as_ref()
    }

    /// Plays one piece of a puzzle or a practice, and tells its screen.
    pub fn play_piece(&mut self, keys: &[Action]) -> &mut Self {
        let mut board = self.practice_board().expect("a board is in play").board().clone();
        press(&mut board, keys);
        let board = RecordedBoard::new(board);
        let spec = self.round.as_mut().expect("a round is in play");
        let RoundKind::Practice { attempt } = spec.kind else { panic!("not in practice") };
        spec.boards[Player::One] = Some(board.clone());
        self.report(Reply::Checkpoint { attempt, board: board.into() })
    }

    /// Answers the latest question, which is for a puzzle's hint.
    pub fn answer_hint(&mut self) -> &mut Self {
        let Some(Question::PuzzleHint { attempt, board }) = self.questions().last().cloned() else {
            panic!("no hint was asked for");
        };
        let hint = crate::puzzle::hint(&board, || true).expect("a puzzle is in play");
        self.reply(Reply::PuzzleHint { attempt, hint })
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

    /// Lets a celebration run out, if there is one, and then the time in which keys are ignored.
    pub fn wait_for_dialog(&mut self) -> &mut Self {
        if self.screen().play().is_some_and(|play| play.celebration().is_some()) {
            let ends = self.app.next_deadline().expect("it ends by itself");
            self.wait((ends - self.now).millis());
        }
        self.wait(700)
    }

    /// Ends the round in play as this recorded one ended.
    pub fn finish(&mut self, replay: Replay) -> &mut Self {
        self.hand_over(RoundEnd::Decided, replay)
    }

    /// Tells the screen whose round is in play.
    pub fn report(&mut self, reply: Reply) -> &mut Self {
        let screen = self.round.as_ref().expect("a round is in play").screen;
        self.tell(Input::Reply(screen, reply))
    }

    fn end_round(&mut self, reason: RoundEnd) {
        self.is_clock_running = false;
        let Some(RoundSpec { kind: RoundKind::Match, setup, past, .. }) = &self.round else {
            return;
        };
        let empty = Playback::empty(*setup);
        let played = self.round_so_far.take().or(past.clone()).unwrap_or(empty);
        self.hand_over(reason, Replay::new(&played, Default::default(), "2026-12-25 12:00".into()));
    }

    fn hand_over(&mut self, reason: RoundEnd, replay: Replay) -> &mut Self {
        let spec = self.round.take().expect("a round is in play");
        let round = Finished {
            snapshots: replay.playback_at_end().snapshots(),
            replay: replay.with_identities(spec.identities),
        };
        self.tell(Input::Reply(spec.screen, Reply::RoundEnded(reason, Arc::new(round))))
    }

    pub fn rounds_prepared(&self) -> Vec<&RoundSpec> {
        let specs = self.requests.iter().filter_map(|request| match request {
            Request::PrepareRound(spec) => Some(spec.as_ref()),
            _ => None,
        });
        specs.collect()
    }

    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.requests.iter().filter_map(|request| match request {
            Request::Ask(_, question) => Some(question),
            _ => None,
        })
    }

    pub fn saved(&self) -> impl Iterator<Item = &SaveJob> {
        self.requests.iter().filter_map(job_of)
    }

    pub fn saved_matches(&self) -> impl Iterator<Item = &SavedMatch> {
        self.saved().filter_map(|job| match job {
            SaveJob::Match(saved) => Some(saved.as_ref()),
            _ => None,
        })
    }

    pub fn screen(&self) -> &AnyScreen {
        self.app.screens().next().expect("the app runs")
    }

    pub fn play(&self) -> &Play {
        let AnyScreen::Play(play) = self.screen() else {
            panic!("not in play: {:?}", self.screen())
        };
        play
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.play().phase, MatchPhase::Paused(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.play().phase, MatchPhase::Over(_))
    }
}

fn job_of(request: &Request) -> Option<&SaveJob> {
    if let Request::Save(job) = request { Some(job) } else { None }
}
