//! The matches that are being played or can be continued, in `matches/`.

mod claim;
mod folder;
mod format;
mod record;

pub use claim::Claim;
pub use folder::{
    delete, has_file, has_staged, list, load, mark_entered, pending, read, repair, save_as_pending,
    settle_staged,
};
pub use record::MatchRecord;
