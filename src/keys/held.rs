//! Which keys are down, by the best evidence there is. It never guesses at a hold.

use super::{Key, KeyEvent, Motion};
use crate::rules::Micros;

/// Some hosts fake a release right after each press. A real one takes longer than this.
const SHORTEST_REAL_HOLD: Micros = Micros::from_millis(10);
/// No system repeats a key sooner, so an earlier stroke is a second tap.
const SOONEST_REPEAT: Micros = Micros::from_millis(120);
/// A repeat may still be on its way through the terminal when the X server reports the release.
const LATEST_STRAY_REPEAT: Micros = Micros::from_millis(25);
/// A switch that bounces closes again within this time. No finger is so quick.
const LONGEST_BOUNCE: Micros = Micros::from_millis(20);
/// No system waits longer before it repeats a key.
const LATEST_REPEAT: Micros = Micros::from_millis(1_100);

/// Where releases never come, presses would pile up.
const MOST_KEYS_DOWN: usize = 20;

/// Where the knowledge of held keys comes from, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Presses,
    XKeyMap,
    Releases,
}

/// What became of one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Down(Key),
    /// The key is known to be down still, and an `Up` will follow.
    Sustained(Key),
    /// The system's repeat. `tracked` if the game knows the key's state, and so ignores it.
    Repeated {
        key: Key,
        tracked: bool,
    },
    Up(Key),
}

impl Change {
    pub fn key(self) -> Key {
        let (Self::Down(key) | Self::Sustained(key) | Self::Up(key) | Self::Repeated { key, .. }) =
            self;
        key
    }
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    key: Key,
    /// When it went down, or for a pressed key when it was last reported.
    since: Micros,
    repeated: bool,
}

/// The keys that are down.
#[derive(Debug, Default)]
pub struct Held {
    source: Option<Source>,
    /// Waiting for the terminal to report a release.
    pressed: Vec<Hold>,
    /// Down according to the X server.
    watched: Vec<Hold>,
    /// A repeating key that the X server saw go up, and when.
    let_go: Option<(Key, Micros)>,
    /// The key that the terminal last reported as released, and when.
    released: Option<(Key, Micros)>,
}

impl Held {
    /// `None` until a key has shown what the terminal can do.
    pub fn source(&self) -> Option<Source> {
        self.source
    }

    /// Takes in what the terminal said. `key` is the layout's name for the event's key.
    pub fn report(&mut self, event: &KeyEvent, key: Key, now: Micros) -> Vec<Change> {
        match event.motion {
            Motion::Release => self.release(key, now),
            Motion::Repeat => self.repeat(key, now),
            Motion::Press if self.is_repeat_sent_as_press(event, key, now) => self.repeat(key, now),
            _ if self.is_system_repeat(key, now) => vec![Change::Repeated { key, tracked: true }],
            Motion::Stroke => {
                self.learn(Source::Presses);
                vec![Change::Down(key)]
            }
            Motion::Press => self.press(key, now),
        }
    }

    /// The X server has the key down that the terminal has just delivered.
    pub fn confirm(&mut self, key: Key, now: Micros) -> Change {
        self.learn(Source::XKeyMap);
        take(&mut self.watched, key);
        self.watched.push(Hold { key, since: now, repeated: false });
        Change::Sustained(key)
    }

    /// The X server may no longer be asked, so it has to prove itself again.
    pub fn forget_key_map(&mut self) {
        if self.source == Some(Source::XKeyMap) {
            self.source = None;
        }
    }

    /// Whether any hold waits for the X server to end it.
    pub fn is_watching(&self) -> bool {
        !self.watched.is_empty()
    }

    /// Ends the holds of watched keys that are not among those `down`.
    pub fn compare(&mut self, down: &[Key], now: Micros) -> Vec<Change> {
        let mut changes = Vec::new();
        for hold in self.watched.extract_if(.., |hold| !down.contains(&hold.key)) {
            if hold.repeated {
                self.let_go = Some((hold.key, now));
            }
            changes.push(Change::Up(hold.key));
        }
        changes
    }

    pub fn release_all(&mut self) -> Vec<Change> {
        self.pressed
            .drain(..)
            .chain(self.watched.drain(..))
            .map(|hold| Change::Up(hold.key))
            .collect()
    }

    fn press(&mut self, key: Key, now: Micros) -> Vec<Change> {
        // A key that goes down twice was released in between, and the terminal did not say so.
        if take(&mut self.pressed, key).is_some() {
            self.learn(Source::Presses);
        }
        self.pressed.truncate(MOST_KEYS_DOWN);
        self.pressed.insert(0, Hold { key, since: now, repeated: false });
        // Reports that came in one read were delayed together, and say nothing about time.
        let bounced = self
            .released
            .is_some_and(|(last, at)| last == key && at < now && now - at < LONGEST_BOUNCE);
        let mut changes = Vec::new();
        if !bounced {
            changes.push(Change::Down(key));
        }
        if self.has_releases() {
            changes.push(Change::Sustained(key));
        }
        changes
    }

