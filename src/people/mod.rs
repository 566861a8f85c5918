//! Who the people are, and what each has learnt and solved, as a plain value.
//!
//! Everything else refers to a person by id, and the [`Roster`] says who that is today.

mod edit;
mod lesson;
mod person;
mod renaming;
mod roster;

#[cfg(test)]
mod tests;

pub use edit::RosterEdit;
pub use lesson::Lesson;
pub use person::{Person, Unnamed};
pub use renaming::{NameInUse, Renaming};
pub use roster::{PuzzlePlayer, RenamingBeforeIds, Roster};
