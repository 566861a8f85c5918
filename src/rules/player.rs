//! The two sides of the keyboard, and who sits there.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Named, Rival, named_enum};

named_enum! {
    /// The left well or the right one.
    pub enum Player {
        One = "player1",
        Two = "player2",
    }
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2, as people count.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerPlayer<T>(pub [T; 2]);

impl<T> PerPlayer<T> {
    pub fn from_fn(make: impl FnMut(Player) -> T) -> Self {
        Self(Player::BOTH.map(make))
    }

    pub fn map<'a, U>(&'a self, mut change: impl FnMut(&'a T) -> U) -> PerPlayer<U> {
        PerPlayer::from_fn(|player| change(&self[player]))
    }
}

impl<T> PerPlayer<Option<T>> {
    /// The players who have a value, with it.
    pub fn present(&self) -> impl Iterator<Item = (Player, &T)> {
        let slots = Player::BOTH.into_iter().zip(&self.0);
        slots.filter_map(|(player, slot)| Some((player, slot.as_ref()?)))
    }

    pub fn present_mut(&mut self) -> impl Iterator<Item = (Player, &mut T)> {
        let slots = Player::BOTH.into_iter().zip(&mut self.0);
        slots.filter_map(|(player, slot)| Some((player, slot.as_mut()?)))
    }

    /// Changes the values that are there, and leaves an empty slot empty.
    pub fn map_present<'a, U>(
        &'a self,
        mut change: impl FnMut(&'a T) -> U,
    ) -> PerPlayer<Option<U>> {
        self.map(|slot| slot.as_ref().map(&mut change))
    }
}

impl<T> Index<Player> for PerPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for PerPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}

/// Who plays a well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Human,
    Cpu(Rival),
    Empty,
}

impl Seat {
    /// Who may sit on this side. Player 1's seat is never empty.
    pub fn choices(player: Player) -> &'static [Self] {
        match player {
            Player::One => Self::ALL.strip_suffix(&[Self::Empty]).expect("`Empty` comes last"),
            Player::Two => Self::ALL,
        }
    }
}

impl Named for Seat {
    const ALL: &'static [Self] = &{
        let mut seats = [Self::Empty; Rival::ALL.len() + 2];
        seats[0] = Self::Human;
        let mut place = 0;
        while place < Rival::ALL.len() {
            seats[place + 1] = Self::Cpu(Rival::ALL[place]);
            place += 1;
        }
        seats
    };

    fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Cpu(rival) => rival.name(),
            Self::Empty => "none",
        }
    }

    fn other_name(self) -> Option<&'static str> {
        if let Self::Cpu(rival) = self { rival.other_name() } else { None }
    }
}
