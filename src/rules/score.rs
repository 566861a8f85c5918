//! What a clear is worth, in points and in lines sent.

use serde::{Deserialize, Serialize};

use super::Level;

/// How points are earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// Spins, combos, back to back and drops, times the level.
    Modern,
    /// So many points for one to four lines, and nothing else.
    Flat([u64; 4]),
}

impl Scoring {
    /// Keeps a mode from a file from making a score overflow.
    pub(super) const MOST_FLAT_POINTS: u32 = 1_000_000;

    pub(super) fn is_valid(self) -> bool {
        match self {
            Self::Modern => true,
            Self::Flat(points) => points.iter().all(|&each| each <= Self::MOST_FLAT_POINTS.into()),
        }
    }
}

/// The garbage that one to four lines send, if they are not cleared by a full T-spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinesSent(pub [u8; 4]);

impl LinesSent {
    pub const USUAL: Self = Self([0, 1, 2, 4]);
    pub(super) const MOST: u8 = 20;

    /// Lines sent for a clear, with its bonuses, before any are spent on cancelling.
    pub fn by(self, clear: &Clear) -> u8 {
        const BY_PLACE_IN_COMBO: [u8; 13] = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        if clear.lines == 0 {
            return 0;
        }
        let by_lines = match clear.spin {
            Spin::None | Spin::Mini => self.0,
            Spin::Full => [2, 4, 6, 6],
        }[usize::from(clear.lines) - 1];
        if clear.all_clear {
            return by_lines.max(10);
        }
        let place = (clear.combo as usize).min(BY_PLACE_IN_COMBO.len() - 1);
        let back_to_back = if clear.back_to_back { 1 } else { 0 };
        by_lines + back_to_back + BY_PLACE_IN_COMBO[place]
    }

    pub(super) fn is_valid(self) -> bool {
        self.0.iter().all(|&lines| lines <= Self::MOST)
    }
}

/// Whether a lock was a T-spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// What one locked piece achieved, which may be nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub lines: u8,
    pub spin: Spin,
    pub back_to_back: bool,
    /// Its place in a row of clears: 1 for the first, 0 if it cleared nothing.
    pub combo: u32,
    pub all_clear: bool,
}

/// What the clears so far mean for the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Streak {
    pub combo: u32,
    /// The last clear was four lines or a T-spin.
    pub back_to_back: bool,
}

impl Streak {
    /// Counts one locked piece, and returns what it achieved.
    pub fn extend(&mut self, lines: u8, spin: Spin, all_clear: bool) -> Clear {
        let difficult = lines == 4 || (lines > 0 && spin != Spin::None);
        let back_to_back = difficult && self.back_to_back;
        if lines == 0 {
            self.combo = 0;
        } else {
            self.combo += 1;
            self.back_to_back = difficult;
        }
        Clear { lines, spin, back_to_back, combo: self.combo, all_clear }
    }
}

impl Clear {
    /// Lines sent in the built-in modes, before any are spent on cancelling.
    pub fn attack(&self) -> u8 {
        LinesSent::USUAL.by(self)
    }

    /// Modern points, before the level multiplies them.
    fn points(&self) -> u64 {
        let lines = usize::from(self.lines);
        let by_lines = match self.spin {
            Spin::None => [0, 100, 300, 500, 800],
            Spin::Mini => [100, 200, 400, 500, 800],
            Spin::Full => [400, 800, 1200, 1600, 1600],
        }[lines];
        let back_to_back = if self.back_to_back { by_lines / 2 } else { 0 };
        let all_clear = if self.all_clear { [0, 800, 1200, 1800, 2000][lines] } else { 0 };
        let combo = 50 * u64::from(self.combo.saturating_sub(1));
        by_lines + back_to_back + combo + all_clear
    }
}

/// One player's recorded result. Replays are verified against it, so it never gains a field:
/// other statistics are found by playing the round again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub score: u64,
    /// The score with no level multiplier, for comparing players of different difficulties.
    pub plain_score: u64,
    pub level: Level,
    pub lines: u32,
    /// Pieces locked, which is also the number of the piece in play.
    pub pieces: u32,
    /// Lines sent, with those that cancelled waiting garbage.
    pub attack: u32,
    pub best_combo: u32,
    pub t_spins: u32,
}

impl Stats {
    pub(super) fn starting_at(level: Level) -> Self {
        Self {
            score: 0,
            plain_score: 0,
            level,
            lines: 0,
            pieces: 0,
            attack: 0,
            best_combo: 0,
            t_spins: 0,
        }
    }

    pub(super) fn award_clear(&mut self, clear: &Clear, scoring: Scoring) {
        self.pieces += 1;
        self.best_combo = self.best_combo.max(clear.combo);
        if clear.spin != Spin::None {
            self.t_spins += 1;
        }
        match scoring {
            Scoring::Modern => self.award(clear.points(), self.level),
            Scoring::Flat(_) if clear.lines == 0 => {}
            Scoring::Flat(points) => self.award(points[usize::from(clear.lines) - 1], Level::FIRST),
        }
    }

    pub(super) fn award_drop(&mut self, points: u64, scoring: Scoring) {
        if scoring == Scoring::Modern {
            self.award(points, Level::FIRST);
        }
    }

    fn award(&mut self, points: u64, multiplier: Level) {
        self.plain_score += points;
        self.score += points * u64::from(multiplier.number());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::ModeId;

    /// The points of each of a row of locks, at level 3.
    fn points(mode: ModeId, locks: &[(u8, Spin, bool)]) -> Vec<u64> {
        let mut streak = Streak::default();
        let award = |&(lines, spin, all_clear)| {
            let mut stats = Stats::starting_at(Level::from(3));
            stats.award_clear(&streak.extend(lines, spin, all_clear), mode.spec().scoring);
            stats.score
        };
        locks.iter().map(award).collect()
    }

    #[test]
    fn back_to_back_survives_a_quiet_piece_but_not_a_lesser_clear() {
        let four = (4, Spin::None, false);
        let quiet = (0, Spin::None, false);
        let single = (1, Spin::None, false);
        assert_eq!(
            points(ModeId::Versus, &[four, quiet, four, quiet, single, quiet, four]),
            [2400, 0, 3600, 0, 300, 0, 2400]
        );
    }

    #[test]
    fn spins_combos_and_all_clears_add_up_before_the_level_multiplies() {
        let locks = [
            (0, Spin::Mini, false),
            (2, Spin::Full, false),
            (1, Spin::Mini, false),
            (3, Spin::None, true),
        ];
        assert_eq!(
            points(ModeId::Versus, &locks),
            [3 * 100, 3 * 1200, 3 * (300 + 50), 3 * (500 + 100 + 1800)]
        );
    }

    #[test]
    fn classic_and_retro_score_lines_alone() {
        let locks = [0, 1, 2, 3, 4].map(|lines| (lines, Spin::Full, lines > 0));
        assert_eq!(points(ModeId::Classic, &locks), [0, 20, 50, 100, 200]);
        assert_eq!(points(ModeId::Retro, &locks), [0, 10, 20, 30, 40]);
    }

    #[test]
    fn a_long_combo_sends_more_and_more() {
        let mut streak = Streak::default();
        let sent = [(); 13].map(|()| streak.extend(1, Spin::None, false).attack());
        assert_eq!(sent, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
    }
}
