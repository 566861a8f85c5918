//! Gives each change of a key to the board whose player owns the key.

use super::{Binding, Change, Key, Keymap};
use crate::rules::{Action, Command, Micros, PerPlayer, Player, Seat};

/// With presses alone, hard drops closer together than this are a held key.
const HARD_DROP_REPEAT: Micros = Micros::from_millis(150);
/// A hard drop this soon after its key went up is a bouncing switch.
const HARD_DROP_BOUNCE: Micros = Micros::from_millis(25);

/// Whose keys are whose, and which of them are held.
#[derive(Clone, Debug, Default)]
pub struct Router {
    keymap: Keymap,
    seats: PerPlayer<Seat>,
    /// In the order in which they went down.
    held: Vec<Key>,
    hard_drop_from: PerPlayer<Micros>,
}

impl Router {
    /// Keys that are held stay held.
    pub fn assign(&mut self, keymap: Keymap, seats: PerPlayer<Seat>) {
        self.keymap = keymap;
        self.seats = seats;
    }

    /// The board that a key plays, and its action there. A person alone has both sets of keys.
    pub fn binding(&self, key: Key) -> Option<Binding> {
        let Binding { player: owner, action } = self.keymap.binding(key)?;
        let player =
            [owner, owner.other()].into_iter().find(|&each| self.seats[each] == Seat::Human)?;
        Some(Binding { player, action })
    }

    /// What the keys that are already down do as play begins.
    pub fn held_commands(&self) -> Vec<(Player, Command)> {
        let mut commands = Vec::new();
        for Binding { player, action } in self.held_bindings() {
            if action.repeats() {
                commands.push((player, Command::Tap(action)));
                commands.push((player, Command::Sustain(action)));
            }
        }
        commands
    }

    /// Whether a Ctrl key is down as a game key. The other player's C is then not Ctrl-C.
    pub fn is_ctrl_in_play(&self) -> bool {
        [Key::LeftCtrl, Key::RightCtrl]
            .iter()
            .any(|key| self.held.contains(key) && self.binding(*key).is_some())
    }

    /// The command that a change gives, if any. It must hear of every change, also while nobody
    /// plays.
    pub fn route(&mut self, change: Change, now: Micros) -> Option<(Player, Command)> {
        let key = change.key();
        let was_held = self.held.contains(&key);
        if matches!(change, Change::Sustained(_) | Change::Up(_)) {
            self.held.retain(|&other| other != key);
        }
        if matches!(change, Change::Sustained(_)) {
            self.held.push(key);
        }
        let binding = self.binding(key)?;
        let Binding { player, action } = binding;
        if action == Action::HardDrop && !self.allows_hard_drop(player, change, now) {
            return None;
        }
        if !action.repeats() && !matches!(change, Change::Down(_)) {
            return None;
        }
        let command = match change {
            Change::Down(_) | Change::Repeated { tracked: false, .. } => Command::Tap(action),
            Change::Repeated { tracked: true, .. } => return None,
            Change::Sustained(_) => Command::Sustain(action),
            Change::Up(_) => {
                let has_other_key = self.held_bindings().any(|other| other == binding);
                if !was_held || has_other_key {
                    return None;
                }
                Command::Release(action)
            }
        };
        Some((player, command))
    }

    /// Notes a change of a hard-drop key, and returns whether it is a new, deliberate press.
    fn allows_hard_drop(&mut self, player: Player, change: Change, now: Micros) -> bool {
        match change {
            Change::Down(_) => {
                let is_allowed = now >= self.hard_drop_from[player];
                self.hard_drop_from[player] = now + HARD_DROP_REPEAT;
                is_allowed
            }
            Change::Up(_) => {
                self.hard_drop_from[player] = now + HARD_DROP_BOUNCE;
                false
            }
            Change::Sustained(_) | Change::Repeated { .. } => false,
        }
    }

    fn held_bindings(&self) -> impl Iterator<Item = Binding> {
        self.held.iter().filter_map(|&key| self.binding(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rival;
    use Player::{One, Two};

    const A: Key = Key::Char('a');
    const SPACE: Key = Key::Char(' ');

    fn router(seats: [Seat; 2]) -> impl FnMut(Change, u64) -> Option<(Player, Command)> {
        let mut router = Router::default();
        router.assign(Keymap::default(), PerPlayer(seats));
        move |change, millis| router.route(change, Micros::from_millis(millis))
    }

    #[test]
    fn each_set_plays_its_own_well_and_a_person_alone_has_both() {
        let cpu = Seat::Cpu(Rival::CPU1);
        for (seats, players) in [
            ([Seat::Human; 2], [Some(One), Some(Two)]),
            ([Seat::Human, Seat::Empty], [Some(One); 2]),
            ([cpu, Seat::Human], [Some(Two); 2]),
            ([cpu; 2], [None; 2]),
        ] {
            let mut route = router(seats);
            assert_eq!([A, Key::Left].map(|key| Some(route(Change::Down(key), 0)?.0)), players);
        }
    }

    #[test]
    fn a_held_hard_drop_does_not_throw_away_piece_after_piece() {
        let mut route = router([Seat::Human; 2]);
        let acted =
            [0, 250, 283, 316, 449, 600].map(|millis| route(Change::Down(SPACE), millis).is_some());
        assert_eq!(acted, [true, true, false, false, false, true]);
        assert!(route(Change::Down(Key::Enter), 601).is_some(), "the other player's is their own");
        route(Change::Up(SPACE), 640);
        assert!(route(Change::Down(SPACE), 680).is_some(), "a known release ends the guard");
    }

    #[test]
    fn a_held_rotate_acts_once() {
        let mut route = router([Seat::Human; 2]);
        assert_eq!(route(Change::Sustained(Key::Up), 0), None);
        assert_eq!(route(Change::Repeated { key: Key::Up, tracked: false }, 250), None);
    }

    #[test]
    fn an_action_held_by_two_keys_ends_with_the_last() {
        let mut route = router([Seat::Human, Seat::Empty]);
        route(Change::Sustained(A), 0);
        route(Change::Sustained(Key::Left), 0);
        assert_eq!(route(Change::Up(A), 0), None);
        assert_eq!(route(Change::Up(Key::Left), 0), Some((One, Command::Release(Action::Left))));
    }
}
