//! The game itself. It knows no clock, thread or terminal, and imports no other module.
//!
//! A [`Board`] is one player's game. A [`Lane`] feeds a board and keeps its journal. A [`Duel`]
//! runs two lanes on game time, and [`judge`] says who won.

mod board;
mod chance;
mod command;
mod duel;
mod event;
mod garbage;
mod grid;
mod handling;
mod lane;
mod level;
mod mode;
mod named;
mod piece;
mod player;
mod recent;
mod round;
mod score;
mod series;
mod sight;
mod skill;
mod time;
mod well;

pub use board::{Board, BoardSetup, End, Ending, Footing, LOCK_DELAY, LOCK_RESETS};
pub use board::{CLEAR_FLASH, HARD_DROP_GUARD};
pub use chance::{Chance, Seed, Stream};
pub use command::{Action, Command, Order};
pub use duel::Duel;
pub use event::{Event, FLIGHT, Strike, Timed};
pub use garbage::MOST_RISING;
pub use grid::{Grid, HEIGHT, Rows, VISIBLE_HEIGHT, WIDTH};
pub use handling::{Handicap, Handling};
pub use lane::{Entry, Journal, Lane};
pub use level::{Difficulty, Level};
pub use mode::{Contest, Levelling, Mode, ModeRules, Scoring};
pub use named::Named;
pub(crate) use named::named_enum;
pub use piece::{Cell, Facing, Kind, Piece, Side, Turn};
pub use player::{CpuLevel, PerPlayer, Player, Seat};
pub use recent::{Recent, Trail};
pub use round::{Contestant, Outcome, RoundSetup, Verdict, judge, score_to_reach};
pub use score::{Clear, Spin, Stats, Streak};
pub use series::Series;
pub use sight::{QUEUE_LENGTH, Sight};
pub use skill::{Auras, SKILL_DURATION, Skill};
pub use time::Micros;
pub use well::{Tile, Well};

/// Goes up with any change that makes a recorded round play differently.
pub const RULES_VERSION: u32 = 1;
