//! The stars that a pair keeps between even matches, and what they do in rules version 3.

use serde::{Deserialize, Serialize};

use crate::rules::{Handicap, PerPlayer, Player, Stars};

/// For each star that a player is ahead by: the percentage of garbage that they take, the
/// percentage that the other takes, and the hundredths of a line that their clears send on top.
const HELPED_TAKES: [u16; 10] = [100, 65, 42, 27, 18, 12, 7, 4, 2, 1];
const OTHER_TAKES: [u16; 10] = [100, 125, 156, 195, 244, 305, 381, 477, 596, 745];
const BONUS: [u16; 10] = [0, 15, 35, 55, 80, 100, 125, 150, 175, 200];

/// The stars of one of a pair, where no person keeps them: the computer's, or those that an older
/// game has left, until the pair's next even round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dial {
    /// Positive helps player 1, and negative player 2.
    position: i8,
}

impl Dial {
    /// It keeps only the difference.
    pub fn of(stars: PerPlayer<Stars>) -> Self {
        let [one, two] = stars.0.map(|stars| stars.count() as i8);
        Self { position: one - two }
    }

    pub fn stars(self) -> PerPlayer<Stars> {
        let leads = [self.position, self.position.saturating_neg()];
        PerPlayer(leads.map(|lead| Stars::from(lead.max(0) as u16)))
    }

    /// The same dial once the two have swapped sides.
    pub fn swapped(self) -> Self {
        Self { position: self.position.saturating_neg() }
    }

    /// The stars that gave this bonus in an even match of rules version 3 or before.
    pub fn older_stars(bonus_percent: u16) -> Stars {
        Stars::from(BONUS.partition_point(|&bonus| bonus < bonus_percent) as u16)
    }

    /// A player's handicap in an even match of rules version 3 or before.
    pub(super) fn older_handicap(self, player: Player, own: Handicap) -> Handicap {
        let lead = |player| usize::from(self.stars()[player].count());
        let garbage_percent = match lead(player) {
            0 => OTHER_TAKES[lead(player.other())],
            own_lead => HELPED_TAKES[own_lead],
        };
        Handicap { garbage_percent, bonus_percent: BONUS[lead(player)], ..own }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{ModeId, RoundSetup};
    use crate::testing::round_setup;

    #[test]
    fn an_even_match_of_older_rules_moves_only_garbage() {
        let dial: Dial = serde_json::from_str(r#"{"position": -9, "has_turned": true}"#).unwrap();
        let older = RoundSetup { version: 3, ..round_setup(ModeId::Versus, 1) };
        let round = older.with_stars(dial.stars()).evened();
        let handicaps = round.players().0.map(|player| player.unwrap().handicap);
        assert_eq!(handicaps.map(|it| it.percent_taken(it.help)), [745, 1]);
        assert_eq!(handicaps.map(|it| Dial::older_stars(it.bonus_percent)), dial.stars().0);
        assert_eq!(handicaps.map(|it| it.help.has_effect()), [false; 2]);
    }
}
