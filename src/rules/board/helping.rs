//! What help does on a board: when it acts, a head start, slipping blocks and hearts.

use super::slip::Slip;
use super::{Board, BoardPhase};
use crate::rules::{Event, Help, Micros, Rows, Spin, Streak};

/// How long a slipping block takes for each row.
const SLIP_ROW_TIME: Micros = Micros::from_millis(70);
/// How long a heart takes to sweep the well.
pub const SWEEP_TIME: Micros = Micros::from_millis(800);
/// Help stops when a piece locks this long after the last key, unless a key is held.
const LONGEST_IDLE: Micros = Micros::from_secs(20);

impl Board {
    /// Help acts only for someone who plays, so that nobody wins by waiting.
    pub(super) fn help(&self) -> Help {
        if self.last_key.is_some() { self.setup.handicap.help } else { Help::NONE }
    }

    pub(super) fn stop_help_if_idle(&mut self) {
        if !self.repeat.soft_drop && self.repeat.sliding.is_none() {
            self.last_key.take_if(|&mut pressed| self.now - pressed >= LONGEST_IDLE);
        }
    }

    /// Holds the first piece back while the other player has a head start.
    pub(super) fn wait_for_start(&mut self) {
        let until = self.setup.handicap.starts_at;
        if let Some(active) = self.active().filter(|_| until > self.now) {
            self.phase = BoardPhase::Waiting { first: active.piece, until };
        }
    }

    pub(super) fn wait_to_slip(&mut self, slip: Slip) {
        self.phase = BoardPhase::Slipping { slip, until: self.now + SLIP_ROW_TIME };
    }

    pub(super) fn slip_or_lock(&mut self, mut slip: Slip) {
        if slip.step(&mut self.well) {
            self.wait_to_slip(slip);
        } else {
            self.fade.add(slip.blocks, self.now);
            self.finish_lock(slip.piece, Spin::None, self.well.grid().complete_rows());
            self.apply_early_taps();
        }
    }

    pub(super) fn has_heart_to_spend(&self) -> bool {
        self.hearts_spent < self.help().hearts
    }

    /// In a dig, the rows that are to be dug stay.
    pub(super) fn spend_heart(&mut self) {
        let is_dig = self.setup.mode.dig_rows().is_some();
        let to_dig: Rows = self.well.garbage_rows().filter(|_| is_dig).collect();
        let rows = (0..self.well.grid().height()).filter(|&y| !to_dig.contains(y)).collect();
        self.hearts_spent += 1;
        self.streak = Streak::default();
        self.garbage.discard();
        self.early_taps.clear();
        self.emit(Event::HeartSpent);
        self.phase = BoardPhase::Sweeping { rows, until: self.now + SWEEP_TIME };
    }
}
