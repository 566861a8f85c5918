mod cases;
mod coop;
mod endings;
mod help;
mod house_rules;
mod mode_keys;
mod modes;
mod properties;
mod puzzles;
mod steering;
mod versus;

use crate::rules::playfield::LOCK_RESETS;
use crate::rules::round::verdict::{certain_winner, judge};
use crate::rules::*;

fn round(mode: ModeId) -> RoundSetup {
    let easy = PlayerSetup { difficulty: Difficulty::Easy, ..PlayerSetup::default() };
    RoundSetup::new(mode, Seed(1), easy, Some(easy))
}

fn setup(mode: ModeId) -> BoardSetup {
    round(mode).board_setup(&round(mode).player1)
}

fn arranged(setup: BoardSetup, rows: &[impl AsRef<str>], queue: &str) -> Board {
    let kind = |letter: char| PieceKind::from_name(&letter.to_string()).expect("a piece's letter");
    let queue: Vec<PieceKind> = queue.chars().map(kind).collect();
    Board::arranged(setup, Seed(1), Well::drawn(rows), &queue)
}

/// A versus board at level 1, where a piece falls one row a second.
fn board(rows: &[&str], queue: &str) -> Board {
    arranged(setup(ModeId::Versus), rows, queue)
}

impl Board {
    /// Plays moves spelled as in the rule cases, or by an action's name.
    fn play(&mut self, moves: &str) -> &mut Self {
        for name in moves.split_whitespace() {
            match name {
                "cw" => self.apply(Command::Tap(Action::Rotate)),
                "ccw" => self.apply(Command::Tap(Action::RotateBack)),
                "down" => self.apply(Command::Tap(Action::SoftDrop)),
                "sonic" => {
                    while self.active().is_some_and(|active| !active.has_landed()) {
                        self.play("down");
                    }
                }
                "hard" => {
                    self.apply(Command::Tap(Action::HardDrop));
                    if !self.snapshot().flashing.is_empty() {
                        self.advance_to(self.now + CLEAR_FLASH);
                    }
                }
                _ => self.apply(Command::Tap(Action::from_name(name).expect("a move's name"))),
            }
        }
        self
    }

    fn wait(&mut self, millis: u64) -> &mut Self {
        self.advance_to(self.now + Micros::from_millis(millis));
        self
    }

    fn press(&mut self, action: Action) -> &mut Self {
        self.apply(Command::Tap(action));
        self.apply(Command::Sustain(action));
        self
    }

    fn piece(&self) -> Piece {
        self.active().expect("a piece in play").piece
    }

    fn sent(&mut self) -> Vec<Transfer> {
        self.drain_events().filter_map(|event| Some(event.arrival()?.what)).collect()
    }
}

/// Drops an upright I into the right-hand column.
const I_AT_RIGHT: &str = "cw slide_right hard";
const OPEN_AT_RIGHT: &str = "XXXXXXXXX.";
