//! Predicts what keys do to the piece in play, with gravity and lock delay running.

use super::placement::Placement;
use crate::rules::{Action, ActivePiece, Command, Grid, Micros, PieceKind, Snapshot, Spin, Turn};

/// One key that the bot presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Tap(Action),
    /// Soft drop, held until the piece lands.
    SonicDrop,
}

impl Keystroke {
    pub const HOLD: Self = Self::Tap(Action::Hold);
    pub const STEP_DOWN: Self = Self::Tap(Action::SoftDrop);

    pub fn command(self) -> Command {
        match self {
            Self::Tap(action) => Command::Tap(action),
            Self::SonicDrop => Command::Sustain(Action::SoftDrop),
        }
    }

    pub fn lowers(self) -> bool {
        matches!(self, Self::SonicDrop | Self::STEP_DOWN)
    }
}

/// The piece at the instant when the next key can be pressed.
#[derive(Clone, Copy, Debug)]
pub struct TimedPiece {
    pub active: ActivePiece,
    pub at: Micros,
}

/// What stays the same while one piece is steered.
#[derive(Clone, Copy, Debug)]
pub struct Simulation<'a> {
    pub grid: &'a Grid,
    row_time: Micros,
    soft_drop_row_time: Micros,
    key_gap: Micros,
    /// What the hold key would bring in, if it works and that piece can be seen.
    swap: Option<PieceKind>,
}

impl<'a> Simulation<'a> {
    pub fn new(snapshot: &'a Snapshot, key_gap: Micros) -> Self {
        Self {
            grid: snapshot.well.grid(),
            row_time: snapshot.row_time,
            soft_drop_row_time: snapshot.setup.handling.soft_drop_row_time(snapshot.row_time),
            key_gap,
            swap: snapshot.held.or(snapshot.queue[0]).filter(|_| snapshot.can_hold),
        }
    }

    /// Lets gravity work until `time`. `None` if the piece locks first.
    pub fn wait(
        &self,
        TimedPiece { mut active, at }: TimedPiece,
        time: Micros,
    ) -> Option<TimedPiece> {
        loop {
            let due = active.deadline(self.row_time).max(at);
            if due > time {
                return Some(TimedPiece { active, at: time });
            }
            if !active.fall(self.grid, due) {
                return None;
            }
        }
    }

    /// `None` if the key does nothing, or the piece locks before another can follow.
    pub fn press(
        &self,
        TimedPiece { mut active, at }: TimedPiece,
        key: Keystroke,
    ) -> Option<TimedPiece> {
        let grid = self.grid;
        let mut slide =
            |dx| std::iter::from_fn(|| active.shift(dx, grid, at).then_some(())).count();
        let moved = match key {
            Keystroke::SonicDrop => return self.sonic_drop(TimedPiece { active, at }),
            Keystroke::Tap(Action::SlideLeft) => slide(-1) > 0,
            Keystroke::Tap(Action::SlideRight) => slide(1) > 0,
            Keystroke::Tap(Action::Left) => active.shift(-1, grid, at),
            Keystroke::Tap(Action::Right) => active.shift(1, grid, at),
            Keystroke::Tap(Action::Rotate) => active.rotate(Turn::Clockwise, grid, at),
            Keystroke::Tap(Action::RotateBack) => active.rotate(Turn::Anticlockwise, grid, at),
            Keystroke::Tap(Action::RotateHalf) => active.rotate(Turn::Half, grid, at),
            Keystroke::Tap(Action::SoftDrop) => active.fall(grid, at),
            Keystroke::Tap(Action::Hold) => {
                active = ActivePiece::new(grid.entry(self.swap?)?, grid, at);
                true
            }
            Keystroke::Tap(Action::HardDrop | Action::Skill) => false,
        };
        moved.then(|| self.wait(TimedPiece { active, at }, at + self.key_gap))?
    }

    /// Where a hard drop would put the piece.
    pub fn arrival(&self, TimedPiece { active, .. }: TimedPiece) -> Placement {
        let spin = if active.has_landed() { active.spin } else { Spin::None };
        Placement::new(self.grid.dropped(active.piece), spin)
    }

    /// The release is a command too, so it takes a key gap of its own.
    fn sonic_drop(&self, TimedPiece { mut active, at: pressed }: TimedPiece) -> Option<TimedPiece> {
        if active.has_landed() {
            return None;
        }
        let mut at = pressed;
        while !active.has_landed() {
            at = at.max(active.deadline(self.soft_drop_row_time));
            active.fall(self.grid, at);
        }
        let released = at.max(pressed + self.key_gap);
        self.wait(TimedPiece { active, at }, released + self.key_gap)
    }
}
