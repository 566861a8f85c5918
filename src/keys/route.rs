//! Gives each change of a key to the board whose player owns the key.

use super::{Binding, Change, Key, Keymap};
use crate::rules::{Action, Command, Micros, PerPlayer, Player, Seat};

/// With presses alone, hard drops closer together than this are a held key.
const HARD_DROP_REPEAT: Micros = Micros::from_millis(150);

#[derive(Debug)]
pub struct Router {
    keymap: Keymap,
    seats: PerPlayer<Seat>,
    sustained: Vec<(Key, Binding)>,
    /// The last report of each board's hard-drop key, unless it has been seen to go up since.
    last_hard_drop: PerPlayer<Option<Micros>>,
}

impl Router {
    pub fn new(keymap: Keymap, seats: PerPlayer<Seat>) -> Self {
        Self { keymap, seats, sustained: Vec::new(), last_hard_drop: PerPlayer::default() }
    }

    /// The board that a key plays, and its action there. A person alone has both sets of keys.
    pub fn binding(&self, key: Key) -> Option<Binding> {
        let Binding { player: owner, action } = self.keymap.binding(key)?;
        let player =
            [owner, owner.other()].into_iter().find(|&each| self.seats[each] == Seat::Human)?;
        Some(Binding { player, action })
    }

    pub fn route(&mut self, change: Change, now: Micros) -> Option<(Player, Command)> {
        let key = change.key();
        let binding @ Binding { player, action } = self.binding(key)?;
        let command = match change {
            Change::Down(_) if action == Action::HardDrop => {
                let last = self.last_hard_drop[player].replace(now);
                last.is_none_or(|last| now - last >= HARD_DROP_REPEAT)
                    .then_some(Command::Tap(action))
            }
            Change::Up(_) if action == Action::HardDrop => {
                self.last_hard_drop[player] = None;
                None
            }
            Change::Down(_) => Some(Command::Tap(action)),
            _ if !action.repeats() => None,
            Change::Repeated { tracked, .. } => (!tracked).then_some(Command::Tap(action)),
            Change::Sustained(_) => {
                self.sustained.retain(|&(other, _)| other != key);
                self.sustained.push((key, binding));
                Some(Command::Sustain(action))
            }
            Change::Up(_) => {
                let index = self.sustained.iter().position(|&(other, _)| other == key)?;
                self.sustained.remove(index);
                let held_by_another_key = self.sustained.iter().any(|&(_, other)| other == binding);
                (!held_by_another_key).then_some(Command::Release(action))
            }
        };
        Some((player, command?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::CpuLevel;
    use Player::{One, Two};

    const A: Key = Key::Char('a');
    const SPACE: Key = Key::Char(' ');

    fn router(seats: [Seat; 2]) -> impl FnMut(Change, u64) -> Option<(Player, Command)> {
        let mut router = Router::new(Keymap::default(), PerPlayer(seats));
        move |change, millis| router.route(change, Micros::from_millis(millis))
    }

    #[test]
    fn each_set_plays_its_own_well_and_a_person_alone_has_both() {
        let cpu = Seat::Cpu(CpuLevel::One);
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
