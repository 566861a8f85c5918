//! Co-op: the flood, help from the partner, knock-outs and rescues.

use super::fade::Fade;
use super::{Board, BoardPhase};
use crate::rules::{EndReason, Event, Streak, Transfer, Well};

impl Board {
    pub(in crate::rules) fn set_alone(&mut self, is_alone: bool) {
        self.is_alone = is_alone;
    }

    /// A player whose partner is out takes both floods.
    pub(super) fn take_flood(&mut self, lines: u8) {
        if self.phase != BoardPhase::KnockedOut {
            self.receive_garbage(lines);
            if self.lines_to_rescue.is_some() {
                self.receive_garbage(lines);
            }
            self.emit(Event::Flooded);
        }
    }

    pub(super) fn receive_help(&mut self, lines: u8) {
        if self.phase != BoardPhase::KnockedOut {
            self.rows_helped += usize::from(self.garbage.cancel(lines));
            self.emit(Event::Helped);
        }
    }

    pub(super) fn remove_helped_rows(&mut self) {
        let helped = std::mem::take(&mut self.rows_helped);
        if helped > 0 {
            self.take_out(self.well.garbage_rows().take(helped).collect());
        }
    }

    /// It ends the game, unless there is a heart, or a partner who may still come to the rescue.
    pub(super) fn top_out(&mut self) {
        if self.has_heart_to_spend() {
            self.spend_heart();
            return;
        }
        let has_partner = self.setup.mode.is_cooperative() && !self.is_alone;
        if !has_partner || self.lines_to_rescue.is_some() {
            self.fail(EndReason::ToppedOut);
            return;
        }
        self.phase = BoardPhase::KnockedOut;
        self.garbage.discard();
        self.early_taps.clear();
        self.emit(Event::Sent(Transfer::KnockOut));
    }

    /// A partner who sent a rescue and then topped out is heard in that order, so the rescue counts.
    pub(super) fn lose_partner(&mut self) {
        if self.phase == BoardPhase::KnockedOut {
            self.finish(EndReason::ToppedOut);
        } else if let Some(flood) = self.setup.mode.flood() {
            self.lines_to_rescue = Some(flood.rescue_lines.into());
        }
    }

    pub(super) fn count_toward_rescue(&mut self, lines: u32) {
        let Some(needed) = self.lines_to_rescue else { return };
        if lines < needed {
            self.lines_to_rescue = Some(needed - lines);
        } else {
            self.lines_to_rescue = None;
            self.emit(Event::Sent(Transfer::Rescue));
        }
    }

    pub(super) fn come_back(&mut self) {
        if self.phase == BoardPhase::KnockedOut {
            self.well = Well::EMPTY.with_width(self.setup.mode.width);
            self.fade = Fade::new(&self.setup.mode);
            self.streak = Streak::default();
            self.emit(Event::Rescued);
            self.begin_next_piece();
        }
    }
}
