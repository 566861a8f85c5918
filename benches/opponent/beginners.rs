//! Scripted beginners. None of them knows of help, holds a piece or uses a skill.

use std::collections::VecDeque;

use twinwell::internals::{
    Action, Bot, Command, Contestant, Facing, HeadlessRound, Micros, Pace, Player, Profile, Rival,
    Rng, Seed, Snapshot, Stream, WIDTH,
};

const RANDOM_PIECE_TIME: Micros = Micros::from_secs(2);
const RANDOM_KEY_GAP: Micros = Micros::from_millis(120);
const DROP_INTERVAL: Micros = Micros::from_millis(800);

/// A way to play badly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beginner {
    /// Aims well, and drops so many pieces in a hundred a column off, at 1.3 pieces a second.
    Careless { misdrop_percent: u32 },
    /// Places well, one piece in five seconds, and never hard-drops.
    Slow,
    /// Any turn and any column, one piece in two seconds.
    Random,
    /// Presses only the drop key.
    Dropping,
    /// Presses no key.
    Idle,
}

impl Beginner {
    pub const CARELESS: Self = Self::Careless { misdrop_percent: 70 };

    pub fn name(self) -> &'static str {
        match self {
            Self::Careless { .. } => "careless",
            Self::Slow => "slow",
            Self::Random => "random",
            Self::Dropping => "dropping",
            Self::Idle => "idle",
        }
    }

    /// Ready for one round.
    pub fn seated(self, seed: Seed, player: Player) -> Box<dyn Contestant> {
        let aiming = |piece_millis, key_millis, misdrop_percent, last_key| {
            let piece_time = Micros::from_millis(piece_millis);
            let pace = Pace { piece_time, key_gap: Micros::from_millis(key_millis) };
            let profile = Profile { pace, tucks: false, misdrop_percent, ..Rival::CPU2.into() };
            let bot = Bot::with_profile(profile, seed, player);
            Box::new(Aiming { bot, last_key, dropping: None })
        };
        match self {
            Self::Careless { misdrop_percent } => {
                aiming(770, 80, misdrop_percent, Command::Tap(Action::HardDrop))
            }
            Self::Slow => aiming(5_000, 350, 0, Command::Sustain(Action::SoftDrop)),
            Self::Random => Box::new(Random {
                rng: Rng::new(seed, Stream::Cpu(player)),
                piece: None,
                keys: VecDeque::new(),
            }),
            Self::Dropping => Box::new(Dropping { due: DROP_INTERVAL }),
            Self::Idle => Box::new(Idle),
        }
    }
}

fn snapshot(round: &HeadlessRound, player: Player) -> Option<Snapshot> {
    Some(round.boards()[player]?.snapshot())
}

/// A computer that ends each piece with a key of our choice.
struct Aiming {
    bot: Bot,
    last_key: Command,
    /// The number of the piece for which that key was pressed.
    dropping: Option<u32>,
}

impl Contestant for Aiming {
    fn take_turn(&mut self, round: &mut HeadlessRound, player: Player) -> Option<Micros> {
        loop {
            let snapshot = snapshot(round, player)?;
            if self.dropping == Some(snapshot.stats.pieces) && snapshot.active.is_some() {
                return None;
            }
            if self.dropping.take().is_some() {
                round.apply(player, Command::ReleaseAll.into());
            }
            let unskilled = Snapshot { next_skill: None, ..snapshot };
            let Some(mut key) = self.bot.act(&unskilled, round.now()) else {
                return self.bot.wakes_at();
            };
            if key.command == Command::Tap(Action::HardDrop) {
                key.command = self.last_key;
                self.dropping = Some(snapshot.stats.pieces);
            }
            round.apply(player, key);
        }
    }
}

struct Random {
    rng: Rng,
    /// The number of the piece that `keys` are for.
    piece: Option<u32>,
    keys: VecDeque<(Micros, Action)>,
}

impl Random {
    /// Each column in which the turned piece fits is as likely as any other.
    fn choose_keys(&mut self, snapshot: &Snapshot, now: Micros) -> Option<()> {
        let mut piece = snapshot.piece()?;
        let turns = self.rng.below(4) as usize;
        piece.facing = Facing::ALL[turns];
        let columns = piece.cells().map(|cell| cell.x);
        let (left, right) = (*columns.iter().min()?, *columns.iter().max()?);
        let places = WIDTH as i8 - (right - left);
        let shift = self.rng.below(places as u32) as i8 - left;
        let side = if shift < 0 { Action::Left } else { Action::Right };

        let actions = [vec![Action::Rotate; turns], vec![side; shift.unsigned_abs().into()]];
        let times = (1..).map(|number| now + RANDOM_KEY_GAP * number);
        self.keys = times.zip(actions.concat()).collect();
        self.keys.push_back((now + RANDOM_PIECE_TIME, Action::HardDrop));
        self.piece = Some(snapshot.stats.pieces);
        Some(())
    }
}

impl Contestant for Random {
    fn take_turn(&mut self, round: &mut HeadlessRound, player: Player) -> Option<Micros> {
        loop {
            let snapshot = snapshot(round, player).filter(|it| it.active.is_some())?;
            if self.piece != Some(snapshot.stats.pieces) {
                self.choose_keys(&snapshot, round.now())?;
            }
            let &(due, action) = self.keys.front()?;
            if due > round.now() {
                return Some(due);
            }
            self.keys.pop_front();
            round.apply(player, Command::Tap(action).into());
        }
    }
}

struct Dropping {
    due: Micros,
}

impl Contestant for Dropping {
    fn take_turn(&mut self, round: &mut HeadlessRound, player: Player) -> Option<Micros> {
        if self.due <= round.now() {
            round.apply(player, Command::Tap(Action::HardDrop).into());
            self.due += DROP_INTERVAL;
        }
        Some(self.due)
    }
}

struct Idle;

impl Contestant for Idle {
    fn take_turn(&mut self, _: &mut HeadlessRound, _: Player) -> Option<Micros> {
        None
    }
}

/// A contestant, and how long they have been knocked out in co-op.
pub struct Watched {
    contestant: Box<dyn Contestant>,
    out_since: Option<Micros>,
    time_out: Micros,
}

impl Watched {
    pub fn new(contestant: Box<dyn Contestant>) -> Self {
        Self { contestant, out_since: None, time_out: Micros::ZERO }
    }

    pub fn time_knocked_out(&self, now: Micros) -> Micros {
        self.time_out + self.out_since.map_or(Micros::ZERO, |since| now - since)
    }
}

impl Contestant for Watched {
    fn take_turn(&mut self, round: &mut HeadlessRound, player: Player) -> Option<Micros> {
        let wakes_at = self.contestant.take_turn(round, player);
        self.time_out = self.time_knocked_out(round.now());
        self.out_since = snapshot(round, player)?.is_knocked_out.then_some(round.now());
        wakes_at
    }
}
