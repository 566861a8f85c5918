//! What commands and gravity do to the piece in play.

use super::{ActivePiece, Board, BoardPhase, HARD_DROP_GUARD, INSTANT_KEY_REST, Repeat};
use crate::rules::{Action, CLEAR_FLASH, Command, Event, Grid, Micros, Side, Spin, Turn};

const SOFT_DROP_POINTS: u64 = 1;
const HARD_DROP_POINTS: u64 = 2;

impl Board {
    /// Applies a command at the board's time.
    pub fn apply(&mut self, command: Command) {
        if let Command::Tap(_) | Command::Sustain(_) = command {
            self.last_key = Some(self.now);
        }
        let handling = &self.setup.handling;
        match command {
            Command::Tap(Action::HardDrop) if self.now < self.hard_drop_from => {}
            Command::Tap(action) => self.tap(action),
            Command::Sustain(action) => self.repeat.sustain(action, handling, self.now),
            Command::Release(action) => self.repeat.release(action, handling, self.now),
            Command::ReleaseAll => self.repeat = Repeat::default(),
        }
        // The command may have made a timer due, and timers go before the next command.
        self.advance_to(self.now);
    }

    pub(super) fn tap(&mut self, action: Action) {
        let active = match self.phase {
            BoardPhase::Steering(active) => active,
            // A slip or a slow clear can take a second, in which a child would drop several pieces
            // unseen.
            BoardPhase::Slipping { .. } if action == Action::HardDrop => return,
            BoardPhase::Flashing { until, .. }
                if action == Action::HardDrop && until - self.now > CLEAR_FLASH =>
            {
                return;
            }
            BoardPhase::Slipping { .. } | BoardPhase::Flashing { .. } => {
                return self.early_taps.push_back(action);
            }
            BoardPhase::Waiting { .. }
            | BoardPhase::Sweeping { .. }
            | BoardPhase::KnockedOut
            | BoardPhase::Failed { .. }
            | BoardPhase::Ended(_) => return,
        };
        match action {
            Action::Left => self.shift(Side::Left, 1),
            Action::Right => self.shift(Side::Right, 1),
            Action::SlideLeft => self.shift(Side::Left, usize::MAX),
            Action::SlideRight => self.shift(Side::Right, usize::MAX),
            Action::Rotate => self.rotate(Turn::Clockwise),
            Action::RotateBack => self.rotate(Turn::Anticlockwise),
            Action::RotateHalf => self.rotate(Turn::Half),
            Action::SoftDrop => self.fall(SOFT_DROP_POINTS),
            Action::HardDrop => self.hard_drop(active),
            Action::Hold => self.hold(active),
            Action::Skill if self.setup.mode.has_retries => self.try_again(),
            Action::Skill => self.use_skill(),
        }
    }

    /// While an instant soft drop rests, gravity goes on.
    pub(super) fn fall_or_lock_due(&self, active: ActivePiece) -> Micros {
        let due = active.deadline(self.row_time());
        if self.setup.handling.soft_drop_factor == 0 {
            due.max(self.instant_keys_from).min(active.deadline(self.gravity()))
        } else {
            due
        }
    }

    pub(super) fn fall_or_lock(&mut self, active: ActivePiece) {
        if active.has_landed() {
            self.hard_drop_from = self.now + HARD_DROP_GUARD;
            self.lock(active.piece, active.spin);
        } else {
            self.fall(if self.repeat.soft_drop { SOFT_DROP_POINTS } else { 0 });
        }
    }

    /// A held key that is blocked has no timer. It acts as soon as the way is free.
    pub(super) fn slide_due(&self) -> Option<Micros> {
        let (side, mut due) = self.repeat.sliding?;
        if self.setup.handling.repeat_interval_ms == 0 {
            due = due.max(self.instant_keys_from);
        }
        let next_place = self.active()?.piece.moved(side.step(), 0);
        if self.well.grid().fits(next_place) { Some(due) } else { None }
    }

    pub(super) fn repeat_slide(&mut self) {
        if let Some((side, _)) = self.repeat.sliding {
            self.shift(side, 1);
            self.repeat.schedule_next(&self.setup.handling, self.now);
        }
    }

    pub(super) fn can_hold(&self) -> bool {
        let has_other_piece = self.held.is_some() || !self.queue.is_empty();
        self.setup.mode.aids.hold && !self.hold_used && has_other_piece
    }

    fn shift(&mut self, side: Side, most_columns: usize) {
        let mut columns = 0;
        while columns < most_columns
            && self.steer(|active, grid, now| active.shift(side.step(), grid, now))
        {
            columns += 1;
        }
        if columns > 0 {
            self.emit(Event::Shifted);
        }
    }

    fn rotate(&mut self, turn: Turn) {
        if self.steer(|active, grid, now| active.rotate(turn, grid, now)) {
            self.emit(Event::Rotated);
        }
    }

    fn fall(&mut self, points: u64) {
        if self.steer(ActivePiece::fall) {
            self.award_drop(points);
        }
    }

    fn hard_drop(&mut self, active: ActivePiece) {
        if self.has_version_3_rules {
            self.instant_keys_from = self.now + INSTANT_KEY_REST;
        }
        let from = active.piece;
        let to = self.well.grid().dropped(from);
        self.award_drop(HARD_DROP_POINTS * u64::from(from.y.abs_diff(to.y)));
        self.emit(Event::HardDropped { from, to });
        let spin = if to == from { active.spin } else { Spin::None };
        self.lock(to, spin);
    }

    fn hold(&mut self, active: ActivePiece) {
        if !self.can_hold() {
            return;
        }
        let Some(next) = self.held.or_else(|| self.deal()) else { return };
        self.held = Some(active.piece.kind);
        self.hold_used = true;
        self.emit(Event::Held);
        self.spawn(next);
    }

    fn award_drop(&mut self, points: u64) {
        self.stats.award_drop(points, self.setup.mode.scoring);
    }

    /// Makes one move with the piece in play, and returns whether it moved.
    fn steer(&mut self, step: impl FnOnce(&mut ActivePiece, &Grid, Micros) -> bool) -> bool {
        let BoardPhase::Steering(active) = &mut self.phase else { return false };
        if self.is_real_time && active.must_lock(self.now) {
            return false;
        }
        step(active, self.well.grid(), self.now)
    }
}
