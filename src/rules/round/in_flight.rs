//! The transfers on their way to one board, and the cancelling of attacks that cross.

use std::collections::VecDeque;

use crate::rules::{Board, Event, Micros, Timed, Transfer};

/// A transfer as it leaves its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SentTransfer {
    pub transfer: Transfer,
    pub due: Micros,
    /// How many of the receiver's attacks the sender had received. With `None` it crosses nothing.
    attacks_seen: Option<u64>,
}

/// A transfer that arrives whole at this time, whatever the receiver has sent.
impl From<Timed<Transfer>> for SentTransfer {
    fn from(arrival: Timed<Transfer>) -> Self {
        Self { transfer: arrival.what, due: arrival.at, attacks_seen: None }
    }
}

/// What is in flight to one board, and those of its own attacks that may cross it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InFlight {
    incoming: VecDeque<SentTransfer>,
    attacks_received: u64,
    /// How many of this board's attacks the other is known to have received.
    attacks_confirmed: u64,
    /// The lines that are left of each later one, oldest first.
    unconfirmed: VecDeque<u8>,
}

impl InFlight {
    /// Notes an event of `board`, and returns the transfer that it sent, if any. Every event has
    /// to be noted before the next arrival is taken.
    pub fn note(&mut self, board: &Board, event: &Timed<Event>) -> Option<SentTransfer> {
        let mut sent = SentTransfer::from(event.arrival()?);
        if let Transfer::Lines(lines) = sent.transfer
            && board.cancels_crossing_attacks()
        {
            self.unconfirmed.push_back(lines);
            sent.attacks_seen = Some(self.attacks_received);
        }
        Some(sent)
    }

    pub fn expect(&mut self, sent: SentTransfer) {
        self.incoming.push_back(sent);
    }

    /// When the oldest transfer is due.
    pub fn next_due(&self) -> Option<Micros> {
        self.incoming.front().map(|sent| sent.due)
    }

    /// Takes the oldest transfer. Of an attack it gives what is left after crossing, even if that
    /// is no line at all.
    pub fn take_next(&mut self) -> Option<Transfer> {
        let sent = self.incoming.pop_front()?;
        let (Transfer::Lines(lines), Some(seen)) = (sent.transfer, sent.attacks_seen) else {
            return Some(sent.transfer);
        };
        self.attacks_received += 1;
        Some(Transfer::Lines(self.cancel_against_unseen(lines, seen)))
    }

    /// The other board does the same with the same pairs, so both cancel the same lines.
    fn cancel_against_unseen(&mut self, mut lines: u8, attacks_seen: u64) -> u8 {
        while self.attacks_confirmed < attacks_seen && self.unconfirmed.pop_front().is_some() {
            self.attacks_confirmed += 1;
        }
        for own in &mut self.unconfirmed {
            let cancelled = lines.min(*own);
            *own -= cancelled;
            lines -= cancelled;
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Player::{One, Two};
    use crate::rules::{ModeId, PerPlayer, Player, RULES_VERSION, RoundSetup};
    use crate::testing::{round_setup, seeded};

    struct Pair {
        board: Board,
        sides: PerPlayer<InFlight>,
    }

    impl Pair {
        fn under_rules(version: u32) -> Self {
            let setup = RoundSetup { version, ..round_setup(ModeId::Versus, 1) };
            Self { board: setup.boards()[One].clone().unwrap(), sides: PerPlayer::default() }
        }

        fn attack(&mut self, sender: Player, lines: u8) {
            let event = Timed { at: Micros::ZERO, what: Event::Sent(Transfer::Lines(lines)) };
            let sent = self.sides[sender].note(&self.board, &event).unwrap();
            self.sides[sender.other()].expect(sent);
        }

        /// The lines of the next attack to land on this player.
        fn land(&mut self, receiver: Player) -> Option<u8> {
            match self.sides[receiver].take_next()? {
                Transfer::Lines(lines) => Some(lines),
                other => panic!("{other:?} was never sent"),
            }
        }
    }

    #[test]
    fn four_crossing_two_leaves_two_and_none_but_not_under_older_rules() {
        for (version, on_one, on_two) in [(3, 0, 2), (2, 2, 4), (1, 2, 4)] {
            let mut pair = Pair::under_rules(version);
            pair.attack(One, 4);
            pair.attack(Two, 2);
            assert_eq!(pair.land(One), Some(on_one));
            assert_eq!(pair.land(Two), Some(on_two));
        }
    }

    #[test]
    fn an_answer_to_an_attack_that_has_landed_crosses_only_later_ones() {
        let mut pair = Pair::under_rules(RULES_VERSION);
        pair.attack(One, 4);
        assert_eq!(pair.land(Two), Some(4));
        pair.attack(One, 1);
        pair.attack(Two, 3);
        assert_eq!(pair.land(One), Some(2));
        assert_eq!(pair.land(Two), Some(0));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn both_players_lose_the_same_lines_in_any_order(
            steps in prop::collection::vec((0..2_usize, prop::option::of(1..10_u8)), 0..60)
        ) {
            let mut pair = Pair::under_rules(RULES_VERSION);
            let mut cancelled = PerPlayer([0_u32; 2]);
            for (side, attack) in steps {
                let player = Player::BOTH[side];
                if let Some(lines) = attack {
                    pair.attack(player, lines);
                    cancelled[player] += u32::from(lines);
                } else if let Some(lines) = pair.land(player) {
                    cancelled[player.other()] -= u32::from(lines);
                }
            }
            for player in Player::BOTH {
                while let Some(lines) = pair.land(player) {
                    cancelled[player.other()] -= u32::from(lines);
                }
            }
            prop_assert_eq!(cancelled[One], cancelled[Two]);
        }
    }
}
