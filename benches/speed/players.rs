//! Hands on the keys: the computer's play, typed into the terminal at a steady rate.

use std::time::{Duration, Instant};

use twinwell::internals::{
    Action, Board, Bot, Command, CpuLevel, Difficulty, Entry, ModeId, Player, PlayerSetup, Profile,
    RecordedBoard, RoundSetup, Seed, play_alone,
};

use super::support::{LEFT, RIGHT, Terminal};

/// Turns there and back fill a piece up to this, or quick hard drops would count as a held key.
const KEYS_A_PIECE: usize = 6;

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
        ..CpuLevel::Three.into()
    };
    let mut recorded = RecordedBoard::new(board());
    play_alone(&mut recorded, &mut Bot::with_profile(profile, Seed(1), Player::One), pieces);
    recorded
}

pub struct Typist {
    keys: std::vec::IntoIter<&'static str>,
    interval: Duration,
    due: Instant,
}

impl Typist {
    pub fn new(player: Player, keys_a_second: u32) -> Self {
        let tap = |entry| {
            if let Entry::Command(Command::Tap(action)) = entry { Some(action) } else { None }
        };
        let taps: Vec<Action> =
            recorded_game(100).journal().iter().filter_map(|entry| tap(entry.what)).collect();
        let pieces = taps.split_inclusive(|&action| action == Action::HardDrop).flat_map(|piece| {
            let turns = KEYS_A_PIECE.saturating_sub(piece.len()).div_ceil(2);
            [&[Action::Rotate, Action::RotateBack].repeat(turns), piece].concat()
        });
        let keys: Vec<_> = pieces.map(|action| key(action)[player as usize]).collect();
        let interval = Duration::from_secs(1) / keys_a_second;
        // The two players do not transfer in step.
        Self {
            keys: keys.into_iter(),
            interval,
            due: Instant::now() + interval / 2 * player as u32,
        }
    }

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

/// Types and reads for `time`, or until `is_done` after a read.
pub fn type_for(
    game: &mut Terminal,
    typists: &mut [Typist],
    time: Duration,
    is_done: impl Fn(&Terminal) -> bool,
) {
    let end = Instant::now() + time;
    while Instant::now() < end {
        typists.iter_mut().for_each(|typist| typist.type_if_due(game));
        let next = typists.iter().map(|typist| typist.due).fold(end, Instant::min);
        if game.read(next.saturating_duration_since(Instant::now())) && is_done(game) {
            return;
        }
    }
}

fn key(action: Action) -> [&'static str; 2] {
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
