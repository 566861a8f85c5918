//! Predicts what keys do to the piece in play, with gravity and lock delay running.

use crate::moves::{Placement, kind_from_hold, steer};
use crate::rules::{Action, ActivePiece, Command, Grid, Micros, PieceKind, Snapshot};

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

    /// Whether it is one of the two soft drops.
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
    lock_delay: Micros,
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
            lock_delay: snapshot.setup.mode.lock_delay,
            key_gap,
            swap: kind_from_hold(snapshot),
        }
    }

    /// Lets gravity work until `time`. `None` if the piece locks first.
    pub fn wait(&self, piece: TimedPiece, time: Micros) -> Option<TimedPiece> {
        let TimedPiece { mut active, at } = piece;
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

    /// The piece when the key after this one can be pressed. `None` if this key does nothing, or
    /// the piece locks first.
    pub fn press(&self, piece: TimedPiece, key: Keystroke) -> Option<TimedPiece> {
        let TimedPiece { mut active, at } = piece;
        let grid = self.grid;
        let moved = match key {
            Keystroke::SonicDrop => return self.sonic_drop(piece),
            Keystroke::Tap(Action::Hold) => {
                let swapped = grid.entry(self.swap?)?;
                active = ActivePiece::with_lock_delay(swapped, grid, at, self.lock_delay);
                true
            }
            Keystroke::Tap(action) => steer(&mut active, action, grid, at),
        };
        if !moved {
            return None;
        }
        self.wait(TimedPiece { active, at }, at + self.key_gap)
    }

    /// Where a hard drop would put the piece.
    pub fn arrival(&self, piece: TimedPiece) -> Placement {
        Placement::after_hard_drop(self.grid, piece.active)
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
