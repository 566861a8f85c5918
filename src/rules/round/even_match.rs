//! The even match: one dial that moves toward whoever lost the last round.

use serde::{Deserialize, Serialize};

use crate::rules::{Handicap, Player};

/// What one step of the dial does. At the first, neither player is helped.
struct Step {
    /// Percentages of all garbage, for the helped player and for the other.
    helped_takes: u16,
    other_takes: u16,
    /// Hundredths of a line that each of the helped player's clears sends on top.
    bonus: u16,
}

const STEPS: [Step; 10] = [
    step(100, 100, 0),
    step(65, 125, 15),
    step(42, 156, 35),
    step(27, 195, 55),
    step(18, 244, 80),
    step(12, 305, 100),
    step(7, 381, 125),
    step(4, 477, 150),
    step(2, 596, 175),
    step(1, 745, 200),
];

const fn step(helped_takes: u16, other_takes: u16, bonus: u16) -> Step {
    Step { helped_takes, other_takes, bonus }
}

/// How much one of two players is helped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dial {
    /// Positive helps player 1, and negative player 2.
    position: i8,
    /// The helped player has won a round. Until then the dial moves two steps at a time.
    has_turned: bool,
}

impl Dial {
    pub const MOST_STEPS: u8 = STEPS.len() as u8 - 1;

    /// `None` while the dial is in the middle.
    pub fn helped(self) -> Option<Player> {
        match self.position {
            0 => None,
            1.. => Some(Player::One),
            _ => Some(Player::Two),
        }
    }

    /// How far the dial is from the middle.
    pub fn steps(self) -> u8 {
        self.position.unsigned_abs().min(Self::MOST_STEPS)
    }

    /// The dial, moved toward the loser.
    pub fn after_win(self, winner: Player) -> Self {
        let has_turned = self.has_turned || self.helped() == Some(winner);
        let steps = if has_turned { 1 } else { 2 };
        let change = if winner == Player::One { -steps } else { steps };
        let most = Self::MOST_STEPS as i8;
        Self { position: self.position.saturating_add(change).clamp(-most, most), has_turned }
    }

    /// The same dial once the two have swapped sides.
    pub fn swapped(self) -> Self {
        Self { position: self.position.saturating_neg(), ..self }
    }

    /// A player's handicap, with the dial in place of their own garbage handicaps.
    pub fn handicap(self, player: Player, own: Handicap) -> Handicap {
        let step = &STEPS[usize::from(self.steps())];
        let own = Handicap { starting_rows: 0, ..own };
        if self.helped() == Some(player) {
            Handicap { garbage_percent: step.helped_takes, bonus_percent: step.bonus, ..own }
        } else {
            Handicap { garbage_percent: step.other_takes, bonus_percent: 0, ..own }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Player::{One, Two};

    #[test]
    fn it_moves_two_steps_until_the_helped_player_wins_and_then_one() {
        let mut dial = Dial::default();
        let positions = [Two, Two, One, Two, Two, One].map(|winner| {
            dial = dial.after_win(winner);
            dial.position
        });
        assert_eq!(positions, [2, 4, 3, 4, 5, 4]);
        assert_eq!(dial.helped(), Some(One));
        assert_eq!(dial.swapped().helped(), Some(Two));
    }

    #[test]
    fn it_replaces_the_garbage_handicaps_and_stops_at_its_last_step() {
        let own = Handicap { starting_rows: 5, garbage_percent: 0, ..Handicap::default() };
        assert_eq!(Dial::default().handicap(One, own), Handicap::default());
        let mut dial = Dial::default();
        for _ in 0..200 {
            dial = dial.after_win(One);
        }
        let [stronger, weaker] = Player::BOTH.map(|player| dial.handicap(player, own));
        assert!(stronger.garbage_percent > 100 && weaker.garbage_percent < 100);
        assert!(stronger.is_valid() && weaker.is_valid());
        assert_eq!(dial.steps(), Dial::MOST_STEPS);
    }
}
