//! One running game. Its app, store, shared match and link are the real ones, and this stands in
//! for `runtime`. Dropping it kills it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::boards::Boards;
use crate::app::screens::NetworkGame;
use crate::app::{
    AnyScreen, App, Context, Destination, Input, LinkPlan, Question, Reply, Request, RoundKind,
    ScreenId,
};
use crate::keys::{Key, KeyEvent, Motion, Press};
use crate::net::{Code, Decision, Link, LinkEvent, LinkOutput, News, PeerMessage, SharedMatch};
use crate::replay::{JournalPart, MatchId, Replay};
use crate::rules::{Catalogue, Micros, Seed};
use crate::store::{SaveJob, Store};

/// What is handed to the saver is lost if the game is killed within this time.
const SAVE_TIME: Micros = Micros::from_millis(30);

/// What the `saver` thread would do, in order.
enum FileWork {
    Save(SaveJob),
    Load(ScreenId, MatchId),
}

/// A game on one of the two machines.
pub struct Game {
    pub app: App,
    /// `None` until it hosts or joins, and once it has hung up.
    pub link: Option<Link>,
    /// How often its player drops a piece. `None` is never.
    pub drop_interval: Option<Micros>,
    /// The rounds that it has shown a result for.
    pub decided: Vec<Arc<Replay>>,
    /// The decided rounds that have reached its files.
    pub saved: Vec<Arc<Replay>>,
    pub meetings: u32,
    pub bells: u32,
    store: Store,
    file_work: VecDeque<FileWork>,
    files_due: Micros,
    shared: Option<(ScreenId, SharedMatch)>,
    boards: Option<Boards>,
    outputs: Vec<LinkOutput>,
    random: Seed,
    now: Micros,
}

impl Game {
    /// `prepare` does what flags would, and names the screen that opens over the title.
    pub fn start(
        store: Store,
        random: Seed,
        now: Micros,
        prepare: impl FnOnce(&mut Context) -> Destination,
    ) -> Self {
        let (settings, _) = store.load_settings(Catalogue::default());
        let mut context = Context::new(settings, store.load_records().0, random);
        context.settings.override_with(|settings| settings.preferences.countdown = 0);
        let destination = prepare(&mut context);
        let mut game = Self {
            app: App::new([Destination::Title, destination], context),
            link: None,
            drop_interval: None,
            decided: Vec::new(),
            saved: Vec::new(),
            meetings: 0,
            bells: 0,
            store,
            file_work: VecDeque::new(),
            files_due: now,
            shared: None,
            boards: None,
            outputs: Vec::new(),
            random,
            now,
        };
        game.feed(Input::Tick);
        game.finish_file_work();
        game
    }

    /// Its screen for two machines, even if another lies over it.
    pub fn network(&self) -> Option<&NetworkGame> {
        self.app.screens().find_map(|screen| match screen {
            AnyScreen::NetworkGame(game) => Some(game.as_ref()),
            _ => None,
        })
    }

    /// The code that it shows, while it hosts.
    pub fn code(&self) -> Option<Code> {
        self.link.as_ref().and(self.network()?.view.code)
    }

    pub fn has_saved_all(&self) -> bool {
        self.file_work.is_empty()
    }

    pub fn press(&mut self, key: Key) {
        self.feed(Input::Key(Press::new(&KeyEvent::new(key, Motion::Stroke), key, false)));
    }

    pub fn paste(&mut self, text: &str) {
        for letter in text.chars() {
            self.feed(Input::Text(letter));
        }
    }

    /// As Ctrl-C does.
    pub fn quit(&mut self) {
        self.feed(Input::Quit);
        self.finish_file_work();
    }

    pub fn feed(&mut self, input: Input) {
        self.tell_app(input);
        self.carry_out_decisions();
    }

    /// Does all that is due, and returns what is to be done with the connections.
    pub fn step(&mut self, now: Micros) -> Vec<LinkOutput> {
        self.now = now;
        self.poll_link();
        if self.app.next_deadline().is_some_and(|due| due <= now) {
            self.feed(Input::Tick);
        }
        if !self.file_work.is_empty() && self.files_due <= now {
            self.finish_file_work();
        }
        let part = self.boards.as_mut().and_then(|boards| boards.play(now));
        self.add_own(part);
        self.carry_out_decisions();
        self.poll_link();
        std::mem::take(&mut self.outputs)
    }

    pub fn next_deadline(&self) -> Option<Micros> {
        let files = self.file_work.front().map(|_| self.files_due);
        let boards = self.boards.as_ref().and_then(Boards::next_deadline);
        let link = self.link.as_ref().and_then(Link::next_deadline);
        Micros::earliest([files, boards, link, self.app.next_deadline()])
    }

