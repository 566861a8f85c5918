//! Threads, the clock, the terminal and the sound device.

mod audio;
mod clock;
mod event_loop;
mod input;
mod message;
mod render;
mod round;
mod session;
mod session_event;
#[cfg(unix)]
mod signals;
mod terminal;
mod threads;

pub use clock::fresh_seed;
pub use event_loop::{require_terminal, run};
use message::{Mailbox, Message, tell};
