//! The open screens, and which of them each input is for.

use super::context::Context;
use super::message::{Input, Reply, Request, ScreenId};
use super::nav::KEYS_IGNORED;
use super::pad_keys::PadKeys;
use super::screens::{AnyScreen, Destination};
use super::{Go, Screen};
use crate::keys::{Key, Press};
use crate::pads::{PadChange, PadList, PadMotion};
use crate::rules::Micros;
use crate::sound::{AudioState, Music};

#[derive(Clone, Debug)]
struct OpenScreen {
    id: ScreenId,
    screen: AnyScreen,
}

impl OpenScreen {
    /// Whatever the screen asks meanwhile is asked in its name.
    fn with<T>(
        &mut self,
        context: &mut Context,
        act: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> T {
        context.screen = self.id;
        act(self.screen.behaviour_mut(), context)
    }
}

/// All of the program's state that is not on a board.
#[derive(Clone, Debug)]
pub struct App {
    pub context: Context,
    /// The screen that is up is the last. With none left, the program ends.
    open: Vec<OpenScreen>,
    /// Those that have closed, and still wait for a reply.
    closing: Vec<OpenScreen>,
    screens_opened: u64,
    /// Two people often reach for Esc together, so after one in a match, the next key does not
    /// quit before this if it is Esc again.
    escape_quits_from: Micros,
}

impl App {
    /// Starts with these screens open, from the bottom up.
    pub fn new(destinations: impl IntoIterator<Item = Destination>, context: Context) -> Self {
        let mut app = Self {
            context,
            open: Vec::new(),
            closing: Vec::new(),
            screens_opened: 0,
            escape_quits_from: Micros::ZERO,
        };
        for destination in destinations {
            app.push(destination);
        }
        app
    }

    /// From the top down.
    pub fn screens(&self) -> impl Iterator<Item = &AnyScreen> {
        self.open.iter().rev().map(|open| &open.screen)
    }

    /// What a pad's buttons stand for on the screen that is up.
    pub fn pad_keys(&self) -> Option<PadKeys> {
        Some(PadKeys::on(self.screens().next()?, &self.context))
    }

    pub fn has_quit(&self) -> bool {
        self.open.is_empty()
    }

    /// What it has asked for since the last call, in order.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    /// When it wants [`Input::Tick`].
    pub fn next_deadline(&self) -> Option<Micros> {
        self.screens().next()?.behaviour().deadline()
    }

    /// What should be heard now. The topmost screen that cares chooses the music.
    pub fn audio_state(&self) -> AudioState {
        let preferences = &self.context.settings.preferences;
        let music = self.screens().find_map(|screen| screen.behaviour().music(&self.context));
        AudioState {
            music: music.unwrap_or(Music::Menu),
            tune: Some(preferences.tune.clone()).filter(|title| !title.is_empty()),
            music_volume: preferences.music_volume as u8,
            effects_volume: preferences.effects_volume as u8,
            muted: self.context.sound.muted,
        }
    }

    /// `now` is the wall time.
    pub fn handle(&mut self, input: Input, now: Micros) {
        self.context.now = now;
        self.dispatch(input, now);
        for (depth, open) in self.open.iter_mut().rev().enumerate() {
            self.context.is_covered = depth > 0;
            open.with(&mut self.context, |screen, context| screen.after_input(context));
        }
        self.context.is_covered = false;
    }

    fn dispatch(&mut self, input: Input, now: Micros) {
        match input {
            Input::Key(press) => self.key(press),
            Input::KeyHeld { key, down } => self.tell_top(|screen, _| {
                screen.key_held(key, down, now);
                Go::Stay
            }),
            Input::Text(letter) => self.tell_top(|screen, context| screen.text(letter, context)),
            Input::Tick => {
                if self.next_deadline().is_some_and(|due| due <= now) {
                    self.tell_top(|screen, context| screen.tick(context));
                }
            }
            Input::Interrupted => self.tell_top(|screen, context| screen.interrupt(context)),
            Input::FocusLost => {
                self.context.has_focus = false;
                self.dispatch(Input::Interrupted, now);
            }
            Input::FocusGained => self.context.has_focus = true,
            Input::Resized(size) => {
                self.context.size = size;
                if !self.context.fits_wells() {
                    self.dispatch(Input::Interrupted, now);
                }
            }
            Input::Reply(to, reply) => self.deliver(to, reply),
            Input::KeySource(source) => self.context.keyboard.source = source,
            Input::KeyCaps(caps) => self.context.keyboard.caps = caps,
            Input::Pad(change) => self.pad(change),
            Input::Pads(list) => self.take_pads(list),
            Input::PadObstacle(obstacle) => self.context.pad_state.obstacle = Some(obstacle),
            Input::Sound(report) => self.context.on_audio(report),
            Input::Saved(report) => {
                self.context.on_saved(report);
                for open in self.open.iter_mut().chain(&mut self.closing) {
                    open.screen.behaviour_mut().update_people(&self.context.records.roster);
                }
            }
            Input::Repaired(repair) => self.context.notices.add_once((&repair).into(), now),
            Input::Quit => self.go(Go::Quit),
        }
    }

