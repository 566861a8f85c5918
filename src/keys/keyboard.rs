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
            (self.caps, self.caps_from) = Default::default();
        }
        self.keymap = keymap;
    }

    /// `None` until the keys have shown what the terminal can do.
    pub fn source(&self) -> Option<Source> {
        let is_in_doubt = self.misses.is_some_and(|misses| misses < MISSES_THAT_SHOW_PRESSES);
        self.held.source().filter(|&source| source != Source::Presses || !is_in_doubt)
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

    pub fn forget_x_server(&mut self) {
        self.held.forget_key_map();
        (self.misses, self.caps) = (None, KeyCaps::default());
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
        let wants_x =
            is_new && (!has_releases || matches!(event.key, Key::Char(_)) && event.place.is_none());
        let physical = wants_x
            .then(|| ask_x(self.lacks_releases() || event.motion == Motion::Stroke))
            .flatten();
        physical.iter().for_each(|physical| self.learn_caps(physical));
        let known =
            self.names.iter().find(|(reported, _)| *reported == event.key).filter(|_| !is_new);
        let (key, code) = match known {
            Some(&(_, name)) => (name, None),
            None => self.identify(event, physical.as_ref()),
        };
        self.names.retain(|(reported, _)| *reported != event.key);
        self.names.extend((event.motion != Motion::Stroke).then_some((event.key, key)));

        let mut changes = self.held.report(event, key, now);
        if let Some(physical) =
            physical.filter(|_| !has_releases && changes.contains(&Change::Down(key)))
        {
            let code = code.filter(|code| physical.down.contains(code));
            *self.misses.get_or_insert(0) += u32::from(code.is_none());
            self.codes.retain(|&(other, _)| other != key);
            self.codes.extend(code.map(|code| (key, code)));
            changes.extend(code.map(|_| self.held.confirm(key, now)));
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
        self.held.compare(&self.codes.iter().map(|&(key, _)| key).collect::<Vec<_>>(), now)
    }

    pub fn release_all(&mut self) -> Vec<Change> {
        self.held.release_all()
    }

    fn learn_caps(&mut self, physical: &PhysicalKeys) {
        if self.goes_by_place() && !Arc::ptr_eq(&self.caps_from, &physical.all) {
            (self.caps, self.caps_from) = (physical.caps(), Arc::clone(&physical.all));
        }
    }

    /// The key's name, and its X key code.
    fn identify(&mut self, event: &KeyEvent, physical: Option<&PhysicalKeys>) -> (Key, Option<u8>) {
        let place = self.namer.place(event);
        let sender = physical.and_then(|physical| physical.sender(event, place));
        let is_placed = self.goes_by_place() && matches!(event.key, Key::Char(_)) && !event.ctrl;
        let by_place =
            self.namer.name(event, sender.filter(|_| is_placed).map_or(place, |it| it.place));
        // A key that the players bound by what it types stays theirs.
        let typed = self.namer.name(event, None);
        let is_bound = |keymap: &Keymap, key| keymap.binding(key).is_some();
        let is_own = typed != by_place
            && !is_bound(&self.keymap, by_place)
            && is_bound(&self.keymap, typed)
            && !is_bound(&Keymap::new(self.keymap.layout()), typed);
        (if is_own { typed } else { by_place }, sender.map(|it| it.code))
    }

    /// A Latin layout that the players chose says more than the X server: a keyboard may have it built in.
    fn goes_by_place(&self) -> bool {
        self.keymap.layout() == Layout::Qwerty || !self.keymap.layout().is_latin()
    }
}
