//! A whole round on one thread and on game time, for the arena and for tests.

use crate::rules::{
    Board, Journal, Micros, Outcome, PerPlayer, PieceCommand, Player, RecordedBoard, Referee,
    RoundSetup,
};

/// Two boards that are advanced together, and the referee that follows their journals.
#[derive(Clone, Debug)]
pub struct HeadlessRound {
    recorded: PerPlayer<Option<RecordedBoard>>,
    journals: PerPlayer<Journal>,
    referee: Referee,
}

impl HeadlessRound {
    pub fn new(setup: RoundSetup) -> Self {
        Self {
            recorded: setup.boards().map_present(|board| RecordedBoard::new(board.clone())),
            journals: PerPlayer::default(),
            referee: Referee::new(setup),
        }
    }

    pub fn now(&self) -> Micros {
        self.referee.now()
    }

    pub fn boards(&self) -> PerPlayer<Option<&Board>> {
        self.recorded.map_present(RecordedBoard::board)
    }

    #[cfg(test)]
    pub fn journals(&self) -> PerPlayer<Journal> {
        self.journals.clone()
    }

    /// Applies a command at the round's time.
    pub fn apply(&mut self, player: Player, command: PieceCommand) {
        let now = self.now();
        if let Some(recorded) = &mut self.recorded[player] {
            recorded.apply(now, command);
        }
        self.finish_step(now);
    }

    /// When a board next changes by itself.
    pub fn next_deadline(&self) -> Option<Micros> {
        Micros::earliest(self.recorded.present().map(|(_, recorded)| recorded.next_deadline()))
    }

    /// Runs to `time`, or to the instant that decides the round if that comes first.
    pub fn advance_to(&mut self, time: Micros) {
        while self.now() < time && self.referee.verdict().is_none() {
            let next = self.next_deadline().map_or(time, |deadline| deadline.min(time));
            for (_, recorded) in self.recorded.present_mut() {
                recorded.advance_to(next);
            }
            self.finish_step(next);
        }
    }

    /// `None` while the round is open.
    pub fn outcome(&self) -> Option<Outcome> {
        self.referee.verdict()?;
        Some(self.referee.outcome())
    }

    /// Passes each board's transfers to the other board, and its new entries to the referee.
    fn finish_step(&mut self, now: Micros) {
        for player in Player::BOTH {
            let Some(recorded) = &mut self.recorded[player] else { continue };
            self.journals[player].append(&recorded.take_journal());
            drop(recorded.drain_events());
            let sent = recorded.take_sent();
            if let Some(opponent) = &mut self.recorded[player.other()] {
                for transfer in sent {
                    opponent.expect(transfer);
                }
            }
        }
        self.referee.advance_to(&self.journals, now);
        assert_eq!(self.referee.foul(), None, "both boards keep the rules");
    }
}
