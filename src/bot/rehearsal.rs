//! Keys tried in the head: the board's own piece, with gravity and lock delay running.

use super::placement::Placement;
use crate::rules::{Action, ActivePiece, Command, Grid, Micros, PieceKind, Snapshot, Spin, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Tap(Action),
    /// Soft drop, held until the piece lands.
    Sink,
}

impl Key {
    pub const HOLD: Self = Self::Tap(Action::Hold);
    pub const STEP_DOWN: Self = Self::Tap(Action::SoftDrop);

    pub fn command(self) -> Command {
        match self {
            Self::Tap(action) => Command::Tap(action),
            Self::Sink => Command::Sustain(Action::SoftDrop),
        }
    }

    pub fn lowers(self) -> bool {
        matches!(self, Self::Sink | Self::STEP_DOWN)
    }
}

/// The piece at the instant when the next key can be pressed.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub active: ActivePiece,
    pub at: Micros,
}

/// What stays the same while one piece is steered.
#[derive(Clone, Copy, Debug)]
pub struct Simulation<'a> {
    pub grid: &'a Grid,
    row_time: Micros,
    sinking_row_time: Micros,
    key_gap: Micros,
    /// What the hold key would bring in, if it works and that piece can be seen.
    swap: Option<PieceKind>,
}

impl<'a> Simulation<'a> {
    pub fn new(snapshot: &'a Snapshot, key_gap: Micros) -> Self {
        Self {
            grid: snapshot.well.grid(),
            row_time: snapshot.row_time,
            sinking_row_time: snapshot.row_time / snapshot.setup.handling.soft_drop_factor.into(),
            key_gap,
            swap: snapshot.held.or(snapshot.queue[0]).filter(|_| snapshot.can_hold),
        }
    }

    /// Lets gravity work until `time`. `None` if the piece locks first.
    pub fn wait(&self, Moment { mut active, at }: Moment, time: Micros) -> Option<Moment> {
        loop {
            let due = active.deadline(self.row_time).max(at);
            if due > time {
                return Some(Moment { active, at: time });
            }
            if !active.fall(self.grid, due) {
                return None;
            }
        }
    }

    /// `None` if the key does nothing, or the piece locks before another can follow.
    pub fn press(&self, Moment { mut active, at }: Moment, key: Key) -> Option<Moment> {
        let grid = self.grid;
        let mut slide =
            |dx| std::iter::from_fn(|| active.shift(dx, grid, at).then_some(())).count();
        let moved = match key {
            Key::Sink => return self.sink(Moment { active, at }),
            Key::Tap(Action::SlideLeft) => slide(-1) > 0,
            Key::Tap(Action::SlideRight) => slide(1) > 0,
            Key::Tap(Action::Left) => active.shift(-1, grid, at),
            Key::Tap(Action::Right) => active.shift(1, grid, at),
            Key::Tap(Action::Rotate) => active.rotate(Turn::Clockwise, grid, at),
            Key::Tap(Action::RotateBack) => active.rotate(Turn::Anticlockwise, grid, at),
            Key::Tap(Action::SoftDrop) => active.fall(grid, at),
            Key::Tap(Action::Hold) => {
                active = ActivePiece::new(grid.entry(self.swap?)?, grid, at);
                true
            }
            Key::Tap(Action::HardDrop | Action::Skill) => false,
        };
        moved.then(|| self.wait(Moment { active, at }, at + self.key_gap))?
    }

    /// Where a hard drop would put the piece.
    pub fn arrival(&self, Moment { active, .. }: Moment) -> Placement {
        let spin = if active.has_landed() { active.spin } else { Spin::None };
        Placement::new(self.grid.dropped(active.piece), spin)
    }

    /// Letting go of the key takes a turn of its own.
    fn sink(&self, Moment { mut active, at: pressed }: Moment) -> Option<Moment> {
        if active.has_landed() {
            return None;
        }
        let mut at = pressed;
        while !active.has_landed() {
            at = at.max(active.deadline(self.sinking_row_time));
            active.fall(self.grid, at);
        }
        let released = at.max(pressed + self.key_gap);
        self.wait(Moment { active, at }, released + self.key_gap)
    }
}
