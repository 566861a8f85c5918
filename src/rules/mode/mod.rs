//! The modes. Each is one [`ModeSpec`]: code asks that value, and never which mode it is.

mod built_in;
mod schedule;
mod spec;
mod stored;

pub use schedule::{Flood, Schedule, Scheduled, SuddenDeath};
pub use spec::{
    Aids, Contest, Goal, Interaction, Levelling, ModeId, ModeSpec, QUEUE_LENGTH, Ranking,
};
