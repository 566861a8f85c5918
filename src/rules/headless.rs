//! A whole round on one thread and on game time, for the arena and for tests.

use super::{
    Board, Micros, Outcome, PerPlayer, PieceCommand, Player, RecordedBoard, RoundSetup, judge,
};

#[derive(Clone, Debug)]
pub struct HeadlessRound {
    setup: RoundSetup,
    lanes: PerPlayer<Option<RecordedBoard>>,
    now: Micros,
}

impl HeadlessRound {
    pub fn new(setup: RoundSetup) -> Self {
        let lanes = PerPlayer(setup.boards().0.map(|board| board.map(RecordedBoard::new)));
        Self { setup, lanes, now: Micros::ZERO }
    }

    pub fn now(&self) -> Micros {
        self.now
    }

    pub fn boards(&self) -> PerPlayer<Option<&Board>> {
        self.lanes.map_present(RecordedBoard::board)
    }

    #[cfg(test)]
    pub fn journals(&self) -> PerPlayer<super::Journal> {
        self.lanes.map(|lane| lane.as_ref().map(|lane| lane.journal().clone()).unwrap_or_default())
    }

    /// Applies an order at the duel's time.
    pub fn order(&mut self, player: Player, order: PieceCommand) {
        if let Some(lane) = &mut self.lanes[player] {
            lane.order(self.now, order);
        }
        self.exchange_strikes();
    }

    pub fn next_deadline(&self) -> Option<Micros> {
        Micros::earliest(self.lanes.present().map(|(_, lane)| lane.next_deadline()))
    }

    /// Runs to `time`, or to the instant that decides the round if that comes first.
    pub fn advance_to(&mut self, time: Micros) {
        while self.now < time && self.outcome().is_none() {
            self.now = self.next_deadline().map_or(time, |deadline| deadline.min(time));
            for (_, lane) in self.lanes.present_mut() {
                lane.advance_to(self.now);
            }
            self.exchange_strikes();
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let boards = self.boards();
        judge(&self.setup, boards).map(|verdict| Outcome::new(verdict, self.now, boards))
    }

    fn exchange_strikes(&mut self) {
        for player in Player::BOTH {
            let Some(lane) = &mut self.lanes[player] else { continue };
            let landings: Vec<_> =
                lane.drain_events().filter_map(|event| event.arrival()).collect();
            if let Some(opponent) = &mut self.lanes[player.other()] {
                landings.into_iter().for_each(|arrival| opponent.expect(arrival));
            }
        }
    }
}
