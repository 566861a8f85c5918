//! Which key does what, for whom.

use super::{Key, Layout};
use crate::rules::{Action, Named, PerPlayer, Player, named_enum};

/// One player's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub player: Player,
    pub action: Action,
}

/// The keys of two people at one keyboard, or those of one person who has it to themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    Pair,
    Solo,
}

impl KeySet {
    pub const BOTH: [Self; 2] = [Self::Pair, Self::Solo];

    /// Every action that has keys in it. The solo keys are bound as player 1's.
    pub fn bindings(self) -> impl Iterator<Item = Binding> {
        Keymap::bindings().filter(move |it| self == Self::Pair || it.player == Player::One)
    }
}

named_enum! {
    /// A whole set of keys for one player.
    pub enum Preset {
        Wasd = "wasd",
        Arrows = "arrows",
        NumberPad = "number_pad",
        Vi = "vi",
    }
}

/// The keys that seasoned players know from other games, in the order of [`Action::ALL`].
const SOLO: [&str; Action::ALL.len()] =
    ["Left", "Right", "Down", "x Up", "z", "Space", "c", "v", ",", ".", "a"];

/// Keys that are named for a US keyboard, at the same places in another layout.
fn placed(names: &str, layout: Layout) -> Vec<Key> {
    let keys = names.split(' ').filter_map(Key::from_name);
    keys.map(|key| Layout::Qwerty.same_place(key, layout))
        .filter(|key| !key.is_reserved())
        .collect()
}

impl Preset {
    /// Its keys on a US keyboard, in the order of [`Action::ALL`].
    fn names(self) -> [&'static str; Action::ALL.len()] {
        match self {
            Self::Wasd => ["a", "d", "s", "w", "q", "Space", "e", "f", "z", "c", "x"],
            Self::Arrows => [
                "Left", "Right", "Down", "Up", ".", "/ Enter", ",", "l", "; Del", "' PgDn", "k End",
            ],
            // Each key with Num Lock on and off.
            Self::NumberPad => [
                "4 Left",
                "6 Right",
                "5 2 Begin Down",
                "8 Up",
                "7 Home",
                "0 Ins Enter",
                "9 PgUp",
                "+",
                "1 End",
                "3 PgDn",
                "-",
            ],
            Self::Vi => ["h", "l", "j", "k", "u", "n", "y", "o", "g", ";", "i"],
        }
    }

    fn keys(self, action: Action, layout: Layout) -> Vec<Key> {
        placed(self.names()[action as usize], layout)
    }
}

/// No key has two bindings, and no reserved key has any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap {
    layout: Layout,
    keys: PerPlayer<[Vec<Key>; Action::ALL.len()]>,
    /// They are never in play together with `keys`, so they may be the same keys.
    solo: [Vec<Key>; Action::ALL.len()],
}

impl Default for Keymap {
    fn default() -> Self {
        Self::new(Layout::default())
    }
}

impl Keymap {
    /// WASD for player 1, and the arrows for player 2.
    pub fn new(layout: Layout) -> Self {
        let solo = SOLO.map(|names| placed(names, layout));
        let mut keymap = Self { layout, keys: PerPlayer::default(), solo };
        keymap.adopt(Player::One, Preset::Wasd);
        keymap.adopt(Player::Two, Preset::Arrows);
        keymap
    }

    /// The keymap in which this set's keys are the ones in play.
    pub fn of_set(&self, set: KeySet) -> Self {
        let mut keymap = self.clone();
        if set == KeySet::Solo {
            keymap.keys = PerPlayer([self.solo.clone(), Default::default()]);
        }
        keymap
    }

    /// Changes the keys of one set, and leaves the other's alone.
    pub fn change_set<T>(&mut self, set: KeySet, change: impl FnOnce(&mut Self) -> T) -> T {
        let mut changed = self.of_set(set);
        let result = change(&mut changed);
        match set {
            KeySet::Pair => self.keys = changed.keys,
            KeySet::Solo => self.solo = changed.keys[Player::One].clone(),
        }
        result
    }

