//! From a terminal's key reports to changes of named keys.

use std::sync::Arc;

use super::held::{Change, Held, Source};
use super::naming::KeyNamer;
use super::physical::{KeyCaps, PhysicalKey, PhysicalKeys};
use super::{Key, KeyEvent, Keymap, Layout, Motion, Press};
use crate::rules::Micros;

/// A quick tap may be over before the X server is asked, so one miss shows nothing.
const MISSES_THAT_SHOW_PRESSES: u32 = 3;

/// A key's change, and how the menus hear it if it went down or repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyChange {
    pub change: Change,
    pub press: Option<Press>,
}

impl From<Change> for KeyChange {
    fn from(change: Change) -> Self {
        Self { change, press: None }
    }
}

/// All that is known about the keyboard and the terminal that reports it.
#[derive(Debug, Default)]
pub struct Keyboard {
    keymap: Keymap,
    namer: KeyNamer,
    held: Held,
    /// Each key that has gone down, as it was reported and named. Its release gets the same name.
    names: Vec<(Key, Key)>,
    /// The X key code of each key that the X server holds.
    codes: Vec<(Key, u8)>,
    /// Taps that an X server did not have down. `None` while there is no X server.
    misses: Option<u32>,
    caps: KeyCaps,
    caps_from: Arc<[PhysicalKey]>,
}

impl Keyboard {
    pub fn configure(&mut self, keymap: Keymap) {
        if keymap.layout() != self.keymap.layout() {
            self.namer = KeyNamer::new(keymap.layout());
            self.caps = KeyCaps::default();
            self.caps_from = Arc::default();
        }
        self.keymap = keymap;
    }

    /// `None` until the keys have shown what the terminal can do.
    pub fn source(&self) -> Option<Source> {
        let is_in_doubt = self.misses.is_some_and(|misses| misses < MISSES_THAT_SHOW_PRESSES);
        match self.held.source() {
            Some(Source::Presses) if is_in_doubt => None,
            source => source,
        }
    }

    /// Whether the terminal has shown that it reports no releases.
    pub fn lacks_releases(&self) -> bool {
        matches!(self.held.source(), Some(Source::Presses | Source::XKeyMap))
    }

    /// Whether any hold waits for the X server to end it.
    pub fn is_watching(&self) -> bool {
        self.held.is_watching()
    }

    pub fn caps(&self) -> &KeyCaps {
        &self.caps
    }

    /// The X server has to prove itself again.
    pub fn forget_x_server(&mut self) {
        self.held.forget_key_map();
        self.misses = None;
        self.caps = KeyCaps::default();
    }

    /// Takes in one report. `next` is the report after it in the same read, and `ask_x` asks the
    /// X server, given whether the terminal has shown that it lacks releases.
    pub fn report(
        &mut self,
        event: &KeyEvent,
        next: Option<&KeyEvent>,
        now: Micros,
        ask_x: impl FnOnce(bool) -> Option<PhysicalKeys>,
    ) -> Vec<KeyChange> {
        // Konsole sends a release before each repeat.
        if event.motion == Motion::Release
            && next.is_some_and(|next| (next.key, next.motion) == (event.key, Motion::Repeat))
        {
            return Vec::new();
        }
        let is_new = matches!(event.motion, Motion::Stroke | Motion::Press);
        let has_releases = self.held.source() == Some(Source::Releases);
        let lacks_place = matches!(event.key, Key::Char(_)) && event.place.is_none();
        let mut physical = None;
        if is_new && (!has_releases || lacks_place) {
            physical = ask_x(self.lacks_releases() || event.motion == Motion::Stroke);
        }
        if let Some(physical) = &physical {
            self.learn_caps(physical);
        }

        let known = self.names.iter().find(|(reported, _)| *reported == event.key);
        let (key, code) = match known {
            Some(&(_, name)) if !is_new => (name, None),
            _ => self.identify(event, physical.as_ref()),
        };
        self.names.retain(|(reported, _)| *reported != event.key);
        if event.motion != Motion::Stroke {
            self.names.push((event.key, key));
        }

        let mut changes = self.held.report(event, key, now);
        if let Some(physical) = physical
            && !has_releases
            && changes.contains(&Change::Down(key))
        {
            self.codes.retain(|&(other, _)| other != key);
            let misses = self.misses.get_or_insert(0);
            if let Some(code) = code
                && physical.down.contains(&code)
            {
                self.codes.push((key, code));
                changes.push(self.held.confirm(key, now));
            } else {
                *misses += 1;
            }
        }
        let heard = |change| match change {
            Change::Down(_) => Some(Press::new(event, key, false)),
            Change::Repeated { .. } => Some(Press::new(event, key, true)),
            Change::Sustained(_) | Change::Up(_) => None,
        };
        changes.into_iter().map(|change| KeyChange { change, press: heard(change) }).collect()
    }

    /// Learns the key caps, and ends the holds of keys that the X server no longer has down.
    pub fn compare(&mut self, physical: &PhysicalKeys, now: Micros) -> Vec<Change> {
        self.learn_caps(physical);
        self.codes.retain(|(_, code)| physical.down.contains(code));
        let down: Vec<Key> = self.codes.iter().map(|&(key, _)| key).collect();
        self.held.compare(&down, now)
    }

    pub fn release_all(&mut self) -> Vec<Change> {
        self.held.release_all()
    }

    fn learn_caps(&mut self, physical: &PhysicalKeys) {
        if self.goes_by_place() && !Arc::ptr_eq(&self.caps_from, &physical.all) {
            self.caps = physical.caps();
            self.caps_from = Arc::clone(&physical.all);
        }
    }

    /// The key's name, and its X key code.
    fn identify(&mut self, event: &KeyEvent, physical: Option<&PhysicalKeys>) -> (Key, Option<u8>) {
        let place = self.namer.place(event);
        let sender = physical.and_then(|physical| physical.sender(event, place));
        let is_placed = self.goes_by_place() && matches!(event.key, Key::Char(_)) && !event.ctrl;
        let place_by_x = sender.and_then(|sender| sender.place);
        let by_place = match sender {
            Some(_) if is_placed && physical.is_some_and(PhysicalKeys::has_places) => {
                self.namer.name(event, place_by_x)
            }
            _ => self.namer.name(event, place),
        };
        // A key that the players bound by what it types stays theirs.
        let typed = self.namer.name(event, None);
        let is_bound = |keymap: &Keymap, key| keymap.binding(key).is_some();
        let is_own = typed != by_place
            && !is_bound(&self.keymap, by_place)
            && is_bound(&self.keymap, typed)
            && !is_bound(&Keymap::new(self.keymap.layout()), typed);
        let name = if is_own { typed } else { by_place };
        (name, sender.map(|it| it.code))
    }

    /// A Latin layout that the players chose says more than the X server: a keyboard may have it built in.
    fn goes_by_place(&self) -> bool {
        self.keymap.layout() == Layout::Qwerty || !self.keymap.layout().is_latin()
    }
}
