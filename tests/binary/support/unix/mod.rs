//! Playing the game in a terminal, which only the tests on Unix do.

mod desktop;
mod network;
#[cfg(all(feature = "gamepads", target_os = "linux"))]
mod pads;
mod relay;
mod screen;
mod terminal;
mod threads;
#[cfg(target_os = "linux")]
mod wine;

use std::time::{Duration, Instant};

pub use desktop::{Desktop, Emulator};
pub use network::{Invitation, Namespaces, host, read_invitation};
#[cfg(all(feature = "gamepads", target_os = "linux"))]
pub use pads::{Pad, PadInput, PadModel};
pub use relay::Relay;
pub use screen::Wells;
pub use terminal::{ANSWER, QUESTION, Terminal, emulator};
pub use threads::ThreadFiles;
#[cfg(target_os = "linux")]
pub use wine::Wine;

use super::{GAME, Home};

/// Far longer than anything takes. It only turns a hang into a failure.
pub const LIMIT: Duration = Duration::from_secs(120);

pub const LEFT: &str = "\x1b[D";
pub const RIGHT: &str = "\x1b[C";
pub const DOWN: &str = "\x1b[B";
pub const CTRL_C: &str = "\x03";

/// Waits for a condition, and fails if it does not come within the limit.
#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let held = eventually(|| if holds() { Some(()) } else { None });
    assert!(held.is_some(), "gave up waiting");
}

/// Asks until there is an answer. `None` if there is none within the limit.
pub fn eventually<T>(mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < LIMIT {
        if let Some(answer) = ask() {
            return Some(answer);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    None
}
