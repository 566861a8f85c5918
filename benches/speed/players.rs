//! The computer's play, typed into the terminal at a steady rate.

use std::time::{Duration, Instant};

use twinwell::internals::{
    Action, Board, Bot, Command, Difficulty, Entry, ModeId, Player, PlayerSetup, Profile,
    RecordedBoard, Rival, RoundSetup, Seed, play_alone,
};

use super::support::{LEFT, RIGHT, Terminal};

/// A piece is rotated and rotated back until it takes this many keys. Otherwise hard drops in quick
/// succession would count as a held key.
const KEYS_PER_PIECE: usize = 6;

/// The board of [`DUEL`](super::programs::DUEL).
pub fn board() -> Board {
    let player1 = PlayerSetup { difficulty: Difficulty::Easy, ..PlayerSetup::default() };
    let round = RoundSetup::new(ModeId::Marathon, Seed(1), player1, None);
    Board::new(round.board_setup(&player1), round.seed)
}

/// That board, played with no move whose effect depends on its timing.
pub fn recorded_game(pieces: u32) -> RecordedBoard {
    let profile = Profile {
        tucks: false,
        misdrop_percent: 0,
        noise: 0,
        opening_noise: 0,
        ..Rival::CPU3.into()
    };
    let mut recorded = RecordedBoard::new(board());
    play_alone(&mut recorded, &mut Bot::with_profile(profile, Seed(1), Player::One), pieces);
    recorded
}

/// Types one player's keys for the recorded game.
pub struct Typist {
    keys: std::vec::IntoIter<&'static str>,
    interval: Duration,
    due: Instant,
}

impl Typist {
    pub fn new(player: Player, keys_per_second: u32) -> Self {
        let mut taps = Vec::new();
        for entry in recorded_game(100).journal().iter() {
            if let Entry::Command(Command::Tap(action)) = entry.what {
                taps.push(action);
            }
        }
        let mut actions = Vec::new();
        for piece in taps.split_inclusive(|&action| action == Action::HardDrop) {
            let spare_turns = KEYS_PER_PIECE.saturating_sub(piece.len()).div_ceil(2);
            actions.extend([Action::Rotate, Action::RotateBack].repeat(spare_turns));
            actions.extend(piece);
        }
        let keys: Vec<_> =
            actions.into_iter().map(|action| keys_for(action)[player as usize]).collect();

        let interval = Duration::from_secs(1) / keys_per_second;
        // The two players do not type in step.
        let delay = match player {
            Player::One => Duration::ZERO,
            Player::Two => interval / 2,
        };
        Self { keys: keys.into_iter(), interval, due: Instant::now() + delay }
    }

    /// Does not catch up on the time that has passed since `new`.
    pub fn start_now(&mut self) {
        self.due = self.due.max(Instant::now());
    }

    pub fn type_if_due(&mut self, game: &mut Terminal) {
        if self.due <= Instant::now() {
            game.send(self.keys.next().expect("the recorded game is long enough"));
            self.due += self.interval;
        }
    }
}

/// Types and reads for `time`.
pub fn type_for(game: &mut Terminal, typists: &mut [Typist], time: Duration) {
    type_until(game, typists, time, |_| false);
}

/// Types and reads until `is_done` after a read, or for `limit` at most.
pub fn type_until(
    game: &mut Terminal,
    typists: &mut [Typist],
    limit: Duration,
    is_done: impl Fn(&Terminal) -> bool,
) {
    let end = Instant::now() + limit;
    while Instant::now() < end {
        let mut wake_at = end;
        for typist in typists.iter_mut() {
            typist.type_if_due(game);
            wake_at = wake_at.min(typist.due);
        }
        let has_read = game.read(wake_at.saturating_duration_since(Instant::now()));
        if has_read && is_done(game) {
            return;
        }
    }
}

/// The default keys of player 1 and of player 2.
fn keys_for(action: Action) -> [&'static str; 2] {
    match action {
        Action::Left => ["a", LEFT],
        Action::Right => ["d", RIGHT],
        Action::SoftDrop => ["s", "\x1b[B"],
        Action::Rotate => ["w", "\x1b[A"],
        Action::RotateBack => ["q", "."],
        Action::HardDrop => [" ", "/"],
        Action::RotateHalf => ["x", "k"],
        Action::Hold => ["e", ","],
        Action::Skill => ["f", "l"],
        Action::SlideLeft => ["z", ";"],
        Action::SlideRight => ["c", "'"],
    }
}
