//! A cup: choosing who plays, and the table between rounds. Its rounds are played by
//! [`Play`](super::Play).

mod entry;
mod next_round;
mod table;

pub use entry::{CupEntry, EntryRow};
pub use table::CupTable;
