//! How fast the computer plays, and the timetable that keeps it to that.

use crate::rules::{LOCK_DELAY, Micros, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The average, where gravity allows a piece that long.
    pub piece_time: Micros,
    /// No two commands come closer than this.
    pub key_gap: Micros,
}

/// When one piece is first looked at, and when it is dropped at the earliest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timetable {
    pub first_key: Micros,
    pub drop: Micros,
}

impl Pace {
    /// The timetable of a piece that appeared `now`. Time lost on one slow piece, such as a spin
    /// deep in the well, is made up over the next few.
    pub(super) fn timetable(
        &self,
        last: Timetable,
        row_time: Micros,
        now: Micros,
        rng: &mut Rng,
    ) -> Timetable {
        let start = last.drop.clamp(now - self.piece_time * 2, now);
        let percent = 85 + rng.below(31);
        let drop = start + self.piece_time * percent.into() / 100;
        // A look must not cost many rows, nor let a piece that has landed lock.
        let look = ((drop - now) / 3).min(row_time).min(LOCK_DELAY * 3 / 4);
        Timetable { first_key: now + look.max(self.key_gap), drop }
    }
}
