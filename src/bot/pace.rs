//! How fast the computer plays, and when each piece is due.

use crate::rules::{Micros, Rng, Snapshot};

/// A bot's speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The average, where gravity allows a piece that long.
    pub piece_time: Micros,
    /// No two commands come closer than this.
    pub key_gap: Micros,
}

/// The earliest times of one piece's first key and of its hard drop.
#[derive(Clone, Copy, Debug, Default)]
pub struct PieceTiming {
    pub first_key: Micros,
    pub drop: Micros,
}

impl Pace {
    /// The timing of a piece that appeared `now`. Time lost on one slow piece, such as a spin
    /// deep in the well, is made up over the next few.
    pub(super) fn timing(
        &self,
        last: Option<PieceTiming>,
        snapshot: &Snapshot,
        now: Micros,
        rng: &mut Rng,
    ) -> PieceTiming {
        let earliest_start = now - self.piece_time * 2;
        let start = last.map_or(now, |last| last.drop.clamp(earliest_start, now));
        // Each piece takes 85 to 115% of the average.
        let percent = 85 + rng.below(31);
        let drop = start + self.piece_time * percent.into() / 100;
        // The pause before the first key must not cost many rows, nor let a landed piece lock.
        let lock_delay = snapshot.setup.mode.lock_delay;
        let pause = ((drop - now) / 3).min(snapshot.row_time).min(lock_delay * 3 / 4);
        PieceTiming { first_key: now + pause.max(self.key_gap), drop }
    }
}
