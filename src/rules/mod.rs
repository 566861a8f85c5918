//! The game itself. It knows no clock, thread or terminal, and imports no other module.
//!
//! A [`Board`] is one player's game. A [`RecordedBoard`] feeds a board and keeps its journal. A
//! [`HeadlessRound`] runs two of those on game time, and a [`Referee`] says who won.

mod active_piece;
mod board;
mod command;
mod end;
mod even_match;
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
mod recorded_board;
mod referee;
mod round;
mod score;
mod setup;
mod skill;
mod snapshot;
mod starting_stack;
mod time;
mod well;

pub use active_piece::{ActivePiece, LOCK_DELAY};
pub use board::{Board, CLEAR_FLASH};
pub use command::{Action, Command, PieceCommand};
pub use end::{End, EndReason};
pub use even_match::Dial;
pub use event::{Event, FLIGHT, Timed, Transfer};
pub use garbage::MOST_RISING;
pub use grid::{Grid, HEIGHT, Rows, VISIBLE_HEIGHT, WIDTH};
pub use handling::{Handicap, Handling};
pub use headless::HeadlessRound;
pub use journal::{Entry, Journal, JournalCursor};
pub use level::{Difficulty, Level};
pub use match_score::MatchScore;
pub use mode::{
    Aids, Contest, Goal, Interaction, Levelling, ModeId, ModeSpec, QUEUE_LENGTH, Ranking,
};
pub use mode::{Flood, SuddenDeath};
pub use named::Named;
pub(crate) use named::named_enum;
pub use piece::{Cell, Facing, LAST_KICK, Piece, PieceKind, Side, Turn};
pub use player::{CpuLevel, PerPlayer, Player, Seat};
pub use random::{Rng, Seed, Stream};
pub use recent::RecentEvents;
pub use recorded_board::RecordedBoard;
pub use referee::{Foul, Referee};
pub use round::{Outcome, Verdict, score_to_reach};
pub use score::{Clear, Scoring, Spin, Stats, Streak};
pub use setup::{BoardSetup, PlayerSetup, RULES_VERSION, RoundSetup};
pub use skill::{SKILL_DURATION, Skill, StatusEffects};
pub use snapshot::Snapshot;
pub use starting_stack::{MOST_STARTING_ROWS, StartingStack};
pub use time::Micros;
pub use well::{Tile, Well};
