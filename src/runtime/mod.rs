//! Threads, the clock, the terminal, the pads, the sound device and the sockets.

mod audio;
mod backlog;
mod clock;
mod event_loop;
mod input;
mod message;
mod network;
mod pads;
mod questions;
mod render;
mod round;
mod routing;
mod saver;
mod session;
#[cfg(unix)]
mod signals;
mod terminal;
mod threads;
mod watchdog;
#[cfg(windows)]
mod windows;

pub use clock::fresh_seed;
pub use event_loop::{require_terminal, run};
use message::{Mailbox, Message, Quitter, tell};
pub use terminal::output_width;
