//! A whole round on one thread and on game time, for the arena and for tests.

use super::{
    Board, Micros, Outcome, PerPlayer, PieceCommand, Player, RecordedBoard, RoundSetup, judge,
};

/// Two boards that are advanced together.
#[derive(Clone, Debug)]
pub struct HeadlessRound {
    setup: RoundSetup,
    recorded: PerPlayer<Option<RecordedBoard>>,
    now: Micros,
}

impl HeadlessRound {
    pub fn new(setup: RoundSetup) -> Self {
        let recorded = PerPlayer(setup.boards().0.map(|board| board.map(RecordedBoard::new)));
        Self { setup, recorded, now: Micros::ZERO }
    }

    pub fn now(&self) -> Micros {
        self.now
    }

    pub fn boards(&self) -> PerPlayer<Option<&Board>> {
        self.recorded.map_present(RecordedBoard::board)
    }

    #[cfg(test)]
    pub fn journals(&self) -> PerPlayer<super::Journal> {
        self.recorded.map(|recorded| {
            recorded.as_ref().map(|recorded| recorded.journal().clone()).unwrap_or_default()
        })
    }

    /// Applies a command at the round's time.
    pub fn apply(&mut self, player: Player, command: PieceCommand) {
        if let Some(recorded) = &mut self.recorded[player] {
            recorded.apply(self.now, command);
        }
        self.exchange_transfers();
    }

    pub fn next_deadline(&self) -> Option<Micros> {
        Micros::earliest(self.recorded.present().map(|(_, recorded)| recorded.next_deadline()))
    }

    /// Runs to `time`, or to the instant that decides the round if that comes first.
    pub fn advance_to(&mut self, time: Micros) {
        while self.now < time && self.outcome().is_none() {
            self.now = self.next_deadline().map_or(time, |deadline| deadline.min(time));
            for (_, recorded) in self.recorded.present_mut() {
                recorded.advance_to(self.now);
            }
            self.exchange_transfers();
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let boards = self.boards();
        judge(&self.setup, boards).map(|verdict| Outcome::new(Some(verdict), self.now, boards))
    }

    fn exchange_transfers(&mut self) {
        for player in Player::BOTH {
            let Some(recorded) = &mut self.recorded[player] else { continue };
            let arrivals: Vec<_> =
                recorded.drain_events().filter_map(|event| event.arrival()).collect();
            if let Some(opponent) = &mut self.recorded[player.other()] {
                arrivals.into_iter().for_each(|arrival| opponent.expect(arrival));
            }
        }
    }
}
