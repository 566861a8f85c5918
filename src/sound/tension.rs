//! How the state of a board drives the tempo.

/// How hard pressed one player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tension {
    /// 1 to 20.
    pub level: u8,
    /// The stack is near the top.
    pub danger: bool,
}

impl Tension {
    pub const CALM: Self = Self { level: 1, danger: false };

    /// How much faster the music plays.
    pub fn boost(self) -> TempoBoost {
        const PER_LEVEL: u16 = 12;
        const IN_DANGER: u16 = 100;
        let levels_up = u16::from(self.level.clamp(1, 20) - 1);
        let mut boost = levels_up * PER_LEVEL;
        if self.danger {
            boost += IN_DANGER;
        }
        TempoBoost(boost)
    }
}

/// Thousandths added to the written tempo. A whole number, so that a glide arrives exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TempoBoost(pub u16);

impl TempoBoost {
    /// One step of the glide to `target`: entering danger takes about a bar.
    pub fn towards(self, target: Self) -> Self {
        const GLIDE: u16 = 6;
        let slowest = self.0.saturating_sub(GLIDE);
        let fastest = self.0.saturating_add(GLIDE);
        Self(target.0.clamp(slowest, fastest))
    }

    /// What the written tempo is multiplied by.
    pub fn factor(self) -> f64 {
        1.0 + f64::from(self.0) / 1000.0
    }
}
