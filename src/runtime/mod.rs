//! Threads, the clock, the terminal and the sound device.

mod audio;
mod clock;
mod input;
mod render;
mod round;
mod session;
#[cfg(unix)]
mod signals;
mod terminal;
mod threads;

pub use clock::fresh_seed;
pub use session::{require_terminal, run};

use crate::app::Input;

/// What the other threads tell the main one.
#[derive(Debug)]
enum Message {
    Input(Input),
    /// A board has ended, or has reached the score that it was chasing.
    BoardDone,
    Resized,
    /// Ctrl-Z.
    #[cfg(unix)]
    Suspend,
    /// The process runs again after a stop.
    #[cfg(unix)]
    Continued,
    Panicked,
}

type Mailbox = crossbeam_channel::Sender<Message>;

/// A thread that outlives main's interest in it has nobody left to tell.
fn tell(main: &Mailbox, input: Input) {
    main.send(Message::Input(input)).ok();
}
