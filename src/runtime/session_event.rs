//! What the threads of a round tell the session.

/// News that the session acts on before the app hears of it.
#[derive(Debug)]
pub enum SessionEvent {
    /// A board has ended, or has reached the score that it was chasing.
    BoardDone,
}
