//! The modes. Each is one [`ModeSpec`]: code asks that value, and never which mode it is.

mod built_in;
mod catalogue;
mod fall_speed;
mod file;
mod house_rules;
mod id;
mod name;
mod puzzle;
mod schedule;
mod spec;
mod stored;

pub use catalogue::Catalogue;
pub use fall_speed::{FallSpeed, RowsASecond};
pub use file::{Expected, LARGEST_MODE_FILE, ModeFault, ModeKey, ModeProblem, PuzzleFile};
pub use id::ModeId;
pub use name::ModeName;
pub use puzzle::{FixedQueue, Puzzle, PuzzleGoal};
#[cfg(test)]
pub use schedule::SuddenDeath;
pub use schedule::{Flood, Schedule, Scheduled};
pub use spec::{
    Aids, CLEAR_FLASH, Contest, Goal, HouseRules, Interaction, Levelling, ModeSpec, QUEUE_LENGTH,
    Ranking,
};
