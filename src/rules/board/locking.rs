//! From one piece's lock to the next piece's appearance.

use super::garbage::Overflow;
use super::slip::Slip;
use super::{Board, BoardPhase, EndReason};
use crate::rules::{Clear, Event, Goal, Piece, Rows, Spin, VISIBLE_HEIGHT};

const SPLIT_LINES: u32 = 10;

impl Board {
    /// A piece that completes a row as it lies never slips.
    pub(super) fn lock(&mut self, piece: Piece, spin: Spin) {
        let rows = self.well.settle(piece);
        if rows.is_empty()
            && let Some(slip) = Slip::of(piece, self.help(), self.well.grid())
        {
            self.emit(Event::CameApart);
            self.wait_to_slip(slip);
        } else {
            self.fade.add(piece.cells(), self.now);
            self.finish_lock(piece, spin, rows);
        }
    }

    /// `rows` are those that the piece has completed.
    pub(super) fn finish_lock(&mut self, piece: Piece, spin: Spin, rows: Rows) {
        self.puzzle_stack.remove(rows);
        let clear = self.streak.extend(rows.count(), spin, self.well.grid().is_all_clear());
        self.stats.award_clear(&clear, self.setup.mode.scoring);
        self.emit(Event::Locked(piece, clear));
        self.count_lines(self.well.counted(rows));
        self.send_for(&clear);
        self.count_toward_rescue(clear.lines.into());
        self.stop_help_if_idle();

        if self.reaches_goal(rows, &clear) {
            self.take_out(rows);
            self.finish(EndReason::ReachedGoal);
        } else if piece.bottom() >= VISIBLE_HEIGHT as i8 {
            self.top_out();
        } else if rows.is_empty() {
            match self.raise_garbage() {
                Ok(()) => self.begin_next_piece(),
                Err(Overflow) => self.top_out(),
            }
        } else {
            let until = self.now + self.setup.mode.clear_delay;
            self.phase = BoardPhase::Flashing { rows, until };
        }
    }

    pub(super) fn remove_rows(&mut self, rows: Rows) {
        self.take_out(rows);
        self.begin_next_piece();
        self.apply_early_taps();
    }

    pub(super) fn apply_early_taps(&mut self) {
        while self.active().is_some()
            && let Some(action) = self.early_taps.pop_front()
        {
            self.tap(action);
        }
    }

    pub(super) fn begin_next_piece(&mut self) {
        self.reshape_stack();
        self.remove_helped_rows();
        self.hold_used = false;
        match self.deal().or_else(|| self.held.take()) {
            Some(next) => self.spawn(next),
            None => self.fail(EndReason::ToppedOut),
        }
    }

    fn reaches_goal(&self, cleared: Rows, clear: &Clear) -> bool {
        if let Some(puzzle) = &self.setup.mode.puzzle {
            return self.solves(puzzle, clear);
        }
        match self.setup.mode.goal {
            Goal::None => false,
            Goal::Lines(lines) => self.stats.lines >= lines,
            Goal::Dig { .. } if self.rows_below.left() > 0 => false,
            Goal::Dig { .. } => self.well.garbage_rows().all(|y| cleared.contains(y)),
        }
    }

    fn count_lines(&mut self, lines: u32) {
        self.stats.lines += lines;
        let past_split = self.stats.lines % SPLIT_LINES;
        if past_split < lines {
            self.emit(Event::Split(self.stats.lines - past_split));
        }
        if let Some(inventory) = &mut self.inventory
            && inventory.save(lines)
        {
            self.emit(Event::SkillEarned);
        }
        let level = self.setup.mode.levelling.level(self.setup.starting_level, &self.stats);
        if level > self.stats.level && !self.setup.handicap.young_player {
            self.stats.level = level;
            self.emit(Event::LevelRose);
        }
    }
}
