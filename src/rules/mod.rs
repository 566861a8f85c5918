//! The game itself. It knows no clock, thread or terminal, and imports no other module.
//!
//! A [`Board`] is one player's game. A [`RecordedBoard`] feeds a board and keeps its journal. A [`HeadlessRound`]
//! runs two lanes on game time, and [`judge`] says who won.

mod board;
mod command;
mod event;
mod garbage;
mod grid;
mod handling;
mod headless;
mod journal;
mod level;
mod match_score;
mod mode;
mod named;
mod piece;
mod player;
mod random;
mod recent;
mod round;
mod score;
mod skill;
mod snapshot;
mod time;
mod well;

pub use board::{ActivePiece, Board, BoardSetup, End, EndReason, LOCK_DELAY, LOCK_RESETS};
pub use board::{CLEAR_FLASH, HARD_DROP_GUARD};
pub use command::{Action, Command, PieceCommand};
pub use event::{Attack, Event, FLIGHT, Timed};
pub use garbage::MOST_RISING;
pub use grid::{Grid, HEIGHT, Rows, VISIBLE_HEIGHT, WIDTH};
pub use handling::{Handicap, Handling};
pub use headless::HeadlessRound;
pub use journal::{Entry, Journal, RecordedBoard};
pub use level::{Difficulty, Level};
pub use match_score::MatchScore;
pub use mode::{Contest, Levelling, Mode, ModeRules, Scoring};
pub use named::Named;
pub(crate) use named::named_enum;
pub use piece::{Cell, Facing, Piece, PieceKind, Side, Turn};
pub use player::{CpuLevel, PerPlayer, Player, Seat};
pub use random::{Rng, Seed, Stream};
pub use recent::{RecentEvents, Trail};
pub use round::{Outcome, PlayerSetup, RoundSetup, Verdict, judge, score_to_reach};
pub use score::{Clear, Spin, Stats, Streak};
pub use skill::{SKILL_DURATION, Skill, StatusEffects};
pub use snapshot::{QUEUE_LENGTH, Snapshot};
pub use time::Micros;
pub use well::{Tile, Well};

/// Goes up with any change that makes a recorded round play differently.
pub const RULES_VERSION: u32 = 1;
