//! What can be wrong with a fumen.

use crate::puzzle::pattern::PatternFault;

/// Why a text is not a fumen that can be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FumenFault {
    /// It has no `v115@`.
    NotAFumen,
    OtherVersion(u16),
    TooLong,
    WrongLetter(char),
    CutShort,
    /// Its numbers make no field.
    Damaged,
    /// A comment that starts with `#Q=` and gives no queue.
    UnreadableQueue,
    /// Of the pattern after `-p` in a comment.
    Pattern(PatternFault),
    QueueTooLong,
}