    /// A terminal that tells a repeat from a press reports releases too.
    fn repeat(&mut self, key: Key, now: Micros) -> Vec<Change> {
        let was_down = take(&mut self.pressed, key).is_some();
        self.pressed.insert(0, Hold { key, since: now, repeated: true });
        let mut changes = self.trust_releases();
        if !was_down && changes.is_empty() {
            changes.push(Change::Sustained(key));
        }
        changes.push(Change::Repeated { key, tracked: was_down });
        changes
    }

    /// VS Code and WezTerm do that for keys that type text.
    fn is_repeat_sent_as_press(&self, event: &KeyEvent, key: Key, now: Micros) -> bool {
        (self.has_releases() || event.promises_release)
            && self.pressed.iter().any(|hold| hold.key == key && now - hold.since < LATEST_REPEAT)
    }

    /// The first time, keys that are down already become holds.
    fn trust_releases(&mut self) -> Vec<Change> {
        if self.has_releases() {
            return Vec::new();
        }
        self.source = Some(Source::Releases);
        let is_unwatched = |hold: &&Hold| self.watched.iter().all(|it| it.key != hold.key);
        let oldest_first = self.pressed.iter().rev();
        oldest_first.filter(is_unwatched).map(|hold| Change::Sustained(hold.key)).collect()
    }

    fn release(&mut self, key: Key, now: Micros) -> Vec<Change> {
        let was_watched = take(&mut self.watched, key).is_some();
        let Some(hold) = take(&mut self.pressed, key) else {
            return if was_watched { vec![Change::Up(key)] } else { Vec::new() };
        };
        let mut changes = Vec::new();
        if now - hold.since > SHORTEST_REAL_HOLD {
            changes = self.trust_releases();
        }
        self.learn(Source::Presses);
        if self.has_releases() || was_watched {
            self.released = Some((key, now));
            changes.push(Change::Up(key));
        }
        changes
    }

    fn is_system_repeat(&mut self, key: Key, now: Micros) -> bool {
        match self.watched.iter_mut().find(|hold| hold.key == key) {
            Some(hold) => {
                hold.repeated = now - hold.since >= SOONEST_REPEAT;
                hold.repeated
            }
            None => {
                self.let_go.is_some_and(|(last, at)| last == key && now - at < LATEST_STRAY_REPEAT)
            }
        }
    }

    fn has_releases(&self) -> bool {
        self.source == Some(Source::Releases)
    }

    fn learn(&mut self, source: Source) {
        self.source = self.source.max(Some(source));
    }
}

fn take(holds: &mut Vec<Hold>, key: Key) -> Option<Hold> {
    let index = holds.iter().position(|hold| hold.key == key)?;
    Some(holds.remove(index))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Change::{Down, Repeated, Sustained, Up};
    use Motion::{Press, Release, Repeat, Stroke};

    const A: Key = Key::Char('a');

    impl Held {
        fn hear(&mut self, key: Key, motion: Motion, millis: u64) -> Vec<Change> {
            self.report(&KeyEvent::new(key, motion), key, Micros::from_millis(millis))
        }
    }

    #[test]
    fn with_presses_alone_nothing_is_ever_held() {
        let mut held = Held::default();
        for (millis, motion) in [(0, Stroke), (250, Stroke), (283, Press), (316, Press)] {
            assert_eq!(held.hear(A, motion, millis), [Down(A)]);
        }
        assert_eq!(held.source(), Some(Source::Presses));
    }

    #[test]
    fn a_release_right_after_its_press_is_no_evidence() {
        let mut held = Held::default();
        held.hear(A, Press, 0);
        assert_eq!(held.hear(A, Release, 10), []);
        assert_eq!(held.hear(A, Press, 50), [Down(A)]);
        assert_eq!(held.source(), Some(Source::Presses));
    }

    #[test]
    fn the_first_real_release_turns_the_other_players_key_into_a_hold() {
        let mut held = Held::default();
        held.hear(A, Press, 0);
        held.hear(Key::Left, Press, 20);
        assert_eq!(held.hear(Key::Left, Release, 80), [Sustained(A), Up(Key::Left)]);
        assert_eq!(held.hear(Key::Left, Release, 81), []);
        assert_eq!(held.hear(A, Repeat, 300), [Repeated { key: A, tracked: true }]);
        assert_eq!(held.hear(Key::Up, Press, 400), [Down(Key::Up), Sustained(Key::Up)]);
    }

    #[test]
    fn a_plain_byte_is_never_held_even_where_releases_come() {
        let mut held = Held::default();
        held.hear(A, Press, 0);
        held.hear(A, Release, 80);
        assert_eq!(held.hear(A, Stroke, 100), [Down(A)]);
    }

    #[test]
    fn the_x_key_map_ends_a_hold_and_its_repeats_are_dropped() {
        let mut held = Held::default();
        let at = Micros::from_millis;
        let dropped = [Repeated { key: A, tracked: true }];
        held.hear(A, Stroke, 0);
        held.confirm(A, at(0));
        assert_eq!(held.compare(&[A, Key::Left], at(5)), [], "it starts no hold");
        assert_eq!(held.hear(A, Stroke, 250), dropped);
        assert_eq!(held.compare(&[], at(280)), [Up(A)]);
        assert_eq!(held.hear(A, Stroke, 283), dropped);
        assert_eq!(held.hear(A, Stroke, 340), [Down(A)]);
    }
}
