//! What the other threads tell the main one.

use super::session_event::SessionEvent;
use crate::app::Input;

/// What the other threads tell the main one.
#[derive(Debug)]
pub enum Message {
    Input(Input),
    Session(SessionEvent),
    Resized,
    /// Ctrl-Z.
    #[cfg(unix)]
    Suspend,
    /// The process runs again after a stop.
    #[cfg(unix)]
    Continued,
    Panicked,
}

/// The way to the main thread.
pub type Mailbox = crossbeam_channel::Sender<Message>;

/// A thread that outlives main's interest in it has nobody left to tell.
pub fn tell(main: &Mailbox, input: Input) {
    main.send(Message::Input(input)).ok();
}
