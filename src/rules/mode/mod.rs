//! The modes. Each is one [`ModeSpec`]: code asks that value, and never which mode it is.

mod built_in;
mod file;
mod id;
mod puzzle;
mod schedule;
mod spec;
mod stored;

pub use file::{Expected, LARGEST_MODE_FILE, ModeFault, ModeKey, ModeProblem, PuzzleFile};
pub use id::ModeId;
pub use puzzle::{FixedQueue, Puzzle, PuzzleGoal};
pub use schedule::{Flood, Schedule, Scheduled, SuddenDeath};
pub use spec::{Aids, Contest, Goal, Interaction, Levelling, ModeSpec, QUEUE_LENGTH, Ranking};
