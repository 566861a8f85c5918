//! The matches that can be continued, one file each in `matches/`.

mod claim;
mod folder;
mod format;
mod saved;

pub use claim::Claim;
pub use folder::{
    commit_staged, delete, drop_staged, has_staged, list, load, stage, stage_removal, stage_rename,
};
pub use saved::{MatchId, MatchSummary, SavedMatch, UnnamedResults};