    fn tell_top(&mut self, tell: impl FnOnce(&mut dyn Screen, &mut Context) -> Go) {
        if let Some(top) = self.open.last_mut() {
            let go = top.with(&mut self.context, tell);
            self.go(go);
        }
    }

    fn deliver(&mut self, to: ScreenId, reply: Reply) {
        let comes_forward =
            |it: &OpenScreen| it.id == to && it.screen.behaviour().comes_forward_for(&reply);
        if let Some(place) = self.open.iter().position(comes_forward) {
            while self.open.len() > place + 1 {
                self.pop();
            }
            self.context.save_settings();
        }
        if self.open.last().is_some_and(|top| top.id == to) {
            return self.tell_top(|screen, context| screen.reply(reply, context));
        }
        if let Some(asker) = self.open.iter_mut().chain(&mut self.closing).find(|it| it.id == to) {
            self.context.is_covered = true;
            asker.with(&mut self.context, |screen, context| screen.reply(reply, context));
            self.context.is_covered = false;
        }
        self.closing.retain(|closed| closed.screen.behaviour().awaits_reply());
    }

    fn key(&mut self, press: Press) {
        let is_in_match = self.screens().any(|screen| screen.behaviour().is_match());
        let Some(top) = self.open.last_mut() else { return };
        let context = &mut self.context;
        // Not every terminal that reports a loss of focus reports its return.
        context.has_focus = true;
        if !top.screen.behaviour().takes_every_key(context) {
            if press.shortcut() == Some(Key::MUTE) {
                context.sound.muted = !context.sound.muted;
                return;
            }
            if press.key.is_modifier() {
                return;
            }
            context.keyboard.note(press.key, &context.settings.preferences.keymap);
        }

        let go = top.with(context, |screen, context| screen.key(press, context));
        if press.key != Key::Escape {
            self.escape_quits_from = Micros::ZERO;
        } else if matches!(go, Go::Quit) && context.now < self.escape_quits_from {
            return;
        } else if matches!(go, Go::Back | Go::Home(_)) && is_in_match {
            self.escape_quits_from = context.now + KEYS_IGNORED;
        }
        self.go(go);
    }

    fn pad(&mut self, change: PadChange) {
        let is_press = change.motion != PadMotion::Up;
        // A press from just before the focus was lost must not count as its return, as a key does.
        if is_press && !self.context.has_focus {
            return;
        }
        let is_in_guide = matches!(self.screens().next(), Some(AnyScreen::PadGuide(_)));
        if is_press
            && change.is_deliberate()
            && !is_in_guide
            && let Some(pad) = self.context.pad_to_guide(change.pad)
        {
            let guide = Destination::PadGuide(pad.info.clone());
            self.dispatch(Input::Interrupted, self.context.now);
            // A puzzle runs on through an interruption, and its board would take the answers.
            self.context.request(Request::Pause);
            return self.go(Go::Open(guide));
        }
        match change.button.and_then(|button| self.pad_keys()?.key(button)) {
            Some(key) if is_press => {
                self.key(Press::from_pad(key, change.motion == PadMotion::Repeat));
            }
            _ => self.tell_top(|screen, context| screen.pad(change, context)),
        }
    }

    fn take_pads(&mut self, list: PadList) {
        let has_lost_one = list.has_lost_one_since(self.context.pads());
        self.context.pad_state.list = list;
        if has_lost_one {
            self.dispatch(Input::Interrupted, self.context.now);
        }
    }

    pub(super) fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::Open(destination) => return self.push(destination),
            Go::Back => {
                self.pop();
                self.tell_top(|screen, context| {
                    screen.uncover(context);
                    Go::Stay
                });
            }
            Go::Answer(reply) => {
                self.pop();
                self.tell_top(|screen, context| screen.reply(reply, context));
            }
            Go::Home(next) => {
                self.pop_all();
                self.push(Destination::HOME);
                if let Some(next) = next {
                    self.push(next);
                }
            }
            Go::Quit => self.pop_all(),
        }
        self.context.save_settings();
    }

    fn push(&mut self, destination: Destination) {
        self.screens_opened += 1;
        let id = ScreenId(self.screens_opened);
        self.context.screen = id;
        if let Some(screen) = destination.open(&mut self.context) {
            self.open.push(OpenScreen { id, screen });
        }
    }

    fn pop(&mut self) {
        let Some(mut closed) = self.open.pop() else { return };
        closed.with(&mut self.context, |screen, context| screen.close(context));
        if closed.screen.behaviour().awaits_reply() {
            self.closing.push(closed);
        }
    }

    fn pop_all(&mut self) {
        while !self.open.is_empty() {
            self.pop();
        }
    }
}
