//! The small well in which keys and handling are tried.

use crate::keys::{Change, Key, Keymap, Router};
use crate::rules::{
    Board, Command, Micros, ModeId, PerPlayer, Player, PlayerSetup, RoundSetup, Seat, Seed,
    Snapshot,
};

/// A board that the screen runs by itself, so that a paused round stays as it is.
#[derive(Clone, Debug)]
pub struct Trial {
    board: Board,
    router: Router,
    /// Whose keys play it.
    player: Player,
    /// The wall time at which the board's time was zero.
    started: Micros,
}

impl Trial {
    pub(super) fn new(
        own: PlayerSetup,
        keymap: Keymap,
        seats: PerPlayer<Seat>,
        player: Player,
        now: Micros,
    ) -> Self {
        let round = RoundSetup::new(ModeId::FIRST_ALONE, Seed::default(), own, None);
        let board = Board::new(round.board_setup(&own), round.seed);
        let mut router = Router::default();
        router.assign(keymap, seats);
        Self { board, router, player, started: now }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.board.snapshot()
    }

    pub(super) fn is_bound(&self, key: Key) -> bool {
        self.router.binding(key).is_some()
    }

    pub(super) fn hear(&mut self, change: Change, now: Micros) {
        let own = self.router.route(change, now).filter(|&(player, _)| player == self.player);
        self.apply(own.map(|(_, command)| command), now);
    }

    pub(super) fn apply(&mut self, commands: impl IntoIterator<Item = Command>, now: Micros) {
        self.advance_to(now);
        for command in commands {
            self.board.apply(command);
            self.advance_to(now);
        }
    }

    /// A board that has ended gives way to an empty one.
    pub(super) fn advance_to(&mut self, now: Micros) {
        self.board.advance_to(now - self.started);
        // Nobody listens, and they would pile up.
        drop(self.board.drain_events());
        if self.board.end().is_some() {
            self.board = Board::new(*self.board.setup(), Seed::default());
            self.started = now;
        }
    }

    /// In wall time.
    pub(super) fn deadline(&self) -> Option<Micros> {
        Some(self.started + self.board.next_deadline()?)
    }
}