    fn poll_link(&mut self) {
        let outputs = self.link.as_mut().map(|link| link.poll(self.now));
        for output in outputs.into_iter().flatten() {
            match output {
                LinkOutput::Event(event) => self.on_link_event(event),
                output => self.outputs.push(output),
            }
        }
    }

    fn on_link_event(&mut self, event: LinkEvent) {
        if let Some((_, shared)) = &mut self.shared {
            shared.on_link_event(event, self.now);
            self.carry_out_decisions();
        }
    }

    fn tell_app(&mut self, input: Input) {
        self.app.handle(input, self.now);
        for request in self.app.take_requests() {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match (request, &mut self.shared, &mut self.boards) {
            (Request::OpenLink(screen, plan, opening), ..) => {
                let mut shared = SharedMatch::new(*opening, || "2026-12-25 12:00".into());
                self.link = Some(match plan {
                    LinkPlan::Join(plan) => Link::guest(plan.code),
                    LinkPlan::Host { .. } => {
                        let code = Code::from_random(self.random.next().0);
                        shared.on_link_event(
                            LinkEvent::Listening { code, addresses: Vec::new() },
                            self.now,
                        );
                        Link::host(code)
                    }
                });
                self.shared = Some((screen, shared));
            }
            (Request::Order(_, order), Some((_, shared)), _) => shared.order(order, self.now),
            (Request::PrepareRound(spec), ..) => {
                if let RoundKind::Shared { far } = spec.kind {
                    self.boards = Some(Boards::new(*spec, far, self.drop_interval));
                }
            }
            (Request::Resume, _, Some(boards)) => boards.resume(self.now),
            (Request::Pause, ..) => self.stop_clock(),
            (Request::Save(job), ..) => self.add_file_work(FileWork::Save(job)),
            (Request::Ask(screen, Question::LoadMatch(id)), ..) => {
                self.add_file_work(FileWork::Load(screen, id))
            }
            (Request::Bell, ..) => self.bells += 1,
            _ => {}
        }
    }

    fn carry_out_decisions(&mut self) {
        while let Some((screen, shared)) = &mut self.shared
            && let Some(decision) = shared.next_decision()
        {
            let screen = *screen;
            match (decision, &mut self.link, &mut self.boards) {
                (Decision::Send(message), Some(link), _) => link.send(&message),
                (Decision::Follow(part), _, Some(boards)) => boards.follow(&part, self.now),
                (Decision::StopClock, ..) => self.stop_clock(),
                (Decision::DropBoards, ..) => self.boards = None,
                (Decision::HangUp, ..) => self.hang_up(),
                (Decision::Tell(news), ..) => {
                    match &news {
                        News::Decided(round) => self.decided.push(Arc::clone(round)),
                        News::Met(_) => self.meetings += 1,
                        _ => {}
                    }
                    self.tell_app(Input::Reply(screen, Reply::Shared(news)));
                }
                (Decision::Send(_) | Decision::Follow(_), ..) => {}
            }
        }
    }

    fn hang_up(&mut self) {
        if let Some(mut link) = self.link.take() {
            link.send(&PeerMessage::Bye);
            self.outputs.extend(link.poll(self.now));
        }
    }

    fn stop_clock(&mut self) {
        let part = self.boards.as_mut().and_then(|boards| boards.pause(self.now));
        self.add_own(part);
    }

    fn add_own(&mut self, part: Option<JournalPart>) {
        if let (Some(part), Some((_, shared))) = (part, &mut self.shared) {
            shared.add_own(part, self.now);
        }
    }

    fn add_file_work(&mut self, work: FileWork) {
        if self.file_work.is_empty() {
            self.files_due = self.now + SAVE_TIME;
        }
        self.file_work.push_back(work);
    }

    fn finish_file_work(&mut self) {
        let mut jobs = Vec::new();
        let mut load = None;
        while load.is_none()
            && let Some(work) = self.file_work.pop_front()
        {
            match work {
                FileWork::Save(job) => jobs.push(job),
                FileWork::Load(screen, id) => load = Some((screen, id)),
            }
        }
        for job in &jobs {
            if let SaveJob::Match(saved) = job {
                let rounds = saved.rounds.iter().map(|round| Arc::clone(&round.replay));
                self.saved.extend(rounds.filter(|round| round.header.outcome.verdict.is_some()));
            }
        }
        let mut report = self.store.save(jobs);
        report.records = report.records.filter(|_| self.file_work.is_empty());
        self.feed(Input::Saved(report));
        if let Some((screen, id)) = load {
            let opened = self.store.open_match(id).map(Box::new);
            self.feed(Input::Reply(screen, Reply::MatchOpened(opened)));
            self.finish_file_work();
        }
    }
}
