//! Playing on from an instant of a replay or from a fumen, with undo, redo and hints. It enters
//! no score.

use std::sync::Arc;

use super::Destination;
use super::sharing::Sharing;
use crate::app::{Context, Go, Reply, Request, RoundEnd, RoundKind, RoundSpec, Screen};
use crate::keys::{Key, Press};
use crate::moves::Move;
use crate::replay::{Identity, Timeline};
use crate::review;
use crate::rules::{
    Board, Command, Micros, ModeId, ModeSpec, PerPlayer, Player, RecordedBoard, RoundSetup, Seat,
    Well,
};
use crate::sound::Music;

/// One well that a player has taken over.
#[derive(Clone, Debug)]
pub struct Practice {
    pub setup: RoundSetup,
    pub identities: PerPlayer<Identity>,
    pub player: Player,
    pub is_real_time: bool,
    /// Nothing moves until the next key.
    pub is_waiting: bool,
    pub hint: Option<Move>,
    /// The board as each piece appeared, and the index of the piece in play.
    history: Arc<Vec<Arc<RecordedBoard>>>,
    place: usize,
    attempt: u32,
}

impl Practice {
    pub const UNDO: char = 'u';
    pub const REDO: char = 'y';
    pub const RESTART: char = 'r';
    pub const GRAVITY: char = 'g';
    pub const HINT: char = 'h';

    /// `None` if that well is not in play at that instant.
    pub(super) fn new(
        timeline: &Timeline,
        player: Player,
        at: Micros,
        context: &mut Context,
    ) -> Option<Self> {
        let header = &timeline.replay.header;
        let board = timeline.at(at).taken_over(player)?;
        let mut practice = Self::waiting(header.setup, header.identities.clone(), player, board);
        practice.go_to(0, context);
        Some(practice)
    }

    /// On a given stack, with random pieces and no goal. It starts at once, with gravity off.
    pub(super) fn free(stack: &Well, context: &mut Context) -> Self {
        let person = context.puzzle_player();
        let player = context.puzzle_setup(person.as_ref());
        let seed = context.history.take_seed();
        let setup = RoundSetup {
            mode: ModeSpec::PLAIN,
            ..RoundSetup::new(ModeId::FIRST_ALONE, seed, player, None)
        };
        let board =
            RecordedBoard::new(Board::arranged(setup.board_setup(&player), seed, *stack, &[]));
        let mut identities = PerPlayer::<Identity>::default();
        identities[Player::One] = person.map(Into::into).unwrap_or_default();
        let mut practice = Self {
            is_real_time: false,
            is_waiting: !context.fits_wells(),
            ..Self::waiting(setup, identities, Player::One, board)
        };
        practice.go_to(0, context);
        practice
    }

    fn waiting(
        setup: RoundSetup,
        identities: PerPlayer<Identity>,
        player: Player,
        board: RecordedBoard,
    ) -> Self {
        Self {
            setup,
            identities,
            player,
            is_real_time: true,
            is_waiting: true,
            hint: None,
            history: Arc::new(vec![Arc::new(board)]),
            place: 0,
            attempt: 0,
        }
    }

    /// The other well is empty.
    pub fn seats(&self) -> PerPlayer<Seat> {
        PerPlayer::from_fn(|player| if player == self.player { Seat::Human } else { Seat::Empty })
    }

    pub fn can_undo(&self) -> bool {
        self.place > 0
    }

    pub fn can_redo(&self) -> bool {
        self.place + 1 < self.history.len()
    }

    fn on_checkpoint(&mut self, attempt: u32, board: Arc<RecordedBoard>) {
        if attempt == self.attempt {
            self.place += 1;
            let history = Arc::make_mut(&mut self.history);
            history.truncate(self.place);
            history.push(board);
            self.hint = None;
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.is_waiting = true;
        context.request(Request::Pause);
    }

    /// Gives out the position as the piece in play appeared.
    fn share(&mut self, context: &mut Context) -> Go {
        self.pause(context);
        let mut snapshots = PerPlayer::default();
        snapshots[self.player] = Some(self.history[self.place].board().snapshot());
        Go::Open(Destination::Sharing(Sharing::of_wells(&snapshots, &self.identities)))
    }

    fn go_to(&mut self, place: usize, context: &mut Context) {
        self.place = place;
        self.attempt += 1;
        self.hint = None;

        let mut board = RecordedBoard::clone(&self.history[place]);
        let start = board.board().now();
        board.apply(start, Command::ReleaseAll.into());
        board.set_real_time(self.is_real_time);
        let mut boards = PerPlayer::default();
        boards[self.player] = Some(board);

        let spec = RoundSpec {
            screen: context.screen,
            kind: RoundKind::Practice { attempt: self.attempt },
            setup: self.setup,
            identities: self.identities.clone(),
            seats: self.seats(),
            boards,
            start,
            past: None,
        };
        context.request(Request::PrepareRound(spec.into()));
        if !self.is_waiting {
            context.request(Request::Resume);
        }
    }
}

impl Screen for Practice {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match (press.key, press.letter) {
            (Key::Escape, _) => return Go::Back,
            (Key::Backspace, _) | (_, Some(Self::UNDO)) => {
                self.go_to(self.place.saturating_sub(1), context)
            }
            (_, Some(Self::REDO)) if self.can_redo() => self.go_to(self.place + 1, context),
            _ if press.repeat => {}
            (_, Some(Self::RESTART)) => self.go_to(0, context),
            (_, Some(Self::GRAVITY)) => {
                self.is_real_time = !self.is_real_time;
                context.request(Request::SetRealTime(self.is_real_time));
            }
            (_, Some(Self::HINT)) => {
                let snapshot = self.history[self.place].board().snapshot();
                self.hint = if self.hint.is_some() { None } else { review::hint(&snapshot) };
            }
            (Sharing::KEY, _) => return self.share(context),
            _ if self.is_waiting && context.fits_wells() => {
                self.is_waiting = false;
                context.request(Request::Resume);
            }
            _ if press.pauses() => self.pause(context),
            _ => {}
        }
        Go::Stay
    }

    fn interrupt(&mut self, context: &mut Context) -> Go {
        self.pause(context);
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, _: &mut Context) -> Go {
        if let Reply::Checkpoint { attempt, board } = reply {
            self.on_checkpoint(attempt, board);
        }
        Go::Stay
    }

    fn music(&self, context: &Context) -> Option<Music> {
        Some(if self.is_waiting { Music::Paused } else { context.sound.round_music() })
    }

    fn close(&mut self, context: &mut Context) {
        context.request(Request::EndRound(RoundEnd::Left));
    }
}
