//! Playing on from an instant of a replay, with undo, redo and hints. It enters no score.

use std::sync::Arc;

use super::Go;
use super::context::Context;
use super::message::{Request, RoundKind, RoundSpec};
use crate::bot::Move;
use crate::keys::{Key, Press};
use crate::replay::Timeline;
use crate::review;
use crate::rules::{Command, Micros, PerPlayer, Player, RecordedBoard, Seat};

/// One well that a player has taken over.
#[derive(Clone, Debug)]
pub struct Practice {
    pub timeline: Arc<Timeline>,
    pub player: Player,
    pub has_gravity: bool,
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
    pub const GRAVITY: char = 'g';
    pub const HINT: char = 'h';

    /// `None` if that well is not in play at that instant.
    pub(super) fn new(
        timeline: Arc<Timeline>,
        player: Player,
        at: Micros,
        context: &mut Context,
    ) -> Option<Self> {
        let history = Arc::new(vec![Arc::new(timeline.at(at).taken_over(player)?)]);
        let mut practice = Self {
            timeline,
            player,
            has_gravity: true,
            is_waiting: true,
            hint: None,
            history,
            place: 0,
            attempt: 0,
        };
        practice.go_to(0, context);
        Some(practice)
    }

    pub fn seats(&self) -> PerPlayer<Seat> {
        PerPlayer::from_fn(|player| if player == self.player { Seat::Human } else { Seat::Empty })
    }

    pub fn can_undo(&self) -> bool {
        self.place > 0
    }

    pub fn can_redo(&self) -> bool {
        self.place + 1 < self.history.len()
    }

    pub(super) fn on_checkpoint(&mut self, attempt: u32, board: Arc<RecordedBoard>) {
        if attempt == self.attempt {
            self.place += 1;
            let history = Arc::make_mut(&mut self.history);
            history.truncate(self.place);
            history.push(board);
            self.hint = None;
        }
    }

    pub(super) fn pause(&mut self, context: &mut Context) {
        self.is_waiting = true;
        context.request(Request::Pause);
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match (press.key, press.letter) {
            (Key::Escape, _) => return Go::Back,
            (Key::Backspace, _) | (_, Some(Self::UNDO)) => {
                self.go_to(self.place.saturating_sub(1), context)
            }
            (_, Some(Self::REDO)) if self.can_redo() => self.go_to(self.place + 1, context),
            _ if press.repeat => {}
            (_, Some('r')) => self.go_to(0, context),
            (_, Some(Self::GRAVITY)) => {
                self.has_gravity ^= true;
                context.request(Request::SetGravity(self.has_gravity));
            }
            (_, Some(Self::HINT)) => {
                self.hint =
                    self.hint.xor(review::hint(&self.history[self.place].board().snapshot()))
            }
            _ if self.is_waiting && context.fits_wells() => {
                self.is_waiting = false;
                context.request(Request::Resume);
            }
            (_, Some(Key::PAUSE)) => self.pause(context),
            _ => {}
        }
        Go::Stay
    }

    fn go_to(&mut self, place: usize, context: &mut Context) {
        (self.place, self.attempt, self.hint) = (place, self.attempt + 1, None);
        let mut board = RecordedBoard::clone(&self.history[place]);
        let (start, header) = (board.board().now(), &self.timeline.replay.header);
        board.apply(start, Command::ReleaseAll.into());
        board.set_gravity(self.has_gravity);
        let mut boards = PerPlayer::default();
        boards[self.player] = Some(board);
        let (kind, identities) =
            (RoundKind::Practice { attempt: self.attempt }, header.identities.clone());
        let spec = RoundSpec {
            kind,
            setup: header.setup,
            identities,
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
