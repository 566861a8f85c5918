//! The pads of this run, and who has which.

use super::{PadId, PadInfo};
use crate::rules::{PerPlayer, Player, Seat};

/// A pad that is connected, or has been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pad {
    pub info: PadInfo,
    pub is_connected: bool,
    /// The well that it took when it was first used. It keeps that while it is unplugged.
    pub side: Option<Player>,
    /// It has been used since its well was last played with a key.
    is_in_use: bool,
}

impl Pad {
    /// Counted from 1, in the order in which the pads were found.
    pub fn number(&self) -> usize {
        self.info.id.0 + 1
    }

    /// The well that it plays in a round with these seats. A person alone has every pad.
    pub fn player(&self, seats: PerPlayer<Seat>) -> Option<Player> {
        match seats.0.map(|seat| seat == Seat::Human) {
            [true, true] => self.side,
            [true, false] => Some(Player::One),
            [false, true] => Some(Player::Two),
            [false, false] => None,
        }
    }
}

/// No two connected pads have the same side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PadList {
    pads: Vec<Pad>,
    /// The one that was last used in a menu, or the first that was used in play.
    latest: Option<PadId>,
    /// Whether a key has taken over from that pad.
    is_keyboard_later: bool,
}

impl PadList {
    pub const EMPTY: &Self = &Self { pads: Vec::new(), latest: None, is_keyboard_later: false };

    pub fn get(&self, id: PadId) -> Option<&Pad> {
        self.pads.iter().find(|pad| pad.info.id == id)
    }

    pub fn connected(&self) -> impl Iterator<Item = &Pad> {
        self.pads.iter().filter(|pad| pad.is_connected)
    }

    /// The pad that the menus are being worked with, if they are.
    pub fn last_used(&self) -> Option<&Pad> {
        self.get(self.latest?).filter(|pad| pad.is_connected && !self.is_keyboard_later)
    }

    /// The pad that was used last, or else the first that is connected.
    pub fn latest(&self) -> Option<&Pad> {
        let latest = self.connected().find(|pad| Some(pad.info.id) == self.latest);
        latest.or(self.connected().next())
    }

    /// The connected pad that has this well.
    pub fn on_side(&self, side: Player) -> Option<&Pad> {
        self.connected().find(|pad| pad.side == Some(side))
    }

    /// The pad whose buttons this player should be shown.
    pub fn held_by(&self, player: Player, seats: PerPlayer<Seat>) -> Option<&Pad> {
        let mut pads = self.last_used().into_iter().chain(self.connected());
        pads.find(|pad| pad.is_in_use && pad.player(seats) == Some(player))
    }

    /// Whether this player's pad is unplugged, and they have taken up nothing else.
    pub fn is_missed_by(&self, player: Player, seats: PerPlayer<Seat>) -> bool {
        let is_theirs = |pad: &&Pad| pad.is_in_use && pad.player(seats) == Some(player);
        self.pads.iter().filter(is_theirs).any(|pad| !pad.is_connected)
    }

    /// Whether a pad that was in use has been unplugged since `earlier`.
    pub fn has_lost_one_since(&self, earlier: &Self) -> bool {
        let mut used = earlier.connected().filter(|pad| pad.is_in_use);
        used.any(|pad| self.get(pad.info.id).is_some_and(|now| !now.is_connected))
    }

    /// The pad that has to give up its well if this one comes back.
    pub(super) fn stand_in_for(&self, id: PadId) -> Option<PadId> {
        let side = self.get(id)?.side?;
        self.on_side(side).map(|pad| pad.info.id).filter(|&other| other != id)
    }

    pub(super) fn connect(&mut self, info: PadInfo) {
        let stand_in = self.stand_in_for(info.id);
        match self.get_mut(info.id) {
            Some(pad) => {
                pad.info = info;
                pad.is_connected = true;
            }
            None => self.pads.push(Pad { info, is_connected: true, side: None, is_in_use: false }),
        }
        let free_side = self.free_side();
        if let Some(pad) = stand_in.and_then(|id| self.get_mut(id)) {
            pad.side = free_side;
        }
    }

    pub(super) fn disconnect(&mut self, id: PadId) {
        if let Some(pad) = self.get_mut(id) {
            pad.is_connected = false;
        }
    }

    /// A pad with no well takes one. It stands in for its player's unplugged pad.
    pub(super) fn note_press(&mut self, id: PadId, seats: PerPlayer<Seat>) {
        let free_side = self.free_side();
        let Some(pad) = self.get_mut(id) else { return };
        pad.side = pad.side.or(free_side);
        pad.is_in_use = true;
        let player = pad.player(seats);
        for other in self.pads.iter_mut().filter(|other| !other.is_connected) {
            other.is_in_use &= other.player(seats) != player;
        }
        // If every press in play changed the latest pad, each would wake the main thread.
        if self.last_used().is_none() {
            self.note_press_in_menu(id);
        }
    }

    pub(super) fn note_press_in_menu(&mut self, id: PadId) {
        self.latest = Some(id);
        self.is_keyboard_later = false;
    }

    pub(super) fn note_key_in_menu(&mut self) {
        self.is_keyboard_later = self.latest.is_some();
    }

    pub(super) fn note_key_in_play(&mut self, player: Player, seats: PerPlayer<Seat>) {
        for pad in self.pads.iter_mut().filter(|pad| pad.player(seats) == Some(player)) {
            pad.is_in_use = false;
            self.is_keyboard_later |= self.latest == Some(pad.info.id);
        }
    }

    pub(super) fn swap_sides(&mut self) {
        for pad in &mut self.pads {
            pad.side = pad.side.map(Player::other);
        }
    }

    /// A well whose pad is unplugged comes first, since a new pad is likely to be its replacement.
    fn free_side(&self) -> Option<Player> {
        let left_behind = self.pads.iter().filter_map(|pad| pad.side);
        left_behind.chain(Player::BOTH).find(|&side| self.on_side(side).is_none())
    }

    fn get_mut(&mut self, id: PadId) -> Option<&mut Pad> {
        self.pads.iter_mut().find(|pad| pad.info.id == id)
    }
}
