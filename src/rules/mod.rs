//! The game itself. It knows no clock, thread or terminal, and imports only `text`.
//!
//! - `playfield` has the pieces and the wells.
//! - `mode` has the ways to play, each a [`ModeSpec`].
//! - `board` has one player's game, a [`Board`].
//! - `round` has rounds and matches. A [`RecordedBoard`] feeds a board and writes its [`Journal`],
//!   and a [`Referee`] plays the two journals and says who won.
//!
//! The files beside this one hold the values that those four share.

mod board;
mod help;
mod level;
mod mode;
mod named;
mod player;
mod playfield;
mod random;
mod rival;
mod round;
mod score;
mod time;

pub use board::{
    Action, Board, BoardSetup, Command, End, EndReason, Event, FLIGHT, Handicap, Handling,
    MOST_RISING, PieceCommand, RecentEvents, SKILL_DURATION, SWEEP_TIME, Skill, Snapshot,
    StatusEffects, Transfer,
};
pub use help::{ExtraGarbage, Help, Stars};
pub use level::{Difficulty, Level};
#[cfg(test)]
pub use mode::SuddenDeath;
pub use mode::{
    Aids, CLEAR_FLASH, Catalogue, Contest, Expected, FallSpeed, FixedQueue, Flood, Goal,
    HouseRules, Interaction, LARGEST_MODE_FILE, Levelling, ModeFault, ModeId, ModeKey, ModeName,
    ModeProblem, ModeSpec, Puzzle, PuzzleFile, PuzzleGoal, QUEUE_LENGTH, Ranking, RowsASecond,
};
pub use named::Named;
pub(crate) use named::named_enum;
pub use player::{PerPlayer, Player, Seat};
pub use playfield::{
    ActivePiece, Cell, Facing, Grid, HEIGHT, LAST_KICK, LOCK_DELAY, MOST_STARTING_ROWS, Piece,
    PieceKind, RowFault, Rows, Side, StartingStack, Tile, Turn, VISIBLE_HEIGHT, WIDTH, Well, Width,
};
pub use random::{Randomizer, Rng, Seed, Stream};
pub use rival::Rival;
pub use round::{
    Dial, Entry, Foul, HeadlessRound, InFlight, Journal, JournalCursor, MatchScore, Outcome,
    PlayerSetup, RULES_VERSION, RecordedBoard, Referee, RoundSetup, SentTransfer, Verdict,
    score_to_reach, stars_after,
};
pub use score::{Clear, LinesSent, Scoring, Spin, Stats, Streak};
pub use time::{Micros, Timed};