    /// Every action of both players.
    pub fn bindings() -> impl Iterator<Item = Binding> {
        let of = |player| Action::ALL.iter().map(move |&action| Binding { player, action });
        Player::BOTH.into_iter().flat_map(of)
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn keys(&self, binding: Binding) -> &[Key] {
        &self.keys[binding.player][binding.action as usize]
    }

    /// The keys of a player's action in one set. The solo keys are the same for either player.
    pub fn keys_in(&self, set: KeySet, binding: Binding) -> &[Key] {
        match set {
            KeySet::Pair => self.keys(binding),
            KeySet::Solo => &self.solo[binding.action as usize],
        }
    }

    /// Whether the key has an action in that set.
    pub fn is_bound_in(&self, set: KeySet, key: Key) -> bool {
        set.bindings().any(|binding| self.keys_in(set, binding).contains(&key))
    }

    pub fn binding(&self, key: Key) -> Option<Binding> {
        Self::bindings().find(|&binding| self.keys(binding).contains(&key))
    }

    /// Gives `binding` just these keys, taking them from whatever had them.
    pub fn bind(&mut self, binding: Binding, mut keys: Vec<Key>) {
        keys.retain(|key| !key.is_reserved());
        for others in self.keys.0.iter_mut().flatten() {
            others.retain(|key| !keys.contains(key));
        }
        self.keys[binding.player][binding.action as usize] = keys;
    }

    /// Gives a player a preset's keys, taking them from whatever had them.
    pub fn adopt(&mut self, player: Player, preset: Preset) {
        for &action in Action::ALL {
            self.bind(Binding { player, action }, preset.keys(action, self.layout));
        }
    }

    /// The preset whose keys this player has, all of them and no others.
    pub fn preset(&self, player: Player) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| {
            let has_its_keys =
                |&action| self.keys(Binding { player, action }) == preset.keys(action, self.layout);
            Action::ALL.iter().all(has_its_keys)
        })
    }

    /// The same places on the keyboard, by their names in another layout.
    pub fn in_layout(&self, layout: Layout) -> Self {
        let mut moved = Self { keys: PerPlayer::default(), ..Self::new(layout) };
        for player in Player::BOTH {
            if let Some(preset) = self.preset(player) {
                moved.adopt(player, preset);
            }
        }
        // Last, because a default never takes a key that the user has bound.
        for binding in Self::bindings() {
            if self.preset(binding.player).is_none() {
                let keys = self.keys(binding).iter();
                moved.bind(binding, keys.map(|&key| self.layout.same_place(key, layout)).collect());
            }
        }
        let has_own_solo_keys = self.solo != Self::new(self.layout).solo;
        if has_own_solo_keys {
            moved.change_set(KeySet::Solo, |solo| {
                for (binding, keys) in KeySet::Solo.bindings().zip(&self.solo) {
                    let keys = keys.iter().map(|&key| self.layout.same_place(key, layout));
                    solo.bind(binding, keys.collect());
                }
            });
        }
        moved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_gives_every_action_a_key() {
        for &layout in Layout::ALL {
            let keymap = Keymap::default().in_layout(layout);
            assert!(Keymap::bindings().all(|binding| !keymap.keys(binding).is_empty()));
            assert_eq!(keymap.in_layout(Layout::Qwerty), Keymap::default());
        }
    }

    #[test]
    fn in_another_layout_a_default_takes_no_key_that_the_user_has_bound() {
        let hold = Binding { player: Player::One, action: Action::Hold };
        let mut keymap = Keymap::default();
        keymap.bind(hold, vec![Key::Char('k')]);
        assert_eq!(keymap.in_layout(Layout::Qwertz).keys(hold), [Key::Char('k')]);
    }

    #[test]
    fn wasd_keeps_its_place_in_every_layout() {
        let wasd = |&layout| {
            let keymap = Keymap::new(layout);
            [Action::Rotate, Action::Left, Action::SoftDrop, Action::Right]
                .map(|action| keymap.keys(Binding { player: Player::One, action })[0].to_string())
                .concat()
        };
        assert_eq!(
            Layout::ALL[..6].iter().map(wasd).collect::<Vec<_>>(),
            ["wasd", "wasd", "zqsd", ",aoe", "wars", "wasd"]
        );
    }

    #[test]
    fn every_preset_suits_player_two_without_taking_a_key_from_wasd() {
        for &preset in &Preset::ALL[1..] {
            let mut keymap = Keymap::default();
            keymap.adopt(Player::Two, preset);
            assert_eq!(
                Player::BOTH.map(|player| keymap.preset(player)),
                [Some(Preset::Wasd), Some(preset)]
            );
        }
    }
}
