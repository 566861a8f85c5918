//! Recorded games for the review to go through, some with mistakes planted in them.

use std::sync::Arc;

use twinwell::internals::{
    Action, Bot, CLEAR_FLASH, Command, Goal, Journal, Levelling, Micros, ModeId, Move, PerPlayer,
    Playback, Player, PlayerSetup, Profile, RecordedBoard, Recording, Replay, Rival, Rng,
    RoundSetup, Seed, StackFeatures, Stream, keys_for, play_alone,
};

/// The columns that a piece can be moved from the left wall.
const COLUMNS: u32 = 8;

/// A round of versus at normal difficulty.
pub fn versus(levels: [Rival; 2], seed: Seed) -> Replay {
    versus_between(PerPlayer(levels.map(Profile::from)), seed)
}

/// A round that cpu2, with 10 to 20% of its pieces dropped a column off, loses to cpu2 or cpu3.
/// `None` if it does not lose with this seed.
pub fn sloppy_loss(seed: Seed) -> Option<Replay> {
    let mut rng = Rng::new(seed, Stream::Rounds);
    let sloppy = Profile { misdrop_percent: 10 + rng.below(11), ..Rival::CPU2.into() };
    let rival = if rng.below(2) == 0 { Rival::CPU2 } else { Rival::CPU3 };
    let replay = versus_between(PerPlayer([sloppy, rival.into()]), seed);
    replay.header.outcome.ends[Player::One].is_some().then_some(replay)
}

fn versus_between(profiles: PerPlayer<Profile>, seed: Seed) -> Replay {
    let player = PlayerSetup::default();
    let setup = RoundSetup::new(ModeId::Versus, seed, player, Some(player));
    let mut boards =
        PerPlayer(setup.boards().0.map(|it| RecordedBoard::new(it.expect("both play"))));
    let mut bots = PerPlayer::from_fn(|player| Bot::with_profile(profiles[player], seed, player));
    let mut now = Micros::ZERO;
    while boards.0.iter().all(|recorded| recorded.board().end().is_none()) {
        let mut due = Vec::new();
        for player in Player::BOTH {
            while let Some(command) = bots[player].act(&boards[player].board().snapshot(), now) {
                boards[player].apply(now, command);
            }
            let sent: Vec<_> = boards[player].drain_events().collect();
            for arrival in sent.iter().filter_map(|event| event.arrival()) {
                boards[player.other()].expect(arrival);
            }
            due.push(bots[player].wakes_at());
        }
        due.extend(boards.0.iter().map(RecordedBoard::next_deadline));
        now = Micros::earliest(due).unwrap_or(now);
        for recorded in &mut boards.0 {
            recorded.advance_to(now);
        }
    }
    replay_of(setup, boards.map(|recorded| recorded.journal().clone()), now)
}

/// Makes the move at once.
pub fn make_move(recorded: &mut RecordedBoard, wanted: Move) {
    recorded.apply(recorded.board().now(), Command::ReleaseAll.into());
    recorded.advance_to(recorded.board().snapshot().hard_drop_from);
    let snapshot = recorded.board().snapshot();
    for tap in keys_for(&snapshot, wanted).expect("the move can be made") {
        recorded.apply(snapshot.now, tap.into());
    }
}

/// A computer alone in a marathon with no goal, and with the level held.
pub struct Game {
    setup: RoundSetup,
    recorded: RecordedBoard,
    bot: Bot,
}

impl Game {
    pub fn new(level: Rival, seed: Seed) -> Self {
        let mut setup = RoundSetup::new(ModeId::Marathon, seed, PlayerSetup::default(), None);
        setup.mode.levelling = Levelling::Never;
        setup.mode.goal = Goal::None;
        Self::of(setup, level)
    }

    /// In any other round for one.
    pub fn of(setup: RoundSetup, level: Rival) -> Self {
        let board = setup.boards()[Player::One].take().expect("player 1 plays");
        let bot = Bot::new(level, setup.seed, Player::One);
        Self { setup, recorded: RecordedBoard::new(board), bot }
    }

    /// Plays on until so many pieces have locked in all.
    pub fn play_to(&mut self, pieces: u32) {
        play_alone(&mut self.recorded, &mut self.bot, pieces);
    }

    /// Plays `earliest` pieces, then covers a hole with the first piece that can. Returns that
    /// piece's number.
    pub fn plant_a_hole(&mut self, earliest: u32) -> u32 {
        for pieces in earliest..earliest + 20 {
            self.play_to(pieces);
            if let Some(spoilt) = with_a_covered_hole(&self.recorded) {
                self.recorded = spoilt;
                break;
            }
        }
        self.recorded.board().stats().pieces
    }

    /// Drops each piece with a random turn in a random column, until the game ends.
    pub fn drop_carelessly(&mut self, rng: &mut Rng) {
        while self.recorded.board().end().is_none() {
            self.recorded.advance_to(self.recorded.board().now() + Micros::from_millis(400));
            drop_piece(&mut self.recorded, rng.below(4), rng.below(COLUMNS + 1));
        }
    }

    pub fn replay(&self) -> Replay {
        replay_alone(self.setup, &self.recorded)
    }
}

/// The round of a player alone, as far as the board has got.
pub fn replay_alone(setup: RoundSetup, recorded: &RecordedBoard) -> Replay {
    let journals = PerPlayer([recorded.journal().clone(), Journal::default()]);
    replay_of(setup, journals, recorded.board().now())
}

fn replay_of(setup: RoundSetup, journals: PerPlayer<Journal>, end: Micros) -> Replay {
    let mut playback = Playback::new(Arc::new(Recording { setup, journals }));
    playback.advance_to(end);
    Replay::new(&playback, PerPlayer::default(), String::new())
}

/// Drops the piece unturned, in the first column from the left where it covers a hole.
fn with_a_covered_hole(recorded: &RecordedBoard) -> Option<RecordedBoard> {
    let holes =
        |it: &RecordedBoard| StackFeatures::of(it.board().snapshot().well.grid(), false).holes;
    let mut start = recorded.clone();
    start.advance_to(recorded.board().now() + CLEAR_FLASH * 2);
    for column in 0..COLUMNS {
        let mut tried = start.clone();
        drop_piece(&mut tried, 0, column);
        if holes(&tried) > holes(&start) {
            return Some(tried);
        }
    }
    None
}

fn drop_piece(recorded: &mut RecordedBoard, turns: u32, column: u32) {
    let now = recorded.board().now();
    let mut tap = |action| recorded.apply(now, Command::Tap(action).into());
    for _ in 0..turns {
        tap(Action::Rotate);
    }
    tap(Action::SlideLeft);
    for _ in 0..column {
        tap(Action::Right);
    }
    tap(Action::HardDrop);
}
